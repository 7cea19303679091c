"""Large things that stand beside a board. The terrace floats in the sky, so each brings an islet of its own."""

from collections.abc import Callable, Iterator
from math import sqrt
from random import Random

from art.kit.paint import GILT, LAMPLIGHT, glow, inked, part, radial, vertical
from art.kit.palette import INK, WHITE, Ramp, shade
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, polygon, rect, stretch, turn
from art.sheets.tanabata import board, scenery
from art.sheets.tanabata.common import LACQUER, LEAF_GOLD, PAPER, SLATE, VERMILION, WISHES, paper_lantern, wish
from art.sheets.tanabata.gems import ring_of
from art.sheets.tanabata.pieces import BAMBOO, cloud
from art.sprite import Sprite

_BARK = "#6a4850"
_ROOF = "#2f6a72"
_WILLOW: Ramp = ("#143c44", "#2c7060", "#68b078", "#c0e8a0")
_MAPLE: Ramp = ("#481838", "#982834", "#e05030", "#ffa050")


def _islet(rng: Random, water: str | None = None) -> str:
    rim = [(x * rng.uniform(0.94, 1.04), y * 0.29 * rng.uniform(0.9, 1.15)) for x, y in ring_of(18, 53, start=0.5)]
    front = rim[4:14]
    waist = [(x * rng.uniform(0.72, 0.86), y * 0.6 + rng.uniform(13, 21)) for x, y in front]
    tips = ((20 + rng.uniform(-4, 4), rng.uniform(30, 37)), (rng.uniform(-5, 5), 44), (-22, rng.uniform(30, 37)))
    body = polygon([*front, *waist[::-1]], SLATE[1]) + polygon([*waist, *tips[::-1]], SLATE[1])
    for index in range(len(front) - 1):
        light = 0.36 + index * 0.04 + rng.uniform(-0.07, 0.07)
        body += (polygon([*waist[index:index + 2], tips[index // 3]], shade(SLATE, light - 0.16))
                 + polygon([*front[index:index + 2], waist[index + 1], waist[index]], shade(SLATE, light)))
    body += polygon(rim, vertical("#24484c", "#38685c"), stroke="#4c8068", stroke_width=1.2)
    for x, y in front:
        body += (line(f"M{x * 0.95:.1f} {y:.1f}v{rng.uniform(3, 13):.1f}", "#3f7a4c", 1.6, stroke_dasharray="2 1.8")
                 + scenery.moss(rng, x * 0.92, y, 4))
    if water:
        body += (polygon([(x * 0.85, y * 0.72) for x, y in rim], water, stroke=SLATE[1], stroke_width=1)
                 + line("M-32 2h12M-12 7h16M14 3h14M-6-4h14", "#c0e8ff", 0.8, opacity=0.5))
    return body


def _lamp(x: float, y: float, radius: float = 20) -> str:
    return circle(x, y, radius, glow("#ffa850"), opacity=0.55)


def _willow(rng: Random) -> str:
    trunk = part("M-12 3Q-2-14-8-36T2-78l5 2Q-3-58 1-44L20-66l3 3L3-34Q8-12 8 3z", _BARK, 3)
    strands = []
    for index in range(46):
        x = rng.uniform(-46, 46)
        top = -96 + x * x / 70 + rng.uniform(0, 16)
        fall = rng.uniform(30, 54) * (0.55 if abs(x) < 14 and index > 20 else 1)
        strand = f"M{x * 0.35:.1f} {top * 0.3 - 62:.1f}Q{x:.1f} {top - 14:.1f} {x * 1.06:.1f} {top + fall:.1f}"
        colour = shade(_WILLOW, index / 62 + 0.12 - x / 300)
        strands.append(line(strand, colour, 1) + line(strand, colour, 3.2, stroke_dasharray="2.4 4.2"))
    return inked(_islet(rng) + "".join(strands[:20]) + trunk + "".join(strands[20:])
                 + place(scenery.boulder(rng, 10, 10, "#b09078"), 22, 5)
                 + place(scenery.reeds(rng, 6, 22), -32, 5), 0.5)


def _footbridge(rng: Random) -> str:
    return (inked(_islet(rng, "#3c60c8") + place(scenery.reeds(rng, 7, 44), -38, -4)
                  + place(scenery.arched_bridge(), 0, 0, 0.98) + line("M0-38v-30q0-6 10-6", "#7a5032", 2.2))
            + _lamp(10, -62) + place(paper_lantern("#f0502c"), 10, -74))


def _moon_boat(rng: Random) -> str:
    """The boat in which Orihime crosses."""
    hull = (part("M-26-16C-26-42 6-42 8-16z", "#c8a060", 3) + path("M-6-16C-6-34 7-32 8-16z", LACQUER)
            + line("M-20-17q0-14 7-18M-13-17q0-14 7-18", "#8a6430", 0.8)
            + part("M-46-26Q-10-8 30-20L47-32Q40 2 14 3H-20Q-40 0-46-26z", "#94583c", 3)
            + line("M-45-25Q-10-8 30-19.6L46-31", LEAF_GOLD, 1.6) + line("M-38-12Q0 0 37-11", "#573626", 0.8)
            + line("M26-18L32-78q1-5 9-4", "#68b060", 2.2) + scenery.foliage(rng, 31, -72, 1.2, 0.6))
    strips = "".join(place(wish(colour), x, y, 0.7, 6) for colour, x, y in zip(WISHES[1:], (15, 23), (-70, -66)))
    return (inked(_islet(rng, "#3c60c8") + hull) + strips + _lamp(41, -70, 17)
            + place(paper_lantern("#f8d898"), 41, -82, 0.9))


def _gate_stair(rng: Random) -> str:
    steps = "".join(part(f"M{-34 + 2.6 * step} {6 - 6 * step}v-6h{68 - 5.2 * step}v6z",
                         shade(scenery.OLD_STONE, 0.66 - step * 0.05), 1.4) for step in range(7))
    gates = "".join(place(board.torii(colour), 0, y, size)
                    for y, size, colour in ((-36, 0.9, "#882830"), (-20, 1.3, "#b0342c"), (2, 1.85, VERMILION)))
    return inked(_islet(rng) + steps + gates + place(scenery.sacred_rope(20), 0, -48)) + _lamp(0, -42, 24)


def _guardian(rng: Random) -> str:
    return (inked(_islet(rng) + place(scenery.garden_lantern(True), 28, 0, 1.3)
                  + place(scenery.fox_statue(), -16, 4, 1.5) + scenery.moss(rng, -26, 6, 9)) + _lamp(28, -36))


def _maple(rng: Random) -> str:
    leaf = "M0 3L-5 2.4-3 0-5-4-1.4-2.4 0-6.4 1.4-2.4 5-4 3 0 5 2.4z"
    crown = ""
    for x, y, reach in ((16, -84, 20), (-14, -80, 22), (30, -60, 18), (-30, -56, 17), (2, -66, 16)):
        crown += ellipse(x, y + 2, reach, reach * 0.5, _MAPLE[0])
        for _ in range(44):
            across, down = rng.uniform(-1, 1), rng.uniform(-1, 1)
            down *= sqrt(1 - across * across)
            crown += place(path(leaf, shade(_MAPLE, 0.58 - down * 0.3 - across * 0.14 + rng.uniform(-0.1, 0.1))),
                           x + across * reach, y + down * reach * 0.5, 0.85, rng.uniform(0, 360))
    fallen = "".join(place(path(leaf, _MAPLE[2]), rng.uniform(-40, 40), rng.uniform(-2, 9), 0.5, rng.uniform(0, 360))
                     for _ in range(9))
    trunk = part("M-12 3Q-3-10-6-34L-30-52l3-3 21 12-6-32 5-1 8 28 12-32 4 2-10 32 22-12 2 4L7-34Q4-12 13 3z", _BARK, 3)
    return inked(_islet(rng) + fallen + trunk + place(scenery.sacred_rope(7), 0.5, -24) + crown, 0.6)


def _wish_thicket(rng: Random) -> str:
    body = _islet(rng)
    for x, y, height, light in ((-14, -6, 84, 0.25), (20, -5, 78, 0.28), (-26, 2, 70, 0.42), (4, 0, 94, 0.45),
                                (28, 5, 62, 0.5), (-7, 8, 76, 0.55)):
        leaves = "".join(scenery.foliage(rng, 0, -height + drop, 1.15, light + 0.08) for drop in (2, 15, 30))
        body += place(scenery.culm(height, 3, light, 15) + leaves, x, y, angle=x * 0.2)
    spots = ((-42, -54), (-22, -44), (-30, -72), (12, -72), (20, -44), (42, -46), (0, -54))
    return inked(body, 0.6) + "".join(place(wish(colour), x, y, 0.72, rng.uniform(-8, 8))
                                      for colour, (x, y) in zip(WISHES, spots))


def _tea_hut(rng: Random) -> str:
    behind = "".join(place(scenery.culm(height, 2.6, 0.32, 14) + scenery.foliage(rng, 0, 4 - height, 1.3, 0.45)
                           + scenery.foliage(rng, 0, 18 - height, 1.2, 0.36), x, -4)
                     for x, height in ((-33, 76), (22, 94), (34, 76)))
    thatch = "".join(f"M{x * 0.35:.1f} -68L{x} {-37 + rng.uniform(-5, 1):.1f}" for x in range(-36, 37, 4))
    hut = (part("M-28-38h56V0h-56z", "#c8b090", 3) + path("M-22-31h22V0h-22z", LAMPLIGHT)
           + circle(14, -20, 7.5, LAMPLIGHT, stroke="#573626", stroke_width=1.2)
           + line("M-22-31V0M-11-31V0M0-31V0M-22-21H0M-22-11H0M11-27v14M17-27v14", "#573626", 1)
           + part("M-33-2h66v6h-66z", "#7a5032", 1.4)
           + part("M-14-70h28Q24-48 42-38 0-28-42-38-24-48-14-70z", "#b89050", 4)
           + line(thatch, "#6a4828", 0.6, opacity=0.7) + part("M-17-74h34v6h-34z", "#573626", 1.2))
    return inked(_islet(rng) + behind + hut) + _lamp(-11, -14, 26)


def _shining_stalk(rng: Random) -> str:
    """The stalk in which the bamboo cutter found the moon's princess."""
    others = "".join(place(scenery.culm(height, 3.4, 0.36, 15) + scenery.foliage(rng, 0, 4 - height, 1.3, 0.5)
                           + scenery.foliage(rng, 0, 22 - height, 1.2, 0.4), x, -2, angle=x * 0.15)
                     for x, height in ((-24, 86), (24, 72)))
    stalk = (part("M-10 4V-36L10-58V4q-10 4-20 0z", BAMBOO[3], 3)
             + line("M-10-10q10 4 20 0M-10-27q10 4 20 0", BAMBOO[1], 1.4)
             + place(ellipse(0, 0, 14.6, 6.4, radial(WHITE, "#fff4b0", "#ffc850"), stroke=BAMBOO[4], stroke_width=1.4),
                     0, -47, 1, -48))
    shoots = "".join(place(part("M-5 0Q-4-11 0-17 4-11 5 0z", "#b89058", 1.4) + line("M-4-3l7-5M4-2L-2-11", _BARK, 0.7),
                           x, y) for x, y in ((-19, 9), (36, 6)))
    return inked(_islet(rng) + others + stalk + shoots, 0.6) + circle(0, -48, 34, glow("#fff0a0"), opacity=0.7)


def _pavilion(rng: Random) -> str:
    hall = (mirrored(part("M22-12h4V4h-4z", _BARK, 1) + part("M20-52h4v40h-4z", VERMILION, 1.2))
            + line("M-30-22H30M-30-22v9M-11-22v9M0-22v9M11-22v9M30-22v9", VERMILION, 1.8)
            + part("M-34-14h68v5h-68z", "#94623a", 1.2) + rect(-24, -52, 48, 5, LACQUER)
            + part("M0-86Q16-60 46-61 40-49 0-49T-46-61Q-16-60 0-86z", _ROOF, 4)
            + line("M0-84Q-6-62-20-51M0-84Q6-62 20-51M0-84V-50", "#184048", 0.8)
            + line("M-45-60Q-39-50 0-50T45-60", LEAF_GOLD, 1.4) + circle(0, -88, 3.6, GILT))
    return (inked(_islet(rng, "#1c6080") + hall + place(scenery.lily_pad(8), -8, 4)
                  + place(scenery.lotus(), 36, 3, 0.6))
            + _lamp(0, -37, 26) + place(paper_lantern("#f8d898"), 0, -49, 0.9))


def _crane(rng: Random) -> str:
    bird = (line("M0-34V2M5-34l9 12-12 3", "#585070", 1.8) + part("M-12-46L-32-30-22-31-24-25-6-34z", "#30305c", 1.4)
            + part("M-22-38C-14-56 4-56 12-50 20-58 8-66 12-77 15-84 24-81 23-75L18-73"
                   "C17-66 29-54 18-41 10-30-8-30-22-38z",
                   "#f8f4f8", 3)
            + line("M15-73Q14-67 19-60", "#30305c", 4) + line("M-14-40Q0-34 8-45M-9-44q7 2 11-3", "#9890c0", 0.8)
            + path("M22-79l14 5-14 0z", LEAF_GOLD) + ellipse(17, -80.4, 3.2, 1.6, VERMILION)
            + circle(19, -77, 0.9, INK))
    return inked(_islet(rng, "#1c6080") + place(scenery.reeds(rng, 8, 42), -34, 0) + place(bird, -2, 0)
                 + place(scenery.lily_pad(11), 26, 3) + place(scenery.lotus(), 27, 3, 0.9), 0.6)


def _moon_viewing(rng: Random) -> str:
    plume = line("M0 0Q0-30 8-48", "#a8b070", 1) + path("M5-40Q8-58 22-54 12-52 5-40z", "#f0dcb0")
    grass = "".join(turn(plume, angle) for angle in (-8, 10, 26))
    dumplings = "".join(part(oval(x, y, 4.4), PAPER, 1.4)
                        for x, y in ((-8, -17), (0, -17), (8, -17), (-4, -24), (4, -24), (0, -31)))
    moon = (circle(0, 0, 28, radial("#fffdf0", "#fff4c8", "#f8dc98"))
            + "".join(circle(x, y, size, "#e0c088", opacity=0.5)
                      for x, y, size in ((9, -9, 7), (-9, 4, 5), (8, 9, 3.4))))
    return (circle(0, -68, 44, glow("#fff0b8"), opacity=0.8) + place(moon, 0, -68)
            + place(cloud("#a898e8"), 20, -46, 1.4)
            + inked(_islet(rng) + place(stretch(grass, -1, 1), -18, 3, 0.9) + place(grass, 20, 3, 0.75) + dumplings
                    + part("M-9 6L-7-10H7L9 6z", "#c89858", 1.4) + part("M-15-14h30l-2 5h-26z", "#e0b878", 1)
                    + circle(0, -2, 2.4, LACQUER), 0.6))


_ORNAMENTS: dict[str, tuple[Callable[[Random], str], ...]] = {
    "reeds": (_willow, _footbridge, _moon_boat),
    "shrine": (_gate_stair, _guardian, _maple),
    "bamboo": (_wish_thicket, _tea_hut, _shining_stalk),
    "lotus": (_pavilion, _crane, _moon_viewing),
}


def sprites() -> Iterator[Sprite]:
    for place_id, drawings in _ORNAMENTS.items():
        for number, drawing in enumerate(drawings):
            name = f"ornament/{place_id}/{number}"
            yield Sprite(name, (-60, -112, 120, 158), drawing(Random(name)), scale=1.5)
