"""Portraits of those who ask the angler for favours. A face is centred on the origin."""

from collections.abc import Iterator
from random import Random

from art.kit.paint import GILT, glow, inked, part, vertical
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import circle, clipped, ellipse, line, mirrored, oval, path, place, rect
from art.sheets.fishing.curves import spline
from art.sheets.fishing.tackle import STEEL, wire
from art.sprite import Sprite

_BODY = "M-70 90Q-68 54-20 44H20Q68 54 70 90z"


def _head(skin: str, jaw: float) -> str:
    """`jaw` is the chin's half width."""
    return (part("M-13 24H13L15 48Q0 62-15 48z", mix(skin, "#702848", 0.22)) + mirrored(part(oval(32, 3, 6, 8.5), skin))
            + part(f"M-32-8C-34-50 34-50 32-8C33 20 {jaw} 38 0 38S-33 20-32-8z", skin, 4)
            + mirrored(ellipse(20, 13, 11, 8, glow("#f05860"), opacity=0.55)))


def _eyes(iris: str, brow: str, brow_width: float, lashes: bool = False) -> str:
    white = "M6 1Q8-7 14-7T22 0Q14 5 6 1z"
    eye = (path(white, "#fffaf0") + clipped(circle(13.6, -2, 4.6, iris) + circle(13.6, -2, 2.4, INK), white)
           + line("M6 0Q8-7 14-7T22-.5" + ("l3-3" if lashes else ""), "#281428", 1.8)
           + line("M7-13Q15-18 24-12", brow, brow_width))
    return mirrored(eye) + circle(-15, -3.8, 1.3, WHITE) + circle(12.2, -3.8, 1.3, WHITE)


def _nose(skin: str) -> str:
    return line("M-5 11Q0 16 5 11", mix(skin, "#501830", 0.55), 1.5) + ellipse(-1, 8, 2, 2.6, WHITE, opacity=0.3)


def _smile(lips: str, half: float, gape: float) -> str:
    return (path(f"M{-half} 20Q0 23 {half} 20Q0 {24 + gape} {-half} 20z", WHITE, stroke=lips, stroke_width=2.2)
            + mirrored(line(f"M{half} 18l2 3", lips, 0.9)))


def _old_matvei() -> str:
    skin = "#f0bc94"
    quilting = clipped(line("".join(f"M{x} 44L{x * 1.2:.0f} 90" for x in range(-50, 51, 12)), "#303c58", 1.2), _BODY)
    squint = mirrored(line("M8-1Q14-7 21-1", INK, 2.2) + line("M24-2l4-2M24 1l4 2M10 4q5 2 10 0", "#b07860", 0.9)
                      + part("M4-10Q12-21 29-9Q16-12 4-10z", WHITE, 1))
    beard = (part("M-32 2Q-26 18-12 15H12Q26 18 32 2Q42 34 24 54l-3-4Q14 70 0 78Q-14 68-20 52l-4 3Q-42 34-32 2z",
                  "#f0ecec", 5) + line("M-22 30q0 12 6 20M-9 38q0 16 6 28M8 38q2 12-2 22M22 30q0 10-4 16", "#b0a8c0", 1)
             + path("M-7 25Q0 35 7 25z", "#883040") + wire("M6 27Q22 42 40 38", "#5a3420", 3)
             + part("M36 26h15v10q-1 10-9 9t-6-9z", "#a06034") + ellipse(43.5, 26, 7, 2.4, "#f87830")
             + mirrored(part("M0 14Q16 10 27 26Q10 31 0 22z", WHITE, 2)) + part(oval(0, 9, 8, 7), "#f09c84"))
    cap = (part("M-38-18Q-52-44-14-52Q44-60 42-28L36-18z", "#8c7458", 5)
           + part("M-35-18Q0-36 37-18Q0-23-35-18z", "#604c44")
           + line("M-24-46L-30-27M-6-51L-9-31M12-52l2 21M28-48l3 22M-40-34Q0-50 40-38", "#5c4840", 0.8)
           + place(part(oval(0, 0, 3.4, 6), "#f03c28", 1) + line("M0-13V-6M0 6v5", WHITE, 1.4), 27, -36, 1, 24))
    return (inked(part(_BODY, "#546890", 6) + quilting + _head(skin, 22) + squint + beard + cap)
            + line("M45 20q-6-7 1-13t2-15", WHITE, 2.4, opacity=0.5))


def _ranger_ilse() -> str:
    skin, hair = "#f8ccac", "#d87030"
    braid = "".join(place(part(oval(0, 0, 9 - index * 0.4, 6), hair), x, y, 1, 30 * (-1) ** index)
                    for index, (x, y) in reversed(list(enumerate(spline(((30, 18), (36, 42), (33, 74)), 4)))))
    jacket = (part(_BODY, "#4c7c48", 6) + part("M-16 44L0 60 16 44 8 78H-8z", "#d84030")
              + mirrored(part("M16 41L34 50 20 70 5 58z", "#689858"))
              + part("M-48 62h16v9q-2 7-8 9q-6-2-8-9z", GILT, 1) + path("M-40 64l5 11h-10z", "#285838"))
    freckles = mirrored("".join(circle(x, y, 0.8, "#c07048")
                                for x, y in ((12, 9), (17, 11), (21, 8), (16, 7), (23, 12))))
    hat = (part(oval(0, -30, 60, 12), "#a07c48", 4)
           + part("M-29-32Q-28-60-12-66Q0-58 12-66Q28-60 29-32Q0-24-29-32z", "#b89058", 5)
           + part("M-29-40Q0-32 29-40v8Q0-24-29-32z", "#503830", 1)
           + part("M22-35Q22-60 46-68Q44-44 22-35z", "#58b0e0", 1.5)
           + line("M22-35L42-62M29-51l7 3M33-57l7 3", "#203868", 1))
    return inked(part("M-34-24Q-46 14-30 32H30Q46 14 34-24z", "#a84820", 4) + jacket + _head(skin, 14)
                 + _eyes("#48985c", "#a04820", 2.2, True) + freckles + _nose(skin) + _smile("#c85858", 9, 5) + braid
                 + part("M-34 4Q-40-26-20-28H30Q38-16 34 2Q28-16 10-21Q-18-20-28-12z", hair, 3) + hat)


def _mama_odile() -> str:
    skin = "#9c6040"
    beads = "".join(part(oval(x, y, 3.6), ("#f8c838", "#38c8b0", "#f05848")[index % 3], 1)
                    for index, (x, y) in enumerate(spline(((-21, 45), (-13, 62), (13, 62), (21, 45)), 4)))
    shawl = (part(_BODY, "#7c3c98", 6) + part("M-22 44Q0 40 22 44L12 90H-12z", "#f8ecd0")
             + mirrored(line("M27 48L18 90", "#f8c838", 3, stroke_dasharray="1 5") + circle(46, 68, 4, "#f078a8")))
    wrap = "M-34-6Q-48-34-34-52Q-14-72 20-64Q50-52 34-6Q26-24 0-28Q-26-24-34-6z"
    folds = (line("M-40-22Q-10-36 30-62M-40-40Q-16-48 4-68M38-22Q22-34 2-38M42-40Q30-46 18-48", "#c03828", 4)
             + line("M-40-30Q-12-42 18-66M40-31Q26-40 10-43", "#209880", 2, stroke_dasharray="1 4"))
    turban = (part("M8-58Q10-82 34-74Q30-62 16-56zM14-58Q42-72 52-54Q34-48 16-54z", "#f08828", 3)
              + part(wrap, "#f8b030", 5) + clipped(folds, wrap) + part(oval(14, -58, 7, 6), "#e06828")
              + part(oval(0, -30, 4.4, 5.4), "#38c8b0", 1.5))
    return inked(shawl + _head(skin, 26) + beads + mirrored(wire(oval(35, 20, 8, 10), "#f8d060", 2))
                 + _eyes("#603018", "#383040", 2.2, True) + mirrored(line("M25 3l3 2M11 12q6 3 7 9", "#683828", 0.9))
                 + _nose(skin) + _smile("#882838", 13, 12) + turban)


def _skipper_tor() -> str:
    skin, hair = "#eeb090", "#d89040"
    knit = line("M-24 66" + "l4 5 4-5" * 6, "#f0f0f0", 2) + line("M-22 76H24", "#f0f0f0", 2, stroke_dasharray=".1 5")
    coat = (part(_BODY, "#283c70", 6)
            + knit + mirrored(part("M24 40Q74 50 76 90H24Q32 64 24 40z", "#f8c028", 5)
                              + part("M22 36L46 44 40 62 28 58z", "#fcd858") + circle(36, 73, 2.6, INK)))
    beard = (part("M-33 0Q-26 18-12 16H12Q26 18 33 0Q42 30 28 46l-4-2-5 10-6-3L0 60l-13-9-6 3-5-10-4 2Q-42 30-33 0z",
                  hair, 5) + line("M-24 26q0 10 4 15M-10 36l3 12M10 36L7 48M24 26q0 10-4 15", "#905028", 1.1)
             + line("M-7 28Q0 31 8 27", "#782c30", 2.6) + mirrored(part("M0 15Q16 11 24 30Q10 28 0 22z", "#e8a850"))
             + part("M-4-2H4L9 12Q0 19-9 12z", "#f0a084", 2))
    cap = (part("M-34-28Q-52-50-20-56Q0-62 20-56Q52-50 34-28z", "#f4f4f8", 5)
           + part("M-35-34Q0-42 35-34v12H-35z", "#202c58") + part("M-36-22Q0-30 36-22Q22-14 0-15T-36-22z", "#282838")
           + line("M-33-26Q0-33 33-26", "#f0c858", 1.8) + part(oval(0, -43, 9), "#202c58", 1)
           + line("M0-49v12M-3-46h6M-5-41q5 8 10 0", "#f8d868", 1.5))
    return inked(coat + _head(skin, 26) + _eyes("#4890d0", "#b06830", 4) + line("M22 3l5 8M22 8l5-2", "#b86860", 1)
                 + beard + cap)


def _doctor_nalani() -> str:
    rng, skin = Random("nalani"), "#cc8c5c"
    curls = mirrored("".join(part(oval(x + rng.uniform(-2, 2), y, 14), "#38284c", 4)
                             for x, y in ((40, 48), (42, 30), (38, 10), (34, -12), (26, -30), (9, -38))))
    coat = (part(_BODY, "#f0f4f8", 6) + part("M-20 44H20L12 90H-12z", "#20a8b8")
            + mirrored(part("M19 42L36 50 28 62l4 5L12 90z", WHITE)) + part("M42 58h6v19q-3 4-6 0z", "#78f0b0", 1)
            + part("M41 55h8v5h-8z", "#c89058", 1) + part("M36 70h20v16H36z", "#e0e8f4", 1))
    mask = (wire("M-35-24Q0-40 35-24", "#f8c830", 4)
            + part("M-24-44Q0-50 24-44Q30-28 18-25Q6-25 0-31Q-6-25-18-25Q-30-28-24-44z", "#f8c830")
            + path("M-21-41Q0-46 21-41Q24-30 17-29Q8-29 0-36Q-8-29-17-29Q-24-30-21-41z", vertical("#d8fcff", "#48b0e0"))
            + line("M-16-32l6-8M10-34l5-6", WHITE, 1.6))
    flower = "".join(place(part("M0 0C-13-8-5-19 0-15C6-19 12-8 0 0z", "#f85070", 1.5), angle=72 * petal)
                     for petal in range(5))
    glasses = mirrored(circle(14, -1, 11, WHITE, opacity=0.12)
                       + line(oval(14, -1, 11) + "M0-4l3 1M25-3l7-2", STEEL, 1.3))
    return inked(rect(-36, 0, 72, 50, "#241834") + curls + coat + _head(skin, 16) + line("M-13 47Q0 70 13 47", INK, 0.8)
                 + part("M0 68l-7-7q7-7 14 0z", "#ffe0d0", 1) + _eyes("#583018", "#281838", 2.2, True) + _nose(skin)
                 + _smile("#b04050", 11, 9) + glasses
                 + mirrored(part("M0-42Q40-44 35 6Q30-18 0-27z", "#443058", 3)) + mask
                 + place(flower + circle(0, 0, 3, "#ffd848"), -38, -10, 0.95))


def _backdrop(sky: tuple[str, str], land: str, colour: str) -> str:
    return (rect(-80, -80, 160, 160, vertical(*sky)) + circle(-10, -10, 90, glow(WHITE), opacity=0.45)
            + path(land + "V80H-80z", colour, opacity=0.7))


def sprites() -> Iterator[Sprite]:
    for name, draw, backdrop in (
            ("old_matvei", _old_matvei,
             _backdrop(("#6c84c8", "#ffd8a8"), "M-80 20l22-34 30 40H30L60-6 80 22", "#7078b0")),
            ("ranger_ilse", _ranger_ilse,
             _backdrop(("#58a8d8", "#d8f4e0"), "M-80 30l12-44 11 40 8-26 9 40H40l11-42 9 30 11-48 9 44", "#28705c")),
            ("mama_odile", _mama_odile,
             _backdrop(("#286058", "#d0e090"),
                       "M-80-80h44l-4 30-5-22-4 40-6-44-9 6Q-64 30-46 48H46Q66 26 66-66l-6 40-4-44-4 22-4-32H80",
                       "#1c4038")),
            ("skipper_tor", _skipper_tor,
             _backdrop(("#14205c", "#48c8a8"), "M-80 10l16-26 24 50H40L66-10 80 14", "#d8e8fc")),
            ("doctor_nalani", _doctor_nalani,
             _backdrop(("#28a0e8", "#fff0c8"), "M-80 24q20-6 40 0t40 0 40 0 40 0", "#18b8c8"))):
        body = clipped(backdrop
                       + place(draw(), 0, 2), "M-80-68q0-12 12-12H68q12 0 12 12V68q0 12-12 12H-68q-12 0-12-12z")
        yield Sprite(f"character/{name}", (-80, -80, 160, 160), body, page_group="characters")
