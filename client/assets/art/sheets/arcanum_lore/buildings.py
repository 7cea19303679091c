"""The building for which each map is known. Each stands on its origin and fits (-130, -230, 260, 280)."""

from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import banner, crystal, flame, letter, pennant, sparkle, window
from art.kit.nature import foliage, rock
from art.kit.paint import inked, part, radial, vertical
from art.kit.palette import (AMBER, BRASS, DARK_STONE, EMBER, ICE, INK, RED, STONE, WARM_STONE, WHITE, WOOD, Ramp,
                             shade)
from art.kit.svg import Point, circle, ellipse, line, mirrored, oval, path, place, polygon, stretch
from art.sheets.arcanum.biome_props import CAVE_STONE, CHALK, GLASS, MARSH_LEAF, MOSSY_STONE, ROSE_QUARTZ, SANDSTONE
from art.sheets.arcanum.common import BONE, IRON, puffs, skull
from art.sheets.arcanum_lore.stock import light

_SLATE: Ramp = ("#181838", "#38386c", "#6868a0", "#b8b0d8")
_SMOKE: Ramp = ("#1c1830", "#3c3050", "#6c5468", "#c08870")


def _gabled(mason: Mason, roof: Ramp, length: float, half: float, height: float, rise: float, rng: Random) -> str:
    """A hall whose gable faces the lower left. Its origin is the foot of the gable's middle."""
    def at(along: float, across: float, up: float) -> Point:
        return along + across, (across - along) / 2 - up

    gable = place(mason.facade(2 * half, height, rise, 0.68), skew=26.5)
    side = place(mason.facade(length, height, 0, 0.27), *at(length / 2, half, 0), skew=-26.5)
    tiles = ""
    for row in range(6):
        for column in range(9):
            near, far = (column + row % 2 * 0.2) * length / 8.6 - 4, (column + 1.2) * length / 8.6 - 4
            low, high = ((half * share, height + rise * (1 - share))
                         for share in (1.14 - row * 0.19, 0.95 - row * 0.19))
            tone = 0.42 + row * 0.04 + rng.uniform(-0.1, 0.1)
            tiles += polygon([at(near, *low), at(far, *low), at(far, *high), at(near, *high)], shade(roof, tone),
                             stroke=shade(roof, tone - 0.25), stroke_width=0.7)
    eaves = "M{:.0f} {:.0f}L{:.0f} {:.0f}L{:.0f} {:.0f}".format(
        *at(-4, -half * 1.14, height - rise * 0.14), *at(-4, 0, height + rise),
        *at(-4, half * 1.14, height - rise * 0.14))
    return gable + side + tiles + line(eaves, shade(roof, 0.1), 6) + line(eaves, shade(roof, 0.7), 3.6)


def mill() -> str:
    rng = Random("mill")
    mason = Mason(rng, WARM_STONE)
    spokes = "".join(place(line("M0-42V42", "#8a5a34", 3.4) + line("M0-48v12M0 48v-12", "#c89860", 7), angle=turn * 30)
                     for turn in range(6))
    wheel = spokes + line(oval(0, 0, 37), INK, 8) + line(oval(0, 0, 37), "#a8743e", 6) + circle(0, 0, 7, IRON)
    body = (mason.using(STONE).block(-110, 52, 11, 10, x=14, rows=5)
            + place(_gabled(mason, RED, 92, 40, 72, 48, rng), -44, 4))
    body += place(window(9, 34, "#5a3826"), -52, 0, skew=26.5) + place(window(6, 20), -44, -62, skew=26.5)
    body += place(window(5, 16), 10, -26, skew=-26.5)
    body += place(stretch(wheel, 0.82, 1), 56, -17, skew=-20) + place(stretch(wheel, 0.82, 1), 63, -13, skew=-20)
    body += (foliage(rng, -86, -18, 15, AMBER)
             + "".join(part(oval(x, y, 7, 9), "#e6d4a8") for x, y in ((-24, 14), (-13, 19))))
    return inked(body) + "".join(circle(34 + step * 9, 34 - step % 2 * 4, 5, "#f0fdff") for step in range(7))


def war_tent() -> str:
    rng = Random("war tent")
    body = "".join(part(f"M{x - 5} {-30 + abs(x) / 5:.0f}v{-rng.uniform(38, 50):.0f}l5-12 5 12V0z", "#94623a")
                   for x in range(-110, 111, 11))
    body += (part("M-84-58H84L90 0Q0 52-90 0z", "#a88058", 9)
             + line("M-62-40V14M62-40V14M-40-30V20M40-30V20", "#573626", 1.2))
    body += path("M-26 24Q-22-26 0-38Q22-26 26 24z", vertical(INK, "#7a2432", EMBER))
    for index, (left, right) in enumerate(((-98, -68), (68, 98), (-68, -26), (26, 68), (-26, 26))):
        body += part(f"M0-152Q{left * 0.4} -84 {left} {-42 - left * left / 500:.0f}l{(right - left) / 2} 14"
                     f"L{right} {-42 - right * right / 500:.0f}Q{right * 0.4} -84 0-152z",
                     "#3c2c44" if index in (2, 3) else "#c0402c", 4.5)
    body += mirrored(part("M32 28C66 4 60-50 28-76C46-40 42-8 20 22z", BONE, 4.5) + line("M36-2l14 6", "#c0402c", 4))
    horns = mirrored(part("M7-6C24-4 26-18 19-27C19-16 14-13 4-12z", "#d8b878", 1.2))
    body += place(horns + skull("#ff7030"), 0, -72, 1.9) + line("M0-150v-30", "#573626", 4)
    body += (place(pennant("#c0402c"), 0, -170, 1.9)
             + mirrored(Mason(rng, DARK_STONE).drum(20, 20, 6, 12, x=92, bricks=4)))
    return inked(body) + mirrored(light(92, -14, 34, EMBER) + place(flame(), 92, 0, 0.7))


def abbey() -> str:
    rng = Random("abbey")
    mason = Mason(rng, ("#1c2438", "#44545c", "#98a490", "#dcdcb8", "#f4f0d4"))
    glass = vertical("#28a890", "#d8ffc8")
    belfry = (mason.block(-14, 126, 28, 24, rows=12, bricks=2) + mason.block(-140, 6, 28, 28)
              + place(window(7, 32, INK) + part("M-5-8Q-5-22 0-22T5-8z", BRASS[2], 1), -12, -92, skew=26.5)
              + place(window(6, 30, INK), 12, -92, skew=-26.5)
              + mason.using(_SLATE).block(-146, 52, 27, 1, rows=6, bricks=3))
    rose = part(oval(0, 0, 16), MOSSY_STONE[3]) + circle(0, 0, 12.5, radial("#e8ffd8", "#28a890"))
    rose += "".join(place(line("M0-12V12", MOSSY_STONE[1], 1.2), angle=turn * 45) for turn in range(4))
    body = place(belfry, 56, -16, angle=7)
    body += place(_gabled(mason, _SLATE, 84, 42, 66, 58, rng), -48, 6)
    body += (path("M2-104l14-14 8 6 14-10 10 20-10 4-2 14-12-2-8 8z", INK)
             + line("M12-112l18 28M28-116l14 22", WOOD[2], 3))
    body += place(rose, -48, -66, skew=26.5) + place(window(13, 42, glass), -48, 8, skew=26.5)
    body += "".join(place(window(5, 30, glass), x, 8 - x / 2, skew=-26.5) for x in (12, 36, 60))
    body += "".join(foliage(rng, x, y, size, MARSH_LEAF) for x, y, size in ((-90, -22, 13), (-88, -44, 9), (-6, 14, 11),
                                                                            (82, -18, 12)))
    ripples = line("M-104-6Q-70 22-8 34Q50 20 98-4M-90 16Q-56 36-16 43M16 41Q60 32 88 16", "#9ce0c8", 2,
                   stroke_opacity=0.7)
    return inked(body) + ripples + light(-48, -14, 46, "#50f0b0", 0.5)


def _mountain(rng: Random, ramp: Ramp, ridge: list[Point]) -> str:
    """Faceted from its skyline, which runs left to right, down to the ground."""
    waist = [(x * 0.9 + rng.uniform(-8, 8), y * 0.45 + rng.uniform(-8, 12)) for x, y in ridge]
    foot = [(x * 1.02, 26 - x * x / 520) for x, _ in ridge]
    body = ""
    for upper, lower in ((ridge, waist), (waist, foot)):
        for index in range(len(ridge) - 1):
            tone = 0.46 - ridge[index][0] / 480
            for corners, shift in (([upper[index], upper[index + 1], lower[index]], 0.08),
                                   ([upper[index + 1], lower[index + 1], lower[index]], -0.08)):
                colour = shade(ramp, tone + shift + rng.uniform(-0.07, 0.07))
                body += polygon(corners, colour, stroke=colour, stroke_width=0.6)
    return body


def cave_mouth() -> str:
    rng = Random("cave")
    body = _mountain(rng, CAVE_STONE, [(-120, 0), (-96, -74), (-62, -104), (-26, -172), (10, -150), (44, -164),
                                       (76, -92), (102, -62), (120, 0)])
    body += path("M-52 22L-48-36-26-76 4-88 34-70 50-30 54 22Q0 32-52 22z",
                 radial("#b8f8ff", "#3878c8", "#1c1850", INK),
                 stroke=CAVE_STONE[3], stroke_width=3)
    body += "".join(part(f"M{x - 6} {y}l6 {length} 6-{length}z", CAVE_STONE[2], 1.5)
                    for x, y, length in ((-30, -68, 26), (-14, -80, 22), (4, -86, 32), (22, -76, 20), (36, -62, 24)))
    body += "".join(place(crystal(size / 5.5, size, ramp), x, y, angle=lean) for x, y, size, lean, ramp in (
        (-48, -98, 56, -28, ICE), (-56, -90, 34, -58, ICE), (52, -104, 62, 26, ROSE_QUARTZ),
        (58, -98, 38, 52, ROSE_QUARTZ), (-72, 16, 84, -16, ICE),
        (-92, 14, 50, -36, ICE), (-56, 26, 40, 8, ICE), (74, 18, 70, 16, ROSE_QUARTZ), (94, 16, 42, 36, ICE),
        (6, 8, 34, 0, ICE)))
    return inked(body) + light(0, -10, 70, "#58c8ff", 0.5) + place(sparkle(10), -94, -62) + place(sparkle(8), 78, -164)


def bastion() -> str:
    """Half as wide as the others, since there are two."""
    mason = Mason(Random("bastion"), CHALK)
    body = (mason.drum(0, 26, 48, 42, bricks=10) + mason.drum(-26, 52, 40, 36, bricks=9)
            + mason.drum(-78, 9, 36, 44, bricks=9))
    body += mason.battlements(-87, 44, front=False, count=14) + mason.drum(-88, 48, 22, 20)
    body += (place(window(5, 19), -6, -96, skew=8) + mason.using(RED).roof(-138, 48, 29)
             + place(pennant("#2f62a8"), 0, -190))
    body += mason.battlements(-87, 44, front=True, count=14) + place(window(10, 32), -12, 22, skew=8)
    return inked(body + place(banner("#2f62a8"), -18, -56, 1.4, skew=14) + place(window(3, 14), 18, -30, skew=-14))


def twin_bastions() -> str:
    mason = Mason(Random("bridge"), CHALK)
    bridge = mason.facade(90, 62, 0, 0.55) + path("M-25 1V-20a25 26 0 0 1 50 0V1z", vertical("#14284c", "#3c90b8"))
    bridge += "".join(mason.block(-61, 8, 5, 5, x=x) for x in (-24, -8, 8, 24))
    return inked(bridge) + place(bastion(), -70, 4) + place(bastion(), 70, 4)


def glass_pyramid() -> str:
    mason = Mason(Random("pyramid"), SANDSTONE)
    body = mason.block(-14, 16, 118, 110, rows=2, bricks=8) + mason.block(-30, 46, 100, 66, rows=5, bricks=7)
    body += mason.using(BRASS).block(-76, 4, 68, 66) + mason.using(GLASS).block(-80, 92, 62, 0.5, rows=4, bricks=3)
    gate = part("M-19 0L-15-42H15L19 0z", SANDSTONE[4]) + path("M-10 0L-8-32H8L10 0z", vertical(INK, GLASS[1]))
    body += place(gate + place(letter(4, GLASS[1]), 0, -37), -50, 0, skew=26.5)
    return (inked(body) + light(0, -168, 56, "#fff0b0", 0.9) + place(sparkle(30), 0, -170)
            + line("M-6-150L-40-84", WHITE, 2, stroke_opacity=0.6))


def forge() -> str:
    rng = Random("forge")
    mason = Mason(rng, DARK_STONE)
    body = _mountain(rng, ("#140f28", "#342440", "#644458", "#b07c70"),
                     [(-122, 0), (-86, -52), (-58, -96), (-32, -152), (0, -142), (32, -154), (56, -100), (88, -48),
                      (122, 0)])
    body += ellipse(0, -151, 31, 9, radial("#fff6c0", "#ffb040", "#e8402a"), stroke="#342440", stroke_width=3)
    flows = "M-12-143L-22-116-16-100-48-66-56-36-84 6M16-143L24-118 42-96 44-70 74-34 80 8"
    body += line(flows, "#c8302a", 9) + line(flows, "#ff9030", 5.5) + line(flows, "#ffe890", 1.8)
    body += place(mason.facade(84, 58, 26, 0.62), 0, 28) + place(window(22, 56, vertical("#e8402a", "#ffe890")), 0, 28)
    body += mirrored(mason.drum(28, 76, 14, 11, x=46, bricks=4)
                     + mason.using(BRASS).drum(-48, 7, 12, 15, x=46, bricks=4))
    body += (path("M-9 28L-4 18C-10 17-16 14-18 9H15v5L5 18 10 28z", INK)
             + place(rock(rng, DARK_STONE, EMBER), -92, 20, 0.9))
    smoke = puffs(_SMOKE, (52, -204, 9), (38, -206, 13), (20, -204, 15), (28, -192, 13), (2, -196, 14),
                  (-10, -184, 11), (12, -182, 14), (0, -170, 11), (4, -160, 8))
    return (smoke + inked(body) + light(0, -154, 54, EMBER) + light(0, 6, 56, EMBER, 0.6)
            + mirrored(place(flame(), 46, -54, 0.55)))
