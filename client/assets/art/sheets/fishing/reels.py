"""The reels that are sold apart from a rod, and spools of line."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import GILT, horizontal, inked, part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, clipped, ellipse, line, oval, path, place, rect
from art.sheets.fishing.tackle import STEEL, wire
from art.sprite import Sprite

_SILVER = vertical("#f4f8ff", STEEL, "#687494", "#b0bcd0")


def _piece(data: str, fill: str) -> str:
    """`part` for a drawing that is shown three times its size."""
    return path(data, fill, stroke="#1a1428", stroke_width=0.45)


def _round_about(body: str, count: int) -> str:
    return "".join(place(body, angle=360 * step / count) for step in range(count))


def _crank(x: float, y: float, knob: str, size: float = 2.2) -> str:
    return (line(f"M0 0L{x} {y}", "#1a1428", 2.3)
            + line(f"M0 0L{x} {y}", "#e4ecf8", 1.4) + _piece(oval(0, 0, 1.5), _SILVER) + _piece(oval(x, y, size), knob)
            + circle(x - size / 3, y - size / 3, size / 3.4, WHITE, opacity=0.7))


_FOOT = _piece("M-6-11.5H6v1.6H1.6V-7h-3.2v-2.9H-6z", _SILVER)
_SHINE = line("M-7-3A7.6 7.6 0 0 1-2-7.4", WHITE, 0.7, opacity=0.8)

REELS = {
    "clicker": (_FOOT + _piece(oval(0, 0, 9), GILT) + _piece(oval(0, 0, 7.4), vertical("#c88848", "#7c4828"))
                + _round_about(circle(0, -5, 1.3, "#e8f878", stroke=INK, stroke_width=0.5), 8) + _SHINE
                + _piece(oval(0, 0, 2.2), GILT) + _piece(oval(5.4, 5.4, 2.2), "#f6ecd0")),
    "quickwind": (_piece("M-9-11.5H3v1.6H-2L-1-3H-5v-6.9H-9z", _SILVER)
                  + _piece("M-10 2Q-10-5-2-5H3V7H-4Q-10 7-10 2z", vertical("#90f0a0", "#28a068", "#14584c"))
                  + _piece("M1-6l4 1V7L1 8z", "#303858")
                  + _piece("M5-3.5h5v9H5z", vertical(WHITE, "#e8f878", "#90a040"))
                  + _piece("M10-4.5h1.6v11H10z", _SILVER) + line("M3-6C12-12 14 10 3 8", "#e4ecf8", 0.7)
                  + place(_crank(-4, 7.5, "#f8d040"), -4, 1)),
    "winch": (_round_about(_piece("M-1.7-8l.5-2.8h2.4l.5 2.8z", "#8894b0"), 12) + _piece(oval(0, 0, 8.8), _SILVER)
              + _piece(oval(0, 0, 7), vertical("#e86040", "#8c2430")) + _round_about(circle(0, -5.4, 0.7, STEEL), 6)
              + _SHINE + _piece(oval(0, 0, 3.4), "#384060") + _crank(7.5, 7.5, "#a87040", 3)),
    "silk_drag": (_FOOT + _piece(oval(0, 0, 9), _SILVER) + _piece(oval(0, 0, 7.8), vertical("#c8a0f8", "#5b35a8"))
                  + _round_about(path("M0-2Q5-3 3.4-6.2Q2.6-3.6 0-2z", "#f8e8ff"), 7) + _SHINE
                  + _round_about(_piece("M-1.2-1L0-4.6 1.2-1z", GILT), 5) + _crank(8, 5, "#fff0f8")),
    "deep_spool": (_piece(oval(-3.5, -1, 7.5, 9.6), GILT) + _piece("M-4-8.4H3V7.4H-4Q-9-1-4-8.4z",
                                                                   vertical("#c8fff0", "#38b8c8", "#185888"))
                   + line("M-2.6-8Q-7.4-1-2.6 7M-1-8Q-6-1-1 7", "#185888", 0.35) + _piece(oval(3, 0, 7.5, 9.8), GILT)
                   + _piece(oval(3.3, 0, 5.4, 7.4), vertical("#4878d8", "#182860"))
                   + line("M0-4.4Q3.4-8 6.8-4.4", "#f85040", 1.1) + place(_crank(5.4, 8, "#282840", 2.6), 3.3, 0)),
}


def _spool(flange: str, thread: str, windings: str, tail: str) -> str:
    drum = "M-19-16H19V16A19 7 0 0 1-19 16z"
    roundness = rect(-19, -16, 38, 40, horizontal((WHITE, 0), (WHITE, 0.4), (WHITE, 0), ("#1c1240", 0.2),
                                                  ("#1c1240", 0.6)))
    return place(part("M-25 18a25 9 0 0 1 50 0v3a25 9 0 0 1-50 0z", flange)
                 + clipped(rect(-19, -16, 38, 40, thread) + windings + roundness, drum)
                 + part("M-25-21h50v3a25 9 0 0 1-50 0z", flange) + part(oval(0, -21, 25, 9), flange, 1)
                 + ellipse(0, -21, 15, 5.2, "#f6ecd0") + ellipse(0, -21, 5, 2, INK) + tail, -2, -2, 0.92, -10)


def _windings(colour: str, step: int, width: float, dashes: str = "none") -> str:
    return line("".join(f"M{-19 - y % 3} {y}a20 7 0 0 0 40 0" for y in range(-16, 18, step)), colour, width,
                stroke_dasharray=dashes, stroke_linecap="butt")


def _lines() -> dict[str, str]:
    tail = "M19-2Q32 6 29 20T6 35Q-8 32-18 35"
    weave = _windings("#c8f078", 4, 2.6, "2 2.4")
    return {
        "nylon": _spool("#58a0e0", "#e8f0f4", _windings("#98b0c8", 2, 0.5), line(tail, "#e8f0f4", 1)),
        "braid": _spool("#c89858", "#287848", weave,
                        wire(tail, "#287848", 2) + line(tail, "#c8f078", 1.6, stroke_dasharray=".2 3.4")),
        "fluorocarbon": (_spool("#f0f4fc", "#f0a8d8", _windings("#b8f8ff", 3, 1), line(tail, "#f8d0f0", 0.9))
                         + place(sparkle(8), -11, 4)),
        "steel_leader": _spool("#c03830", "#485070", _windings("#e0e8f8", 4, 2.6, "3 1"),
                               wire("M19-2Q30 2 30 12", STEEL, 1.4) + wire(oval(30, 14, 2), STEEL, 1)
                               + part(oval(30, 20, 2.8, 4), GILT, 1) + wire("M30 24q6 9-1 9t0-7", STEEL, 1)),
        "kevlar": _spool("#383850", "#f8c828", _windings("#483018", 5, 1.6, "6 2"), wire(tail, "#f8c828", 2.6)),
    }


def sprites() -> Iterator[Sprite]:
    for name, reel in REELS.items():
        yield Sprite(f"reel/{name}", (-13, -13, 26, 26), inked(reel, 0.35), scale=7, page_group="goods")
    for name, spool in _lines().items():
        yield Sprite(f"line/{name}", (-36, -36, 72, 72), inked(spool), scale=2.5, page_group="goods")
