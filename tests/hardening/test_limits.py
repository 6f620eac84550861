"""Input past a limit is refused at its place, and input within the limits is checked to the end."""

import json
import os
import re

import pytest

from tfvet.source import limits

ROOT = 'provider "aws" {}\n'
needs_fifo = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")


def output(expression):
    return f'output "o" {{\n  value = {expression}\n}}\n'


def chain(length, first, step):
    links = "".join(f"a{n + 1} = {step.replace('@', f'local.a{n}')}\n" for n in range(length))
    return f'variable "v" {{}}\nlocals {{\na0 = {first}\n{links}end = local.a{length}\n}}\n'


def repeated(count, value):
    return f'resource "terraform_data" "a" {{\n  count = {count}\n  input = {value}\n}}\n'


def call(name, source, rest=""):
    return f'module "{name}" {{\n  source = "{source}"\n  {rest}\n}}\n'


def decoding(function, data):
    return {"main.tf": output(f'{function}(file("${{path.module}}/data"))'), "data": data}


def policy(text):
    return {"main.tf": ROOT + 'resource "aws_iam_policy" "a" {\n  policy = file("data")\n}\n', "data": text}


def document(name, body):
    return f'data "aws_iam_policy_document" "a{name}" {{\n{body}\n}}\n'


def merging(name):
    earlier = f"data.aws_iam_policy_document.a{name - 1}.json"
    return document(name, f"source_policy_documents = [{earlier}, {earlier}]")


def rules(project):
    return {each.split()[1] for each in project.found("--select", "correctness")}


@pytest.fixture
def low_limits(monkeypatch):
    for name in ("COLLECTION_ITEMS", "STRING_LENGTH", "EXPRESSION_STEPS", "TREE_STEPS", "NESTED_BLOCKS", "RULE_ITEMS"):
        monkeypatch.setattr(limits, name, getattr(limits, name) // 100)
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)


DEEP = 5000
SLOW_MATCH = f'regex("^(a|aa)+(a*)*$", "{"a" * 5000}!")'
TOO_MUCH = {
    "count": repeated("1e9", 1),
    "exponent": output("1e999999999"),
    "module count": {"main.tf": ROOT + call("a", "./a", "count = 10000"), "a/main.tf": repeated(10000, 1)},
    "counts that multiply": {"main.tf": ROOT + call("a", "./a", "count = 100"), "a/main.tf": repeated(10000, 1)},
    "work in each instance": repeated(10000, "[for a in range(1000) : a + count.index]"),
    "text in each instance": chain(12, '"0123456789"', '"${@}${@}"') + repeated(10000, '"${local.end}${count.index}"'),
    "nested range": output("[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : a]]]"),
    "setproduct": output("setproduct(range(1000), range(1000), range(1000))"),
    "string": chain(60, '"ab"', '"${@}${@}"'),
    "string with holes": chain(60, '"a${var.v}"', '"${@}${@}"'),
    "escapes": chain(60, '"\\""', "jsonencode(@)"),
    "JSON with holes": chain(60, "[var.v]", "jsonencode([@, @])"),
    "tuple": chain(60, "1", "[@, @]"),
    "object": chain(60, "1", "{ a = @, b = @ }"),
    "number": chain(60, "3", "@ * @"),
    "nesting through locals": chain(300, "1", "[@]"),
    "policy documents": ROOT
    + document(0, 'statement {\nactions = ["s3:GetObject"]\nresources = ["*"]\n}')
    + "".join(map(merging, range(1, 50)))
    + output("data.aws_iam_policy_document.a49.json"),
    "brackets": output("[" * DEEP + "]" * DEEP),
    "templates": output('"${' * DEEP + "1" + '}"' * DEEP),
    "operators": output("1+" * DEEP + "1"),
    "blocks": 'resource "terraform_data" "a" {\n' + "a {\n" * DEEP + "}\n" * (DEEP + 1),
    "dynamic blocks": 'resource "a_b" "c" {\n' + 'dynamic "a" {\nfor_each = [1, 2]\ncontent {\n' * 60 + "}\n" * 121,
    "JSON syntax": {"main.tf.json": '{"locals": {"a": ' + "[" * DEEP + "]" * DEEP + "}}"},
    "JSON data": decoding("jsondecode", "[" * 100_000 + "]" * 100_000),
    "YAML data": decoding("yamldecode", "- " * 50_000 + "a"),
    "YAML brackets": decoding("yamldecode", "[" * DEEP + "]" * DEEP),
    "YAML aliases": decoding(
        "yamldecode", "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    ),
    "calls that double": {"m0/providers.tf": ROOT, "m20/main.tf": ""}
    | {f"m{n}/main.tf": call("a", f"../m{n + 1}") + call("b", f"../m{n + 1}") for n in range(20)},
    "backtracking": output(f"can({SLOW_MATCH})"),
    "wide YAML": decoding("yamldecode", "- 1\n" * 25_000),
    "wide JSON": decoding("jsondecode", "[" + "1.5," * 20_000 + "1]"),
    "dots": output("a." * DEEP + "a"),
    "deep policy": policy('{"Statement": ' + "[" * 300 + "]" * 300 + "}"),
    "deeper policy": policy("[" * 100_000 + "]" * 100_000),
    "wide policy": policy('{"Statement": [' + "1," * 3000 + "1]}"),
    "deep merged policy": {"data": "[" * 300 + "]" * 300}
    | {"main.tf": ROOT + document(0, 'source_policy_documents = [file("data")]')},
    "wide argument": ROOT
    + 'resource "aws_sqs_queue" "a" {\n  tags = { for n in setproduct(range(50), range(50)) : join("-", n) => 1 }\n}\n',
    "format": output('format("%999999d", 1)'),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_too_much_is_refused_at_a_place(project, low_limits, case):
    project.write(TOO_MUCH[case])
    places = [each["location"] for each in project.report()["findings"] if each["rule"] == "limit-exceeded"]
    assert places
    assert all(place["start"] != place["end"] for place in places)


@pytest.mark.parametrize("case", ["work in each instance", "wide argument"])
def test_inspect_names_the_place_of_a_limit(project, low_limits, case):
    project.write(TOO_MUCH[case])
    result = project.tfvet("inspect", ".")
    assert result.code == 2
    assert re.search(r"main.tf:\d: .* the most that tfvet checks", result.err)


LONG_LIST = "[\n" + "1,\n" * 600 + "1]"


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"main.tf": output(LONG_LIST)}, "main.tf:499"),
        ({"main.tf": 'variable "a" {}', "terraform.tfvars": f"a = {LONG_LIST}"}, "terraform.tfvars:500"),
        ({"main.tf.json": '{"locals": {"a": ' + LONG_LIST + "}}"}, "main.tf.json:498"),
        ({"main.tf": output('templatefile("${path.module}/t", {})'), "t": "${1}" * 600}, "main.tf:2"),
    ],
)
def test_a_dense_file_is_refused_where_it_passes_the_limit(project, monkeypatch, files, place):
    monkeypatch.setattr(limits, "FILE_TOKENS", 1000)
    project.write(files)
    assert project.found() == [f"{place} limit-exceeded"]


def test_commas_in_a_string_are_no_items(project, low_limits):
    project.write(decoding("jsondecode", '["\\"' + "," * 20_000 + '"]'))
    assert project.found() == []


def test_a_policy_whose_pattern_takes_too_long_does_not_pass(project, low_limits):
    rule = {"id": "slow", "summary": "s", "description": "d", "source": "https://example.com", "message": "m"}
    rule |= {"resource": "random_pet", "when": "matches(prefix, '^(a|aa)+(a*)*$')", "failing": "#", "passing": "#"}
    project.write({"own/slow.yaml": json.dumps(rule), "tfvet.toml": 'policy-folders = ["own"]'})
    project.write(ROOT + RESOURCE.format(0, f'"{"a" * 5000}!"'))
    assert project.found() == ["main.tf:2 limit-exceeded"]


def test_what_needs_no_values_is_reported_beside_an_overload(project):
    project.write(
        ROOT + output("var.missing") + "".join(repeated(10000, 1).replace('"a"', f'"a{n}"') for n in range(9))
    )
    assert project.found() == ["main.tf:3 undeclared-reference", "main.tf:25 limit-exceeded"]


@pytest.mark.parametrize("use", ["@ == @", "tolist(@)", "toset(@)", "jsonencode(@)", "flatten(@)", "var.v ? @ : []"])
def test_a_doubled_value_within_the_limits_is_usable(project, use):
    project.write(chain(12, '"x"', "[@, @]") + output(use.replace("@", "local.end")))
    assert project.found() == []


def test_a_doubled_value_is_described_briefly(project):
    project.write(chain(17, '"x"', "[@, @]") + output("local.end[5]"))
    result = project.check()
    assert "invalid-index" in result.out
    assert len(result.out) < 2000


LINKS = 2000
RESOURCE = 'resource "random_pet" "a{}" {{\n  prefix = {}\n}}\n'
CHAINS = {
    "locals": chain(5000, '"text"', "@") + output("tonumber(local.end)"),
    "resources": "".join(RESOURCE.format(n, f"random_pet.a{n + 1}.prefix") for n in range(LINKS))
    + RESOURCE.format(LINKS, '"text"')
    + output("tonumber(random_pet.a0.prefix)"),
    "outputs": "".join(call(f"a{n}", "./m", f"v = module.a{n + 1}.o") for n in range(LINKS))
    + call(f"a{LINKS}", "./m", 'v = "text"')
    + output("tonumber(module.a0.o)"),
}


@pytest.mark.parametrize("case", CHAINS)
def test_a_value_passes_along_a_long_chain(project, case):
    project.write({"main.tf": ROOT + CHAINS[case], "m/main.tf": 'variable "v" {}\n' + output("var.v")})
    assert rules(project) == {"function-error"}


def test_a_module_that_calls_itself(project):
    project.write(call("a", "./"))
    assert rules(project) == {"invalid-module-source"}


def test_a_large_file_is_refused_unread(project):
    with open("main.tf", "wb") as file:
        file.truncate(50_000_000)
    assert project.found() == ["main.tf:1 limit-exceeded"]


def test_a_large_template_is_named_as_not_seen(project):
    project.write(output('templatefile("${path.module}/large", {})'))
    with open("large", "wb") as file:
        file.truncate(50_000_000)
    assert [line.split(" (")[0] for line in project.report()["unseen"]] == ["file large"]


def test_thousands_of_findings_are_all_reported(project):
    project.write("locals {\n" + "".join(f"a{n} = [][{n}]\n" for n in range(2000)) + "}\n")
    assert len(project.found()) == 2000


def test_loops_of_links(project):
    reads = output('[fileset(path.module, "**"), file("${path.module}/x")]')
    project.write({"main.tf": ROOT + reads, "tfvet.toml": '[roots."**"]\n'})
    for name, target in {"a": ".", "b": ".", "c": ".", "x": "y", "y": "x"}.items():
        os.symlink(target, name)
    assert project.found() == []
    os.symlink("other.tf", "other.tf")
    assert project.found() == ["other.tf:1 unreadable-file"]


def test_a_backtracking_ignore_pattern_hides_nothing(project, low_limits):
    project.write({".gitignore": "*a" * 30 + "*b*a\n", "a" * 100 + "/main.tf": output("[][0]")})
    assert rules(project) == {"invalid-index"}


@needs_fifo
@pytest.mark.parametrize("name", ["other.tf", "terraform.tfvars", ".terraform.lock.hcl"])
def test_a_pipe_is_not_waited_for(project, name):
    project.write(ROOT)
    os.mkfifo(name)
    assert project.found() == [f"{name}:1 unreadable-file"]


@needs_fifo
@pytest.mark.parametrize("setting", ['baseline = "pipe"', 'schemas = ["pipe"]', 'policy-folders = ["pipe"]'])
def test_a_pipe_in_the_settings_is_not_waited_for(project, setting):
    project.write({"main.tf": ROOT, "tfvet.toml": setting})
    os.mkfifo("pipe")
    assert '"pipe" is not a regular file' in project.refusal()


def test_a_device_is_not_read(project):
    os.symlink(os.devnull, "main.tf")
    assert project.found() == ["main.tf:1 unreadable-file"]
