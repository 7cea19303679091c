"""Symbols for buttons and tables, each within 14 of its origin."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import inked, part
from art.kit.palette import INK
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place
from art.sheets.arcanum.common import LEATHER, STEEL, TRIM, puffs, rays, skull, sword
from art.sheets.arcanum.runes import LIGHTNING, STAR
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
        "undo": line("M-5-5H3A7.5 7.5 0 0 1 3 10H-4", _CREAM, 3.6) + path("M-13-5l9-7.5v15z", _CREAM),
        "restart": line("M9 4A9.5 9.5 0 1 1 5-7.5", _CREAM, 3.6) + path("M12.5-1L0-3l10-10z", _CREAM),
        "rally": (line(oval(-4, 9, 8, 3.4), TRIM, 1.4) + line("M-4 9V-12", _CREAM, 2.4)
                  + part("M-3-12L13-6-3 0z", "#58c878", 1)),
        "challenge": mirrored(place(sword(), scale=0.72, angle=45)),
        "sandbox": (part("M-11 11V-11h4v3h2v-3h4V-2H5V-11h4v3h2v-3h2V11z", "#f0cc80", 1.5)
                    + path("M-3 11V6a3.5 4 0 0 1 7 0v5z", LEATHER) + line("M-13 12H13", "#d8a858", 2.4)),
        "daily": (part("M-11-9H11V12H-11z", _CREAM, 1) + path("M-11-9H11v5H-11z", "#d8483a")
                  + line("M-6-12v5M6-12v5", TRIM, 2.2)
                  + place(rays(8, 3, 7, 1.6, "#e8902a") + circle(0, 0, 3.4, "#e8902a"), 0, 4)),
        "bestiary": (part("M-10-12H11V12H-8Q-10 12-10 9z", "#a83c38", 1.5) + path("M-8 8H11v3H-8z", _CREAM)
                     + line("M-1-8Q-2-2-5 3M3-8Q2-1-1 4M7-7Q6-1 3 4", "#ffe9a0", 1.8)),
        "achievement": (mirrored(line("M7-9h5Q12 0 5 1", TRIM, 1.8))
                        + part("M-8-12H8C8 0 5 3 2 4V8L7 10v3H-7V10L-2 8V4C-5 3-8 0-8-12z", "#f4cc58", 1.5)
                        + place(path(STAR, "#fffbe6"), 0, -5, 0.36)),
        "modifier": place(part("M-9-9H9V9H-9z", _CREAM, 1.5) + "".join(
            circle(x, y, 1.8, "#5b35a8") for x, y in ((-5, -5), (5, -5), (0, 0), (-5, 5), (5, 5))), angle=16),
        "damage": rays(8, 0, 13, 6, "#f0702a") + place(sword(), scale=0.76, angle=45),
        "kills": place(skull(INK, _CREAM), 0, 1, 1.25),
        "leak": (part("M0 12V-4C0-15 13-15 13-4V12z", STEEL, 1.5) + path("M3 12V-3c0-7 7-7 7 0V12z", INK)
                 + part("M-13 0h9v-5l10 8-10 8v-5h-9z", "#f05040", 1)),
        "tide": (part("M-13 11C-12-2-6-11 3-11Q11-11 11-3C5-7-1-3 2 3Q5 8 13 6V11z", "#58b8e8", 1.5)
                 + line("M-7-2Q-2-11 8-7", "#f0fdff", 2)),
        "storm": (place(part(LIGHTNING, "#ffe860", 1), 0, 5, 0.66)
                  + puffs(("#4b4c6b", "#8d90b0", "#d8dcec", "#ffffff"), (-7, -3, 5.5), (0, -6, 7), (7, -3, 5.5))),
    }


def sprites() -> Iterator[Sprite]:
    for name, body in _symbols().items():
        yield Sprite(f"icon/symbol/{name}", (-15, -15, 30, 30), inked(body))
