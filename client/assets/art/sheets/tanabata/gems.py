"""A cut and a colour for each kind of tower. Gems are drawn about their middle, some 30 across."""

from collections.abc import Sequence
from math import atan2, cos, pi, sin, tau

from art.kit.motifs import crystal, flame, sparkle
from art.kit.paint import GILT, part
from art.kit.palette import INK, WHITE, shade
from art.kit.svg import Point, circle, clipped, ellipse, line, mirrored, oval, path, place, polygon, through, turn
from art.sheets.tanabata.common import LEAF_GOLD, VERMILION, ramp_of

_TOWARDS_LIGHT = -2.25


def _outline(corners: Sequence[Point]) -> str:
    return polygon(corners, INK, stroke=INK, stroke_width=2.6)


def _facets(rim: Sequence[Point], table: Sequence[Point], colour: str) -> str:
    """Both rings run clockwise. Each facet is lit by the way it faces."""
    ramp, body = ramp_of(colour), ""
    for index, start in enumerate(rim):
        after = (index + 1) % len(rim)
        end = rim[after]
        light = 0.5 + 0.3 * cos(atan2(start[0] - end[0], end[1] - start[1]) - _TOWARDS_LIGHT)
        halves = (([start, end, table[after]], light + 0.05), ([start, table[after], table[index]], light - 0.07))
        for corners, tone in halves:
            body += polygon(corners, shade(ramp, tone), stroke=shade(ramp, tone), stroke_width=0.3)
    return body


def cut(rim: Sequence[Point], colour: str, table: float = 0.5, middle: Point = (0, 0)) -> str:
    ramp = ramp_of(colour)
    inner = [(middle[0] + (x - middle[0]) * table, middle[1] + (y - middle[1]) * table) for x, y in rim]
    face = (polygon(inner, shade(ramp, 0.58))
            + clipped(path("M-20 8L10-20h5L-20 14z", WHITE, opacity=0.4), through(inner)))
    return _outline(rim) + _facets(rim, inner, colour) + face + line(through(inner) + "z", ramp[3], 0.5)


def ring_of(sides: int, radius: float, waist: float | None = None, start: float = 0) -> list[Point]:
    """A regular polygon or, with a waist, a star of half as many points."""
    radii = [radius if waist is None or step % 2 == 0 else waist for step in range(sides)]
    return [(r * sin(tau * (step + start) / sides), -r * cos(tau * (step + start) / sides))
            for step, r in enumerate(radii)]


def orb(radius: float, colour: str) -> str:
    ramp = ramp_of(colour)
    lit = (circle(-radius * 0.14, -radius * 0.16, radius * 0.92, ramp[2])
           + circle(-radius * 0.3, -radius * 0.36, radius * 0.5, ramp[3]))
    return (circle(0, 0, radius + 1.3, INK) + circle(0, 0, radius, ramp[1]) + clipped(lit, oval(0, 0, radius))
            + circle(-radius * 0.38, -radius * 0.44, radius * 0.2, WHITE))


def _diamond(colour: str) -> str:
    ramp = ramp_of(colour)
    girdle: list[Point] = [(-15, -4), (-6, -4), (6, -4), (15, -4)]
    crown: list[Point] = [(-8, -12), (0, -12), (8, -12)]
    body = _outline([girdle[0], crown[0], crown[2], girdle[3], (0, 14)])
    for step, tone in enumerate((0.8, 0.58, 0.3)):
        body += polygon([girdle[step], girdle[step + 1], (0, 14)], shade(ramp, tone))
        body += polygon([girdle[step], girdle[step + 1], crown[step]], shade(ramp, tone + 0.22))
    return body + polygon([*crown[:2], girdle[1]], ramp[2]) + polygon([*crown[1:], girdle[2]], WHITE)


def _cluster(colour: str, spikes: Sequence[tuple[float, float, float, float]]) -> str:
    """Each spike is (x, lean, radius, height)."""
    return "".join(
        place(_outline([(-r * 0.55, 1), (-r, -h * 0.68), (0, -h), (r, -h * 0.72), (r * 0.55, 1)])
              + crystal(r, h, ramp_of(colour)[:4]), x, 13, angle=lean)
        for x, lean, r, h in spikes)


def _hoop(colour: str) -> str:
    rim, hole = ring_of(10, 14.5), ring_of(10, 7.5)
    return (line(through(ring_of(10, 11)) + "z", INK, 9.6) + _facets(rim, hole, colour)
            + line(through(hole) + "z", WHITE, 0.6))


def _crescent(colour: str) -> str:
    angles = [pi * (0.3 + 1.45 * step / 8) for step in range(9)]
    back = [(15 * cos(a) + 2, 15 * sin(a)) for a in angles]
    spine = [(x + 5 * sin(pi * step / 8), y * (1 - 0.2 * sin(pi * step / 8))) for step, (x, y) in enumerate(back)]
    belly = [(x + 12 * sin(pi * step / 8), y * (1 - 0.42 * sin(pi * step / 8))) for step, (x, y) in enumerate(back)]
    whole = back + belly[::-1]
    return turn(_outline(whole) + polygon(whole, ramp_of(colour)[1])
                + _facets(back + back[-2:0:-1], spine + spine[-2:0:-1], colour)
                + polygon(back + spine[::-1], colour, opacity=0.75) + line(through(spine), WHITE, 0.7),
                -25)


def _magatama(colour: str) -> str:
    comma = "M1-16C16-16 18 6 4 14-1 17-8 17-12 14-5 13-2 9-2 5-14 3-14-16 1-16z"
    return (line(comma, INK, 2.6) + part(comma, colour, 3.5) + circle(0, -6, 3, INK)
            + line("M-7-9Q-5-14 1-13.4", WHITE, 1.4, opacity=0.8))


def _banded(rim: Sequence[Point], colour: str) -> str:
    bands = "".join(line(oval(3, 4, r, r * 0.8), "#063c2c", 1.3, opacity=0.6) for r in (3, 7, 11, 16, 21))
    return cut(rim, colour, 0.62) + clipped(bands, through(rim))


def _volcano(colour: str, fire: tuple[str, str, str]) -> str:
    cone: list[Point] = [(-6, -5), (6, -5), (10, 5), (17, 14), (0, 17), (-17, 14), (-10, 5)]
    return (place(flame(0.2, fire), 0, -4, 0.42) + cut(cone, colour, 0.4, (0, 4))
            + line("M-4-5l-1 7-4 5M1-5l1 8-2 5 1 5M5-4l3 9 4 5", fire[1], 1.6) + ellipse(0, -5, 6, 1.8, fire[2]))


def _lighthouse() -> str:
    roof = "M0-19Q5-11 15-10 12-7 0-7T-15-10Q-5-11 0-19z"
    return (cut([(-8, -8), (8, -8), (11, 2), (7, 13), (-7, 13), (-11, 2)], "#fff0a0", 0.6, (0, 2))
            + circle(0, 2, 4, WHITE) + line(roof, INK, 2.4) + part(roof, VERMILION)
            + path("M-10 12h20v4h-20z", GILT, stroke=INK))


def _scales() -> str:
    beam = "M0-12V14M-7 15H7M-13-8Q0-13 13-8M-13-8V2M13-8V2"
    pan = place(cut(ring_of(4, 7), "#b4e04a"), 12.5, 5)
    return line(beam, INK, 4.4) + line(beam, LEAF_GOLD, 2) + mirrored(pan) + place(orb(3.4, "#c792f0"), 0, -13)


def _atom() -> str:
    orbits = "".join(turn(line(oval(0, 0, 18, 6.5), INK, 3.4) + line(oval(0, 0, 18, 6.5), "#e8ff9a", 1.4), a)
                     for a in (30, 90, 150))
    return orbits + cut(ring_of(6, 9), "#a4ff30")


def _pair(gem: str) -> str:
    return place(gem, 7, -4) + place(gem, -7, 4)


def _winged(gem: str) -> str:
    wing = "M5 6Q20 4 20-14 16-9 13-9 14-6 10-5 9-2 5-2z"
    return mirrored(path(wing, GILT, stroke=INK, stroke_width=1.2)) + gem


_SHIELD: list[Point] = [(0, -17), (11, -11), (10, 5), (0, 17), (-10, 5), (-11, -11)]
_EGG: list[Point] = [(x * 0.8, y) for x, y in ring_of(10, 16)]
_DROP: list[Point] = [(0, -17), (7, -5), (11, 4), (8, 11), (0, 14), (-8, 11), (-11, 4), (-7, -5)]
_STEP: list[Point] = [(-7, -16), (7, -16), (12, -11), (12, 11), (7, 16), (-7, 16), (-12, 11), (-12, -11)]
_INGOT: list[Point] = [(-10, -9), (10, -9), (17, 9), (-17, 9)]

FAMILIES = {
    "ta": cut([(0, -16), (15, 11), (-15, 11)], "#f23a3a", 0.45, (0, 2)),
    "te": cut(ring_of(8, 14.5, start=0.5), "#3a72ff", 0.55),
    "to": _diamond("#d6e6ff"),
    "pa": _pair(cut([(0, -13), (8, 0), (0, 13), (-8, 0)], "#ff8228", 0.4)),
    "pe": _cluster("#a65cff", ((4, 20, 6.5, 27), (-4, -18, 7, 30))),
    "po": _pair(orb(8.5, "#ffdcd8")),
    "ni": cut(ring_of(12, 16.5, 8), "#4fe2f5", 0.4),
    "nu": cut(_DROP, "#94dc28", 0.5, (0, 3)),
    "na": cut(ring_of(8, 19, 6.5, start=1), "#d99a52", 0.3),
    "ne": _crescent("#ff6cc0"),
    "de": _hoop("#ffe03a"),
    "da": cut(ring_of(4, 16.5, start=0.5), "#d81e78", 0.55),
}

CRAFTED = {
    "silver": cut(_SHIELD, "#b4c4e0"),
    "silver_knight": _winged(cut(_SHIELD, "#d4e0f8") + line("M0-9V9M-5-3H5", "#3a56b0", 2.2)),
    "malachite": _banded(_EGG, "#20b878"),
    "vivid_malachite": _winged(_banded(_EGG, "#28f0b0")),
    "volcano": _volcano("#6a4a66", ("#e8402a", "#ffa030", "#fff0b0")),
    "ruby": _winged(_volcano("#e81850", ("#ff3c8c", "#ffb0d0", WHITE))),
    "lighthouse": _lighthouse(),
    "jade": _magatama("#7fdca0"),
    "grey": _winged(_magatama("#a8aec0")),
    "emerald": cut(_STEP, "#10c850", 0.58),
    "gold": place(cut(_INGOT, "#f5b428", 0.6), 0, 6) + place(cut(_INGOT, "#ffd04a", 0.6), 0, -8, 0.66),
    "libra": _scales(),
    "gruss": _cluster("#8cc8ff", ((-5, -38, 5.5, 22), (5, 38, 5.5, 22), (0, 0, 7, 32))),
    "238": _atom(),
}

# For a kind that a mod adds.
PLAIN = cut(ring_of(5, 15), "#c8b8e8")


def glinting(gem: str) -> str:
    return gem + place(sparkle(4), -5, -6)
