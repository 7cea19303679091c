"""Fins and markings that are placed along a fish's profile, so that they fit any shape."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from random import Random

from art.kit.paint import rough
from art.kit.svg import Point, ellipse, group, line, path, polygon, through
from art.sheets.fishing.anatomy import OUTLINE, Fin
from art.sheets.fishing.curves import height_at, spline

# From and to: an x along the fish, or a share of the way down its flank.
Span = tuple[float, float]


class Body:
    def __init__(self, back: Sequence[Point], belly: Sequence[Point]) -> None:
        self.back, self.belly = back, belly
        self._top, self._bottom = spline(back), spline(belly)

    def at(self, x: float, down: float) -> Point:
        """`down` is 0 on the back and 1 on the belly."""
        top = height_at(self._top, x)
        return x, top + (height_at(self._bottom, x) - top) * down

    def tail(self, length: float, spread: float, fork: float, colour: str, *, blunt: bool = False, marks: str = "",
             edge: str = "", fleshy: bool = False) -> Fin:
        """A negative fork makes it round."""
        (x, top), (_, bottom) = self.back[0], self.belly[0]
        y, tip = (top + bottom) / 2, x - length - min(fork, 0)
        lobe = [(tip + 12, spread), (tip, spread * 0.84)] if blunt else [(tip, spread)]
        lobe.append((tip + fork * (0.7 if fork < 0 else 0.62), spread * (0.6 if fork < 0 else 0.42)))
        rim = [*((at, y - out) for at, out in lobe), (tip + fork, y), *((at, y + out) for at, out in lobe[::-1])]
        return Fin(((x + 6, top + 1), (x + 6, bottom - 1)), rim, colour, marks=marks, edge=edge, fleshy=fleshy)

    def _edge(self, side: int, span: Span, heights: Sequence[float], sweep: float) -> tuple[list[Point], list[Point]]:
        outwards = 2 * side - 1
        root = [self.at(span[0] + (span[1] - span[0]) * step / 12, side) for step in range(13)]
        rim = []
        for index, height in enumerate(heights):
            share = index / (len(heights) - 1)
            x, y = self.at(span[0] + (span[1] - span[0]) * share, side)
            rim.append((x - height * sweep * (1 - 0.5 * share), y + outwards * height))
        return [(x, y - outwards * 3) for x, y in root], rim

    def dorsal(self, rear: float, front: float, heights: Sequence[float], colour: str, *, sweep: float = 1,
               spiny: bool = False, marks: str = "", edge: str = "", fleshy: bool = False) -> Fin:
        """The heights are evenly spaced from the rear to the front, and lean back by `sweep`."""
        return Fin(*self._edge(0, (rear, front), heights, sweep), colour, spiny, marks, edge, fleshy)

    def anal(self, rear: float, front: float, heights: Sequence[float], colour: str, *, sweep: float = 1,
             spiny: bool = False, marks: str = "", edge: str = "", fleshy: bool = False) -> Fin:
        return Fin(*self._edge(1, (rear, front), heights, sweep), colour, spiny, marks, edge, fleshy)

    def adipose(self, x: float, colour: str) -> Fin:
        """The small rayless fin before the tail of a salmon or a piranha."""
        return self.dorsal(x - 6, x + 8, (6, 13, 11, 2), colour, sweep=1.3, fleshy=True)

    def pelvic(self, x: float, length: float, colour: str, edge: str = "") -> Fin:
        return paired(x, self.at(x, 1)[1] - 4, length, 36, colour, edge=edge)

    def finlets(self, xs: Iterable[float], size: float, colour: str) -> str:
        corners = [(*self.at(x, side), 2 * side - 1) for x in xs for side in (0, 1)]
        return "".join(polygon([(x + size * 0.6, y - out), (x - size * 0.7, y + out * size), (x - size * 0.4, y - out)],
                               colour, stroke=OUTLINE, stroke_width=0.7) for x, y, out in corners)

    def stripe(self, span: Span, down: Sequence[float]) -> str:
        """Path data along the flank, through evenly spaced shares of its depth."""
        return through(spline([self.at(span[0] + (span[1] - span[0]) * index / (len(down) - 1), share)
                               for index, share in enumerate(down)]))

    def bars(self, xs: Iterable[float], down: Span, width: float, colour: str, lean: float = 0) -> str:
        """Ragged bars that taper downwards."""
        bars = "".join(polygon([self.at(x - width, down[0]), self.at(x + width, down[0]),
                                self.at(x + width * 0.7 + lean * 0.6, down[0] * 0.4 + down[1] * 0.6),
                                self.at(x + lean, down[1]),
                                self.at(x - width * 0.7 + lean * 0.6, down[0] * 0.4 + down[1] * 0.6)], colour)
                       for x in xs)
        return group(bars, filter=rough(7, ".12"), opacity=0.75)

    def scatter(self, count: int, span: Span, down: Span) -> list[Point]:
        """Places on the flank that look random but do not clump."""
        rng = Random(f"{count} {span} {down}")
        return [self.at(span[0] + (span[1] - span[0]) * (spot + rng.random()) / count,
                        down[0] + (down[1] - down[0]) * ((spot * 0.382 + rng.random() * 0.12) % 1))
                for spot in range(count)]

    def spots(self, count: int, span: Span, down: Span, radius: float, colour: str, halo: str = "") -> str:
        rng, body = Random(colour), ""
        for x, y in self.scatter(count, span, down):
            size = radius * rng.uniform(0.65, 1.2)
            body += ellipse(x, y, size * 1.9, size * 1.8, halo, opacity=0.65) if halo else ""
            body += ellipse(x, y, size * 1.1, size, colour, opacity=0.88)
        return body

    def marbling(self, count: int, span: Span, down: Span, radius: float, colour: str) -> str:
        return group(self.spots(count, span, down, radius, colour), filter=rough(radius * 3, ".1"), opacity=0.75)


def paired(x: float, y: float, length: float, angle: float, colour: str, width: float = 0.24, *,
           pointed: bool = False, marks: str = "", edge: str = "", fleshy: bool = False) -> Fin:
    """A fin that sweeps back from (x, y), `angle` degrees below level. Its width is a share of its length."""
    back, down = -cos(radians(angle)), sin(radians(angle))

    def at(out: float, across: float) -> Point:
        return x + back * out + down * across, y + down * out - back * across

    shape = (((0.3, -0.9), (0.62, -0.3), (1, 0.2)) if pointed
             else ((0.66, -1), (0.92, -0.6), (1, 0.1), (0.88, 0.7), (0.62, 0.9)))
    root = max(4, length * width * 0.36)
    return Fin((at(0, -root), at(0, root)), [at(out * length, across * length * width) for out, across in shape],
               colour, marks=marks, edge=edge, fleshy=fleshy)


def speckles(name: str, count: int, box: tuple[float, float, float, float], size: Point, colour: str) -> str:
    """Spots in a box of (left, top, width, height), for a fin."""
    rng = Random(name)
    left, top, width, height = box
    return "".join(ellipse(left + width * (spot + rng.random()) / count, top + height * (spot * 0.382 % 1),
                           size[0] * rng.uniform(0.6, 1.2), size[1] * rng.uniform(0.7, 1.2), colour,
                           opacity=rng.uniform(0.6, 0.9)) for spot in range(count))


def barbel(data: str, colour: str, width: float = 2) -> str:
    return line(data, OUTLINE, width + 1.3) + line(data, colour, width)


def plate(data: str, colour: str, opacity: float = 1) -> str:
    """A flat outlined piece, such as a jaw bone or a tooth."""
    return path(data, colour, stroke=OUTLINE, stroke_width=0.8, opacity=opacity)


def scar(x: float, y: float, across: float, down: float) -> str:
    cut = f"M{x} {y}q{across * 0.2} {down * 0.5} {across} {down}q{-across * 0.8 + 8} {-down * 0.5} {-across} {-down}z"
    return path(cut, "#f8d4c4", stroke="#702838", stroke_width=1)
