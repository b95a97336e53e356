"""Every texture, by file name."""

from art import facades, furnishings, terrain
from art import materials as made_of
from art.canvas import Canvas, Ink, Material
from art.fittings import WHITE
from art.palette import DRIFTWOOD, GREEN, TEAL, WOOD
from art.sky import sky
from art.water_tower import staves


def _tile(material: Material) -> Canvas:
    return Canvas(64, 64, material)


def textures() -> dict[str, Canvas]:
    decking = _tile(made_of.planks(Ink(DRIFTWOOD, 0.68)))
    return {
        "SKY": sky(),
        "SAND": terrain.sand(),
        "STREET": terrain.street(),
        "RUTS": terrain.wheel_ruts(),
        "SCREE": terrain.scree(),
        "GRASS": terrain.grass(),
        "TRACK": terrain.track(),
        "CLIFF": terrain.cliff(),
        "MINEROCK": terrain.mine_rock(),
        "GOLDSEAM": terrain.gold_seam(),
        "MINEDIRT": terrain.mine_floor(),
        "MUD": terrain.bank(),
        "WATER": terrain.water(),
        "FALLS": terrain.waterfall(),
        "CAVE": terrain.cave_mouth(),
        "DECK": decking,
        # On a slope the picture's columns run along the hinge.
        "RAMP": decking.transposed(),
        "SHINGLES": _tile(made_of.shingles(Ink(WOOD, 0.58))).transposed(),
        "SLATES": _tile(made_of.shingles(Ink(TEAL, 0.42))).transposed(),
        "FLOOR": _tile(made_of.planks(Ink(WOOD, 0.66))),
        "TIMBER": _tile(made_of.timber(Ink(WOOD, 0.5))),
        "BEAM": _tile(made_of.planks(Ink(WOOD, 0.55), 16)),
        "BOARDS": _tile(made_of.boards(Ink(DRIFTWOOD, 0.62))),
        "TRIM": _tile(made_of.paint(WHITE)),
        "BAIZE": _tile(made_of.paint(Ink(GREEN, 0.45))),
        "STAVES": staves(),
        "BRICK": _tile(made_of.BRICK),
        "STONE": _tile(made_of.STONE),
        "SIDERED": _tile(made_of.clapboard(facades.SALOON_RED)),
        "SIDETEAL": _tile(made_of.clapboard(facades.STORE_TEAL)),
        "SIDEGOLD": _tile(made_of.clapboard(facades.ASSAY_OCHRE)),
        "SIDEPALE": _tile(made_of.clapboard(WHITE)),
        "SIDEBARN": _tile(made_of.boards(facades.BARN_RED, 4)),
        "SALOON": facades.saloon(),
        "STORE": facades.store(),
        "BANK": facades.bank(),
        "SHERIFF": facades.sheriff(),
        "ASSAY": facades.assay_office(),
        "LIVERY": facades.livery(),
        "CHAPEL": facades.chapel(),
        "STEEPLE": facades.steeple(),
        "CHAPDOOR": facades.chapel_door(),
        "PORTAL": facades.mine_portal(),
        "GATE": facades.mine_gate(),
        "ADVERT": facades.advertisement(),
        "WINDOWS": facades.side_windows(),
        "PARLOUR": furnishings.saloon_wall(),
        "BEAMS": furnishings.beamed_ceiling(),
        "BACKBAR": furnishings.back_bar(),
        "COUNTER": furnishings.counter(),
        "PIANO": furnishings.piano(),
        "PAINTING": furnishings.painting(),
        "LAMP": furnishings.wall_lamp(),
        "RAILING": furnishings.railing(),
        "BATWING": furnishings.batwing(),
        "LEVERUP": furnishings.lever(knob_height=18),
        "LEVERMID": furnishings.lever(knob_height=11),
        "LEVERDN": furnishings.lever(knob_height=4),
        "PANE": furnishings.pane(hole_radius=0),
        "PANEHIT": furnishings.pane(hole_radius=8),
        "PANEGONE": furnishings.pane(hole_radius=21),
    }
