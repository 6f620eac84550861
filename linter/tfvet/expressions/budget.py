"""The work that one expression may do."""

from tfvet.source import limits
from tfvet.source.limits import Exhausted
from tfvet.values.model import Value
from tfvet.values.survey import survey


class Budget:
    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.EXPRESSION_STEPS:
            raise Exhausted(f"this expression takes more than {limits.EXPRESSION_STEPS:,} steps")

    def read(self, value: Value) -> None:
        """Pay for going through all of a value."""
        self.spend(survey(value)[1] >> 3)

    def items(self, count: int) -> None:
        """Pay for a collection. Call this before building it."""
        if count > limits.COLLECTION_ITEMS:
            raise Exhausted(f"this expression builds a collection of more than {limits.COLLECTION_ITEMS:,} items")
        self.spend(count)

    def text(self, length: int) -> None:
        """Pay for a string. Call this before building it."""
        if length > limits.STRING_LENGTH:
            raise Exhausted(f"this expression builds a string of more than {limits.STRING_LENGTH:,} characters")
        self.spend(length // 64)


def check_size(value: Value) -> None:
    """Refuse a value that is too large in all. One that holds another twice is cheap to build and costly to read."""
    _, size, depth = survey(value)
    if size > limits.COLLECTION_ITEMS:
        raise Exhausted(f"this expression builds a value of more than {limits.COLLECTION_ITEMS:,} items")
    if depth > limits.NESTING:
        raise Exhausted(f"this expression builds a value that is nested more than {limits.NESTING} deep")
