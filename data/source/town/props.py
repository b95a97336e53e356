"""Where the player, the props and the ambient sounds stand."""

from drafting.props import Kind, Prop
from town import bank, jail, saloon
from town.creek import SPRING

PROPS = (
    Prop("PLAYER", -7, 0, yaw=22, kind=Kind.START),
    Prop("IRONKEY", 17.5, 28, height=saloon.UPSTAIRS),
    Prop("BRASSKEY", *bank.LOT.at(15, 26.5)),
    Prop("TOWER", 17, 124, yaw=20, kind=Kind.MODEL),
    Prop("CREEK", -10, 106, kind=Kind.SOUND),
    Prop("MILL", -28, 108, kind=Kind.SOUND),
    Prop("HORSE", 7, 27, yaw=80),
    Prop("HORSE", -17, 12, yaw=150),
    Prop("CAMPFIRE", 32, 122),
    Prop("STEAM", *SPRING),
    Prop("STOVE", *jail.LOT.at(20.5, 3.5)),
    Prop("CANDLES", *saloon.LOT.at(16, 19), height=14),
    Prop("LANTERN", 15.5, 34.5, height=8.5),
    Prop("LANTERN", 15.5, 45.5, height=8.5),
    Prop("LANTERN", 48.2, 32, height=4.5),
    Prop("LANTERN", -5.6, 100.4, height=5.5),
    Prop("LANTERN", 5.6, 100.4, height=5.5),
    Prop("LANTERN", *jail.LOT.at(2.5, 7.5), height=4),
    *(Prop("LANTERN", x, z, height=-15) for x, z in ((-25, 158.5), (-30, 186), (-20, 186))),
    *(Prop("BULLION", *bank.LOT.at(across, 29.5)) for across in (10.5, 15, 19.5)),
    *(Prop("SACK", *bank.LOT.at(*place)) for place in ((9.5, 26.5), (20.5, 26.8), (20.7, 24))),
    *(Prop("BARREL", x, z) for x, z in ((-19, 30.5), (-19, 53.5), (19, 21), (22, 21.5), (19, 64),
                                        (-11, 131), (52, 52.5), (-9, 172), (-14, 156.5),
                                        (-17.5, 190.5))),
    *(Prop("CACTUS", x, z) for x, z in ((-46, 24), (32, 15), (-56, 90), (28, 91), (-46, 118),
                                        (42, 120), (-26, -30), (28, -34), (58, 72), (-56, 22),
                                        (-34, 143), (36, 143))),
    *(Prop("SAGE", x, z) for x, z in ((-16, 24), (16, 16), (-9, 17), (-17, 59), (17, 59),
                                      (-11, 95), (26, 118), (14, 95), (-24, 92),
                                      (-12, 116), (-15, -26), (16, -24), (30, 94), (-38, 93))),
    *(Prop("CRYSTALS", x, z) for x, z in ((-40, 168), (-41, 180), (-37, 187), (-12, 178))),
    *(Prop("NUGGETS", x, z, height=y) for x, y, z in ((0, 2, 183), (-4, 2, 182), (5, 2, 182),
                                                      (9, 0, 173))),
    Prop("JAILER", 11, 14, yaw=240),
    Prop("AMBUSH", 38, 127, yaw=230),
)  # fmt: skip
