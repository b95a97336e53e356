"""The station's colours. The first 32 never darken, as in the game's own colour maps."""

from art.palette import CREAM, GOLD, IRON, Ramp

CYAN = Ramp(0, 16, "000000 083050 1070a0 40c8e8 e0ffff", glows=True)
AMBER = Ramp(16, 8, "b01818 f06018 ffc040 fff8d0", glows=True)
_HUD = Ramp(24, 8, "002000 40ff40", glows=True)  # the game takes these over
HULL = Ramp(32, 32, "0a0c18 283048 506080 8c9cb4 dce4ec")
ICE = Ramp(64, 32, "0c1030 28386c 5070a8 94b4dc e8f4ff")
ORANGE = Ramp(96, 16, "200c10 602414 b04c18 ec8428 ffc070")
RED = Ramp(112, 16, "180810 501020 981c28 d83838 ff8878")
NIGHT = Ramp(176, 48, "04040e 0c0c28 1c1848 383070 70589c")
PLANET = Ramp(224, 32, "100c28 482850 a05058 e09868 ffe8b8")

RAMPS = (CYAN, AMBER, _HUD, HULL, ICE, ORANGE, RED, CREAM, IRON, GOLD, NIGHT, PLANET)
