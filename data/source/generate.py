#!/usr/bin/env python3
"""Writes the demo levels' geometry, objects, art and sounds.

The town goes into data/demo and the relay station into data/dark-forces. Their scripts, items,
messages and scenarios are not generated, and are left alone.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from relay import files as relay
from town import files as town

DATA = Path(__file__).resolve().parent.parent

Files = Iterator[tuple[str, bytes | list[str]]]
PARTS: dict[str, tuple[str, Callable[[], Files]]] = {
    "town": ("demo", town.level),
    "town-art": ("demo", town.art),
    "relay": ("dark-forces", relay.level),
    "relay-art": ("dark-forces", relay.art),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    for part in parser.parse_args().only:
        folder, files = PARTS[part]
        for name, content in files():
            if isinstance(content, list):
                content = "".join(f"{line}\n" for line in content).encode("ascii")
            (DATA / folder / name).write_bytes(content)


if __name__ == "__main__":
    main()
