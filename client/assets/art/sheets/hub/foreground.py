"""The near bank: a meadow, a camp among standing stones, and the trees that frame the view."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from art.kit.motifs import crystal, flame, letter
from art.kit.nature import bush, foliage, pine, rock, tuft
from art.kit.paint import inked, noise, part, vertical
from art.kit.palette import AUTUMN, INK, LEAF, STONE, shade
from art.kit.svg import circle, ellipse, line, path, place, through
from art.sheets.arcanum.hero import archmage
from art.sheets.arcanum.rig import Pose
from art.sheets.hub.light import HALF_WIDTH, dusk
from art.sprite import Sprite

FLAME_FRAMES = 8


def _bank_height(x: float) -> float:
    return 668 - 72 * min(1.0, (abs(x - 90) / 560) ** 2) + 5 * sin(x / 47)


def _meadow() -> str:
    rng = Random("meadow")
    outline = through([(x, _bank_height(x)) for x in range(-HALF_WIDTH, HALF_WIDTH + 1, 10)]) + f"V722H{-HALF_WIDTH}z"
    body = ""
    for _ in range(70):
        x, tall, lean = rng.gauss(430, 110), rng.uniform(26, 56), rng.uniform(-9, 9)
        body += place(line(f"M0 4Q0 {-tall / 2:.0f} {lean:.0f} {-tall:.0f}", shade(LEAF, rng.uniform(0.2, 0.5)), 1.4)
                      + (ellipse(lean, -tall, 1.9, 6, "#6a4030") if rng.random() < 0.35 else ""), x, _bank_height(x))
    body += path(outline, vertical("#4f7d45", "#27503c", "#122a30"))
    body += path(outline, INK, filter=noise(".012 .04", "#0f2230", 1.5, -0.55))
    for down, x in sorted((rng.random() ** 1.5, rng.uniform(-HALF_WIDTH, HALF_WIDTH)) for _ in range(2100)):
        y = _bank_height(x) + 2 + down * (726 - _bank_height(x))
        body += place(tuft(rng, LEAF, 0.62 - 0.42 * down), x, y, 1.1 + 1.3 * down)
        if rng.random() < 0.05:
            body += circle(x, y - 9, 1.4 + down, rng.choice(("#ffe9a0", "#c8d8ff", "#f0a0c0")))
    return dusk(body, "#a0a0cc")


def _menhir(rng: Random, height: float) -> str:
    stone = part(f"M-17 0L-19 {-height * 0.6:.0f}L-10 {-height}L7 {-height - 5}L17 {-height * 0.7:.0f}L19 0Q0 7-17 0z",
                 "#8d8794", 4.5)
    stone += path(f"M7 {-height - 5}L17 {-height * 0.7:.0f}L19 0L9 3L10 {-height * 0.62:.0f}z", shade(STONE, 0.25),
                  opacity=0.6)
    stone += "".join(place(tuft(rng, LEAF, 0.5), x, 5, 1.6) for x in range(-18, 20, 7))
    script = "".join(place(letter(rng.randrange(7), "#b8faff", 1.1), -3, -y, 1.5)
                     for y in range(22, int(height) - 8, 18))
    return dusk(inked(stone), "#a8a0d0") + script


def _camp() -> str:
    """The fire burns at the origin."""
    rng = Random("camp")
    body = "".join(place(_menhir(rng, tall), x, y, angle=lean)
                   for x, y, tall, lean in ((-112, -26, 104, -4), (-22, -48, 80, 2), (78, -34, 62, 6)))
    body += "".join(place(crystal(5, tall), x, y, angle=lean)
                    for x, y, tall, lean in ((-90, -18, 24, 18), (-82, -17, 14, 40), (56, -28, 18, -20)))
    hearth = part("M-20 2L16-9l3 6L-17 8z", "#6a4030") + part("M20 2L-16-9l-3 6L17 8z", "#7c4c34")
    hearth += "".join(place(rock(rng, moss=STONE[3]), 27 * sin(angle), 5 + 10 * cos(angle), 0.36)
                      for angle in sorted((tau * step / 10 for step in range(10)), key=cos))
    body += ellipse(-66, 14, 30, 8, INK, opacity=0.45)
    return body + dusk(inked(hearth + place(archmage(Pose()), -62, 13, 1.5)), "#f0d0c8")


def _pines() -> str:
    rng = Random("pines")
    trees = "".join(place(pine(rng), x, y, size)
                    for x, y, size in ((-190, -40, 3.6), (-90, -50, 2.7), (-10, -10, 3.1), (-130, 20, 2.6)))
    shrubs = "".join(place(bush(rng), x, 14, size) for x, size in ((-60, 2.4), (20, 2.0), (80, 1.4)))
    return dusk(inked(trees + shrubs), "#6068a0")


def _old_oak() -> str:
    rng = Random("old oak")
    wood = part("M-50 10C-14-20-16-120-22-200C-30-260-60-300-110-330l8-12C-60-320-30-296-8-262C0-310 4-350-6-400h22"
                "C30-350 30-300 30-270C50-300 80-320 120-335l6 14C80-296 50-260 42-200C36-110 40-20 76 10z", "#6a4a3c",
                7)
    wood += "".join(line(f"M{x} {-rng.uniform(0, 170):.0f}q{rng.uniform(-6, 6):.0f}-30 0-{rng.uniform(40, 80):.0f}",
                         "#3a2630", 1.3)
                    for x in range(-10, 36, 4))
    clumps = sorted((-390 + 74 * reach * cos(angle), 30 + 150 * reach * sin(angle)) for angle, reach in
                    ((rng.uniform(0, tau), rng.random() ** 0.4) for _ in range(27)))
    crown = "".join(place(foliage(rng, 0, 0, rng.uniform(21, 28), AUTUMN, 0.52 - x / 600 - (y + 390) / 260), x, y, 1.45)
                    for y, x in clumps[::-1])
    shrubs = "".join(place(bush(rng), x, 16, size) for x, size in ((130, 2.6), (50, 2.2), (-50, 1.8), (210, 2.4)))
    return dusk(inked(wood + crown + shrubs), "#9480b0")


def sprites() -> Iterator[Sprite]:
    yield Sprite("meadow", (-HALF_WIDTH, 540, 2 * HALF_WIDTH, 180), _meadow(), scale=1.5, own_page=True)
    yield Sprite("camp", (-146, -146, 256, 174), _camp())
    yield Sprite("pines", (-330, -530, 460, 560), _pines(), scale=1.5)
    yield Sprite("oak", (-172, -510, 450, 540), _old_oak(), scale=1.5)
    for frame in range(FLAME_FRAMES):
        yield Sprite(f"flame/{frame}", (-22, -52, 44, 58), flame(frame / FLAME_FRAMES))
