"""The campaign's map. The landmarks are sprites of their own, about the map's origin, so that they can be lit."""

from collections.abc import Iterator, Sequence
from math import cos, dist, sin, tau
from random import Random

from art.kit.motifs import sparkle
from art.kit.nature import in_disc, tuft
from art.kit.paint import GILT, horizontal, radial, rough, vertical
from art.kit.palette import GOLD, INK, Ramp, shade
from art.kit.svg import Point, clipped, group, line, oval, path, place, rect, through
from art.sheets.arcanum_lore.stock import (ASH, DRIFT, GLOOM, MEADOW, Thing, black_keep, by_depth, ley_line, light,
                                           mottled, prop, road, smoothed, standing, stock, tower)
from art.sprite import Sprite

_WHOLE = "M0 0h1280v720H0z"
_SEA: Ramp = ("#0c1430", "#122450", "#183866", "#23588a", "#3c84a8")
_COAST = ((150, -60), (70, 90), (170, 190), (110, 270), (200, 330), (70, 400), (50, 520), (130, 610), (290, 600),
          (350, 680), (470, 620), (600, 690), (760, 640), (830, 560), (960, 610), (1120, 680), (1340, 600), (1340, -60))
# Where each landmark's foot is.
_PLACES = {"kings_road": (225, 510), "whispering_woods": (610, 530), "frostfall_pass": (370, 265),
           "obsidian_keep": (770, 275)}
_RIVER = ((500, 250), (470, 340), (410, 390), (450, 470), (400, 540), (450, 650))
_ROAD = ((225, 500), (340, 470), (450, 500), (540, 540), (610, 520))
# The middle and the radius of each stand, what grows there, how many and how large.
_STANDS: Sequence[tuple[Point, float, Sequence[str], int, float]] = (
    ((640, 480), 200, ("dusk_oak", "pine", "dusk_oak", "pine", "oak"), 190, 0.3),
    ((1080, 500), 230, ("pine", "dusk_oak"), 110, 0.3),
    ((220, 470), 190, ("oak", "amber_oak", "red_oak"), 46, 0.25),
    ((230, 540), 150, ("haystack", "bush", "fence"), 20, 0.36),
    ((340, 130), 230, ("snow_crag",), 44, 0.78),
    ((350, 270), 210, ("snow_pine",), 70, 0.26),
    ((860, 130), 300, ("obsidian_crag",), 42, 0.7),
    ((800, 270), 210, ("dead_tree", "dead_tree", "amethyst", "grave"), 44, 0.36),
    ((1160, 200), 170, ("obsidian_crag", "dead_tree"), 20, 0.6),
)


def _is_inland(spot: Point, coast: Sequence[Point]) -> bool:
    x, y = spot
    crossings = sum((ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
                    for (ax, ay), (bx, by) in zip(coast, [*coast[1:], coast[0]]))
    return crossings % 2 == 1 and min(dist(spot, corner) for corner in coast) > 18


def _region(x: float, y: float, across: float, down: float, ramp: Ramp) -> str:
    rng = Random(x)
    rim = [(x + across * cos(tau * step / 60) + rng.uniform(-26, 26),
            y + down * sin(tau * step / 60) + rng.uniform(-18, 18)) for step in range(60)]
    outline = through(smoothed(rim, 2)) + "z"
    fringe = "".join(line(outline, shade(ramp, 0.45), width, stroke_opacity=0.25) for width in (40, 26, 14, 6))
    return fringe + mottled(outline, ramp, int(y), 2)


def _sea(rng: Random, shore: str) -> str:
    waves = "".join(line(f"M{rng.uniform(0, 1280):.0f} {rng.uniform(0, 720):.0f}q4-4 8 0q4-4 8 0", "#78b8d8", 0.9,
                         stroke_opacity=rng.uniform(0.15, 0.5)) for _ in range(420))
    surf = "".join(place(line(shore, "#6ecbd5", width, stroke_opacity=opacity), 0, 16)
                   for width, opacity in ((64, 0.07), (38, 0.12), (18, 0.22), (7, 0.7)))
    return path(_WHOLE, radial(_SEA[3], _SEA[2], _SEA[1])) + waves + surf


def _land(rng: Random, shore: str) -> str:
    cliffs = "".join(place(path(shore, shade(("#6a6488", "#23253f"), drop / 18)), 0, drop) for drop in range(18, 0, -3))
    cliffs += "".join(line(f"M{x + rng.uniform(-3, 3):.0f} {y:.0f}v{rng.uniform(9, 18):.0f}", "#1c1c38",
                           rng.uniform(1, 3)) for x, y in smoothed(_COAST, 5))
    river = through(smoothed(_RIVER))
    grass = "".join(place(tuft(rng, MEADOW, 0.7), rng.uniform(60, 560), rng.uniform(380, 680), 0.6) for _ in range(420))
    ley = "".join(ley_line(rng, way, 1.6) for way in (
        ((40, 440), (230, 400), (330, 330), (380, 240), (560, 230), (770, 250)),
        ((560, 690), (620, 500), (590, 380), (690, 320), (770, 250), (900, 330), (1280, 360))))
    water = group(line(river, "#14284c", 13), line(river, "#3c84b8", 9), line(river, "#9ad8ec", 1.6), filter=rough(12))
    paint = (mottled(_WHOLE, MEADOW, 2, 2) + grass + _region(880, 490, 420, 150, GLOOM)
             + _region(330, 150, 300, 185, DRIFT) + _region(980, 160, 400, 205, ASH)
             + water + road(rng, _ROAD, 10) + ley)
    return cliffs + clipped(paint, shore) + line(shore, "#c8c090", 1.4, opacity=0.7)


def _growth(rng: Random, coast: Sequence[Point]) -> str:
    ways = smoothed(_RIVER) + smoothed(_ROAD)
    things: list[Thing] = []
    for (middle_x, middle_y), radius, kinds, count, scale in _STANDS:
        for across, down in (in_disc(rng, radius) for _ in range(count)):
            spot = middle_x + across, middle_y + down * 0.62
            crowds = any(dist((spot[0], spot[1] * 1.4), (x, (y - 10) * 1.4)) < 88 for x, y in _PLACES.values())
            if _is_inland(spot, coast) and not crowds and min(dist(spot, step) for step in ways) > 18:
                things.append(standing(prop(rng, rng.choice(kinds)), *spot, scale * rng.uniform(0.8, 1.25)))
    return by_depth(things)


def _compass() -> str:
    return (line(oval(0, 0, 25) + oval(0, 0, 29), GOLD, 1) + place(sparkle(26, "#8d6428"), angle=45) + sparkle(42, GILT)
            + line("M-4-46v-10l8 10v-10", GOLD, 1.5))


def _painting() -> str:
    rng = Random("realm")
    coast = [(x + rng.uniform(-4, 4), y + rng.uniform(-3, 3)) for x, y in smoothed(_COAST)]
    shore = through(coast) + "z"
    edge = ((INK, 1), (INK, 0.35), (INK, 0))
    frame = (rect(0, 0, 1280, 80, vertical(*edge)) + rect(0, 660, 1280, 60, vertical(*reversed(edge)))
             + rect(0, 0, 70, 720, horizontal(*edge)) + rect(1080, 0, 200, 720, horizontal(*reversed(edge))))
    return (_sea(rng, shore) + _land(rng, shore) + _growth(rng, coast) + light(230, 470, 250, "#b87828", 0.4, 0.7)
            + light(780, 200, 260, "#7020a0", 0.6, 0.7) + place(_compass(), 868, 652, 0.9) + frame)


def _landmarks(rng: Random) -> dict[str, str]:
    """Each fits (-75, -150, 150, 150)."""
    def scenery(*items: tuple[str, float, float, float]) -> list[Thing]:
        return [standing(prop(rng, kind), x, y, scale) for kind, x, y, scale in items]

    wraith = place(light(0, -30, 60, "#50f0a0") + stock("enemy/wraith/walk/0"), 34, -18, 0.6)
    return {
        "kings_road": standing(stock("citadel"), 0, -34, 0.47, 70)[1],
        "whispering_woods": by_depth(scenery(("dusk_oak", 0, -32, 0.92), ("dead_tree", -42, -26, 0.5),
                                             ("grave", -26, -18, 0.6), ("mushrooms", 4, -16, 0.55))) + wraith,
        "frostfall_pass": by_depth([*scenery(("snow_crag", -26, -36, 0.9), ("snow_crag", 30, -32, 0.78)),
                                    standing(tower("cryomancer", 3), 0, -24, 0.55)]),
        "obsidian_keep": standing(black_keep(), 0, -28, 0.44, 70)[1],
    }


def sprites() -> Iterator[Sprite]:
    yield Sprite("realm", (0, 0, 1280, 720), _painting(), 1.25, own_page=True)
    for name, body in _landmarks(Random("landmarks")).items():
        x, y = _PLACES[name]
        yield Sprite(f"place/{name}", (x - 75, y - 150, 150, 150), place(body, x, y))
    yield Sprite("place/unknown", (370, 590, 80, 76), place(stock("portal"), 410, 646, 0.48))
