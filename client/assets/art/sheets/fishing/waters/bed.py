"""What the beds of all waters are made of."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau
from random import Random

from art.kit.defs import define
from art.kit.paint import glow, vertical
from art.kit.palette import WHITE, Ramp, shade
from art.kit.svg import Point, circle, clipped, ellipse, line, path, place, polygon, rect, through
from art.sheets.fishing.curves import WIDTH, blob, height_at, limb, spline
from art.sheets.fishing.depths import DEPTH
from art.sheets.hub.light import dusk


def rounded(ramp: Ramp, tone: float = 0.5) -> str:
    """A fill that makes a shape bulge. It needs no filter, so hundreds of shapes can have it."""
    stops = "".join(f'<stop offset="{offset}" stop-color="{shade(ramp, round(tone, 1) + light)}"/>'
                    for offset, light in ((0, 0.28), (0.45, 0.06), (0.75, -0.18), (1, -0.34)))
    return define("radialGradient", 'cx=".36" cy=".2" r=".85"', stops)


def open_water(water: Ramp, light: str) -> str:
    return rect(0, 0, WIDTH, DEPTH, vertical(*water)) + ellipse(720, 50, 640, 330, glow(light), fill_opacity=0.3)


def sunk(body: str, colour: str, distance: float) -> str:
    """Seen through water of the colour. At a distance of 1 only the outline is left."""
    return dusk(body, WHITE, colour, distance)


def bank(crest: Sequence[Point], fill: str) -> str:
    return polygon([*spline(crest), (WIDTH, DEPTH), (0, DEPTH)], fill)


def strewn(rng: Random, crest: Sequence[Point], count: int, draw: Callable[[float], str], reach: float = DEPTH) -> str:
    """Things on a bank, from the back to the front. `draw` is told how near the thing is, from 0 to 1."""
    curve, body = spline(crest), ""
    for nearness in sorted(rng.random() ** 1.25 for _ in range(count)):
        x = rng.uniform(0, WIDTH)
        top = height_at(curve, x) + 3
        body += place(draw(nearness), x, top + nearness * min(reach, DEPTH - top))
    return body


def murk(water: Ramp, depth: float) -> str:
    """Hides the top of what rises to the surface, above which nothing is drawn."""
    return rect(0, 0, WIDTH, depth, vertical(*((shade(water, depth / DEPTH * step / 3), opacity)
                                               for step, opacity in enumerate((1, 0.8, 0.35, 0)))))


def gloom(colour: str, opacity: float = 0.7) -> str:
    return rect(0, DEPTH - 110, WIDTH, 110, vertical((colour, 0), (colour, opacity * 0.3), (colour, opacity)))


def cobble(rng: Random, radius: float, ramp: Ramp, tone: float = 0.5, moss: Ramp | None = None) -> str:
    outline = blob(rng, radius, radius * rng.uniform(0.56, 0.74))
    body = (ellipse(radius * 0.15, radius * 0.4, radius * 1.05, radius * 0.36, ramp[0], fill_opacity=0.5)
            + path(outline, rounded(ramp, tone), stroke=ramp[0], stroke_width=0.6, stroke_opacity=0.6))
    if radius < 14:
        return body
    marks = "".join(ellipse(rng.uniform(-radius, radius), rng.uniform(-radius, radius) * 0.7, rng.uniform(0.6, 2.4),
                            rng.uniform(0.4, 1.2), rng.choice((ramp[0], ramp[-1])), fill_opacity=0.25)
                    for _ in range(int(radius * 1.5)))
    vein = spline([(radius * (step / 2 - 1), radius * (0.3 - step * 0.14 + rng.uniform(-0.1, 0.1)))
                   for step in range(5)], 4)
    marks += line(through(vein), ramp[-1], radius / 36, stroke_opacity=0.25)
    for _ in range(int(radius * 5) if moss else 0):
        x, down = rng.gauss(-0.1, 0.42), rng.random() ** 2
        marks += circle(x * radius, (-0.72 + 0.4 * x * x + down * 0.42) * radius, rng.uniform(1, 3.2),
                        shade(moss or ramp, 0.75 - down * 0.4 - x * 0.2 + rng.uniform(-0.1, 0.1)))
    return body + clipped(marks, outline)


def timber(rng: Random, knots: Sequence[Point], first: float, last: float, ramp: Ramp, taper: float = 1) -> str:
    """A trunk, root or beam, with its grain."""
    outline = limb(knots, first, last, taper)
    body = place(path(limb(knots, first * 0.62, last * 0.62, taper), shade(ramp, 0.52)), -first * 0.15, -last * 0.3)
    body += place(path(limb(knots, first * 0.2, last * 0.2, taper), shade(ramp, 0.7)), -first * 0.3, -last * 0.6)
    middle = spline(knots, 6)
    for _ in range(int(first * 1.6)):
        start = rng.randrange(len(middle) - 3)
        body += place(line(through(middle[start:start + rng.randrange(3, 8)]), ramp[0], 0.7, stroke_opacity=0.5),
                      rng.uniform(-first, first) * 0.8, rng.uniform(-first, first) * 0.8)
    return path(outline, shade(ramp, 0.3), stroke=ramp[0], stroke_width=1.2) + clipped(body, outline)


def starfish(ramp: Ramp) -> str:
    corners = [((3.4 if step % 2 else 10) * cos(tau * step / 10 + 0.3), (2.4 if step % 2 else 7)
                * sin(tau * step / 10 + 0.3)) for step in range(10)]
    return (polygon(corners, rounded(ramp, 0.6), stroke=shade(ramp, 0.45), stroke_width=1.6)
            + "".join(circle(x * out, y * out, 0.6, ramp[-1]) for x, y in corners[::2] for out in (0.3, 0.65)))


def anemone(rng: Random, ramp: Ramp, stalk: float = 8) -> str:
    body = path(limb(((0, 2), (1, -stalk / 2), (0, -stalk)), 7, 4.5), rounded(ramp, 0.4))
    for arm in range(34):
        angle, reach = rng.uniform(-1.7, 1.7), rng.uniform(9, 19)
        x, y = reach * sin(angle) * 1.1, -stalk - reach * cos(angle) * 0.85
        body += (line(f"M{x / 5:.1f} {-stalk}Q{x * 0.8:.1f} {-stalk - 3} {x:.1f} {y:.1f}",
                      shade(ramp, 0.35 + arm / 75), 2) + circle(x, y, 1.2, ramp[-1]))
    return body


def hull_wreck(rng: Random, sheer: Sequence[Point], keel: Sequence[Point], ramp: Ramp, hole: str) -> str:
    """Planking between two lines of as many knots, with its ribs showing through the hole."""
    top, foot = spline(sheer), spline(keel)
    seams = [[(x0 + (x1 - x0) * row / 7, y0 + (y1 - y0) * row / 7) for (x0, y0), (x1, y1) in zip(top, foot)]
             for row in range(8)]
    body = ""
    for row, (upper, lower) in enumerate(zip(seams, seams[1:])):
        for start in range(-5 * (row % 3), len(top) - 1, 15):
            span = slice(max(start, 0), start + 16)
            body += polygon(upper[span] + lower[span][::-1], shade(ramp, 0.7 - row * 0.07 + rng.uniform(-0.07, 0.07)),
                            stroke=ramp[0], stroke_width=0.9)
    ribs = "".join(f"M{x0:.0f} {y0:.0f}Q{x0 - 8:.0f} {(y0 + y1) / 2:.0f} {x1:.0f} {y1:.0f}"
                   for (x0, y0), (x1, y1) in zip(top[::2], foot[::2]))
    return (body + path(hole, ramp[0]) + clipped(line(ribs, shade(ramp, 0.36), 4), hole)
            + line(through(top), ramp[0], 6) + line(through(top), shade(ramp, 0.8), 4))
