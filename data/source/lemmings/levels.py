"""Each level's terrain. A fall of over 60 kills, and a rise of 7 is a wall."""

from collections.abc import Callable

from lemmings.land import Ink, Land


def down_to_earth() -> Land:
    land = Land(432)
    land.island(16, (96, 52), (108, 48), (116, 50), (117, 70), (160, 72), (200, 68), (246, 71),
                (247, 52), (256, 48), (268, 54))
    land.ground((0, 150), (26, 152), (52, 104), (70, 100), (71, 120), (130, 122), (190, 118),
                (250, 123), (300, 116), (345, 110), (372, 110), (373, 92), (388, 90), (410, 152),
                (432, 154))
    land.island(10, (14, 44), (34, 40), (58, 44))
    land.island(8, (352, 46), (370, 43), (392, 46))
    land.pool(0, 140, 432, Ink.WATER)
    land.entrance(150, 30)
    land.exit(346, 80)
    return land


def a_long_way_down() -> Land:
    land = Land(432)
    land.ground((0, 20), (22, 14), (34, 20), (35, 52), (90, 54), (128, 50), (129, 70), (140, 138),
                (230, 140), (280, 132), (340, 136), (384, 134), (385, 108), (400, 96), (432, 150))
    land.island(14, (100, 52), (140, 50), (186, 53))
    land.boulder((66, 112), (38, 22), Ink.AIR)
    land.pool(20, 120, 110, Ink.WATER)
    land.spire((404, 52), (398, 110), 8)
    land.spire((426, 84), (410, 130), 6)
    land.island(12, (268, 62), (290, 58), (318, 62))
    land.spire((296, 30), (292, 62), 5)
    land.entrance(66, 20)
    land.exit(346, 100)
    return land


def mind_the_edge() -> Land:
    land = Land(432)
    land.roof((0, 40), (40, 8), (130, 2), (260, 0), (380, 6), (432, 46))
    land.island(12, (160, 54), (220, 52), (260, 55), (310, 53))
    land.island(12, (70, 92), (130, 94), (180, 91), (226, 93))
    land.ground((190, 160), (204, 118), (212, 118), (213, 128), (300, 126), (316, 160))
    land.island(10, (302, 72), (308, 72), (312, 84), (348, 84), (352, 72), (358, 72))
    land.pool(308, 70, 352, Ink.FIRE, 84)
    land.ground((0, 96), (16, 104), (38, 160))
    land.ground((380, 160), (412, 96), (432, 84))
    land.pool(0, 144, 432, Ink.FIRE)
    land.entrance(212, 24)
    land.exit(268, 104)
    return land


def through_the_wall() -> Land:
    land = Land(560)
    land.box(0, 120, 560, 160)
    for left in range(16, 540, 48):
        land.arch(left, 134, left + 30, 160)
    land.pool(0, 148, 560, Ink.WATER)
    land.column(14, 40, 34, 120)
    land.column(150, 48, 174, 120)
    land.column(236, 48, 260, 120)
    land.column(322, 48, 366, 120, Ink.RIGHTWARD)
    land.column(520, 60, 542, 120)
    land.box(140, 40, 376, 48)
    for step in range(6):
        land.box(156 + 18 * step, 36 - 4 * step, 360 - 18 * step, 40)
    for step in range(3):
        land.box(420 + 10 * step, 116 - 4 * step, 520, 120)
    land.entrance(76, 76)
    land.exit(480, 60)
    return land


def over_the_brook() -> Land:
    land = Land(480)
    land.ground((0, 70), (24, 64), (40, 76), (41, 118), (100, 122), (160, 120), (186, 120),
                (187, 154), (198, 154), (199, 109), (300, 109), (301, 98), (350, 98), (400, 90),
                (444, 90), (445, 66), (462, 58), (480, 64))
    land.pool(180, 126, 204, Ink.WATER)
    land.boulder((372, 140), (46, 11), Ink.AIR)
    land.pool(320, 140, 424, Ink.WATER)
    land.island(13, (196, 48), (226, 42), (262, 47))
    land.island(7, (290, 30), (304, 27), (322, 30))
    land.entrance(76, 76)
    land.exit(416, 50)
    return land


def a_head_for_heights() -> Land:
    land = Land(432)
    land.ground((0, 90), (20, 96), (21, 140), (80, 142), (130, 140), (131, 112), (170, 110),
                (200, 112), (201, 134), (250, 134), (251, 84), (300, 82), (301, 52), (350, 50),
                (396, 52), (432, 44))
    land.roof((0, 44), (50, 14), (150, 22), (220, 6), (280, 0))
    land.boulder((352, 118), (44, 22), Ink.AIR)
    land.pool(300, 128, 404, Ink.WATER)
    land.spire((344, 108), (338, 142), 4)
    land.spire((368, 114), (362, 142), 3)
    land.spire((6, 58), (10, 100), 7)
    land.spire((122, 56), (116, 10), 7)
    land.spire((146, 48), (142, 10), 5)
    land.spire((422, 8), (414, 54), 7)
    land.entrance(64, 98)
    land.exit(366, 10)
    return land


def on_the_slant() -> Land:
    land = Land(448)
    land.ground((0, 24), (30, 20), (44, 26), (45, 56), (140, 56), (190, 58), (230, 54), (231, 30),
                (270, 18), (330, 30), (390, 16), (448, 30))
    land.box(48, 56, 128, 64, Ink.STEEL)
    land.boulder((120, 122), (80, 24), Ink.AIR)
    land.pool(30, 128, 204, Ink.WATER)
    land.boulder((316, 104), (92, 32), Ink.AIR)
    land.box(220, 120, 416, 140)
    land.box(224, 128, 416, 136, Ink.STEEL)
    land.spire((312, 92), (310, 66), 5)
    land.spire((330, 86), (330, 66), 3)
    land.spire((104, 116), (102, 94), 4)
    land.entrance(84, 22)
    land.exit(364, 100)
    return land


def two_doors_one_home() -> Land:
    land = Land(720)
    land.roof((0, 30), (60, 2), (250, 8), (360, 20), (470, 8), (660, 2), (720, 30))
    land.ground((0, 50), (24, 56), (25, 100), (120, 102), (190, 100), (250, 100), (280, 124),
                (440, 124), (441, 160))
    land.column(190, 44, 222, 100, Ink.RIGHTWARD)
    land.ground((440, 124), (600, 124), (601, 100), (612, 96), (630, 160))
    land.box(448, 128, 592, 136, Ink.STEEL)
    land.island(10, (500, 56), (510, 54), (511, 76), (640, 76), (680, 76), (681, 54), (694, 56))
    land.box(608, 76, 672, 84, Ink.STEEL)
    land.pool(600, 142, 720, Ink.FIRE)
    land.boulder((130, 140), (70, 14), Ink.AIR)
    land.pool(50, 140, 210, Ink.FIRE)
    land.box(584, 108, 600, 124, Ink.SLICER)
    land.trap(440, 100)
    land.entrance(80, 60)
    land.entrance(650, 40)
    land.exit(360, 60)
    return land


def _battlements(land: Land, left: int, top: int, right: int) -> None:
    for x in range(left, right, 8):
        land.box(x, top - 4, x + 4, top)


def out_with_a_bang() -> Land:
    """A Spectrum level is the lowest 128 rows."""
    land = Land(512)
    land.ground((0, 146), (60, 138), (110, 150), (400, 150), (450, 136), (512, 146))
    for left in (124, 360):
        land.box(left, 52, left + 28, 150)
        _battlements(land, left, 52, left + 28)
        for top in (62, 92, 122):
            land.arch(left + 10, top, left + 18, top + 14)
    for top in (80, 114):
        land.box(152, top, 360, top + 4)
    land.boulder((56, 62), (13, 13))
    land.boulder((63, 58), (11, 11), Ink.AIR)
    land.entrance(196, 50)
    land.exit(320, 120)
    return land


def rubber_keys() -> Land:
    land = Land(512)
    land.ground((0, 100), (40, 84), (63, 88), (64, 104), (224, 104), (225, 160))
    land.box(150, 64, 178, 104)
    _battlements(land, 150, 64, 178)
    land.box(224, 104, 300, 112)
    land.box(292, 80, 300, 104)
    land.box(224, 144, 352, 160)
    land.ground((368, 144), (448, 144), (449, 120), (480, 104), (512, 112))
    land.box(352, 144, 368, 160, Ink.WATER)
    for row, top in enumerate((116, 130, 144)):
        for left in range(20 + 6 * row, 196, 22):
            land.box(left, top, left + 16, top + 9, Ink.AIR)
    land.entrance(100, 66)
    land.exit(424, 110)
    return land


LEVELS: dict[str, Callable[[], Land]] = {
    "fun_level1_DOWNTHEYGO.js": down_to_earth,
    "fun_level2_SOFTLYDOES.js": a_long_way_down,
    "fun_level3_HALTFRIEND.js": mind_the_edge,
    "fun_level4_KNOCKKNOCK.js": through_the_wall,
    "fun_level5_DRYFEETNOW.js": over_the_brook,
    "fun_level6_UPWARDPAWS.js": a_head_for_heights,
    "fun_level7_PICKANGLES.js": on_the_slant,
    "tricky_level1_BOTHATONCE.js": two_doors_one_home,
    "bang.lem": out_with_a_bang,
    "keys.lem": rubber_keys,
}
