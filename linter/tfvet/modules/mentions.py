"""Finding the modules that may call another, by their text alone. It parses nothing."""

import os
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from tfvet.modules.discovery import module_folders
from tfvet.source.diagnostics import InputError

if TYPE_CHECKING:
    from tfvet.modules.workspace import Workspace

Targets = dict[str, set[str]]  # for each module, the folders that it seems to call

_LOCAL_SOURCE = rb'source"?\s*[=:]\s*"(\.\.?[/\\][^"\n]*)"'


def mentions(workspace: "Workspace", known: Targets) -> dict[str, list[str]]:
    """Return the modules that mention each folder. If an earlier search left its findings in `known`, trust them for
    the modules that have no unsaved text."""
    unsaved = {os.path.dirname(path) for path in workspace.reader.buffers}
    for caller in unsaved.intersection(known) if known else module_folders(workspace, workspace.root):
        known[caller] = _targets(workspace, caller)
    callers: dict[str, list[str]] = {}
    for caller, targets in known.items():
        for target in targets:
            callers.setdefault(target, []).append(caller)
    return callers


def _targets(workspace: "Workspace", caller: str) -> set[str]:
    sources: set[bytes] = set()
    with suppress(InputError):  # checking that module reports it
        for text in workspace.texts(caller):
            sources.update(re.findall(_LOCAL_SOURCE, text))
    return {workspace.local_folder(caller, source.decode(errors="replace")) for source in sources}
