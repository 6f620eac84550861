"""Parsing an edited file again. The blocks around the edit keep their nodes, so what is known of them still holds."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress

from tfvet.source.diagnostics import InputError
from tfvet.source.spans import SourceFile, Span
from tfvet.syntax.nodes import Block
from tfvet.syntax.parser import parse_file
from tfvet.syntax.walk import walk


class Reparser:
    """Parses the versions of one file. Each new tree takes its blocks away from the one before."""

    def __init__(self) -> None:
        self._tree: Block | None = None
        self._spans: dict[Block, list[Span]] = {}  # all that has to move with a block

    def parse(self, file: SourceFile, whole: Callable[[SourceFile], Block]) -> Block:
        """Raises InputError, and then still holds the last version that parsed."""
        old = self._tree
        if old is None or old.file.text != file.text:
            self._tree = (self._patched(old, file) if old and not old.json else None) or whole(file)
            self._spans = {block: self._spans[block] for block in self._tree.blocks if block in self._spans}
        assert self._tree
        return self._tree

    def _patched(self, old: Block, file: SourceFile) -> Block | None:
        before, after = old.file.text, file.text
        growth = len(after) - len(before)
        # Only a block with its lines to itself means the same whatever stands around it.
        same_start = _longest(lambda size: before[:size] == after[:size], min(len(before), len(after)))
        head = [block for block in old.blocks if block.end < same_start]
        while head and before[head[-1].end] != "\n":
            head.pop()
        start = head[-1].end + 1 if head else 0
        room = min(len(before), len(after)) - max(start - 1, 0)
        same_end = _longest(lambda size: before[len(before) - size :] == after[len(after) - size :], room)
        tail = [block for block in old.blocks[len(head) :] if block.start > len(before) - same_end]
        while tail and before[tail[0].start - 1] != "\n":
            del tail[0]
        end = tail[0].start + growth if tail else len(after)
        if old.attributes or not (head or tail):
            return None
        with suppress(InputError):  # parsing the whole file gives the right message
            middle = parse_file(SourceFile(file.path, after[start:end]))
            if not middle.attributes:
                for blocks, distance in ((head, 0), (middle.blocks, start), (tail, growth)):
                    for block in blocks:
                        self._move(block, file, distance)
                return Block(file, 0, len(after), "", [], Span(file, 0, 0), {}, head + middle.blocks + tail)
        return None

    def _move(self, block: Block, file: SourceFile, distance: int) -> None:
        if block not in self._spans:
            self._spans[block] = list(_spans_in(block))
        for span in self._spans[block]:
            span.file = file
            span.start += distance
            span.end += distance


def _longest(is_same: Callable[[int], bool], most: int) -> int:
    return bisect_left(range(most + 1), True, key=lambda size: not is_same(size)) - 1


def _spans_in(block: Block) -> Iterator[Span]:
    yield from (block, block.header)
    for attribute in block.attributes.values():
        yield attribute
        yield from walk(attribute.value)
    for nested in block.blocks:
        yield from _spans_in(nested)
