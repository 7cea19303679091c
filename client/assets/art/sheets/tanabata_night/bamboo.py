"""Bamboo hung with wishes. A grove stands along x = 0 and leans to the right."""

import random

from art.kit.paint import glow, horizontal
from art.kit.palette import Ramp, shade
from art.kit.svg import circle, line, path, place
from art.sheets.tanabata.common import WISHES, paper_lantern, wish

GREEN: Ramp = ("#0a1428", "#10303c", "#1c5a4c", "#48946a", "#a8d890")


def _spray(rng: random.Random, light: float) -> str:
    leaves = ""
    for angle in (-28, 4, 34, 66):
        tone = light + rng.uniform(-0.1, 0.14)
        blade = (path("M0 0Q14-6 40 1 14 6 0 0z", shade(GREEN, tone))
                 + path("M0 0Q14-6 40 1z", shade(GREEN, tone + 0.12)))
        leaves += place(blade, scale=rng.uniform(0.6, 1.05), angle=angle + rng.uniform(-12, 12))
    return leaves


def _culm(rng: random.Random, foot: float, lean: float, girth: float, light: float) -> tuple[str, str]:
    """The stem with its leaves, and what hangs from it."""
    stem = leaves = hangings = ""
    bark = horizontal(shade(GREEN, light - 0.1), shade(GREEN, light + 0.2), shade(GREEN, light - 0.25))
    for joint in range(12):
        x, y = foot + lean * (joint / 11) ** 2, 740 - joint * 66 + foot % 30
        width = girth * (1 - joint * 0.04)
        piece = (path(f"M{-width} 0q1.4-33 0-67h{2 * width}q-1.4 33 0 67z", bark)
                 + line(f"M{-width - 0.6} 0q{width} 2.4 {2 * width + 1.2} 0", shade(GREEN, light + 0.3), 1.6))
        stem += place(piece, x, y, angle=lean * (2 * joint + 1) / 121 * 0.87)
        if joint < 2 or rng.random() < 0.25:
            continue
        reach = rng.uniform(26, 52 + joint * 5)
        leaves += line(f"M{x:.1f} {y:.1f}q{reach / 2:.1f}-26 {reach:.1f}-20", shade(GREEN, light), 1.3)
        leaves += (place(_spray(rng, light), x + reach, y - 20)
                   + place(_spray(rng, light), x + reach * 0.4, y - 16, 0.8, -50))
        if light > 0.4:
            lantern = circle(0, 13, 34, glow("#ff9040"), opacity=0.6) + paper_lantern("#f0502c")
            hung = lantern if rng.random() < 0.22 else wish(rng.choice(WISHES))
            hangings += place(hung, x + reach * 0.75, y - 20, rng.uniform(1.1, 1.4), rng.uniform(-9, 5))
    return stem + leaves, hangings


def grove(name: str) -> str:
    rng = random.Random(f"grove {name}")
    culms = [_culm(rng, *each)
             for each in ((52, 70, 5, 0.16), (4, 30, 6, 0.22), (30, 16, 6, 0.3), (38, 62, 7, 0.5), (10, 18, 9, 0.56))]
    return "".join(stem for stem, _ in culms) + "".join(hangings for _, hangings in culms)
