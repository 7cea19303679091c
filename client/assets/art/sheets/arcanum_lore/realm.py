"""The campaign's paintings, one for each act."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from art.kit.motifs import sparkle
from art.kit.nature import in_disc, tuft
from art.kit.paint import GILT, glow, horizontal, radial, vertical
from art.kit.palette import GOLD, INK, shade
from art.kit.svg import Point, clipped, ellipse, line, oval, path, place, rect, through
from art.sheets.arcanum_lore.acts import ACTS, Act, Region, Way
from art.sheets.arcanum_lore.stock import Thing, by_depth, ley_line, light, mottled, prop, smoothed, standing
from art.sprite import Sprite

_WHOLE = "M0 0h1280v720H0z"


def _is_inland(spot: Point, coast: Sequence[Point]) -> bool:
    x, y = spot
    crossings = sum((ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
                    for (ax, ay), (bx, by) in zip(coast, [*coast[1:], coast[0]]))
    return crossings % 2 == 1 and min(dist(spot, corner) for corner in coast) > 18


def _wandering(rng: Random, way: Way, amount: float) -> list[Point]:
    return smoothed([(x + rng.uniform(-amount, amount), y + rng.uniform(-amount, amount)) for x, y in smoothed(way, 2)],
                    2)


def _blot(rng: Random, middle: Point, radii: Point, corners: int, amount: float) -> str:
    rim = [(middle[0] + radii[0] * cos(tau * step / corners) + rng.uniform(-amount, amount),
            middle[1] + radii[1] * sin(tau * step / corners) + rng.uniform(-amount, amount) * 0.6)
           for step in range(corners)]
    return through(smoothed([*rim, *rim[:2]], 2)[4:-2]) + "z"


def _region(rng: Random, region: Region) -> str:
    """Its edge breaks up into patches, so that one land runs into the next."""
    (x, y), (across, down) = region.middle, region.radii
    outline, colour = _blot(rng, region.middle, region.radii, 60, 26), shade(region.ground, 0.45)
    fringe = "".join(line(outline, colour, width, stroke_opacity=0.13) for width in range(64, 0, -8))
    patches = "".join(ellipse(x + (across + out) * cos(angle), y + (down + out * 0.7) * sin(angle), size, size * 0.4,
                              colour, fill_opacity=0.6)
                      for angle, out, size in ((rng.uniform(0, tau), rng.uniform(4, 52), rng.uniform(2, 10))
                                               for _ in range(320)))
    return fringe + patches + mottled(outline, region.ground, int(y), 2)


def _sea(rng: Random, act: Act, shore: str) -> str:
    waves = "".join(line(f"M{rng.uniform(0, 1280):.0f} {rng.uniform(0, 720):.0f}q4-4 8 0q4-4 8 0", act.sea[3], 0.9,
                         stroke_opacity=rng.uniform(0.15, 0.5)) for _ in range(420))
    surf = "".join(place(line(shore, act.sea[3], width, stroke_opacity=opacity), 0, 16)
                   for width, opacity in ((64, 0.07), (38, 0.12), (18, 0.22), (7, 0.7)))
    return path(_WHOLE, radial(*reversed(act.sea[:3]))) + waves + surf


def _road(act: Act) -> list[Point]:
    """It bends as the trail does that the screen draws over it."""
    return [(ax + (bx - ax) * share - (by - ay) * bend, ay + (by - ay) * share + (bx - ax) * bend)
            for (ax, ay), (bx, by) in pairwise(act.places)
            for share in (step / 80 for step in range(81)) for bend in (share * (1 - share) / 2,)]


def _waters(rng: Random, act: Act) -> str:
    courses = [_wandering(rng, river, 7) for river in act.rivers]
    rivers = "".join(map(through, courses))
    swells = "".join(oval(x + rng.uniform(-2, 2), y, rng.uniform(5, 9.5), rng.uniform(4, 6.5))
                     for course in courses for x, y in course)
    lakes = "".join(_blot(rng, middle, (radius, radius * 0.45), 14, radius / 6) for middle, radius in act.lakes)
    bank, body, ripple = act.streams
    depths = "".join(ellipse(x, y, radius * 1.2, radius * 0.55, glow(ripple if act.molten else bank))
                     for (x, y), radius in act.lakes)
    marks = "".join(line(f"M{x + across - 6:.0f} {y + down * 0.4:.0f}q3 2 6 0t6 0", ripple, 0.9, stroke_opacity=0.6)
                    for (x, y), radius in act.lakes
                    for across, down in (in_disc(rng, radius * 0.8) for _ in range(int(radius / 4))))
    halo = "".join(line(rivers, body, width, stroke_opacity=0.1) for width in (56, 42, 30)) if act.molten else ""
    return (halo + line(rivers, bank, 15) + line(swells + lakes, bank, 5) + line(rivers, body, 10) + path(swells, body)
            + path(lakes, body) + depths + line(rivers, ripple, 1.3, stroke_dasharray="9 11 3 8") + marks)


def _land(rng: Random, act: Act, shore: str) -> str:
    cliffs = "".join(place(path(shore, shade(("#6a6488", "#23253f"), drop / 18)), 0, drop) for drop in range(18, 0, -3))
    cliffs += "".join(line(f"M{x + rng.uniform(-3, 3):.0f} {y:.0f}v{rng.uniform(9, 18):.0f}", "#1c1c38",
                           rng.uniform(1, 3)) for x, y in smoothed(act.coast, 5))
    grass = "".join(place(tuft(rng, act.ground, 0.7), rng.uniform(60, 900), rng.uniform(320, 680), 0.6)
                    for _ in range(520))
    way = _road(act)
    road = "".join(ellipse(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), size + rng.uniform(0, 3), size * 0.8, colour,
                           fill_opacity=opacity)
                   for size, colour, opacity in ((10, "#3c2c2c", 0.22), (6.5, "#9c7c58", 0.8)) for x, y in way)
    road += "".join(ellipse(x + rng.uniform(-4, 4), y + rng.uniform(-3, 3), 2, 1.1, "#ccb48c") for x, y in way)
    paint = (mottled(_WHOLE, act.ground, 2, 2) + grass + "".join(_region(rng, region) for region in act.regions)
             + _waters(rng, act) + "".join(ley_line(rng, crack, 1.6, act.ley_colour) for crack in act.ley) + road)
    return cliffs + clipped(paint, shore) + line(shore, "#c8c090", 1.4, opacity=0.7)


def _growth(rng: Random, act: Act, coast: Sequence[Point]) -> str:
    ways = _road(act) + [step for river in act.rivers for step in smoothed(river)]
    clearings = [((x, y - 10), 88.0) for x, y in act.places] + list(act.lakes)
    things: list[Thing] = []
    for stand in act.stands:
        for across, down in (in_disc(rng, stand.radius) for _ in range(stand.plants)):
            x, y = stand.middle[0] + across, stand.middle[1] + down * 0.62
            crowds = any(dist((x, y * 1.4), (middle[0], middle[1] * 1.4)) < radius for middle, radius in clearings)
            hides = min(dist((x, y - 36 * stand.scale), step) for step in ways) < 12 + 36 * stand.scale
            if _is_inland((x, y), coast) and not crowds and not hides:
                kind = rng.choice(stand.kinds)
                things.append(standing(prop(rng, kind), x, y, stand.scale * rng.uniform(0.8, 1.25),
                                       0 if kind == "dune" else 26))
    return by_depth(things)


def _compass() -> str:
    return (line(oval(0, 0, 25) + oval(0, 0, 29), GOLD, 1) + place(sparkle(26, "#8d6428"), angle=45) + sparkle(42, GILT)
            + line("M-4-46v-10l8 10v-10", GOLD, 1.5))


def _painting(act: Act) -> str:
    rng = Random(act.painting)
    coast = [(x + rng.uniform(-4, 4), y + rng.uniform(-3, 3)) for x, y in smoothed(act.coast)]
    shore = through(coast) + "z"
    edge = ((INK, 1), (INK, 0.35), (INK, 0))
    frame = (rect(0, 0, 1280, 80, vertical(*edge)) + rect(0, 660, 1280, 60, vertical(*reversed(edge)))
             + rect(0, 0, 70, 720, horizontal(*edge)) + rect(1080, 0, 200, 720, horizontal(*reversed(edge))))
    glows = "".join(light(*each.middle, each.radius, each.colour, each.opacity, 0.7) for each in act.glows)
    return (_sea(rng, act, shore) + _land(rng, act, shore) + _growth(rng, act, coast) + glows
            + place(_compass(), *act.compass, 0.9) + frame)


def sprites() -> Iterator[Sprite]:
    for act in ACTS:
        yield Sprite(act.painting, (0, 0, 1280, 720), _painting(act), 1.25, own_page=True)
