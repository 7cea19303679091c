"""The fish of the mountain river, and its boss."""

from art.kit.paint import GILT, blur, glow, horizontal, part
from art.kit.svg import circle, ellipse, line, path, place
from art.sheets.fishing.anatomy import OUTLINE, Anatomy, Fin, Gape
from art.sheets.fishing.body import Body, barbel, paired, plate, scar, speckles


def _crosses(body: Body, count: int, front: float, size: float) -> str:
    return line("".join(f"M{x:.1f} {y:.1f}l{size} {size}m0 {-size}l{-size} {size}"
                        for x, y in body.scatter(count, (-120, front), (0.06, 0.55))), "#181420", size / 2.4)


def _minnow() -> Anatomy:
    fin, red = "#b8a878", "#e86840"
    body = Body(((-130, -11), (-90, -13), (-30, -27), (40, -37), (105, -34), (150, -21), (170, -3)),
                ((-130, 11), (-90, 13), (-30, 27), (40, 39), (105, 36), (150, 24), (170, 11)))
    return Anatomy(
        body.back, body.belly, ("#38341c", "#787030", "#c8b860", "#f0dca0", "#f07848", "#e03828"), 0, 100,
        (141, -5, 12), "#f0dc98", "M173 6q-7 1-12 6",
        (body.tail(50, 36, 20, fin, blunt=True), body.dorsal(-30, 4, (16, 34, 42, 36), fin),
         body.anal(-52, -22, (14, 30, 36, 30), red), paired(36, 34, 34, 40, red, 0.34)),
        (paired(102, 24, 42, 26, red, 0.34),),
        body.bars(range(-112, 100, 17), (0.3, 0.74), 6, "#18281c") + ellipse(-128, 0, 7, 6, "#18201c")
        + line(body.stripe((-126, 100), (0.3,) * 6), "#f8dc68", 2.5, opacity=0.85)
        + body.marbling(34, (-120, 120), (0.02, 0.2), 3, "#20241c"))


def _dace() -> Anatomy:
    fin, pale = "#8c9890", "#e0cc94"
    body = Body(((-122, -10), (-88, -14), (-30, -27), (30, -33), (96, -27), (146, -13), (172, 2)),
                ((-122, 10), (-88, 14), (-30, 26), (30, 32), (96, 28), (146, 17), (168, 8)))
    return Anatomy(
        body.back, body.belly, ("#284044", "#688888", "#c8d8d8", "#f0f4f0", "#fcfcf4"), 7, 112,
        (146, -2, 7.5), "#f4e490", "M169 7q-6-1-11 3",
        (body.tail(60, 40, 36, fin), body.dorsal(-8, 30, (14, 18, 40), fin),
         body.anal(-66, -30, (11, 13, 30), pale), body.pelvic(28, 34, pale)),
        (paired(112, 17, 42, 20, pale, pointed=True),))


def _grayling() -> Anatomy:
    fin = "#786c90"
    body = Body(((-128, -9), (-96, -14), (-40, -26), (30, -35), (92, -29), (142, -13), (172, 4)),
                ((-128, 9), (-96, 14), (-40, 27), (30, 34), (92, 31), (142, 20), (167, 10)))
    eyespots = "".join(ellipse(x - rise * 0.7, body.at(x, 0)[1] - rise, 1.2 + rise / 36, 2 + rise / 24,
                               "#68d0d0" if rise < 40 else "#e87880", opacity=0.75)
                       for x in range(-24, 84, 11) for rise in (10, 20, 31, 43))
    return Anatomy(
        body.back, body.belly, ("#282848", "#585c88", "#a0a4c0", "#d4d0d8", "#f4ece0"), 6.5, 110,
        (144, -1, 7), "#d8c868", "M168 9q-8-1-15 3",
        (body.tail(54, 40, 28, fin), body.adipose(-92, fin),
         body.dorsal(-28, 84, (30, 62, 64, 58, 48, 30), "#50407c", sweep=1.1, marks=eyespots, edge="#e04858"),
         body.anal(-92, -58, (12, 20, 30), fin), body.pelvic(14, 42, "#a87888")),
        (paired(110, 20, 38, 22, "#c0a878"),),
        "".join(line(body.stripe((-120, 104), (down,) * 6), "#c89858", 1, opacity=0.55) for down in (0.4, 0.55, 0.7))
        + body.spots(16, (30, 104), (0.3, 0.65), 1.8, "#181428"))


def _chub() -> Anatomy:
    dark, red = "#3c4450", "#e86038"
    body = Body(((-122, -16), (-90, -20), (-34, -36), (30, -43), (96, -40), (146, -27), (171, -6)),
                ((-122, 16), (-90, 21), (-34, 37), (30, 45), (96, 41), (146, 29), (169, 13)))
    return Anatomy(
        body.back, body.belly, ("#242c28", "#58603c", "#b4a864", "#e0d8a8", "#f8f4e0"), 12, 92,
        (139, -12, 7.5), "#e8d078", Gape((146, 9), "#ece0c0", lip_width=5),
        (body.tail(58, 47, 22, dark, blunt=True, edge="#181c2c"), body.dorsal(-26, 14, (20, 34, 40, 38), dark),
         body.anal(-80, -44, (14, 30, 36, 30), red), body.pelvic(26, 42, red)),
        (paired(96, 25, 44, 20, "#a88858"),), scale_edge="#30281c")


def _brown_trout() -> Anatomy:
    fin = "#987438"
    body = Body(((-130, -15), (-100, -18), (-40, -35), (26, -44), (92, -37), (144, -19), (173, 1)),
                ((-130, 15), (-100, 18), (-40, 35), (26, 44), (92, 39), (144, 25), (171, 9)))
    return Anatomy(
        body.back, body.belly, ("#302818", "#705424", "#bc9038", "#ecc454", "#fcecb0"), 0, 94,
        (141, -7, 7), "#e8b848", "M173 5Q150 5 128 15",
        (body.tail(48, 41, 5, fin), body.adipose(-88, "#d85830"),
         body.dorsal(-12, 40, (16, 28, 38), fin, marks=speckles("trout", 22, (-26, -80, 62, 38), (2, 2), "#281810")),
         body.anal(-86, -54, (12, 24, 36), "#c89840"), body.pelvic(0, 36, "#d8a440")),
        (paired(96, 26, 42, 22, "#d8a440"),),
        body.spots(44, (-116, 122), (0.08, 0.46), 3, "#20140c", "#ecd898")
        + body.spots(17, (-112, 84), (0.48, 0.72), 2.8, "#e02818", "#e8f0ec"),
        plate("M166 4Q146 2 128 10q-3 6 3 6Q150 8 166 4z", "#c8a050"))


def _barbel_fish() -> Anatomy:
    fin = "#d06c40"
    body = Body(((-124, -11), (-92, -16), (-34, -31), (30, -41), (88, -33), (136, -12), (164, 6), (175, 16)),
                ((-124, 12), (-92, 16), (-34, 26), (30, 31), (88, 31), (136, 27), (170, 23)))
    return Anatomy(
        body.back, body.belly, ("#302c1c", "#6c5c28", "#b8903c", "#e0c078", "#f8f0d8"), 6, 94,
        (128, -2, 5), "#e8c860", "M166 23q-7-6-16 0",
        (Fin(((-118, -10), (-118, 11)), ((-184, -48), (-164, -20), (-150, 2), (-170, 26), (-170, 42)), "#a85c40"),
         body.dorsal(-8, 34, (15, 22, 54), "#80643c", sweep=0.7), body.anal(-82, -56, (12, 28, 38), fin),
         body.pelvic(18, 44, fin)),
        (paired(96, 23, 52, 28, fin),), body.spots(60, (-110, 90), (0.05, 0.45), 1, "#302010"),
        part("M148 24q10-7 21-1q0 8-9 8t-12-7z", "#f0c898", 1.5) + barbel("M172 19q9 9 6 24", "#f0c898")
        + barbel("M168 22q2 10-2 19", "#d8a878") + barbel("M152 26q-2 16-13 24", "#f0c898", 2.4)
        + barbel("M149 25q-8 10-19 13", "#d8a878"))


def _asp() -> Anatomy:
    fin, pink = "#586880", "#b08888"
    body = Body(((-118, -11), (-86, -17), (-30, -33), (30, -39), (84, -34), (116, -25), (150, -18), (170, -14)),
                ((-118, 11), (-86, 17), (-30, 34), (30, 40), (92, 34), (146, 18), (177, -3)))
    return Anatomy(
        body.back, body.belly, ("#1c3044", "#486c88", "#a8c0d0", "#e4ecf0", "#fcfcf8"), 5.5, 92,
        (140, -11, 5.5), "#f0dc78", Gape((140, 5), "#c8d0d4", lip_width=3),
        (body.tail(66, 58, 40, fin, edge="#303850"), body.dorsal(-26, 14, (13, 20, 54), fin),
         body.anal(-84, -32, (10, 14, 44), pink), paired(28, 34, 48, 38, pink, 0.3, pointed=True)),
        (paired(96, 22, 58, 22, pink, pointed=True),))


def _burbot() -> Anatomy:
    fin = "#7c6834"
    marks = speckles("burbot", 130, (-184, -48, 230, 96), (3.6, 2.6), "#281c14")
    body = Body(((-146, -7), (-104, -13), (-40, -22), (40, -29), (100, -26), (146, -15), (174, 0)),
                ((-146, 7), (-104, 12), (-40, 22), (40, 37), (100, 33), (146, 23), (172, 10)))
    return Anatomy(
        body.back, body.belly, ("#30281c", "#74602c", "#b49c48", "#d8c880", "#f4ecd0"), 0, 104,
        (148, -6, 5), "#e0c868", "M175 5Q156 6 138 13",
        (body.tail(38, 21, -17, fin, marks=marks, edge="#302418"),
         body.dorsal(-134, 14, (13, 18, 17, 17, 17, 14), fin, marks=marks),
         body.dorsal(24, 54, (10, 20, 20, 10), fin, marks=marks),
         body.anal(-134, -2, (12, 17, 16, 16, 12), fin, marks=marks),
         paired(118, 26, 36, 48, "#d0c088", 0.16, pointed=True)),
        (paired(102, 10, 38, 10, fin, 0.42),), body.marbling(76, (-144, 140), (0.04, 0.74), 5.5, "#281c14"),
        barbel("M162 16q2 14-5 25", "#ecdcb0", 2.4))


def _salmon() -> Anatomy:
    fin = "#485468"
    body = Body(((-130, -12), (-104, -16), (-46, -35), (20, -49), (72, -46), (116, -28),
                 (150, -19), (168, -11), (175, -1)),
                ((-130, 12), (-104, 16), (-46, 34), (20, 42), (84, 38), (128, 29), (154, 25), (170, 22)))
    return Anatomy(
        body.back, body.belly, ("#1c3040", "#486478", "#b4b8c8", "#e8c4c0", "#f8f0ec"), 5, 84,
        (126, -12, 6), "#e8d890", Gape((124, 9), "#a0a8b4", 6, 3),
        (body.tail(52, 47, 16, fin), body.adipose(-92, fin), body.dorsal(-20, 30, (13, 22, 37), fin),
         body.anal(-92, -60, (10, 19, 32), fin), body.pelvic(-8, 36, "#788090")),
        (paired(88, 25, 48, 22, "#687488", pointed=True),),
        _crosses(body, 46, 84, 3.6) + body.spots(4, (92, 116), (0.35, 0.6), 2.2, "#181420"),
        path("M152 17Q172 21 177 3Q184 12 179 19Q172 25 152 25z", horizontal(("#b0b0bc", 0), "#b0b0bc", "#8890a4"))
        + line("M162 18Q174 17 177 3Q184 12 179 19Q172 25 156 24.6", OUTLINE, 1))


def _taimen() -> Anatomy:
    red = "#d8402c"
    body = Body(((-136, -12), (-106, -16), (-50, -26), (20, -31), (84, -28), (130, -19), (160, -10), (177, -1)),
                ((-136, 12), (-106, 16), (-50, 27), (20, 32), (84, 31), (136, 24), (178, 9)))
    return Anatomy(
        body.back, body.belly, ("#242c24", "#506044", "#909870", "#ccc8a8", "#f4f0e0"), 4.5, 90,
        (146, -6, 5.5), "#e8c858", "M179 4Q154 5 126 15",
        (body.tail(48, 40, 15, red, blunt=True), body.adipose(-96, red),
         body.dorsal(-32, 8, (14, 27, 33), "#786048"), body.anal(-102, -72, (12, 26, 34), red),
         body.pelvic(-24, 34, "#c86840")),
        (paired(92, 21, 40, 22, "#a87850"),),
        ellipse(-136, 4, 130, 70, glow("#e03820")) + _crosses(body, 56, 90, 2.8)
        + body.spots(12, (98, 138), (0.12, 0.55), 1.5, "#181420"),
        plate("M170 4Q148 2 126 10q-3 6 3 6Q150 8 170 4z", "#a0a078"))


def _scarred_taimen() -> Anatomy:
    red = "#c02824"
    body = Body(((-130, -17), (-100, -22), (-48, -40), (20, -52), (76, -50), (120, -36), (152, -26), (175, -13)),
                ((-130, 17), (-100, 22), (-48, 39), (20, 48), (84, 46), (134, 38), (164, 33), (179, 23)))
    torn = ((-176, -58), (-178, -38), (-154, -24), (-174, -16), (-166, 4), (-174, 20), (-160, 26), (-182, 44),
            (-172, 58))
    spoon = (line("M0-4q7 0 5 8L0 10", "#d8dce0", 1.6) + part("M0 10q11 13 0 28q-11-15 0-28z", GILT, 1.5)
             + circle(0, 26, 2.4, "#d82820") + line("M0 38v9q-6 3-6-4m6 4q6 3 6-4", "#d8dce0", 1.4))
    return Anatomy(
        body.back, body.belly, ("#10181c", "#283834", "#586450", "#989878", "#e0d8c0"), 6, 74,
        (132, -17, 7), "#ff8820", Gape((116, 8), "#88886c", 8, 8, 5),
        (Fin(((-124, -16), (-124, 16)), torn, red), body.adipose(-92, red),
         body.dorsal(-38, 22, (18, 32, 16, 40, 44), "#783830"), body.anal(-98, -62, (16, 32, 22, 44), red),
         body.pelvic(-12, 46, red)),
        (paired(78, 31, 60, 28, "#a84030"),),
        ellipse(-124, 6, 170, 100, glow("#d82018")) + _crosses(body, 64, 110, 3.6)
        + "".join(scar(x, y, 24, 52) for x, y in ((-22, -32), (-5, -36), (12, -36))) + scar(-84, -12, 12, 28)
        + scar(122, -38, 18, 40) + circle(132, -17, 12, "#ff7020", opacity=0.6, filter=blur(3)),
        line("M122-27l21 7", "#101418", 3.4) + place(spoon, 152, 26, 1, 8) + place(spoon, 132, 24, 0.8, 26),
        barbel("M72-46L54-80", "#b08850", 3.4) + plate("M52-79l-3-10 4 3 1-6 3 10z", "#e8d0a0"))


FISH = {"minnow": _minnow, "dace": _dace, "grayling": _grayling, "chub": _chub, "brown_trout": _brown_trout,
        "barbel": _barbel_fish, "asp": _asp, "burbot": _burbot, "salmon": _salmon, "taimen": _taimen,
        "boss_river": _scarred_taimen}
