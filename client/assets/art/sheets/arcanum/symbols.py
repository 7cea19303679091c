"""Symbols for the buttons of a battle, each within 14 of its origin."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import inked, part
from art.kit.svg import ellipse, line, oval, path, place
from art.sprite import Sprite

_CREAM = "#f8ecc8"
_HEART = "M0 11C-17-1-11-15 0-6C11-15 17-1 0 11z"


def _symbols() -> dict[str, str]:
    horn = (part("M-13-7C-10 3-1 2 6-10L13 1C4 12-13 10-13-7z", _CREAM, 1.5) + line("M-7-1l-2 6M0-2l2 9", "#c9862a", 2)
            + place(ellipse(0, 0, 2.6, 6.6, "#5a3420", stroke="#e8c468", stroke_width=1.4), 9.5, -4.5, angle=-32))
    tree = (line("M0 8V0M-8-3L0 4 8-3M0 0V-8", "#e8c468", 2.2) + part(oval(0, 9, 3.4), _CREAM, 1)
            + "".join(place(sparkle(6, _CREAM), x, y) for x, y in ((-8, -4), (8, -4), (0, -8))))
    return {
        "horn": horn,
        "skills": tree,
        "first": path("M-10-9L4 0-10 9z", _CREAM) + line("M8-8V8", _CREAM, 3.4),
        "last": path("M10-9L-4 0 10 9z", _CREAM) + line("M-8-8V8", _CREAM, 3.4),
        "strongest": path(_HEART, _CREAM),
        "weakest": line(_HEART, _CREAM, 1.8) + path("M0 11L-7 4H7z", _CREAM),
    }


def sprites() -> Iterator[Sprite]:
    for name, body in _symbols().items():
        yield Sprite(f"icon/symbol/{name}", (-15, -15, 30, 30), inked(body))
