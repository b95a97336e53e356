#!/usr/bin/env python3
"""Print the table of docs/performance.md. Run ./test.sh first, which builds what this times.

    tests/bench/figures.py SHARED_FOLDER

The folder holds tools/make-town, tools/fill-floor.c, frames/ and corpus/.
"""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
RUNS = 3

Figures = dict[str, float]

ROWS: dict[str, Callable[[Figures], str]] = {
    "Frame, 1280x720, ms": lambda f: f"{f['frame_cpu_ms']:.1f}",
    "The same over the floor": lambda f: f"{f['over_floor']:.2f}",
    "Its worst pose, ms": lambda f: f"{f['worst_frame_cpu_ms']:.1f}",
    "Frame in the smooth look, ms": lambda f: f"{f['smooth_ms']:.1f}",
    "Frame, 320x200, ms": lambda f: f"{f['small_ms']:.2f}",
    "World to draw list, ms": lambda f: f"{f['scene_ms']:.2f}",
    "Level text parsed, MB/s": lambda f: f"{f['level_bytes'] / f['parse_ms'] / 1000:.0f}",
    "Files to first frame, ms": lambda f: f"{f['first_frame_ms']:.0f}",
    "Scripts for 1/60 s, µs": lambda f: f"{f['tick_us']:.1f}",
    "Script reload, ms": lambda f: f"{f['reload_ms']:.1f}",
    "Peak memory, MB": lambda f: f"{f['peak_mb']:.0f}",
}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def measure(floor: Path, *level: str | Path) -> Figures:
    def bench(*options: str) -> Figures:
        figures: Figures = json.loads(run(BUILD / "adjoin", "bench", *level, "--json", *options))
        return figures

    runs = []
    for _ in range(RUNS):
        figures = bench("--frames=15")
        figures["floor_ms"] = float(run(floor))
        figures["over_floor"] = figures["frame_cpu_ms"] / figures["floor_ms"]
        runs.append(figures)
    return {key: statistics.median(each[key] for each in runs) for key in runs[0]} | {
        "smooth_ms": bench("--frames=5", "--look=smooth")["frame_cpu_ms"],
        "small_ms": bench("--size=320x200")["frame_cpu_ms"],
    }


def poses_by_level(shared: Path) -> dict[tuple[str, str], list[str]]:
    poses: dict[tuple[str, str], list[str]] = defaultdict(list)
    for frame in json.loads((shared / "frames/frames.json").read_text()):
        poses[frame["mission"], frame["level"]].append(" ".join(map(str, frame["pose"])))
    return poses


def main() -> None:
    shared = Path(sys.argv[1])
    missions = shared / "corpus/dark-forces/missions"
    columns: dict[str, Figures] = {}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        floor = scratch / "floor"
        run("cc", "-O2", shared / "tools/fill-floor.c", "-lEGL", "-lOpenGL", "-o", floor)
        for sectors in (2000, 20000):
            town = scratch / str(sectors)
            run(shared / "tools/make-town", town, f"--sectors={sectors}", "--dark-forces")
            for game, kind in (("outlaws", "LVT"), ("dark-forces", "LEV")):
                columns[f"{kind} {sectors:,}"] = measure(
                    floor, town / game / "loose", "--poses", town / game / "poses.txt"
                )

        frames = []
        poses = scratch / "poses.txt"
        for (mission, level), lines in poses_by_level(shared).items():
            poses.write_text("\n".join(lines))
            arguments = (missions / mission, f"--level={level}", f"--poses={poses}")
            frames.append(json.loads(run(BUILD / "adjoin", "bench", *arguments, "--json", "--frames=9")))
            if mission.startswith("hotm"):
                columns["hotm"] = measure(floor, *arguments)

    print("| |", " | ".join(columns), "|\n|" + "---|" * (len(columns) + 1))
    for title, cell in ROWS.items():
        print("|", title, "|", " | ".join(map(cell, columns.values())), "|")
    floors = [figures["floor_ms"] for figures in columns.values()]
    print(f"\nFloor: {min(floors):.1f} to {max(floors):.1f} ms")
    print(
        f"Real levels: mean {statistics.mean(f['frame_cpu_ms'] for f in frames):.1f} ms,"
        f" worst pose {max(f['worst_frame_cpu_ms'] for f in frames):.1f} ms\n"
    )
    print(run(BUILD / "bench_workbench", missions / "hotm_modern.zip"))


if __name__ == "__main__":
    main()
