"""Models made of textured quads."""

from art.palette import WOOD
from art.solids import Part


def three_do(name: str, parts: list[Part], version: str, palette: str, extension: str) -> list[str]:
    quad_count = sum(len(part.quads) for part in parts)
    lines = [
        f"3DO {version}",
        "# Written by data/source/generate.py.",
        f"3DONAME {name}",
        f"OBJECTS {len(parts)}",
        f"VERTICES {sum(len(_vertices(part)) for part in parts)}",
        f"POLYGONS {quad_count}",
        f"PALETTE {palette}",
        f"TEXTURES {len(parts)}",
        *(f"  TEXTURE: {part.texture}.{extension}" for part in parts),
    ]
    for texture, part in enumerate(parts):
        lines += _object(part, texture)
    return lines


def _vertices(part: Part) -> list[tuple[float, float, float]]:
    return list(dict.fromkeys(corner for quad in part.quads for corner in quad))


def _object(part: Part, texture: int) -> list[str]:
    vertices = _vertices(part)
    corners = [" ".join(str(vertices.index(corner)) for corner in quad) for quad in part.quads]
    return [
        "",
        f'OBJECT "{part.name}"',
        f"TEXTURE {texture}",
        f"VERTICES {len(vertices)}",
        # A model's Y points down.
        *(f"  {i}: {x:.2f} {0 - y:.2f} {z:.2f}" for i, (x, y, z) in enumerate(vertices)),
        f"QUADS {len(corners)}",
        *(f"  {i}: {quad} {WOOD.index(0.5)} TEXTURE" for i, quad in enumerate(corners)),
        "TEXTURE VERTICES 4",
        "  0: 0 0",
        "  1: 0 1",
        f"  2: {part.texture_share:g} 1",
        f"  3: {part.texture_share:g} 0",
        f"TEXTURE QUADS {len(corners)}",
        *(f"  {i}: 0 1 2 3" for i in range(len(corners))),
    ]
