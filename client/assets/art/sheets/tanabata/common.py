"""The festival's colours, the shape of a hex, and paper things that hang everywhere."""

from math import cos, radians, sin, tau

from art.kit.paint import horizontal, radial
from art.kit.palette import INK, WHITE, Ramp, mix
from art.kit.svg import Point, ellipse, line, path, rect

VERMILION = "#d8412a"
LACQUER = "#1d1420"
PAPER = "#f6ecd6"
LEAF_GOLD = "#f0c868"
MOSS = "#5f9a4c"
SLATE: Ramp = ("#10132e", "#20274e", "#343f70", "#566598", "#9aa8cf")
GRANITE: Ramp = ("#1f2040", "#484a70", "#8486a4", "#c2bfc8", "#f0e8da")
WISHES = ("#f0584a", "#ffd45a", "#6cd0a0", "#6ab4f5", "#c792f0", "#ff9cc0", PAPER)

HEX_WIDTH = 48
# The board is seen from a slant. The client's projection uses the same figure.
SQUASH = 0.78


def hexagon(scale: float = 1, y: float = 0) -> list[Point]:
    """Clockwise from the top corner."""
    radius = HEX_WIDTH / 3**0.5 * scale
    return [(radius * sin(radians(60 * step)), y - radius * SQUASH * cos(radians(60 * step))) for step in range(6)]


def ramp_of(colour: str) -> Ramp:
    return (mix(colour, "#140a38", 0.76), mix(colour, "#2a1060", 0.36), colour, mix(colour, WHITE, 0.5), WHITE)


def wave(phase: float, lag: float = 0) -> float:
    return sin(tau * (phase - lag))


def paper_lantern(colour: str) -> str:
    """Lit from within, 16 wide, and hanging 24 down from its origin."""
    ribs = "".join(f"M{-reach} {y}q{reach} 2 {2 * reach} 0"
                   for y, reach in ((7.5, 6.2), (11, 7.8), (14.5, 7.7), (18, 6)))
    return (line("M0 0v4", INK, 0.8) + ellipse(0, 13, 8, 9.5, radial("#fff8d0", mix(colour, "#ffd070", 0.5), colour))
            + line(ribs, mix(colour, INK, 0.45), 0.45, opacity=0.7) + rect(-4, 3, 8, 2.2, LACQUER, rx=0.6)
            + rect(-4, 21, 8, 2.2, LACQUER, rx=0.6))


def wish(colour: str) -> str:
    """A written strip of paper, hanging 30 down from its origin."""
    return (line("M0 0v6", PAPER, 0.5) + path("M-4 6h8v24h-8z", horizontal(colour, mix(colour, "#30205a", 0.3)))
            + line("M-1 10h2.4l-2 2.4 2 .6M0 15v3l1.4-1M-1.4 21q3-1 2 2t-1.4 3.4", INK, 0.6, opacity=0.6))
