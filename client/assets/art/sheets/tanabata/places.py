"""What makes each board a place of its own: its rocks, and what lies in its gaps."""

from collections.abc import Callable, Iterator
from random import Random

from art.kit.motifs import sparkle
from art.kit.paint import glow, inked, part
from art.kit.palette import WHITE, shade
from art.kit.svg import circle, ellipse, group, line, oval, path, place, polygon, turn
from art.sheets.tanabata import scenery
from art.sheets.tanabata.common import hexagon
from art.sheets.tanabata.pieces import BAMBOO, blade
from art.sprite import Sprite

VARIANTS = 3
Drawing = Callable[[Random, int], str]


def _river_stones(rng: Random, variant: int) -> str:
    heaps = (((-2, 4, 18, 22), (12, 12, 9, 9), (-12, 13, 7, 6)),
             ((-7, -1, 12, 18), (11, 3, 10, 13), (-1, 12, 16, 13)),
             ((8, 3, 13, 19), (-8, 9, 13, 14), (9, 14, 7, 6)))[variant]
    reeds = place(scenery.reeds(rng, 6, 28), (13, 5, -11)[variant], 0)
    sandy = ("#b09078", "#c0a488", "#98807c")
    return reeds + "".join(place(scenery.boulder(rng, width, height, rng.choice(sandy)), x, y)
                           for x, y, width, height in heaps)


def _shrine_stones(rng: Random, variant: int) -> str:
    if variant == 2:
        return place(scenery.boulder(rng, 19, 34, "#8880a8", True), 0, 11) + place(scenery.sacred_rope(17), 0, -7)
    footing = place(scenery.boulder(rng, 20, 10, "#504c78"), 0, 11)
    if variant == 0:
        return footing + place(scenery.garden_lantern(False), 0, 7, 0.86) + scenery.moss(rng, -8, 9, 7)
    # A boulder fills the gate, since nothing can pass through it.
    return (footing + place(scenery.boulder(rng, 13, 24, "#504c78", True), 0, 3) + place(scenery.stone_gate(), 0, 7)
            + scenery.moss(rng, -9, -25, 6))


def _bamboo_clump(rng: Random, variant: int) -> str:
    body = place(scenery.boulder(rng, 20, 11, "#2c5450", True), 0, 11)
    stems = sorted(((x + rng.uniform(-1, 1), rng.uniform(2, 11)) for x in (-13, -6, 0, 7, 13)), key=lambda at: at[1])
    for x, y in stems:
        height, light = rng.uniform(24, 40) - abs(x) * 0.3, 0.18 + y / 60
        body += place(scenery.culm(height, 2.8, light), x, y, angle=x * 0.4)
        if abs(x) < 10:
            body += scenery.foliage(rng, x * 0.8, y - height + 10, 0.85, light + 0.2)
    return body + (place(part("M-4 0Q-3-9 0-14 3-9 4 0z", "#b89058", 1.2), 10 - 9 * variant, 15) if variant else "")


def _lotus_rock(rng: Random, variant: int) -> str:
    side = (1, -1, 1)[variant]
    crown = (place(scenery.boulder(rng, 10, 27, "#68a0a8", True), -7, 1) if variant == 2 else "")
    return (crown + place(scenery.boulder(rng, 18, (24, 19, 14)[variant], "#70a8b0", True), 0, 8)
            + place(scenery.lily_pad(10, angle=40), side * 10, 12)
            + place(scenery.lily_pad(7, angle=200), -side * 12, 13)
            + place(scenery.lotus(), side * 9, (11, 12, 11)[variant], (0.7, 0.45, 0.6)[variant]))


def _star_river(rng: Random, variant: int) -> str:
    """What floats on water. The water itself is drawn in the colour of the map's look."""
    body = ellipse(rng.uniform(-3, 3), rng.uniform(-3, 3), 21, 12,
                   glow(("#78a8ff", "#a888f8", "#58c8f8")[variant]), opacity=0.22)
    for x, y in (((-20, -8), (2, 7)), ((1, -9), (-19, 5)), ((-9, -13), (-7, 11)))[variant]:
        body += line(f"M{x} {y + rng.uniform(-2, 2):.1f}q4-2.4 9 0t9 0", "#b0d0ff", 0.8,
                     opacity=rng.uniform(0.2, 0.5))
    body += "".join(circle(rng.uniform(-21, 21), rng.uniform(-12, 12), rng.uniform(0.3, 0.8), WHITE,
                           opacity=rng.uniform(0.4, 0.9)) for _ in range(14))
    return body + place(sparkle(1.5 + variant), rng.uniform(-13, 13), rng.uniform(-9, 9))


def _mist(rng: Random, variant: int) -> str:
    """The steps climb above the clouds. It spills over its hex, so that neighbours merge. It is tinted."""
    veil = ellipse(0, 0, 50, 36, glow(WHITE), opacity=0.42)
    x, y = rng.uniform(-8, 8), rng.uniform(-7, 7)
    scroll = line("M-26 6H4a3 3 0 0 0 0-6h-9a2.6 2.6 0 0 1 0-5.2h30", WHITE, 1.2, opacity=0.22)
    wisps = line("M-24-4h22M-8 0h26M6 9h14", WHITE, 1.2, opacity=0.12)
    maple = path("M0 3L-4 2-2.4 0-4-3-1-2 0-5 1-2 4-3 2.4 0 4 2z", "#f0683c", opacity=0.55)
    return veil + place((wisps, scroll, turn(maple, 30))[variant], x, y)


def _undergrowth(rng: Random, variant: int) -> str:
    leaf = place(blade(shade(BAMBOO, 0.2)), -7)
    leaves = "".join(place(leaf, x + rng.uniform(-3, 3), y + rng.uniform(-2, 2), rng.uniform(0.5, 0.8),
                           rng.uniform(0, 360)) for x, y in (*hexagon(0.66), *hexagon(0.3)))
    firefly = place(circle(0, 0, 5, glow("#d8ff70"), opacity=0.6) + circle(0, 0, 0.8, "#f8ffc0"),
                    rng.uniform(-15, 15), rng.uniform(-10, 10))
    return polygon(hexagon(1.04), "#102c38") + group(leaves, opacity=0.55) + (firefly if variant == 2 else "")


def _pond(rng: Random, variant: int) -> str:
    x, y = rng.uniform(-5, 5), rng.uniform(-4, 4)
    ripples = "".join(line(oval(x, y, radius, radius * 0.5), "#a8e8f0", 0.7, opacity=0.4 - radius / 60)
                      for radius in (4, 9, 15))
    pads = (place(scenery.lily_pad(8, "#2c8068", 30), -7, -3) + place(scenery.lily_pad(5, "#3c9470", 160), 8, 6)
            + place(scenery.lotus(), -6, -3, 0.36))
    glints = line("M-15-5h9M-2-5h3M2 6h12M-7 6h4M-3 13h6", "#a8e8f0", 0.8, opacity=0.22)
    return (glints, ripples, group(pads, opacity=0.85))[variant]


_ROCKS: dict[str, Drawing] = {
    "reeds": _river_stones, "shrine": _shrine_stones, "bamboo": _bamboo_clump, "lotus": _lotus_rock}
_GAPS: dict[str, Drawing] = {"river": _star_river, "mist": _mist, "undergrowth": _undergrowth, "pond": _pond}


def sprites() -> Iterator[Sprite]:
    for variant in range(VARIANTS):
        for name, rock in _ROCKS.items():
            body = rock(Random(f"{name} {variant}"), variant)
            yield Sprite(f"rock/{name}/{variant}", (-28, -40, 56, 60), inked(body, 0.6))
        for name, gap in _GAPS.items():
            box = (-50, -36, 100, 72) if gap is _mist else (-26, -24, 52, 48)
            yield Sprite(f"gap/{name}/{variant}", box, gap(Random(f"{name} {variant}"), variant), scale=1.5)
