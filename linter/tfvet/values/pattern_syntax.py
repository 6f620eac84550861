"""Go's regular expression syntax (RE2), translated to Python's."""

import math
import re
from typing import NamedTuple

from tfvet.source import limits

_MOST_REPEATS = 1000
_LAST_CODE_POINT = 0x10FFFF
_WORD = "[0-9A-Za-z_]"
_ASSERTIONS = {
    "A": r"\A",
    "z": r"\Z",
    "b": f"(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD})",
    "B": f"(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD})",
}
_CONTROLS = {"a": "\a", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
# Each pair of characters is a range. Go's classes hold ASCII only.
_PERL_CLASSES = {"d": "09", "s": "\t\n\f\r  ", "w": "09AZ__az"}
_POSIX_CLASSES = {
    "alnum": "09AZaz",
    "alpha": "AZaz",
    "ascii": "\x00\x7f",
    "blank": "\t\t  ",
    "cntrl": "\x00\x1f\x7f\x7f",
    "digit": "09",
    "graph": "!~",
    "lower": "az",
    "print": " ~",
    "punct": "!/:@[`{~",
    "space": "\t\r  ",
    "upper": "AZ",
    "word": "09AZ__az",
    "xdigit": "09AFaf",
}
_IN_ASCII = {r"\p{L}": "A-Za-z", r"\p{N}": "0-9", r"\p{Z}": r"\x20-\x20"}
_REPETITION = r"(?:[*+?]|\{(0|[1-9][0-9]{0,7})(,(0|[1-9][0-9]{0,7})?)?\})(\??)"


class PatternError(ValueError):
    """Go refuses this pattern."""


class PatternLimit(limits.Exhausted):
    """Go would have an answer, but finding it here takes too much."""


class Cost(NamedTuple):
    """Bounds the ways in which backtracking can try a text of length n: `paths * n ** repetitions`."""

    paths: float = 1
    repetitions: int = 0


class Translation(NamedTuple):
    source: str
    names: tuple[str, ...]
    cost: Cost
    anchored: bool  # it matches only at the start of the text
    for_ascii: str  # the same for ASCII text, with as few as may be of the `\p` classes that `re` lacks


class _Piece(NamedTuple):
    source: str
    cost: Cost = Cost()
    copies: int = 1  # the product of the nested counted repetitions, which Go limits


def translate(pattern: str) -> Translation:
    scanner = _Scanner(pattern)
    branches = scanner.branches(frozenset())
    if scanner.position < len(pattern):
        raise PatternError("it has a ) that closes nothing")
    whole = _either(branches)
    anchored = all(branch and branch[0].source == r"(?:\A)" for branch in branches)
    for_ascii = re.sub(r"\\p\{.\}", lambda name: _IN_ASCII.get(name[0], name[0]), whole.source)
    return Translation(whole.source, tuple(scanner.names), whole.cost, anchored, for_ascii)


def _either(branches: list[list[_Piece]]) -> _Piece:
    return _Piece(
        "|".join("".join(piece.source for piece in branch) for branch in branches),
        Cost(
            sum(math.prod(float(piece.cost.paths) for piece in branch) for branch in branches),
            max(sum(piece.cost.repetitions for piece in branch) for branch in branches),
        ),
        max((piece.copies for branch in branches for piece in branch), default=1),
    )


def _repeated(piece: _Piece, operator: re.Match[str], ungreedy: bool) -> _Piece:
    least, most = {"*": (0, None), "+": (1, None), "?": (0, 1)}.get(operator[0][0]) or (
        int(operator[1]),
        int(operator[3]) if operator[3] else None if operator[2] else int(operator[1]),
    )
    copies = piece.copies * (least if most is None else most) if operator[1] else piece.copies
    if (most is not None and most < least) or copies > _MOST_REPEATS:
        raise PatternError(f"the repeat count {operator[0]} is backwards, or makes more than {_MOST_REPEATS} copies")
    if most is not None and most <= 1:
        cost = Cost(piece.cost.paths + 1, piece.cost.repetitions)
    elif piece.cost != Cost():
        cost = Cost(math.inf)
    else:
        cost = Cost(1, 1) if most is None else Cost(most - least + 1)
    lazy = "?" if bool(operator[4]) != ungreedy else ""
    return _Piece(f"(?:{piece.source}){{{least},{'' if most is None else most}}}{lazy}", cost, max(copies, 1))


def _escaped(code_point: int) -> str:
    return f"\\U{code_point:08x}"


def _ranges(pairs: str, negated: bool) -> str:
    bounds = [ord(character) for character in pairs]
    if negated:
        bounds = [0, *(bound + (1 if index % 2 else -1) for index, bound in enumerate(bounds)), _LAST_CODE_POINT]
    ranges = zip(bounds[::2], bounds[1::2], strict=True)
    return "".join(f"{_escaped(low)}-{_escaped(high)}" for low, high in ranges if low <= high)


def _folded(source: str, flags: frozenset[str]) -> _Piece:
    return _Piece(f"(?i:{source})" if "i" in flags else source)


class _Scanner:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self.position = 0
        self.depth = 0
        self.names: list[str] = []

    def take(self, expression: str) -> re.Match[str] | None:
        if match := re.compile(expression, re.DOTALL).match(self.pattern, self.position):
            self.position = match.end()
        return match

    def branches(self, flags: frozenset[str]) -> list[list[_Piece]]:
        """Read alternatives up to a closing parenthesis or the end."""
        branches: list[list[_Piece]] = [[]]
        while self.position < len(self.pattern) and self.pattern[self.position] != ")":
            branch = branches[-1]
            if operator := self.take(_REPETITION):
                if not branch:
                    raise PatternError(f"{operator[0]} has nothing to repeat")
                if second := self.take(_REPETITION):
                    raise PatternError(f"{operator[0]}{second[0]} repeats a repetition")
                branch[-1] = _repeated(branch[-1], operator, "U" in flags)
            elif self.take(r"\|"):
                branches.append([])
            elif setting := self.take(r"\(\?([imsU]*)(?:-([imsU]+))?([:)])"):
                changed = flags.union(setting[1]).difference(setting[2] or "")
                if setting[3] == ":":
                    branch.append(self.group("(?:", changed))
                else:
                    flags = changed
            elif opening := self.take(r"\((?:\?P?<([0-9A-Za-z_]+)>|(?!\?))"):
                self.names.append(opening[1] or "")
                branch.append(self.group("(", flags))
            elif quoted := self.take(r"\\Q(.*?)(?:\\E|\Z)"):
                branch += (_folded(_escaped(ord(character)), flags) for character in quoted[1])
            else:
                branch.append(self.atom(flags))
        return branches

    def group(self, opening: str, flags: frozenset[str]) -> _Piece:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise PatternLimit(f"its groups are nested more than {limits.NESTING} deep")
        inner = _either(self.branches(flags))
        self.depth -= 1
        if not self.take(r"\)"):
            raise PatternError("it has a ( that is never closed")
        return inner._replace(source=f"{opening}{inner.source})")

    def atom(self, flags: frozenset[str]) -> _Piece:
        if unsupported := self.take(r"\(\?<?.?"):
            raise PatternError(f"Go has no group that starts with {unsupported[0]}")
        if self.take(r"\."):
            return _Piece("(?s:.)" if "s" in flags else ".")
        if self.take(r"\^"):
            return _Piece("(?m:^)" if "m" in flags else r"(?:\A)")
        if self.take(r"\$"):
            return _Piece("(?m:$)" if "m" in flags else r"\Z")
        if assertion := self.take(r"\\([AzbB])"):
            return _Piece(f"(?:{_ASSERTIONS[assertion[1]]})")
        if opening := self.take(r"\[\^?"):
            return _folded(f"{opening[0]}{self.class_members()}]", flags)
        if perl := self.take(r"\\([DSW])"):
            return _folded(f"[^{_ranges(_PERL_CLASSES[perl[1].lower()], False)}]", flags)
        if members := self.named_class():
            return _folded(f"[{members}]", flags)
        return _folded(_escaped(self.character()), flags)

    def class_members(self) -> str:
        members: list[str] = []
        while not (members and self.take(r"\]")):
            if self.position == len(self.pattern):
                raise PatternError("it has a [ that is never closed")
            if posix := self.take(r"\[:(\^?)(.*?):\]"):
                if posix[2] not in _POSIX_CLASSES:
                    raise PatternError(f"there is no class {posix[0]}")
                members.append(_ranges(_POSIX_CLASSES[posix[2]], bool(posix[1])))
            elif named := self.named_class():
                members.append(named)
            else:
                start = self.position
                low = self.character()
                high = self.character() if self.take(r"-(?=[^\]])") else low
                if high < low:
                    raise PatternError(f"the range {self.pattern[start : self.position]} is backwards")
                members.append(f"{_escaped(low)}-{_escaped(high)}")
        return "".join(members)

    def named_class(self) -> str:
        if perl := self.take(r"\\([dswDSW])"):
            return _ranges(_PERL_CLASSES[perl[1].lower()], perl[1].isupper())
        if not (unicode := self.take(r"\\([pP])(?:\{(\^?)([\w -]+)\}|([A-Za-z]))")):
            return ""
        source = f"\\{'P' if (unicode[1] == 'P') != bool(unicode[2]) else 'p'}{{{unicode[3] or unicode[4]}}}"
        if source in _IN_ASCII:
            return source
        import regex

        try:
            regex.compile(source)
        except regex.error:
            raise PatternError(f"there is no class {unicode[0]}") from None
        return source

    def character(self) -> int:
        if plain := self.take(r"[^\\]"):
            return ord(plain[0])
        if octal := self.take(r"\\(0[0-7]{0,2}|[1-7][0-7]{1,2})"):
            return int(octal[1], 8)
        if hexadecimal := self.take(r"\\x(?:([0-9A-Fa-f]{2})|\{0*((?:10|[0-9A-Fa-f])?[0-9A-Fa-f]{1,4})\})"):
            return int(hexadecimal[1] or hexadecimal[2], 16)
        if escape := self.take(r"\\([afnrtv\x00-/:-@\[-`{-\x7f])"):
            return ord(_CONTROLS.get(escape[1], escape[1]))
        raise PatternError(f"Go has no escape {self.pattern[self.position : self.position + 2]}")
