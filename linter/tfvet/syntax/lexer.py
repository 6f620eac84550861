"""Text to tokens. What is open decides whether a newline counts, and whether a word is a keyword."""

import re
from collections.abc import Generator, Iterator
from functools import cache

from tfvet.source import limits
from tfvet.source.spans import SourceFile, Span
from tfvet.syntax import errors, literals
from tfvet.syntax.nodes import Expression, GetAttribute, Literal, Name
from tfvet.syntax.tokens import (
    ATTRIBUTE_SPLAT,
    ATTRIBUTE_STEP,
    CLOSING_QUOTE,
    DECIMAL,
    END,
    FULL_SPLAT,
    INTEGER,
    KEY,
    KINDS,
    NAME,
    NEWLINE,
    OPENING_QUOTE,
    PLAIN_STRING,
    REFERENCE,
    Closing,
    Frame,
    Opening,
    Token,
    Within,
)

# Any character beyond ASCII passes here, and `literals.check_name` judges it.
_NAME = r"[^\x00-@\[-^`{-\x7f][^\x00-,./:-@\[-^`{-\x7f]*+"
_COMMENT_TEXT = r"(?:[#]|//)[^\n]*+|/\*(?s:.*?)\*/"
_EQUALS = r"[ \t]*+=(?![=>])"
_GAP = rf"(?>[ \t\n]+|{_COMMENT_TEXT})*"
_GAP_IN_LINE = r"(?>[ \t]+|/\*(?s:.*?)\*/)*"
_TOKEN = rf"""[ \t]*+(?:
    (\n)[ \t\n]*+(?:({_NAME}){_EQUALS})?
  | ({_NAME})((?:\.{_NAME})++)?
  | ("[^"\\$%\n]*+")
  | ([(\[{{])
  | ([)\]}}]|~}})
  | ({_COMMENT_TEXT})
  | \.({_NAME})
  | ([0-9](?:\.*+(?:[0-9]+|[eE][-+]?[0-9]))*)
  | ("|<<-?{_NAME}\n)
  | ([=!<>]=|=>|&&|\|\||\.\.\.|::|/(?!\*)|<(?!<)|[-+*%?,.=:!>])
  | ((?s:.)|\Z)
)"""
_LINE_END, _KEY, _WORD, _DOTTED, _STRING, _OPEN, _CLOSE, _COMMENT, _STEP, _NUMBER, _QUOTE, _OPERATOR = range(1, 13)
# Where a template's text stops, in group 1. The other branches step over escapes.
_STRING_STOP = r'\\[^\n]|\$\$\{|%%\{|(["\n]|[$%]\{)'
_TEMPLATE_STOP = r"\$\$\{|%%\{|([$%]\{)"
_COMMA, _DOT, _BRACE, _DIRECTIVE = (KINDS[text] for text in (",", ".", "{", "%{"))
_ITEM_STARTS = (_COMMA, _BRACE)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TERM_ENDS = frozenset(
    (NAME, REFERENCE, ATTRIBUTE_STEP, PLAIN_STRING, INTEGER, DECIMAL, CLOSING_QUOTE, ATTRIBUTE_SPLAT, FULL_SPLAT)
) | {KINDS[text] for text in (")", "]", "}", "...")}
_PARENTHESES = Within.PARENTHESES
_BODIES = (Within.FILE, Within.BLOCK)
_BY_LINE = (*_BODIES, Within.OBJECT)
_SEQUENCES = (Within.INTERPOLATION, Within.DIRECTIVE)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def tokenize(file: SourceFile, frames: list[Frame], comments: list[Span] | None = None) -> Iterator[Token]:
    """Yield a file's tokens. `frames` starts with what the whole file is, and always holds what is open."""
    text = file.text
    match_token = _compiled(_TOKEN).match
    position = 0
    kind = NEWLINE  # of the last token
    if frames[0].within is Within.TEMPLATE:
        yield OPENING_QUOTE, Opening(0, 0, Within.TEMPLATE)
        position, kind = yield from _template_text(file, frames, 0)
    within = frames[-1].within
    by_line = within in _BY_LINE
    beyond_ascii = not text.isascii()
    while match := match_token(text, position):
        group = match.lastindex or 0
        position = match.end()
        if group <= _KEY:
            if by_line and kind != NEWLINE and (kind not in _ITEM_STARTS or within is not Within.OBJECT):
                kind = NEWLINE
                yield kind, match.start(_LINE_END)
            if group == _KEY:
                start, end = match.span(_KEY)
                word = text[start:end]
                if by_line and word.isascii():
                    kind = KEY
                    yield kind, Literal(file, start, end, word)
                else:
                    position = start
        elif group <= _DOTTED:
            word = match[_WORD]
            start, end = match.span(_WORD)
            if beyond_ascii:
                literals.check_name(file, start, position)
            if word in KINDS and _is_keyword(word, kind, within):
                position, kind = end, KINDS[word]
                yield kind, start
            else:
                node: Expression
                if word in literals.CONSTANTS:
                    node = Literal(file, start, end, literals.CONSTANTS[word])
                else:
                    node = Name(file, start, end, word)
                if group == _DOTTED and kind != _DOT:
                    for name in text[end + 1 : position].split(".", limits.NESTING):  # the parser refuses more
                        end += len(name) + 1
                        node = GetAttribute(file, start, end, node, name)
                    kind = REFERENCE
                else:
                    position, kind = end, NAME
                yield kind, node
        elif group == _STRING:
            start = match.start(group)
            value = text[start + 1 : position - 1]
            kind = PLAIN_STRING
            yield kind, Literal(file, start, position, literals.normalize(value) if beyond_ascii else value)
        elif group == _OPEN:
            start = position - 1
            bracket = text[start]
            inside = _PARENTHESES if bracket == "(" else _opened(text, start, kind, within)
            if inside is None:
                position, kind = _after_gap(text, _after_gap(text, position) + 1) + 1, FULL_SPLAT
                yield kind, Closing(start, position)
                continue
            kind = KINDS[bracket]
            yield kind, start
            _push(file, frames, Frame(inside, start, _CLOSERS[bracket]))
            within, by_line = inside, inside in _BY_LINE
        elif group == _CLOSE:
            closer = match[group]
            if closer != frames[-1].closer and not (closer == "~}" and within in _SEQUENCES):
                raise errors.wrong_closer(file, match.start(group), position, frames[-1])
            kind = KINDS[closer[-1]]
            yield kind, position - 1
            frames.pop()
            if within in _SEQUENCES:
                position, kind = yield from _template_text(file, frames, position)
            within = frames[-1].within
            by_line = within in _BY_LINE
        elif group == _OPERATOR:
            operator = match[group]
            start = position - len(operator)
            if operator == "." and text.startswith("*", star := _after_gap(text, position, by_line)):
                position, kind = star + 1, ATTRIBUTE_SPLAT
                yield kind, Closing(start, position)
            else:
                kind = KINDS[operator]
                yield kind, start
        elif group == _COMMENT:
            if comments is not None:
                comments.append(Span(file, *match.span(group)))
        elif group == _STEP:
            start = match.start(group)
            if beyond_ascii:
                literals.check_name(file, start, position)
            kind = ATTRIBUTE_STEP
            yield kind, Name(file, start, position, match[group])
        elif group == _NUMBER:
            kind = DECIMAL if "." in match[group] else INTEGER
            yield kind, literals.number(file, match.start(group), position)
        elif group == _QUOTE:
            start = match.start(group)
            if text[start] == '"':
                frame = Frame(Within.STRING, start, '"')
            else:
                frame = Frame(Within.HEREDOC, start, match[group].lstrip("<-")[:-1])
            yield OPENING_QUOTE, Opening(start, position, frame.within)
            _push(file, frames, frame)
            position, kind = yield from _template_text(file, frames, position)
            within = frames[-1].within
            by_line = within in _BY_LINE
        elif match[_OPERATOR + 1]:
            raise errors.stray_character(file, position - 1)
        elif len(frames) > 1:
            raise errors.unclosed(file, frames[-1])
        else:
            if by_line and kind != NEWLINE:
                yield NEWLINE, position
            yield END, position
            return


def _is_keyword(word: str, previous: int, within: Within) -> bool:
    """HCL reserves no word: `[for if in b : if]` is valid."""
    if previous == _DIRECTIVE:
        return True
    if word == "for":
        return within is Within.FOR and previous in (_BRACE, KINDS["["])
    return word in ("in", "if") and previous in _TERM_ENDS and within in (Within.FOR, Within.DIRECTIVE)


def _opened(text: str, start: int, previous: int, within: Within) -> Within | None:
    """Return what the bracket at `start` opens, or None when it is the start of `[*]`."""
    bracket = text[start]
    after_term = previous in _TERM_ENDS
    if bracket == "{" and after_term and within in _BODIES:
        return Within.BLOCK
    same_line = after_term and within in _BY_LINE
    first = _after_gap(text, start + 1, same_line)
    if after_term:
        if (
            bracket == "["
            and text.startswith("*", first)
            and text.startswith("]", _after_gap(text, first + 1, same_line))
        ):
            return None
    elif text.startswith("for", first) and (word := _compiled(_TOKEN).match(text, first)) and word[_WORD] == "for":
        return Within.FOR
    return Within.LIST if bracket == "[" else Within.OBJECT


def _after_gap(text: str, position: int, same_line: bool = False) -> int:
    """Skip spaces and comments, and newlines unless they count."""
    gap = _compiled(_GAP_IN_LINE if same_line else _GAP).match(text, position)
    return gap.end() if gap else position


def _push(file: SourceFile, frames: list[Frame], frame: Frame) -> None:
    if len(frames) > limits.NESTING:
        raise errors.too_deep(file, frame.start, frame.start + 1)
    frames.append(frame)


def _template_text(file: SourceFile, frames: list[Frame], position: int) -> Generator[Token, None, tuple[int, int]]:
    """Pass over the open template's text to its next sequence or its end. Return the place and the kind of token."""
    text = file.text
    frame = frames[-1]
    if frame.within is Within.HEREDOC and frame.limit < position:
        frame.limit = _last_line(file, frame, position)
    limit = frame.limit if frame.within is Within.HEREDOC else len(text)
    search = _compiled(_STRING_STOP if frame.within is Within.STRING else _TEMPLATE_STOP).search
    while (match := search(text, position, limit)) and not match[1]:
        position = match.end()
    if match and match[1] in KINDS:
        start, position = match.span()
        kind = KINDS[match[1]]
        yield kind, start
        _push(file, frames, Frame(Within.DIRECTIVE if kind == _DIRECTIVE else Within.INTERPOLATION, start, "}"))
        return position + text.startswith("~", position), kind
    if frame.within is Within.STRING:
        if not match or match[1] == "\n":
            raise errors.unclosed(file, frame)
        closing = Closing(*match.span())
        position = closing.end
    elif frame.within is Within.HEREDOC:
        closing = Closing(limit, text.index(frame.closer, limit) + len(frame.closer))
        position = text.index("\n", limit)
    else:
        closing = Closing(limit, limit)
        position = limit
    yield CLOSING_QUOTE, closing
    if len(frames) > 1:
        frames.pop()
    return position, CLOSING_QUOTE


def _last_line(file: SourceFile, heredoc: Frame, position: int) -> int:
    """Return the start of the next whole line that holds the heredoc's marker alone."""
    text = file.text
    while (found := text.find(heredoc.closer, position)) >= 0 and (end := text.find("\n", found)) >= 0:
        start = text.rfind("\n", position - 1, found) + 1
        if start and text[start:end].strip(literals.SPACE) == heredoc.closer:
            return start
        position = end + 1
    raise errors.unclosed(file, heredoc)
