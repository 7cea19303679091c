"""The battlefield's drawings, and what else the large pictures are put together from."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from random import Random

from art.kit.defs import define
from art.kit.masonry import Mason
from art.kit.motifs import crystal, window
from art.kit.paint import blur, glow, inked, noise, rough, svg_filter, vertical
from art.kit.palette import INK, VIOLET, WHITE, Ramp, channels, mix, shade
from art.kit.svg import Point, clipped, ellipse, group, line, path, place, stretch, through
from art.sheets import arcanum_bestiary
from art.sheets.arcanum import figures, fixtures, landmarks, props, towers
from art.sheets.arcanum.common import OBSIDIAN

LEY_BLUE = "#38c8f0"
MEADOW: Ramp = ("#16342f", "#2c5a3a", "#4f7d45", "#8aa050", "#c8c068")
GLOOM: Ramp = ("#0c1c2a", "#14383c", "#23584c", "#3f7a58", "#78a870")
DRIFT: Ramp = ("#465c98", "#7a94c4", "#b0c6e4", "#dce8f6", "#ffffff")
ASH: Ramp = ("#140f28", "#261c42", "#3c2e5c", "#5c4678", "#8a6a9c")
STEPPE: Ramp = ("#4c3428", "#84602f", "#b08c40", "#d4b45c", "#f0dc90")
MARSH: Ramp = ("#101e24", "#223c34", "#3e5c3c", "#6c8448", "#a8b468")
CAVE: Ramp = ("#0c1028", "#1a2248", "#2c3c6c", "#48648c", "#78a0b8")
SHORE: Ramp = ("#20443c", "#3c7050", "#6c9858", "#b0bc74", "#e8dca0")
DUNE: Ramp = ("#6c3c38", "#a86c48", "#d09c5c", "#e8c07c", "#fce4a8")
CINDER: Ramp = ("#160e1e", "#2c1a2c", "#4a2a38", "#744040", "#b06848")

# A drawing and the depth at which it stands.
Thing = tuple[float, str]


@cache
def _drawings() -> dict[str, str]:
    modules = (props, landmarks, fixtures, figures, arcanum_bestiary)
    return {sprite.name: sprite.body for module in modules for sprite in module.sprites()}


@cache
def stock(name: str, finished: bool = True) -> str:
    """A sprite of the battlefield. A picture holds its leaves and bricks once, however often it is used.

    Each filter and each translucent group costs a pass over the whole picture, so scenery goes without them.
    """
    body = _drawings()[name]
    reference = define("g", "", body if finished else re.sub(r' (filter|opacity)="[^"]*"', "", body))
    return f'<use href="{reference[4:-1]}" data-needs="{reference}"/>'


def prop(rng: Random, kind: str) -> str:
    return stock(rng.choice([name for name in _drawings() if name.startswith(f"prop/{kind}/")]), finished=False)


def tower(kind: str, tier: int) -> str:
    return inked(towers.tower(kind, tier)) + towers.still_crown(kind, tier)


def standing(body: str, x: float, y: float, scale: float = 1, shadow: float = 26) -> Thing:
    shade_below = ellipse(shadow * 0.35, 1, shadow * 1.7, shadow * 0.62, glow(INK), fill_opacity=0.75)
    return y, place(shade_below + body, x, y, scale)


def by_depth(things: Iterable[Thing]) -> str:
    return "".join(body for _, body in sorted(things, key=lambda thing: thing[0]))


def facing_left(body: str) -> str:
    return stretch(body, -1, 1)


def light(x: float, y: float, radius: float, colour: str, opacity: float = 0.7, flat: float = 1) -> str:
    return ellipse(x, y, radius, radius * flat, glow(colour), fill_opacity=opacity * 0.8)


def ghostly(body: str, colour: str) -> str:
    """Keeps the light and shade of a drawing, in one pale colour."""
    rows = " ".join(f"{0.3 * share:.2f} {0.5 * share:.2f} {0.2 * share:.2f} 0 {share * 0.42:.2f}"
                    for share in (channel / 255 for channel in channels(colour)))
    pale = group(body, filter=svg_filter(f'<feColorMatrix values="{rows} 0 0 0 .8 0"/>'))
    return group(pale, filter=blur(4)) + pale


def mottled(outline: str, ramp: Ramp, seed: int, grain: float = 1) -> str:
    """Ground, in patches of lighter and darker paint."""
    layers = ((0.006, 0.22, 3.4, -1.45, 2), (0.016, 0.78, 2.8, -1.3, 2), (0.14, 0.3, 1.6, -0.66, 1))
    return path(outline, shade(ramp, 0.5)) + "".join(
        path(outline, INK,
             filter=noise(f"{rate * grain} {2 * rate * grain}", shade(ramp, tone), gain, bias, octaves, seed))
        for rate, tone, gain, bias, octaves in layers
    )


def smoothed(corners: Sequence[Point], rounds: int = 3) -> list[Point]:
    result = list(corners)
    for _ in range(rounds):
        cuts = [(ax + (bx - ax) * share, ay + (by - ay) * share)
                for (ax, ay), (bx, by) in pairwise(result) for share in (0.25, 0.75)]
        result = [result[0], *cuts, result[-1]]
    return result


def road(rng: Random, corners: Sequence[Point], width: float, colour: str = "#b08858") -> str:
    way = smoothed(corners, 5)
    cobbles = "".join(
        ellipse(x + rng.gauss(0, width / 6), y + rng.gauss(0, width / 7), width * rng.uniform(0.08, 0.14), width * 0.06,
                mix(colour, "#f1e6cc", rng.uniform(0.1, 0.6)), stroke=mix(colour, INK, 0.5), stroke_width=width / 60)
        for x, y in way
    )
    return group(line(through(way), mix(colour, INK, 0.55), width * 1.2), line(through(way), colour, width),
                 filter=rough(width * 0.4)) + cobbles


def ley_line(rng: Random, corners: Sequence[Point], width: float, colour: str = LEY_BLUE) -> str:
    crack = through((x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for x, y in smoothed(corners))
    return ("".join(line(crack, colour, width * spread, stroke_opacity=0.1) for spread in (12, 9, 6.5, 4))
            + line(crack, mix(colour, INK, 0.6), width * 2) + line(crack, colour, width * 1.25)
            + line(crack, mix(colour, WHITE, 0.8), width * 0.45))


def water(rng: Random, outline: str, ramp: Ramp) -> str:
    """A pond or a river on a diorama. `ramp` is its bank, its body and its ripples."""
    marks = "".join(line(f"M{rng.uniform(-330, 330):.0f} {rng.uniform(-130, 140):.0f}q6 3 12 0t12 0", ramp[2], 1.2,
                         stroke_opacity=rng.uniform(0.3, 0.8)) for _ in range(180))
    return (line(outline, ramp[0], 9) + path(outline, vertical(mix(ramp[1], ramp[0], 0.5), ramp[1], ramp[1]))
            + line(outline, ramp[2], 1.6, stroke_opacity=0.6) + clipped(marks, outline))


def hydra_rising() -> str:
    """Up to its chest in a pool."""
    beast = clipped(place(stock("enemy/mire_hydra/walk/0"), 0, 20), "M-200-300H200V-4H80Q0 18-80-4H-200z")
    rings = "M-72-1Q-6 17 58 2M-84 6Q-50 18-20 19M6 20Q46 18 74 7"
    return ellipse(0, 2, 96, 26, glow("#0c1c28")) + beast + line(rings, "#c8f4d0", 2, stroke_opacity=0.8)


def black_keep() -> str:
    """The Lich-King's seat. Fits (-110, -290, 220, 330)."""
    mason = Mason(Random("keep"), ("#120d26", "#2a1d4c", "#4c3c7c", "#8a74b8"))
    eye = vertical("#b030e0", "#ffc0ff")

    def spire(x: float, y: float, radius: float, height: float) -> str:
        return (mason.drum(y, height, radius * 1.25, radius, x=x) + place(window(3, 15, eye), x - 3, y - height * 0.55)
                + mason.drum(y - height, 8, radius, radius + 5, x=x)
                + place(crystal(radius * 0.95, radius * 4.2, OBSIDIAN), x, y - height - 6))

    walls = (spire(-52, -34, 14, 110) + spire(54, -32, 14, 96) + mason.block(0, 58, 80, 72, rows=6, bricks=6)
             + spire(0, -54, 26, 112) + place(window(13, 44, eye), -38, 20, skew=26.5)
             + spire(-82, 4, 15, 62) + spire(82, 4, 15, 62) + place(crystal(9, 46, VIOLET), 40, 30, angle=14))
    return inked(walls) + light(0, -125, 60, "#c050ff", 0.6) + light(-38, 4, 50, "#c050ff", 0.6)
