"""The battlefield's drawings, and what else the large pictures are put together from."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, pairwise
from random import Random

from art.kit.defs import define
from art.kit.masonry import Mason
from art.kit.motifs import crystal, window
from art.kit.paint import blur, glow, inked, noise, rough, svg_filter, vertical
from art.kit.palette import INK, VIOLET, WHITE, Ramp, channels, mix, shade
from art.kit.svg import Point, ellipse, group, line, path, place, stretch, through
from art.sheets.arcanum import figures, landmarks, props, towers
from art.sheets.arcanum.common import OBSIDIAN

LEY_BLUE = "#38c8f0"
MEADOW: Ramp = ("#16342f", "#2c5a3a", "#4f7d45", "#8aa050", "#c8c068")
GLOOM: Ramp = ("#0c1c2a", "#14383c", "#23584c", "#3f7a58", "#78a870")
DRIFT: Ramp = ("#465c98", "#7a94c4", "#b0c6e4", "#dce8f6", "#ffffff")
ASH: Ramp = ("#140f28", "#261c42", "#3c2e5c", "#5c4678", "#8a6a9c")

# A drawing and the depth at which it stands.
Thing = tuple[float, str]


@cache
def _drawings() -> dict[str, str]:
    return {sprite.name: sprite.body for sprite in chain(props.sprites(), landmarks.sprites(), figures.sprites())}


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
    layers = ((0.006, 0.22, 3.4, -1.45), (0.016, 0.78, 2.8, -1.3), (0.14, 0.3, 1.6, -0.66))
    return path(outline, shade(ramp, 0.5)) + "".join(
        path(outline, INK, filter=noise(f"{rate * grain} {2 * rate * grain}", shade(ramp, tone), gain, bias, 2, seed))
        for rate, tone, gain, bias in layers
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
