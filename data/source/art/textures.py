"""Every texture, by file name."""

from collections.abc import Callable

from art import facades, furnishings, interiors, machinery, terrain
from art import materials as made_of
from art.canvas import Canvas, Ink, Material
from art.fittings import WHITE
from art.palette import DRIFTWOOD, GREEN, RED, TEAL, WOOD
from art.sky import sky
from art.water_tower import staves


def _tile(material: Material) -> Canvas:
    return Canvas(64, 64, material)


def _frames(name: str, draw: Callable[[int], Canvas], count: int) -> dict[str, Canvas]:
    return {f"{name}{frame}": draw(frame) for frame in range(count)}


def _bank_and_jail() -> dict[str, Canvas]:
    return {
        "BANKWALL": interiors.bank_wall(),
        "BANKDOOR": interiors.front_door(Ink(GREEN, 0.32), "OPEN"),
        "TILES": interiors.tiles(),
        "TIN": interiors.tin_ceiling(),
        "STEEL": interiors.steel(),
        "DEPOSITS": interiors.deposit_boxes(),
        "VAULT": interiors.vault_door(),
        **_frames("DIAL", interiors.dial, 4),
        "GRILLE": interiors.grille(),
        "JAILDOOR": interiors.front_door(Ink(WOOD, 0.45), "JAIL"),
        "PLASTER": interiors.plaster(),
        "FLAGS": interiors.flagstones(),
        "BLANKET": interiors.blanket(),
        "BARS": interiors.bars(8),
        "CELLDOOR": interiors.cell_door(),
        "SKYLIGHT": interiors.cell_window(),
        "SCRATCH": interiors.scratches(),
        "NOTICES": interiors.notices(),
        "STAR": interiors.star(),
        "GUNRACK": interiors.gun_rack(),
    }


def _mill_and_mine() -> dict[str, Canvas]:
    return {
        **_frames("WHEEL", machinery.wheel, machinery.WHEEL_FRAMES),
        "BUCKETS": machinery.buckets(),
        "PADDLES": machinery.buckets().transposed(),
        "WETWOOD": _tile(made_of.paint(Ink(WOOD, 0.16))),
        "CANVAS": _tile(lambda x, y: Ink(RED, 0.62) if y // 8 % 2 else WHITE),
        **_frames("CRANK", machinery.crank, 4),
        "POWERUP": furnishings.lever("POWER", knob_height=18),
        "POWERDN": furnishings.lever("POWER", knob_height=4),
        "PLUNGEUP": machinery.plunger(handle_height=29),
        "PLUNGEDN": machinery.plunger(handle_height=18),
        "CHARGE": machinery.charge(),
        "CRIBBING": machinery.cribbing(),
        "LATTICE": machinery.lattice(),
        "DEEPROCK": terrain.deep_rock(),
        "DEEPSEAM": terrain.deep_seam(),
        "ROPE": machinery.rope(),
        "BELT": machinery.belt(),
        "ORE": machinery.ore(lumps=40),
        "CARTLOAD": machinery.ore(lumps=500),
        "CART": machinery.cart(48, is_side=True),
        "CARTEND": machinery.cart(32, is_side=False),
        "BOULDERS": terrain.boulders(),
        "SINTER": terrain.sinter(),
    }


def textures() -> dict[str, Canvas]:
    decking = _tile(made_of.planks(Ink(DRIFTWOOD, 0.68)))
    return {
        **_bank_and_jail(),
        **_mill_and_mine(),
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
        **_frames("ADVERT", facades.advertisement, 3),
        **_frames("MINER", facades.miner_sign, 3),
        "MILL": facades.mill(),
        "MILLSIDE": facades.mill_side(),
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
        "LEVERUP": furnishings.lever("LIFT", knob_height=18),
        "LEVERMID": furnishings.lever("LIFT", knob_height=11),
        "LEVERDN": furnishings.lever("LIFT", knob_height=4),
        "PANE": furnishings.pane(hole_radius=0),
        "PANEHIT": furnishings.pane(hole_radius=8),
        "PANEGONE": furnishings.pane(hole_radius=21),
    }
