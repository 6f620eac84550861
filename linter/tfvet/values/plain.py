"""Values to and from JSON."""

import re
from collections.abc import Callable
from fractions import Fraction

from tfvet.source.limits import Exhausted
from tfvet.values.model import NULL, Located, Marked, Null, Unknown, Value
from tfvet.values.numbers import format_number, normalize
from tfvet.values.strings import concatenate, normalized
from tfvet.values.types import PRIMITIVES, STRING
from tfvet.values.unknowns import derived, is_unsettled_set

# What Go's encoder escapes.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x20), *b"<>&", 0x2028, 0x2029)} | str.maketrans(
    {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\b": "\\b", "\f": "\\f"}
)


def limit_json(text: str, items: int) -> None:
    """Refuse JSON text with too many items, before the time is spent on decoding it."""
    if len(text) > items and re.sub(r'"(?>[^"\\]+|\\.?)*+"?', "", text).count(",") > items:
        raise Exhausted(f"this JSON text has more than {items:,} items")


def from_plain(plain: object) -> Value:
    """Return the value of what `json.loads` or a YAML loader gave. Unknowns may stand among it."""
    if isinstance(plain, str):
        return normalized(plain)
    if plain is None:
        return NULL
    if isinstance(plain, (bool, Unknown, Null, Marked)):
        return plain
    if isinstance(plain, (int, Fraction)):
        return normalize(plain)
    if isinstance(plain, float):
        return normalize(Fraction(repr(plain)))
    if isinstance(plain, dict):
        return {normalized(str(key)): from_plain(item) for key, item in plain.items()}
    if isinstance(plain, (list, tuple)):
        return [from_plain(item) for item in plain]
    raise TypeError(f"{type(plain).__name__} is not a JSON type")


def to_json(value: Value) -> str:
    """Return what `jsonencode` gives for a wholly known value without marks."""
    text = encode_json(value)
    if not isinstance(text, str):
        raise ValueError("a value with unknowns has no JSON text")
    return text


def encode_json(value: Value) -> str | Unknown:
    """Return the JSON of a value without marks. With unknowns in it, that is a string which remembers the value."""
    pieces: list[Value] = []
    _write(value, pieces.append)
    text = concatenate(pieces)
    if isinstance(text, str):
        return text
    assert isinstance(text, Unknown)
    return Unknown(STRING, computed=text.computed, nullable=False, parts=text.parts, encoded=value)


def _write(value: Value, put: Callable[[Value], None]) -> None:
    if isinstance(value, str):
        put(f'"{value.translate(_ESCAPES)}"')
    elif isinstance(value, dict):
        put("{")
        for index, key in enumerate(sorted(value)):
            put(f'{"," if index else ""}"{key.translate(_ESCAPES)}":')
            _write(value[key], put)
        put("}")
    elif isinstance(value, list):
        put("[")
        if is_unsettled_set(value):
            put(derived(STRING, [value]))
        else:
            for index, item in enumerate(value):
                if index:
                    put(",")
                _write(item, put)
        put("]")
    elif isinstance(value, bool):
        put("true" if value else "false")
    elif isinstance(value, Null):
        put("null")
    elif isinstance(value, Unknown):
        if value.type == STRING and not value.nullable and value.parts:
            put('"')
            for part in value.parts:
                put(part.translate(_ESCAPES) if isinstance(part, str) else part)
            put('"')
        else:
            put(derived(STRING, [value]))
    elif isinstance(value, Marked):
        raise ValueError("a marked value has no JSON text")
    else:
        put(format_number(value))


def as_decoded(value: Value) -> Value:
    """Return what comes back from a trip through JSON: tuples and objects, and nulls without a type."""
    if isinstance(value, dict):
        items = {key: as_decoded(item) for key, item in value.items()}
        return Located(items, value.module, value.span, value.spans) if type(value) is Located else items
    if isinstance(value, list):
        return Unknown(nullable=False) if is_unsettled_set(value) else [as_decoded(item) for item in value]
    if isinstance(value, Unknown) and value.type.kind not in PRIMITIVES and value.type.kind != "dynamic":
        return Unknown(computed=value.computed, nullable=value.nullable)
    return NULL if isinstance(value, Null) else value
