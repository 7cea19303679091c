"""Colours. Shading moves along a ramp of hues, from violet shadow to warm light, and never to grey."""

from collections.abc import Sequence

Ramp = Sequence[str]

INK = "#0e1220"
GOLD = "#c9a14a"
EMBER = "#e8702a"
FROST = "#6ecbd5"
PARCHMENT = "#e9dcc0"
WHITE = "#ffffff"

STONE: Ramp = ("#23253f", "#4b4c6b", "#8d8794", "#cdbfa8", "#f1e6cc")
DARK_STONE: Ramp = ("#15152a", "#2c2a48", "#514a6b", "#8a7d96")
WARM_STONE: Ramp = ("#2b1f38", "#5b4050", "#9a7468", "#dcb58c", "#f6e2b8")
COLD_STONE: Ramp = ("#1e2548", "#41537e", "#8199b4", "#d3e3e6", "#f4fbf8")
ICE: Ramp = ("#1d3163", "#2f6aa6", FROST, "#e9fdff")
RED: Ramp = ("#35142c", "#7a2432", "#c8492b", "#f59a48")
BLUE: Ramp = ("#151b40", "#28407a", "#4677b0", "#93c9dd")
BRASS: Ramp = ("#4a2c1c", "#8d6428", GOLD, "#ffeeb0")
WOOD: Ramp = ("#27192a", "#573626", "#94623a", "#d2a263")
VIOLET: Ramp = ("#241650", "#5b35a8", "#a884f5", "#f4e9ff")
LEAF: Ramp = ("#0f2230", "#1b4640", "#37744a", "#7fa852", "#d3dc82")
AUTUMN: Ramp = ("#2c1630", "#6e2a2c", "#bd4e26", "#ec9236", "#ffd878")
AMBER: Ramp = ("#2a2028", "#5e4426", "#a37c2c", "#dcb648", "#fbe9a0")
NEEDLE: Ramp = ("#0c1a2c", "#143a44", "#23645c", "#58997a", "#b2d69c")


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(start: str, end: str, share: float) -> str:
    return "#" + "".join(f"{int(a + (b - a) * share):02x}" for a, b in zip(channels(start), channels(end)))


def shade(ramp: Ramp, light: float) -> str:
    """The ramp's colour at `light`, from 0 (darkest) to 1 (lightest)."""
    position = max(0.0, min(0.999, light)) * (len(ramp) - 1)
    step = int(position)
    return mix(ramp[step], ramp[step + 1], position - step)
