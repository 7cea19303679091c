"""Ranges, cliffs and huts for the far shores."""

from collections.abc import Callable, Sequence
from random import Random

from art.kit.paint import horizontal, vertical
from art.kit.palette import Ramp, mix, shade
from art.kit.svg import Point, group, line, path, polygon, rect
from art.sheets.fishing.curves import height_at, spline
from art.sheets.fishing.relief import facets, sunlight


def mountain_range(altitude: Callable[[float, float], float], ramp_at: Callable[[float, float], Ramp], haze: str,
                   distance: float, misty_up_to: float = 70) -> str:
    """`ramp_at` gives the ground's colours at a place along the shore and a height. What is under 0 is left out."""
    body = ""
    for facet in facets(altitude):
        if max(up for _, _, up in facet) > 0:
            x, _, height = facet[0]
            colour = shade(ramp_at(x, height), 0.3 + 0.85 * sunlight(facet, -0.8))
            colour = mix(colour, haze, distance + (1 - distance) * 0.6 * min(1.0, max(0.0, 1 - height / misty_up_to)))
            body += polygon([(across, -max(up, -1)) for across, _, up in facet], colour, stroke=colour,
                            stroke_width=0.6)
    return body


def _pillar(rng: Random, x: float, top: float, foot: float, half: float, ramp: Ramp, cap: Ramp) -> str:
    tone, edge = rng.uniform(-0.09, 0.09), x + half * rng.uniform(-0.2, 0.5)
    rows = [top + (foot - top) * row / 5 for row in range(6)]
    left, ridge, right = ([(at + spread * row + rng.uniform(-1.8, 1.8), y + (rng.uniform(-2, 2) if row < 5 else 0))
                           for row, y in enumerate(rows)] for at, spread in ((x - half, -1), (edge, 0), (x + half, 1)))
    body = (polygon(left + right[::-1], vertical(shade(ramp, 0.36 + tone), shade(ramp, 0.14 + tone)))
            + polygon(left + ridge[::-1], vertical(shade(ramp, 0.8 + tone), shade(ramp, 0.42 + tone))))
    for _ in range(int((foot - top) / 13)):
        y = rng.uniform(top + 5, foot)
        body += line(f"M{x - half * rng.random():.1f} {y:.1f}L{edge:.1f} {y + 1.6:.1f}l{half * 0.5:.1f}-2",
                     shade(ramp, 0.15), 0.6, stroke_opacity=0.55)
    fringe = [(x + half * (1.1 - step / 3.6), top + rng.uniform(1, 7 if step % 2 else 3)) for step in range(9)]
    return body + polygon([(x - half, top - 1), (x - half * 0.3, top - 4), (x + half * 0.7, top - 3), *fringe],
                          horizontal(shade(cap, 0.88 + tone), shade(cap, 0.5 + tone)))


def cliffs(rng: Random, crest: Sequence[Point], ramp: Ramp, cap: Ramp, foot: float = 1, width: float = 13,
           growth: Callable[[float, float], str] = lambda x, y: "",
           terraces: Sequence[float] = (1, 0.76, 0.5, 0.24)) -> str:
    """Terraces of rock, at shares of the crest's height. `growth` draws what stands on the ledge at a place."""
    curve, body = spline(crest), ""
    for share in terraces:
        x, terrace = crest[-1][0], ""
        while x > crest[0][0]:
            half = width * rng.uniform(0.6, 1.3)
            top = foot + (height_at(curve, x) - foot) * (share + rng.uniform(-0.11, 0.06))
            if foot - top > 5 and (share == 1 or rng.random() < 0.8):
                terrace += _pillar(rng, x, top, foot, half, ramp, cap) + growth(x, top - 1)
            x -= half * 1.5
        body += terrace
    return body


def hut(wall: Ramp, roof: Ramp, stilts: float = 0) -> str:
    """A gabled house of planks, 46 wide and 34 high, on stilts under its origin. Windows are at x = -13 and 12."""
    body = line("".join(f"M{x} 0v{stilts}" for x in (-21, -11, 0, 11, 21)) + f"M-21 0l10 {stilts}M21 0l-10 {stilts}",
                "#3c2c34", 1.4)
    body += rect(2, -17, 20, 17, shade(wall, 0.32)) + path("M-22 0v-17l12-13 12 13V0z", shade(wall, 0.68))
    body += line("".join(f"M{x} 0V{-17 - max(0, 12 - abs(x + 10))}" for x in range(-19, 22, 3)), shade(wall, 0.1), 0.4,
                 stroke_opacity=0.6)
    body += rect(12, -36, 4, 9, "#5c5068") + path("M-10-32H14L26-16H3z", vertical(shade(roof, 0.8), shade(roof, 0.45)))
    body += line("".join(f"M{x}-31l11 14" for x in range(-6, 14, 4)), shade(roof, 0.25), 0.5, stroke_opacity=0.7)
    body += line("M-24-16L-10-32L3-16", shade(roof, 0.95), 1.8) + rect(-7, -11, 5.5, 11, shade(wall, 0.08))
    windows = group(*(rect(x - 2.5, -12, 5, 6, "#30405c") for x in (-13, 12)), stroke="#f4ecd8", stroke_width=0.9)
    return body + windows + rect(-25, -0.5, 50, 2, "#7c5c48")


def hut_lamps(x: float, y: float, scale: float) -> list[Point]:
    return [(x + across * scale, y - 9 * scale) for across in (-13, 12)]
