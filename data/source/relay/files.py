"""The relay station's generated files, each as its name and its bytes or lines."""

from collections.abc import Iterator

from art.palette import colours_of, light_table
from drafting.joinery import join
from relay.art.figures import dish, frames, rocket, sprites
from relay.art.palette import RAMPS
from relay.art.sounds import sounds
from relay.art.textures import moving_signs, textures
from relay.layout import station
from relay.props import PROPS, lift_off
from writers.bm import bm, cmp, multi_frame_bm, pal
from writers.lev import lev
from writers.o import o, vue
from writers.three_do import three_do
from writers.voc import voc
from writers.wax import fme, wax

LEVEL = "RELAY"


def level() -> Iterator[tuple[str, list[str]]]:
    plan = station()
    walls = join(plan)
    yield f"{LEVEL}.LEV", lev(LEVEL, plan, walls)
    yield f"{LEVEL}.O", o(LEVEL, PROPS, walls)
    yield "LIFTOFF.VUE", vue("rocket", lift_off())
    for name, parts in (("ROCKET", rocket()), ("DISH", dish())):
        yield f"{name}.3DO", three_do(name, parts, "1.2", f"{LEVEL}.PAL", "BM")


def art() -> Iterator[tuple[str, bytes]]:
    yield f"{LEVEL}.PAL", pal(colours_of(RAMPS))
    yield f"{LEVEL}.CMP", cmp(light_table(RAMPS))
    yield from ((f"{name}.BM", bm(canvas)) for name, canvas in textures().items())
    yield from ((f"{name}.BM", multi_frame_bm(sign)) for name, sign in moving_signs().items())
    yield from ((f"{name}.WAX", wax(sprite)) for name, sprite in sprites().items())
    yield from ((f"{name}.FME", fme(canvas)) for name, canvas in frames().items())
    yield from ((f"{name}.VOC", voc(samples)) for name, samples in sounds().items())
