"""The Tome of Runes, lying open."""

from collections.abc import Iterator

from art.kit.motifs import letter
from art.kit.paint import GILT, blur, horizontal, noise, vertical
from art.kit.palette import GOLD, INK, mix
from art.kit.svg import circle, group, line, mirrored, oval, path, place, rect, stretch
from art.sprite import Sprite

_SEPIA = "#7a5426"


def _leaf(reach: float, drop: float) -> str:
    """Path data for a page right of the spine."""
    return (f"M0 {-276 + drop}C70-304 300-292 {reach} {-288 + drop}V{278 + drop}"
            f"C300 {274 + drop} 70 {264 + drop} 0 {286 + drop / 2}z")


def _right_half() -> str:
    board = "M0-288H572q14 0 14 14V290q0 14-14 14H0z"
    cover = path(board, vertical("#64305c", "#34163c"), stroke=INK, stroke_width=2)
    guard = path("M0 0H-64l10 9q-30 4-36 10-6 6-10 36L10 64V14Q10 0 0 0z", GILT, stroke=INK, stroke_width=1.2)
    guards = place(guard, 578, -290) + place(stretch(guard, 1, -1), 578, 306)
    edges = "".join(path(_leaf(556 + step * 3.2, step * 3), mix("#d8c498", "#8a6c44", step / 6), stroke=_SEPIA,
                         stroke_width=0.7) for step in range(5, 0, -1))
    page = _leaf(556, 0)
    paper = (path(page, "#ecdfbe", stroke=_SEPIA) + path(page, INK, filter=noise(".008", "#c49c5c", 1.1, -0.42, 3, 3))
             + rect(0, -280, 70, 562, horizontal(("#3a2010", 0.75), ("#6a4420", 0.22), ("#6a4420", 0.06), (_SEPIA, 0)))
             + rect(506, -288, 50, 566, horizontal((_SEPIA, 0), (_SEPIA, 0.25))))
    sigil = group(line(oval(0, 0, 190) + oval(0, 0, 160), _SEPIA, 2),
                  line("M0-160L139 80H-139zM0 160L139-80H-139z", _SEPIA),
                  *(place(place(letter(step, _SEPIA, 0.8), 0, -175, 2.4), angle=step * 15) for step in range(24)),
                  opacity=0.07)
    margin = "".join(place(letter(step * 3, _SEPIA, 1), 542, -240 + step * 20) for step in range(25))
    return cover + guards + edges + paper + place(sigil, 280, 0) + group(margin, opacity=0.55)


def open_book() -> str:
    """Fits (0, 0, 1180, 620)."""
    ribbon = path("M-7-284H7V304L0 294-7 304z", vertical("#7a2432", "#b03a34", "#7a2432"), stroke="#35142c")
    shadow = rect(-570, -270, 1140, 570, INK, filter=blur(6))
    return place(shadow + mirrored(_right_half()) + ribbon + circle(0, -284, 7, GOLD, stroke=INK), 590, 304)


def sprites() -> Iterator[Sprite]:
    yield Sprite("tome", (0, 0, 1180, 620), open_book(), 1.25, own_page=True)
