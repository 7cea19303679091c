"""The crowds and the lights that the dioramas share."""

from math import sin
from random import Random

from art.kit.motifs import letter, sparkle
from art.kit.paint import glow
from art.kit.palette import WHITE
from art.kit.svg import ellipse, group, place
from art.sheets.arcanum_lore.stock import Thing, light, standing, stock

GOLDEN = "#ffc040"
MAGENTA = "#c050ff"


def marching(*column: tuple[str, float, float, float]) -> list[Thing]:
    return [standing(stock(f"enemy/{kind}/walk/{index * 3 % 8}"), x, y, scale, 16)
            for index, (kind, x, y, scale) in enumerate(column)]


def motes(rng: Random, colour: str, count: int = 26) -> str:
    spots = [(rng.uniform(-300, 300), rng.uniform(-220, 90)) for _ in range(count)]
    return "".join(light(x, y, 9, colour, 0.9) + place(sparkle(rng.uniform(1.5, 4)), x, y) for x, y in spots)


def script(colour: str, x: float, y: float, count: int) -> str:
    """Letters that rise and fade."""
    return "".join(place(light(0, 0, 11, colour) + group(letter(step, WHITE), stroke_opacity=1 - step / count * 0.8),
                         x + 16 * sin(step * 1.7 + x), y - step * 19, 1.3)
                   for step in range(count))


def shaft(x: float, y: float, width: float, height: float, colour: str) -> str:
    return ellipse(x, y - height * 0.4, width, height * 0.6, glow(colour), fill_opacity=0.8)
