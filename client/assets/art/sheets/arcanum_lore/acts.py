"""The land of each act of the campaign, in the 1280 x 720 of its painting. The screen's panel covers x over 930."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from art.kit.palette import Ramp
from art.kit.svg import Point
from art.sheets.arcanum_lore.stock import ASH, CAVE, CINDER, DRIFT, DUNE, GLOOM, MARSH, MEADOW, SHORE, STEPPE

Way = Sequence[Point]


class Region(NamedTuple):
    middle: Point
    radii: Point
    ground: Ramp


class Stand(NamedTuple):
    """Props that are scattered over an ellipse."""

    middle: Point
    radius: float
    kinds: Sequence[str]
    plants: int
    scale: float


class Glow(NamedTuple):
    middle: Point
    radius: float
    colour: str
    opacity: float


@dataclass(frozen=True)
class Act:
    """`places` are the feet of its four landmarks in order, which the maps' `look.place` repeats.

    `sea` and `streams` run from dark to light. The coast ends outside the painting.
    """

    painting: str
    places: Way
    coast: Way
    sea: Ramp
    ground: Ramp
    regions: Sequence[Region]
    streams: Ramp
    rivers: Sequence[Way]
    lakes: Sequence[tuple[Point, float]]
    ley: Sequence[Way]
    ley_colour: str
    stands: Sequence[Stand]
    glows: Sequence[Glow]
    compass: Point
    molten: bool = False


_HEARTLAND = Act(
    painting="realm",
    places=((215, 510), (600, 545), (780, 290), (380, 255)),
    coast=((150, -60), (70, 90), (170, 190), (110, 270), (200, 330), (70, 400), (50, 520), (130, 610), (290, 600),
           (350, 680), (470, 630), (600, 700), (760, 650), (830, 560), (960, 610), (1120, 680), (1340, 600),
           (1340, -60)),
    sea=("#122450", "#183866", "#23588a", "#6ecbd5"),
    ground=MEADOW,
    regions=(Region((1000, 230), (400, 270), GLOOM), Region((330, 130), (290, 200), STEPPE)),
    streams=("#14284c", "#3c84b8", "#9ad8ec"),
    rivers=(((660, -20), (590, 120), (640, 230), (560, 330), (560, 400), (680, 450), (630, 530), (690, 590),
             (690, 700)),),
    lakes=(((552, 372), 46),),
    ley=(((40, 440), (230, 400), (330, 350), (380, 240), (560, 170), (780, 260), (900, 350), (1280, 380)),),
    ley_colour="#38c8f0",
    stands=(
        Stand((830, 250), 230, ("dusk_oak", "pine", "dusk_oak", "pine", "oak"), 230, 0.32),
        Stand((1120, 330), 300, ("pine", "dusk_oak"), 150, 0.34),
        Stand((900, 50), 280, ("pine",), 80, 0.34),
        Stand((270, 450), 220, ("oak", "amber_oak", "red_oak"), 50, 0.26),
        Stand((450, 380), 130, ("oak", "pine", "bush", "rock"), 22, 0.27),
        Stand((770, 490), 110, ("oak", "amber_oak"), 22, 0.27),
        Stand((430, 540), 130, ("haystack", "haystack", "bush", "fence"), 22, 0.4),
        Stand((370, 250), 190, ("tent", "red_tent", "totem_pole"), 30, 0.42),
        Stand((330, 170), 260, ("acacia", "feather_grass", "acacia", "sand_rock"), 46, 0.36),
        Stand((320, 40), 230, ("mesa",), 20, 0.55),
    ),
    glows=(Glow((230, 470), 250, "#b87828", 0.4), Glow((380, 200), 200, "#e05020", 0.3),
           Glow((780, 210), 150, "#c8f8b0", 0.6)),
    compass=(868, 652),
)

_WILDS = Act(
    painting="realm/2",
    places=((200, 530), (330, 255), (750, 270), (650, 545)),
    coast=((-60, -60), (-60, 380), (70, 420), (40, 540), (130, 640), (290, 610), (370, 560), (430, 660), (540, 630),
           (620, 700), (720, 630), (810, 640), (830, 520), (940, 500), (1060, 580), (1340, 470), (1340, -60)),
    sea=("#0c2438", "#14404c", "#20666c", "#78d8b8"),
    ground=MARSH,
    regions=(Region((960, 150), (400, 215), CAVE), Region((240, 120), (370, 215), DRIFT)),
    streams=("#102828", "#2c7c78", "#9ce0c8"),
    rivers=(((520, 250), (490, 340), (560, 410), (540, 490), (480, 560), (490, 670)),
            ((550, 400), (640, 430), (740, 480), (750, 570), (780, 660)),
            ((540, 480), (610, 520), (590, 600), (570, 690)),
            ((510, 350), (420, 400), (390, 480), (360, 590))),
    lakes=(((190, 505), 100), ((650, 520), 92), ((100, 400), 34), ((300, 410), 40), ((850, 420), 44), ((450, 470), 26)),
    ley=(((-10, 300), (160, 290), (330, 230), (520, 190), (750, 245), (880, 330), (1280, 330)),
         ((750, 245), (700, 120), (760, -10))),
    ley_colour="#38c8f0",
    stands=(
        Stand((270, 90), 320, ("snow_crag",), 52, 0.78),
        Stand((260, 260), 260, ("snow_pine",), 80, 0.27),
        Stand((880, 90), 320, ("stalagmite", "stalagmite", "stalagmite", "crystal_spire"), 70, 0.62),
        Stand((800, 270), 210, ("crystal_spire", "rose_spire", "giant_mushroom", "giant_mushroom"), 44, 0.36),
        Stand((1170, 230), 170, ("stalagmite", "rose_spire"), 24, 0.55),
        Stand((240, 480), 230, ("willow", "willow", "reeds", "broken_arch"), 80, 0.34),
        Stand((660, 500), 260, ("cypress", "cypress", "willow", "reeds"), 130, 0.34),
        Stand((1090, 450), 200, ("cypress", "willow"), 60, 0.34),
    ),
    glows=(Glow((760, 210), 240, "#4060e0", 0.45), Glow((640, 500), 220, "#58b060", 0.3),
           Glow((200, 480), 200, "#50c0a8", 0.3), Glow((750, 190), 150, "#a0e8ff", 0.7)),
    compass=(884, 640),
)

_WASTES = Act(
    painting="realm/3",
    places=((235, 265), (290, 545), (690, 550), (780, 270)),
    coast=((480, -60), (440, 90), (330, 110), (300, 200), (200, 170), (110, 210), (150, 310), (70, 400), (110, 480),
           (70, 570),
           (220, 640), (380, 690), (520, 650), (660, 700), (790, 650), (850, 570), (980, 620), (1340, 660),
           (1340, -60)),
    sea=("#122450", "#184478", "#2478a0", "#8ce0e0"),
    ground=DUNE,
    regions=(Region((280, 170), (260, 160), SHORE), Region((980, 520), (450, 230), CINDER),
             Region((960, 160), (410, 225), ASH)),
    streams=("#5a1420", "#f06828", "#ffe890"),
    rivers=(((700, 500), (630, 460), (570, 500), (590, 590), (560, 680)),
            ((700, 500), (790, 470), (880, 500), (960, 440), (1120, 490), (1300, 450))),
    lakes=(((880, 492), 36),),
    ley=(((90, 380), (260, 390), (440, 330), (600, 310), (780, 250)), ((480, -10), (560, 130), (780, 250)),
         ((780, 250), (920, 330), (1280, 300))),
    ley_colour="#c050ff",
    stands=(
        Stand((350, 220), 190, ("sea_pine", "sea_pine", "bush", "chalk_stack"), 56, 0.33),
        Stand((320, 480), 250, ("dune",), 44, 0.8),
        Stand((470, 400), 110, ("mesa",), 11, 0.48),
        Stand((160, 430), 80, ("palm",), 14, 0.34),
        Stand((320, 540), 220, ("cactus", "glass_spire", "obelisk", "sand_rock", "cactus"), 34, 0.36),
        Stand((860, 110), 310, ("obsidian_crag",), 50, 0.7),
        Stand((780, 290), 220, ("dead_tree", "dead_tree", "amethyst", "grave", "ruin"), 44, 0.36),
        Stand((800, 510), 230, ("obsidian_crag", "dark_rock", "dark_rock"), 44, 0.42),
        Stand((1160, 360), 230, ("obsidian_crag", "dead_tree"), 30, 0.6),
    ),
    glows=(Glow((780, 200), 260, "#7020a0", 0.6), Glow((700, 500), 220, "#e04818", 0.45),
           Glow((780, 190), 150, "#f0a0ff", 0.75), Glow((690, 470), 140, "#ffb060", 0.7)),
    compass=(884, 660),
    molten=True,
)

ACTS = (_HEARTLAND, _WILDS, _WASTES)
