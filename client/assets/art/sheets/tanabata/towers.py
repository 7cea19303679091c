"""What gems stand on, miners and walls. Each stands on its origin, the middle of its hex."""

import random
from collections.abc import Iterator

from art.kit.motifs import crystal
from art.kit.paint import GILT, LAMPLIGHT, horizontal, inked, part
from art.kit.palette import INK, Ramp, shade
from art.kit.svg import circle, ellipse, line, oval, path, place, polygon, through, turn
from art.sheets.tanabata import festival_gems, gems
from art.sheets.tanabata.common import GRANITE, LACQUER, LEAF_GOLD, MOSS, VERMILION, hexagon, ramp_of
from art.sprite import Sprite

ORE = ramp_of("#3cf0d0")
WALL_STONE: Ramp = ("#1c1e3c", "#3c4264", "#6c7492", "#a4aabb", "#d8d8d4")
MINER_FRAMES = 6
WALLS = 4


def plinth(scale: float, height: float, ramp: Ramp, top_light: float = 0.62, foot: float = 0) -> str:
    low, high = hexagon(scale, foot), hexagon(scale, foot - height)
    sides = (polygon([high[4], high[3], low[3], low[4]], shade(ramp, top_light - 0.2))
             + polygon([high[3], high[2], low[2], low[3]], shade(ramp, top_light - 0.42)))
    return (sides + polygon(high, shade(ramp, top_light))
            + line(through([high[2], high[3], high[4], high[5]]), shade(ramp, top_light + 0.25), 0.8))


def _firebox(lit: bool, wall: str) -> str:
    window = LAMPLIGHT if lit else "#171630"
    return (path("M-9-18h18v13l-9 3-9-3z", wall) + path("M-7-15l5.5 1v8.4l-5.5-1.8zM7-15l-5.5 1v8.4l5.5-1.8z", window))


def _roof(fill: str) -> str:
    return part("M-4-25h8Q8-20 18-21 15-15 0-13-15-15-18-21-8-20-4-25z", fill, 1.8)


def stone_lantern(lit: bool) -> str:
    stone = horizontal(shade(GRANITE, 0.75), shade(GRANITE, 0.3))
    return inked(plinth(0.66, 4, GRANITE, foot=3) + _firebox(lit, stone) + _roof(shade(GRANITE, 0.62))
                 + path("M-15-19.4q5 0 8-2l2 2-4 2.6z", MOSS) + ellipse(0, -25, 4.5, 1.6, shade(GRANITE, 0.9)))


def shrine(lit: bool) -> str:
    """Crafted towers stand on lacquer instead of stone."""
    return inked(plinth(0.82, 4, ramp_of("#4a3850"), foot=4) + plinth(0.62, 3, ramp_of(LEAF_GOLD), 0.55)
                 + _firebox(lit, LACQUER) + _roof(VERMILION) + line("M-17-20Q-14-15 0-13.4 14-15 17-20", LEAF_GOLD, 1.3)
                 + ellipse(0, -25, 5, 1.8, GILT))


def miner(phase: float) -> str:
    """A timber headframe whose wheel winds a crystal up from the vein."""
    legs = "M-14 2L-5-30M14 2L5-30M-10-11H10M-10-11L7-23M10-11L-7-23"
    spokes = "".join(turn(line("M-9 0H9", "#8d6428", 1.6), 60 * (step + phase)) for step in range(3))
    teeth = "".join(turn(path("M-1.7-12h3.4v3h-3.4z", LEAF_GOLD), 30 * (step + 2 * phase)) for step in range(12))
    wheel = teeth + line(oval(0, 0, 8.6), LEAF_GOLD, 2.6) + spokes + circle(0, 0, 2.6, VERMILION)
    frame = (plinth(0.76, 4, GRANITE, 0.5, 3) + ellipse(0, -1, 10, 5, INK) + line(legs, "#3a2230", 4.4)
             + line(legs, "#c08850", 2.6) + place(wheel, 0, -31))
    return inked(frame) + place(crystal(3.4, 11, ORE), -5, 3, angle=-20) + place(crystal(4.6, 17, ORE), 1, 4)


def wall(variant: int) -> str:
    rng = random.Random(f"wall {variant}")
    top = hexagon(0.93, -7)
    joints = "".join(f"M{x + rng.uniform(-2, 2):.1f} {13.4 - abs(x) * 0.45:.1f}v6" for x in (-15, -7, 7, 15))
    body = plinth(0.93, 7, WALL_STONE, 0.44 + rng.uniform(-0.03, 0.03)) + line(joints, WALL_STONE[0], 0.9)
    for x, y in sorted(((-1, -18), (-12, -10), (11, -11), (0, -7), (-9, 1), (10, 0)), key=lambda at: at[1]):
        boulder = gems.ring_of(7, rng.uniform(8, 10), start=rng.random())
        outline = [(x + dx * rng.uniform(0.9, 1.1), y + dy * 0.7) for dx, dy in boulder]
        body += part(through(outline) + "z", shade(WALL_STONE, rng.uniform(0.54, 0.74)), 1.6)
    for _ in range(3):
        left, up = (side * 0.6 for side in rng.choice(top))
        for _ in range(9):
            tone = shade(("#25543c", MOSS, "#a8cc6c"), rng.random())
            body += ellipse(left + rng.gauss(0, 2.6), up - 4 + rng.gauss(0, 1.6), rng.uniform(1.4, 3), 1.5, tone)
    return inked(body, 0.6)


def sprites() -> Iterator[Sprite]:
    for state, lit in (("lit", True), ("dark", False)):
        yield Sprite(f"lantern/{state}", (-22, -30, 44, 51), stone_lantern(lit))
        yield Sprite(f"shrine/{state}", (-23, -30, 46, 55), shrine(lit))
    stones = {name: gems.glinting(gem) for name, gem in {**gems.FAMILIES, **gems.CRAFTED, "plain": gems.PLAIN}.items()}
    for name, gem in {**stones, **festival_gems.named()}.items():
        yield Sprite(f"gem/{name}", (-23, -25, 46, 46), gem, scale=3)
    for frame in range(MINER_FRAMES):
        yield Sprite(f"miner/{frame}", (-22, -46, 44, 69), miner(frame / MINER_FRAMES))
    for variant in range(WALLS):
        yield Sprite(f"wall/{variant}", (-26, -30, 52, 53), wall(variant))
