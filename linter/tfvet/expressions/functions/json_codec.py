"""`jsonencode` and `jsondecode`."""

from typing import NoReturn

from tfvet.expressions.budget import check_size
from tfvet.expressions.functions.signature import FunctionError, Parameter, builtin
from tfvet.source import limits
from tfvet.values.model import Unknown, Value
from tfvet.values.numbers import parse_number
from tfvet.values.plain import as_decoded, encode_json, from_plain, limit_json
from tfvet.values.types import DYNAMIC, STRING
from tfvet.values.unknowns import derived


@builtin(Parameter("val", null=True, unknown="any"), returns=STRING, total=True)
def jsonencode(value: Value) -> Value:
    return encode_json(value)


@builtin(Parameter("str", STRING, unknown="any"), nullable=True)
def jsondecode(text: str | Unknown) -> Value:
    if isinstance(text, Unknown):
        return derived(DYNAMIC, [text], nullable=True) if text.encoded is None else as_decoded(text.encoded)
    import json

    limit_json(text, limits.COLLECTION_ITEMS)
    try:
        plain = json.loads(text, parse_int=parse_number, parse_float=parse_number, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        reason = (
            f"this is not JSON at line {error.lineno}, column {error.colno}: {error.msg[:1].lower()}{error.msg[1:]}"
        )
        raise FunctionError(reason.removesuffix(" at").removesuffix(" starting"), 0) from None
    value = from_plain(plain)
    check_size(value)
    return value


def _no_constant(name: str) -> NoReturn:
    raise FunctionError(f"{name} is not JSON", 0)
