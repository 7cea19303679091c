"""Builds a fish from its profile. It faces right, and is about 350 long with its middle on the origin."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, hypot
from random import Random

from art.kit.paint import blur, inked, radial, vertical
from art.kit.palette import INK, WHITE, Ramp, mix, shade
from art.kit.svg import Point, circle, clipped, ellipse, group, line, path, polygon, through
from art.sheets.fishing.curves import between, height_at, spline

OUTLINE = "#1a1428"


@dataclass(frozen=True)
class Fin:
    """Rays fan out from the root, from one end to the other, to a rim that runs the same way."""

    root: Sequence[Point]
    rim: Sequence[Point]
    colour: str
    spiny: bool = False
    marks: str = ""
    edge: str = ""  # the colour of a band along the rim
    fleshy: bool = False  # without rays, as a shark's


@dataclass(frozen=True)
class Gape:
    """Open jaws, which run from the ends of the back and the belly to the corner."""

    corner: Point
    lips: str
    teeth: int = 0  # in each jaw
    tooth_length: float = 5
    lip_width: float = 4


@dataclass(frozen=True)
class Anatomy:
    back: Sequence[Point]  # both lines run from the tail to the snout
    belly: Sequence[Point]
    skin: Ramp  # from the back down
    scale_size: float  # 0 for a naked skin
    gill: float  # the x of the gill cover's edge
    eye: tuple[float, float, float]
    iris: str
    mouth: str | Gape  # a closed one is path data
    fins: Sequence[Fin]  # behind the body
    near_fins: Sequence[Fin]
    pattern: str = ""  # painted on the skin
    extras: str = ""  # barbels and plates, over everything
    behind: str = ""  # finlets and spines, under everything
    scale_edge: str = ""  # a colour that rims each scale
    scale_edge_until: float = 999  # the x by which that colour has faded
    gill_cover: bool = True


def _along(curve: Sequence[Point], share: float) -> Point:
    position = min(share, 0.9999) * (len(curve) - 1)
    return between(curve[int(position)], curve[int(position) + 1], position % 1)


def _bowed(start: Point, end: Point, inside: Point, share: float) -> str:
    """Path data that goes on from `start` to `end`, bulging away from `inside` by a share of its length."""
    x, y = between(start, end, 0.5)
    across = end[1] - start[1], start[0] - end[0]
    bulge = copysign(2 * share, across[0] * (x - inside[0]) + across[1] * (y - inside[1]))
    return f"Q{x + across[0] * bulge:.1f} {y + across[1] * bulge:.1f} {end[0]:.1f} {end[1]:.1f}"


def _fin(fin: Fin) -> str:
    curve = spline(fin.rim, 12)
    length = sum(hypot(b[0] - a[0], b[1] - a[1]) for a, b in zip(curve, curve[1:]))
    count = max(5, int(length / (10 if fin.spiny else 6)))
    rays = [(_along(fin.root, step / count), _along(curve, step / count)) for step in range(count + 1)]
    middle = between(*rays[count // 2], 0.3)
    outline = through(fin.root[::-1]) + _bowed(*rays[0], middle, 0.06)
    for (_, last), (root, tip) in zip(rays, rays[1:]):
        dip = between(between(last, tip, 0.5), root, 0.38 if fin.spiny else 0 if fin.fleshy else 0.04)
        outline += f"Q{dip[0]:.1f} {dip[1]:.1f} {tip[0]:.1f} {tip[1]:.1f}"
    outline += _bowed(curve[-1], fin.root[-1], middle, 0.06) + "z"
    body = path(outline, fin.colour)
    body += line(through(curve), mix(fin.colour, "#fff0c8", 0.2 if fin.fleshy else 0.45), 13, opacity=0.6,
                 filter=blur(4))
    body += "".join(line(through(fin.root), mix(fin.colour, "#1c1240", 0.6), width, opacity=0.13)
                    for width in range(8, 32, 4))
    if fin.edge:
        body += "".join(line(through(curve), fin.edge, width, opacity=0.6) for width in (7, 10, 13))
    if not fin.fleshy:
        body += line("".join(map(through, rays)), mix(fin.colour, "#1c1240", 0.55), 1.5 if fin.spiny else 0.8,
                     opacity=0.75)
    return clipped(body + fin.marks, outline) + line(outline, OUTLINE, 0.9, opacity=0.85)


def _scales(fish: Anatomy, back: Sequence[Point], belly: Sequence[Point]) -> str:
    """Laid from the tail forward, so that each overlaps the one behind it."""
    rng, size, body = Random("scales"), fish.scale_size, ""
    rows = int(max(height_at(belly, x) - y for x, y in back) / size / 1.25)
    x, column = back[0][0] - 10, 0
    while x < fish.gill + 20:
        top, bottom = height_at(back, x), height_at(belly, x)
        half = max((bottom - top) / rows * 0.62, size * 0.3)
        for row in range(rows + 1):
            down = (row + column % 2 / 2) / rows
            at = x + 26 * (down - 0.5) ** 2, top + (bottom - top) * down
            colour = mix(shade(fish.skin, down + rng.uniform(-0.05, 0.05)), WHITE, 0.2 * rng.random() ** 4)
            arc = (f"M{at[0] + size:.1f} {at[1] - half:.1f}h{-size}"
                   f"a{size * 0.8:.1f} {half:.1f} 0 0 0 0 {2 * half:.1f}h{size}")
            rimmed = max(0, min(1, (fish.scale_edge_until - x) / 90 + down - 0.5)) if fish.scale_edge else 0
            edge = mix(mix(colour, "#241830", 0.42 - 0.2 * down), fish.scale_edge or colour, 0.85 * rimmed)
            body += path(arc, colour, stroke=edge, stroke_width=0.3 + size / 16 + rimmed * size / 9)
        x, column = x + size * (0.55 + 0.45 * half / size), column + 1
    return body


def _skin(fish: Anatomy, back: Sequence[Point], belly: Sequence[Point], left: float) -> str:
    """Bands of colour that follow the body, from `left` to the snout."""
    xs = [left + (max(back[-1][0], belly[-1][0]) + 10 - left) * step / 40 for step in range(41)]
    bands = ""
    for band in range(-2, 14):
        overhang = 9 if band < 0 else 0
        edge = [(x, height_at(back, x) + (height_at(belly, x) - height_at(back, x)) * band / 14 - overhang) for x in xs]
        bands += polygon([*edge, (xs[-1], 110), (left, 110)], shade(fish.skin, (band + 0.5) / 14))
    return group(bands, filter=blur(2))


def eye(x: float, y: float, radius: float, iris: str) -> str:
    return (circle(x, y, radius * 1.35, "#1c1240", opacity=0.3)
            + circle(x, y, radius, radial("#fff6d0", iris, mix(iris, INK, 0.35)), stroke=INK, stroke_width=1)
            + circle(x + radius * 0.08, y, radius * 0.58, INK)
            + circle(x - radius * 0.2, y - radius * 0.3, radius * 0.24, WHITE))


def _head(fish: Anatomy, back: Sequence[Point], belly: Sequence[Point]) -> str:
    top, bottom = height_at(back, fish.gill + 16), height_at(belly, fish.gill + 16)

    def at(ahead: float, down: float) -> str:
        return f"{fish.gill + ahead} {top + (bottom - top) * down:.1f} "

    cover = f"M{fish.gill + 22} {top - 4:.1f}C{at(-6, 0.27)}{at(-12, 0.78)}{fish.gill + 22} {bottom + 4:.1f}"
    return (line(cover, "#1c1240", 7, opacity=0.45, filter=blur(2.5))
            + clipped(_skin(fish, back, belly, fish.gill - 24), f"{cover}V110H200V-110H{fish.gill + 22}z")
            + line(cover, OUTLINE, 1.2, opacity=0.8)
            + line(f"M{at(24, 0.35)}Q{at(12, 0.7)}{at(34, 0.88)}", OUTLINE, 0.9, opacity=0.4)
            + ellipse(fish.gill + 22, top + (bottom - top) * 0.45, 9, 13, vertical(("#fff8dc", 0.5), ("#fff8dc", 0)),
                      filter=blur(3)))


def _jaw_line(corner: Point, tip: Point, arch: float) -> list[Point]:
    """From the corner of the mouth to a jaw's tip, raised in the middle by a share of its length, or less if long."""
    x, y = between(corner, tip, 0.45)
    arch *= min(1, 40 / (tip[0] - corner[0])) ** 2
    return spline([corner, (x + (tip[1] - corner[1]) * arch, y - (tip[0] - corner[0]) * arch), tip], 6)


def _beside(jaw: Sequence[Point], share: float, distance: float) -> Point:
    """A point off the jaw's line, below it for a positive distance."""
    (x, y), (next_x, next_y) = _along(jaw, share - 0.01 if share else 0), _along(jaw, share + 0.01)
    step = distance / hypot(next_x - x, next_y - y)
    return x - (next_y - y) * step, y + (next_x - x) * step


def _teeth(gape: Gape, jaw: Sequence[Point], bite: int) -> str:
    teeth = ""
    for tooth in range(gape.teeth):
        share = 0.92 - 0.72 * (tooth + (bite < 0) / 2) / gape.teeth
        reach = 1 + gape.tooth_length * (0.4 + 0.6 * share) * (1 - tooth % 2 * 0.3)
        half = min(0.34 / gape.teeth, 0.08)
        teeth += polygon([_beside(jaw, share - half, -bite), _beside(jaw, share - 0.02, bite * reach),
                          _beside(jaw, share + half, -bite)], "#fffcec", stroke=OUTLINE, stroke_width=0.4)
    return teeth


def _lip(gape: Gape, jaw: Sequence[Point], widths: Sequence[float]) -> str:
    """The widths are evenly spaced from the corner to the tip, and negative for the upper lip."""
    outer = [_beside(jaw, index / (len(widths) - 1), width * gape.lip_width) for index, width in enumerate(widths)]
    rim = spline([(jaw[0][0] - 1, jaw[0][1]), *outer, (jaw[-1][0] + 1, jaw[-1][1])], 4)
    return (polygon([*rim, *jaw[::-1]], vertical(mix(gape.lips, WHITE, 0.2), mix(gape.lips, "#1c1240", 0.15)),
                    stroke=OUTLINE, stroke_width=0.8, stroke_opacity=0.55) + line(through(jaw), OUTLINE, 1.1))


def _jaws(gape: Gape, upper: Sequence[Point], lower: Sequence[Point]) -> str:
    hollow = between(gape.corner, between(upper[-1], lower[-1], 0.5), 0.5)
    throat = path(f"{through([*lower[-3::-1], *upper[:-2]])}Q{hollow[0]:.1f} {hollow[1]:.1f} "
                  f"{lower[-3][0]:.1f} {lower[-3][1]:.1f}z", vertical("#281028", "#883048"))
    return (throat + _teeth(gape, upper, 1) + _teeth(gape, lower, -1) + _lip(gape, lower, (0.2, 0.6, 0.9, 1, 0.7))
            + _lip(gape, upper, (-1.2, -1.3, -1, -0.9, -0.6)))


def fish_from(fish: Anatomy) -> str:
    back, belly = spline(fish.back), spline(fish.belly)
    outline = through(back)
    if isinstance(fish.mouth, Gape):
        upper, lower = _jaw_line(fish.mouth.corner, back[-1], 0.11), _jaw_line(fish.mouth.corner, belly[-1], 0.03)
        outline += "L" + through(upper[::-1] + lower)[1:]
        mouth = _jaws(fish.mouth, upper, lower)
    else:
        outline += _bowed(back[-1], belly[-1], (0, 0), 0.2)
        mouth = (line(fish.mouth, "#fff0c8", 2.6, opacity=0.4, transform="translate(0 2)")
                 + line(fish.mouth, OUTLINE, 1.6))
    outline += "L" + through(belly[::-1])[1:] + _bowed(belly[0], back[0], (0, 0), 0.24) + "z"
    sheen = [(x, y + (height_at(belly, x) - y) * 0.27) for x, y in back[len(back) // 5:] if x < fish.eye[0]]
    lateral = [(x, y + (height_at(belly, x) - y) * 0.44) for x, y in back if x < fish.gill]

    flank = _skin(fish, back, belly, back[0][0] - 18) + (_scales(fish, back, belly) if fish.scale_size else "")
    # A blur would be cut off at its region's edge, since the sheen is almost level.
    light = ("".join(line(through(sheen), "#fff8dc", width, opacity=0.04) for width in range(2, 20, 2))
             + line(through(belly), "#2a1c58", 17, opacity=0.42, filter=blur(5))
             + line(through(back), "#140c30", 9, opacity=0.45, filter=blur(3)))
    if fish.gill_cover:
        flank += _head(fish, back, belly) + line(through(lateral), OUTLINE, 0.9, opacity=0.35, stroke_dasharray="2 4")
    body = clipped(flank + fish.pattern + light, outline) + line(outline, OUTLINE, 1, opacity=0.85)
    return inked(fish.behind + "".join(map(_fin, fish.fins)) + body + mouth + eye(*fish.eye, fish.iris)
                 + "".join(map(_fin, fish.near_fins)) + fish.extras, 1)
