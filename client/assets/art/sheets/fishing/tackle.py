"""Rods and lures as the shop shows them, and the float."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import GILT, horizontal, inked, part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, clipped, line, oval, path, place, rect
from art.sprite import Sprite

STEEL = "#c8d4e0"
# The blank, its whippings, the grip and the reel.
_RODS = {"grandpa": ("#d0a860", "#6a4424", "#8a5a34", "#a87848"), "glass": ("#58c0a0", "#f6ecd0", "#d8b078", "#b8c4c8"),
         "carbon": ("#484c68", "#e8482c", "#2c2c40", "#d84830"), "titan": ("#d8e4f4", "#e8b848", "#38489c", "#f0c458")}


def wire(data: str, colour: str, width: float) -> str:
    return line(data, "#1a1428", width + 1.2) + line(data, colour, width)


def reel(colour: str) -> str:
    spokes = "".join(place(circle(0, -4.6, 1.4, "#1a1428", opacity=0.7), angle=60 * spoke) for spoke in range(6))
    return part(oval(0, 0, 8), colour) + spokes + wire("M0 0l8 5", STEEL, 1.4) + part(oval(8, 5, 2.4), "#f6ecd0", 1)


def _rod(name: str) -> str:
    blank, whipping, grip, spool = _RODS[name]
    body = line("M-10 20L4 0L17-17L33-27V6", "#f6f2e0", 0.7) + part("M-30 27Q-2-22 33-29l.4 2Q1-18-26 30z", blank, 1.2)
    for x, y in ((-8, -1.5), (4, -13), (17, -22)):
        body += place(line("M0-2.2v4.4", whipping, 2.4) + line(oval(0, 5, 2), STEEL, 0.9), x, y, 1, -42)
    body += wire("M-29 30L-18 12.5", grip, 5.6) + line("M-20.5 11l5 3", whipping, 1.8) + place(reel(spool), -11, 21)
    return inked(body + place(bobber(), 33, 12, 0.6)) + (place(sparkle(7), 8, -24) if name == "titan" else "")


def hook() -> str:
    return wire("M3-22V12C3 26-15 26-15 12V5l4 6", STEEL, 1.8) + line(oval(3, -25, 2.8), STEEL, 1.4)


def treble() -> str:
    return wire("M0 0V10C0 17-8 17-8 9M0 10C0 17 8 17 8 9", STEEL, 1.2)


def _worm() -> str:
    body = "M-12-14C0-24 16-14 6-6S-10 2 2 8S22 10 19 24"
    rings = line(body, "#a84860", 6, stroke_dasharray=".6 3", stroke_linecap="butt")
    return hook() + wire(body, "#e8848c", 6) + rings + place(line(body, "#ffd0c8", 1.2, opacity=0.8), -0.8, -1.4)


def _corn() -> str:
    kernel = part("M-7-4Q0-10 7-4Q8 4 3 7H-3Q-8 4-7-4z", "#fcd040") + path("M-3 7h6l-1-4h-4z", "#fff4c0")
    return (hook()
            + "".join(place(kernel, x, y, 1.1, angle) for x, y, angle in ((3, -10, 80), (3, 3, 100), (-2, 17, 160))))


def _wobbler() -> str:
    outline = "M-27 0Q-6-15 16-9Q27-5 26 1Q20 11 2 9Q-14 8-27 0z"
    paint = (rect(-30, -14, 60, 26, vertical("#1c7c48", "#b0dc40", "#fce860", "#f87830"))
             + line("M-15-8l2 8M-7-11l2 11M1-12l2 11", "#14281c", 2) + path("M13-14h16v26H13q-5-13 0-26z", "#e83828"))
    body = (place(treble(), 0, 8) + place(treble(), -26, 0, 0.9, 40) + part("M21 5l11 11-5 3-10-11z", "#b8e8f0", 1)
            + clipped(paint, outline) + line("M-14-5Q0-10 14-7", WHITE, 1.4, opacity=0.7)
            + circle(18, -2, 3.6, "#fff4c0") + circle(18.5, -2, 1.9, INK))
    return place(body, 1, -3, 1, -24)


def _spinner() -> str:
    blade = part("M0 0C-13 8-12 28-3 33C8 28 9 10 0 0z", horizontal("#fff6c8", "#f0c048", "#9a6420"))
    spots = "".join(circle(x, y, 1.6, "#d83028") for x, y in ((-2, 13), (-4, 20), (0, 25)))
    beads = "".join(part(oval(0, y, size), colour, 1)
                    for y, size, colour in ((-9, 3, "#e83828"), (-2, 3.8, GILT), (6, 4.4, GILT)))
    body = (wire("M0-26V14", STEEL, 1) + line(oval(0, -28, 2.6), STEEL, 1.3)
            + part("M0 11l-6 20 6-4 6 4z", "#e84838", 1)
            + place(treble(), 0, 12) + beads + place(blade + spots, 0, -20, 1, 42))
    return place(body, 5, 0, 1, -10)


def bobber() -> str:
    """Its origin is on the waterline."""
    outline = "M0-11C8-9 8 4 0 13C-8 4-8-9 0-11z"
    paint = rect(-9, -12, 18, 26, "#fbf4e4") + rect(-9, -12, 18, 10, "#f03c28") + line("M-8-2h16", INK, 1)
    return (wire("M0-24V19", "#fbf4e4", 1.4) + line("M0-24v6", "#ff6030", 2.6) + clipped(paint, outline)
            + line(outline, "#1a1428", 0.8) + line("M-3-7q-1.5 1.5-1.5 3", WHITE, 1.1))


def sprites() -> Iterator[Sprite]:
    for name, (_, _, _, spool) in _RODS.items():
        yield Sprite(f"rod/{name}", (-40, -38, 80, 76), _rod(name), scale=2.5)
        yield Sprite(f"reel/{name}", (-13, -13, 26, 26), inked(reel(spool)))
    for name, lure in (("worm", _worm), ("corn", _corn), ("wobbler", _wobbler), ("spinner", _spinner)):
        yield Sprite(f"lure/{name}", (-36, -36, 72, 72), inked(lure()), scale=2.5)
    yield Sprite("float", (-9, -28, 18, 50), bobber(), scale=3)
