"""Where the player, the props and the ambient sounds stand."""

from drafting.props import Kind, Prop
from relay.layout import HUB, PAD
from relay.parts import UPSTAIRS
from relay.wings import LEDGE

_LOOPS = ("LOGIC: ANIM",)
_TURNS = ("LOGIC: UPDATE", "FLAGS: 16", "D_YAW: 20")
_ROCKET = Prop(
    "ROCKET",
    *PAD,
    height=0.75,
    kind=Kind.MODEL,
    logic=("LOGIC: KEY", 'VUE: LIFTOFF.VUE "rocket"', "FRAME_RATE: 20", "PAUSE: TRUE"),
)

PROPS = (
    Prop("PLAYER", 1, -68, yaw=356, kind=Kind.START, logic=("LOGIC: PLAYER", "EYE: TRUE")),
    _ROCKET,
    Prop("DISH", 33, 10, yaw=215, height=13, kind=Kind.MODEL, logic=_TURNS),
    Prop("DISH", 10, 15, yaw=300, height=UPSTAIRS, kind=Kind.MODEL, logic=(*_TURNS, "RADIUS: 2")),
    Prop("IKEYR", -70, 53, height=LEDGE, kind=Kind.FRAME, logic=("LOGIC: ITEM RED",)),
    Prop("TAPE", -26, 42, height=UPSTAIRS, kind=Kind.FRAME, logic=("LOGIC: DATATAPE",)),
    Prop("GLOBE", *HUB, height=UPSTAIRS + 2.5, logic=_LOOPS),
    Prop("HUM", 0, 38, height=3, kind=Kind.SOUND),
    Prop("WIND", 0, -40, kind=Kind.SOUND),
    Prop("ROBOT", 13, -47, yaw=235),
    Prop("ROBOT", -12, 51, yaw=150, height=0),
    Prop("ROBOT", -65, 15, yaw=0, height=0),
    *(Prop("MAST", x, z, logic=_LOOPS) for x in (-6, 6) for z in (-8, -30, -52)),
    *(Prop("DRUM", x, z, height=0, kind=Kind.FRAME)
      for x, z in ((-20, -3), (-24, -1), (17, 49.5), (-26, 48), (25.5, 55), (71, 29), (-75, 36))),
    *(Prop("SHARDS", x, z, kind=Kind.FRAME)
      for x, z in ((17, -36), (48, -22), (44, -48), (-48, -8), (-44, -50), (-18, -52), (30, -17))),
    Prop("SENTRY", -15, -46, yaw=150, logic=("LOGIC: I_OFFICERR",)),
    Prop("SENTRY", 40, -12, yaw=220, logic=("LOGIC: GENERATOR REE_YEES2", "INTERVAL: 5",
                                            "MAX_ALIVE: 1", "MIN_DIST: 10")),
)  # fmt: skip


def lift_off() -> list[Prop]:
    """Six seconds of a steady climb, with a slow roll."""
    return [
        _ROCKET._replace(yaw=frame * 1.5, height=0.75 + 6 * (frame / 20) ** 2)
        for frame in range(120)
    ]
