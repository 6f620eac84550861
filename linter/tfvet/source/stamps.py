"""Telling, without reading them, whether the files that tfvet works with have changed."""

import os
from collections.abc import Iterable
from contextlib import suppress


def stamps(paths: Iterable[str]) -> dict[str, tuple[int, int]]:
    """Return the time and the size of each file that is there."""
    found = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            found[path] = status.st_mtime_ns, status.st_size
    return found
