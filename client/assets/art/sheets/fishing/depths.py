"""Under the water, by daylight. The backdrop's origin is the left end of the waterline."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin
from random import Random

from art.kit.motifs import crystal, letter
from art.kit.paint import blur, glow, noise, part, rough, vertical
from art.kit.palette import ICE, LEAF, WHITE, Ramp, mix, shade
from art.kit.svg import Point, circle, clipped, ellipse, group, line, oval, path, place, polygon, rect, through
from art.sheets.fishing.curves import WIDTH, height_at, spline
from art.sheets.hub.light import dusk
from art.sprite import Sprite

DEPTH = 410
WATER: Ramp = ("#3fb0b0", "#23899c", "#176684", "#114a6c", "#0d3252", "#0a1e38")
_BED: Ramp = ("#0a1c34", "#164058", "#327070", "#74ac8c", "#c8dca0")
_BOULDER: Ramp = ("#0c1e3a", "#1e4660", "#447e90", "#94c4b8")
_WEED: Ramp = ("#08222e", "#10484a", "#2a7c58", "#78b860", "#d0e488")
_FLOOR = spline(((0, 256), (130, 284), (300, 324), (480, 342), (660, 326), (850, 300), (1010, 322), (1230, 286),
                 (1400, 284), (WIDTH, 262)))
_RUIN = (850, 304)


def _boulder(rng: Random, radius: float) -> str:
    angles = [pi * (step + rng.uniform(-0.3, 0.3)) / 6 for step in range(-1, 8)]
    corners = [(radius * cos(angle) * rng.uniform(0.9, 1.25), -radius * sin(angle) * rng.uniform(0.7, 0.95))
               for angle in angles]
    hub = (-radius * 0.2, -radius * 0.35)
    body = ""
    for angle, start, end in zip(angles, corners, corners[1:] + corners[:1]):
        colour = shade(_BOULDER, 0.34 + 0.4 * sin(angle - 0.15) + rng.uniform(-0.06, 0.06))
        body += polygon([hub, start, end], colour, stroke=colour, stroke_width=0.6)
    outline = through(corners) + "z"
    moss = ellipse(-radius * 0.15, -radius * 0.86, radius * 0.85, radius * 0.3, vertical("#7cb868", "#2a7058"),
                   filter=rough(radius * 0.45, ".14"))
    return clipped(body + moss, outline) + line(outline, _BOULDER[0], 0.9, opacity=0.7)


def frond(rng: Random, height: float, lean: float, ramp: Ramp = _WEED, tone: float = 0.45) -> str:
    """A stem of pondweed, with a leaf to each side in turn."""
    phase = rng.uniform(0, 6)
    stem = [(lean * t * t + 5 * sin(phase + t * 7) * t, -height * t) for t in (step / 24 for step in range(25))]
    body = line(through(stem), shade(ramp, tone - 0.15), 1.5)
    leaves = int(height / 8)
    for leaf in range(2, leaves + 1):
        x, y = stem[leaf * 24 // leaves]
        colour = shade(ramp, tone - 0.25 + 0.45 * leaf / leaves + rng.uniform(-0.08, 0.08))
        blade = path("M0 0Q-6-11 0-24Q5-11 0 0z", colour) + line("M0-2V-19", shade(ramp, tone + 0.3), 0.4, opacity=0.6)
        body += place(blade, x, y, rng.uniform(0.8, 1.1) * (1.15 - 0.5 * leaf / leaves),
                      (1 if leaf % 2 else -1) * rng.uniform(25, 58))
    return body


def ribbons(rng: Random, height: float, count: int, ramp: Ramp = _WEED) -> str:
    body = ""
    for blade in range(count):
        tall, lean, phase = height * rng.uniform(0.45, 1), rng.uniform(-0.2, 0.2), rng.uniform(0, 6)
        root = rng.uniform(-9, 9)
        middle = [(root + lean * tall * t + tall / 24 * sin(phase + t * 5) * t, -tall * t, 2.6 * (1 - t ** 3))
                  for t in (step / 14 for step in range(15))]
        tone = 0.2 + 0.45 * blade / count
        body += polygon([(x - half, y) for x, y, half in middle] + [(x + half, y) for x, y, half in middle[::-1]],
                        vertical(shade(ramp, tone + 0.25), shade(ramp, tone - 0.2)))
    return body


def _reef(name: str, crest: Sequence[Point], colour: str) -> str:
    """A bank of rocks and weed, so far off that it is one colour."""
    rng, curve = Random(name), spline(crest)
    body = polygon([*curve, (WIDTH, DEPTH), (0, DEPTH)], WHITE, filter=rough(22, ".03"))
    for _ in range(64):
        x = rng.uniform(0, WIDTH)
        foot = height_at(curve, x) + 12
        growth = frond(rng, rng.uniform(50, 130), rng.uniform(-20, 20)) if rng.random() < 0.4 else ribbons(rng, 70, 4)
        body += place(growth, x, foot, rng.uniform(0.45, 0.9))
    return dusk(body, WHITE, colour, 1)


def _column(rng: Random, height: float, runes: bool) -> str:
    body = ""
    for drum in range(int(height / 26)):
        x = rng.uniform(-1.5, 1.5)
        body += part(f"M{x - 14:.1f} {-drum * 26}h28v-26h-28z", shade(_BOULDER, 0.6 + rng.uniform(-0.08, 0.08)), 5)
        if runes:
            body += place(letter(drum, "#b8fbff", 0.9), x, -drum * 26 - 13, 1.7)
    return body + part("M-19 6h38v-11h-38z", shade(_BOULDER, 0.55), 3)


def _ruin() -> str:
    """A drowned gate, where a ley line runs under the lake."""
    rng = Random("ruin")
    body = place(_column(rng, 104, True), -58) + place(_column(rng, 104, True), 58)
    for stone in (0, 1, 2, 3, 4, 7, 8):
        block = part("M-12.5-73h25l-4.5 29h-16z", shade(_BOULDER, 0.68 + rng.uniform(-0.08, 0.08)), 4)
        body += place(block, 0, -104, 1, -80 + 20 * stone)
    body += place(_column(rng, 78, False), 150, 4, 0.9, 9) + place(_column(rng, 52, False), -140, 2, 0.9, -14)
    return body + "".join(place(frond(rng, rng.uniform(50, 110), rng.uniform(-14, 14)), x, 4, 0.8)
                          for x in (-76, -44, 44, 78, 132, -160))


def _crystals() -> str:
    return "".join(place(crystal(radius, height, ICE), x, 0, 1, angle)
                   for x, radius, height, angle in ((-12, 6, 24, -30), (13, 6, 28, 26), (0, 9, 44, -3), (5, 4, 15, 50)))


def _driftwood() -> str:
    trunk = "M-110 8Q-60-16 0-20L26-62l9 2L22-24Q70-34 104-52l8 16Q80-14 30 2Q-40 16-110 20z"
    grain = "M-96 8Q-30-8 30-12T100-42M-70 12Q0 2 44-8M-20-12Q30-20 70-31M26-52l-11 26"
    return (part(trunk, "#3c5458", 5) + line(grain, "#142838", 1, opacity=0.7) + part(oval(-24, -3, 7, 4.5), "#1c3040")
            + line("M-90-1Q-50-17 0-20M30-26Q70-34 100-50", "#5ca060", 4, filter=rough(8, ".2")))


def _bed() -> str:
    rng = Random("bed")
    outline = through([*_FLOOR, (WIDTH, DEPTH), (0, DEPTH)]) + "z"
    body = path(outline, vertical(shade(_BED, 0.72), shade(_BED, 0.6), shade(_BED, 0.5), shade(_BED, 0.12)))
    body += path(outline, WHITE, filter=noise(".012 .09", _BED[0], 1.6, -0.62))
    for _ in range(900):
        x, down, size = rng.uniform(0, WIDTH), rng.random() ** 1.3, 1 + 4 * rng.random() ** 3
        y = height_at(_FLOOR, x) + 2 + down * (DEPTH - height_at(_FLOOR, x))
        tone = 0.72 - down * 0.45 + rng.uniform(-0.16, 0.16)
        body += (ellipse(x + 0.6, y + 0.9, size * 1.5, size, _BED[0], opacity=0.6)
                 + ellipse(x, y, size * 1.4, size * 0.9, shade(rng.choice((_BED, _BOULDER)), tone)))
    body += place(_driftwood(), 470, 342, 0.9, 3)
    for x, radius in ((20, 78), (112, 50), (170, 26), (62, 34), (290, 20), (640, 24), (672, 13), (1040, 22),
                      (1235, 70), (1160, 40), (1300, 44), (1200, 24), (1480, 60), (1560, 84), (1410, 26)):
        body += place(_boulder(rng, radius), x, height_at(_FLOOR, x) + 8 + 260 / radius)
    for _ in range(70):
        x = rng.uniform(0, WIDTH)
        grass = ribbons(rng, rng.uniform(30, 70), 6, _WEED[:-1])
        body += place(grass, x, height_at(_FLOOR, x) + rng.uniform(8, 50), 0.55)
    return body


def depths() -> str:
    body = rect(0, 0, WIDTH, DEPTH, vertical(*WATER))
    body += ellipse(700, 40, 620, 330, glow("#7ce0cc"), opacity=0.3)
    far = ((0, 130), (160, 180), (380, 236), (560, 216), (760, 250), (1000, 226), (1180, 176), (1400, 148),
           (WIDTH, 170))
    near = ((0, 196), (170, 238), (380, 288), (620, 282), (850, 300), (1060, 272), (1260, 222), (WIDTH, 210))
    body += group(_reef("far reef", far, "#0f4c70"), filter=blur(1.4), opacity=0.75)
    body += rect(0, 200, WIDTH, DEPTH - 200, vertical(("#1a6c88", 0), ("#1a6c88", 0.3), ("#1a6c88", 0.3)))
    body += group(_reef("near reef", near, "#0e4062"), filter=blur(0.7))
    body += dusk(place(_ruin(), *_RUIN), WHITE, "#1c6888", 0.34)
    body += ellipse(_RUIN[0], _RUIN[1] - 10, 120, 80, glow("#58d8f0"), opacity=0.4)
    return body + dusk(place(_crystals(), *_RUIN), WHITE, "#40b0d0", 0.3) + _bed()


def _ruin_glow() -> str:
    """Lies over the ruin, and shines by itself."""
    runes = "".join(place(letter(drum, "#a0f4ff", 0.9), x, -drum * 26 - 13, 1.7) for x in (-58, 58)
                    for drum in range(1, 4))
    lit = runes + group(_crystals(), opacity=0.6)
    return group(lit, filter=blur(4)) + lit


def lilies(rng: Random) -> str:
    body = ""
    for _ in range(7):
        pad = part("M0 0L17-3A19 6 0 1 0 18 2z", shade(LEAF, rng.uniform(0.5, 0.72)), 1.5)
        body += place(pad, rng.uniform(-52, 52), rng.uniform(-7, 7), rng.uniform(0.6, 1))
    petals = "".join(place(part("M0 0Q-5-7 0-14Q5-7 0 0z", mix("#fff4f4", "#f08cb0", abs(angle) / 90), 1), angle=angle)
                     for angle in (-76, 76, -50, 50, -24, 24, 0))
    return body + place(petals + circle(0, -3, 2.4, "#ffd860"), -14, 0) + place(petals, 30, 3, 0.65)


def reeds(rng: Random) -> str:
    body = ""
    for stalk in range(26):
        x, tall, lean = rng.gauss(0, 17), rng.uniform(50, 135), rng.uniform(-24, 24)
        colour = shade(LEAF, 0.3 + 0.45 * stalk / 26)
        if stalk % 4:
            body += path(f"M{x - 2:.1f} 0Q{x:.1f} {-tall * 0.7:.1f} {x + lean * 1.4:.1f} {-tall * 0.85:.1f}"
                         f"Q{x + 4:.1f} {-tall * 0.6:.1f} {x + 2:.1f} 0z", colour, stroke=LEAF[0], stroke_width=0.4)
        else:
            head = (line(f"M0 0V{-tall - 14:.1f}", colour, 1.5)
                    + part(f"M-3 {-tall:.1f}a3 3 0 0 1 6 0v17a3 3 0 0 1-6 0z", "#8a5432"))
            body += place(head, x, 0, 1, lean / 4)
    return body


def sprites() -> Iterator[Sprite]:
    yield Sprite("depths", (0, 0, WIDTH, DEPTH), depths(), scale=1.5, own_page=True)
    yield Sprite("depths/glow", (_RUIN[0] - 90, _RUIN[1] - 125, 180, 150), place(_ruin_glow(), *_RUIN))
    for number in range(3):
        rng = Random(f"weed {number}")
        clump = ribbons(rng, 150, 7) + "".join(place(frond(rng, rng.uniform(110, 195), lean), lean / 2, 0)
                                               for lean in (-18, 3, 20))
        yield Sprite(f"weed/{number}", (-56, -218, 112, 220), clump, scale=1.5)
    yield Sprite("lilies", (-76, -24, 152, 40), lilies(Random("lilies")))
    yield Sprite("reeds", (-80, -156, 160, 158), reeds(Random("reeds")))
    yield Sprite("bubble", (-6, -6, 12, 12), circle(0, 0, 4.6, WHITE, opacity=0.14) + line(oval(0, 0, 4.6), WHITE, 0.8)
                 + circle(-1.6, -1.8, 1.1, WHITE))
    shaft = polygon([(-12, -30), (12, -30), (34, 380), (-34, 380)],
                    vertical(WHITE, (WHITE, 0.5), (WHITE, 0.18), (WHITE, 0)))
    yield Sprite("shaft", (-56, 0, 112, 390), group(shaft, filter=blur(6)), scale=0.5)
