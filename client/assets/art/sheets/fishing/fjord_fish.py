"""The fish of the arctic sea, and its boss."""

from art.kit.motifs import crystal
from art.kit.paint import blur, glow, horizontal, part
from art.kit.palette import mix, shade
from art.kit.svg import circle, ellipse, group, line, path, place, polygon
from art.sheets.fishing.anatomy import OUTLINE, Anatomy, Fin, Gape, eye
from art.sheets.fishing.body import Body, barbel, paired, plate, speckles


def _herring() -> Anatomy:
    fin = "#8098a8"
    body = Body(((-124, -9), (-92, -14), (-34, -26), (30, -31), (96, -26), (146, -15), (170, -7)),
                ((-124, 9), (-92, 16), (-34, 33), (30, 41), (96, 35), (146, 19), (177, -3)))
    return Anatomy(
        body.back, body.belly, ("#142c54", "#3070a0", "#b0d4e0", "#ecf0f4", "#fcfcfc"), 9, 108,
        (145, -4, 9), "#e8ecec", "M174-6Q168 5 154 11",
        (body.tail(58, 43, 38, "#506880"), body.dorsal(-14, 30, (9, 16, 30), fin),
         body.anal(-98, -56, (7, 9, 15), "#c0ccd4"), body.pelvic(2, 24, "#c0ccd4")),
        (paired(108, 23, 36, 14, "#c0ccd4", pointed=True),),
        line(body.stripe((-100, 100), (0.55,) * 5), "#e8b0e0", 8, opacity=0.35, filter=blur(3)))


def _mackerel() -> Anatomy:
    fin = "#486074"
    body = Body(((-136, -4), (-104, -11), (-44, -26), (24, -33), (90, -29), (142, -16), (178, 1)),
                ((-136, 4), (-104, 11), (-44, 26), (24, 33), (90, 30), (142, 18), (177, 5)))
    waves = "".join("M{:.0f} {:.0f}q-9 {size:.1f}-2 {twice:.1f}t-5 {twice:.1f}".format(
        *body.at(x, 0), size=size, twice=2 * size)
        for x in range(-118, 108, 11) for size in (-body.at(x, 0)[1] * (0.22 + x % 3 * 0.015),))
    return Anatomy(
        body.back, body.belly, ("#104058", "#28989c", "#70c8b8", "#e8e8e0", "#f4e8ec", "#fcfcf8"), 0, 104,
        (146, -3, 7.5), "#d8e4e4", "M178 3Q160 5 144 12",
        (body.tail(46, 44, 32, fin), body.dorsal(34, 76, (4, 15, 32), fin, spiny=True, sweep=0.7),
         body.dorsal(-52, -22, (6, 9, 20), fin), body.anal(-54, -26, (6, 9, 19), "#b0bcc4"),
         body.pelvic(78, 24, "#b0bcc4")),
        (paired(102, 4, 34, 4, fin, 0.3, pointed=True),), line(waves, "#0c1830", 4),
        behind=body.finlets(range(-120, -62, 13), 8, fin))


def _arctic_char() -> Anatomy:
    fin, red, white = "#485458", "#e84828", "#fcf8f0"
    body = Body(((-128, -11), (-100, -14), (-40, -31), (26, -39), (92, -33), (144, -19), (172, -1)),
                ((-128, 11), (-100, 15), (-40, 34), (26, 44), (92, 37), (144, 23), (171, 9)))
    return Anatomy(
        body.back, body.belly, ("#182c38", "#34545c", "#687c70", "#e87838", "#f04820"), 0, 100,
        (144, -6, 7), "#e8c878", "M173 4Q156 4 138 12",
        (body.tail(56, 44, 25, "#885048"), body.adipose(-90, fin), body.dorsal(-6, 38, (14, 24, 38), fin),
         body.anal(-84, -52, (10, 21, 38), red, marks=line("M-50 28Q-56 52-71 69", white, 7)),
         paired(8, 38, 48, 40, red, 0.3, pointed=True, marks=line("M12 42Q-4 62-28 72", white, 6))),
        (paired(100, 24, 54, 28, red, 0.3, pointed=True, marks=line("M103 29Q82 46 52 53", white, 6)),),
        body.spots(48, (-116, 94), (0.16, 0.62), 2.5, "#fcd0b8"))


def _haddock() -> Anatomy:
    fin = "#585c78"
    body = Body(((-134, -8), (-104, -13), (-44, -29), (26, -42), (80, -41), (132, -24), (162, -6), (173, 6)),
                ((-134, 8), (-104, 13), (-44, 30), (26, 42), (84, 39), (136, 26), (163, 14)))
    return Anatomy(
        body.back, body.belly, ("#2c2844", "#645c80", "#b0acc0", "#e0dce4", "#f8f8f4"), 4.5, 96,
        (135, -5, 10.5), "#e0e0d8", "M166 12q-9-1-17 4",
        (body.tail(48, 36, 16, fin), body.dorsal(38, 78, (7, 20, 56), fin, sweep=0.8),
         body.dorsal(-44, 24, (6, 14, 26), fin), body.dorsal(-110, -58, (6, 13, 24), fin),
         body.anal(-44, 16, (6, 16, 26), "#9898a8"), body.anal(-108, -58, (6, 12, 22), "#9898a8"),
         paired(100, 32, 30, 44, "#c8c8d0", pointed=True)),
        (paired(96, 14, 42, 12, "#9898a8", pointed=True),),
        line(body.stripe((-134, 100), (0.5, 0.5, 0.44, 0.3, 0.24, 0.26)), "#141424", 2.4)
        + ellipse(58, -5, 11, 10, "#141424", filter=blur(2)), barbel("M153 19l-1 6", "#e8e4dc", 1.6))


def _cod() -> Anatomy:
    fin = "#887840"
    body = Body(((-136, -10), (-106, -14), (-46, -28), (20, -40), (80, -42), (132, -29), (162, -13), (175, 0)),
                ((-136, 10), (-106, 14), (-46, 30), (20, 50), (76, 53), (130, 37), (167, 17)))
    return Anatomy(
        body.back, body.belly, ("#403418", "#887030", "#c0a858", "#e8dcb0", "#faf6e8"), 0, 84,
        (136, -11, 8.5), "#e0c878", Gape((136, 13), "#d8c890"),
        (body.tail(46, 34, -4, fin), body.dorsal(34, 78, (8, 24, 32, 24), fin),
         body.dorsal(-46, 24, (8, 19, 26, 23), fin), body.dorsal(-112, -58, (7, 17, 25, 21), fin),
         body.anal(-46, 10, (8, 19, 24, 18), fin), body.anal(-110, -60, (7, 16, 23, 19), fin),
         paired(100, 42, 36, 44, "#d0c498", pointed=True)),
        (paired(84, 14, 42, 12, "#b09c58", 0.32),),
        body.spots(190, (-134, 156), (0.03, 0.6), 1.8, "#584018")
        + line(body.stripe((-136, 88), (0.5, 0.5, 0.46, 0.3, 0.23, 0.26)), "#fcf8e8", 2.8),
        barbel("M156 25q3 14-5 25", "#f0e8cc", 2.6))


def _lumpfish() -> Anatomy:
    fin, skin = "#507c84", ("#1c3848", "#38707c", "#68a49c", "#b0c098", "#f09858")
    body = Body(((-106, -13), (-82, -22), (-52, -44), (-26, -58), (-16, -80), (24, -83), (74, -62), (124, -38),
                 (152, -8)),
                ((-106, 13), (-82, 24), (-46, 54), (14, 72), (80, 67), (130, 44), (153, 14)))
    rows = ((range(-12, 96, 13), 0.02, 0), (range(-80, 104, 15), 0.36, -20), (range(-76, 64, 16), 0.6, -30),
            (range(-44, 44, 16), 0.98, 180))
    knobs = "".join(place(part("M-6 2Q-4-4-1-7Q4-3 6 2Q0 6-6 2z", mix(shade(skin, down), "#e8f0d8", 0.35), 1.5),
                          x, body.at(x, down)[1] * (1 if angle in (0, 180) else 0.8), 1.15 - abs(x - 20) / 260, angle)
                    for xs, down, angle in rows for x in xs)
    return Anatomy(
        body.back, body.belly, skin, 0, 82,
        (122, -11, 10), "#e8d898", Gape((138, 7), "#b8c4a8", lip_width=6),
        (body.tail(52, 36, -12, fin), body.dorsal(-84, -46, (14, 30, 32, 16), fin),
         body.anal(-84, -46, (14, 28, 30, 14), fin)),
        (paired(92, 36, 50, 22, "#e09860", 0.56),),
        body.spots(170, (-100, 140), (0.04, 0.9), 1.3, "#204050"), knobs,
        part("M58 66q-2 7-9 11q24 8 50-6q-6-4-7-12z", "#f0b088"))


def _wolffish() -> Anatomy:
    fin = "#4c5870"
    body = Body(((-156, -6), (-116, -12), (-50, -23), (30, -34), (96, -42), (138, -39), (163, -23), (172, -3)),
                ((-156, 6), (-116, 11), (-50, 21), (30, 33), (96, 41), (140, 38), (168, 22)))
    return Anatomy(
        body.back, body.belly, ("#242c44", "#4c5c78", "#7c8ca0", "#a8b0b8", "#d8d8d4"), 0, 92,
        (143, -19, 6.5), "#d8d0a0", Gape((128, 13), "#a0a8b4", 4, 12, 6),
        (body.tail(28, 17, -11, fin), body.dorsal(-146, 108, (13, 20, 22, 23, 23, 22, 15), fin, sweep=0.6),
         body.anal(-146, 8, (10, 15, 16, 12), fin)),
        (paired(92, 16, 54, 14, "#68788c", 0.5),),
        body.bars(range(-134, 84, 23), (0, 0.85), 6, "#181c34")
        + body.spots(26, (100, 160), (0.08, 0.5), 1.4, "#242c44")
        + line("M132-27q10-7 21 0M124 2q-8 10-1 22", OUTLINE, 1.3, opacity=0.6))


def _monkfish() -> Anatomy:
    fin = "#6c5038"
    body = Body(((-136, 0), (-100, -6), (-44, -16), (14, -34), (70, -46), (112, -42), (144, -24)),
                ((-136, 18), (-100, 22), (-44, 32), (14, 48), (80, 56), (136, 46), (166, 24), (177, -4)))
    flaps = "".join(place(plate("M-3-2L-5 7l4-2 1 6 3-6 3 2L3-2z", "#b09868"), *body.at(x, 1), 1, -x / 5 * (x > 120))
                    for x in (*range(-110, 0, 18), *range(86, 172, 12)))
    spines = barbel("M88-42Q84-66 68-78M62-42Q54-62 40-68M30-36l-14-22M16-30L2-48M2-26l-12-14", "#907048")
    return Anatomy(
        body.back, body.belly, ("#302018", "#684828", "#987448", "#b89c70", "#ece0c8"), 0, 40,
        (100, -29, 7.5), "#b8d0a0", Gape((98, 18), "#b09468", 9, 13, 5),
        (body.tail(44, 28, -8, fin, edge="#302018"), body.dorsal(-104, -52, (12, 26, 26, 14), fin),
         body.anal(-108, -70, (10, 20, 20, 10), fin), paired(92, 50, 26, 70, "#c8b088", 0.4)),
        (paired(14, 42, 58, 34, fin, 0.52, edge="#302018"),),
        body.marbling(56, (-130, 110), (0.05, 0.75), 5.5, "#382418")
        + body.spots(46, (-120, 100), (0.1, 0.7), 1.7, "#ecdcb0"),
        path("M52 18Q26 20 6 36q0 10 10 14Q34 42 56 40z", horizontal("#785838", "#987448", ("#987448", 0)))
        + line("M40 20Q22 23 6 36M16 50Q30 43 42 41", OUTLINE, 0.9),
        flaps + spines + barbel("M126-34C126-92 166-98 171-68", "#b09468")
        + part("M171-71q11 6 6 17q-2 7 2 13q-9-2-9-11q-3 4-8 4q4-5 3-11t6-12z", "#f0dca8", 1.5), gill_cover=False)


def _halibut() -> Anatomy:
    fin = "#685c40"
    body = Body(((-130, -10), (-106, -14), (-60, -39), (6, -60), (70, -53), (126, -30), (156, -12), (171, -2)),
                ((-130, 10), (-106, 14), (-60, 39), (6, 60), (70, 53), (126, 32), (158, 18), (175, 7)))
    return Anatomy(
        body.back, body.belly, ("#403828", "#645c3c", "#787048", "#686040", "#504830"), 0, 100,
        (141, -2, 6.5), "#d8c070", Gape((150, 14), "#a09468", 4, 2.5, 3),
        (body.tail(50, 48, 13, fin), body.dorsal(-104, 138, (5, 15, 27, 35, 23, 15, 11, 5), fin, sweep=0.5),
         body.anal(-104, 78, (5, 15, 28, 35, 19, 7), fin, sweep=0.5), body.pelvic(104, 20, fin)),
        (paired(98, 6, 36, 2, "#585034", 0.3),),
        body.marbling(50, (-120, 130), (0.08, 0.92), 7, "#383020")
        + body.marbling(36, (-116, 120), (0.1, 0.9), 3.2, "#d0c498")
        + line("M-130 0H34C54 0 58-24 78-22S98-12 106-12", "#e0d8b0", 1.6, opacity=0.8), eye(133, -19, 6.5, "#d8c070"))


def _gill_slits(x: float, y: float, colour: str) -> str:
    return line("".join(f"M{x + 6 * slit} {y}q-4 9-1 {19 - slit}" for slit in range(5)), colour, 1.5)


def _greenland_shark() -> Anatomy:
    fin = "#50545c"
    body = Body(((-178, -49), (-150, -24), (-126, -12), (-100, -15), (-50, -29), (20, -38), (86, -34),
                 (140, -22), (170, -11), (180, -3)),
                ((-179, -46), (-154, -12), (-130, 5), (-104, 13), (-50, 29), (20, 39), (86, 35), (136, 23),
                 (166, 12), (180, 3)))
    return Anatomy(
        body.back, body.belly, ("#282838", "#484c58", "#6c7074", "#848684", "#a8a8a0"), 0, 90,
        (148, -6, 4.4), "#a8c8c8", "M158 14Q140 12 126 19",
        (Fin(((-170, -42), (-124, 4)), ((-179, -50), (-185, -34), (-174, -28), (-163, 2), (-166, 38)), fin,
             fleshy=True),
         body.dorsal(-14, 24, (4, 8, 22), fin, sweep=2.4, fleshy=True),
         body.dorsal(-92, -64, (3, 6, 16), fin, sweep=2.4, fleshy=True),
         body.anal(-76, -46, (5, 12, 20), fin, sweep=1.8, fleshy=True)),
        (paired(78, 25, 56, 36, fin, 0.36, pointed=True, fleshy=True),),
        body.marbling(64, (-130, 160), (0.05, 0.85), 4, "#383844")
        + body.spots(50, (-120, 150), (0.1, 0.8), 1, "#c8ccc8")
        + _gill_slits(82, -2, OUTLINE) + line("M168 2l4-1M132-13l3 1", OUTLINE, 2),
        line("M146-4q-6 3-13 2", "#e8e4d0", 1.2), gill_cover=False)


def _ghost_shark() -> Anatomy:
    fin, light = "#6890b8", "#b0fff0"
    body = Body(((-176, -68), (-148, -32), (-122, -15), (-96, -19), (-48, -35), (20, -46), (86, -44), (138, -32),
                 (168, -20), (183, -9)),
                ((-177, -65), (-152, -18), (-128, 6), (-100, 17), (-48, 35), (20, 46), (84, 45), (128, 36), (158, 20),
                 (172, 4), (183, -4)))
    bones = line(body.stripe((-128, 84), (0.42,) * 5), light, 4, stroke_dasharray="5 7") + line(
        "".join("M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*body.at(x, 0.46), *body.at(x + 4, 0.7),
                                                                    *body.at(x - 12, 0.86))
                + "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*body.at(x, 0.36), *body.at(x - 8, 0.18))
                for x in range(-92, 70, 14)), light, 2.2)
    ice = "".join(place(crystal(radius, height), *body.at(x, 0.06), 1, -24)
                  for x, radius, height in ((106, 5, 20), (90, 7, 34), (74, 8, 46), (58, 6, 30),
                                            (44, 5, 20), (-40, 5, 22)))
    icicles = "".join(polygon([body.at(x - 4, 0.96), body.at(x + 4, 0.96), (x - 3, body.at(x, 1)[1] + drop)], "#d8f8fc")
                      for x, drop in ((136, 14), (124, 24), (112, 12), (4, 16), (-8, 24), (-20, 12)))
    maw = (plate("M168 8Q140-2 112 20Q136 18 152 25Q158 14 168 8z", "#181840")
           + "".join(plate(f"M{x - 3} {y}l2 {bite}l4 {-bite}z", "#f4ffff") for x, y, bite in (
               (162, 6, 8), (155, 5, 9), (148, 5, 8), (141, 6, 7), (134, 8, 6), (127, 11, 5), (150, 24, -8),
               (143, 22, -6), (136, 21, -5))))
    tattered = ((-177, -70), (-185, -52), (-172, -42), (-180, -28), (-164, -14), (-170, 4), (-160, 16), (-176, 50))
    return Anatomy(
        body.back, body.belly, ("#283c78", "#4870a8", "#6c9cc0", "#a0ccdc", "#e4f8f8"), 0, 90,
        (146, -15, 6.5), light, "M173-8l-5 2",
        (Fin(((-170, -60), (-120, 6)), tattered, fin, edge=light, fleshy=True),
         body.dorsal(-18, 28, (5, 12, 34), fin, sweep=2, edge=light, fleshy=True),
         body.dorsal(-92, -62, (4, 8, 22), fin, sweep=2.2, edge=light, fleshy=True),
         body.anal(-78, -44, (6, 14, 28), fin, sweep=1.8, edge=light, fleshy=True)),
        (paired(78, 32, 74, 42, fin, 0.34, pointed=True, edge=light, fleshy=True),),
        ellipse(0, 0, 120, 40, glow("#6048b8"), opacity=0.7) + group(bones, filter=blur(3)) + bones
        + speckles("rime", 60, (-110, -44, 280, 30), (1, 1), "#ffffff") + _gill_slits(82, -8, "#203068")
        + line("M120-30l8 22M112-28l6 16", "#e4f8f8", 1.6),
        maw + circle(146, -15, 17, glow(light)) + circle(146, -15, 5, "#ffffff"), ice + icicles,
        gill_cover=False)


FISH = {"herring": _herring, "mackerel": _mackerel, "arctic_char": _arctic_char, "haddock": _haddock, "cod": _cod,
        "lumpfish": _lumpfish, "wolffish": _wolffish, "monkfish": _monkfish, "halibut": _halibut,
        "greenland_shark": _greenland_shark, "boss_fjord": _ghost_shark}
