"""The six towers in three tiers each.

The renderer adds what moves (a flame, a gem, a halo) at the tier's crown height, where shots start too.
"""

from collections.abc import Callable, Iterator
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import banner, crystal, flame, letter, pennant, window
from art.kit.paint import GILT, part, vertical
from art.kit.palette import (BLUE, BRASS, COLD_STONE, DARK_STONE, EMBER, GOLD, INK, RED, STONE, VIOLET, WARM_STONE,
                             WOOD, Ramp)
from art.kit.svg import circle, ellipse, group, line, mirrored, oval, path, place, polygon, stretch
from art.sheets.arcanum.common import (BONE, GRAVE_FIRE, GRAVE_LIGHT, MARBLE, OLD_BONE, TRIM, long_bone, painted,
                                       skull)
from art.sprite import Box, Sprite

TIERS = (1, 2, 3)
CROWN_HEIGHT = {1: 70, 2: 90, 3: 110}
ICY_GLASS = vertical("#3b9fd0", "#e4ffff")
HOLY_GLASS = vertical("#ffd86a", "#fffbe0")


def plinth(mason: Mason, tier: int, ramp: Ramp = STONE) -> str:
    """Its top is 10 high at every tier; the third is bound in brass."""
    lower = mason.using(ramp).drum(2, 6, 33 + tier * 2, 32 + tier * 2, bricks=9)
    upper = mason.using(BRASS if tier == 3 else ramp).drum(-4, 6, 28 + tier * 2, 27 + tier * 2, bricks=8, capped=False)
    top = mason.using(ramp).drum(-9, 1, 27 + tier * 2, 27 + tier * 2, bricks=1)
    return lower + upper + top + ellipse(2, -9, 24 + tier, 12, INK, opacity=0.35)


def bowman(armed: bool = True) -> str:
    bow = line("M9-19Q17-9 9 1", "#e0b060", 1.8) + line("M9-19V1M3-9h14", "#f6ecd4", 0.7)
    return (part("M-5 0l1-9h8l2 9z", "#3f7a48") + part("M-5-11C-7-21 6-22 6-12L3-8h-6z", "#58a058")
            + ellipse(2, -12.5, 2.8, 2.8, "#f3c9a2") + circle(3, -13, 0.7, INK) + (bow if armed else ""))


def archer(mason: Mason, tier: int) -> str:
    wood, deck = mason.using(WOOD), -(20 + 17 * tier)
    body = plinth(mason, tier)
    if tier == 1:
        body += line("M-18-13L0-28M0-3L-16-37M18-13L0-28M0-3L16-37", "#573626", 2.4)
        body += "".join(wood.block(y, 28, 3.5, 3, x=x) for x, y in ((-19, -11), (19, -11), (0, -2)))
    else:
        body += mason.drum(-10, -deck - 15, 23, 20) + place(window(5, 16, "#5a3826"), -8, -1, skew=10)
        body += "".join(line(f"M{x * 0.8} {deck + 22 - abs(x) / 2}L{x * 1.2} {deck + 8 - abs(x) / 2}", "#4a2d22", 3.5)
                        for x in (-20, 0, 20))
    if tier == 3:
        body += mason.using(BRASS).drum(-33, 3, 23, 23, bricks=9, capped=False)
        for x in (-27, 27):
            body += mason.drum(-8, 27, 9, 8, x=x, bricks=4) + mason.using(BLUE).roof(-36, 20, 12, x=x, rows=4)
    span = 22 + 2 * tier
    body += wood.block(deck, 10, span, span, bricks=6) + wood.using(DARK_STONE).block(deck - 10, 20, 14, 14)
    body += mirrored(line(f"M{span - 3} {deck - 10}v-22", "#94623a", 2.6)) + place(bowman(), -2, deck - 1, 1.05)
    body += mason.using(WOOD if tier == 1 else BLUE).roof(deck - 36, 20 + 6 * tier, span + 4, rows=4 + tier)
    if tier > 1:
        body += place(banner("#2f62a8"), -15, deck - 2, 0.8, skew=26)
    if tier == 3:
        body += place(banner("#2f62a8"), 15, deck - 2, 0.8, skew=-26) + place(pennant(EMBER), 0, deck - 76, 0.7)
    return body


def pyromancer(mason: Mason, tier: int) -> str:
    warm, brass, crown = mason.using(WARM_STONE), mason.using(BRASS), -CROWN_HEIGHT[tier]
    neck, radius = crown + 30, 14 + 2 * tier
    body = plinth(mason, tier) + warm.drum(-10, -neck - 10, 20 + 2 * tier, radius)
    body += place(window(5, 17), -8, 0, skew=12)
    if tier > 1:
        body += brass.drum(-34, 3, radius + 4, radius + 4, bricks=9, capped=False)
        body += place(window(3, 12), -7, neck + 24, skew=10) + place(banner("#b8342c"), 11, neck + 9, 0.85, skew=-20)
    if tier == 3:
        body += mirrored(part("M21-4L35-10C34-26 27-34 23-54L20-30z", "#8a4038") + line("M27-12l-2-18", "#ffb040", 1.6))
    rim = radius + 3 + 2 * tier
    body += warm.drum(neck, 8, radius, rim, capped=False) + warm.drum(neck - 8, 5, rim + 1, rim + 1)
    body += ellipse(0, neck - 13, rim - 5, rim / 2 - 3, "#4a2a34")
    parapet = mason.using(RED) if tier == 3 else warm
    far, near = (parapet.battlements(neck - 13, rim + 1, front=side) if tier > 1 else "" for side in (False, True))
    body += far + mason.using(DARK_STONE).drum(neck - 13, 8, 7, 9, bricks=4)
    body += brass.drum(neck - 21, 9, 9, 12 + 2 * tier, bricks=6) + ellipse(0, crown, 9 + 2 * tier, 4 + tier, "#ff8a30")
    body += near
    if tier == 3:
        body += place(mirrored(part("M15 5C31-2 31-20 21-34C24-18 20-8 12-3z", "#d9ab4c")), 0, crown)
    return body


def cryomancer(mason: Mason, tier: int) -> str:
    cold, top, span = mason.using(COLD_STONE), -(10 + 15 * tier), 19 + 2 * tier
    body = plinth(mason, tier, COLD_STONE)
    if tier > 1:
        body += place(crystal(6, 11 * tier), -25, -9, angle=-20) + place(crystal(6, 10 * tier), 26, -9, angle=22)
    body += cold.block(-10, -top - 10, span, span - 2, rows=2 * tier, bricks=3)
    if tier > 1:
        body += place(window(5, 8 * tier + 2, ICY_GLASS), -11, -7, skew=26)
        body += place(window(3.2, 5 * tier + 1, ICY_GLASS), 11, -15, skew=-26)
    body += cold.block(top, 6, span - 1, span + 4, bricks=3)
    body += mason.using(BRASS if tier == 3 else COLD_STONE).block(top - 6, 3, span + 4, span + 4)
    body += cold.block(top - 9, 2, span + 2, span + 2)
    for x, length in ((-19, 7), (-13, 11), (-7, 6), (-1, 9), (6, 12), (12, 7), (18, 9)):
        body += path(f"M{x - 2} {top + 6 - abs(x) / 2}l2 {length}l2 {-length}z", "#d6f8ff")
    shards = [(-7, 5 + tier / 2, 14 + 9 * tier, -22), (8, 5 + tier / 2, 16 + 9 * tier, 20),
              (0, 7 + 1.6 * tier, 36 + 12 * tier, 0)]
    if tier == 3:
        shards = [(-21, 4.5, 30, -12), (21, 4.5, 30, 12), *shards]
    body += "".join(place(crystal(width, height), x, top - 11, angle=lean) for x, width, height, lean in shards)
    return body + place(crystal(4, 15), -29, 2, angle=-30) + place(crystal(4, 8 + 4 * tier), 20, 10, angle=15)


def stormcaller(mason: Mason, tier: int) -> str:
    dark, brass = mason.using(("#15152a", "#322a58", "#5f4f8c", "#a590c0")), mason.using(BRASS)
    shaft, foot = CROWN_HEIGHT[tier] - 30, 12 + 2 * tier
    body = plinth(mason, tier) + dark.block(-10, 8, foot + 7, foot + 5, bricks=2)
    body += brass.block(-18, 3, foot + 3, foot + 3) + dark.block(-21, shaft, foot, 9, rows=2 + tier)
    body += brass.block(-21 - shaft, 3, 11, 11) + brass.block(-24 - shaft, 10, 9, 0.5)
    for side in (-1, 1):
        for row in range(tier + 1):
            glyph = letter(row * 2 + side, "#f0e2ff" if side < 0 else "#c09cff", 1.4)
            body += place(glyph, side * (foot / 2 - row * 0.8), -27 - row * 16, skew=-side * 26)
    if tier > 1:
        body += place(mirrored(part("M25 0C42-15 40-42 27-58C32-38 29-22 18-12z", GOLD)), 0, -8, 0.25 + tier / 4)
    if tier == 3:
        body += line("M-11-84A23 9 0 1 0 11-84", "#4a2c1c", 4.4) + line("M-11-84A23 9 0 1 0 11-84", TRIM, 2.6)
        body += mirrored(place(crystal(4, 16, VIOLET), 27, -66) + place(crystal(4, 18, VIOLET), 17, 9, angle=14))
    return body


def dome(radius: float) -> str:
    outline = "M-20 0C-27-18-6-22 0-36C6-22 27-18 20 0Q0 12-20 0z"
    ribs = line("M0-34C-4-20-15-14-10 4M0-34V6M0-34C4-20 15-14 10 4", "#8d6428", 0.9)
    return place(part(outline, "#f0c45c", 4.5) + ribs, scale=radius / 20)


def chapel(mason: Mason, tier: int) -> str:
    marble, body = mason.using(MARBLE), plinth(mason, tier, MARBLE)
    eaves = 27 - CROWN_HEIGHT[tier]
    if tier == 1:
        body += path("M-18-42H18V-10Q0 2-18-10z", "#5a4668") + place(flame(), 0, -5, 0.45)
        body += mirrored(part("M16-9v-32h6v32zM6-1v-32h6v32z", MARBLE[3]))
        return body + marble.drum(eaves + 3, 5, 22, 23) + place(dome(18), 0, eaves - 2)
    if tier == 3:
        feathers = "M14 0C22-20 34-30 44-46C47-34 43-29 39-25L44-26C43-17 37-14 33-12L38-11C34-3 24 2 14 6z"
        body += place(mirrored(part(feathers, "#fff6e0", 4.5) + line("M20-4L38-32M24-5l12-12", "#c9b8a8", 0.8)), 0, -62)
    hall = 18 + 7 * tier
    body += marble.block(-10, hall, 26, 26, rows=2 + tier, bricks=3) + mason.using(BRASS).block(-10 - hall, 3, 28, 28)
    body += place(window(5.5, hall - 9, HOLY_GLASS), -13, -4, skew=26)
    body += place(window(4.5, hall - 17, vertical("#5cc8ea", "#ffe9a0")), 13, -11, skew=-26)
    body += mason.using(RED).block(-13 - hall, 9, 27, 15, rows=2, bricks=5)
    body += marble.drum(-21 - hall, -eaves - 21 - hall + 2, 14, 14, bricks=5)
    if tier == 3:
        body += "".join(place(window(2.2, 12, HOLY_GLASS), x, eaves + 25 - abs(x) / 4) for x in (-8, 0, 8))
        for x in (-27, 27):
            body += marble.drum(-8, 40, 6, 5.5, x=x, bricks=3) + place(dome(7), x, -48)
    return body + place(dome(17), 0, eaves - 2)


def totem(mason: Mason, tier: int) -> str:
    crown = -CROWN_HEIGHT[tier]
    body = plinth(mason, tier, ("#1a1c2c", "#34404a", "#64705f", "#a5a882"))
    if tier == 3:
        ribs = "".join(part(f"M6 {y}Q30 {y - 2} {reach} {y - 26}Q26 {y - 9} 6 {y - 6}z", OLD_BONE)
                       for y, reach in ((-44, 36), (-56, 41), (-68, 40)))
        body += mirrored(ribs)
    body += mason.using(WOOD).drum(-9, -crown - 24, 11, 8, bricks=4)
    if tier > 1:
        bar = crown + 42
        body += place(long_bone(52), 0, bar, 1.1)
        body += mirrored(part(f"M17 {bar}h8l1 20-4-5-3 8z", "#3f8a5a") + circle(21, bar + 1, 2, "#c8492b"))
    body += "".join(place(skull(GRAVE_LIGHT, OLD_BONE), 0, -22 - 19 * level, 1.05) for level in range(tier))
    horns = ("M7-8Q16-10 15-21Q11-14 4-12z", "M7-6Q24-8 21-27Q15-14 4-12z",
             "M7-5C26-2 28-20 17-29C20-18 14-13 4-12z")[tier - 1]
    body += place(mirrored(part(horns, "#d8b878")) + skull(GRAVE_LIGHT), 0, crown + 15, 1.35 + 0.13 * tier)
    body += place(mirrored(part("M20 2C34-6 34-22 27-34C27-20 24-12 15-5z", BONE)), 0, -4, 0.7 + 0.12 * tier)
    return body + place(skull(), -14, 2, 0.6, -15) + place(long_bone(20), 12, 4, 0.8, -20)


def _gem() -> str:
    return "".join(polygon(facet, colour) for facet, colour in (
        ([(0, -13), (8, 0), (0, 11), (-8, 0)], VIOLET[1]), ([(0, -13), (-8, 0), (-1, 3)], VIOLET[3]),
        ([(0, -13), (8, 0), (-1, 3)], VIOLET[2]), ([(0, 11), (-8, 0), (-1, 3)], VIOLET[2])))


def _halo() -> str:
    rays = (place(path(f"M-2-9L0 {-18 + ray % 2 * 4}L2-9z", "#ffe9a0"), angle=ray * 30) for ray in range(12))
    return group(*rays) + line(oval(0, 0, 8), GILT, 3) + circle(0, 0, 4.5, "#fffbe6")


TOWERS: dict[str, Callable[[Mason, int], str]] = {
    drawing.__name__: drawing for drawing in (archer, pyromancer, cryomancer, stormcaller, chapel, totem)
}


def tower(kind: str, tier: int) -> str:
    return TOWERS[kind](Mason(Random(kind)), tier)


def still_crown(kind: str, tier: int) -> str:
    """What the renderer animates on top of the tower, for pictures that do not move."""
    crowns = {"pyromancer": place(flame(), scale=0.6 + 0.15 * tier), "stormcaller": place(_gem(), 0, -20),
              "chapel": place(_halo(), 0, -18), "totem": stretch(flame(0, GRAVE_FIRE), 0.55, 0.55)}
    return place(crowns.get(kind, ""), 0, -CROWN_HEIGHT[tier])


def sprites() -> Iterator[Sprite]:
    for kind in TOWERS:
        for tier in TIERS:
            height = CROWN_HEIGHT[tier] + 28 + 9 * tier
            box: Box = (-50, -height, 100, height + 26)
            yield painted(f"tower/{kind}/{tier}", box, tower(kind, tier))
    yield painted("crown/gem", (-11, -16, 22, 30), _gem())
    yield painted("crown/halo", (-21, -21, 42, 42), _halo())
