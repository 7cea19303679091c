"""The two buildings that each tower can become, with their icons and shots.

Unlike a tier, each is drawn whole: the renderer adds only light at its crown, the point that fires.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import banner, crystal, flame, letter, pennant, sparkle, window
from art.kit.paint import GILT, LAMPLIGHT, glow, horizontal, inked, part, radial, vertical
from art.kit.palette import (BLUE, BRASS, COLD_STONE, EMBER, GOLD, ICE, INK, RED, VIOLET, WARM_STONE,
                             WHITE, WOOD, Ramp, shade)
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, polygon, stretch, through
from art.sheets.arcanum.common import (BONE, FIELD_SCALE, GRAVE_FIRE, GRAVE_LIGHT, IRON, MARBLE, OLD_BONE, STEEL, TRIM,
                                       long_bone, painted, puffs, rays, skull, snowflake)
from art.sheets.arcanum.towers import HOLY_GLASS, ICY_GLASS, bowman, dome, plinth
from art.sprite import Sprite

_ROYAL_BLUE = "#2f62a8"
_STORM_STONE: Ramp = ("#15152a", "#322a58", "#5f4f8c", "#a590c0")
_GRAVE_STONE: Ramp = ("#1a1c2c", "#34404a", "#64705f", "#a5a882")
_COPPER = horizontal("#e8935a", "#ffd0a0", "#c8683a", "#6a2c2c")
_VENOM = "#a8e030"

# What is inked, and what glows on top of it.
Layers = tuple[str, str]


def _bolt(length: float) -> str:
    """Points right from its origin."""
    return (line(f"M0 0h{length}", "#3a2230", 3.4) + line(f"M0 0h{length}", "#e0b878", 2)
            + part(f"M{length - 3} -4l11 4-11 4 2-4z", "#f0f4fa", 1) + path("M-3-4h5l4 4-4 4h-5l3-4z", "#d8483a"))


def _arc(corners: str) -> str:
    return line(corners, "#a070ff", 4.5, stroke_opacity=0.55) + line(corners, "#faf2ff", 1.5)


def _jewel(x: float, y: float, radius: float, colour: str) -> str:
    return (circle(x, y, radius, colour, stroke="#fff0b8", stroke_width=0.8)
            + circle(x - radius / 3, y - radius / 3, radius / 3, WHITE))


def sharpshooter(mason: Mason) -> Layers:
    brass = mason.using(BRASS)
    wing = (part("M8 0C18-4 30-12 42-30C43-20 40-16 36-13L41-13C38-6 33-4 29-3L33-1C27 5 18 8 8 10z", TRIM)
            + line("M14 4L35-16M18 5l13-9", "#8d6428", 0.8))
    body = plinth(mason, 3) + place(mirrored(wing), 0, -92)
    body += mason.drum(-10, 20, 23, 16) + brass.drum(-30, 3, 17, 17, capped=False)
    body += mason.drum(-33, 58, 14, 11, bricks=5) + place(window(4.5, 15, "#5a3826"), -7, 0, skew=10)
    body += place(window(2.2, 12), -4, -36, skew=8) + place(banner(_ROYAL_BLUE), 1, -79, 1.05)
    body += mason.drum(-88, 12, 11, 22, capped=False) + brass.drum(-100, 3, 23, 23, bricks=9, capped=False)
    body += mason.drum(-103, 1, 22, 22) + mason.drum(-106, 26, 8, 7, x=-14, bricks=4)
    body += mason.using(BLUE).roof(-133, 28, 12, x=-14, rows=5)
    longbow = line("M15-30Q30-13 15 4", "#3a2230", 3) + line("M15-30Q30-13 15 4", TRIM, 1.7)
    marksman = (part("M-3-10C-10-8-13-3-16 0H0z", "#b8342c") + bowman(armed=False) + longbow
                + line("M15-30L4-11 15 4M4-11h24", "#f6ecd4", 0.7) + line("M1-8l20-3", "#3f7a48", 2.4)
                + path("M27-13l5 2-5 2z", WHITE) + path("M-1-18Q-6-27-11-25Q-7-20-3-16z", "#f0e6cc"))
    body += place(marksman, 2, -106, 1.4) + mason.battlements(-101, 23, front=True, count=12)
    return body, place(sparkle(5), 45, -122)


def repeater(mason: Mason) -> Layers:
    wood = mason.using(WOOD)

    def turret(x: float, y: float) -> str:
        return (mason.drum(y, 36, 12, 10, x=x, bricks=4) + place(window(1.8, 10), x - 3, y - 12)
                + mason.using(BLUE).drum(y - 36, 6, 10, 13, x=x, bricks=5) + ellipse(x, y - 42, 9, 4.2, BLUE[0]))

    body = plinth(mason, 3) + mason.block(-10, 36, 34, 33, rows=5, bricks=4)
    body += place(window(6, 19, "#5a3826"), -17, -2, skew=26) + place(banner(_ROYAL_BLUE), 18, -34, 1, skew=-26)
    body += turret(-34, -6) + turret(34, -6) + wood.drum(-48, 7, 21, 20) + mason.using(BRASS).drum(-55, 3, 17, 16)
    body += part("M-13-56L-6-82H6L13-56Q0-50-13-56z", "#7a4c2c")
    limb = "M4-35C14-30 24-16 22 0C24 16 14 30 4 35"
    engine = line("M4-35L-24 0 4 35", "#f6ecd4", 1) + line(limb, "#27192a", 7) + line(limb, "#b8803e", 4.6)
    engine += circle(4, -35, 3.2, GILT) + circle(4, 35, 3.2, GILT)
    engine += "".join(place(_bolt(44), -8, spread * 4.6, angle=spread * 7) for spread in (-2, 2, -1, 1, 0))
    engine += part("M-26-13H10V13H-26z", "#94623a", 3) + line("M-25-4H9M-25 5H9", "#573626", 0.8)
    engine += part("M5-15h7v30H5zM-29-15h6v30h-6z", TRIM, 1.5)
    engine += line(oval(0, 0, 10), GOLD, 4, stroke_dasharray="0.1 6.2", transform="translate(-9 0)")
    engine += part(oval(-9, 0, 8.5), TRIM) + circle(-9, 0, 3, "#4a2c1c") + line("M-9 0l-9 15h-7", STEEL, 2.2)
    return body + place(engine, -2, -88, angle=-16) + place(pennant(EMBER), -36, -50, 0.6) + turret(0, 11), ""


def inferno(mason: Mason) -> Layers:
    warm, brass = mason.using(WARM_STONE), mason.using(BRASS)
    body = plinth(mason, 3) + warm.drum(-10, 26, 29, 22) + brass.drum(-36, 4, 24, 24, bricks=9)
    body += mason.using(RED).drum(-40, 26, 19, 10, bricks=6) + brass.drum(-66, 6, 10, 15)
    body += place(window(8, 21, vertical("#e8402a", "#ffe890")), -8, 3, skew=10) + place(window(2.5, 12), -4, -40)
    body += mirrored(part("M20-4L34-11C35-30 30-40 24-52L21-32z", "#8a4038") + line("M27-13l-1-18", "#ffb040", 1.6))
    body += mirrored(part("M6-68C44-70 52-112 34-146C40-114 32-84 4-79z", "#d9ab4c", 3) + _jewel(34, -94, 2.6, RED[2]))
    lens = rays(12, 24, 35, 5, "#d8482a") + part(oval(0, 0, 26), TRIM, 3)
    lens += circle(0, 0, 20.5, radial("#fffbe6", "#ffc040", "#f0602a", "#8a1c2c"), stroke="#4a2c1c", stroke_width=1.6)
    shine = (circle(0, 0, 34, glow("#ff9030"), fill_opacity=0.5) + line("M-15-4A16 16 0 0 1-3-15", WHITE, 2)
             + line(oval(0, 0, 11), "#fff0b0", 0.8, stroke_opacity=0.7) + sparkle(11))
    return body + place(lens, 0, -112), place(shine, 0, -112)


def bombard(mason: Mason) -> Layers:
    warm, red = mason.using(WARM_STONE), mason.using(RED)
    body = plinth(mason, 3) + warm.drum(-9, 28, 33, 29, bricks=9) + warm.drum(-37, 8, 29, 36, bricks=9)
    body += "".join(place(window(3.5, 13), x, y, skew=-x) for x, y in ((-19, -7), (0, -1)))
    body += place(banner("#b8342c"), 18, -24, 0.85, skew=-20)
    body += ellipse(0, -45, 29, 14, "#4a2a34") + red.battlements(-45, 36, front=False, count=12)
    barrel = part("M-18 6C-20 28 20 28 18 6L21-36H-21z", horizontal("#8a8098", "#565070", "#2c2a48"), 4.5)
    barrel += "".join(part(f"M{-half} {y}Q0 {y + 9} {half} {y}v6Q0 {y + 15} {-half} {y + 6}z", TRIM, 1.5)
                      for y, half in ((-2, 20), (-36, 24)))
    barrel += part(oval(0, -37, 24, 10), TRIM, 1.5) + ellipse(0, -37, 18, 6.8, radial("#ffe890", EMBER, "#4a1420"))
    barrel += place(flame(0, ("#ffb040", "#ffe890", "#ffe890")), 0, -3, 0.36)
    body += place(barrel, 0, -74, angle=32)
    body += part("M-24-44L-14-68Q-6-76 2-66L12-38Q-8-34-24-44z", "#8a4038", 3) + part(oval(-6, -62, 6), TRIM, 1.5)
    body += red.battlements(-45, 36, front=True, count=12)
    body += "".join(part(oval(x, y, 6), "#565070") + circle(x - 2, y - 2, 1.3, "#ffc060")
                    for x, y in ((-33, 3), (-22, 8), (-28, -3)))
    return body, ellipse(21, -107, 26, 20, glow("#ff9030"), fill_opacity=0.55)


def _ice_slab(rng: Random, half: float, height: float) -> str:
    """Broken off aslant, with snow on top."""
    tilt = rng.choice((-1, 1)) * half * 0.35
    left, near = (-half * 0.8, -height + tilt), (-half * 0.1, -height + half * 0.5)
    right, far = (half * 0.8, -height - tilt + 3), (half * 0.1, -height - half * 0.55)
    toe = (0, half * 0.4)
    body = polygon([(-half, 0), left, near, toe], vertical("#c4f4f8", "#6ecbd5", "#3a80b8"), stroke=ICE[0])
    body += polygon([toe, near, right, (half, 0)], vertical("#4a98c8", "#2f6aa6", "#1d3163"), stroke=ICE[0])
    body += polygon([left, (-half * 0.3, -height * 0.35), (-half, 0)], WHITE, fill_opacity=0.22)
    body += line(f"M{half * 0.5} {-height * 0.8:.1f}l-3 {height * 0.2:.1f} 4 5-3 {height * 0.2:.1f}", ICE[2], 0.8)
    drips = [(left[0] * 0.75, left[1] + 14), (left[0] * 0.55, near[1] + 1), (left[0] * 0.3, near[1] + 11)]
    return body + line(through([near, toe]), WHITE, 0.8) + part(through([far, left, *drips, near, right]) + "z",
                                                                "#f4fdff", 1.5)


def glacier(mason: Mason) -> Layers:
    rng = Random("glacier")

    def slabs(*items: tuple[float, float, float, float, float]) -> str:
        return "".join(place(_ice_slab(rng, half, height), x, y, angle=lean) for x, y, half, height, lean in items)

    body = plinth(mason, 3, COLD_STONE)
    body += slabs((-15, -16, 17, 88, -10), (18, -15, 17, 76, 11), (1, -10, 24, 112, 1), (-28, -5, 14, 48, -14),
                  (29, -4, 13, 40, 16))
    body += part("M0-86L17-62 0-36-17-62z", "#1d3f7c") + path("M0-81L13-62 0-41-13-62z", radial(WHITE, "#58d0f4"))
    body += slabs((-12, 5, 13, 24, -7), (13, 7, 11, 17, 9))
    body += mirrored(place(crystal(4, 20), 34, 6, angle=34))
    return body, circle(0, -62, 32, glow("#8ff0ff"), fill_opacity=0.6) + place(snowflake(WHITE, 3), 0, -62, 0.6)


def frost_lance(mason: Mason) -> Layers:
    cold, brass = mason.using(COLD_STONE), mason.using(BRASS)
    body = plinth(mason, 3, COLD_STONE) + mirrored(place(crystal(5, 26), 26, -8, angle=20))
    body += cold.block(-10, 34, 24, 15, rows=4, bricks=2) + place(window(4, 19, ICY_GLASS), -10, -8, skew=26)
    body += brass.block(-44, 3, 18, 18) + cold.block(-47, 5, 17, 21, bricks=3) + cold.drum(-53, 12, 9, 7, bricks=3)
    body += line(oval(-3, -88, 25), "#4a2c1c", 6) + line(oval(-3, -88, 25), "#c8d8e8", 4.2)
    body += "".join(_jewel(x, y, 3.2, "#38b8f0") for x, y in ((-22, -104), (16, -72), (-2, -63)))
    lance = mirrored(place(crystal(4.5, 24), 2, 32, angle=142)) + place(crystal(5, 26), 0, 30, angle=180)
    lance += place(crystal(7.5, 74), 0, 36) + mirrored(place(crystal(4, 26), 4, -12, angle=38))
    lance += (polygon([(0, -78), (-13, -32), (0, -12)], ICE[3], stroke=ICE[0], stroke_width=0.7)
              + polygon([(0, -78), (13, -32), (0, -12)], "#4aa0d0", stroke=ICE[0], stroke_width=0.7)
              + polygon([(-13, -32), (0, -36), (0, -12)], ICE[2]) + polygon([(13, -32), (0, -36), (0, -12)], ICE[1]))
    lance += "".join(part(f"M-9 {y}q9 4 18 0v5q-9 4-18 0z", TRIM, 1) for y in (-12, 6, 26))
    rings = "".join(line(f"M{-half} {y}a{half} {half / 3:.1f} 0 1 0 {2 * half} 0", "#d8fcff", 1.5, stroke_opacity=0.85)
                    for y, half in ((-44, 17), (-58, 11)))
    return body + place(lance, -3, -88, angle=40), place(rings + place(sparkle(7), 0, -76), -3, -88, angle=40)


def thunderhead(mason: Mason) -> Layers:
    dark, brass = mason.using(_STORM_STONE), mason.using(BRASS)
    body = plinth(mason, 3) + dark.block(-10, 22, 27, 20, rows=3, bricks=3) + brass.block(-32, 3, 22, 22)
    body += mirrored(place(letter(2, "#f0e2ff", 1.4), 12, -14, skew=-26))
    body += mirrored(line("M3-100L33-10", "#c0b4d8", 0.8) + place(crystal(4, 17, VIOLET), 32, -3, angle=12))
    lattice = "M-15-36L-3-104M15-36L3-104M0-27V-104M-15-36L0-46-9-68 0-78-4-96M15-36L0-46 9-68 0-78 4-96"
    body += line(lattice, "#4a2c1c", 3.6) + line(lattice, TRIM, 1.9)
    body += "".join(brass.block(y, 2.5, half, half) for y, half in ((-54, 13), (-82, 9)))
    body += place(crystal(5, 22, VIOLET), 0, -100) + mirrored(part("M2-96Q16-96 15-114Q11-103 2-101z", TRIM, 1))
    cloud = puffs(("#1c1840", "#3a3470", "#6f68a8", "#c8c0e8"), (-12, -13, 15), (11, -15, 16), (-30, -1, 12),
                  (31, -1, 12), (-14, 3, 14), (16, 3, 13), (0, 2, 14))
    bolts = _arc("M-25-131l-6 13 7-1-8 18") + _arc("M26-131l6 11-6 1 8 15") + _arc("M2-132l-5 6 5 1-2 6")
    return body + place(cloud, 0, -144), ellipse(0, -128, 38, 14, glow("#b890ff"), fill_opacity=0.7) + bolts


def _coil(height: float, radius: float) -> str:
    turns = [(-step * 4.5, radius * (1 - step * 1.3 / height)) for step in range(int(height / 4.5))]
    return "".join(path(f"M{-half:.1f} {y}a{half:.1f} {half * 0.4:.1f} 0 0 0 {2 * half:.1f} 0v-4"
                        f"a{half:.1f} {half * 0.4:.1f} 0 0 0 {-2 * half:.1f} 0z", _COPPER, stroke="#4a1c24",
                        stroke_width=0.9) for y, half in turns)


def arc_coil(mason: Mason) -> Layers:
    dark = mason.using(_STORM_STONE)
    orb = radial(WHITE, "#c8a8ff", "#5b35a8")

    def lesser(x: float, y: float, height: float) -> str:
        return (dark.drum(y, 7, 10, 9, x=x, bricks=4) + place(_coil(height, 7), x, y - 8)
                + part(oval(x, y - height - 11, 6.5), orb, 1))

    body = plinth(mason, 3) + dark.drum(-10, 16, 24, 20) + mason.using(BRASS).drum(-26, 3, 21, 21)
    body += place(_coil(58, 16), 0, -31) + dark.drum(-85, 8, 7, 6, bricks=3)
    body += part(oval(0, -98, 31, 13), _COPPER, 4) + ellipse(0, -102, 16, 5, "#4a1c24")
    body += line("M-26-100Q-22-107-8-108", "#fff0d8", 1.4) + part(oval(0, -114, 12), orb, 1.5)
    body += lesser(-32, -3, 36) + lesser(32, -3, 36) + place(letter(5, "#f0e2ff", 1.4), -4, -8)
    arcs = (_arc("M-29-94l-11 10 7 5-9 11 8 3 2 10") + _arc("M29-94l12 8-7 8 9 9-9 5-2 9")
            + _arc("M-7-123l-9-6 3-4-10-5") + _arc("M8-122l9-3-1-6 9-4"))
    return body, circle(0, -114, 26, glow("#b890ff"), fill_opacity=0.6) + arcs


def sun_altar(mason: Mason) -> Layers:
    marble, brass = mason.using(MARBLE), mason.using(BRASS)
    body = plinth(mason, 3, MARBLE)
    for step, half in enumerate((32, 25, 18)):
        body += marble.block(-9 - 13 * step, 11, half, half - 1, bricks=4 - step)
        body += brass.block(-20 - 13 * step, 2, half, half)
    body += brass.drum(-48, 16, 9, 5, bricks=4) + part("M-12-62L-7-82H7L12-62Q0-57-12-62z", MARBLE[3])
    face = mirrored(line("M4-4q4 3 8 0M3-9q5-3 10 0", "#8d5420", 1.2)) + line("M0-3v7h2M-5 10q5 3 10 0", "#8d5420", 1.2)
    sun = (place(rays(12, 22, 36, 5, "#f08a30"), angle=15) + rays(12, 22, 45, 5, "#ffd860")
           + part(oval(0, 0, 25), TRIM, 3) + circle(0, 0, 20, radial("#fffbe6", "#ffe890", "#f0b040"), stroke="#8d6428")
           + face)
    body += place(sun, 0, -102) + mirrored(marble.drum(-5, 20, 5, 4, x=32, bricks=2) + brass.drum(-25, 4, 4, 8, x=32))
    return body, circle(0, -102, 44, glow("#fff0b0"), fill_opacity=0.3) + mirrored(place(flame(), 32, -29, 0.4))


def _coins(rng: Random) -> str:
    return "".join(ellipse(x + rng.uniform(-1, 1), y + rng.uniform(-1, 1), 3.4, 2, shade(BRASS, rng.uniform(0.65, 1)),
                           stroke=BRASS[1], stroke_width=0.6)
                   for y, half in ((0, 9), (-3, 7), (-6, 4), (-9, 0)) for x in range(-half, half + 1, 4))


def reliquary(mason: Mason) -> Layers:
    marble, brass, rng = mason.using(MARBLE), mason.using(BRASS), Random("coins")

    def pillar(x: float, y: float) -> str:
        return marble.drum(y, 56, 4, 3.5, x=x, bricks=2) + brass.drum(y, 4, 5, 5, x=x, bricks=2, capped=False)

    body = plinth(mason, 3, MARBLE) + marble.block(-9, 14, 33, 32, rows=2, bricks=4) + brass.block(-23, 2, 33, 33)
    body += path("M-28-82H28V-28L0-20-28-28z", vertical("#2a1040", "#7a2458"))
    body += pillar(-28, -25) + pillar(28, -25)
    casket = (part("M-17 0V-20H17V0z", "#f0c45c", 3) + part("M-20-19L-12-32H12L20-19z", TRIM)
              + "".join(place(window(3, 13, HOLY_GLASS), x, -3) for x in (-10, 10)) + _jewel(0, -10, 4.4, "#e03048")
              + "".join(_jewel(x, -25, 2.4, colour) for x, colour in ((-9, "#38b8f0"), (0, "#48d078"), (9, "#38b8f0"))))
    body += place(casket, 0, -21) + mason.using(VIOLET).block(-84, 17, 33, 14, rows=3, bricks=5)
    gable = (part("M-16 4V-6L0-28 16-6V4Q12-7 0-11Q-12-7-16 4z", "#f0c45c") + _jewel(0, -17, 3, "#e03048")
             + place(sparkle(5, TRIM), 0, -31))
    body += marble.drum(-100, 12, 11, 11, bricks=5) + place(dome(14), 0, -113) + place(crystal(4.5, 16, RED), 0, -136)
    body += place(gable, -16, -71, skew=22) + place(gable, 16, -71, skew=-22)
    body += mirrored(place(crystal(4, 24, BRASS), 32, -80))
    body += "".join(_jewel(x, -2 - abs(x) / 2, 2.4, "#38b8f0") for x in (-22, -8, 8, 22))
    body += place(_coins(rng), -26, 8) + place(_coins(rng), 24, 10, 0.8)
    return body, (circle(0, -38, 28, glow("#ffe9a0"), fill_opacity=0.3) + place(sparkle(6), -14, -52)
                  + place(sparkle(4), -29, -2) + place(sparkle(6), 3, -148))


def ossuary(mason: Mason) -> Layers:
    body = plinth(mason, 3, _GRAVE_STONE) + mason.using(_GRAVE_STONE).drum(-9, 9, 31, 30, bricks=9)
    body += path("M-29-18C-42-60-24-94 0-96C24-94 42-60 29-18Q0-2-29-18z", vertical("#10141e", "#14382c", "#38a858"))
    body += place(flame(0, GRAVE_FIRE), 0, -14, 0.85)
    for top, reach, gap, drop in ((-94, 26, 4, 15), (-87, 36, 8, 27), (-76, 42, 13, 35), (-62, 44, 19, 42),
                                  (-44, 41, 22, 36)):
        body += mirrored(part(f"M{reach * 0.55:.1f} {top}C{reach + 8} {top + 4} {reach + 6} {top + drop - 6} {gap} "
                              f"{top + drop}C{reach - 3} {top + drop - 13} {reach - 1} {top + 9} {reach * 0.55:.1f} "
                              f"{top + 6}z", BONE, 1.8))
    body += part("M-6-96H6L4-68 0-58-4-68z", OLD_BONE)
    horn = part("M7-7C22-4 25-14 20-23C18-15 14-13 5-12z", "#d8b878")
    body += place(mirrored(horn) + skull(GRAVE_LIGHT), 0, -108, 1.95)
    body += "".join(place(skull(INK, OLD_BONE), x, y, 0.7, x / 2) for x, y in ((-29, -3), (-17, 3), (28, -2)))
    return body + place(long_bone(22), 11, 6, 0.9, -14), ellipse(0, -32, 26, 30, glow(GRAVE_LIGHT), fill_opacity=0.35)


def plague_idol(mason: Mason) -> Layers:
    stone, pale = "#7c9470", "#c8c898"
    body = plinth(mason, 3, _GRAVE_STONE) + mason.using(_GRAVE_STONE).block(-9, 11, 31, 29, bricks=3)
    body += part("M-28-20C-38-48-24-72 0-72S38-48 28-20Q0-6-28-20z", stone, 4.5) + part(oval(0, -35, 18, 19), pale, 3)
    body += mirrored(part("M20-16C24-44 46-44 39-20L43-12H22z", stone, 3) + line("M30-13v-4M36-13v-4", INK, 0.8)
                     + part("M22-54C42-54 48-78 28-102L20-98C32-80 32-70 20-66z", stone, 3))
    body += part("M-28-66C-30-96 30-96 28-66C22-48-22-48-28-66z", "#82986f", 4.5)
    body += mirrored(part(oval(15, -84, 8), "#82986f") + circle(15, -84, 5, "#e8ff70") + line("M11-84h8", INK, 2))
    body += path("M-22-71Q0-77 22-71Q16-56 0-56T-22-71z", vertical(INK, "#3f8020"))
    body += mirrored(path("M10-73l3 8 3-7z", BONE)) + part("M-8-61Q0-65 8-61L6-44q-3 5-4 0v24q-3 6-5 0v-30l-3 1z",
                                                           _VENOM, 1)
    body += "".join(circle(x, y, 2, "#8a58a8") for x, y in ((-26, -46), (-22, -38), (25, -48), (-4, -82), (3, -86)))
    body += part("M-28-106Q-22-90 0-90T28-106z", "#8d6428") + part(oval(0, -106, 28, 7), TRIM, 1)
    body += ellipse(0, -106, 23, 4.6, _VENOM) + part(oval(-2, 4, 13, 4.5), _VENOM, 1)
    fumes = puffs(("#1c4030", "#3f8038", "#8cc838", "#e4f890"), (14, -146, 4), (7, -141, 6), (-3, -136, 8),
                  (6, -127, 11), (-9, -122, 10), (-16, -112, 7), (15, -113, 8), (0, -114, 10))
    face = mirrored(path("M2-123l7-4q1 7-7 4z", "#1c4030")) + line("M-5-116l2.5-2 2.5 2 2.5-2 2.5 2", "#1c4030", 1.3)
    return body, circle(0, -120, 32, glow(_VENOM), fill_opacity=0.45) + fumes + face


@dataclass(frozen=True)
class Specialisation:
    """`height` is how far the picture reaches above its foot."""

    tower: str
    drawing: Callable[[Mason], Layers]
    height: float


SPECIALISATIONS = {each.drawing.__name__: each for each in (
    Specialisation("archer", sharpshooter, 174),
    Specialisation("archer", repeater, 130),
    Specialisation("pyromancer", inferno, 152),
    Specialisation("pyromancer", bombard, 128),
    Specialisation("cryomancer", glacier, 140),
    Specialisation("cryomancer", frost_lance, 156),
    Specialisation("stormcaller", thunderhead, 179),
    Specialisation("stormcaller", arc_coil, 142),
    Specialisation("chapel", sun_altar, 151),
    Specialisation("chapel", reliquary, 156),
    Specialisation("totem", ossuary, 157),
    Specialisation("totem", plague_idol, 155),
)}


def specialisation(name: str) -> str:
    body, shine = SPECIALISATIONS[name].drawing(Mason(Random(name)))
    return inked(body, outline=0.9) + shine


def _trail(colour: str, length: float, width: float) -> str:
    return path(f"M{-length} 0L0 {-width}V{width}z", horizontal((colour, 0), (colour, 0.9)))


def _shots() -> Iterator[Sprite]:
    arrow = line("M-20 0H14", TRIM, 1.8) + path("M11-4L25 0 11 4l3-4z", WHITE) + path("M-24-4h7l5 4-5 4h-7l4-4z", BONE)
    yield Sprite("shot/sharpshooter", (-44, -7, 72, 14), _trail("#fff0b0", 44, 3.5) + inked(arrow), FIELD_SCALE)
    yield painted("shot/repeater", (-16, -7, 32, 14), place(_bolt(15), -10))
    shell = part(oval(0, 0, 8), IRON) + line("M-6-3l5 2 2-5M-1-1l2 4 5 1M1 3l-3 4", LAMPLIGHT, 1.3)
    yield Sprite("shot/bombard", (-32, -14, 44, 28), place(flame(), 6, 0, 0.78, -90) + inked(shell), FIELD_SCALE)
    spear = mirrored(place(crystal(3, 15), 1, -8, angle=150)) + place(crystal(6, 52), 0, 20)
    yield Sprite("shot/frost_lance", (-48, -12, 84, 24), _trail("#a8ecff", 48, 8) + inked(place(spear, angle=90)),
                 FIELD_SCALE)
    yield Sprite("shot/sun_altar", (-34, -15, 49, 30), _trail("#ffd860", 34, 7) + rays(8, 5, 14, 3, "#ffd860")
                 + circle(0, 0, 7, radial(WHITE, "#fff0b0")), FIELD_SCALE)
    yield Sprite("shot/plague_idol", (-28, -12, 40, 24), place(stretch(flame(0, GRAVE_FIRE), 0.6, 0.7), 6, 0, 1, -90)
                 + inked(place(skull("#1c4030", "#c8f060"), scale=0.7)), FIELD_SCALE)


def sprites() -> Iterator[Sprite]:
    for name, each in SPECIALISATIONS.items():
        picture, zoom = specialisation(name), 62 / (each.height + 24)
        yield Sprite(f"tower/{each.tower}/{name}", (-54, -each.height, 108, each.height + 26), picture, FIELD_SCALE)
        yield Sprite(f"icon/tower/{each.tower}/{name}", (-32, -32, 64, 64), place(picture, 0, 31 - 24 * zoom, zoom))
    yield from _shots()
