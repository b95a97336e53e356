"""The outlines of the buildings' fronts, which the layout and the pictures must agree on."""

from typing import NamedTuple


class Step(NamedTuple):
    left: float
    right: float
    height: float


class FalseFront(NamedTuple):
    width: float
    shoulder: float  # the height at both ends
    peak: float
    shoulder_width: float

    def steps(self) -> tuple[Step, Step, Step]:
        left, right = self.shoulder_width, self.width - self.shoulder_width
        return (
            Step(0, left, self.shoulder),
            Step(left, right, self.peak),
            Step(right, self.width, self.shoulder),
        )


class Gable(NamedTuple):
    width: float
    eaves: float
    pitch: float  # rise over run


SALOON = FalseFront(32, 28, 31, 8)
STORE = FalseFront(28, 21, 24, 8)
BANK = FalseFront(24, 23, 26, 5)
SHERIFF = FalseFront(24, 16, 19, 4)
ASSAY = FalseFront(24, 20, 23, 7)
LIVERY = Gable(28, 13, 0.75)
CHAPEL = Gable(24, 13, 0.9)
MILL = Gable(24, 15, 0.7)

# The mill's wheel. Its axle is measured from the water.
WHEEL_RADIUS = 8
WHEEL_DRUM = 6.5
WHEEL_AXLE = 4
