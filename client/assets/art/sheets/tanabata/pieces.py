"""Outlined shapes that towers, emblems and scenery share. Each is drawn about its origin."""

from art.kit.motifs import crystal
from art.kit.paint import part
from art.kit.palette import INK, WHITE, Ramp, mix
from art.kit.svg import Point, circle, ellipse, line, path, polygon, through
from art.sheets.tanabata.common import ramp_of
from art.sheets.tanabata.gems import ring_of

ORE_COLOUR = "#3cf0d0"
BAMBOO: Ramp = ("#0c2430", "#1c5a4c", "#3c9a5c", "#8cd070", "#e0f4a8")


def solid(data: str, fill: str, depth: float = 1.8) -> str:
    """A rounded piece with an outline as heavy as a gem's."""
    return line(data, INK, 2.4) + part(data, fill, depth)


def flat(data: str, fill: str, outline: float = 2) -> str:
    return line(data, INK, outline) + path(data, fill)


def cord(data: str, colour: str, width: float) -> str:
    return line(data, INK, width + 2.2) + line(data, colour, width)


def star(points: int, radius: float, waist: float, colour: str) -> str:
    """Each ray has a lit side and a shaded one."""
    ramp, rim = ramp_of(colour), ring_of(2 * points, radius, waist)
    body = flat(through(rim) + "z", colour, 2.4)
    for index, corner in enumerate(rim):
        tone = ramp[3] if index % 2 else mix(ramp[2], ramp[1], 0.5 if index < points else 0.1)
        body += polygon([(0, 0), corner, rim[(index + 1) % len(rim)]], tone)
    return body + circle(0, 0, waist * 0.3, WHITE)


def ore_spike(radius: float, height: float) -> str:
    rim: list[Point] = [(-radius * 0.55, 1), (-radius, -height * 0.68), (0, -height), (radius, -height * 0.72),
                        (radius * 0.55, 1)]
    return flat(through(rim) + "z", INK) + crystal(radius, height, ramp_of(ORE_COLOUR))


def cloud(colour: str) -> str:
    """The scrolled cloud of a woodblock print, 26 wide."""
    outline = "M-9 4C-15 4-14-3-8-2-8-8 1-9 3-3 7-6 11-2 9 1L14 2Q10 5 4 4z"
    return solid(outline, colour, 1.4) + line("M-5 1C-6-4 1-4 0 0q-1 2-2.4 0", ramp_of(colour)[1], 0.8)


def beetle() -> str:
    """As it is seen through resin."""
    shell = "#6a2808"
    return (line("M-6-4L6 4M-7 0H7M-6 4L6-4M-2-9l2 3 2-3", shell, 1.1) + ellipse(0, 1, 3.6, 5, shell)
            + circle(0, -4.6, 2, shell) + line("M0-2v7", "#e08820", 0.6))


def blade(colour: str) -> str:
    """A bamboo leaf, 14 long, that points right."""
    return path("M0 0Q5-3.6 14 0 5 3.2 0 0z", colour) + path("M0 0Q5-3.6 14 0z", mix(colour, "#f0ffb0", 0.3))
