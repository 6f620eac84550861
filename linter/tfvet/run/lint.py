"""One lint run, the same for every front end."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from tfvet.modules.discovery import repository_root
from tfvet.modules.workspace import Workspace
from tfvet.run.analysis import analyse
from tfvet.run.coverage import Coverage, find_modules, unloaded_files
from tfvet.run.job import Analysis, Job
from tfvet.run.outcome import Outcome
from tfvet.run.paths import path_matcher, relative
from tfvet.run.placement import is_asked_for, on_own_code, without_foreign_style
from tfvet.run.reach import Reach
from tfvet.run.selection import Selection
from tfvet.run.settings import Settings
from tfvet.run.setup import Setup
from tfvet.run.suppressions import Suppressions
from tfvet.source.diagnostics import Finding, UsageError
from tfvet.source.reader import Reader

_WORTH_CACHING = 4  # modules; with fewer, an edit leaves little to reuse


@dataclass(slots=True, eq=False)
class Request:
    paths: Sequence[str]  # absolute files and folders, with links to folders resolved
    settings: Settings = field(default_factory=Settings)
    reader: Reader = field(default_factory=Reader)
    changed_since: str | None = None  # a git revision
    suppressions: bool = True
    cache: bool = False
    setup: Setup = field(default_factory=Setup)
    workers: int | None = None
    progress: Callable[[int, int], None] | None = None
    overtaken: Callable[[], bool] | None = None


def lint(request: Request, analyser: Callable[[Job], Analysis] | None = None) -> Outcome:
    """Raises `UsageError` when the request cannot be met, as when its paths hold no Terraform file."""
    settings = request.settings
    selection, selected, checked = request.setup.rules(settings)
    library = request.setup.library(settings)
    excluded = path_matcher(settings.exclude, os.path.dirname(settings.file))
    coverage = Coverage(frozenset(request.paths), excluded, narrowed=request.changed_since is not None)
    modules, empty = _modules(request, coverage)

    how = settings.environments, settings.inputs, request.workers, request.progress, request.overtaken
    memos = request.setup.memos()
    jobs = [Job(workspace, library, checked, each, *how, memos) for workspace, each in modules.items() if each]
    coverage.folders = [folder for job in jobs for folder in job.folders]
    analysis = Analysis()
    for job in jobs:
        part = analyser(job) if analyser else _analyse(job, request.cache)
        analysis.findings += part.findings
        analysis.failures += part.failures
        analysis.unseen |= part.unseen
        analysis.calls |= part.calls
        analysis.secret_lines |= part.secret_lines

    workspace = next(iter(modules))
    outcome = Outcome(workspace, selected, coverage, failures=analysis.failures, unseen=sorted(analysis.unseen) + empty)
    secret = (each.diagnostic.span for each in analysis.findings if each.diagnostic.secret)
    outcome.secret_lines = analysis.secret_lines.union(*(span.lines for span in secret))
    outcome.unseen += [
        f"{relative(path, workspace.root)}, which no root loads (name it with --var-file or in tfvet.toml)"
        for path in unloaded_files(workspace, coverage, settings)
    ]
    _present(outcome, analysis, Reach(analysis.calls), selection, request)
    return outcome


def _analyse(job: Job, cache: bool) -> Analysis:
    if cache and len(job.folders) >= _WORTH_CACHING:
        from tfvet.run.cache import analyse_with_cache

        return analyse_with_cache(job)
    return analyse(job)


def _modules(request: Request, coverage: Coverage) -> tuple[dict[Workspace, list[str]], list[str]]:
    """Return the modules to check in each repository that the paths lie in, and what is wrong with idle paths."""
    by_root: dict[str, list[str]] = {}
    for path in request.paths:
        by_root.setdefault(repository_root(request.reader, path), []).append(path)
    modules, empty = {}, []
    for root, paths in by_root.items():
        workspace = request.setup.workspace(request.reader, root)
        modules[workspace], reasons = find_modules(workspace, paths, coverage, request.settings)
        empty += reasons
    if empty and not any(modules.values()):
        raise UsageError("\n".join(empty))
    if request.changed_since is not None:
        from tfvet.run.changes import affected_modules

        for workspace, folders in modules.items():
            affected = affected_modules(workspace, request.changed_since, request.settings)
            modules[workspace] = [folder for folder in folders if folder in affected]
    return modules, empty


def _present(outcome: Outcome, analysis: Analysis, reach: Reach, selection: Selection, request: Request) -> None:
    """Fill in the findings that the user is to see, at their place and level."""
    relevant = without_foreign_style(analysis.findings, outcome.catalog.categories, outcome.coverage)
    reported = [each for each in on_own_code(relevant, reach) if selection.reports(each.diagnostic)]
    findings = [each for each in reported if is_asked_for(each, outcome.coverage, reach)]
    if request.suppressions:
        suppressions = Suppressions(outcome.workspace, reach)
        # A comment is in use even when what it hides lies outside the request.
        left = filter(None, map(suppressions.apply, reported))
        kept = [each for each in left if is_asked_for(each, outcome.coverage, reach)]
        outcome.suppressed = len(findings) - len(kept)
        faults = suppressions.faults(outcome.coverage, selection, analysis)
        findings = kept + [Finding(fault) for fault in faults if selection.reports(fault)]
    outcome.findings = sorted((_at_level(finding, selection) for finding in findings), key=_reading_order)
    if request.settings.baseline:
        from tfvet.run.baseline import hide_recorded

        hide_recorded(outcome, request.settings.baseline)


def _at_level(finding: Finding, selection: Selection) -> Finding:
    level = selection.level(finding.diagnostic)
    return replace(finding, diagnostic=replace(finding.diagnostic, level=level))


def _reading_order(finding: Finding) -> tuple[tuple[str, int, int], str, str]:
    return finding.diagnostic.span.place, finding.diagnostic.rule, finding.diagnostic.message
