"""The plants, stones and buildings of the steppe, the swamp, the caverns, the coast and the desert."""

from math import cos, radians, sin
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import crystal, letter
from art.kit.nature import foliage, rock, tuft
from art.kit.paint import horizontal, part, vertical
from art.kit.palette import INK, Ramp, mix, shade
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, polygon, stretch, through
from art.sheets.arcanum.common import BONE, OLD_BONE, TRIM, skull

DRY_GRASS: Ramp = ("#3c2a28", "#80582c", "#c89c44", "#ecd078", "#fff4c8")
SANDSTONE: Ramp = ("#3a1c38", "#7c3c40", "#c0704c", "#e8ac70", "#fce0a8")
CAVE_STONE: Ramp = ("#10142c", "#242c54", "#44548a", "#7c94bc", "#c0dce8")
MOSSY_STONE: Ramp = ("#16202c", "#34484c", "#68806c", "#b0bc94", "#e0e4bc")
CHALK: Ramp = ("#2c3454", "#646c8c", "#b0b0b4", "#ece4d0", "#fffaec")
GLASS: Ramp = ("#1c5058", "#38a098", "#98ecc8", "#fafff0")
ROSE_QUARTZ: Ramp = ("#40184c", "#a0388c", "#f488c8", "#fff0fa")
MARSH_LEAF: Ramp = ("#101e26", "#24402f", "#4c6c38", "#8ca04c", "#d4d888")
_OLIVE: Ramp = ("#1e2228", "#44482c", "#7c8038", "#bcb050", "#f0e090")
_SEA_GREEN: Ramp = ("#0c2430", "#14544c", "#2c8c58", "#7cc060", "#dcec90")


def _flat_crown(rng: Random, x: float, y: float, half: float, ramp: Ramp) -> str:
    clumps = "".join(foliage(rng, across * half, down, half * 0.5, ramp, 0.52 - across * 0.14)
                     for across, down in ((0, -7), (-0.55, 2), (0.55, 2)))
    return place(stretch(clumps, 1, 0.6), x, y)


def acacia(rng: Random) -> str:
    left, right = rng.uniform(-76, -48), rng.uniform(-70, -46)
    trunk = part(f"M-8 3C-2-12-4-24-10-32L-32 {left:.0f}l4-2L-4-40 2-78h4L4-38 28 {right:.0f}l3 3L5-28C3-18 4-8 9 3z",
                 "#7a5440", 3)
    return trunk + "".join(_flat_crown(rng, x, y, half, _OLIVE)
                           for x, y, half in ((2, -82, 36), (-27, left - 3, 24), (30, right - 1, 22)))


def tent(rng: Random, hide: str) -> str:
    """Patched hides, held up by tusks."""
    panels = "".join(part(f"M0-52Q{left * 0.5} -28 {left} {-18 - abs(left) / 5}l{(right - left) / 2} 7"
                          f"L{right} {-18 - abs(right) / 5}Q{right * 0.5} -28 0-52z",
                          mix(hide, BONE, rng.uniform(0, 0.3)))
                     for left, right in ((-34, -19), (19, 34), (-19, 0), (0, 19)))
    return (part("M-30-24H30L32 0Q0 20-32 0z", "#a88058", 5) + line("M-21-18V5M10-14V9M22-18V4", "#573626", 0.8)
            + path("M-15 7Q-14-12-6-16Q2-12 3 10z", "#2a1828") + part("M13-7l7-1v8l-7 1z", "#d8b888", 1) + panels
            + mirrored(part("M27 4C39-8 38-26 32-38C33-22 30-12 23-2z", BONE, 1.5))
            + line("M0-52v-20", "#573626", 2) + part("M1-72l17 3-6 4 5 5-16-2z", "#3a2a44", 1)
            + place(skull(), -5, -25, 0.6))


def totem_pole(rng: Random) -> str:
    colours = rng.sample(("#b8442c", "#2f7c88", "#c8943c", "#8a5a34"), 3)
    body = mirrored(part("M6-58L27-66 24-57 19-56 20-51 7-47z", BONE) + line("M12-56l11-5", "#b8442c", 2))
    for level, colour in enumerate(colours):
        face = (part("M-9 0v-20q9 3 18 0V0q-9 5-18 0z", colour, 3)
                + mirrored(ellipse(4, -12, 2.8, 2.2, BONE) + circle(3.6, -12, 1.2, INK) + line("M1-14l6-2", INK, 1.2))
                + (path("M-5-6H5v4H-5z", BONE, stroke=INK, stroke_width=0.8) if level % 2 == 0
                   else part("M-3-9h6L0 0z", TRIM, 1)))
        body += place(face, 0, -20 * level)
    return body + place(mirrored(part("M6-6Q18-8 15-20Q12-12 4-11z", OLD_BONE, 1)) + skull(), 0, -66, 0.85)


def long_grass(rng: Random, ramp: Ramp, head: str) -> str:
    """Stalks up to 36 high, each ending in a plume or a bulrush."""
    body = ""
    for stalk in rng.sample(range(-5, 6), 11):
        x, y = stalk * 3.2 + rng.uniform(-2, 2), -rng.uniform(20, 32) + abs(stalk) * 1.6
        body += path(f"M{stalk * 1.4 - 1.4:.1f} 2Q{stalk * 1.5:.1f} {y / 2:.1f} {x:.1f} {y:.1f}"
                     f"Q{stalk * 1.7 + 2:.1f} {y / 2:.1f} {stalk * 1.4 + 1.6:.1f} 2z",
                     shade(ramp, rng.uniform(0.45, 0.85)))
        if stalk % 2 == 0:
            body += place(ellipse(0, -1, 1.8, 5, head), x, y, angle=stalk * 6)
    return body


def ribs(rng: Random) -> str:
    arches = "".join(part(f"M{x} {-x * 0.3:.1f}c-9-8-7-{height} 5-{height + 3}c-6 6-6 {height - 8} -1 {height + 2}z",
                          BONE, 1) for x, height in ((16, 15), (8, 20), (0, 22), (-8, 18)))
    horns = mirrored(part("M6-7Q17-7 16-18Q12-11 4-11z", OLD_BONE, 1))
    return arches + place(horns + skull(), -15, 1, 0.75, rng.uniform(-25, -5))


def _hanging_moss(rng: Random, x: float, y: float, length: float, light: float) -> str:
    return "".join(place(path("M0-4Q3 0 0 5Q-3 0 0-4",
                              shade(MARSH_LEAF, light - drop / 110 + rng.uniform(-0.07, 0.07))),
                         x + rng.uniform(-1, 1), y + drop) for drop in range(0, int(length), 5))


def willow(rng: Random) -> str:
    body = part("M-17 4C-6-4-4-20-9-38L-4-66H8L6-36C4-18 8-6 18 4L6 1 1 6-5 1z", "#54443c", 4.5)
    for x, y, radius in ((0, -84, 24), (-25, -70, 20), (26, -68, 20), (0, -68, 18)):
        body += foliage(rng, x, y, radius, MARSH_LEAF, 0.45 - x / 200)
    for x in rng.sample(range(-44, 46, 3), 30):
        body += _hanging_moss(rng, x, -80 + x * x / 110 + rng.uniform(-6, 10), rng.uniform(18, 30) + abs(x) * 0.55,
                              0.72 - x / 190)
    return body


def cypress(rng: Random) -> str:
    body = part("M-21 4C-8-8-6-30-4-60L-20-78l3-2L-3-70V-98H3L4-60 22-68l1 3L5-52C6-28 9-8 22 4L11 1 7 7 0 1-8 7-11 1z",
                "#6a5448", 4) + line("M-7 3Q-2-20-1-44M7 3Q3-14 2-30", "#33282c", 0.9)
    for x, height, half in ((0, 102, 25), (-22, 82, 20), (23, 70, 20)):
        y = -height + rng.uniform(-3, 3)
        body += "".join(_hanging_moss(rng, x + shift, y + 7, rng.uniform(10, 28), 0.9) for shift in (-14, -7, 6, 13))
        body += _flat_crown(rng, x, y, half, ("#0c1c26", "#173c38", "#2c6448", "#64944c", "#b8cc78"))
    return body


def log(rng: Random) -> str:
    trunk = (part("M-20-7H20v13H-20z", "#64503c", 3) + part("M4-6l4-9 4 1-2 8z", "#64503c", 1)
             + part(oval(-20, 0, 4.5, 7), "#b89460", 1) + ellipse(-20, 0, 2.4, 4, "#2a1c24")
             + path("M-14-8H18v4l-7 3-5-3-8 4-6-4-6 1z", "#7ca048"))
    return place(trunk, 0, -5, angle=rng.uniform(-20, -8)) + place(tuft(rng, MARSH_LEAF, 0.7, 4), 8, 4, 1.4)


def broken_arch(rng: Random) -> str:
    mason = Mason(rng, MOSSY_STONE)
    span = part("M-24-40C-24-62-10-72 0-80L10-72 5-68 7-62 0-67C-8-60-13-54-13-40z", MOSSY_STONE[3], 3)
    span += line("M-22-53l9 3M-16-65l8 5M0-80v13", MOSSY_STONE[1], 0.8)
    return (mason.block(-8, 42, 9, 8, x=-18, rows=5) + place(span, skew=24)
            + mason.block(8, rng.uniform(22, 42), 9, 8, x=18, rows=4)
            + "".join(_hanging_moss(rng, x, y, 22, 0.75) for x, y in ((-22, -60), (-16, -68), (-5, -70)))
            + place(rock(rng, MOSSY_STONE), -4, 9, 0.45))


def stalagmite(rng: Random) -> str:
    body = ""
    for x, y, half, usual in ((3, -5, 19, 98), (-21, 2, 14, 58), (23, 5, 13, 44), (-3, 11, 9, 24)):
        height = usual * rng.uniform(0.8, 1.05)
        steps = round(height / 22) + 2
        for step in range(steps):
            foot, head = (half * (1 - level / steps) ** 1.15 + 1 for level in (step, step + 1.15 - step / steps * 0.2))
            fill = horizontal(*(shade(CAVE_STONE, tone + step / steps * 0.25) for tone in (0.55, 0.75, 0.38, 0.12)))
            rise = height / steps + 3
            body += place(path(f"M{-foot:.1f} 0L{-head * 0.85:.1f} {-rise:.1f}H{head * 0.85:.1f}L{foot:.1f} 0"
                               f"q{-foot * 0.4:.1f} {foot * 0.6:.1f} {-foot * 0.8:.1f} {foot * 0.3:.1f}"
                               f"Q{-foot * 0.4:.1f} {foot * 0.7:.1f} {-foot:.1f} 0z", fill, stroke=CAVE_STONE[1],
                               stroke_width=0.6), x + rng.uniform(-0.8, 0.8), y - step * height / steps)
    return body


def spires(rng: Random, ramp: Ramp, bed: Ramp) -> str:
    """Crystals as tall as a tree."""
    body = "".join(place(crystal(width, height * rng.uniform(0.8, 1.05), ramp), x, y, angle=lean + rng.uniform(-5, 5))
                   for x, y, width, height, lean in ((-10, -3, 10, 60, -22), (11, -2, 10, 54, 24), (0, 0, 14, 92, 0)))
    body += place(rock(rng, bed, bed[3]), -13, 6, 0.7) + place(rock(rng, bed, bed[3]), 14, 8, 0.55)
    return body + place(crystal(5, 26, ramp), 1, 10, angle=8)


def giant_mushroom(rng: Random) -> str:
    light, dark = rng.choice((("#8cf4e0", "#20789c"), ("#e0a8ff", "#6038b0")))
    spots = "".join(ellipse(x, y, size, size * 0.65, "#f0fff8")
                    for x, y, size in ((-19, -66, 4), (-5, -76, 4.6), (13, -71, 3.6), (24, -62, 2.6), (0, -64, 2.6)))
    one = (part("M-10 2C-3-14-8-34-5-56H6C3-34 5-14 11 2Q0 7-10 2z", "#c8cce0", 4)
           + part("M-8-36L-5-44H5L9-36Q0-31-8-36z", "#e8e8f4", 1)
           + ellipse(0, -55, 32, 7, light) + part("M-35-56C-32-92 32-92 35-56Q0-63-35-56z", vertical(light, dark), 4)
           + spots)
    return place(one, -3, 0, 1, rng.uniform(-6, 6)) + place(one, 21, 7, 0.42, 14)


def sea_pine(rng: Random) -> str:
    """Bent by the wind off the sea."""
    trunk = part("M-16 3C-10-20-18-36-4-58L10-82l4 2L3-56 28-60v3L-2-47C-8-34-2-18-2 3z", "#94603e", 3)
    trunk += line("M-9-42L-24-56", "#6a4630", 3)
    return trunk + "".join(_flat_crown(rng, x + rng.uniform(-3, 3), y + rng.uniform(-3, 3), half, _SEA_GREEN)
                           for x, y, half in ((12, -88, 32), (-24, -62, 19), (32, -64, 21)))


def stack(rng: Random, ramp: Ramp, cap: str) -> str:
    """Flat-topped pillars of layered rock."""
    body = ""
    for x, y, half, layers in ((5, -4, 29, rng.choice((5, 6, 7))), (-23, 7, 17, rng.choice((2, 3)))):
        lid: list[tuple[float, float]] = []
        for layer in range(layers):
            reach, top = half * (1 - layer * 0.055) + rng.uniform(-2.5, 2.5), y - 12 * (layer + 1)
            tone = rng.uniform(-0.07, 0.07) + layer % 2 * 0.06
            edge = [(x + reach * across + rng.uniform(-1.5, 1.5), top + reach * down)
                    for across, down in ((-1, 0), (-0.5, 0.3), (0.25, 0.36), (1, 0.02))]
            for (left, right), light in zip(zip(edge, edge[1:]), (0.72, 0.54, 0.26)):
                body += polygon([left, right, (right[0], right[1] + 13), (left[0] - 1, left[1] + 13)],
                                shade(ramp, light + tone), stroke=shade(ramp, light - 0.14), stroke_width=0.6)
            lid = [*edge, (x + reach * 0.4, top - reach * 0.3), (x - reach * 0.45, top - reach * 0.28)]
            body += polygon(lid, shade(ramp, 0.85))
        body += part(through(lid) + "z", cap, 1.5)
    return body + place(rock(rng, ramp, cap), 24, 12, 0.55)


def wreck(rng: Random) -> str:
    hull = (line("M2-10L8-50", "#6a4630", 2.6) + part("M8-48Q24-38 22-22l-5-5-3 6-3-6-6 2z", "#e6dcc4")
            + line("M12 0q8-6 6-19M20 0q8-6 7-15", "#8a6240", 2.4)
            + part("M-30-24Q-14-14 10-15L6-9 12-6 7-2 22 3Q-22 10-30-24z", "#8a6240", 3)
            + line("M-27-15Q-12-6 6-9M-22-6Q-8 0 7-2", "#4a2d22", 0.8) + line("M-29-22Q-14-13 9-14", "#3c88a8", 2.4))
    return place(hull, angle=rng.uniform(-4, 8))


def shells(rng: Random) -> str:
    star = [((9 if point % 2 else 3.6) * sin(radians(point * 36)), (6 if point % 2 else 2.4) * cos(radians(point * 36)))
            for point in range(10)]
    scallop = part("M0 0L-10-8C-9-19 9-19 10-8z", "#fad8c8", 1.5) + line("M0-1L-6-13M0-1V-15M0-1L6-13", "#c87878", 0.7)
    return (place(scallop, -6, 0, 1, rng.uniform(-25, 10))
            + place(part(through(star) + "z", rng.choice(("#f07848", "#e85878")), 1), 10, 2))


def palm(rng: Random) -> str:
    lean = rng.uniform(-12, 12)
    body = "".join(place(path("M-4.5 0L-5.5-9H5.5L4.5 0Q0 3-4.5 0z", horizontal("#c89860", "#94623a", "#573626"),
                              stroke="#3a2230", stroke_width=0.6), lean * (ring / 9) ** 2, -ring * 8, 1.1 - ring * 0.04)
                   for ring in range(10))
    for angle in (-100, -62, -135, -28, -165, 8, 150, 48):
        heading = radians(angle + rng.uniform(-7, 7))
        spine = [(lean + step * 4.4 * cos(heading), -80 + step * 4 * sin(heading) + step * step * 0.17)
                 for step in range(11)]
        tone = 0.55 - cos(heading) * 0.14 + sin(heading) * 0.06
        for step, (x, y) in enumerate(spine[1:]):
            body += "".join(place(path("M0-2Q7-2.6 12 0Q7 2 0 2z", shade(_SEA_GREEN, tone + side * 0.1)), x, y,
                                  1 - abs(step - 3) * 0.08, angle + side * 48 + cos(heading) * step * 5)
                            for side in (-1, 1))
        body += line(through(spine), shade(_SEA_GREEN, tone + 0.3), 0.9)
    return body + "".join(part(oval(lean + x, -76, 3), "#8a5028", 1) for x in (-3, 3))


def cactus(rng: Random) -> str:
    left, right = rng.uniform(-24, -14), rng.uniform(-30, -18)
    return (part(f"M0 {left:.0f}h-10q-7 0-7-7v-10q4-6 8 0v9h9z", "#58985c")
            + part(f"M0 {right:.0f}h10q7 0 7-7v-8q-4-6-8 0v7h-9z", "#44845c")
            + part("M-6 2V-42q6-10 12 0V2q-6 3-12 0z", "#58985c", 3) + line("M-2-42V1M2-42V1", "#24584c", 0.7)
            + line("M-4-40V0", "#e8f0b8", 0.9, stroke_dasharray="0.1 4") + part(oval(1, -48, 3.2, 2.4), "#f46890", 1))


def obelisk(rng: Random) -> str:
    mason, height = Mason(rng, SANDSTONE), rng.uniform(44, 60)
    return (mason.block(0, 7, 17, 16, bricks=2) + mason.block(-7, height, 11, 7)
            + mason.using(GLASS).block(-7 - height, 11, 7, 0.4)
            + "".join(place(letter(rng.randrange(7), SANDSTONE[1]), -4.5, -14 - row * 11, 0.8, skew=26)
                      for row in range(3)))


def dune(rng: Random) -> str:
    crest = rng.uniform(-10, 8)
    return (path(f"M-52 4Q-24-4 {crest:.0f}-24Q26-6 52 3Q0 14-52 4z", vertical("#fce0a0", "#e0b070", ("#d8a868", 0)))
            + path(f"M{crest:.0f}-24Q26-6 52 3Q30 10 4 9C22-4 {crest - 4:.0f}-10 {crest:.0f}-24z",
                   vertical("#a86858", "#b87c58", ("#c89060", 0)))
            + line("M-30 0q10 0 18-6M-22 4q12 0 18-6", "#c89060", 0.8))
