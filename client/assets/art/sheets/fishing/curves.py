"""Smooth lines through a few chosen points."""

from collections.abc import Sequence
from math import cos, hypot, sin, tau
from random import Random

from art.kit.svg import Point, through

# The scene is composed for the first 1280 of these; wider windows see the rest.
WIDTH = 1600


def spline(knots: Sequence[Point], steps: int = 10) -> list[Point]:
    """A Catmull-Rom curve from the first knot to the last."""
    padded = [knots[0], *knots, knots[-1]]

    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    return [(blend(a[0], b[0], c[0], d[0], step / steps), blend(a[1], b[1], c[1], d[1], step / steps))
            for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:])
            for step in range(steps)] + [knots[-1]]


def height_at(curve: Sequence[Point], x: float) -> float:
    """The y of a curve that runs from left to right. It is level beyond its ends."""
    for (left, low), (right, high) in zip(curve, curve[1:]):
        if left <= x < right:
            return low + (high - low) * (x - left) / (right - left)
    return curve[0][1] if x < curve[0][0] else curve[-1][1]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def limb(knots: Sequence[Point], first: float, last: float, taper: float = 1) -> str:
    """Path data for a curved band whose half width goes from `first` to `last`, early if `taper` is over 1."""
    middle = spline(knots, 6)
    left, right = [], []
    for index, (x, y) in enumerate(middle):
        (x0, y0), (x1, y1) = middle[max(index - 1, 0)], middle[min(index + 1, len(middle) - 1)]
        half = (last + (first - last) * (1 - index / (len(middle) - 1)) ** taper) / (hypot(x1 - x0, y1 - y0) or 1)
        left.append((x + (y1 - y0) * half, y - (x1 - x0) * half))
        right.append((x - (y1 - y0) * half, y + (x1 - x0) * half))
    return through(left + right[::-1]) + "z"


def blob(rng: Random, radius_x: float, radius_y: float, wobble: float = 0.14, corners: int = 7) -> str:
    """Path data for an uneven ellipse about the origin."""
    reaches = [(tau * corner / corners, 1 + rng.uniform(-wobble, wobble)) for corner in range(corners)]
    knots = [(radius_x * reach * cos(angle), radius_y * reach * sin(angle)) for angle, reach in reaches]
    return through(spline(knots + knots[:3], 4)[4:-5]) + "z"
