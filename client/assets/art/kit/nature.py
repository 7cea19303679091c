"""Trees, bushes, grass and rocks, leaf by leaf, standing on their origin."""

from math import cos, sin, sqrt, tau
from random import Random

from art.kit.masonry import facing_light
from art.kit.paint import part
from art.kit.palette import LEAF, NEEDLE, STONE, Ramp, shade
from art.kit.svg import Point, ellipse, line, path, polygon

_OAK_CLUMPS = ((0, -62, 30), (2, -92, 21), (-21, -79, 20), (24, -76, 20), (-33, -56, 17), (34, -54, 17),
               (-2, -70, 20), (17, -49, 18), (-15, -48, 17))


def in_disc(rng: Random, radius: float) -> Point:
    angle, distance = rng.uniform(0, tau), radius * sqrt(rng.random())
    return distance * cos(angle), distance * sin(angle)


def foliage(rng: Random, x: float, y: float, radius: float, ramp: Ramp, light: float = 0.45) -> str:
    """A round clump of leaves, the lightest on top."""
    leaves = []
    for _ in range(int(radius * 3.4)):
        across, down = in_disc(rng, radius)
        down *= 0.8
        leaves.append((light - (across * 0.5 + down) / radius * 0.34 + rng.uniform(-0.06, 0.06), across, down))
    body = ellipse(x + 1, y + 3, radius, radius * 0.82, shade(ramp, light - 0.36))
    for tone, across, down in sorted(leaves):
        angle = (70 if across > 0 else 110) - across * 2.2 + rng.uniform(-25, 25)
        body += path("M-5 0Q0-5 5 0Q0 5-5 0", shade(ramp, tone),
                     transform=f"translate({x + across:.1f} {y + down:.1f}) rotate({angle:.0f})")
    return body


def oak(rng: Random, ramp: Ramp = LEAF) -> str:
    """Fits (-62, -122, 124, 132)."""
    body = part("M-13 3C-5-4-5-14-6-26L-18-46l5-2L-1-33L9-52l5 3L6-26C5-14 6-5 15 3L4 1 0 5-4 1z", "#6a4a3c", 4.5)
    for x, y, radius in _OAK_CLUMPS:
        light = 0.42 - x / 170 - (y + 62) / 150
        body += foliage(rng, x + rng.uniform(-3, 3), y + rng.uniform(-3, 3), radius, ramp, light)
    return body


def pine(rng: Random, ramp: Ramp = NEEDLE, snow: Ramp | None = None) -> str:
    """Fits (-44, -136, 88, 144)."""
    body = part("M-6 3L-3-24h6L6 3 0 5z", "#5a3c34")
    for tier in range(7):
        y, radius, count = -18 - tier * 14.5, 35 - tier * 4.6 + rng.uniform(-2, 2), 11 - tier
        body += ellipse(1, y + 2, radius * 0.8, radius * 0.36, ramp[0])
        angles = sorted((-1.6 + 3.2 * index / (count - 1) + rng.uniform(-0.08, 0.08) for index in range(count)),
                        key=cos)
        for angle in angles:
            tip = radius * sin(angle), y + radius * 0.34 * cos(angle) + rng.uniform(-1, 3)
            body += _bough(y - 27, tip, ramp, facing_light(angle) - 0.17 + tier * 0.025 + rng.uniform(-0.06, 0.06))
        if snow:
            for angle in angles:
                tip = radius * 0.8 * sin(angle), y - 6 + radius * 0.28 * cos(angle) + rng.uniform(-3, 2)
                body += _bough(y - 27, tip, snow, facing_light(angle) + 0.1)
    return body


def _bough(top: float, tip: Point, ramp: Ramp, light: float) -> str:
    x, y = tip
    outline = (f"M0 {top}Q{x * 0.35 - 6:.1f} {y - 11:.1f} {x - 3:.1f} {y - 3:.1f}L{x * 1.08:.1f} {y + 2:.1f}"
               f"L{x + 4:.1f} {y - 4:.1f}Q{x * 0.35 + 6:.1f} {y - 12:.1f} 0 {top}")
    return (path(outline, shade(ramp, light), stroke=shade(ramp, light - 0.18), stroke_width=0.5)
            + line(f"M{x * 0.5:.1f} {y - 10:.1f}L{x:.1f} {y - 2:.1f}", shade(ramp, light + 0.22), 0.9))


def bush(rng: Random, ramp: Ramp = LEAF) -> str:
    """Fits (-28, -30, 56, 38)."""
    return "".join(foliage(rng, x, y, radius, ramp) for x, y, radius in ((0, -14, 11), (-12, -7, 9), (11, -7, 10)))


def tuft(rng: Random, ramp: Ramp, light: float, blades: int = 3) -> str:
    """Grass up to 8 high."""
    body = ""
    for blade in range(blades):
        lean, height = blade - (blades - 1) / 2, rng.uniform(4, 8)
        outline = (f"M{lean * 1.8 - 1:.1f} 0q{lean * 0.3:.1f} {-height * 0.6:.1f} {lean * 1.5 + 1.5:.1f} {-height:.1f}"
                   f"q{-lean * 0.5:.1f} {height * 0.5:.1f} {-lean * 1.5 + 0.6:.1f} {height:.1f}z")
        body += path(outline, shade(ramp, light + rng.uniform(-0.1, 0.1)))
    return body


def rock(rng: Random, ramp: Ramp = STONE, moss: str = "#6f9a4c") -> str:
    """Fits (-22, -26, 44, 36)."""
    left, shoulder, peak, ridge, right, toe, boss = (
        (x + rng.uniform(-2.5, 2.5), y + rng.uniform(-2, 2))
        for x, y in ((-17, 0), (-14, -14), (-3, -21), (11, -17), (18, -2), (4, 6), (-1, -9))
    )
    return (polygon([left, shoulder, peak, ridge, right, toe], shade(ramp, 0.25))
            + polygon([left, shoulder, boss, toe], shade(ramp, 0.5))
            + polygon([shoulder, peak, ridge, boss], shade(ramp, 0.68))
            + polygon([shoulder, peak, (peak[0] + 6, peak[1] + 2), (0, -15), (-5, -15), (-7, -11)], moss)
            + line("M-7-8l2 5-2 4", shade(ramp, 0.25), 0.7))
