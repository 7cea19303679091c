"""The seventh night: the Milky Way between the two lovers' stars, over mountains and a lit village."""

import random
from math import sin

from art.kit.motifs import sparkle
from art.kit.paint import blur, glow, horizontal, noise, rough, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, clipped, ellipse, group, path, place, polygon, rect

WIDTH = 1280
HEIGHT = 720


def _milky_way(rng: random.Random) -> str:
    """Lies along the x axis."""
    body = "".join(ellipse(0, 0, 1200, girth, "#5a48c8", opacity=0.012) for girth in range(40, 260, 4))
    clouds = "".join(ellipse(rng.uniform(-820, 820), rng.gauss(0, 30), rng.uniform(90, 190), rng.uniform(22, 52),
                             rng.choice(("#8a78f0", "#58a8f0", "#e890d8", "#c8d0ff")), opacity=0.13) for _ in range(46))
    dust = "".join(ellipse(x, 14 * sin(x / 90), 80, rng.uniform(4, 13), "#181448", opacity=0.4)
                   for x in range(-800, 800, 70))
    body += group(clouds, filter=blur(12)) + group(group(dust, filter=blur(7)), filter=rough(80, ".014 .02", 4))
    return (body
            + "".join(circle(rng.uniform(-820, 820), rng.gauss(0, 58), rng.uniform(0.3, 0.95), WHITE,
                             opacity=rng.uniform(0.3, 1))
                      for _ in range(3200)))


def _stars(rng: random.Random) -> str:
    body = "".join(circle(rng.uniform(0, WIDTH), rng.uniform(0, 600), rng.uniform(0.3, 1.2),
                          rng.choice((WHITE, "#c0d4ff", "#ffe8c0")), opacity=rng.uniform(0.25, 0.9))
                   for _ in range(700))
    body += "".join(place(sparkle(rng.uniform(3, 6)), rng.uniform(0, WIDTH), rng.uniform(0, 520)) for _ in range(26))
    for x, y, colour in ((372, 62, "#9cc8ff"), (1130, 400, "#ffd8a0")):
        body += (circle(x, y, 36, glow(colour), opacity=0.8) + place(sparkle(19), x, y)
                 + place(sparkle(9), x, y, angle=45))
    return body


def _ridge(rng: random.Random, level: float, swell: float, top: str, foot: str) -> str:
    shift = rng.uniform(0, 9)
    crest = [(x, level + swell * (sin(x / 170 + shift) + 0.45 * sin(x / 61 + shift * 2)) + rng.uniform(-2, 2))
             for x in range(-16, WIDTH + 32, 16)]
    return polygon([*crest, (WIDTH + 16, HEIGHT), (-16, HEIGHT)], vertical(top, foot))


def _mountain(rng: random.Random) -> str:
    outline = "M-260 170Q-90 110-26 1l9-3 12 4 14-4 17 3Q90 110 260 170z"
    hem = [(x, 56 + (rng.uniform(4, 20) if x % 2 else -rng.uniform(2, 12))) for x in range(84, -85, -7)]
    snow = polygon([(-90, -9), (90, -9), *hem], horizontal("#f4ecff", "#dcd4f8", "#8c86cc", "#6c68b4"))
    gullies = ""
    for _ in range(30):
        across, top = rng.uniform(-1, 1), rng.uniform(0, 40)
        gullies += path(f"M{across * (24 + top * 0.7):.1f} {top:.1f}Q{across * 70:.1f} 90 {across * 220:.1f} 170"
                        f"h9Q{across * 70 + 5:.1f} 90 {across * (24 + top * 0.7):.1f} {top:.1f}", "#282264",
                        opacity=0.3)
    clouds = "".join(ellipse(rng.uniform(-150, 150), rng.uniform(96, 130), rng.uniform(50, 110), 5, "#a890e0",
                             opacity=0.35, filter=blur(2.5)) for _ in range(7))
    return path(outline, horizontal("#5a52a8", "#443e8c", "#262260")) + clipped(snow + gullies, outline) + clouds


def _pagoda() -> str:
    body = path("M-1-112h2v22h-2z", "#0e0f2c")
    for storey in range(4):
        half, y = 20 - storey * 3, -storey * 21
        body += (rect(-half * 0.6, y - 16, half * 1.2, 16, "#0e0f2c")
                 + rect(-half * 0.3, y - 11, half * 0.6, 7, "#ffb860")
                 + path(f"M0 {y - 29}Q{half * 0.6} {y - 18} {half + 9} {y - 19}"
                        f"q-3 5-10 5H{1 - half}q-7 0-10-5Q{-half * 0.6} {y - 18} 0 {y - 29}z",
                        "#0e0f2c"))
    return body


def _village(rng: random.Random) -> str:
    body = ""
    for x, y in sorted(((rng.uniform(0, WIDTH), rng.uniform(676, 722)) for _ in range(64)), key=lambda at: at[1]):
        house = (circle(0, -3, 24, glow("#ff8a40"), opacity=0.4) + rect(-9, -8, 18, 9, "#14122e")
                 + rect(-6, -6, 4, 4, "#ffc870") + rect(1, -6, 5, 4, "#ffa850")
                 + path("M-6-15H6Q9-10 14-8H-14Q-9-10-6-15z", "#0c0c26"))
        body += place(house, x, y, rng.uniform(0.7, 1.2))
    return body


def night() -> str:
    rng = random.Random("seventh night")
    whole = (0, 0, WIDTH, HEIGHT)
    mist = "".join(ellipse(rng.uniform(0, WIDTH), rng.uniform(610, 660), 190, 9, "#9a80d8", opacity=0.22,
                           filter=blur(4))
                   for _ in range(9))
    return (rect(*whole, vertical("#080a26", "#11154a", "#1d1e64", "#3a2c7c", "#a0548c"))
            + rect(*whole, INK, filter=noise(".004 .008", "#2850a0", 0.7, -0.3))
            + place(_milky_way(rng), 640, 270, angle=-19) + _stars(rng)
            + place(_mountain(random.Random("mountain")), 1010, 490)
            + _ridge(rng, 618, 18, "#302c74", "#5a3c88") + mist + _ridge(rng, 660, 14, "#1b1a4c", "#34245c")
            + place(_pagoda(), 318, 680) + _village(rng))
