"""Each rune's glyph, and the marker that it leaves on a tower."""

from collections.abc import Iterator
from dataclasses import dataclass

from art.kit.motifs import crystal, flame
from art.kit.paint import blur, part
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import circle, ellipse, group, line, mirrored, oval, place
from art.sheets.arcanum.common import BONE, FIELD_SCALE, IRON, STEEL, TRIM, painted, skull
from art.sprite import Sprite

LIGHTNING = "M3-13L-7 2h6l-3 11L8-3H1z"
STAR = "M0-12L7 10-11.5-4h23L-7 10z"


@dataclass(frozen=True)
class Rune:
    """`strokes` lie within 10 of the origin, and `marker` within 14."""

    colour: str
    strokes: str
    marker: str


def _ghost(x: float, opacity: float) -> str:
    sheet = part("M-7 11V-3C-7-14 7-14 7-3V11L3.5 7 0 11-3.5 7z", "#d8e8ff") + mirrored(ellipse(3, -3, 1.3, 2, INK))
    return group(place(sheet, x), opacity=opacity)


def _link(x: float, y: float) -> str:
    ring = oval(0, 0, 6, 3.6)
    return place(line(ring, INK, 4) + line(ring, "#d8e0ee", 2.3), x, y, angle=-45)


RUNES = {
    "burn": Rune("#ff8a3a", "M0 9L-6 3 0-10 1-2 5-5 6 3zM0 9V3",
                 part("M-9 2H9L5 8H2l3 5H-5l3-5h-3z", "#c9a14a") + place(flame(), 0, 2, 0.36)),
    "frost": Rune("#7fe4f4", "M0-10V10M-8-5L8 5M8-5L-8 5M-3-9l3 3 3-3M-3 9l3-3 3 3",
                  "".join(place(crystal(3.6, size), x, -10, angle=180) for x, size in ((-7, 15), (7, 18), (0, 24)))),
    "pierce": Rune("#e6e2d0", "M0 10V-10M-6-3l6-7 6 7M-4 5l4-4 4 4",
                   part("M-1.5 14V4h3v10z", "#a8743e", 1) + part("M0-14L7 1 0 6-7 1z", "#e6ecf4")
                   + line("M0-11V4", IRON, 0.9) + line("M-3 7h6", "#c83c30", 2)),
    "seek": Rune("#ffe070", "M-10 0L0-7 10 0 0 7zM0-2v4",
                 part("M-13 0Q0-14 13 0Q0 14-13 0z", "#fff6e0") + circle(0, 0, 5.4, "#e8a020") + circle(0, 0, 2.6, INK)
                 + circle(-2, -2, 1.2, WHITE)),
    "weight": Rune("#c4a484", "M-8 8L-5-3H5L8 8zM0-3L-3-7 0-10 3-7z",
                   part("M-13-7H11v5L4 1v4l5 5H-8l5-5V1Q-11-1-13-7z", "#8f98b0")),
    "chain": Rune("#8fb4ff", "M-3-9L3-3-3 3-9-3zM3-3L9 3 3 9-3 3z", _link(-6.5, 6.5) + _link(6.5, -6.5) + _link(0, 0)),
    "shock": Rune("#c89cff", "M4-10L-5 1H5L-4 10",
                  part(LIGHTNING, "#f4e070", 1.5) + line("M-11-7l4 2M9 5l4 3M8-10l3-3M-9 9l-3 3", "#e0c8ff", 1.6)),
    "fracture": Rune("#f0a878", "M-2-10L2-4-3 1 1 10M2-4L8-6M-3 1L-9 3M-1 5L7 4",
                     part("M-10-11H10V1Q9 9 0 13Q-9 9-10 1z", STEEL)
                     + line("M1-11L-3-4 3 1-1 12M3 1l6-2M-3-4l-6 2", "#5a2018", 1.9)),
    "vampire": Rune("#ff5a6e", "M-9-7H9M-7-7L-4 9-1-7M7-7L4 9 1-7",
                    part("M-13-7Q-6-12 0-8Q6-12 13-7Q0 3-13-7z", "#c02040")
                    + mirrored(part("M2.5-5L9-6Q9 5 5 12z", WHITE, 1.5))),
    "curse": Rune("#e070e8", "M-7-9L7 9M7-9L-7 9M-7-9H7M-9 2h3M9 2H6", place(skull("#f070ff", BONE), scale=1.25)),
    "hex": Rune("#8cf070", "M0-10L6 9-9.5-3h19L-6 9z",
                part(STAR, "#62e058", 1.5) + circle(0, 0, 2.6, "#f0ffd8") + circle(0, 0, 1, TRIM)),
    "echo": Rune("#9ff0d8", "M-8-3l3 3-3 3M-3-7l6 7-6 7M2-10l8 10-8 10", _ghost(4, 0.6) + _ghost(-4, 1)),
    # For a rune that a mod adds.
    "unknown": Rune("#d8d0c0", "M0-10L8 0 0 10-8 0z", part("M0-12L9 0 0 12-9 0z", "#d8d0c0")),
}


def glyph(rune: Rune) -> str:
    """Glows in the rune's colour, over a dark edge that keeps it legible on any ground."""
    return (line(rune.strokes, rune.colour, 5, filter=blur(1.6)) + line(rune.strokes, mix(rune.colour, INK, 0.8), 4)
            + line(rune.strokes, mix(rune.colour, WHITE, 0.35), 2.2))


def sprites() -> Iterator[Sprite]:
    for name, rune in RUNES.items():
        tablet = circle(0, 0, 13.5, mix(rune.colour, INK, 0.82), stroke=TRIM, stroke_width=1.3)
        yield Sprite(f"glyph/{name}", (-16, -16, 32, 32), tablet + place(glyph(rune), scale=0.88), FIELD_SCALE)
        yield painted(f"marker/{name}", (-17, -17, 34, 34), rune.marker)
