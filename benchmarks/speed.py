"""Time tfvet beside tflint through each interface. Both are taken from PATH.

The commands that edit a file work on a copy of the folder.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median, quantiles

from timing import Command, Timing, run_once, side_by_side

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from editor import Editor

_EDITS = count()


def tfvet(folder: Path, *words: str, prepare: Callable[[], None] = lambda: None) -> Command:
    return Command(["tfvet", "check", *words], folder, (0, 1), prepare)


def tflint(folder: Path, *words: str) -> Command:
    # A repository's own settings may name plug-ins, which would have to be downloaded. It exits with 1 when it
    # cannot load one of the modules.
    settings = Path(__file__).with_name("tflint.hcl").resolve()
    return Command(["tflint", f"--config={settings}", *words], folder, (0, 1, 2))


def edited(text: str) -> str:
    """Put a new line first, so that every offset in the file moves."""
    return f"# edit {next(_EDITS)}\n{text}"


def editing(file: Path) -> Callable[[], None]:
    return lambda: file.write_text(edited(file.read_text())) and None


@contextmanager
def copied(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"), symlinks=True, ignore=shutil.ignore_patterns(".git"))
        (copy / ".git").mkdir()
        os.environ["TFVET_CACHE_DIR"] = str(Path(scratch, "cache"))
        yield copy.resolve()


def row(name: str, ours: Timing, theirs: Timing) -> float:
    ratio = theirs.seconds / ours.seconds
    print(
        f"| {name} | {ours.seconds:.3f} s | {theirs.seconds:.3f} s | {ratio:.1f}x "
        f"| {ours.megabytes:.0f} MB | {theirs.megabytes:.0f} MB |",
        flush=True,
    )
    return ratio


def repositories(folders: list[Path], runs: int) -> None:
    """Whole repositories: with no cache, and again after an edit to the main.tf that comes in the middle by name."""
    ratios = []
    for folder in folders:
        with copied(folder) as copy:
            lines = sum(file.read_bytes().count(b"\n") for file in copy.rglob("*.tf") if file.is_file())
            mains = sorted(copy.rglob("main.tf"))
            run_once(tfvet(copy))
            commands = [tfvet(copy, "--no-cache"), tfvet(copy, prepare=editing(mains[len(mains) // 2]))]
            cold, warm, theirs = side_by_side([*commands, tflint(copy, "--recursive")], runs)
            ratios.append(row(f"{folder.name}, {lines:,} lines", cold, theirs))
            row("... after one edit", warm, theirs)
    print(f"\nGeometric mean with no cache: {geometric_mean(ratios):.1f}x")


def on_save(repository: Path, name: str, runs: int) -> None:
    with copied(repository) as copy:
        file = copy / name
        ours = tfvet(file.parent, file.name, prepare=editing(file))
        row(f"on save, {name}", *side_by_side([ours, tflint(file.parent)], runs))


def language_server(repository: Path, name: str, runs: int) -> None:
    """Each edit is to another block, from the first to the last."""
    with copied(repository) as copy:
        theirs = median(run_once(tflint((copy / name).parent)).seconds for _ in range(9))
        editor, text = Editor(copy, ("tfvet", "lsp")), (copy / name).read_text()
        editor.open(name)
        editor.wait_for(lambda message: message.get("params", {}).get("uri") == editor.uri(name))
        time.sleep(3)  # the callers are checked once after a file is opened
        seconds = []
        ends = [match.end() - 1 for match in re.finditer(r"(?m)^}", text)]
        for edit in range(runs):
            at = ends[edit * len(ends) // runs]
            # Each edit adds or removes a fault, so that its own answer can be told from the one before.
            fault = "locals { fault = [][0] }\n" * (edit % 2 == 0)
            start = time.perf_counter()
            editor.change(name, f"{text[:at]}  # edit {edit}\n{text[at:]}\n{fault}")
            editor.wait_for(
                lambda message, fault=fault: (
                    message.get("params", {}).get("uri") == editor.uri(name)
                    and bool(fault) == any(each["code"] == "invalid-index" for each in message["params"]["diagnostics"])
                )
            )
            seconds.append(time.perf_counter() - start)
            time.sleep(0.7 if edit % 5 == 4 else 0.15)  # after a pause, the callers are being checked
        editor.quit()
        slow = quantiles(seconds, n=20)[-1]
        print(f"edit to diagnostics, {name}: median {median(seconds):.3f} s, 95th percentile {slow:.3f} s")
        print(f"tflint {theirs:.3f} s, {theirs / slow:.1f}x the 95th percentile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("interface", choices=["repository", "save", "lsp"])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--file", default="main.tf", help="the file to edit, for save and lsp")
    parser.add_argument("--runs", type=int)
    options = parser.parse_args()
    if options.interface != "lsp":
        print("| Work | tfvet | tflint | Ratio | tfvet's peak | tflint's peak |\n|---|---|---|---|---|---|")
    if options.interface == "repository":
        repositories(options.folders, options.runs or 3)
    for folder in options.folders:
        if options.interface == "save":
            on_save(folder, options.file, options.runs or 15)
        elif options.interface == "lsp":
            language_server(folder, options.file, options.runs or 60)


if __name__ == "__main__":
    main()
