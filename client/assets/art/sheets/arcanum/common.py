"""What several of Arcanum's drawings share."""

from art.kit.paint import inked, part, vertical
from art.kit.palette import INK, Ramp, shade
from art.kit.svg import circle, ellipse, group, line, mirrored, path, place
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


def snowflake(colour: str, width: float) -> str:
    """20 in radius."""
    return group(*(place(line("M0 0v-20M-5-17L0-12l5-5", colour, width), angle=arm * 60) for arm in range(6)))


def rays(count: int, inner: float, outer: float, half_width: float, colour: str) -> str:
    ray = path(f"M{-half_width} {-inner}L0 {-outer}L{half_width} {-inner}z", colour)
    return "".join(place(ray, angle=360 * index / count) for index in range(count))


def puffs(ramp: Ramp, *balls: tuple[float, float, float]) -> str:
    """A cloud, from the (x, y, radius) of its billows."""
    coats = ((0.2, 1, 0), (0.45, 0.86, 0.16), (0.68, 0.62, 0.36), (0.9, 0.34, 0.58))
    return "".join(circle(x - radius * lift * 0.5, y - radius * lift * 0.9, radius * size, shade(ramp, light))
                   for light, size, lift in coats for x, y, radius in balls if light < 0.8 or y < 0)


def sword() -> str:
    """Points up, 38 long, about its middle."""
    return (part("M-3 8V-15L0-21l3 6V8z", "#e6ecf4", 1) + line("M0 9v7", "#94623a", 3)
            + part("M-8 7H8v3.4H-8z", TRIM, 1) + circle(0, 17, 2.4, TRIM))
