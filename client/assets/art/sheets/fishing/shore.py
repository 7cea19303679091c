"""The far shore, painted once for each time of day. Its origin is the left end of the horizon."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import hypot
from random import Random

from art.kit.nature import bush, oak, pine, rock
from art.kit.paint import glow, rough, vertical
from art.kit.palette import AMBER, AUTUMN, LEAF, Ramp, mix, shade
from art.kit.svg import Point, circle, ellipse, group, place, polygon
from art.sheets.arcanum.landmarks import citadel
from art.sheets.fishing.curves import WIDTH, height_at, spline
from art.sheets.fishing.relief import facets, ridges, sunlight
from art.sheets.hub.light import dusk
from art.sprite import Sprite


@dataclass(frozen=True)
class Hour:
    sun_side: float  # -1 is light from the left
    rock: Ramp
    snow: Ramp
    woods: Ramp
    haze: str
    light: str  # multiplies what the kit draws in daylight
    lamps: float


HOURS = {
    "dawn": Hour(-1, ("#565a98", "#7d70a8", "#d095a4", "#f6bca0"), ("#8f96d0", "#d8b4d4", "#ffdccc", "#fff2d8"),
                 ("#2c3868", "#4a5684", "#8c7c98"), "#efc0bc", "#e6c4c8", 0.3),
    "day": Hour(-0.8, ("#3f6096", "#5c80ae", "#93a9c0", "#cfcfc4"), ("#8fb2e0", "#c2daf2", "#f6faff", "#fffdf0"),
                ("#1a4658", "#2f7068", "#7aa868"), "#b8dcea", "#ffffff", 0),
    "dusk": Hour(0.9, ("#2e2860", "#543878", "#b4587c", "#f28c6c"), ("#6a5ca8", "#b880b0", "#ffac94", "#ffdc9c"),
                 ("#181840", "#34285c", "#7c4468"), "#d8747c", "#e0988c", 0.8),
    "night": Hour(0.6, ("#0e1538", "#172450", "#283f74", "#42609a"), ("#26386e", "#44609c", "#86a6d6", "#c4dcf6"),
                  ("#070e26", "#0e1c3c", "#1e3c60"), "#203868", "#40588c", 1),
}

# Across, into the picture, and height. The gaps at 520 and 1000 are where the sun rises and sets.
_PEAKS = ((60, 70, 150), (235, 60, 118), (385, 75, 92), (660, 65, 104), (775, 80, 168), (880, 50, 96),
          (1135, 70, 112), (1270, 80, 176), (1430, 55, 120), (1570, 70, 150))
_CITADEL = (655, -33)


def _altitude(x: float, depth: float) -> float:
    cone = max(height - 0.82 * hypot(x - across, (depth - into) * 1.9) for across, into, height in _PEAKS)
    folds = 20 * ridges(x / 52, depth / 60) + 11 * ridges(x / 21, depth / 22) + 4 * ridges(x / 9, depth / 9)
    return max(cone - 18, min(depth * 0.3, 14)) + folds * min(1.0, 0.3 + max(cone, 0) / 60)


def _mountains(hour: Hour) -> str:
    body = polygon([(-20, 2), *((x, -_altitude(x, 0)) for x in range(-20, WIDTH + 20, 7)), (WIDTH + 20, 2)], hour.haze)
    for facet in facets(_altitude):
        x, _, height = facet[0]
        snowy = height > 62 + 46 * ridges(x / 17, height / 38)
        colour = shade(hour.snow if snowy else hour.rock, 0.26 + 0.95 * sunlight(facet, hour.sun_side))
        colour = mix(colour, hour.haze, max(0.06, 0.85 - height / 85))
        body += polygon([(across, -up) for across, _, up in facet], colour, stroke=colour, stroke_width=0.6)
    return group(body, filter=rough(3.5, ".11"))


def fir(x: float, y: float, tall: float, ramp: Ramp, tone: float, side: float) -> str:
    edge = ((0, -1), (0.13, -0.64), (0.06, -0.64), (0.22, -0.3), (0.12, -0.3), (0.3, 0.06), (0, 0.06))
    return "".join(polygon([(x + across * tall * half, y + down * tall) for across, down in edge],
                           shade(ramp, tone + 0.16 * half * side)) for half in (-1, 1))


def hills(hour: Hour, name: str, crest: Sequence[Point], size: float, distance: float) -> str:
    rng, curve = Random(name), spline(crest)
    ramp = [mix(colour, hour.haze, distance) for colour in hour.woods]
    body = polygon([*curve, (WIDTH, 1), (0, 1)], shade(ramp, 0.2))
    places = [(x, rng.random()) for x in (rng.uniform(0, WIDTH) for _ in range(int(15000 / size)))]
    for x, up in sorted(places, key=lambda tree: -tree[1]):
        body += fir(x, height_at(curve, x) * up, size * rng.uniform(0.7, 1.3), ramp,
                    0.12 + 0.45 * up + rng.uniform(0, 0.2), hour.sun_side)
    mist = vertical((hour.haze, 0), (hour.haze, 0.06), (hour.haze, 0.3 + distance / 2))
    return body + polygon([*curve, (WIDTH, 1), (0, 1)], mist)


@cache
def _headlands() -> str:
    rng = Random("headlands")
    pines = [pine(rng) for _ in range(3)]
    oaks = [oak(rng, ramp) for ramp in (AUTUMN, AMBER, LEAF, AUTUMN)]
    shrubs = [bush(rng, ramp) for ramp in (LEAF, LEAF, AMBER)]
    body = ""
    for edge, tip, nearness in ((-20, 330, 0.72), (1340, 1060, 1), (1380, 1640, 1)):
        for kinds, count, size, lift in ((pines, 17, 0.95, 20), (oaks, 8, 0.68, 9), (pines, 4, 0.55, 4),
                                         (shrubs, 22, 0.6, 0)):
            for step in range(count):
                out = (step + rng.random()) / count
                body += place(rng.choice(kinds), edge + (tip - edge) * out * (0.97 if kinds is shrubs else 0.86),
                              -3 - lift * nearness * (1 - out),
                              size * nearness * (1.05 - 0.72 * out) * rng.uniform(0.8, 1.15))
        for _ in range(20):
            body += place(rock(rng), rng.uniform(edge, tip), rng.uniform(-1, 1), rng.uniform(0.2, 0.5))
    return body


def _castle(hour: Hour) -> str:
    x, y = _CITADEL
    lamps = "".join(circle(x + across, y + down, 1.1, "#ffe2a0")
                    + circle(x + across, y + down, 7, glow("#ffb050"), opacity=0.6)
                    for across, down in ((-1, -32), (-19, -12), (17, -13), (-8, 2), (1, -19)))
    return (dusk(place(citadel(), x, y, 0.25), hour.light, hour.haze, 0.2) + group(lamps, opacity=hour.lamps)
            + ellipse(x, y - 10, 60, 40, glow("#ffb060"), opacity=0.22 * hour.lamps))


def shore(hour: Hour) -> str:
    far = ((0, -58), (170, -50), (350, -30), (500, -14), (640, -34), (800, -22), (990, -10), (1150, -42), (1380, -62),
           (WIDTH, -48))
    near = ((0, -34), (250, -24), (420, -8), (540, -3), (650, -17), (760, -6), (930, -2), (1100, -16), (1350, -36),
            (WIDTH, -28))
    return (_mountains(hour) + hills(hour, "far", far, 8, 0.46) + _castle(hour) + hills(hour, "near", near, 14, 0.18)
            + dusk(_headlands(), hour.light, hour.haze, 0.13))


def sprites() -> Iterator[Sprite]:
    for name, hour in HOURS.items():
        yield Sprite(f"shore/{name}", (0, -200, WIDTH, 201), shore(hour), scale=1.5, own_page=True)
