"""The brushes with which the renderer paints a map's ground. They are pale, and take their colour from the biome."""

from collections.abc import Iterator
from random import Random

from art.kit.nature import in_disc, tuft
from art.kit.paint import blur, noise, rough, vertical
from art.kit.palette import WHITE, Ramp, shade
from art.kit.svg import circle, ellipse, group, line, mirrored, place, polygon, rect, stretch, through
from art.sheets.arcanum.common import FIELD_SCALE
from art.sprite import Sprite

_PALE: Ramp = ("#3c3c5c", "#8a8aa0", "#d0ccc8", "#fffcf0")


def _texture(name: str, blotches: str, under: str = "none") -> Sprite:
    # rsvg-convert cannot stitch noise, so the texture repeats without a seam by being its own reflection.
    half = mirrored(rect(0, 0, 384, 384, WHITE, filter=blotches))
    body = rect(-384, -384, 768, 768, under) + half + stretch(half, 1, -1)
    return Sprite(f"ground/{name}", (-384, -384, 768, 768), body, 1, own_page=True)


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
    """One column of a rock face, hanging 80 down from its origin: boulders that bulge towards the foot."""
    body, top, light = "", 0.0, rng.uniform(0.7, 0.95)
    while top < 68:
        bottom, shift = min(80, top + rng.uniform(18, 42)), rng.uniform(-2, 2)
        tone, edge = light - top / 220 + rng.uniform(-0.06, 0.06), shift + rng.uniform(-3, 5)
        ridge = [(edge + rng.uniform(-3, 3), y) for y in (top + 3, (top + bottom) / 2, bottom + 3)]
        left = [(shift - 12, bottom - rng.uniform(1, 7)), (shift - 11, top + 3), (shift - 8, top - 4)]
        right = [(shift + 12, bottom - rng.uniform(1, 7)), (shift + 11, top + 2), (shift + 7, top - 5)]
        body += (polygon([*left, *reversed(right), ridge[2]], shade(_PALE, tone - 0.34), stroke="#24243c")
                 + polygon(left + ridge, shade(_PALE, tone - 0.08))
                 + polygon([left[1], left[2], right[2], ridge[0]], shade(_PALE, tone + 0.14))
                 + line(f"M{shift - 6:.1f} {top + rng.uniform(7, 12):.1f}l2 4-1 5", shade(_PALE, tone - 0.4), 0.7))
        top = bottom
    return body


def sprites() -> Iterator[Sprite]:
    yield _texture("blotches", noise(".012", WHITE, 3, -1.3, octaves=5, seed=4))
    yield _texture("grain", noise(".09", WHITE, 1.6, -0.62, octaves=2, seed=2))
    yield _texture("ripples", noise(".012 .11", WHITE, 2.4, -1.25, octaves=2, seed=3), under="#66748c")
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
        yield Sprite(f"ground/cliff/{variant}", (-16, -7, 32, 92), _cliff(Random(variant)), FIELD_SCALE)
    yield Sprite("ground/fall", (-8, 0, 16, 84),
                 rect(-5, 0, 10, 82, vertical(WHITE, (WHITE, 0.5), (WHITE, 0.9)), filter=blur(1.2)), 1)
