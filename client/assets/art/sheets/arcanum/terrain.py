"""The brushes with which the renderer paints a map's ground. They are pale, and take their colour from the biome."""

from collections.abc import Iterator
from random import Random

from art.kit.nature import in_disc, tuft
from art.kit.paint import blur, noise, rough, vertical
from art.kit.palette import WHITE, Ramp, shade
from art.kit.svg import circle, ellipse, group, line, place, polygon, rect, through
from art.sheets.arcanum.common import FIELD_SCALE
from art.sprite import Sprite

_PALE: Ramp = ("#3c3c5c", "#8a8aa0", "#d0ccc8", "#fffcf0")


def _texture(name: str, blotches: str) -> Sprite:
    return Sprite(f"ground/{name}", (0, 0, 512, 512), rect(0, 0, 512, 512, WHITE, filter=blotches), 1, own_page=True)


def _cobble(rng: Random) -> str:
    half = rng.uniform(7, 9)
    corners = [(-half, rng.uniform(-1, 1)), (rng.uniform(-2, 2), -half / 2),
               (half, rng.uniform(-1, 1)), (rng.uniform(-2, 2), half / 2)]
    return (place(polygon(corners, "#605058", stroke="#605058", stroke_width=2, opacity=0.75), 0.4, 1.4)
            + polygon(corners, "#f0ece6", stroke="#f0ece6", stroke_width=1.4) + line(through(corners[:2]), WHITE, 1.2))


def _flowers(rng: Random) -> str:
    spots = [in_disc(rng, 17) for _ in range(7)]
    return "".join(ellipse(x + 0.4, y / 2 + 1.3, 2, 1.3, "#1c2a30", opacity=0.7) + ellipse(x, y / 2, 1.9, 1.4, WHITE)
                   for x, y in spots)


def _cliff(rng: Random) -> str:
    """One column of a rock face, hanging 84 down from its origin."""
    body, top, light = "", 0.0, rng.uniform(0.55, 0.85)
    while top < 70:
        bottom, shift = min(80, top + rng.uniform(15, 30)), rng.uniform(-2.5, 2.5)
        tone, edge = light - top / 190 + rng.uniform(-0.06, 0.06), shift + rng.uniform(-2, 5)
        left = [(shift - 11, bottom - 3), (shift - 11, top - 5), (edge, top), (edge, bottom + 3)]
        right = [(edge, top), (shift + 11, top - 4), (shift + 11, bottom - 2), (edge, bottom + 3)]
        body = (polygon(left, shade(_PALE, tone), stroke="#24243c") + line(through(left[:3]), shade(_PALE, tone + 0.2))
                + polygon(right, shade(_PALE, tone - 0.3), stroke="#24243c") + body)
        top = bottom
    return body


def sprites() -> Iterator[Sprite]:
    yield _texture("blotches", noise(".012", WHITE, 3, -1.3, octaves=5, seed=4))
    yield _texture("grain", noise(".09", WHITE, 1.6, -0.62, octaves=2, seed=2))
    yield _texture("ripples", noise(".012 .11", WHITE, 3.4, -1.8, octaves=2, seed=3))
    for variant in range(4):
        rng = Random(variant)
        dab = group(circle(0, 0, 30, WHITE, filter=blur(0.7)), filter=rough(17, ".06", variant))
        mottle = group(circle(0, 0, 26, WHITE, filter=blur(5)), filter=rough(46, ".11", variant))
        yield Sprite(f"ground/dab/{variant}", (-40, -40, 80, 80), dab, FIELD_SCALE)
        yield Sprite(f"ground/mottle/{variant}", (-44, -44, 88, 88), mottle, FIELD_SCALE)
        yield Sprite(f"ground/cobble/{variant}", (-12, -7, 24, 16), _cobble(rng), FIELD_SCALE)
        yield Sprite(f"ground/tuft/{variant}", (-9, -10, 20, 11), tuft(rng, _PALE, 0.85, 3 + variant % 2), FIELD_SCALE)
        yield Sprite(f"ground/flowers/{variant}", (-20, -11, 40, 23), _flowers(rng), FIELD_SCALE)
    for variant in range(6):
        yield Sprite(f"ground/cliff/{variant}", (-15, -7, 30, 92), _cliff(Random(variant)), FIELD_SCALE)
    yield Sprite("ground/fall", (-8, 0, 16, 84),
                 rect(-5, 0, 10, 82, vertical(WHITE, (WHITE, 0.5), (WHITE, 0.9)), filter=blur(1.2)), 1)
