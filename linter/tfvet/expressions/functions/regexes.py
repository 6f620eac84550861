"""Functions that take a regular expression. One that Go refuses is a fault whatever the string turns out to be."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tfvet.expressions.functions import partial_text
from tfvet.expressions.functions.partial_text import Text
from tfvet.expressions.functions.signature import FunctionError, Invocation, Parameter, builtin
from tfvet.source import limits
from tfvet.source.limits import Exhausted
from tfvet.values.model import List, Null, Unknown, Value
from tfvet.values.patterns import GoPattern, PatternError, PatternLimit, compile_go
from tfvet.values.types import DYNAMIC, STRING, Type, list_of, object_of, tuple_of
from tfvet.values.unknowns import derived

_PATTERN = Parameter("pattern", STRING)
_SUBJECT = Parameter("string", STRING, unknown="any")


@builtin(_PATTERN, _SUBJECT, invocation=True)
def regex(invocation: Invocation, source: str, text: Text) -> Value:
    with _compiled(invocation, source, 0) as pattern:
        result_type = _result_type(pattern)
        if isinstance(text, Unknown):
            return derived(result_type, [text])
        if not (match := pattern.search(text)):
            raise FunctionError("the pattern matches no part of the string", help="use regexall() or try()")
        return _result(pattern, match)


@builtin(_PATTERN, _SUBJECT, returns=list_of(DYNAMIC), invocation=True)
def regexall(invocation: Invocation, source: str, text: Text) -> Value:
    with _compiled(invocation, source, 0) as pattern:
        result_type = _result_type(pattern)
        if isinstance(text, Unknown):
            return derived(list_of(result_type), [text])
        results = []
        for match in pattern.find_all(text):
            invocation.budget.spend(1 + len(pattern.names))
            results.append(_result(pattern, match))
        return List(results, result_type)


@builtin(_SUBJECT, Parameter("substr", STRING), Parameter("replace", STRING), returns=STRING, invocation=True)
def replace(invocation: Invocation, text: Text, old: str, new: str) -> Value:
    if len(old) > 1 and old[0] == old[-1] == "/":
        with _compiled(invocation, old[1:-1], 1) as pattern:
            return pattern.replace_all(text, new) if isinstance(text, str) else derived(STRING, [text])
    invocation.budget.text(len(new) * sum(piece.count(old) for piece in partial_text.known_pieces(text)))
    return partial_text.replace(text, old, new)


@contextmanager
def _compiled(invocation: Invocation, source: str, argument: int) -> Iterator[GoPattern]:
    start = time.process_time()
    try:
        yield compile_go(source)
    except PatternError as error:
        help = "Terraform takes RE2 syntax, which has no look-around and no back-references"
        raise FunctionError(f"the pattern is not valid: {error}", argument, help=help) from None
    except PatternLimit as error:
        raise Exhausted(f"this regular expression is too costly: {error}") from None
    finally:
        # Slow matches count against the budget, or a loop could repeat one that stays just under its own limit.
        invocation.budget.spend(int((time.process_time() - start) * 50) * limits.EXPRESSION_STEPS // 100)


def _result_type(pattern: GoPattern) -> Type:
    if not pattern.names:
        return STRING
    if all(pattern.names):
        return object_of(dict.fromkeys(pattern.names, STRING))
    if any(pattern.names):
        raise FunctionError("the pattern has both named and unnamed groups", 0, help="write the unnamed ones (?:...)")
    return tuple_of([STRING] * len(pattern.names))


def _result(pattern: GoPattern, match: re.Match[str]) -> Value:
    if not pattern.names:
        return match[0]
    groups: list[Value] = [Null(STRING) if group is None else group for group in match.groups()]
    return dict(zip(pattern.names, groups, strict=True)) if pattern.names[0] else groups
