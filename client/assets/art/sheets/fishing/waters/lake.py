"""The lake's weed beds. Its scenery is what a water has by default, and is drawn by `shore` and `depths`."""

from collections.abc import Iterator
from random import Random

from art.kit.palette import LEAF
from art.kit.svg import place
from art.sheets.fishing.depths import frond, ribbons
from art.sheets.fishing.waters.painting import hazard_sprites
from art.sprite import Sprite


def _weed_bed(rng: Random) -> str:
    body = ""
    for stem in range(26):
        x = rng.uniform(-66, 66)
        height = (250 - abs(x) * 1.3) * rng.uniform(0.7, 1) * (1 - stem / 50)
        growth = frond(rng, height, x / 4, LEAF, 0.3 + stem / 80) if stem % 3 else ribbons(rng, height * 0.9, 5, LEAF)
        body += place(growth, x)
    return body


def sprites() -> Iterator[Sprite]:
    yield from hazard_sprites("lake", *(((-110, -268, 220, 270), _weed_bed(Random(f"bed {n}"))) for n in range(2)))
