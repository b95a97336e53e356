#!/usr/bin/env python3
"""Check that each library includes only those below it, and keeps clear of what it must never use.

    .ci/includes.py [REPOSITORY]
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["formats", "script", "world", "renderer", "session", "retro", "viewer"]
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)

# The headers that ADJOIN_GUI=OFF does without, and the only files below viewer/ that may reach them.
GUI_HEADER = re.compile(r"(glad|GL|EGL|GLFW|AL)/|imgui")
GUI_USER = re.compile(r"renderer/(gl|ui)/|retro/[^/]+/(drawing|view)/")
LEVEL_HEADER = re.compile(r"script/inf/|world/inf/|world/world\.hpp")
CLOCK = re.compile(r"\b(steady|system|high_resolution)_clock\b|<ctime>|\bstd::(time|clock)\(")

# MinGW's GCC 12 builds these on an atomic wait that can miss its wake-up, and then hangs.
ATOMIC_WAIT = re.compile(r"#\s*include\s*<(latch|barrier|semaphore)>")

# What decides how a recording plays, and the calls whose results differ between libraries.
SIMULATION = re.compile(r"(formats|script|world|session)/|retro/[^/]+/(rules|files)/")
UNPORTABLE = re.compile(
    r"(\b(std|glm)::|(?<![\w:.>])(::)?(?!log\(\)))"
    r"(a?(sin|cos|tan)h?|atan2|hypot|pow|cbrt|exp(2|m1)?|log(2|10|1p)?|erfc?|[lt]gamma|lerp|s?rand)[fl]?\("
    r"|\bglm::(rotate|angle|euler|slerp)|<glm/gt[cx]/|<complex>|\blong double\b"
    r"|\bstd::(ranges::)?(\w+_distribution|shuffle|sample|hash|default_random_engine)\b"
)


class Sources:
    def __init__(self, root: Path) -> None:
        paths = sorted(path for layer in LAYERS for path in (root / layer).rglob("*.[ch]pp"))
        self.text = {p.relative_to(root).as_posix(): p.read_text(encoding="utf-8") for p in paths}
        self.includes = {name: INCLUDE.findall(text) for name, text in self.text.items()}
        self.games = {name.split("/")[1] for name in self.text if name.startswith("retro/")}
        self.games.discard("common")

    def route_to(self, start: str, wanted: re.Pattern[str]) -> str | None:
        """The shortest chain of includes from `start` to a header that `wanted` matches."""
        routes = {start: ""}
        queue = [start]
        for name in queue:
            for header in self.includes.get(name, []):
                if header not in routes:
                    routes[header] = f"{routes[name]} > {header}"
                    queue.append(header)
                    if wanted.match(header):
                        return routes[header].removeprefix(" > ")
        return None


def bad_includes(sources: Sources, name: str) -> Iterator[str]:
    layer, folder = name.split("/")[:2]
    for header in sources.includes[name]:
        top, second = (*header.split("/"), "")[:2]
        if top in ("tests", "..") or top in LAYERS[LAYERS.index(layer) + 1 :]:
            yield f"includes {header}, which {layer}/ may not use"
        is_own = (layer, folder) == (top, second) or name == "viewer/main.cpp"
        if top == "retro" and second in sources.games and not is_own:
            yield f"includes {header}; only main may include a game from outside its folder"


def bad_uses(sources: Sources, name: str) -> Iterator[str]:
    layer, text = name.split("/")[0], sources.text[name]
    if layer != "viewer" and not GUI_USER.match(name):
        if route := sources.route_to(name, GUI_HEADER):
            yield f"needs a window, OpenGL or sound: {route}"
    if layer == "retro" and (route := sources.route_to(name, LEVEL_HEADER)):
        yield f"depends on the 3D games' scripts: {route}"
    if layer not in ("retro", "viewer"):
        yield from (f"names the 2D game {game}" for game in sorted(sources.games) if game in text.lower())
    if layer in ("script", "world") and (clock := CLOCK.search(text)):
        yield f"reads a clock: {clock[0]}"
    if SIMULATION.match(name) and not name.startswith("formats/core/portable_math."):
        for call in UNPORTABLE.finditer(re.sub(r'"(\\.|[^"\\\n])*"|//.*', "", text)):
            yield f"uses {call[0].rstrip('(')}, which differs between systems; see portable_math.hpp"


def atomic_waits(root: Path) -> Iterator[str]:
    for path in sorted(path for folder in [*LAYERS, "tests"] for path in (root / folder).rglob("*.[ch]pp")):
        if header := ATOMIC_WAIT.search(path.read_text(encoding="utf-8")):
            yield f"{path.relative_to(root)}: <{header[1]}> can hang on Windows; use std::promise"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    sources = Sources(root)
    problems = [
        f"{name}: {problem}"
        for name in sources.text
        for rule in (bad_includes, bad_uses)
        for problem in rule(sources, name)
    ]
    problems += atomic_waits(root)
    print(*problems, f"includes: {len(sources.text)} files checked, {len(problems)} problems", sep="\n")
    return 1 if problems or not sources.text else 0


if __name__ == "__main__":
    sys.exit(main())
