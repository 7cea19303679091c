"""Gradients, and the filters that make flat shapes look painted. Light comes from the upper left."""

from art.kit.defs import define
from art.kit.palette import EMBER, GOLD, INK, channels
from art.kit.svg import group, line, path

# A colour, or a colour with its opacity.
Stop = str | tuple[str, float]


def _stops(stops: tuple[Stop, ...]) -> str:
    pairs = [(stop, 1.0) if isinstance(stop, str) else stop for stop in stops]
    return "".join(
        f'<stop offset="{index / (len(pairs) - 1):.3f}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for index, (colour, opacity) in enumerate(pairs)
    )


def vertical(*stops: Stop) -> str:
    return define("linearGradient", 'x2="0" y2="1"', _stops(stops))


def horizontal(*stops: Stop) -> str:
    return define("linearGradient", 'x2="1" y2="0"', _stops(stops))


def radial(*stops: Stop) -> str:
    return define("radialGradient", "", _stops(stops))


def glow(colour: str) -> str:
    """A fill that fades softly from the centre to nothing."""
    return radial(*((colour, opacity) for opacity in (1, 0.68, 0.36, 0.15, 0.04, 0)))


def svg_filter(primitives: str, margin: float = 0.5) -> str:
    """`margin` is how far the effect may reach beyond the shape, as a share of its size."""
    region = f'x="{-margin}" y="{-margin}" width="{1 + 2 * margin}" height="{1 + 2 * margin}"'
    return define("filter", f'{region} color-interpolation-filters="sRGB"', primitives)


def blur(deviation: float) -> str:
    return svg_filter(f'<feGaussianBlur stdDeviation="{deviation}"/>')


def form(depth: float = 2.2, margin: float = 0.5) -> str:
    """A filter that rounds a flat shape: violet shade at the lower right, a warm rim at the upper left."""
    return svg_filter(
        f'<feOffset in="SourceAlpha" dx="{-depth}" dy="{-depth * 0.8:.2f}"/>'
        f'<feGaussianBlur stdDeviation="{depth * 0.35:.2f}" result="lit"/>'
        '<feFlood flood-color="#1c1240" flood-opacity=".55"/><feComposite in2="lit" operator="out"/>'
        '<feComposite in2="SourceGraphic" operator="atop" result="shaded"/>'
        '<feOffset in="SourceAlpha" dx="1" dy="1.5"/><feGaussianBlur stdDeviation=".4" result="inner"/>'
        '<feFlood flood-color="#fff0c8" flood-opacity=".55"/><feComposite in2="inner" operator="out"/>'
        '<feComposite in2="shaded" operator="atop"/>',
        margin,
    )


def noise(frequency: str, colour: str, gain: float, bias: float, octaves: int = 3, seed: int = 1) -> str:
    """A filter that replaces a shape with blotches of `colour`, of opacity gain x noise + bias."""
    red, green, blue = (f"{channel / 255:.3f}" for channel in channels(colour))
    return svg_filter(
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}" seed="{seed}"/>'
        f'<feColorMatrix values="0 0 0 0 {red} 0 0 0 0 {green} 0 0 0 0 {blue} {gain} 0 0 0 {bias}"/>'
        '<feComposite in2="SourceAlpha" operator="in"/>',
        margin=0,
    )


def rough(amount: float = 20, frequency: str = ".035 .07", seed: int = 0) -> str:
    """A filter that makes clean edges wander by up to half of `amount`."""
    return svg_filter(
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="3" seed="{seed}"/>'
        f'<feDisplacementMap in="SourceGraphic" scale="{amount}" xChannelSelector="R" yChannelSelector="G"/>',
        margin=0.25,
    )


def part(data: str, fill: str, depth: float = 2.2, margin: float = 0.5) -> str:
    """One rounded, outlined piece of a figure. Large pieces want a depth of about 4.5."""
    return path(data, fill, filter=form(depth, margin)) + line(data, "#1a1428", 0.7, stroke_opacity=0.85)


def inked(body: str, outline: float = 0.8) -> str:
    """The finish of a whole sprite: paper grain and a dark outline. Flames and glows go on top of it."""
    finish = svg_filter(
        '<feTurbulence type="fractalNoise" baseFrequency=".22" numOctaves="2"/>'
        '<feColorMatrix values="1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1"/>'
        '<feComposite in2="SourceGraphic" operator="arithmetic" k1=".36" k3=".82"/>'
        '<feComposite in2="SourceAlpha" operator="in" result="paint"/>'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{outline}"/>'
        '<feColorMatrix values="0 0 0 0 .055 0 0 0 0 .07 0 0 0 0 .125 0 0 0 7 -.4" result="line"/>'
        '<feMerge><feMergeNode in="line"/><feMergeNode in="paint"/></feMerge>',
        margin=0.2,
    )
    return group(body, filter=finish)


GILT = vertical("#fff0b8", GOLD, "#7a5220", "#d9b560")
FIRE = vertical("#e8402a", EMBER, "#ffc95a")
LAMPLIGHT = vertical("#ff9a3a", "#fff0b0")
NAVY = vertical("#283052", INK)
