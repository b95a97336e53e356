#!/usr/bin/env python3
"""Check that each source file compiles by itself, since a unity build hides a missing include.

    .ci/compile_singly.py BUILD_FOLDER [SOURCE...]

The folder must have been built. A file is passed over when it, its headers and its flags are as they
were when it last compiled.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tidy import CLEAN, ROOT, fingerprint

QUOTED_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def inputs_of(source: Path) -> list[Path]:
    """The source, and every header of the project that it reaches."""
    inputs = [source]
    for path in inputs:
        for name in QUOTED_INCLUDE.findall(path.read_text(encoding="utf-8")):
            if (header := ROOT / name) not in inputs and header.exists():
                inputs.append(header)
    return inputs


def flags_by_source(build: Path) -> dict[Path, list[str]]:
    """Each member of a unity file has that file's compiler and flags."""
    flags: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit, words = Path(entry["file"]), shlex.split(entry["command"])
        members = QUOTED_INCLUDE.findall(unit.read_text()) if unit.suffix == ".cxx" else [str(unit)]
        flags |= {Path(name): words[: words.index("-o")] for name in members if name.endswith(".cpp")}
    return flags


def main() -> int:
    build, *wanted = (Path(argument).resolve() for argument in sys.argv[1:])
    CLEAN.mkdir(parents=True, exist_ok=True)
    flags = flags_by_source(build)
    sources = wanted or list(flags)
    version = subprocess.check_output([flags[sources[0]][0], "--version"], text=True)
    stamps = {s: CLEAN / fingerprint(" ".join(flags[s]), inputs_of(s), version) for s in sources}
    due = [source for source in sources if not stamps[source].exists()]

    def compiles(source: Path) -> bool:
        # Warnings are the build's business, and some depend on what else is in the unit.
        done = subprocess.run([*flags[source], "-w", "-fsyntax-only", str(source)], cwd=build)
        if done.returncode == 0:
            stamps[source].touch()
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(compiles, due)).count(False)
    print(f"compiled singly: {len(due)} checked, {len(sources) - len(due)} unchanged, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
