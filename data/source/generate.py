#!/usr/bin/env python3
"""Writes the demo level's geometry, objects, art and sounds into data/demo.

Its scripts, items, messages and recipe are written by hand, and are left alone.
"""

from collections.abc import Iterator
from pathlib import Path

from art.palette import colour_map
from art.sounds import sounds
from art.sprites import sprites
from art.textures import textures
from art.water_tower import water_tower
from town.joinery import join
from town.layout import town
from town.props import PROPS
from writers.lvt import lvt
from writers.nwx import nwx
from writers.obt import obt
from writers.pcx import pcx
from writers.three_do import three_do
from writers.wav import wav

LEVEL = "DEMO"
FOLDER = Path(__file__).resolve().parent.parent / "demo"


def _text(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode("ascii")


def _files() -> Iterator[tuple[str, bytes]]:
    plan = town()
    walls = join(plan.sectors)
    yield f"{LEVEL}.LVT", _text(lvt(LEVEL, plan, walls))
    yield f"{LEVEL}.OBT", _text(obt(LEVEL, PROPS, plan, walls))
    yield f"{LEVEL}.PCX", pcx(colour_map())
    yield "TOWER.3DO", _text(three_do("TOWER", water_tower()))
    yield from ((f"{name}.PCX", pcx(canvas.rows())) for name, canvas in textures().items())
    yield from ((f"{name}.NWX", nwx(sprite)) for name, sprite in sprites().items())
    yield from ((f"{name}.WAV", wav(samples)) for name, samples in sounds().items())


def main() -> None:
    for name, content in _files():
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
