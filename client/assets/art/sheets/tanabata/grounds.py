"""The hexes of boards that are not of slate. All stay darker than the walls, so that a maze stands out."""

from collections.abc import Callable, Iterator
from random import Random

from art.kit.paint import noise, vertical
from art.kit.palette import INK, Ramp, shade
from art.kit.svg import clipped, ellipse, line, polygon, rect, through
from art.sheets.tanabata.common import hexagon
from art.sprite import Sprite

VARIANTS = 4
SAND: Ramp = ("#281e38", "#54445c", "#846c70", "#b89c88", "#e8d4b0")
BRICK: Ramp = ("#1e1228", "#3a2844", "#5c4460", "#8c6c7c", "#c8a8a8")
TURF: Ramp = ("#0a1c24", "#163438", "#285044", "#487c54", "#98c078")
MARBLE: Ramp = ("#1c2448", "#38487c", "#586ca0", "#8ca0c8", "#dce4f8")
TIMBER: Ramp = ("#241020", "#542428", "#8c4434", "#c07848", "#f0c088")


def _slab(ramp: Ramp, tone: float, bevel: float) -> str:
    rim, face = hexagon(0.975), hexagon(0.88, -0.6)
    body = polygon(hexagon(1.03), shade(ramp, tone - 0.22))
    for side, light in enumerate((0.13, -0.08, -0.17, -0.1, 0.14, 0.24)):
        after = (side + 1) % 6
        body += polygon([rim[side], rim[after], face[after], face[side]], shade(ramp, tone + light * bevel))
    return body + polygon(face, vertical(shade(ramp, tone + 0.03), shade(ramp, tone - 0.03)))


def _on_face(body: str) -> str:
    return clipped(body, through(hexagon(0.88, -0.6)) + "z")


def _shingle(rng: Random, variant: int) -> str:
    marks = "".join(line(f"M-24 {y + rng.uniform(-2, 2):.1f}q8-3 16 0t16 0t16 0", SAND[3], 0.7, opacity=0.22)
                    for y in (-10, -2, 6, 13))
    for _ in range(2 + 2 * variant):
        x, y, size = rng.uniform(-17, 17), rng.uniform(-12, 12), rng.uniform(1, 2.4)
        marks += (ellipse(x + 0.6, y + 0.7, size, size * 0.7, SAND[1])
                  + ellipse(x, y, size, size * 0.7, shade(SAND, rng.uniform(0.55, 0.75))))
    return (_slab(SAND, 0.52, 0.4) + _on_face(marks)
            + polygon(hexagon(0.95), INK, filter=noise(".7 .7", SAND[3], 0.9, -0.38, seed=variant)))


def _paving(rng: Random, variant: int) -> str:
    stones = "".join(rect(x + row % 2 * 9 + variant * 2, -21 + row * 8.4, 17.3, 7.8,
                          shade(BRICK, rng.uniform(0.46, 0.56)), rx=1.2)
                     for row in range(5) for x in range(-45, 30, 18))
    return _slab(BRICK, 0.46, 0.9) + _on_face(stones)


def _moss(rng: Random, variant: int) -> str:
    tufts = "".join(line(f"M{rng.uniform(-17, 17):.1f} {rng.uniform(-10, 13):.1f}m-2-3l2 3v-4v4l2-3",
                         shade(TURF, rng.uniform(0.62, 0.8)), 0.6, opacity=0.6) for _ in range(2 + variant))
    cushions = polygon(hexagon(0.95), INK, filter=noise(".12 .18", TURF[3], 1.1, -0.44, seed=variant))
    return _slab(TURF, 0.5, 0.45) + cushions + tufts


def _marble(rng: Random, variant: int) -> str:
    veins = "".join(line(through([(-24 + 8 * step, start + (step - 3) * (variant - 1.5) * 2 + rng.uniform(-2, 2))
                                  for step in range(7)]), MARBLE[4], 0.6, opacity=0.2) for start in (-6, 7))
    return (_slab(MARBLE, 0.5, 0.8) + _on_face(veins)
            + polygon(hexagon(0.88, -0.6), INK, filter=noise(".04 .09", MARBLE[3], 0.9, -0.34, seed=variant)))


def _bridge(rng: Random, _variant: int) -> str:
    planks = "".join(rect(x + 0.4, -24, 7.2, 48, shade(TIMBER, rng.uniform(0.44, 0.58)))
                     + line(f"M{x + rng.uniform(2, 6):.1f} {rng.uniform(-16, 0):.1f}v13", TIMBER[1], 0.5, opacity=0.6)
                     for x in range(-32, 32, 8))
    return polygon(hexagon(1.03), TIMBER[0]) + clipped(planks, through(hexagon(1.01)) + "z")


_GROUNDS: dict[str, Callable[[Random, int], str]] = {
    "shingle": _shingle, "paving": _paving, "moss": _moss, "marble": _marble, "bridge": _bridge}


def sprites() -> Iterator[Sprite]:
    for name, draw in _GROUNDS.items():
        for variant in range(VARIANTS):
            yield Sprite(f"tile/{name}/{variant}", (-26, -24, 52, 48), draw(Random(f"{name} {variant}"), variant))
