"""The town's generated files, each as its name and its bytes or lines."""

from collections.abc import Iterator

from art.palette import colour_map
from art.sounds import sounds
from art.sprites import sprites
from art.textures import textures
from art.water_tower import water_tower
from drafting.joinery import join
from town.layout import town
from town.props import PROPS
from writers.lvt import lvt
from writers.nwx import nwx
from writers.obt import obt
from writers.pcx import pcx
from writers.three_do import three_do
from writers.wav import wav

LEVEL = "DEMO"


def level() -> Iterator[tuple[str, list[str]]]:
    plan = town()
    walls = join(plan)
    yield f"{LEVEL}.LVT", lvt(LEVEL, plan, walls)
    yield f"{LEVEL}.OBT", obt(LEVEL, PROPS, plan, walls)
    yield "TOWER.3DO", three_do("TOWER", water_tower(), "2.0", f"{LEVEL}.PCX", "PCX")


def art() -> Iterator[tuple[str, bytes]]:
    yield f"{LEVEL}.PCX", pcx(colour_map())
    yield from ((f"{name}.PCX", pcx(canvas.rows())) for name, canvas in textures().items())
    yield from ((f"{name}.NWX", nwx(sprite)) for name, sprite in sprites().items())
    yield from ((f"{name}.WAV", wav(samples)) for name, samples in sounds().items())
