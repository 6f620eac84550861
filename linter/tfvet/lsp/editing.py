"""Checking the files that an editor has open, with their unsaved text."""

import os
from collections.abc import Callable, Iterable, Mapping

from tfvet.lsp.kept import Kept
from tfvet.modules.discovery import repository_root, source_files
from tfvet.modules.workspace import Workspace
from tfvet.run.coverage import VALUE_SUFFIXES, owning_modules
from tfvet.run.job import Job
from tfvet.run.lint import Request, lint
from tfvet.run.settings import Settings, find_settings
from tfvet.source.diagnostics import Finding
from tfvet.source.reader import Reader

Buffers = Mapping[str, bytes]
ByFile = dict[str, list[Finding]]


class Checker:
    def __init__(self) -> None:
        self._kept = Kept()

    def workspace(self, path: str, reader: Reader) -> Workspace:
        return self._kept.workspace(reader, repository_root(reader, path))

    def job(self, path: str, buffers: Buffers) -> Job:
        settings = find_settings(os.path.dirname(path))
        workspace, library = self.workspace(path, Reader(buffers)), self._kept.library(settings)
        catalog = self._kept.rules(settings).checked
        return Job(workspace, library, catalog, [os.path.dirname(path)], settings.environments, settings.inputs)

    def check(
        self, paths: Iterable[str], buffers: Buffers, with_callers: bool, overtaken: Callable[[], bool] | None = None
    ) -> ByFile:
        """Return the findings for the modules that hold some files, with an entry for each of the modules' files.

        Their ranges hold until the next call. Raises `Overtaken`.
        """
        reader = Reader(buffers)
        self._kept.begin(typing=not with_callers)
        groups: dict[str, tuple[Settings, set[str]]] = {}
        for path in paths:
            settings, workspace = find_settings(os.path.dirname(path)), self.workspace(path, reader)
            folders = owning_modules(workspace, path, settings)
            if with_callers:
                folders += [caller for folder in folders for caller in workspace.callers(folder)]
            files = groups.setdefault(settings.file, (settings, set()))[1]
            files.update(file for folder in folders for file in source_files(workspace, folder))
            files.update([path] if folders and path.endswith(VALUE_SUFFIXES) else [])
        found: ByFile = {}
        for settings, files in groups.values():
            found |= {file: [] for file in files - found.keys()}
            if files:
                outcome = lint(
                    Request(sorted(files), settings, reader, setup=self._kept, workers=1, overtaken=overtaken)
                )
                for finding in (*outcome.findings, *outcome.failures):
                    path = finding.diagnostic.span.file.path
                    # A fault of a whole folder shows in one of its files.
                    inside = sorted(file for file in files if os.path.dirname(file) == path)
                    found.setdefault(inside[0] if inside else path, []).append(finding)
        return found
