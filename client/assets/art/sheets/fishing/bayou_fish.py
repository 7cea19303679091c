"""The fish of the swamp, and its boss."""

from math import sin
from random import Random

from art.kit.paint import blur, glow, part, rough
from art.kit.palette import LEAF, shade
from art.kit.svg import circle, ellipse, group, line, place, polygon, through
from art.sheets.fishing.anatomy import OUTLINE, Anatomy, Gape
from art.sheets.fishing.body import Body, barbel, paired, plate, scar, speckles


def _eyespot(x: float, y: float, radius: float, ring: str) -> str:
    return circle(x, y, radius * 1.45, ring) + circle(x, y, radius, "#14101c")


def _bluegill() -> Anatomy:
    fin = "#4c6468"
    body = Body(((-108, -15), (-84, -22), (-44, -52), (16, -68), (78, -58), (124, -28), (152, -3)),
                ((-108, 15), (-84, 22), (-44, 52), (16, 69), (78, 61), (126, 32), (152, 6)))
    return Anatomy(
        body.back, body.belly, ("#203c3c", "#487068", "#88a080", "#d0b858", "#f08c28"), 7, 78,
        (119, -12, 9.5), "#b86838", "M154 1q-7 2-11 9",
        (body.tail(58, 46, 13, fin, blunt=True),
         body.dorsal(-10, 66, (26, 27, 26, 14), fin, spiny=True, sweep=0.7),
         body.dorsal(-72, -6, (18, 38, 34, 26), fin, marks=ellipse(-70, -48, 10, 8, "#141820", opacity=0.7)),
         body.anal(-72, -4, (18, 36, 32, 20), fin), paired(62, 58, 50, 42, fin, 0.3, pointed=True)),
        (paired(78, 20, 70, -8, "#c8b060", 0.26, pointed=True),),
        body.bars(range(-80, 64, 22), (0.02, 0.76), 6, "#28384c") + ellipse(88, 50, 48, 30, glow("#f86818"))
        + line("M148 10Q122 30 90 22M138 20Q120 38 98 36", "#48b0e8", 7, opacity=0.85, filter=blur(1.5)),
        part("M86-20Q62-26 60-12T84-2z", "#141830", 1.5))


def _piranha() -> Anatomy:
    fin, red = "#3c4054", "#e03820"
    body = Body(((-112, -12), (-88, -20), (-44, -50), (16, -67), (78, -60), (124, -38), (148, -17), (153, -4)),
                ((-112, 12), (-88, 21), (-44, 52), (20, 69), (84, 64), (132, 48), (158, 32), (166, 15)))
    return Anatomy(
        body.back, body.belly, ("#242838", "#50586c", "#8890a0", "#c08870", "#e84020"), 4.5, 78,
        (122, -15, 10), "#f04828", Gape((120, 17), "#a87870", 5, 9),
        (body.tail(52, 52, 16, fin, edge="#141420"), body.adipose(-84, fin),
         body.dorsal(-50, -2, (14, 24, 33), fin), body.anal(-92, -22, (10, 16, 22, 36), red),
         body.pelvic(30, 30, red)),
        (paired(82, 38, 44, 14, red),),
        ellipse(96, 56, 86, 44, glow("#f83010")) + body.spots(22, (-80, 64), (0.15, 0.55), 3, "#383c50")
        + body.spots(90, (-100, 76), (0.1, 0.7), 1, "#fff4d0"))


def _oscar() -> Anatomy:
    fin, orange = "#30302c", "#f86818"
    body = Body(((-112, -20), (-86, -27), (-36, -48), (28, -58), (90, -51), (136, -28), (162, -3)),
                ((-112, 20), (-86, 27), (-36, 47), (28, 56), (90, 50), (138, 32), (165, 10)))
    return Anatomy(
        body.back, body.belly, ("#181c20", "#30342c", "#484834", "#585438", "#888058"), 6, 82,
        (128, -14, 9), "#f07028", Gape((143, 13), "#807858", lip_width=6),
        (body.tail(68, 42, -28, fin), body.dorsal(-30, 80, (24, 20, 18, 10), fin, spiny=True),
         body.dorsal(-88, -24, (20, 44, 38, 23), fin, sweep=1.5),
         body.anal(-88, -10, (20, 42, 32, 14), fin, sweep=1.5), paired(68, 48, 58, 40, fin, pointed=True)),
        (paired(82, 16, 54, 8, "#686448", 0.34),),
        group(line("M-92-8q14 26 26 4t16 22M-44-30q18 10 8 28t18 34M-6-26q-8 22 12 24t4 36M34-34q16 18 2 30t14 40"
                   "M66-22q-10 16 2 26M-24 38l-18-8M96 30l14 8", orange, 9), filter=rough(18, ".09"))
        + body.marbling(22, (-96, 80), (0.4, 0.92), 3.6, "#f89828"), _eyespot(-120, -7, 8, orange))


def _bowfin() -> Anatomy:
    fin, green = "#586834", "#48b878"
    body = Body(((-132, -20), (-100, -21), (-40, -27), (30, -32), (96, -30), (146, -20), (172, -4)),
                ((-132, 15), (-100, 20), (-40, 29), (30, 35), (96, 33), (146, 24), (171, 12)))
    bands = "".join(line(body.stripe((-140, 60), (down,) * 7), "#20281c", 3, opacity=0.7) for down in (-0.14, -0.3))
    return Anatomy(
        body.back, body.belly, ("#20281c", "#48582c", "#80904c", "#b4c478", "#d8ecb8"), 7.5, 98,
        (147, -8, 5.5), "#d8a040", "M174 5Q152 4 130 14",
        (body.tail(52, 33, -26, fin), body.dorsal(-118, 62, (14, 25, 20, 25, 20, 24, 21, 12), fin, marks=bands),
         body.anal(-76, -50, (12, 25, 27, 18), green), body.pelvic(10, 32, green)),
        (paired(98, 21, 38, 24, green, 0.36),),
        body.marbling(40, (-120, 94), (0.1, 0.7), 5, "#28341c")
        + line("M140-6L106 2M138 2l-28 14", "#202818", 3, opacity=0.6),
        _eyespot(-128, -8, 6, "#f8a028") + barbel("M166-9l5-7", "#687040", 1.8))


def _largemouth_bass() -> Anatomy:
    fin = "#6c7c48"
    body = Body(((-126, -16), (-96, -20), (-40, -39), (24, -51), (80, -48), (126, -34), (163, -19)),
                ((-126, 16), (-96, 20), (-40, 39), (24, 52), (84, 50), (134, 42), (174, 25)))
    return Anatomy(
        body.back, body.belly, ("#1c301c", "#44682c", "#8ca850", "#d4dca0", "#f8f8e4"), 6, 66,
        (124, -21, 7.5), "#c89838", Gape((114, 9), "#b4bc84", lip_width=6),
        (body.tail(54, 44, 10, fin, blunt=True), body.dorsal(-14, 56, (7, 20, 28, 18), fin, spiny=True, sweep=0.7),
         body.dorsal(-78, -18, (16, 33, 34, 22), fin), body.anal(-82, -40, (14, 30, 32, 18), fin),
         body.pelvic(56, 38, "#b0b880")),
        (paired(68, 18, 42, 14, "#b0b070", 0.3),),
        body.marbling(34, (-126, 66), (0.42, 0.56), 6.5, "#14241c")
        + body.marbling(26, (-100, 70), (0.1, 0.3), 3.4, "#1c301c")
        + line("M114-18L80-12M112-8L82 6", "#24381c", 4, opacity=0.5),
        plate("M156-16Q128-12 106 2q-4 10 7 10z", "#9cac68"))


def _peacock_bass() -> Anatomy:
    fin, red = "#487878", "#e84820"
    marks = speckles("peacock", 60, (-180, -70, 170, 70), (1.6, 1.6), "#b8f8f0")
    body = Body(((-126, -14), (-96, -18), (-40, -36), (24, -48), (70, -55), (104, -54), (126, -32), (166, -6)),
                ((-126, 14), (-96, 18), (-40, 35), (24, 45), (84, 43), (136, 30), (174, 7)))
    return Anatomy(
        body.back, body.belly, ("#284820", "#789428", "#d8c830", "#f8d848", "#f88830"), 5, 80,
        (128, -15, 7.5), "#f02818", Gape((136, 13), "#d0c058", lip_width=5),
        (body.tail(54, 38, -12, fin, marks=ellipse(-156, 30, 44, 28, red, opacity=0.85) + marks),
         body.dorsal(-14, 66, (8, 20, 32, 22), fin, spiny=True, sweep=0.7),
         body.dorsal(-80, -18, (16, 34, 34, 24), fin, marks=marks), body.anal(-86, -48, (14, 32, 32, 18), red),
         body.pelvic(62, 44, red)),
        (paired(80, 16, 46, 12, "#e0b040"),),
        body.bars((-68, -12, 44), (0.02, 0.74), 12, "#101818") + ellipse(110, 38, 56, 22, glow(red))
        + body.marbling(6, (90, 118), (0.42, 0.62), 4, "#101818"), _eyespot(-136, -5, 7.5, "#f8d848"))


def _snakehead() -> Anatomy:
    fin = "#605838"
    marks = speckles("snakehead", 150, (-184, -48, 260, 96), (2.4, 2), "#201c18")
    body = Body(((-142, -12), (-104, -17), (-40, -23), (40, -27), (100, -23), (146, -12), (174, -3)),
                ((-142, 12), (-104, 16), (-40, 22), (40, 27), (100, 27), (148, 20), (179, 7)))
    blotches = "".join(ellipse(*body.at(x + shift, down), 10, size, "#241c14", stroke="#e8dca8", stroke_width=1.6)
                       for x in range(-130, 80, 27) for shift, down, size in ((0, 0.28, 6), (12, 0.64, 7.5)))
    return Anatomy(
        body.back, body.belly, ("#302818", "#6c5c34", "#a89860", "#ccc090", "#ece4c8"), 6, 96,
        (153, -4, 4.8), "#e89830", Gape((140, 10), "#988858", 7, 3, 2.6),
        (body.tail(42, 25, -18, fin, marks=marks), body.dorsal(-128, 78, (22, 23, 20, 19, 17, 12), fin, marks=marks),
         body.anal(-128, 10, (20, 21, 19, 13), fin, marks=marks), body.pelvic(66, 22, fin)),
        (paired(96, 12, 38, 10, "#908050", 0.38),),
        group(blotches, line("M148-4L100-8M138 3L102 6", "#241c14", 5), filter=rough(8, ".1"), opacity=0.9))


def _electric_eel() -> Anatomy:
    girths = ((-184, 1), (-160, 7), (-125, 12), (-90, 16), (-55, 19), (-20, 21), (15, 22), (50, 22), (85, 22),
              (120, 21), (150, 18), (174, 9))
    spine = [(x, 26 * sin((x - 175) / 40) * min(1, (185 - x) / 150), half) for x, half in girths]
    body = Body([(x, y - half) for x, y, half in spine], [(x, y + half) for x, y, half in spine])
    rng = Random("arcs")
    arcs = "".join(through([body.at(x, down + (-1) ** x * rng.uniform(0.02, 0.2)) for x in range(*span, 7)])
                   for span, down in (((-160, -64), 0.5), ((-84, 16), 0.34), ((-10, 100), 0.52)))
    return Anatomy(
        body.back, body.belly, ("#1c2028", "#343c3c", "#505848", "#70704c", "#c89840"), 0, 118,
        (157, -8, 3.4), "#a8d8e0", "M177 1Q164 3 150 4",
        (body.anal(-178, 100, (4, 12, 17, 13, 19, 14, 20, 14, 19, 14, 17, 6), "#585c58", sweep=0.4, edge="#98a8a8"),),
        (paired(118, -2, 20, 0, "#70745c", 0.44),),
        ellipse(138, 14, 56, 18, glow("#f88020")) + body.spots(44, (-120, 168), (0.2, 0.55), 1, "#c0c8a0")
        + line("M123-12q-5 8 0 16", OUTLINE, 1.2)
        + line(arcs, "#48c0ff", 6, opacity=0.7, filter=blur(3)) + line(arcs, "#f4ffff", 1.3),
        gill_cover=False)


def _alligator_gar() -> Anatomy:
    fin = "#887044"
    marks = speckles("gar", 50, (-184, -52, 110, 104), (3.6, 2.8), "#201c14")
    body = Body(((-140, -14), (-110, -17), (-50, -25), (20, -28), (62, -25), (98, -15), (128, -8), (182, -6)),
                ((-140, 10), (-110, 16), (-50, 26), (20, 29), (62, 26), (100, 18), (134, 14), (179, 14)))
    skin = ("#242818", "#54582c", "#8c8850", "#c4bc88", "#f0ead0")
    rng = Random("gar")
    diamonds = "".join(polygon([(x - 6, y), (x + 1, y - 4.5), (x + 6, y), (x - 1, y + 4.5)],
                               shade(skin, (y + 28) / 58 + rng.uniform(-0.1, 0.1)), stroke=OUTLINE, stroke_width=0.5)
                       for row in range(15) for y in (row * 4.5 - 30,) for x in range(-150 + row % 2 * 6, 56, 12))
    return Anatomy(
        body.back, body.belly, skin, 0, 56, (96, -6, 5), "#e0c058", Gape((104, 7), "#989060", 12, 5.5, 4),
        (body.tail(44, 29, -18, fin, marks=marks), body.dorsal(-112, -86, (14, 29, 32, 22), fin, marks=marks),
         body.anal(-108, -80, (14, 30, 33, 22), fin, marks=marks), body.pelvic(-14, 32, fin)),
        (paired(58, 18, 34, 26, fin, 0.3),), diamonds + body.spots(14, (-136, -30), (0.2, 0.7), 3, "#201c14"),
        part("M168-8q8-7 14-2q3 4-2 4z", "#686838", 1.2))


def _arapaima() -> Anatomy:
    fin, red = "#584044", "#e83028"
    marks = speckles("arapaima", 70, (-184, -48, 140, 96), (2.4, 2), red)
    body = Body(((-150, -12), (-120, -21), (-60, -30), (10, -33), (76, -29), (118, -19), (150, -11), (174, -8)),
                ((-150, 12), (-120, 21), (-60, 31), (10, 35), (76, 33), (124, 26), (160, 13), (178, -2)))
    return Anatomy(
        body.back, body.belly, ("#182420", "#38503c", "#688060", "#a0a884", "#e0d8b8"), 12, 96,
        (148, -3, 4.8), "#e8b848", "M177-6Q166 4 150 11",
        (body.tail(33, 21, -16, fin, marks=marks), body.dorsal(-134, -52, (18, 24, 17, 5), fin, marks=marks),
         body.anal(-134, -66, (18, 24, 17, 5), fin, marks=marks), body.pelvic(-26, 26, fin)),
        (paired(96, 23, 38, 20, "#586048"),),
        ellipse(-140, 10, 120, 56, glow("#c02028"), opacity=0.7)
        + line("M112-12l24 4M110-3l24 3M114 8l22-1M120 17l18-5", "#182420", 1.4, opacity=0.55),
        scale_edge="#ff3828", scale_edge_until=40)


def _reed(height: float, lean: float) -> str:
    blades = "".join(plate(f"M-2 0Q{reach * 0.2} {-rise * 0.8} {reach} {-rise}Q{reach * 0.3 + 3} {-rise * 0.5} 3 0z",
                           shade(LEAF, light))
                     for reach, rise, light in ((-30, height * 0.55, 0.5), (8, height * 0.7, 0.6), (-16, height, 0.8)))
    return place(blades, angle=lean)


def _ancient_arapaima() -> Anatomy:
    fin, ember, jade = "#683038", "#e84828", "#98f8b8"
    body = Body(((-150, -14), (-120, -25), (-60, -37), (10, -41), (72, -36), (114, -24), (148, -15), (175, -13)),
                ((-150, 14), (-120, 25), (-60, 38), (10, 42), (76, 40), (126, 33), (164, 19), (182, 2)))
    rng = Random("moss")
    moss = "".join(ellipse(x, y, rng.uniform(4, 9), rng.uniform(2, 5), shade(LEAF, rng.uniform(0.35, 0.85)))
                   for x, y in body.scatter(80, (-50, 104), (-0.03, 0.13)))
    drapes = "".join(polygon([(x - 4, y), (x + 4, y), (x - 5, y + rng.uniform(10, 30))],
                             shade(LEAF, rng.uniform(0.4, 0.7)))
                     for x, y in body.scatter(22, (-44, 84), (0.08, 0.14)))
    reeds = "".join(place(_reed(height, lean), *body.at(x, 0.04))
                    for x, height, lean in ((-24, 30, -10), (2, 48, -6), (16, 36, 8), (84, 24, 0)))
    lily = "".join(place(plate("M0 0Q-8-11 0-23Q8-11 0 0z", colour), 52, -40, 1, angle) for angle, colour in (
        (-76, "#d878a0"), (76, "#d878a0"), (-44, "#f0a8c0"), (44, "#f0a8c0"), (-15, "#fce0e8"), (15, "#fce0e8")))
    carving = "M113 8a3 3 0 1 1 4-4a7 7 0 1 1-13-2a12 12 0 0 1 21-6q5 7 9 6M104 24q18 4 32-8M102-17q16-3 30 3"
    return Anatomy(
        body.back, body.belly, ("#101c1c", "#203830", "#385444", "#687858", "#b8b088"), 16, 86,
        (143, -5, 6), jade, Gape((150, 11), "#88906c", 5, 4),
        (body.tail(35, 28, -17, fin, edge=ember), body.dorsal(-132, -54, (24, 32, 19, 24, 6), fin, edge=ember),
         body.anal(-132, -62, (24, 31, 22, 6), fin, edge=ember), body.pelvic(-22, 36, fin)),
        (paired(88, 28, 56, 26, fin, edge=ember),),
        ellipse(-140, 10, 130, 70, glow("#e02020"), opacity=0.7) + line(carving, jade, 4, filter=blur(3))
        + line(carving, jade, 1.5) + scar(-6, 0, 16, 30) + circle(143, -5, 16, glow(jade)),
        group(drapes, moss, filter=rough(7, ".2")) + lily, reeds, scale_edge="#e0a038", scale_edge_until=110)


FISH = {"bluegill": _bluegill, "piranha": _piranha, "oscar": _oscar, "bowfin": _bowfin,
        "largemouth_bass": _largemouth_bass, "peacock_bass": _peacock_bass, "snakehead": _snakehead,
        "electric_eel": _electric_eel, "alligator_gar": _alligator_gar, "arapaima": _arapaima,
        "boss_bayou": _ancient_arapaima}
