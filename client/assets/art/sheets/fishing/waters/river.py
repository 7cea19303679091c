"""A mountain river under a waterfall, with a bed of round stones and a drowned mill wheel."""

from collections.abc import Iterator
from math import hypot, sin
from random import Random

from art.kit.nature import bush, pine, rock
from art.kit.paint import glow, horizontal, inked, vertical
from art.kit.palette import AMBER, AUTUMN, LEAF, NEEDLE, WHITE, WOOD, Ramp, shade
from art.kit.svg import circle, clipped, ellipse, group, line, oval, path, place, rect, stretch, through
from art.sheets.fishing.curves import WIDTH, height_at, limb, spline
from art.sheets.fishing.depths import frond, ribbons
from art.sheets.fishing.relief import ridges
from art.sheets.fishing.shore import HOURS, hills
from art.sheets.fishing.waters.bed import bank, cobble, gloom, open_water, strewn, sunk, timber
from art.sheets.fishing.waters.land import cliffs, hut, hut_lamps, mountain_range
from art.sheets.fishing.waters.painting import Painting, hazard_sprites, painting_sprites
from art.sprite import Sprite

_HAZE = "#bfe0e6"
_WATER: Ramp = ("#5cc8b4", "#36a8a0", "#22848c", "#186474", "#12485c", "#0c2c44")
_CLIFF: Ramp = ("#2c2444", "#5c4460", "#a87464", "#e0ac7c", "#fbe4b0")
_SLATE: Ramp = ("#12243c", "#2c4c64", "#5c8890", "#b4d4c4")
_STONES: tuple[Ramp, ...] = (_SLATE, _SLATE, ("#20243c", "#5c4c54", "#a8846c", "#e8d0a0"),
                             ("#10283c", "#28585c", "#64987c", "#c8e0ac"), ("#1c2c48", "#54687c", "#a4b4b0", "#f0f0d8"))
_MOSS: Ramp = ("#0c2c30", "#1c5c44", "#4c9848", "#b4d868")
_DROWNED: Ramp = ("#141c2c", "#48403c", "#907850", "#d8c488")
_PEAKS = ((330, 70, 128), (620, 75, 150), (900, 70, 178), (1130, 70, 140), (1480, 70, 170))
_FLOOR = ((0, 250), (150, 280), (330, 308), (520, 300), (720, 308), (900, 300), (1100, 290), (1300, 262), (WIDTH, 250))
_CABIN = (884, -15, 1.05)


def _altitude(x: float, depth: float) -> float:
    cone = max(height - 1.15 * hypot(x - across, (depth - into) * 1.9) for across, into, height in _PEAKS)
    return cone - 22 + 22 * ridges(x / 37, depth / 50) + 10 * ridges(x / 14, depth / 18)


def _ground(x: float, height: float) -> Ramp:
    return HOURS["day"].snow if height > 96 + 40 * ridges(x / 15, height / 30) else HOURS["day"].rock


def _foam(rng: Random, half_width: float, height: float, count: int) -> str:
    body = ""
    for puff in range(count):
        x = rng.triangular(-1, 1)
        size = height * rng.uniform(0.14, 0.36) * (1.1 - abs(x))
        body += ellipse(x * half_width, -rng.random() * height * (1 - abs(x)) * (1.1 - puff / count), size * 1.5, size,
                        vertical(WHITE, "#f0fcff", "#a8dce8"))
    return body


def _fall(rng: Random, half: float, height: float) -> str:
    """Its origin is the middle of its foot."""
    outline = f"M{-half} {-height}q{half} -4 {2 * half} 0q6 12 7 {height}H{-half - 7}q1 {12 - height} 7 {-height}z"
    streaks = "".join(line(f"M{rng.uniform(-half - 6, half + 6):.1f} {rng.uniform(-height - 14, 0):.1f}"
                           f"v{rng.uniform(10, 34):.0f}", rng.choice((WHITE, WHITE, "#78c0d8")), rng.uniform(0.6, 2.2),
                           stroke_opacity=0.75) for _ in range(int(half * 4)))
    return (path(outline, vertical("#58b4c4", "#c4ecf4", "#e4f8fc", WHITE)) + clipped(streaks, outline)
            + _foam(rng, half + 18, 14, 60))


def _bridge(rng: Random) -> str:
    outline = "M-62 6V-24Q0-42 62-24V6H36A37 34 0 0 0-36 6z"
    stones = "".join(rect(x + row % 2 * 4, -40 + row * 4.6, 8, 4.6, shade(_CLIFF, rng.uniform(0.62, 0.92) - x / 500),
                          stroke=_CLIFF[1], stroke_width=0.4) for row in range(10) for x in range(-68, 64, 8))
    ring = line("M39 6A40 37 0 0 0-39 6", _CLIFF[4], 6, stroke_dasharray="4 .8", stroke_linecap="butt")
    return clipped(stones + ring, outline) + line("M-63-24Q0-42 63-24", _CLIFF[4], 2.2) + line(outline, _CLIFF[1], 0.6)


def _shore() -> str:
    rng = Random("river shore")
    trees = [pine(rng, ramp) for ramp in (NEEDLE, NEEDLE, NEEDLE, AMBER)]
    shrubs = [bush(rng, ramp) for ramp in (LEAF, LEAF, AUTUMN)]

    def growth(x: float, y: float) -> str:
        if abs(x - 742) < 62 and y < -60 or rng.random() < 0.35:
            return ""
        return place(rng.choice(trees + shrubs[:2]), x, y, rng.uniform(0.2, 0.36))

    far = ((0, -70), (300, -52), (500, -16), (700, -70), (880, -60), (1000, -12), (1200, -60), (WIDTH, -76))
    body = mountain_range(_altitude, _ground, _HAZE, 0.34) + hills(HOURS["day"], "river", far, 12, 0.34)
    walls = cliffs(rng, ((560, -10), (610, -62), (670, -116), (742, -104), (810, -120), (880, -84), (950, -14)), _CLIFF,
                   LEAF, growth=growth)
    body += place(trees[1], 730, -104, 0.16) + place(trees[3], 752, -104, 0.2) + walls
    body += place(_fall(rng, 24, 58), 742, -52) + place(_bridge(rng), 742, -108, 0.86)
    for x, y, size in ((676, -100, 0.42), (806, -102, 0.46), (692, -96, 0.26), (790, -94, 0.28)):
        body += place(trees[0], x, y, size) + place(shrubs[0], x, y + 3, 0.5)
    body += place(_fall(rng, 15, 46), 706, -2) + place(_fall(rng, 30, 52), 756, -1)
    body += ellipse(742, -8, 100, 34, glow(WHITE), fill_opacity=0.7)
    for band, colour in enumerate(("#ff6060", "#ffd850", "#60e080", "#6090ff")):
        body += line(f"M{668 + band * 2}-4a{74 - band * 2} {62 - band * 2} 0 0 1 {148 - band * 4} 0",
                     horizontal((colour, 0), (colour, 0.42), (colour, 0.2), (colour, 0)), 2.2)
    for crest in (((-20, -140), (90, -128), (220, -84), (340, -52), (440, -8)),
                  ((1050, -8), (1110, -70), (1190, -134), (1320, -146), (1450, -100), (1620, -138))):
        body += cliffs(rng, crest, _CLIFF, LEAF, width=17, growth=growth)
    body += cliffs(rng, ((850, -15), (885, -16), (925, -14)), _CLIFF, LEAF)
    body += place(hut(WOOD, ("#3c1c2c", "#8c3830", "#d8683c", "#f8b070")), *_CABIN)
    for x, size in ((14, 0.95), (52, 0.7), (330, 0.5), (362, 0.36), (590, 0.42), (622, 0.55), (836, 0.45), (934, 0.42),
                    (1086, 0.5), (1128, 0.72), (1176, 0.6), (1250, 1), (1300, 0.8), (1440, 0.9), (1540, 1)):
        body += place(rng.choice(trees), x, -3, size) + place(rng.choice(shrubs), x + 12, -2, 0.55)
    for _ in range(70):
        stone = place(cobble(rng, rng.uniform(4, 12), _STONES[4]), 0, -2) + place(_foam(rng, 18, 5, 12), 9, 1)
        body += place(stone, rng.uniform(0, WIDTH))
    return body


def _wheel(rng: Random) -> str:
    body = ""
    for spoke in range(16):
        paddle = "" if spoke in (2, 3) else path("M-13-72L-17-101h30l-5 29z", shade(_DROWNED, rng.uniform(0.4, 0.7)),
                                                 stroke=_DROWNED[0])
        body += place(paddle + ("" if spoke % 2 else timber(rng, ((0, -8), (0, -50), (0, -90)), 4, 3.4, _DROWNED)),
                      angle=spoke * 22.5 + 8)
    for radius, width in ((90, 11), (56, 6)):
        body += (line(oval(0, 0, radius), _DROWNED[0], width + 2)
                 + line(oval(0, 0, radius), shade(_DROWNED, 0.4), width)
                 + line(oval(-0.8, -1.4, radius), shade(_DROWNED, 0.66), width / 2, stroke_dasharray="33 2"))
    for _ in range(150):
        body += place(circle(0, -rng.uniform(88, 98), rng.uniform(1.4, 3.6), shade(_MOSS, rng.uniform(0.4, 0.9))),
                      angle=rng.gauss(-30, 26))
    return body + circle(0, 0, 17, shade(_DROWNED, 0.55), stroke=_DROWNED[0]) + rect(-6, -6, 12, 12, _DROWNED[0])


def _streamlines(rng: Random, count: int, left: float, right: float, top: float, foot: float, opacity: float) -> str:
    body = ""
    for _ in range(count):
        x, y, length = rng.uniform(left, right), rng.uniform(top, foot), rng.uniform(14, 46)
        knots = [(x + step * length, y + 9 * sin((x + step * length) / 70 + y / 60)) for step in range(5)]
        body += path(limb(knots, 0.1, rng.uniform(0.8, 2)), horizontal((WHITE, 0), (WHITE, opacity), (WHITE, 0)))
    return body


def _depths() -> str:
    rng = Random("river depths")
    body = open_water(_WATER, "#b0f8d8")
    # The fall drives air down into the pool.
    body += ellipse(742, 0, 190, 150, glow("#e0fff4"), fill_opacity=0.4)
    for down in (rng.random() ** 1.7 for _ in range(420)):
        body += circle(742 + rng.gauss(0, 30 + 40 * down) - 150 * down * down, down * 170, rng.uniform(0.6, 2.4), WHITE,
                       fill_opacity=0.4 * (1 - down))
    for crest, size, colour, distance in (
            (((0, 90), (200, 150), (420, 206), (640, 176), (900, 210), (1200, 126), (WIDTH, 110)), 56, "#20808a", 0.84),
            (((0, 190), (220, 250), (500, 270), (800, 262), (1060, 256), (1300, 200), (WIDTH, 200)),
             34, "#19687a", 0.6)):
        stones = strewn(rng, crest, 80, lambda _: cobble(rng, rng.uniform(0.4, 1) * size, _SLATE), 60)
        body += sunk(bank(crest, _SLATE[1]) + stones, colour, distance)
    boughs = "".join(timber(rng, ((x, y), (x + out * 0.7, y - tall * 0.5), (x + out * 0.8, y - tall)), 4, 0.6, _DROWNED)
                     for x, y, out, tall in ((400, 290, -22, 66), (440, 274, 10, 74), (480, 256, -16, 58),
                                             (516, 240, 18, 48), (470, 258, 70, -8), (548, 228, -4, 34)))
    trunk = timber(rng, ((310, 320), (420, 282), (520, 240), (600, 212)), 17, 1.5, _DROWNED)
    body += sunk(place(_wheel(rng), 860, 244) + boughs + trunk, "#22848c", 0.26)
    near = bank(_FLOOR, vertical("#4c7c74", "#1c3c50"))
    near += strewn(rng, _FLOOR, 1000, lambda nearness: cobble(rng, 3 + rng.random() ** 2 * (7 + 9 * nearness),
                                                              rng.choice(_STONES), 0.65 - nearness * 0.25))
    floor = spline(_FLOOR)
    for x, radius in ((30, 96), (150, 58), (236, 32), (90, 40), (630, 44), (690, 24), (780, 30), (950, 40), (1000, 22),
                      (1230, 88), (1120, 50), (1330, 52), (1180, 28), (1540, 96), (1440, 44)):
        near += place(cobble(rng, radius, rng.choice(_STONES[:4]), 0.5, _MOSS), x, height_at(floor, x)
                      + 26 - radius / 2)
    body += sunk(near, "#1c7484", 0.2) + _streamlines(rng, 70, -100, WIDTH, 20, 250, 0.17)
    return body + gloom("#0a2038")


def _crowfoot(rng: Random) -> str:
    body = ribbons(rng, 170, 6, _MOSS)
    for lean in (-22, -6, 12, 26):
        stem = spline(((lean / 4, 0), (lean / 2 + 5, -60), (lean - 4, -120), (lean, -rng.uniform(150, 200))), 8)
        body += line(through(stem), _MOSS[1], 1.4)
        for index, (x, y) in enumerate(stem[2:]):
            body += place(line("M0 0l-11-13M0 0l-5-17M0 0l4-17M0 0l11-12", shade(_MOSS, 0.35 + index / 40), 1), x, y,
                          rng.uniform(0.7, 1.1), rng.uniform(-20, 20))
        petals = "".join(place(circle(0, -3, 2.3, "#f8fcf0"), angle=72 * petal) for petal in range(5))
        body += place(petals + circle(0, 0, 1.7, "#f8d040"), *stem[-1])
    return body


def _fireweed(rng: Random) -> str:
    body = ""
    for x, height in ((-24, 96), (20, 112), (-4, 140), (36, 78)):
        stalk = frond(rng, height * 0.62, 0, LEAF, 0.55) + line(f"M0 {-height / 2}V{-height}", LEAF[2], 1.2)
        for bloom in range(46):
            down = bloom / 46
            stalk += circle(rng.uniform(-9, 9) * down, -height + down * height * 0.38, 1.3 + 1.6 * down,
                            shade(("#5c1c60", "#c0409c", "#f890c8", "#ffe0f0"), rng.uniform(0.25, 0.8)))
        body += place(stalk, x, -8, 1, x / 4)
    return (body + "".join(place(ribbons(rng, 64, 7, LEAF), x, -4) for x in (-36, 0, 34))
            + "".join(place(cobble(rng, radius, _STONES[4], 0.5, _MOSS), x, -radius * 0.5)
                      for x, radius in ((-22, 25), (22, 18), (-50, 11), (46, 9))))


def _fallen_leaves(rng: Random) -> str:
    body = line("M-66 4q22-9 50-4t58-5M-40 10q34-5 62 0t44-4M-30-8q24-5 50-2", WHITE, 1.2, stroke_opacity=0.6)
    for x in (-46, 38, -22, 14, -2, 54, -34):
        leaf = (path("M-13 0l5-3-2-5 7 2 3-6 4 6 7-2-2 5 6 3-6 3 2 5-7-2-4 6-3-6-7 2 2-5z",
                     shade(AUTUMN, rng.uniform(0.5, 0.95)), stroke=AUTUMN[1], stroke_width=0.7)
                + line("M-17 0H11M-4 0l10-6M-4 0l10 6", AUTUMN[1], 0.6))
        body += group(place(leaf, angle=rng.uniform(0, 360)),
                      transform=f"translate({x} {rng.uniform(-6, 7):.1f}) scale(.95 .48)")
    return body


def _breaker(rng: Random) -> str:
    """A standing wave that curls to the right, with its foot on the origin."""
    crest = ((-30, -6), (-16, -20), (0, -30), (14, -29), (22, -20))
    body = (path("M-52 5Q-26-2-14-19Q4-38 22-20Q8-24 6-12Q8 0 40 5Q0 14-52 5z",
                 vertical("#c8f8f0", "#58c8c8", "#38a0b0"))
            + line("M-26 4Q-10-4-4-20M-10 6Q-2-4 0-16", WHITE, 1, stroke_opacity=0.7)
            + path(limb(crest, 0.5, 4.4), WHITE))
    for x, y in spline(crest, 6)[8:]:
        body += circle(x + rng.uniform(-2, 3), y + rng.uniform(-2, 4), rng.uniform(1.4, 3), WHITE)
        body += circle(x + rng.uniform(0, 14), y - rng.uniform(0, 13), rng.uniform(0.5, 1.3), WHITE)
    return body + place(_foam(rng, 24, 9, 26), 20, 5)


def _white_water(rng: Random) -> str:
    bubbles = "".join(circle(x * 110, rng.random() ** 2 * 60 * (1 - abs(x)), rng.uniform(0.6, 2), WHITE,
                             fill_opacity=0.5) for x in (rng.triangular(-1, 1) for _ in range(190)))
    waves = "".join(place(_breaker(rng), x, 0, size) for x, size in ((82, 0.6), (36, 0.9), (-22, 1.1), (-78, 0.72)))
    return (ellipse(0, 18, 120, 56, glow("#e8fcff"), fill_opacity=0.5) + _streamlines(rng, 14, -120, -60, 12, 44, 0.5)
            + bubbles + waves)


def _boulder(rng: Random) -> str:
    stone = stretch(inked(rock(rng, _STONES[4]), 0.3), 3, 2.6)
    root = "".join(path(facet, vertical(colour, (colour, 0.8), (colour, 0))) for facet, colour in (
        ("M-52 2H0L8 50-10 120H-82L-68 44z", _SLATE[2]), ("M0 2H54L70 52 80 120H-10L8 50z", _SLATE[1])))
    return (root + ellipse(0, 8, 88, 30, glow("#e8fcff"), fill_opacity=0.5) + place(stone, 0, 4)
            + place(_breaker(rng), -56, 4, 0.7) + place(_foam(rng, 74, 9, 110), 6, 15))


def sprites() -> Iterator[Sprite]:
    rng = Random("river")
    weeds = (_crowfoot(rng), ribbons(rng, 200, 16, _MOSS), ribbons(rng, 130, 8, _MOSS) + _crowfoot(rng))
    yield from painting_sprites(Painting("river", _shore(), hut_lamps(*_CABIN), _depths(), _fireweed(rng),
                                         _fallen_leaves(rng), weeds, ("#3c84d0", "#84c4ec", "#e0f4ec"), 770))
    yield from hazard_sprites("river", ((-125, -48, 250, 140), _white_water(rng)),
                              ((-96, -62, 192, 184), _boulder(rng)))
