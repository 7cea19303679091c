"""The fish of the lake, and its boss."""

from collections.abc import Sequence
from dataclasses import replace

from art.kit.motifs import letter
from art.kit.paint import GILT, blur, part, rough, vertical
from art.kit.palette import mix
from art.kit.svg import circle, ellipse, group, path, place, polygon
from art.sheets.fishing.anatomy import Anatomy, Fin
from art.sheets.fishing.body import Body, barbel, paired, speckles
from art.sheets.fishing.curves import height_at, spline


def _tail(x: float, half: float, length: float, spread: float, fork: float, colour: str, marks: str = "") -> Fin:
    end = x - length
    rim = ((end + 14, -spread), (end, -spread * 0.86), (end + fork * 0.6, -spread * 0.35), (end + fork, 0),
           (end + fork * 0.6, spread * 0.35), (end, spread * 0.86), (end + 14, spread))
    return Fin(((x + 8, -half), (x + 8, half)), rim, colour, marks=marks)


def _paddle(x: float, y: float, length: float, drop: float, colour: str) -> Fin:
    """A paired fin that sweeps back from (x, y), and down by `drop`."""
    rim = ((x - length * 0.8, y + drop - length * 0.42), (x - length, y + drop - length * 0.12),
           (x - length * 0.82, y + drop + length * 0.1), (x - length * 0.4, y + drop * 0.75 + length * 0.1))
    return Fin(((x - 3, y - 5), (x + 2, y + 4)), rim, colour)


def _bars(xs: Sequence[float], top: float, length: float, width: float, colour: str) -> str:
    bars = "".join(polygon([(x - width, top), (x + width, top), (x + width * 0.5 - 3, top + length * 0.6),
                            (x - 6, top + length * (1 - abs(x) / 500))], colour) for x in xs)
    return group(bars, filter=rough(9, ".12"), opacity=0.72)


def _crucian() -> Anatomy:
    fin = "#b0582c"
    return Anatomy(
        back=((-108, -19), (-78, -30), (-30, -62), (30, -72), (90, -52), (132, -20), (150, -2)),
        belly=((-108, 19), (-78, 29), (-30, 58), (30, 68), (90, 52), (132, 26), (150, 6)),
        skin=("#4a3c1c", "#9a6c20", "#e0a434", "#f6cc60", "#fbe8a8"), scale_size=11, gill=84,
        eye=(120, -9, 8.5), iris="#f0b840", mouth="M150 2q-8 1-13 7",
        fins=(_tail(-108, 18, 58, 50, 14, fin),
              Fin(((-72, -28), (34, -66)), ((-86, -48), (-56, -76), (-16, -92), (16, -95)), "#8a5828"),
              Fin(((-78, 26), (-42, 48)), ((-96, 48), (-86, 68), (-64, 76)), fin), _paddle(24, 62, 42, 26, fin)),
        near_fins=(_paddle(84, 32, 44, 14, fin),))


def _perch() -> Anatomy:
    red = "#e8482c"
    return Anatomy(
        back=((-118, -13), (-84, -20), (-30, -42), (36, -57), (86, -48), (128, -22), (162, 0)),
        belly=((-118, 13), (-84, 19), (-30, 40), (36, 49), (90, 42), (134, 26), (162, 7)),
        skin=("#24401f", "#4f7c2c", "#a4b844", "#e4dc84", "#faf2d0"), scale_size=6, gill=84,
        eye=(128, -8, 9), iris="#f8a820", mouth="M162 3q-14 2-27 13",
        fins=(_tail(-118, 12, 52, 42, 17, "#d8542c"),
              Fin(((-22, -40), (76, -48)), ((-36, -58), (-8, -82), (34, -95), (70, -84)), "#8c9c7c", True,
                  ellipse(-16, -59, 11, 9, "#141820", filter=blur(1.5))),
              Fin(((-82, -18), (-30, -38)), ((-96, -36), (-74, -60), (-46, -70)), "#a0a050"),
              Fin(((-76, 18), (-42, 34)), ((-94, 38), (-84, 58), (-62, 66)), red), _paddle(58, 44, 46, 32, red)),
        near_fins=(_paddle(84, 18, 42, 8, "#e8a040"),),
        pattern=_bars((-96, -66, -34, 0, 34, 66), -62, 92, 11, "#14281c"))


def _bream() -> Anatomy:
    fin = "#565c74"
    return Anatomy(
        back=((-102, -13), (-76, -25), (-30, -58), (16, -77), (66, -63), (108, -30), (132, -11), (150, 5)),
        belly=((-102, 13), (-76, 27), (-30, 58), (20, 71), (74, 59), (120, 32), (150, 13)),
        skin=("#343c48", "#767860", "#c0b488", "#e4dcc0", "#f6f2e8"), scale_size=8, gill=94,
        eye=(126, 0, 8), iris="#e8dca8", mouth="M150 10q-7 0-11 6",
        fins=(Fin(((-94, -12), (-94, 12)), ((-160, -56), (-156, -36), (-130, 0), (-160, 42), (-172, 66)), fin),
              Fin(((-32, -54), (16, -72)), ((-46, -64), (-36, -78), (-26, -99)), fin),
              Fin(((-88, 16), (-12, 60)), ((-102, 32), (-76, 52), (-54, 72), (-44, 94)), fin),
              _paddle(38, 64, 40, 24, fin)),
        near_fins=(_paddle(94, 36, 52, 18, "#7c7c88"),))


def _zander() -> Anatomy:
    fin, dark = "#98a090", "#202c30"
    fangs = "".join(polygon([(x - 2, y), (x + 2, y), (x, y + point)], "#ffffff", stroke="#1a1428", stroke_width=0.5)
                    for x, y, point in ((168, 3, 7), (161, 6, -6), (154, 6, 5)))
    return Anatomy(
        back=((-130, -10), (-96, -16), (-40, -30), (30, -37), (90, -30), (138, -14), (176, 1)),
        belly=((-130, 10), (-96, 16), (-40, 29), (30, 35), (90, 30), (140, 20), (174, 8)),
        skin=("#283c3c", "#587468", "#a8b498", "#dce0d0", "#f6f6f0"), scale_size=5, gill=92,
        eye=(139, -4, 7.5), iris="#c8e0e0", mouth="M175 4q-22 0-42 11",
        fins=(_tail(-130, 9, 48, 37, 19, fin, speckles("zander tail", 26, (-176, -34, 44, 68), (1.8, 2.4), dark)),
              Fin(((-6, -32), (84, -28)), ((-16, -48), (10, -68), (48, -76), (78, -62)), fin, True,
                  speckles("zander sail", 34, (-10, -70, 90, 36), (2, 3), dark)),
              Fin(((-94, -14), (-14, -30)), ((-106, -30), (-72, -50), (-30, -64)), fin,
                  marks=speckles("zander fin", 30, (-100, -56, 84, 34), (1.8, 2.4), dark)),
              Fin(((-88, 14), (-50, 26)), ((-102, 30), (-88, 46), (-68, 54)), "#c8c4a8"),
              _paddle(62, 30, 38, 24, "#c8c4a8")),
        near_fins=(_paddle(92, 13, 38, 6, "#c8c4a8"),),
        pattern=_bars(range(-112, 84, 24), -40, 56, 7, dark), extras=fangs)


def _pike() -> Anatomy:
    fin = "#b06434"
    marks = speckles("pike fins", 70, (-180, -58, 116, 116), (3.4, 1.8), "#2c2818")
    teeth = "".join(polygon([(x - 1.5, 7 + (178 - x) * 0.07), (x + 1.5, 7 + (178 - x) * 0.07),
                             (x, 2 + (178 - x) * 0.07)],
                            "#ffffff") for x in range(140, 178, 6))
    return Anatomy(
        back=((-134, -10), (-104, -18), (-50, -28), (30, -31), (88, -26), (124, -19), (150, -7), (178, -1)),
        belly=((-134, 10), (-104, 17), (-50, 28), (30, 32), (90, 28), (140, 20), (182, 7)),
        skin=("#182c1c", "#34582c", "#648c3c", "#b4c470", "#f4f2d0"), scale_size=4.5, gill=84,
        eye=(124, -9, 6.5), iris="#f0c830", mouth="M180 5Q150 8 122 11",
        fins=(_tail(-134, 9, 46, 38, 20, fin, marks),
              Fin(((-108, -14), (-62, -24)), ((-124, -30), (-112, -50), (-88, -56)), fin, marks=marks),
              Fin(((-110, 14), (-70, 24)), ((-126, 28), (-114, 48), (-94, 54)), fin, marks=marks),
              _paddle(4, 28, 36, 22, fin)),
        near_fins=(_paddle(84, 21, 36, 18, fin),),
        pattern=speckles("pike", 78, (-128, -20, 216, 40), (5, 2.1), "#eef0a8"), extras=teeth)


def _carp() -> Anatomy:
    fin = "#a85438"
    lips = part("M158 4q11-2 11 5q-5 1-1 6q-4 6-13 1z", "#e8a868", 1.5)
    return Anatomy(
        back=((-118, -18), (-86, -26), (-30, -47), (36, -59), (92, -46), (136, -18), (164, 5)),
        belly=((-118, 18), (-86, 25), (-30, 46), (36, 54), (94, 45), (138, 30), (164, 15)),
        skin=("#2c2820", "#6c4c24", "#b87c30", "#e4ac54", "#f8dca0"), scale_size=14, gill=88,
        eye=(132, -5, 7), iris="#e8b040", mouth="M162 10l-12 3",
        fins=(_tail(-118, 17, 58, 54, 28, fin),
              Fin(((-84, -24), (44, -54)), ((-96, -40), (-50, -58), (0, -72), (24, -92)), "#5c4c44"),
              Fin(((-86, 22), (-54, 36)), ((-102, 40), (-94, 60), (-76, 70)), "#d06430"),
              _paddle(26, 50, 42, 28, "#d06430")),
        near_fins=(_paddle(90, 30, 48, 20, "#d06430"),),
        extras=lips + barbel("M152 15q-2 14-13 20", "#e8b878") + barbel("M161 17q2 8-3 14", "#e8b878", 1.4))


def _catfish() -> Anatomy:
    fin = "#3c405c"
    marbling = group(speckles("catfish", 80, (-150, -22, 290, 48), (8, 4), "#181c30"), filter=rough(16, ".09"),
                     opacity=0.62)
    whiskers = (barbel("M152-3C176-34 130-66 70-58", "#586078", 1.8)
                + barbel("M146 2C150 44 104 74 44 66", "#8890a0", 2.4)
                + barbel("M156 24q4 16-6 27", "#e0dcc8", 1.4) + barbel("M142 30q0 14-11 22", "#e0dcc8", 1.4))
    return Anatomy(
        back=((-152, -7), (-110, -13), (-40, -24), (40, -35), (100, -33), (144, -18), (166, -4), (170, 5)),
        belly=((-152, 7), (-110, 11), (-40, 22), (40, 39), (100, 40), (146, 29), (168, 17), (173, 7)),
        skin=("#181c34", "#343c54", "#5c6868", "#a8ac94", "#f0ead8"), scale_size=0, gill=92,
        eye=(140, -9, 4.2), iris="#e8d070", mouth="M172 6Q150 8 128 17",
        fins=(Fin(((-144, -7), (-144, 7)), ((-168, -22), (-181, -10), (-182, 8), (-170, 24)), fin),
              Fin(((-150, 4), (30, 32)), ((-164, 24), (-110, 34), (-40, 46), (14, 54)), fin),
              Fin(((52, -32), (68, -32)), ((40, -46), (46, -56), (56, -58)), fin), _paddle(50, 36, 28, 20, fin)),
        near_fins=(_paddle(92, 20, 46, 16, "#4c5470"),), pattern=marbling, extras=whiskers)


_STURGEON_BACK = ((-126, -9), (-90, -14), (-30, -25), (40, -32), (96, -27), (132, -15), (162, -8), (184, -9))


def _scutes(colour: str) -> str:
    back = spline(_STURGEON_BACK)
    body = ""
    for x in range(-66, 112, 17):
        body += place(part("M-9 3L-7-9Q3-6 9 3z", colour, 1.5), x, height_at(back, x), 1.05 - abs(x - 40) / 380)
    for y, step, size in ((-2, 11, 0.9), (23, 17, 0.7)):
        for x in range(-116 if y < 0 else -30, 92, step):
            girth = 1 - abs(x - 40) / 260
            body += place(part("M-6 0L1-8L6 0L1 8z", colour, 1.2), x, y * girth, size * girth)
    return body


def _sturgeon() -> Anatomy:
    fin = "#58607c"
    barbels = "".join(barbel(f"M{x} {y}q1 9-3 16", "#e8e0d0", 1.2)
                      for x, y in ((163, 1), (157, 4), (151, 7), (145, 10)))
    return Anatomy(
        back=_STURGEON_BACK,
        belly=((-126, 6), (-90, 13), (-30, 24), (40, 30), (96, 25), (132, 15), (162, 2), (184, -7)),
        skin=("#242840", "#485470", "#8490a0", "#ccd0cc", "#f6f0e4"), scale_size=0, gill=92,
        eye=(130, -5, 4.4), iris="#e0c880", mouth="M134 14q-6-5-14 3",
        fins=(Fin(((-116, -9), (-112, 8)), ((-184, -54), (-172, -28), (-150, 2), (-154, 22), (-156, 36)), fin),
              Fin(((-108, -10), (-74, -16)), ((-118, -22), (-106, -32), (-98, -48)), fin),
              Fin(((-104, 9), (-82, 13)), ((-114, 20), (-110, 32), (-102, 38)), fin), _paddle(-38, 20, 28, 18, fin)),
        near_fins=(_paddle(92, 18, 50, 26, fin),),
        pattern=speckles("sturgeon", 120, (-120, -24, 290, 34), (0.9, 0.9), "#d8dce0"),
        extras=_scutes("#e8e0cc") + barbels)


def _river_king() -> Anatomy:
    plain = _sturgeon()
    runes = "".join(place(letter(index, "#a8f8ff", 1), x, -14 + abs(x - 40) / 22, 1.05)
                    for index, x in enumerate(range(-50, 90, 19)))
    crown = (part("M-14 0L-19-24L-8-13L0-29L8-13L19-24L14 0Q0 4-14 0z", GILT, 1.5)
             + path("M0-13l4 5-4 5-4-5z", vertical("#e9fdff", "#2f9ac6"))
             + "".join(circle(x, y, 2.4, "#fff0b8") for x, y in ((-19, -24), (0, -29), (19, -24))))
    beard = "".join(barbel(f"M{x} {y}c2 22-14 26-{reach} {reach + 14}", "#f6e8b8", 1.4)
                    for x, y, reach in ((163, 1, 16), (156, 4, 24), (149, 8, 30)))

    def regal(fins: Sequence[Fin]) -> list[Fin]:
        return [replace(fin, colour=mix(fin.colour, "#6a2c9c", 0.7)) for fin in fins]

    return replace(plain, skin=("#100c2c", "#281c5c", "#4c3c8c", "#8c84b8", "#e0d8e8"), iris="#ff5030",
                   eye=(130, -5, 5.4),
                   fins=regal(plain.fins), near_fins=regal(plain.near_fins),
                   pattern=plain.pattern + group(runes, filter=blur(2.5)) + runes,
                   extras=_scutes("#f0c458") + beard + place(crown, 116, -22, 1, 14))


def _roach() -> Anatomy:
    red = "#e4502c"
    body = Body(((-116, -13), (-84, -21), (-30, -44), (28, -55), (88, -44), (136, -19), (162, -1)),
                ((-116, 13), (-84, 21), (-30, 43), (28, 52), (88, 44), (138, 23), (162, 7)))
    return Anatomy(
        body.back, body.belly, ("#203848", "#50788c", "#b4c8d0", "#e8ecec", "#fcf8f0"), 10, 98,
        (133, -5, 9), "#f03820", "M163 2q-7 1-12 6",
        (body.tail(62, 52, 34, "#a85044"), body.dorsal(-24, 28, (16, 24, 43), "#8c5850"),
         body.anal(-78, -34, (14, 19, 36), red), body.pelvic(32, 44, red)),
        (paired(100, 26, 44, 22, "#e88850"),))


def _tench() -> Anatomy:
    fin = "#404830"
    body = Body(((-122, -24), (-92, -27), (-40, -42), (24, -52), (88, -45), (138, -22), (166, 0)),
                ((-122, 24), (-92, 26), (-40, 40), (24, 48), (88, 44), (140, 28), (166, 11)))
    return Anatomy(
        body.back, body.belly, ("#182818", "#38501c", "#70802c", "#b4a434", "#f0c860"), 4.5, 90,
        (134, -6, 5.5), "#f03018", "M168 5q-8 0-14 8",
        (body.tail(56, 46, 4, fin, blunt=True), body.dorsal(-32, 16, (20, 38, 44, 34), fin),
         body.anal(-82, -46, (18, 34, 38, 28), fin), paired(22, 42, 50, 42, fin, 0.36)),
        (paired(94, 26, 48, 24, "#585c30", 0.36),), extras=barbel("M155 13q-1 7-5 10", "#e0b858", 1.4))


FISH = {"crucian": _crucian, "perch": _perch, "bream": _bream, "zander": _zander, "pike": _pike, "carp": _carp,
        "catfish": _catfish, "sturgeon": _sturgeon, "roach": _roach, "tench": _tench, "boss": _river_king}
