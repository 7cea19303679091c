"""The cabin wall on which trophies hang, and the mount of one fish."""

from collections.abc import Iterator
from random import Random

from art.kit.motifs import flame
from art.kit.paint import GILT, glow, horizontal, inked, part, radial, vertical
from art.kit.palette import INK, WARM_STONE, WHITE, WOOD, shade
from art.kit.svg import circle, clipped, ellipse, group, line, mirrored, oval, path, place, polygon, rect
from art.sheets.fishing.boat import lantern
from art.sheets.fishing.tackle import bobber, reel, wire
from art.sprite import Sprite

_WIDTH, _HEIGHT, _FLOOR = 900, 480, 424


def _grain(rng: Random, left: float, top: float, width: float, height: float, count: int) -> str:
    body = ""
    for _ in range(count):
        x, y = left + rng.uniform(-40, width), top + rng.uniform(0.12, 0.88) * height
        body += line(f"M{x:.0f} {y:.1f}q30 {rng.uniform(-2, 2):.1f} 60 0t{rng.uniform(20, 90):.0f} 0",
                     rng.choice((WOOD[0], WOOD[0], WOOD[3])), 0.7, stroke_opacity=0.26)
    return body


def _walls(rng: Random) -> str:
    body = rect(0, 0, _WIDTH, _HEIGHT, WOOD[0])
    for y in range(4, _FLOOR, 42):
        tone = 0.42 + rng.uniform(-0.05, 0.05)
        body += rect(0, y, _WIDTH, 40.5,
                     vertical(*(shade(WOOD, tone + light) for light in (0, 0.17, 0.08, -0.04, -0.24))))
        body += _grain(rng, 0, y, _WIDTH, 40, 30)
        for x in (rng.uniform(0, _WIDTH) for _ in range(2)):
            body += line(oval(x, y + 20, 10, 5) + oval(x, y + 20, 4, 2), WOOD[0], 1, stroke_opacity=0.4)
    for plank in range(-4, 20):
        x = plank * 56
        body += polygon([(x, _FLOOR), (x + 56, _FLOOR), ((x + 56) * 1.3 - 135, _HEIGHT), (x * 1.3 - 135, _HEIGHT)],
                        shade(WOOD, rng.uniform(0.4, 0.56)), stroke=WOOD[0])
    return (body + rect(0, _FLOOR, _WIDTH, 20, vertical((INK, 0.6), (INK, 0)))
            + rect(0, 24, _WIDTH, 26, vertical((INK, 0.6), (INK, 0)))
            + rect(0, 0, _WIDTH, 25, vertical(WOOD[0], WOOD[1], shade(WOOD, 0.45))) + _grain(rng, 0, 0, _WIDTH, 24, 20))


def _hearth(rng: Random) -> str:
    body = ""
    for y in range(10, _FLOOR + 6, 21):
        x, edge = -rng.uniform(0, 24), 104 if y < 260 else 138
        body += rect(0, y, edge - 2, 22, WARM_STONE[0])
        while x < edge - 4:
            width = rng.uniform(26, 42)
            width = edge - x if x + width > edge - 14 else width
            tone = rng.uniform(0.36, 0.58)
            body += rect(x + 1, y + 1, width - 2, 19,
                         vertical(shade(WARM_STONE, tone + 0.1), shade(WARM_STONE, tone - 0.1)), rx=6)
            x += width
    body += path("M16 430V356Q62 306 110 356V430z", vertical("#180c1c", "#481820", "#b04820"), stroke=WARM_STONE[3],
                 stroke_width=7, stroke_dasharray="13 2", stroke_linecap="butt")
    body += part("M-4 430H146v12H-4z", WARM_STONE[2], 3)
    shelf = (part("M-4 268H150v15H-4z", WOOD[2], 4) + part("M14 268v-40h11v40z", "#a83838")
             + part("M26 268v-34h9v34z", "#386890")
             + part("M37 268l8-32 8 2-8 30z", "#588848") + line("M15 236h9M27 241h7", "#f0d080", 1.4)
             + line("M76 230h-8q0 15 12 15M100 230h8q0 15-12 15", "#e0b858", 2.6)
             + part("M75 224h26q0 22-10 26v10h8v8H77v-8h8v-10q-10-4-10-26z", GILT)
             + part("M124 268v-20h8v20z", "#f8ecd0"))
    clock = (part(oval(52, 130, 28), GILT, 3) + part(oval(52, 130, 21), "#f8ecd0", 1)
             + line("M52 130l11-9M52 130l-4-14", INK, 1.8)
             + line(oval(52, 130, 17), INK, 2.6, stroke_dasharray="1 7.9", stroke_linecap="butt"))
    return body + inked(shelf + clock)


def _fires() -> str:
    return (circle(63, 396, 70, glow("#ffb040"), fill_opacity=0.6) + place(flame(0.3), 46, 418, 1.1)
            + place(flame(0.7), 82, 418, 1.05) + place(flame(), 63, 420, 1.7)
            + wire("M32 424L90 414M38 414L96 425", WOOD[1], 8) + circle(128, 238, 30, glow("#ffc060"), fill_opacity=0.6)
            + place(flame(), 128, 247, 0.32) + line("M776 20v22", INK, 1.4) + place(lantern(), 776, 40, 1.4))


def _window() -> str:
    pane = "M796 250V132a42 42 0 0 1 84 0V250z"
    land = (path("M790 190l26-46 22 34 16-20 32 36v22h-96z", vertical("#b4587c", "#543878"))
            + path("M816 144l11 17-8-3-4 8-4-7-5 3zM854 158l9 10-7-1-7-2z", "#ffc8b0")
            + path("M790 215v-8" + "l3-13 3 12 3-8 3 9" * 8 + "v8z", "#241c48"))
    view = (rect(790, 86, 96, 130, vertical("#28286c", "#a04888", "#ffa850")) + circle(858, 120, 7, "#fff8e0")
            + land + rect(790, 214, 96, 40, vertical("#f09868", "#584080"))
            + line("M806 222h22M840 230h28M812 239h26", "#ffd8a0", 1, stroke_opacity=0.7))
    return clipped(view, pane) + inked(wire(pane, WOOD[2], 8) + wire("M838 92V250M798 160h80", WOOD[2], 3)
                                       + part("M784 250H892v10H784z", WOOD[3]))


def _corner() -> str:
    rods = "".join(wire(f"M{x} 400Q{x - 4} 320 {x - lean} 272", colour, 2) + place(reel(spool), x + 4, 340 + lean, 0.8)
                   for x, lean, colour, spool in ((832, 20, "#58c0a0", "#b8c4c8"), (858, -6, "#d0a860", "#d84830")))
    barrel = (part("M812 368Q802 410 812 448Q846 458 880 448Q890 410 880 368z", WOOD[2], 6)
              + line("M826 372q-5 40 0 78M846 372v80M866 372q5 40 0 78", WOOD[0], 1)
              + wire("M809 386q37 10 74 0M809 430q37 10 74 0", "#68708c", 4))
    return inked(part(oval(846, 368, 34, 7), WOOD[0]) + rods + barrel)


def _cat() -> str:
    return inked(part("M-30 0C-36-34 24-40 30-6Q30 2 20 2z", "#e8923c", 5)
                 + line("M-4-27l-2 9M6-26l-3 9M15-22l-4 8", "#a84c1c", 2.2) + wire("M28-4Q26 8-6 4", "#e8923c", 6)
                 + part("M-42-14l-2-15 12 8zM-28-22l11-7 0 15z", "#e8923c") + part(oval(-29, -10, 15, 12), "#f0a048", 3)
                 + ellipse(-30, -4, 6, 4, "#fbecd0") + line("M-39-11q3 3 6 0M-27-11q3 3 6 0", INK, 1.1)
                 + circle(-30, -6.5, 1.4, "#c04850"))


def _room() -> str:
    rng = Random("cabin")
    rug = "".join(ellipse(330, 456, 190 - ring * 13, 21 - ring * 2.1,
                          ("#8c2c38", "#e0b878", "#2c5868", "#c05838")[ring % 4]) for ring in range(8))
    floats = line("M104 26" + "q56 26 112 0" * 6, "#d8c08c", 1.2) + "".join(
        place(bobber(), 160 + 112 * swag, 52, 0.6, rng.uniform(-8, 8)) for swag in range(6))
    body = (_walls(rng) + rect(100, 0, 40, _FLOOR, horizontal((INK, 0.5), (INK, 0))) + rug + _hearth(rng) + _window()
            + _corner() + floats + place(_cat(), 226, 458))
    light = group(circle(64, 396, 250, glow("#ff9030")), circle(776, 68, 130, glow("#ffc060")), opacity=0.36)
    corners = radial(*(("#180c28", opacity) for opacity in (0, 0, 0.06, 0.24)))
    return body + rect(0, 0, _WIDTH, _HEIGHT, corners) + light + _fires()


def _plaque() -> str:
    outline = ("M0-54Q20-46 50-49H84Q86-34 101-32Q109 0 101 32Q86 34 84 49H50Q20 46 0 54Q-20 46-50 49H-84Q-86 34-101 32"
               "Q-109 0-101-32Q-86-34-84-49H-50Q-20-46 0-54z")
    face = clipped(rect(-110, -56, 220, 112, vertical("#e0b474", "#b88048"))
                   + _grain(Random("plaque"), -110, -56, 220, 112, 50), outline)
    plate = part("M-40 37H40v18H-40z", vertical("#fff0b8", "#e0b858"), 1.5) + mirrored(circle(35, 46, 1.4, WOOD[1]))
    return (place(path(outline, INK, fill_opacity=0.4), 3, 4)
            + inked(part(outline, "#7c4430", 4) + group(face + line(outline, WOOD[0], 1.4), transform="scale(.93 .87)")
                    + mirrored(part(oval(89, 0, 3), GILT, 1)) + plate)
            + line("M-80-46H-52", WHITE, 1, stroke_opacity=0.4))


def sprites() -> Iterator[Sprite]:
    yield Sprite("trophy/room", (0, 0, _WIDTH, _HEIGHT), _room(), scale=1.5, own_page=True)
    yield Sprite("trophy/plaque", (-112, -60, 224, 120), _plaque(), page_group="goods")
