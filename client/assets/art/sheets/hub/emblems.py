"""The ornament around the game's name, and the player's portrait."""

from collections.abc import Iterator

from art.kit.motifs import crystal, letter
from art.kit.paint import GILT, inked
from art.kit.palette import WHITE
from art.kit.svg import line, mirrored, oval, path, place, turn
from art.sheets.arcanum.hero import archmage
from art.sheets.arcanum.rig import Pose
from art.sprite import Sprite


def _flourish() -> str:
    tendrils = ("M14 0C50-12 70 10 110 2S170-4 196 0M30-3C44 12 64 16 68 8C70 2 60 1 60 6"
                "M104 3C116-10 132-12 134-6C135-1 127-1 128-5M146-2C154 8 166 9 168 4")
    half = line(tendrils, "#1c120c", 4.6) + line(tendrils, "#e2bd64", 2)
    half += path("M192 0l8-5 14 5-14 5z", GILT, stroke="#1c120c")
    setting = path("M0-19L16 0 0 19-16 0z", GILT, stroke="#1c120c", stroke_width=1.6)
    return mirrored(half) + setting + place(crystal(6.5, 23), y=10)


def _sigil() -> str:
    script = "".join(turn(place(letter(index * 3, WHITE, 0.8), y=-107, scale=1.5), index * 10) for index in range(36))
    squares = "".join(turn(line("M0-96L96 0 0 96-96 0z", WHITE, 0.7, opacity=0.6), angle) for angle in (0, 30, 60))
    return line(oval(0, 0, 118), WHITE, 1.4) + line(oval(0, 0, 96), WHITE, 1) + script + squares


def sprites() -> Iterator[Sprite]:
    yield Sprite("flourish", (-218, -22, 436, 44), _flourish())
    yield Sprite("sigil", (-121, -121, 242, 242), _sigil())
    yield Sprite("portrait", (-40, -40, 80, 80), inked(place(archmage(Pose()), -3, 80, 1.7)))
