"""Symbols for the HUD and the menus, 36 across."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import GILT, inked, part, radial
from art.kit.palette import PARCHMENT, WHITE
from art.kit.svg import circle, clipped, line, oval, path, place
from art.sheets.fishing.tackle import reel
from art.sprite import Sprite


def _sun(colour: str) -> str:
    rays = "".join(place(path("M-2.6-10L0-16l2.6 6z", colour), angle=45 * ray) for ray in range(8))
    return rays + circle(0, 0, 8.5, radial("#fffbe0", "#ffe27c", colour))


def _low_sun(colour: str) -> str:
    return clipped(place(_sun(colour), 0, 4), "M-18-18h36V6h-36z") + line("M-15 7h30M-9 12h18", "#8cd0e8", 2.2)


def _small_fish(colour: str) -> str:
    return part("M-8 0Q4-12 15 0Q4 12-8 0L-15 7V-7z", colour, 1.5) + circle(9, -1.5, 1.4, "#1a1428")


def _drawings() -> dict[str, str]:
    return {
        "dawn": _low_sun("#ffb0a0"),
        "day": _sun("#ffb830"),
        "dusk": _low_sun("#f86830"),
        "night": part("M3-14A14 14 0 1 0 14 5A11 11 0 0 1 3-14z", "#e8eeff") + place(sparkle(5), 9, -6),
        "wind": line("M-14-4H5a5 5 0 1 0-5-5M-14 2H10a4.5 4.5 0 1 1-4.5 5M-10 8H-2", "#c8ecf8", 2.4),
        "shop": (line("M-6-6v-6h12v6", "#d8c08c", 2.4) + part("M-15-6h30v19h-30z", "#3f8a68")
                 + part("M-16-7h32v8h-32z", "#58a880")
                 + part("M-3.5-2h7v8h-7z", GILT, 1)),
        "quests": (part("M-10-13h21v24h-21z", PARCHMENT) + line("M-5-6h11M-5-1h11M-5 4h6", "#6a4424", 1.4)
                   + part("M-13-16h26v5h-26zM-13 10h26v5h-26z", "#c89858", 1) + part(oval(8, 7, 4.2), "#d03828", 1)),
        "trophy": (line("M-9-10h-6q0 11 9 11M9-10h6q0 11-9 11", "#e0b858", 2.2)
                   + part("M-10-14h20Q10 2 2 4v6h6v5h-16v-5h6v-6Q-10 2-10-14z", GILT)),
        "help": line("M-6-6C-6-16 8-15 7-6C6-1 0-2 0 5", "#ffe2a0", 4) + circle(0, 12, 2.6, "#ffe2a0"),
        "fish": _small_fish("#8cd0e8"),
        "reeling": place(reel("#7cd890"), scale=1.35),
        "pulling": place(_small_fish("#ffb040"), 2, 0) + line("M-15-12h10M-15 12h10", "#ffe2a0", 2),
        "slipping": line("M-13-10l9 10-9 10M-3-10l9 10-9 10M7-10l8 10-8 10", "#ff7860", 3.4),
        "sleep": line("M-13 2h10l-10 11h10M1-13h13L1 1h13", "#c8e0ff", 3),
        "mouse": (part("M-10-5a10 11 0 0 1 20 0V5a10 11 0 0 1-20 0z", "#e8e4dc")
                  + path("M-10-2v-3a10 11 0 0 1 10-11V-2z", "#f0702c")
                  + line("M0-16V-2M-10-2h20", "#1a1428", 1)),
    }


def sprites() -> Iterator[Sprite]:
    for name, drawing in _drawings().items():
        yield Sprite(f"icon/{name}", (-18, -18, 36, 36), inked(drawing), scale=3)
    yield Sprite("sparkle", (-10, -10, 20, 20), sparkle(10, WHITE))
