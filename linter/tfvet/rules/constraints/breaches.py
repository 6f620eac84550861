"""Whether an evaluated value, which may be known only in part, breaks a constraint, and how to say so."""

from fractions import Fraction

from tfvet.providers.constraints import breaks, refused_character
from tfvet.providers.facts import (
    Address,
    AnyOf,
    ArgumentFacts,
    Characters,
    Constraint,
    Enum,
    Format,
    Length,
    Multiple,
    Pattern,
    Range,
    Segments,
)
from tfvet.source import limits
from tfvet.values.describe import describe
from tfvet.values.model import Unknown, Value
from tfvet.values.strings import least_length, prefix

_LISTED = 12  # members of an enum
_LARGEST = 10**300  # a float holds it


def broken(facts: ArgumentFacts, value: Value) -> Constraint | None:
    """Return the first constraint that an unmarked value certainly breaks."""
    if isinstance(value, Unknown):
        return next((each for each in facts.constraints if _part_breaks(each, value)), None) if value.parts else None
    if isinstance(value, bool) or not isinstance(value, str | int | Fraction) or value in facts.exempt:
        return None
    # Providers read a fraction as a float, and so do their bounds.
    plain = value if not isinstance(value, Fraction) else float(value) if abs(value) < _LARGEST else int(value)
    for constraint in facts.constraints:
        if breaks(constraint, plain):
            return constraint
    return None


def _part_breaks(constraint: Constraint, value: Unknown) -> bool:
    start = prefix(value)
    match constraint:
        case AnyOf(choices):
            return all(_part_breaks(choice, value) for choice in choices)
        case Length(_, most):
            return most is not None and least_length(value) > most
        case Enum(values):
            first_word = start.lower().replace(",", " ").partition(" ")[0]
            return not any(str(member).lower().startswith(first_word) for member in values)
        case Format(name):
            from tfvet.providers.formats import FORMATS

            wanted = FORMATS[name].start
            return not (start.startswith(wanted) or wanted.startswith(start))
        case Characters():
            return _refused_part(constraint, value) is not None
        case Pattern(source):
            return bool(start) and breaks(constraint, f"{start}abcdefgh") and _cannot_start(source, start)
    return False


def _refused_part(characters: Characters, value: Value) -> tuple[str, str] | None:
    parts = value.parts if isinstance(value, Unknown) else (value,)
    for index, part in enumerate(parts):
        if isinstance(part, str) and (found := refused_character(characters, part, not index, index == len(parts) - 1)):
            return found
    return None


def _cannot_start(pattern: str, start: str) -> bool:
    import regex

    from tfvet.values.pattern_syntax import translate

    translation = translate(pattern)
    try:
        return translation.anchored and not regex.match(
            translation.source, start, partial=True, timeout=limits.PATTERN_SECONDS
        )
    except TimeoutError:
        return False


def requirement(constraint: Constraint) -> str:
    """Return the words that follow "must"."""
    match constraint:
        case AnyOf(choices):
            return ", or ".join(map(requirement, choices))
        case Enum(values):
            listed = ", ".join(describe(member) for member in values[:_LISTED])
            more = f" and {len(values) - _LISTED} more" if len(values) > _LISTED else ""
            return f"be one of {listed}{more}" if len(values) > 1 else f"be {listed}"
        case Range(least, most):
            return f"be {bounds_text(least, most)}"
        case Multiple(divisor):
            return "be a whole number" if divisor == 1 else f"be a multiple of {divisor}"
        case Length(1, None):
            return "not be empty"
        case Length(least, most):
            return f"be {bounds_text(least or None, most)} characters long"
        case Pattern(source):
            return f"match {source}"
        case Format(name):
            from tfvet.providers.formats import FORMATS

            return f"be {FORMATS[name].noun}, such as {FORMATS[name].example}"
        case Segments(template):
            return f"have the form {template}"
        case Address():
            return f"be {_address_text(constraint)}"
    return "hold only certain characters"


def complaint(constraint: Constraint, value: Value) -> str:
    """Return what is wrong with a value that may be shown, as words that follow it."""
    if isinstance(constraint, Characters) and (found := _refused_part(constraint, value)):
        verb = {"first": "start with", "inside": "contain", "last": "end with"}[found[1]]
        return f"it must not {verb} {describe(found[0])}"
    if isinstance(constraint, Length) and (size := least_length(value)):
        length = f"{size} character{'s' * (size != 1)}"
        return f"it has {'at least ' * isinstance(value, Unknown)}{length}, and must {requirement(constraint)}"
    return f"it must {requirement(constraint)}"


def bounds_text(least: float | None, most: float | None) -> str:
    if least is None or most is None:
        return f"at most {most}" if least is None else f"at least {least}"
    return str(least) if least == most else f"{least} to {most}"


def _address_text(address: Address) -> str:
    from tfvet.providers import formats

    lengths = f" from /{address.shortest} to /{address.longest}" * ((address.shortest, address.longest) != (0, 32))
    start = ", written with its first address" * (formats.IPV4_RANGE_WITH_HOST not in address.forms)
    nouns = {
        formats.IPV4: "an IPv4 address",
        formats.IPV6: "an IPv6 address",
        formats.IPV6_RANGE: "an IPv6 CIDR range",
        formats.IPV4_RANGE: f"an IPv4 CIDR range{lengths}{start}",
    }
    return " or ".join(noun for form, noun in nouns.items() if form in address.forms)
