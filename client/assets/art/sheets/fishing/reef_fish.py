"""The fish of the tropical sea, and its boss."""

from math import atan2, degrees

from art.kit.paint import blur, glow, part, vertical
from art.kit.svg import circle, clipped, ellipse, line, path, place, polygon
from art.sheets.fishing.anatomy import OUTLINE, Anatomy, Fin, Gape
from art.sheets.fishing.body import Body, barbel, paired, plate, speckles


def _sardine() -> Anatomy:
    fin = "#88a0a8"
    body = Body(((-128, -8), (-96, -12), (-36, -22), (34, -27), (100, -24), (148, -14), (175, -1)),
                ((-128, 8), (-96, 13), (-36, 25), (34, 31), (100, 27), (148, 16), (175, 4)))
    return Anatomy(
        body.back, body.belly, ("#104850", "#309098", "#c8dcd0", "#f0f4f0", "#fcfcf8"), 8, 112,
        (150, -3, 7.5), "#f0e8c0", "M176 1q-9 2-16 8",
        (body.tail(54, 34, 36, "#587880", edge="#283848"), body.dorsal(14, 54, (6, 13, 30), fin),
         body.anal(-100, -58, (10, 6, 12), "#c8d4d4"), body.pelvic(26, 22, "#c8d4d4")),
        (paired(112, 17, 34, 12, "#c8d4d4", pointed=True),),
        line(body.stripe((-124, 112), (0.42,) * 6), "#f0cc58", 2.4, opacity=0.8)
        + "".join(circle(*body.at(98 - 19 * spot, 0.33), 4 - spot * 0.3, "#102838") for spot in range(8))
        + line("M130 6l-12 8M131 9l-8 10M133 11l-4 10", OUTLINE, 0.7, opacity=0.5))


def _clownfish() -> Anatomy:
    fin, black = "#f87818", "#181420"
    body = Body(((-108, -21), (-82, -27), (-32, -48), (34, -59), (96, -52), (140, -30), (162, -3)),
                ((-108, 21), (-82, 27), (-32, 47), (34, 57), (96, 51), (140, 32), (162, 11)))
    bands = ("M84-70Q62 0 92 66h22Q88 0 112-70z M-12-70Q-2-30-10 0T-14 66h30Q14 26 34 4Q40-6 22-24T16-70z "
             "M-106-36q8 36 0 72h16q10-36 0-72z")
    return Anatomy(
        body.back, body.belly, ("#c84010", "#f06814", "#fc8820", "#fca030", "#fcc060"), 0, 84,
        (130, -11, 10.5), "#f89828", "M164 4q-7 5-15 3",
        (body.tail(66, 43, -28, fin, edge=black), body.dorsal(2, 80, (12, 24, 28, 22, 6), fin, sweep=0.6, edge=black),
         body.dorsal(-76, -6, (14, 36, 38, 14), fin, edge=black),
         body.anal(-76, -22, (14, 34, 34, 12), fin, edge=black), paired(56, 50, 46, 50, fin, 0.36, edge=black)),
        (paired(74, 16, 48, 12, fin, 0.48, edge=black),), path(bands, "#fcf8f4", stroke=black, stroke_width=4.5),
        gill_cover=False)


def _parrotfish() -> Anatomy:
    pink, blue = "#f078a8", "#30a8e8"
    body = Body(((-118, -18), (-90, -23), (-36, -43), (30, -53), (94, -51), (138, -39), (158, -19), (163, -6)),
                ((-118, 18), (-90, 23), (-36, 42), (30, 52), (94, 47), (138, 32), (160, 16)))
    lyre = ((-184, -46), (-158, -26), (-160, 0), (-158, 26), (-184, 46))
    return Anatomy(
        body.back, body.belly, ("#106078", "#18a098", "#38d0a8", "#78e0c0", "#b8ecdc"), 14, 88,
        (124, -19, 7), "#f8b830", "M160 5l-16 3",
        (Fin(((-112, -17), (-112, 17)), lyre, pink, edge=blue, marks=ellipse(-146, 0, 6, 18, "#f8d848", opacity=0.8)),
         body.dorsal(-88, 90, (17, 20, 19, 19, 18, 12), pink, edge=blue),
         body.anal(-88, -6, (16, 19, 18, 12), pink, edge=blue), paired(70, 46, 40, 36, pink, pointed=True)),
        (paired(88, 8, 58, 14, "#8868d8", 0.34, pointed=True, edge="#f8d848"),),
        line("M156-12Q136-4 106-12M152 16Q134 24 110 12M132-28l10-6M116-26l-12-8M146 26q-14 8-26 4", pink, 4.5),
        part("M152 6h18Q169 15 155 17z", "#b8e0d0", 1.2) + part("M157-12Q172-8 174 7Q162 3 148 7z", "#d8f4e4", 1.2)
        + line("M158-13Q154 0 145 7Q152 10 155 18", "#f898a0", 3.4), scale_edge="#f070b0")


def _plume(length: float, width: float) -> str:
    """A lionfish's banded ray, pointing left from its root."""
    shape = f"M0-1.5Q{-length * 0.55} {-width} {-length} 0Q{-length * 0.55} {width} 0 1.5z"
    return (clipped(path(shape, "#fcecdc") + line(f"M0 0H{-length}", "#a02c20", 20, stroke_dasharray="8 7",
                                                  stroke_linecap="butt"), shape)
            + line(shape, OUTLINE, 0.7))


def _lionfish() -> Anatomy:
    fin = "#e8c0a8"
    marks = speckles("lionfish", 110, (-176, -66, 150, 132), (2, 2), "#581c18")
    body = Body(((-112, -11), (-86, -16), (-34, -30), (30, -40), (86, -37), (128, -22), (160, -2)),
                ((-112, 11), (-86, 16), (-34, 30), (30, 40), (86, 39), (132, 27), (165, 9)))
    stripes = "".join(line(f"M{x} -44q-12 44 {x / 12:.0f} 88", "#8c2420", 4 if x % 2 else 9)
                      for x in range(-106, 160, 13))
    spines = "".join(place(_plume(length, 7), *body.at(x, 0.08), 1, angle) for x, length, angle in (
        (-22, 52, 46), (-6, 64, 54), (10, 68, 62), (26, 66, 70), (42, 64, 78), (58, 64, 86), (74, 62, 96),
        (88, 50, 106)))
    fan = "".join(place(_plume(length, 12), 84, 16, 1, -angle) for length, angle in (
        (66, 108), (78, 90), (84, 73), (96, 57), (112, 42), (120, 28), (116, 14), (100, 0)))
    return Anatomy(
        body.back, body.belly, ("#d8a088", "#f0d0b8", "#fcecdc", "#fcf0e4"), 0, 88,
        (128, -9, 7.5), "#e07838", Gape((140, 13), "#e8b8a0"),
        (body.tail(62, 36, -24, fin, marks=marks), body.dorsal(-82, -34, (16, 36, 38, 26), fin, marks=marks),
         body.anal(-82, -44, (16, 36, 38, 22), fin, marks=marks)), (),
        stripes + path("M90 12L-24 10L0 50H96z", "#301030", opacity=0.75, filter=blur(4)),
        fan + barbel("M146 22q0 8-5 13M134 27q0 7-5 11", "#e8b8a0", 1.6),
        spines + place(_plume(30, 6), 128, -18, 1, 104))


def _pufferfish() -> Anatomy:
    fin = "#e8b848"
    body = Body(((-84, -12), (-60, -20), (-42, -48), (-6, -75), (44, -83), (94, -70), (132, -38),
                 (147, -10), (156, -3)),
                ((-84, 12), (-60, 20), (-42, 50), (-6, 77), (44, 85), (94, 72), (132, 41), (147, 16), (156, 10)))

    def spike(x: float, y: float, size: float) -> str:
        return place(plate("M0-3L13 0L0 3z", "#f8ecc8"), x, y, size, degrees(atan2(y, x - 48)))

    rim = "".join(spike(*body.at(x, side), 1.15) for side in (0.01, 0.99)
                  for x in (-44, -32, -16, 2, 22, 44, 66, 86, 104, 120, 133))
    return Anatomy(
        body.back, body.belly, ("#604820", "#a88438", "#dcbc68", "#f8ecc8", "#fcf8ec", "#f4ece0"), 0, 70,
        (108, -24, 16), "#68c8b0", Gape((146, 4), "#f0d098", 1, 3, 6),
        (body.tail(56, 32, -18, fin), body.dorsal(-60, -44, (16, 28, 22), fin, sweep=1.3),
         body.anal(-60, -44, (16, 26, 20), fin, sweep=1.3)),
        (paired(70, 6, 38, -6, fin, 0.56),),
        body.spots(44, (-70, 130), (0.05, 0.46), 3.8, "#382414")
        + ellipse(26, -36, 44, 26, glow("#fff8dc"), opacity=0.4),
        "".join(spike(x, y, 0.75) for x, y in body.scatter(44, (-34, 122), (0.08, 0.92))
                if not (x > 84 and -46 < y < -2 or 26 < x < 76 and -20 < y < 26)), rim, gill_cover=False)


def _mahi_mahi() -> Anatomy:
    blue, gold = "#2068c0", "#d8cc38"
    body = Body(((-128, -6), (-98, -11), (-40, -24), (30, -38), (100, -50), (146, -52), (165, -36), (172, 6)),
                ((-128, 6), (-98, 11), (-40, 22), (30, 32), (100, 36), (146, 30), (171, 16)))
    return Anatomy(
        body.back, body.belly, ("#105890", "#18a088", "#78cc48", "#e8dc30", "#fcec78"), 0, 104,
        (147, 0, 6), "#e8d878", "M173 11Q160 11 146 18",
        (body.tail(56, 58, 44, gold),
         body.dorsal(-112, 146, (14, 15, 20, 26, 31, 36, 34, 20), blue, sweep=0.8,
                     marks=speckles("mahi", 40, (-100, -84, 240, 60), (1.5, 1.5), "#90e8f8")),
         body.anal(-112, 10, (11, 11, 13, 14, 26), gold), paired(104, 32, 46, 32, gold, pointed=True)),
        (paired(106, 10, 46, -4, "#48a8b0", pointed=True),), body.spots(70, (-116, 140), (0.12, 0.8), 1.7, "#1878d8"))


def _barracuda() -> Anatomy:
    fin = "#404c60"
    body = Body(((-138, -8), (-108, -12), (-50, -20), (20, -23), (84, -21), (128, -14), (172, -4)),
                ((-138, 8), (-108, 12), (-50, 20), (20, 24), (84, 23), (134, 19), (168, 15), (184, 9)))
    return Anatomy(
        body.back, body.belly, ("#203448", "#587890", "#b8ccd4", "#e8f0f0", "#fcfcf8"), 4.5, 88,
        (126, -5, 6.5), "#e0e4d0", Gape((130, 8), "#a8b4bc", 6, 7.5, 2.4),
        (body.tail(46, 42, 24, fin, edge="#181c2c"), body.dorsal(14, 42, (5, 16, 28), fin, spiny=True),
         body.dorsal(-90, -62, (7, 11, 28), fin), body.anal(-92, -66, (7, 10, 26), fin),
         body.pelvic(44, 26, "#98a4b0")),
        (paired(88, 10, 34, 12, "#8894a4", pointed=True),),
        body.bars(range(-112, 84, 15), (0.02, 0.52), 4, "#1c283c", -7)
        + body.marbling(8, (-124, -20), (0.55, 0.8), 3, "#0c1018"))


def _grouper() -> Anatomy:
    fin, blue = "#b02c30", "#68d8f8"
    marks = speckles("grouper", 130, (-184, -84, 250, 168), (1.8, 1.8), blue)
    body = Body(((-122, -22), (-94, -27), (-40, -48), (24, -61), (84, -56), (130, -36), (164, -12)),
                ((-122, 22), (-94, 27), (-40, 48), (24, 61), (84, 60), (138, 45), (166, 28), (176, 11)))
    return Anatomy(
        body.back, body.belly, ("#681828", "#b82c28", "#e85030", "#f07c48", "#f8b080"), 0, 62,
        (127, -22, 7.5), "#f0b040", Gape((122, 20), "#f08860", 6, 3, 8),
        (body.tail(60, 44, -20, fin, marks=marks), body.dorsal(-24, 76, (20, 24, 26, 16), fin, spiny=True, sweep=0.7),
         body.dorsal(-86, -22, (16, 36, 34, 20), fin, marks=marks),
         body.anal(-86, -40, (16, 36, 36, 18), fin, marks=marks), paired(52, 54, 46, 40, fin, 0.32)),
        (paired(64, 20, 56, 14, "#e05830", 0.42, edge="#f8a848"),),
        body.bars(range(-84, 50, 40), (0.02, 0.8), 10, "#882028")
        + body.spots(120, (-120, 146), (0.06, 0.92), 2, blue, "#501838"))


def _yellowfin_tuna() -> Anatomy:
    dark, yellow = "#283858", "#f8cc20"
    body = Body(((-140, -4), (-112, -10), (-56, -33), (14, -48), (80, -44), (136, -24), (176, 1)),
                ((-140, 4), (-112, 10), (-56, 33), (14, 48), (80, 45), (136, 27), (175, 7)))
    return Anatomy(
        body.back, body.belly, ("#0c1438", "#183c78", "#88a8c0", "#dce4e8", "#f8f8f4"), 0, 94,
        (143, -4, 7), "#e0d8a0", "M177 4Q162 5 148 12",
        (body.tail(42, 68, 26, dark), body.dorsal(18, 78, (4, 10, 30), "#788050", spiny=True, sweep=0.7),
         Fin(((-18, -40), (12, -44)), ((-24, -46), (-26, -66), (-62, -96)), yellow),
         Fin(((-30, 37), (-2, 43)), ((-36, 43), (-38, 63), (-72, 92)), yellow),
         paired(84, 40, 30, 34, dark, pointed=True)),
        (paired(94, 2, 84, 4, dark, 0.16, pointed=True),),
        line(body.stripe((-134, 136), (0.45, 0.4, 0.38, 0.38, 0.38, 0.36)), yellow, 7, opacity=0.85, filter=blur(2))
        + line("".join(f"M{x} 6q0 16-6 34" for x in range(-76, 50, 11)), "#ffffff", 1.6, stroke_dasharray="2 4"),
        behind=body.finlets(range(-124, -38, 12), 9, yellow))


def _bill(body: Body, top: str, bottom: str) -> str:
    """It grows out of the upper jaw, so it has no outline at its root."""
    x, y = body.back[-1]
    root = body.at(x - 18, 0)
    edge = f"M{root[0]} {root[1]:.1f}Q{x} {y - 3} 186 {y}Q{x + 10} {y + 4} {x - 16} {y + 5}"
    return path(edge, vertical(top, top, bottom)) + line(edge, OUTLINE, 0.9)


def _marlin() -> Anatomy:
    fin = "#20408c"
    body = Body(((-146, -4), (-120, -9), (-70, -20), (-10, -30), (44, -34), (84, -24), (112, -9), (128, -4)),
                ((-146, 4), (-120, 9), (-70, 20), (-10, 29), (44, 31), (88, 23), (116, 15), (138, 10)))
    return Anatomy(
        body.back, body.belly, ("#0c1440", "#184098", "#58a0d0", "#dce8f0", "#fcfcf8"), 0, 60,
        (95, -5, 5.5), "#88c8e8", Gape((100, 6), "#a8c0d4", lip_width=2),
        (body.tail(38, 66, 25, fin), body.dorsal(-92, 70, (5, 7, 9, 11, 14, 22, 50), fin, sweep=0.9),
         body.dorsal(-120, -108, (5, 11), fin), body.anal(-120, -108, (5, 10), fin),
         body.anal(-70, -42, (4, 9, 28), fin), paired(56, 28, 44, 26, fin, 0.08, pointed=True)),
        (paired(62, 14, 58, 30, fin, 0.2, pointed=True),),
        body.bars(range(-112, 56, 14), (0.06, 0.8), 2.6, "#90e0fc"),
        _bill(body, "#14286c", "#80a8d0"))


def _golden_marlin() -> Anatomy:
    fin, flame = "#e88820", "#fff0a0"
    body = Body(((-142, -5), (-116, -11), (-68, -25), (-10, -37), (42, -41), (82, -30), (110, -13), (126, -7)),
                ((-142, 5), (-116, 11), (-68, 25), (-10, 36), (42, 38), (86, 30), (114, 23), (138, 19)))
    stars = "".join(place(polygon([(0, -9), (2, -2), (9, 0), (2, 2), (0, 9), (-2, 2), (-9, 0), (-2, -2)], "#fffce8"),
                          x, y, size) for x, y, size in ((66, -22, 0.7), (30, -20, 1.2), (-52, 4, 0.8), (-4, 16, 0.6)))
    return Anatomy(
        body.back, body.belly, ("#783810", "#d08818", "#f8c838", "#fce888", "#fffce0"), 7, 56,
        (93, -8, 6.5), "#30e0e0", Gape((96, 7), "#f8dc88", lip_width=2.6),
        (body.tail(42, 84, 29, fin, edge=flame),
         body.dorsal(-96, 72, (8, 11, 13, 15, 18, 23, 36, 64), "#d85020", spiny=True, edge="#f8c030"),
         body.anal(-118, -104, (6, 14), fin), body.anal(-72, -36, (6, 14, 42), fin, edge=flame)),
        (paired(58, 18, 80, 36, fin, 0.22, pointed=True, edge=flame),),
        body.bars(range(-108, 52, 17), (0.06, 0.8), 3, "#fffce8") + circle(93, -8, 16, glow("#80fff0")),
        _bill(body, "#a86014", "#fce888") + stars,
        plate("M46 32C30 80-14 66-46 92C-20 58 22 70 34 32z", "#f8c038"), scale_edge="#c07010")


FISH = {"sardine": _sardine, "clownfish": _clownfish, "parrotfish": _parrotfish, "lionfish": _lionfish,
        "pufferfish": _pufferfish, "mahi_mahi": _mahi_mahi, "barracuda": _barracuda, "grouper": _grouper,
        "yellowfin_tuna": _yellowfin_tuna, "marlin": _marlin, "boss_reef": _golden_marlin}
