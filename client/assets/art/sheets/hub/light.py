"""What dusk and distance do to things that the kit draws in daylight."""

from art.kit.paint import svg_filter
from art.kit.palette import channels
from art.kit.svg import group

HALF_WIDTH = 880


def dusk(body: str, light: str = "#b4a0c8", haze: str = "#4a3c78", depth: float = 0.0) -> str:
    """Multiplies by `light`, then sinks `depth` of the way into `haze`."""
    rows = []
    for index, (lit, hazy) in enumerate(zip(channels(light), channels(haze))):
        row = [0.0] * 5
        row[index], row[4] = lit / 255 * (1 - depth), hazy / 255 * depth
        rows.append(" ".join(f"{value:.3f}" for value in row))
    return group(body, filter=svg_filter(f'<feColorMatrix values="{" ".join(rows)} 0 0 0 1 0"/>', margin=0.05))


def reflected(body: str, waterline: float = 0, opacity: float = 0.5) -> str:
    """The body upside down in rippling water."""
    ripples = svg_filter(
        '<feTurbulence type="fractalNoise" baseFrequency=".012 .3" numOctaves="2"/>'
        '<feColorMatrix values="1 0 0 0 0 0 0 0 0 .5 0 0 0 0 0 0 0 0 0 1"/>'
        '<feDisplacementMap in="SourceGraphic" scale="34" xChannelSelector="R" yChannelSelector="G"/>'
        '<feGaussianBlur stdDeviation="1.6 .5"/>', margin=0.06)
    return group(group(body, transform=f"translate(0 {1.62 * waterline:.1f}) scale(1 -.62)"), filter=ripples,
                 opacity=opacity)
