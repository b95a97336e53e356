#!/usr/bin/env python3
"""Writes Breach's missions into data/breach. Their winning scenarios are left alone."""

from pathlib import Path

from breach.build import level
from breach.missions import MISSIONS

FOLDER = Path(__file__).resolve().parent.parent / "breach"


def main() -> None:
    for mission in MISSIONS:
        (FOLDER / mission.name).write_bytes(level(mission))


if __name__ == "__main__":
    main()
