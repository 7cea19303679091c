"""SVG elements. Keyword arguments become attributes: `stroke_width=2` is `stroke-width="2"`."""

from collections.abc import Iterable

from art.kit.defs import define

Point = tuple[float, float]
Attribute = str | float


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def attributes(**values: Attribute) -> str:
    return " ".join(
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in values.items()
    )


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def through(corners: Iterable[Point]) -> str:
    """Path data for an open line through the points."""
    return "M" + points(corners)


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> str:
    """Path data for a circle or an ellipse."""
    arc = f"a{number(radius)} {number(radius if radius_y is None else radius_y)} 0 1 0"
    return f"M{number(x - radius)} {number(y)}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0z"


def path(data: str, fill: str, **extra: Attribute) -> str:
    return f'<path d="{data}" fill="{fill}" {attributes(**extra)}/>'


def line(data: str, colour: str, width: float = 1, **extra: Attribute) -> str:
    return path(data, "none", stroke=colour, stroke_width=width, **extra)


def polygon(corners: Iterable[Point], fill: str, **extra: Attribute) -> str:
    return path(through(corners) + "z", fill, **extra)


def ellipse(x: float, y: float, radius_x: float, radius_y: float, fill: str, **extra: Attribute) -> str:
    return f"<ellipse {attributes(cx=x, cy=y, rx=radius_x, ry=radius_y, fill=fill, **extra)}/>"


def circle(x: float, y: float, radius: float, fill: str, **extra: Attribute) -> str:
    return ellipse(x, y, radius, radius, fill, **extra)


def rect(x: float, y: float, width: float, height: float, fill: str, **extra: Attribute) -> str:
    return f"<rect {attributes(x=x, y=y, width=width, height=height, fill=fill, **extra)}/>"


def group(*children: str, **extra: Attribute) -> str:
    return f"<g {attributes(**extra)}>{''.join(children)}</g>"


def place(body: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, skew: float = 0) -> str:
    """Puts the body's origin at (x, y). A skew of +-26.5 degrees lays it on an isometric wall."""
    moves = f"translate({number(x)} {number(y)}) rotate({number(angle)}) skewY({number(skew)}) scale({scale:.3g})"
    return group(body, transform=moves)


def turn(body: str, angle: float, x: float = 0, y: float = 0) -> str:
    """Rotates clockwise about the joint at (x, y)."""
    return group(body, transform=f"rotate({number(angle)} {number(x)} {number(y)})")


def stretch(body: str, scale_x: float, scale_y: float) -> str:
    return group(body, transform=f"scale({scale_x:.3g} {scale_y:.3g})")


def mirrored(body: str) -> str:
    """The body together with its reflection about x = 0."""
    return body + stretch(body, -1, 1)


def clipped(body: str, outline: str) -> str:
    return group(body, clip_path=define("clipPath", "", f'<path d="{outline}"/>'))
