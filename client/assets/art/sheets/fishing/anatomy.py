"""Builds a fish from its profile. It faces right, and is about 350 long with its middle on the origin."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot
from random import Random

from art.kit.paint import blur, inked, radial, vertical
from art.kit.palette import INK, WHITE, Ramp, mix, shade
from art.kit.svg import Point, circle, clipped, ellipse, group, line, path, polygon, through
from art.sheets.fishing.curves import between, height_at, spline


@dataclass(frozen=True)
class Fin:
    """Rays fan out from the root, between its two ends, to a rim that runs the same way."""

    root: tuple[Point, Point]
    rim: Sequence[Point]
    colour: str
    spiny: bool = False
    marks: str = ""


@dataclass(frozen=True)
class Anatomy:
    back: Sequence[Point]  # both lines run from the tail to the snout
    belly: Sequence[Point]
    skin: Ramp  # from the back down
    scale_size: float  # 0 for a naked skin
    gill: float  # the x of the gill cover's edge
    eye: tuple[float, float, float]
    iris: str
    mouth: str
    fins: Sequence[Fin]  # behind the body
    near_fins: Sequence[Fin]
    pattern: str = ""  # painted on the skin
    extras: str = ""  # barbels and plates, over everything


def _fin(fin: Fin) -> str:
    curve = spline(fin.rim, 12)
    length = sum(hypot(b[0] - a[0], b[1] - a[1]) for a, b in zip(curve, curve[1:]))
    count = max(5, int(length / (10 if fin.spiny else 6)))
    rays = [(between(*fin.root, step / count), curve[step * (len(curve) - 1) // count]) for step in range(count + 1)]
    outline = f"M{fin.root[0][0]} {fin.root[0][1]}L{rays[0][1][0]:.1f} {rays[0][1][1]:.1f}"
    for (_, last), (root, tip) in zip(rays, rays[1:]):
        dip = between(between(last, tip, 0.5), root, 0.38 if fin.spiny else 0.05)
        outline += f"Q{dip[0]:.1f} {dip[1]:.1f} {tip[0]:.1f} {tip[1]:.1f}"
    outline += f"L{fin.root[1][0]} {fin.root[1][1]}z"
    body = path(outline, fin.colour)
    body += line(through(curve), mix(fin.colour, "#fff0c8", 0.45), 13, opacity=0.6, filter=blur(4))
    body += line(through(fin.root), mix(fin.colour, "#1c1240", 0.6), 16, opacity=0.7, filter=blur(5))
    body += "".join(line(through(ray), mix(fin.colour, "#1c1240", 0.55), 1.5 if fin.spiny else 0.8, opacity=0.75)
                    for ray in rays)
    return clipped(body + fin.marks, outline) + line(outline, "#1a1428", 0.9, opacity=0.85)


def _scales(fish: Anatomy, back: Sequence[Point], belly: Sequence[Point]) -> str:
    """Laid from the tail forward, so that each overlaps the one behind it."""
    rng, size, body = Random("scales"), fish.scale_size, ""
    rows = int(max(height_at(belly, x) - y for x, y in back) / size / 1.25)
    x, column = back[0][0], 0
    while x < fish.gill + 20:
        top, bottom = height_at(back, x), height_at(belly, x)
        half = max((bottom - top) / rows * 0.62, size * 0.3)
        for row in range(rows + 1):
            down = (row + column % 2 / 2) / rows
            at = x + 26 * (down - 0.5) ** 2, top + (bottom - top) * down
            colour = mix(shade(fish.skin, down + rng.uniform(-0.05, 0.05)), WHITE, 0.2 * rng.random() ** 4)
            arc = (f"M{at[0] + size:.1f} {at[1] - half:.1f}h{-size}"
                   f"a{size * 0.8:.1f} {half:.1f} 0 0 0 0 {2 * half:.1f}h{size}")
            body += path(arc, colour, stroke=mix(colour, "#241830", 0.42 - 0.2 * down), stroke_width=0.3 + size / 16)
        x, column = x + size * (0.55 + 0.45 * half / size), column + 1
    return body


def _skin(fish: Anatomy, back: Sequence[Point], belly: Sequence[Point], left: float) -> str:
    """Bands of colour that follow the body, from `left` to the snout."""
    xs = [left + (back[-1][0] + 6 - left) * step / 40 for step in range(41)]
    bands = ""
    for band in range(-2, 14):
        overhang = 9 if band < 0 else 0
        edge = [(x, height_at(back, x) + (height_at(belly, x) - height_at(back, x)) * band / 14 - overhang) for x in xs]
        bands += polygon([*edge, (xs[-1], 110), (left, 110)], shade(fish.skin, (band + 0.5) / 14))
    return group(bands, filter=blur(2))


def _eye(fish: Anatomy) -> str:
    x, y, radius = fish.eye
    return (circle(x, y, radius * 1.35, "#1c1240", opacity=0.3)
            + circle(x, y, radius, radial("#fff6d0", fish.iris, mix(fish.iris, INK, 0.35)), stroke=INK, stroke_width=1)
            + circle(x + radius * 0.08, y, radius * 0.58, INK)
            + circle(x - radius * 0.2, y - radius * 0.3, radius * 0.24, WHITE))


def fish_from(fish: Anatomy) -> str:
    back, belly = spline(fish.back), spline(fish.belly)
    outline = through(back + belly[::-1]) + "z"
    top, bottom = height_at(back, fish.gill + 16), height_at(belly, fish.gill + 16)
    cover = (f"M{fish.gill + 22} {top - 4:.1f}C{fish.gill - 6} {top * 0.45:.1f} {fish.gill - 12} {bottom * 0.55:.1f} "
             f"{fish.gill + 22} {bottom + 4:.1f}")
    cheek = (f"M{fish.gill + 24} {top * 0.3:.1f}"
             f"Q{fish.gill + 12} {bottom * 0.4:.1f} {fish.gill + 34} {bottom * 0.75:.1f}")
    sheen = [(x, y + (height_at(belly, x) - y) * 0.27) for x, y in back[len(back) // 5:-len(back) // 9]]
    lateral = [(x, y + (height_at(belly, x) - y) * 0.44) for x, y in back if x < fish.gill]

    flank = _skin(fish, back, belly, back[0][0] - 12) + (_scales(fish, back, belly) if fish.scale_size else "")
    head = line(cover, "#1c1240", 7, opacity=0.45, filter=blur(2.5))
    head += clipped(_skin(fish, back, belly, fish.gill - 24), cover + "H200V-90z")
    head += line(cover, "#1a1428", 1.2, opacity=0.8) + line(cheek, "#1a1428", 0.9, opacity=0.4)
    light = (line(through(lateral), "#1a1428", 0.9, opacity=0.35, stroke_dasharray="2 4")
             + line(through(sheen), "#fff8dc", 9, opacity=0.4, filter=blur(4))
             + line(through(belly), "#2a1c58", 17, opacity=0.42, filter=blur(5))
             + line(through(back), "#140c30", 9, opacity=0.45, filter=blur(3))
             + ellipse(fish.gill + 22, top * 0.1, 9, 13, vertical(("#fff8dc", 0.5), ("#fff8dc", 0)), filter=blur(3)))
    body = clipped(flank + head + fish.pattern + light, outline) + line(outline, "#1a1428", 1, opacity=0.85)
    face = line(fish.mouth, "#1a1428", 1.6) + _eye(fish)
    return inked("".join(map(_fin, fish.fins)) + body + face + "".join(map(_fin, fish.near_fins)) + fish.extras, 1)
