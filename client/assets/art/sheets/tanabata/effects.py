"""Shots, sparks and signs. White ones are tinted when drawn."""

from collections.abc import Iterator

from art.kit.motifs import flame, sparkle
from art.kit.paint import blur, glow, horizontal, inked, radial, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, group, line, path, place, stretch, turn
from art.sheets.tanabata.common import SQUASH, WISHES, paper_lantern, wish
from art.sprite import Sprite


def _scraps() -> Iterator[Sprite]:
    yield Sprite("fx/star", (-24, -24, 48, 48),
                 circle(0, 0, 14, glow(WHITE)) + sparkle(23) + turn(sparkle(11), 45))
    yield Sprite("fx/feather", (-9, -4, 18, 8),
                 path("M-8 0Q0-6 8 0 0 5-8 0z", WHITE) + line("M-8 0H6", "#8890b0", 0.6))
    yield Sprite("fx/leaf", (-11, -3, 22, 6), path("M-10 0Q-3-4 10 0-3 4-10 0z", vertical(WHITE, "#a0b0b0")))
    yield Sprite("fx/petal", (-5, -4, 10, 8), path("M-4 0Q0-5 4-2L2.6 0 4 2Q0 5-4 0z", WHITE))
    yield Sprite("fx/drop", (-4, -6, 8, 11), path("M0-5Q6 4 0 4T0-5z", WHITE))
    yield Sprite("fx/chip", (-5, -5, 10, 10), path("M-4-1L0-4 4-2 3 3-2 4z", vertical(WHITE, "#9090b0")))


def _blows() -> Iterator[Sprite]:
    yield Sprite("fx/slash", (-26, -26, 52, 52), path("M-24 22Q-8-8 24-22 0-1-24 22z", WHITE)
                 + path("M-20 18Q-10-12 20-19 2 2-20 18z", WHITE, opacity=0.5, filter=blur(2)))
    yield Sprite("fx/arc", (-14, -24, 30, 48),
                 path("M-4-22Q26 0-4 22 16 0-4-22z", WHITE) + path("M-11-14Q8 0-11 14 2 0-11-14z", WHITE, opacity=0.6))
    cracks = "".join(turn(line("M5 0l8 2 6-4 7 3 8-1M19-2l5-7", WHITE, 1.5), angle)
                     for angle in (8, 62, 130, 175, 236, 300))
    yield Sprite("fx/cracks", (-38, -30, 76, 60), stretch(circle(0, 0, 22, glow(WHITE)) + cracks, 1, SQUASH))
    blot = "".join(circle(x, y, radius, WHITE) for x, y, radius in (
        (0, 0, 14), (-12, 5, 8), (12, -5, 9), (6, 12, 6), (-8, -11, 6), (23, 7, 3), (-23, -6, 2.4), (-4, 22, 2)))
    yield Sprite("fx/blot", (-28, -18, 56, 38), group(stretch(blot, 1, SQUASH), opacity=0.55)
                 + line("M-10-3q4-5 11-5", WHITE, 1.6))
    yield Sprite("fx/shaft", (-26, -112, 64, 128),
                 path("M14-110H34L22 0Q0 22-22 0z", vertical((WHITE, 0), (WHITE, 0.5), (WHITE, 0.9)), filter=blur(1.5)))


def _signs() -> Iterator[Sprite]:
    billows = ((-22, 4, 11), (22, 5, 10), (-9, -5, 14), (10, -3, 13), (0, 7, 12))
    cloud = "".join(circle(x, y, radius, vertical("#8890c8", "#404478", "#282850")) for x, y, radius in billows)
    curls = line("M-17-4a8 8 0 1 1 8 6 4 4 0 1 1 3-6M8 9a6 6 0 1 1 7-6", "#c0c8f8", 0.9, opacity=0.55)
    yield Sprite("fx/cloud", (-36, -22, 72, 44), inked(cloud + curls))
    yield Sprite("fx/bolt", (-9, -14, 18, 28), inked(path("M2-12L-7 2H-1L-3 12 7-3H1z", vertical(WHITE, "#ffd840"))))
    cross = path("M-3-10h6v7h7v6H3v7h-6V3h-7v-6h7z", "#a0c8b0")
    yield Sprite("icon/unhealing", (-14, -14, 28, 28), inked(cross) + inked(line("M-10 10L10-10", "#ff5a48", 3.4)))
    scale = "M-8-9Q0-12 8-9V0Q7 8 0 11-7 8-8 0z"
    yield Sprite("fx/veil/physical", (-10, -13, 20, 26),
                 inked(path(scale, vertical("#fff0d0", "#d08848")) + line("M0-9V9M-7-2H7", "#804828", 1.2)))
    yield Sprite("fx/veil/magical", (-10, -13, 20, 26), inked(path(scale, vertical("#c090ff", "#5838c0")) + sparkle(7)))


def sprites() -> Iterator[Sprite]:
    yield from (*_scraps(), *_blows(), *_signs())
    yield Sprite("fx/spark", (-10, -10, 20, 20), circle(0, 0, 6, glow(WHITE)) + sparkle(10))
    yield Sprite("fx/firefly", (-8, -8, 16, 16), circle(0, 0, 8, glow(WHITE), opacity=0.7) + circle(0, 0, 2, WHITE))
    yield Sprite("fx/comet", (-32, -8, 42, 16), path("M3-4.5L-32 0 3 4.5z", horizontal((WHITE, 0), (WHITE, 0.9)))
                 + ellipse(1, 0, 9, 8, glow(WHITE)) + path("M9 0L2-4-4 0 2 4z", WHITE))
    yield Sprite("fx/bubble", (-24, -24, 48, 48),
                 circle(0, 0, 22, radial((WHITE, 0), (WHITE, 0.05), (WHITE, 0.14), (WHITE, 0.8)))
                 + line("M-15-8q3-8 11-9", WHITE, 1.6))
    yield Sprite("fx/droplet", (-8, -8, 16, 16),
                 circle(0, 0, 6.5, radial((WHITE, 0.1), (WHITE, 0.3), (WHITE, 1))) + circle(-2, -2.4, 1.3, WHITE))
    yield Sprite("fx/smoke", (-16, -14, 32, 28),
                 "".join(circle(x, y, r, WHITE, filter=blur(1.2)) for x, y, r in ((-6, 2, 6), (5, 3, 7), (0, -3, 7.5))))
    yield Sprite("fx/chevron", (-7, -8, 14, 16), line("M-3-5l6 5-6 5", WHITE, 2.6))
    yield Sprite("fx/flame", (-10, -25, 20, 28), place(flame(0.3), scale=0.5))
    rays = "".join(turn(path(f"M0-{reach}l1.5 4L0-{reach - 26}l-1.5-22z", WHITE) + circle(0, -reach, 1.9, WHITE), angle)
                   for angle, reach in ((step * 10, (60, 46, 54, 36)[step % 4]) for step in range(36)))
    yield Sprite("fx/firework", (-64, -64, 128, 128), rays, scale=1.5)
    yield Sprite("fx/cursor", (-3, -3, 20, 24),
                 path("M0 0v17l4.6-4 3 6.4 3-1.4-3-6.2H13z", WHITE, stroke=INK, stroke_width=1.4))
    yield Sprite("sky_lantern", (-9, -13, 18, 25),
                 path("M-5 9L-8-6Q-8-12 0-12T8-6L5 9z", vertical("#d8502c", "#ff9a48", "#fff0b8"))
                 + line("M-2 9L-3-11M2 9L3-11", "#b84828", 0.4, opacity=0.5) + ellipse(0, 9, 5, 1.6, "#fff8dc"))
    for index, colour in enumerate(WISHES):
        yield Sprite(f"wish/{index}", (-5, -1, 10, 32), wish(colour))
    for name, colour in (("red", "#f0502c"), ("white", "#f8d898")):
        yield Sprite(f"paper_lantern/{name}", (-9, -1, 18, 26), paper_lantern(colour), scale=3)
