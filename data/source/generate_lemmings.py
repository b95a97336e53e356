#!/usr/bin/env python3
"""Paints the terrain of the levels in data/lemmings, and has `adjoin convert` write it.

Their settings and scenarios are written by hand, and converting leaves them as they are.
"""

import subprocess
import tempfile
from pathlib import Path

from lemmings.levels import LEVELS

ROOT = Path(__file__).resolve().parents[2]
ADJOIN = ROOT / "build" / "adjoin"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        painting = Path(folder) / "terrain.png"
        for name, paint in LEVELS.items():
            painting.write_bytes(paint().png())
            level = ROOT / "data" / "lemmings" / name
            subprocess.run([ADJOIN, "convert", painting, level, "--force"], check=True)


if __name__ == "__main__":
    main()
