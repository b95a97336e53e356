"""A Dark Forces level's objects, and the paths that they fly."""

import math
from collections.abc import Sequence

from drafting.joinery import Walls
from drafting.props import Kind, Prop, footing
from writers.level_text import number

# The class, its table of files, and their extension.
_CLASSES = {
    Kind.MODEL: ("3D", "POD", "3DO"),
    Kind.SPRITE: ("SPRITE", "SPR", "WAX"),
    Kind.FRAME: ("FRAME", "FME", "FME"),
    Kind.SOUND: ("SOUND", "SOUND", "VOC"),
}


def o(name: str, props: Sequence[Prop], walls: Walls) -> list[str]:
    lines = ["O 1.1", "/* Written by data/source/generate.py. */", f"LEVELNAME {name}"]
    files = {kind: list(dict.fromkeys(p.name for p in props if p.kind is kind)) for kind in Kind}
    for kind, (_, table, extension) in _CLASSES.items():
        lines.append(f"{table}S {len(files[kind])}")
        lines += [f"  {table}: {file}.{extension}" for file in files[kind]]
    lines.append(f"OBJECTS {len(props)}")
    for prop in props:
        class_name = _CLASSES[prop.kind][0] if prop.kind in _CLASSES else "SPIRIT"
        _, height = footing(prop, walls)
        lines.append(
            f"CLASS: {class_name} DATA: {files[prop.kind].index(prop.name)} X: {number(prop.x)}"
            f" Y: {number(-height)} Z: {number(prop.z)} PCH: 0 YAW: {prop.yaw:g} ROL: 0 DIFF: 1"
        )
        if prop.logic:
            lines += ["  SEQ", *(f"    {line}" for line in prop.logic), "  SEQEND"]
    return lines


def vue(name: str, places: Sequence[Prop]) -> list[str]:
    """A frame for each place. The file's own axes are east, north and up."""
    lines = []
    for frame, place in enumerate(places):
        sine, cosine = math.sin(math.radians(place.yaw)), math.cos(math.radians(place.yaw))
        matrix = (cosine, -sine, 0, sine, cosine, 0, 0, 0, 1, place.x, place.z, place.height or 0)
        numbers = " ".join(f"{round(value, 4) + 0.0:g}" for value in matrix)
        lines += [f"frame {frame}", f'transform "{name}" {numbers}']
    return lines
