#!/usr/bin/env python3
"""Print the figures of the manual. Run .ci/run first, which builds what this times.

    tests/bench/figures.py SHARED_FOLDER [PART...]

The parts are levels, real, window, commands, editor, games, solver, browser and earlier. With none
named it runs them all, which takes about half an hour and 3 GB of scratch space. The folder holds
tools/make-town, tools/fill-floor.c, frames/ and corpus/. The part `earlier` builds release 0.2.0
from the repository's history, the first time.
"""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
ADJOIN = BUILD / "adjoin"
EARLIER_COMMIT = "2860c36"
RUNS = 3
GAMES = ("lemmings", "breakout", "breach")

Figures = dict[str, float]
Word = str | Path

ROWS: dict[str, Callable[[Figures], str]] = {
    "Frame, 1280x720, ms": lambda f: f"{f['frame_cpu_ms']:.1f}",
    "The same over the floor": lambda f: f"{f['over_floor']:.2f}",
    "Its worst pose, ms": lambda f: f"{f['worst_frame_cpu_ms']:.1f}",
    "Frame at the player's start, ms": lambda f: f"{f['start_ms']:.1f}",
    "Frame in the smooth look, ms": lambda f: f"{f['smooth_ms']:.1f}",
    "Cutaway of the whole level, ms": lambda f: f"{f['cutaway_ms']:.0f}",
    "Frame, 320x200, ms": lambda f: f"{f['small_ms']:.2f}",
    "World to draw list, ms": lambda f: f"{f['scene_ms']:.2f}",
    "Level text parsed, MB/s": lambda f: f"{f['level_bytes'] / f['parse_ms'] / 1000:.0f}",
    "Files to first frame, ms": lambda f: f"{f['first_frame_ms']:.0f}",
    "Scripts for 1/60 s, µs": lambda f: f"{f['tick_us']:.1f}",
    "Script reload, ms": lambda f: f"{f['reload_ms']:.1f}",
    "Peak memory, MB": lambda f: f"{f['peak_mb']:.0f}",
}


def run(*command: Word) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def bench(*arguments: Word, program: Path = ADJOIN) -> Figures:
    figures: Figures = json.loads(run(program, "bench", *arguments, "--json"))
    return figures


def cost(*arguments: Word, program: Path = ADJOIN, output: Word = os.devnull) -> Figures:
    """Of the whole process, start-up included. A check may find errors, and a search no way."""
    start = time.perf_counter()
    command = (program, *arguments)
    with open(output, "wb") as file:
        process = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in ((0, 1) if arguments[0] in ("check", "solve") else (0,)):
        raise subprocess.CalledProcessError(process.returncode, command)
    return {
        "wall_ms": (time.perf_counter() - start) * 1000,
        "cpu_ms": (usage.ru_utime + usage.ru_stime) * 1000,
        "peak_mb": usage.ru_maxrss / 1024,
    }


def wall_ms(*arguments: Word) -> str:
    return f"{statistics.median(cost(*arguments)['wall_ms'] for _ in range(RUNS)):.0f}"


def earlier_adjoin() -> Path:
    source = BUILD / "earlier"
    program = source / "build/adjoin"
    if not program.exists():
        source.mkdir(exist_ok=True)
        run("git", "-C", ROOT, "archive", "-o", source / "source.tar", EARLIER_COMMIT)
        run("tar", "-C", source, "-xf", source / "source.tar")
        run("cmake", "-S", source, "--preset=release")
        run("cmake", "--build", program.parent, "--target=adjoin")
    return program


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("|", " | ".join(heads), "|\n|" + "---|" * len(heads))
    for row in rows:
        print("|", " | ".join(row), "|")
    print(flush=True)


@dataclass
class Level:
    path: Path
    poses: Path
    outside: str  # a pose from which the cutaway has nearly all of the level in view


@dataclass
class Tables:
    shared: Path
    scratch: Path

    def poses_file(self, name: str, lines: Iterable[str]) -> Path:
        path = self.scratch / f"{name}.txt"
        path.write_text("\n".join(lines))
        return path

    def town(self, sectors: int, kind: str = "LVT", seed: int = 1) -> Level:
        town = self.scratch / f"{sectors}-{seed}"
        if not town.exists():
            make = self.shared / "tools/make-town"
            run(make, town, f"--sectors={sectors}", f"--seed={seed}", "--dark-forces")
        game, height = ("outlaws", 90) if kind == "LVT" else ("dark-forces", -90)
        return Level(town / game / "loose", town / game / "poses.txt", f"-40 {height} -40 45 -20")

    def mission(self, name: str) -> Path:
        return self.shared / "corpus/dark-forces/missions" / name

    def missions(self) -> list[Path]:
        return sorted(self.mission("").glob("*.zip"))

    def folder_of_missions(self, count: int) -> Path:
        folder = self.scratch / f"missions-{count}"
        folder.mkdir()
        for number, mission in zip(range(count), cycle(self.missions())):
            shutil.copy(mission, folder / f"{number:03}-{mission.name}")
        return folder

    def idle(self, path: Path, seconds: int) -> Path:
        """A scenario in which nobody moves."""
        scenario = self.scratch / f"idle-{seconds}.scenario"
        scenario.write_text(f'open "{path.resolve()}"\nat {seconds}\nexpect complete = no\n')
        return scenario

    def real_poses(self) -> dict[tuple[str, str], list[str]]:
        poses: dict[tuple[str, str], list[str]] = defaultdict(list)
        for frame in json.loads((self.shared / "frames/frames.json").read_text()):
            poses[frame["mission"], frame["level"]].append(" ".join(map(str, frame["pose"])))
        return poses

    def hotm(self) -> Level:
        name = "hotm_modern.zip"
        poses = self.poses_file("hotm", self.real_poses()[name, "SECBASE"])
        return Level(self.mission(name), poses, "0 -1500 -600 20 -45")

    def measure(self, level: Level, floor: Path) -> Figures:
        posed = (level.path, "--poses", level.poses)
        outside = (level.path, "--poses", self.poses_file("outside", [level.outside]))
        runs = []
        for _ in range(RUNS):
            figures = bench(*posed, "--frames=15")
            figures["floor_ms"] = float(run(floor))
            figures["over_floor"] = figures["frame_cpu_ms"] / figures["floor_ms"]
            runs.append(figures)
        return {key: statistics.median(each[key] for each in runs) for key in runs[0]} | {
            "start_ms": bench(level.path, "--frames=31")["frame_cpu_ms"],
            "smooth_ms": bench(*posed, "--frames=5", "--look=smooth")["frame_cpu_ms"],
            "cutaway_ms": bench(*outside, "--frames=9")["frame_cpu_ms"],
            "small_ms": bench(*posed, "--size=320x200")["frame_cpu_ms"],
        }

    def levels(self) -> None:
        floor = self.scratch / "floor"
        run("cc", "-O2", self.shared / "tools/fill-floor.c", "-lEGL", "-lOpenGL", "-o", floor)
        levels = {
            f"{kind} {sectors:,}": self.town(sectors, kind)
            for sectors in (2000, 20000)
            for kind in ("LVT", "LEV")
        } | {
            "LEV 7,300, seed 41": self.town(7300, "LEV", seed=41),
            "LVT 200,000": self.town(200_000),
            "hotm": self.hotm(),
        }
        columns = [self.measure(level, floor) for level in levels.values()]
        print_table(["", *levels], ([title, *map(cell, columns)] for title, cell in ROWS.items()))
        floors = [figures["floor_ms"] for figures in columns]
        print(f"Floor: {min(floors):.1f} to {max(floors):.1f} ms\n")
        self.same_view()

    def same_view(self) -> None:
        """Towns of every size have the same first corner."""
        corner = self.poses_file("corner", ["5 5.75 6 225 -20"])
        times: dict[int, list[float]] = defaultdict(list)
        for sectors in (2000, 20000, 200_000) * RUNS:
            figures = bench(self.town(sectors).path, "--poses", corner, "--frames=61")
            times[sectors].append(figures["frame_cpu_ms"])
        for sectors, each in times.items():
            print(f"The same view in LVT {sectors:,}: {statistics.median(each):.1f} ms")
        print()

    def real(self) -> None:
        levels = [
            (self.mission(name), f"--level={level}", "--poses", self.poses_file(name + level, poses))
            for (name, level), poses in self.real_poses().items()
        ]
        for look in ("original", "smooth"):
            frames = [bench(*level, "--frames=9", f"--look={look}") for level in levels]
            print(
                f"{len(levels)} real levels, {look} look:"
                f" mean {statistics.mean(f['frame_cpu_ms'] for f in frames):.1f} ms,"
                f" worst pose {max(f['worst_frame_cpu_ms'] for f in frames):.1f} ms"
            )
        print()
        print(run(BUILD / "bench_workbench", self.hotm().path))

    def window(self) -> None:
        def arrangements(path: Path) -> dict[str, Figures]:
            display = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24")
            report = self.scratch / "window.json"
            run(*display, BUILD / "bench_window", path, f"--benchmark_out={report}")
            found = json.loads(report.read_text())["benchmarks"]
            return {each["name"].split("/")[0]: each for each in found}

        def stall(figures: Figures) -> str:
            return f"{figures['stall_ms']:.0f} ({figures['stall_cpu_ms']:.0f})"

        def cell(figures: Figures) -> str:
            if figures["fps"] == 0:
                return f"{figures['core_percent']:.1f}% of a core"
            return f"{figures['fps']:.0f} ({figures['frame_cpu_ms']:.0f}, {figures['longest_ms']:.0f})"

        levels = {
            "demo": ROOT / "data/demo",
            "hotm": self.hotm().path,
            "LVT 2,000": self.town(2000).path,
            "LVT 20,000": self.town(20000).path,
            "LVT 200,000": self.town(200_000).path,
        }
        columns = [arrangements(path) for path in levels.values()]
        stalls = [name for name in columns[0] if name.startswith("stall: ")]
        print_table(
            ["Longest frame, ms (main thread's CPU ms)", *levels],
            ([name.removeprefix("stall: "), *(stall(each[name]) for each in columns)] for name in stalls),
        )
        rates = [name for name in columns[0] if name not in stalls]
        rows = [[name, *(cell(column[name]) for column in columns)] for name in rates]
        slowest = (max(column[name]["opening_ms"] for name in rates) for column in columns)
        print_table(
            ["Frames a second (CPU ms, longest ms)", *levels],
            [*rows, ["Slowest of these to open, ms", *(f"{ms:.0f}" for ms in slowest)]],
        )
        for game in GAMES:
            print(f"Playing {game}: {cell(arrangements(ROOT / 'data' / game)['playing'])}")
        print()

    def commands(self) -> None:
        levels = {
            "demo": ROOT / "data/demo",
            "hotm": self.hotm().path,
            "LVT 2,000": self.town(2000).path,
            "LVT 20,000": self.town(20000).path,
        }

        def convert(path: Path) -> str:
            text = next(path.glob("*.LVT"), None)
            return wall_ms("convert", text, self.scratch / "out.lvb", "--force") if text else ""

        rows: dict[str, Callable[[Path], str]] = {
            "`info`": lambda path: wall_ms("info", path),
            "`check`": lambda path: wall_ms("check", path),
            "`shot`": lambda path: wall_ms("shot", path, "-o", self.scratch / "out.png"),
            "`test`, one minute of play": lambda path: wall_ms("test", self.idle(path, 60)),
            "`convert` to LVB": convert,
        }
        print_table(
            ["Whole command, ms", *levels],
            ([title, *map(cell, levels.values())] for title, cell in rows.items()),
        )

    def editor(self) -> None:
        run(ADJOIN, "unpack", self.hotm().path, self.scratch / "hotm")
        print(run(BUILD / "bench_lsp", self.scratch / "hotm/SECBASE.INF"))

    def solver(self) -> None:
        rows: list[list[str]] = []
        for mission in self.missions():
            report = self.scratch / "solved.json"
            peak = cost("solve", mission, "--json", output=report)["peak_mb"]
            rows += (
                [mission.stem, level["name"], level["result"], f"{level['seconds']:.1f}", f"{peak:.0f}"]
                for level in json.loads(report.read_text())["levels"]
                if level["result"] != "no-ending"
            )
        print_table(["Mission", "Level", "Result", "Seconds", "Peak memory, MB"], rows)
        print(f"Median: {statistics.median(float(row[3]) for row in rows):.1f} s\n")

    def browser(self) -> None:
        levels = (ROOT / "data/demo", self.hotm().path, self.mission("ironfort_modern.zip"))
        print(run("node", ROOT / "tests/web/figures.js", *levels))

    def games(self) -> None:
        def row(folder: Path) -> list[str]:
            count = len(json.loads(run(ADJOIN, "info", folder, "--json"))["levels"])
            levels = [bench(folder, f"--level={n + 1}", "--frames=31") for n in range(count)]
            spreads = ([level[key] for level in levels] for key in keys)
            cells = (f"{statistics.mean(each):.1f} ({max(each):.1f})" for each in spreads)
            return [folder.name, str(count), *cells]

        keys = {
            "frame_cpu_ms": "Frame, ms",
            "scene_ms": "Of which painting",
            "first_frame_ms": "First frame, ms",
            "tick_us": "1/60 s of play, µs",
        }
        print_table(
            ["Mean (worst level)", "Levels", *keys.values()],
            (row(ROOT / "data" / game) for game in GAMES),
        )
        corpus = self.shared / "corpus"
        print(run(BUILD / "bench_lemmings", corpus / "lemmings/levels", "--benchmark_min_time=0.1"))
        print(run(BUILD / "bench_breakout", corpus / "yaac/YAAC.MAP"))
        print(run(BUILD / "bench_breach", *sorted((corpus / "breach/levels").iterdir())))

    def earlier(self) -> None:
        programs = (earlier_adjoin(), ADJOIN)

        def compare(measure: Callable[[Path], Figures], *keys: str, runs: int = RUNS) -> list[str]:
            """The two programs take turns, and the best run of each counts."""
            turns = [[measure(program) for program in programs] for _ in range(runs)]
            best = ([min(turn[key] for turn in each) for each in zip(*turns)] for key in keys)
            return [f"{new:.4g} ({old:.4g}), {old / new:.1f} times" for old, new in best]

        def played(path: Path, seconds: int, program: Path) -> Figures:
            """What the play adds to opening the level. Less than 10 is lost in the noise."""
            long, short = (cost("test", self.idle(path, each), program=program) for each in (seconds, 0))
            return {key: max(long[key] - short[key], 10) for key in long}

        def row(name: str, path: Path, *poses: Word) -> list[str]:
            timed = (path, *poses, "--frames=9")
            return [
                name,
                *compare(lambda program: played(path, 3600, program), "cpu_ms"),
                *compare(lambda program: bench(*timed, program=program), "tick_us", "scene_ms"),
            ]

        towns = {f"{kind} 2,000": self.town(2000, kind) for kind in ("LEV", "LVT")}
        print_table(
            ["Now (0.2.0)", "An hour, ms", "Scripts for 1/60 s, µs", "World to draw list, ms"],
            [
                *(row(name, town.path, "--poses", town.poses) for name, town in towns.items()),
                *(row(path.stem.removesuffix("_modern"), path) for path in self.missions()),
            ],
        )

        few, many = (self.folder_of_missions(count) for count in (45, 280))
        huge = self.town(200_000).path
        rows = {
            "`check` on 45 missions, ms": compare(lambda p: cost("check", few, program=p), "wall_ms"),
            "`info` on one level of 280 missions, ms": compare(
                lambda p: cost("info", many, "--level=STARSEND", program=p), "wall_ms"
            ),
            "History of 500 s at 200,000 sectors, MB": compare(
                lambda p: played(huge, 500, p), "peak_mb", runs=1
            ),
        }
        print_table(["", "Now (0.2.0)"], ([title, *cells] for title, cells in rows.items()))


def main() -> None:
    names = "levels real window commands editor games solver browser earlier".split()
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(names):
        sys.exit(__doc__)
    os.environ["ALSOFT_DRIVERS"] = "null"  # sounds are mixed, but not heard
    with tempfile.TemporaryDirectory() as scratch:
        tables = Tables(Path(sys.argv[1]).resolve(), Path(scratch))
        for name in sys.argv[2:] or names:
            getattr(tables, name)()


if __name__ == "__main__":
    main()
