"""Parsing an edited file gives what parsing it afresh does."""

import random

import pytest

from tfvet.source.diagnostics import InputError
from tfvet.source.spans import SourceFile, Span
from tfvet.syntax.parser import parse_file
from tfvet.syntax.reparsing import Reparser
from typing_at_random import edited

TEXT = """variable "a" {}
locals {
  text = <<-EOT
    %{ for x in var.a }${x.b[0]}%{ endfor }%{ if true }y%{ endif }
  EOT
}
/* resource "off" "a" {
}
*/
resource "on" "a" {
  all = [for x in var.a[*].b : { (x) = -f(x...) } if x > 1 ? true : false]
  inner { b = "${c.*.d}" }
} # the end
  output "indented" { value = 1 }
output "last" {
  value = 2
}
"""


def whole(value):
    """Every field of every node, with the text of the file that it points into."""
    if isinstance(value, Span):
        names = [name for kind in type(value).__mro__[:-1] for name in kind.__slots__]
        return type(value), [whole(getattr(value, name)) for name in names]
    if isinstance(value, list | tuple | dict):
        return [whole(item) for item in (value.items() if isinstance(value, dict) else value)]
    return value.text if isinstance(value, SourceFile) else value


def result(parse, text):
    try:
        return whole(parse(SourceFile("main.tf", text)))
    except InputError as error:
        return str(error), error.diagnostic.span.place


@pytest.mark.parametrize("seed", range(4))
def test_random_edits(seed):
    rng, parser, text = random.Random(seed), Reparser(), TEXT
    for _ in range(400):
        text = edited(rng, text if rng.random() < 0.6 else TEXT)
        assert result(lambda file: parser.parse(file, parse_file), text) == result(parse_file, text), text


def test_unchanged_blocks_are_kept_even_past_a_half_typed_version():
    parser = Reparser()
    first = parser.parse(SourceFile("main.tf", TEXT), parse_file).blocks
    with pytest.raises(InputError):
        parser.parse(SourceFile("main.tf", TEXT.replace("x > 1", "x >")), parse_file)
    second = parser.parse(SourceFile("main.tf", TEXT.replace("x > 1", "x > 100")), parse_file).blocks
    assert [old is new for old, new in zip(first, second, strict=True)] == [True, True, False, False, True]
