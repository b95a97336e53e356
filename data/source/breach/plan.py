"""What a mission is made of, and what each character of a floor plan stands for."""

from dataclasses import dataclass
from enum import IntEnum, IntFlag


class Item(IntEnum):
    DATA_PACK = 0
    HOSTAGE = 1
    LAUNCHER = 2
    SHIELD = 3
    GRAV_SHOES = 4
    NEUTRON_BOMB = 5
    PISTOL = 7
    RIFLE = 8
    DETECTOR = 11
    MEDKIT = 12
    AMMO = 13
    TABLET = 15
    ROCKET = 17
    GRENADE = 18


class Goal(IntFlag):
    RESCUE_HOSTAGES = 1
    RECOVER_PACKS = 2
    EXIT = 4
    KILL = 8
    DESTROY_PACKS = 16
    OCCUPY = 32


@dataclass(frozen=True)
class Mission:
    name: str
    briefing: str
    goals: Goal
    rounds: int
    squad: list[list[Item]]  # what each commando but the leader carries
    floors: list[str]  # from floor 0 up
    kill_percent: int = 0
    squares: int = 0


# Where there are several tiles, the place picks one.
TERRAIN = {
    " ": [127],  # nothing
    "_": [0],  # floor
    ",": [5],  # rubble
    ".": [6, 7, 8],  # dirt
    ":": [9, 10],  # sparse trees
    "t": [11, 12],  # trees
    "T": [13],  # big trees
    "*": [14, 15],  # dense trees
    "~": [16],  # deep water, which becomes coast beside land
    "%": [34],  # rapids
    "^": [35],  # highland, which becomes a slope at its corners
    "(": [26],  # the three parts of a fuel tank
    "0": [27],
    ")": [28],
    "E": [29],  # entry
    "X": [30],  # exit
    "O": [31],  # occupation square
    "<": [32],  # lift down
    ">": [33],  # lift up
    "w": [40],  # worker
    "e": [41],  # reactor
    "c": [42],  # console
    "s": [43],  # rack
    "p": [44],  # plant
    "k": [45],  # barrels
    "n": [46],  # table
    "x": [47],  # crate
    "u": [48],  # pump
    "l": [49],  # locker
    "b": [50],  # bunk
}
WALLS = {"#": 128, "+": 160}  # heavy and thin
DOORS = {"D": 3, "d": 1}  # heavy and thin
ENEMIES = {
    "M": 31,  # marauder
    "B": 32,  # beast
    "A": 33,  # alien
    "V": 34,  # terradon
    "G": 35,  # gun
    "W": 36,  # wadgel
    "K": 37,  # tank
    "R": 38,  # robot
    "P": 39,  # biped
}
ITEMS = {
    "$": Item.DATA_PACK,
    "@": Item.HOSTAGE,
    "a": Item.AMMO,
    "g": Item.GRENADE,
    "h": Item.SHIELD,
    "m": Item.MEDKIT,
    "q": Item.ROCKET,
    "r": Item.RIFLE,
    "v": Item.GRAV_SHOES,
}
TRANSPORTERS = {"1": "2", "3": "4"}  # a pad, and where it leads
