"""Symbols for the HUD and the menus, 36 across."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import GILT, inked, part, radial, vertical
from art.kit.palette import PARCHMENT, WHITE
from art.kit.svg import circle, clipped, line, oval, path, place, stretch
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


def _cloud(colour: str) -> str:
    return part("M-9 7a6 6 0 0 1-1-12a8.5 8.5 0 0 1 16-2a7 7 0 0 1 3 14z", colour)


def _weather() -> dict[str, str]:
    return {
        "clear": part(oval(0, 0, 15.5), "#58b0f0") + place(_sun("#ffd040"), scale=0.82),
        "cloudy": place(_cloud("#98a8cc"), 4, -5, 0.78) + place(_cloud("#f0f4fc"), -1, 5),
        "rain": line("M-7 6l-3 7M1 6l-3 9M9 6l-3 7", "#60c0f8", 2.4) + place(_cloud("#b8c8e4"), 0, -4),
        "fog": place(_cloud("#c8d0e0"), 0, -5, 0.9) + line("M-14 4H8M-8 9H14M-13 14H0M5 14h5", "#e8eef8", 2.6),
        "storm": place(_cloud("#7878a8"), 0, -4) + part("M0-3h7L3 4h5L-4 17l2-9h-5z", "#ffe040", 1),
    }


def _arrow(shaft: str, x: float, y: float, angle: float, colour: str) -> str:
    """Its head is at (x, y), and points right at an angle of 0."""
    return line(shaft, colour, 2.6) + place(path("M-2-4.5L5 0-2 4.5z", colour), x, y, 1, angle)


def _behaviours() -> dict[str, str]:
    def fish(colour: str, x: float, y: float, angle: float = 0) -> str:
        return place(_small_fish(colour), x, y, 0.78, angle)

    return {
        "steady": fish("#8cd0e8", 0, -6) + _arrow("M-13 9H9", 10, 9, 0, "#d8f0fc"),
        "darter": fish("#ffd840", 2, -8, -10) + _arrow("M-15 13l6-8 5 8 6-8 5 6h3", 11, 11, 0, "#fff0b0"),
        "sulker": (part("M-16 16Q-14 7-6 11Q2 8 8 11Q14 7 16 16z", "#887898") + fish("#a898e0", 0, 4, 8)
                   + _arrow("M0-15v5", 0, -9, 90, "#dcd0fc")),
        "leaper": (line("M-15 13q4-4 8 0t8 0 8 0 6 0", "#70c8f0", 2.4) + line("M-12 7l-2-4M-3 8l2-3", "#d8f4ff", 1.8)
                   + fish("#ff98b0", 2, -6, -36)),
        "weed_runner": (fish("#c8e070", -5, 0, 18)
                        + line("M7 15q-4-8 0-14t0-14M13 15q3-7 0-12t1-11M1 15q0-4-3-6", "#48b060", 2.8)),
        "charger": stretch(fish("#ff7858", -3, -6), -1, 1) + _arrow("M13 9H-8", -9, 9, 180, "#ffd0b8"),
        "feigner": (place(stretch(_small_fish("#e0e0e8"), 1, -1), 0, 7, 0.85)
                    + line("M-11-12h7l-7 8h7", "#c8e0ff", 2) + line("M7-15v7M7-3.5v.1", "#ffb040", 3.2)),
    }


def _button(top: float, colour: str) -> str:
    return (part("M-14 9h28v6h-28z", "#9898b4", 1)
            + part(f"M-10 9V{top + 4}q0-4 4-4H6q4 0 4 4V9z", colour, 1.5))


def _prompts() -> dict[str, str]:
    return {
        "drag": (part("M-12-15H0v30h-12z", vertical("#f04830", "#f8d040", "#60d078", "#60d078"), 1)
                 + line("M-15-4H3", "#1a1428", 4.6) + line("M-15-4H3", WHITE, 2.8)
                 + path("M5-6l5-8 5 8zM5-2l5 8 5-8z", "#ffe2a0")),
        "forecast": (part(oval(0, 0, 15), GILT) + part(oval(0, 0, 11.5), PARCHMENT, 1)
                     + line("M-8 2A8 8 0 0 1-2-7.5", "#4878c8", 3) + line("M2-7.5A8 8 0 0 1 8 2", "#f89828", 3)
                     + line("M-2 6L4-4", "#1a1428", 1.8) + circle(0, 3, 2.2, "#d03828")),
        "journal": (part("M-10-11h23v25h-23z", PARCHMENT, 1) + path("M4 10h5v7l-2.5-2L4 17z", "#d03828")
                    + part("M-13-15h24v25h-21l-3 3z", "#38789c") + line("M-9-14V9", "#204060", 1.2)
                    + place(_small_fish("#f8d878"), 1, -3, 0.5)),
        "request": (part("M-11-14h22q4 0 4 4V4q0 4-4 4H0l-9 7 2-7h-4q-4 0-4-4v-14q0-4 4-4z", PARCHMENT)
                    + place(_small_fish("#4898c8"), 0, -3, 0.68)),
        "hold": _button(3, "#60d078") + line("M-7-15H7", "#c8f8d0", 2.6) + _arrow("M0-15v9", 0, -5, 90, "#c8f8d0"),
        "release": _button(-1, "#ff9040") + _arrow("M0-5v-5", 0, -11, -90, "#ffe0b8"),
        "tap": _button(1, "#58b8f8") + line("M0-6v-9M-7-5l-5-7M7-5l5-7", "#d8f0ff", 2.8),
        "keen": part("M0 14C-22-1-12-20 0-7C12-20 22-1 0 14z", "#ff6888"),
        "watch": (part("M-16 0Q0-17 16 0Q0 17-16 0z", WHITE) + part(oval(0, 0, 7), "#48a8d8", 1)
                  + circle(0, 0, 3.2, "#1a1428") + circle(-2, -2.5, 1.5, WHITE)),
        "warning": part("M-2-14q2-3 4 0L16 11q1 3-2 3H-14q-3 0-2-3z", "#ffc030") + line("M0-6V4M0 9.5v.1", "#381820",
                                                                                        3.4),
    }


def sprites() -> Iterator[Sprite]:
    behaviours = {f"behaviour/{name}": drawing for name, drawing in _behaviours().items()}
    for name, drawing in (_drawings() | _weather() | behaviours | _prompts()).items():
        yield Sprite(f"icon/{name}", (-18, -18, 36, 36), inked(drawing), scale=3)
    yield Sprite("sparkle", (-10, -10, 20, 20), sparkle(10, WHITE))
