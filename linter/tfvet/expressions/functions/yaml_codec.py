"""YAML as Terraform reads and writes it. Its parser is a port of libyaml; what a scalar means is its own."""

import re
from collections.abc import Iterator
from datetime import datetime

import yaml

from tfvet.expressions.budget import Budget
from tfvet.expressions.functions.signature import FunctionError, Invocation, Parameter, builtin
from tfvet.source import limits
from tfvet.source.limits import Exhausted
from tfvet.values.conversion import convert
from tfvet.values.model import NULL, OPAQUE, Null, Unknown, Value
from tfvet.values.plain import to_json
from tfvet.values.strings import normalized
from tfvet.values.types import NUMBER, STRING

_TAG = "tag:yaml.org,2002:"
_SCALAR_TAGS = ("str", "bool", "int", "float", "null", "timestamp", "binary")
_MEANINGS: dict[str, Value] = {"y": True, "yes": True, "true": True, "on": True, "": NULL, "~": NULL, "null": NULL}
_MEANINGS |= {"n": False, "no": False, "false": False, "off": False}
_WORDS = {spelling(word): value for word, value in _MEANINGS.items() for spelling in (str, str.title, str.upper)}
_DECIMAL = r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?"
# Infinities, and forms whose reading has changed between releases of Terraform.
_UNSURE = r"[-+]?\.(inf|Inf|INF)|[-+]?0[bBoOxX][0-9a-fA-F_]+|[-+]?\d[\d.]*_[\d_.]*|\.\d+[pP][-+]?\d+"
_DATE = r"(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?"


@builtin(Parameter("src", STRING), nullable=True, invocation=True)
def yamldecode(invocation: Invocation, text: str) -> Value:
    events = yaml.parse(text, Loader=yaml.CSafeLoader)
    try:
        # libyaml counts its events far sooner than Python can look at them. A key and an end are events too.
        if len(text) > limits.COLLECTION_ITEMS:
            Budget().items(yaml.CSafeLoader(text).raw_parse() // 2)
        next(events)
        if not isinstance(next(events), yaml.DocumentStartEvent):
            raise FunctionError("there is no YAML document", 0)
        value = _Decoder(events, invocation.budget).value(next(events), 0)
        next(events)
        if not isinstance(after := next(events), yaml.StreamEndEvent):
            raise _fault(after, "a second document starts", "split the text at its --- lines and decode each part")
    except yaml.MarkedYAMLError as error:
        # The port knows one escape more, and takes a colon at the end of a word inside brackets.
        if error.problem == "found unexpected ':'" or ("\\'" in text and "escape" in str(error.problem)):
            return OPAQUE
        if "nesting depth" in str(error.problem):  # libyaml reads ahead, and may meet its own limit before ours
            raise Exhausted(f"this YAML is nested more than {limits.NESTING} deep") from None
        line = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise FunctionError(f"this is not YAML{line}: {error.problem}", 0) from None
    except yaml.YAMLError:
        raise FunctionError("YAML cannot hold control characters", 0) from None
    return value


def _fault(event: yaml.Event, reason: str, help: str = "") -> FunctionError:
    return FunctionError(f"{reason} on line {event.start_mark.line + 1}" if event.start_mark else reason, 0, help=help)


class _Decoder:
    def __init__(self, events: Iterator[yaml.Event], budget: Budget) -> None:
        self.events = events
        self.budget = budget
        self.anchors: dict[str | None, tuple[Value, int]] = {}  # with the steps that it took

    def value(self, event: yaml.Event, depth: int) -> Value:
        assert isinstance(event, yaml.NodeEvent)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _fault(event, f"*{event.anchor} names no finished anchor")
            value, steps = self.anchors[event.anchor]
            self.budget.spend(steps)
            return value
        if depth > limits.NESTING:
            raise Exhausted(f"this YAML is nested more than {limits.NESTING} deep")
        before = self.budget.steps
        self.budget.spend(1)
        self.anchors.pop(event.anchor, None)
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            _check_tag(event, ("seq",))
            value = [self.value(item, depth + 1) for item in self.members()]
        else:
            assert isinstance(event, yaml.MappingStartEvent)
            _check_tag(event, ("map",))
            value = self.mapping(depth + 1)
        self.anchors[event.anchor] = value, self.budget.steps - before
        return value

    def members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> Value:
        items: dict[str, Value] = {}
        sure = True
        for key in self.members():
            if not isinstance(key, yaml.ScalarEvent):
                raise _fault(key, "a key is not a string")
            value = self.value(next(self.events), depth)
            if key.tag == f"{_TAG}merge" or (key.value == "<<" and not key.tag):
                # Unlike in YAML's own rules, merged keys replace those before them.
                for merged in value if isinstance(value, list) else [value]:
                    if isinstance(merged, dict):
                        items.update(merged)
                    elif isinstance(merged, Unknown):
                        sure = False
                    else:
                        raise _fault(key, "<< merges something that is not a mapping")
            elif isinstance(name := convert(_scalar(key), STRING), str):
                items[name] = value
            elif isinstance(name, Null):
                raise _fault(key, "a key is null")
            else:
                sure = False
        return items if sure else OPAQUE


def _check_tag(event: yaml.ScalarEvent | yaml.CollectionStartEvent, allowed: tuple[str, ...]) -> None:
    if event.tag and event.tag not in [_TAG + name for name in allowed]:
        raise _fault(event, f"Terraform does not know the tag {event.tag.replace(_TAG, '!!')}")


def _scalar(event: yaml.ScalarEvent) -> Value:
    text = normalized(event.value)
    if event.tag:
        _check_tag(event, _SCALAR_TAGS)
        return text if event.tag == f"{_TAG}str" else OPAQUE
    if event.style in ("'", '"'):
        return text
    # A block scalar is read like a plain one, and then made a string again.
    return convert(_plain(text, event), STRING) if event.style else _plain(text, event)


def _plain(text: str, event: yaml.Event) -> Value:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    if text in (".nan", ".NaN", ".NAN"):
        raise _fault(event, "Terraform has no NaN")
    if re.fullmatch(_DECIMAL, text, re.ASCII):
        return convert(text, NUMBER)
    if re.fullmatch("0o[0-7]{1,21}|0x[0-9a-fA-F]{1,16}", text):
        return int(text, 0)
    return OPAQUE if re.fullmatch(_UNSURE, text) else _timestamp(text)


def _timestamp(text: str) -> str:
    """Terraform rewrites a date in RFC 3339. A time after a T needs a zone, and one after a space takes none."""
    match = re.fullmatch(_DATE, text, re.ASCII)
    if not match or (match[4] in ("T", "t")) != bool(match[8]):
        return text
    year, month, day, hour, minute, second = (int(match[group] or 0) for group in (1, 2, 3, 5, 6, 7))
    try:
        clock = datetime(year or 2000, month, day, hour, minute, second)
    except ValueError:
        return text
    zone = match[8] if match[8] and match[8][1:] != "00:00" else "Z"
    return f"{match[1]}-{clock:%m-%dT%H:%M:%S}{zone}"


@builtin(Parameter("value", null=True), returns=STRING, invocation=True)
def yamlencode(invocation: Invocation, value: Value) -> Value:
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(value, invocation.budget, 0)]
    events += yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    text: str = yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True)
    # The port, like older releases of libyaml, marks the end of the document only after a plain scalar at the top.
    body = re.sub(r"^\.\.\.\n\Z", "", text, flags=re.MULTILINE)
    return body if isinstance(value, (str, list, dict)) else f"{body}...\n"


def _events(value: Value, budget: Budget, depth: int) -> Iterator[yaml.Event]:
    budget.spend(1 + depth)
    if isinstance(value, str):
        budget.text(len(value))
        yield yaml.ScalarEvent(None, None, (True, True), value, style="|" if "\n" in value else '"')
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=False)
        for item in value:
            yield from _events(item, budget, depth + 1)
        yield yaml.SequenceEndEvent()
    elif isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for name in sorted(value):
            yield from _events(name, budget, depth + 1)
            yield from _events(value[name], budget, depth + 1)
        yield yaml.MappingEndEvent()
    else:
        yield yaml.ScalarEvent(None, None, (True, True), to_json(value))
