"""What named towers throw, flying right. Beams, chains and pure auras have no picture."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import horizontal, radial
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, line, oval, path, place
from art.sheets.tanabata import festival_gems
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, VERMILION
from art.sheets.tanabata.gems import cut, orb, ring_of
from art.sheets.tanabata.pieces import flat, ore_spike, star
from art.sprite import Sprite


def _trail(colour: str, girth: float = 4) -> str:
    return path(f"M1 {-girth}L-16 0 1 {girth}z", horizontal((colour, 0), (colour, 0.9)))


def _feather(colour: str) -> str:
    return (flat("M9 0Q0-6-9-3l2 3-2 3Q0 6 9 0z", colour, 1.2) + path("M9 0Q5-2.7 1-3.5v7Q5 2.7 9 0z", WHITE)
            + line("M-11 0H7", "#202860", 0.7))


def _drop(fill: str) -> str:
    return flat("M-9 0C-4-1-2-4.6 3-4.6a4.6 4.6 0 0 1 0 9.2C-2 4.6-4 1-9 0z", fill, 1.2) + circle(3, -2, 1.3, WHITE)


def _shots() -> dict[str, str]:
    return {
        "obsidian": _trail("#9c7cf0") + place(festival_gems.obsidian(), -1, 0, 0.44, 90),
        "meteorite": place(festival_gems.meteor(), 2, 0, 0.5, -90),
        "magpie": _feather("#4878f0"),
        "magpie_bridge": place(_feather("#4878f0"), -3, -3, 0.9, 8) + place(_feather("#30d0c8"), 0, 3, 0.9, -8),
        "moonstone": _trail("#c4d4ff") + flat("M-1-7C11-7 11 7-1 7 5 4 5-4-1-7z", "#e4ecff", 1.2),
        "weaver": (line("M-15 0q3-4 5 0t5 0", "#ff9cc0", 1.2) + flat("M-8 0Q1-6 9 0 1 6-8 0z", LEAF_GOLD, 1.2)
                   + path(oval(0.5, 0, 3.4, 1.2), VERMILION)),
        "amber": _trail("#ffa41c", 3) + _drop(radial("#fff090", "#f89818")),
        "herdsman": (line("M-9-3q2 3 0 6M-4-5q3 5 0 10", "#ffc060", 1.5)
                     + flat("M0-8C11-5 11 5 0 8 5 3 5-3 0-8z", PAPER, 1.2)),
        "lodestone": _trail("#3cf0d0", 3) + place(ore_spike(3.4, 13), -5, 0, 1, 90),
        "prospector": _trail("#ffd04a") + place(cut(ring_of(5, 11), "#ffc830"), 2, 0, 0.55),
        "bloodstone": _trail("#ff2038", 3) + _drop("#f02038"),
        "wind_bell": line("M-7-3q2 3 0 6M-2-5q4 5 0 10M3-7q6 7 0 14", "#b8f4f4", 1.8),
        "pearl": _trail("#ffc8e4") + place(orb(8, "#f8f4f0"), 2, 0, 0.58),
        "firework": (_trail("#ffc040", 3) + place(festival_gems.rocket(), 0, 0, 0.45, 90)
                     + place(sparkle(3.4, "#fff0b0"), -11, 1)),
        "wishing_bamboo": (flat("M8-3Q2-5-2-3T-11-3v5.4Q-6 4.6-2 2.6T8 2.6z", "#ffd45a", 1.2)
                           + line("M-7 0h3m2-.6h3m2 0h2", INK, 0.8, opacity=0.6)),
        "opal": _trail("#e0b8ff") + place(festival_gems.opal(), 1, 0, 0.4, 20),
        "twin_stars": (place(_trail("#68b0ff", 2.4) + place(star(5, 11, 5, "#68b0ff"), 3, 0, 0.44), 0, -3.4)
                       + place(_trail("#ffc040", 2.4) + place(star(5, 11, 5, "#ffc040"), 0, 0, 0.44), 0, 3.4)),
    }


def sprites() -> Iterator[Sprite]:
    for name, body in _shots().items():
        yield Sprite(f"shot/{name}", (-16, -10, 27, 20), body, scale=3)
