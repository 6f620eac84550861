"""Git's ignore rules."""

import pytest

from tfvet.modules.ignore import GitIgnore
from tfvet.source.reader import Reader


@pytest.mark.parametrize(
    ("line", "ignored", "kept"),
    [
        ("build/", "a/build", "a/cloudbuild"),
        ("[Bb]in/", "a/Bin", "a/main"),
        ("\\#*\\#", "#a#", "a#"),
        ("a/*/policy", "a/b/policy", "a/b/policy-x"),
        ("**/[Pp]ackages/*", "a/packages/b", "a/packages"),
        ("[!a]b", "cb", "ab"),
        ("v?", "v1", "v10"),
        ("x\n*a*b*c*d*[[:alpha:]]", "x", "abcd1"),
    ],
)
@pytest.mark.filterwarnings("ignore:Possible nested set")
def test_a_line_matches_folders_as_in_git(tmp_path, line, ignored, kept):
    (tmp_path / ".gitignore").write_text(line)
    rules = GitIgnore(Reader(), str(tmp_path))
    assert [rules.matches(str(tmp_path / name), True) for name in (ignored, kept)] == [True, False]
