#!/usr/bin/env python3
"""Run clang-tidy on every source file whose inputs have changed since it last came out clean.

In a unity build, a source file is a whole folder.

    .ci/tidy.py BUILD_FOLDER [PATTERN]

The folder must have been built, because a file's inputs are what the compiler read for it. With a
pattern, only the files with an input whose path in the repository matches it are checked.
"""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLEAN = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "adjoin-tidy"
# The commands are GCC's, its library uses what Clang calls deprecated, and Catch2 uses __COUNTER__.
UNWANTED = [
    "unknown-warning-option",
    "unused-command-line-argument",
    "deprecated-declarations",
    "c2y-extensions",
]
TIDY = ["clang-tidy-22", "--quiet", "--experimental-custom-checks"]
TIDY += [f"--extra-arg=-Wno-{warning}" for warning in UNWANTED]


@functools.cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Ninja lists each object file with its source first and then its headers."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)

    @functools.cache
    def resolve(name: str) -> Path:
        return (build / name).resolve()

    groups = (
        [resolve(line.strip()) for line in block.splitlines()[1:]] for block in listing.split("\n\n")
    )
    return {paths[0]: paths for paths in groups if paths}


def fingerprint(command: str, inputs: list[Path], setup: str) -> str:
    """The same in any checkout, so that a fresh clone gains from earlier runs."""
    parts = [setup, command.replace(str(ROOT), ""), *map(digest_of, inputs)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def check(build: Path, source: Path, stamp: Path) -> bool:
    done = subprocess.run([*TIDY, "-p", str(build), str(source)], capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    CLEAN.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY[0], "--version"], text=True)
    setup = " ".join(TIDY) + version + digest_of(ROOT / ".clang-tidy")
    inputs = inputs_by_source(build)

    pattern = re.compile(f"{re.escape(str(ROOT))}/(?:{''.join(sys.argv[2:])})")
    stamps: dict[Path, Path] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        # The C files are all generated, and the compiler does not read resource scripts.
        if source.suffix not in (".c", ".rc") and any(pattern.match(str(p)) for p in inputs[source]):
            stamps[source] = CLEAN / fingerprint(entry["command"], inputs[source], setup)
    due = [source for source, stamp in stamps.items() if not stamp.exists()]
    due.sort(key=lambda source: -len(inputs[source]))  # so that no long one is left for last

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(lambda source: check(build, source, stamps[source]), due)).count(False)
    print(f"clang-tidy: {len(due)} checked, {len(stamps) - len(due)} unchanged, {failures} with findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
