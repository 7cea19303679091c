"""What several of Arcanum's drawings share."""

from art.kit.paint import inked, part, vertical
from art.kit.palette import INK, Ramp
from art.kit.svg import circle, ellipse, line, mirrored, path
from art.sprite import Box, Sprite

# The whole field is seen at about two thirds of the drawn size, so this is sharp up to twice that zoom.
FIELD_SCALE = 1.5

BONE = "#ece0c4"
OLD_BONE = "#b9a98e"
STEEL = "#aeb6c6"
IRON = "#6d748e"
TRIM = "#e8c468"
LEATHER = "#5a3a2c"
GRAVE_LIGHT = "#9dff7a"
GRAVE_FIRE = (vertical("#1f9a5a", "#4fd868", "#b8ff8a"), "#d2ffa0", "#f6ffe6")
MARBLE: Ramp = ("#3a3560", "#7d7799", "#cfc4bf", "#f6ecd6", "#fffaf0")
OBSIDIAN: Ramp = ("#100e22", "#262044", "#524a7c", "#c4b4ea")
SNOW: Ramp = ("#4f68a0", "#8fa9d2", "#d4e4f4", "#ffffff")


def painted(name: str, box: Box, body: str, glowing: str = "") -> Sprite:
    """An inked sprite for the field; `glowing` goes on top without an outline."""
    return Sprite(name, box, inked(body, outline=0.9) + glowing, FIELD_SCALE)


def skull(eyes: str = INK, bone: str = BONE) -> str:
    """Seen from the front, 18 wide, about its middle."""
    return (part("M-9-2C-10-13 10-13 9-2L8 3 5 4V9H-5V4L-8 3z", bone)
            + mirrored(ellipse(3.9, -1, 2.8, 2.9, INK) + circle(3.7, -0.7, 1.4, eyes))
            + path("M0 2l1.3 2.6h-2.6z", INK) + line("M-2.5 6.5v2.3M0 6.5v2.3M2.5 6.5v2.3", INK, 0.7))


def long_bone(length: float) -> str:
    """Lies along the x axis, about its middle."""
    half = length / 2
    return mirrored(part(f"M0-1.3H{half - 2}c1-3 5-1 2.5 1.3c2.5 2.3-1.5 4.3-2.5 1.3H0", BONE, 1))
