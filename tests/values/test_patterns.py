"""What the stored answers of Terraform cannot show: the bounds on matching."""

import unicodedata

import pytest

from tfvet.source import limits
from tfvet.values.patterns import PatternError, PatternLimit, compile_go


def test_backtracking_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    with pytest.raises(PatternLimit):
        compile_go("^(a|aa)+$").matches("a" * 80 + "b")


def test_deep_groups_are_refused():
    with pytest.raises(PatternLimit):
        compile_go("(" * 900 + ")" * 900)


def test_both_engines_give_the_same_matches():
    pattern = compile_go(r"\b\w+\s*\w*$|^x")
    assert [match[0] for match in pattern.find_all("xé ab cd")] == ["x", "ab cd"]
    assert [match[0] for match in pattern.find_all("x" + "é" * 5000 + " ab cd")] == ["x", "ab cd"]


def test_a_replacement_cannot_grow_without_bound():
    with pytest.raises(PatternLimit):
        compile_go("(a{1000})").replace_all("a" * 100_000, "$1" * 200)


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("(?=a)", "Go has no group that starts with (?="),
        (r"(a)\1", r"Go has no escape \1"),
        ("[b-a]", "the range b-a is backwards"),
        ("a++", "++ repeats a repetition"),
    ],
)
def test_a_refusal_says_why(pattern, reason):
    with pytest.raises(PatternError) as caught:
        compile_go(pattern)
    assert str(caught.value) == reason


@pytest.mark.parametrize("category", "LNZP")
def test_a_unicode_class_means_the_same_in_ascii_and_beyond(category):
    for character in map(chr, range(0x250)):
        member = unicodedata.category(character)[0] == category
        assert compile_go(rf"\p{category}").matches(character) is member
        assert compile_go(rf"[^\p{{{category}}}-]").matches(character) is not (member or character == "-")
