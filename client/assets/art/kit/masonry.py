"""Isometric architecture, laid brick by brick. (x, y) is the middle of a round foot, and heights go up."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random

from art.kit.paint import GILT
from art.kit.palette import GOLD, INK, STONE, Ramp, shade
from art.kit.svg import Point, circle, clipped, ellipse, line, path, points, polygon, through


def facing_light(angle: float) -> float:
    """How lit a round wall is at `angle` from the viewer (negative is left); the far right has a bounce light."""
    return 0.42 + 0.4 * cos(angle + 0.75) + (0.13 if angle > 1.25 else 0)


def _bond(rows: int, bricks: int) -> Iterator[tuple[float, float, float, float]]:
    """The (left, right, bottom, top) of each brick, as shares of a wall in running bond."""
    for row in range(rows):
        for brick in range(-1, bricks):
            left = max(0.0, (brick + row % 2 * 0.5) / bricks)
            right = min(1.0, (brick + 1 + row % 2 * 0.5) / bricks)
            if right > left:
                yield left, right, row / rows, (row + 1) / rows


class Mason:
    """Builds in one material, with each brick's tone drawn from `rng`."""

    def __init__(self, rng: Random, ramp: Ramp = STONE) -> None:
        self._rng = rng
        self._ramp = ramp

    def using(self, ramp: Ramp) -> "Mason":
        return Mason(self._rng, ramp)

    def _brick(self, corners: list[Point], light: float) -> str:
        return polygon(corners, shade(self._ramp, light), stroke=shade(self._ramp, light - 0.28), stroke_width=0.7)

    def drum(self, y: float, height: float, foot: float, head: float, *, x: float = 0, bricks: int = 7,
             capped: bool = True) -> str:
        """A round wall whose radius goes from `foot` to `head`."""
        def at(across: float, up: float) -> Point:
            radius, angle = foot + (head - foot) * up, (across - 0.5) * pi
            return x + radius * sin(angle), y - height * up + radius * 0.5 * cos(angle)

        body = ""
        for left, right, bottom, top in _bond(max(1, round(height / 8)), bricks):
            middle = (left + right) / 2
            light = facing_light((middle - 0.5) * pi) + self._rng.uniform(-0.08, 0.08) - 0.1 + 0.1 * top
            body += self._brick([at(left, bottom), at(middle, bottom), at(right, bottom),
                                 at(right, top), at(middle, top), at(left, top)], light)
            lip = top - 1 / height
            body += line(through([at(left + 0.013, lip), at(middle, lip), at(right - 0.013, lip)]),
                         shade(self._ramp, light + 0.2), 0.7)
        if capped:
            body += ellipse(x, y - height, head, head / 2, shade(self._ramp, 0.66),
                            stroke=shade(self._ramp, 0.92), stroke_width=0.9)
        return body

    def block(self, y: float, height: float, foot: float, head: float, *, x: float = 0, rows: int = 1,
              bricks: int = 1) -> str:
        """A square wall seen from its corner; `foot` and `head` are half its width on screen."""
        def at(side: int, across: float, up: float) -> Point:
            radius = foot + (head - foot) * up
            return x + side * across * radius, y - height * up + (1 - across) * radius / 2

        body = "".join(
            self._brick([at(side, left, bottom), at(side, right, bottom), at(side, right, top), at(side, left, top)],
                        light + self._rng.uniform(-0.07, 0.07))
            for side, light in ((-1, 0.68), (1, 0.25))
            for left, right, bottom, top in _bond(rows, bricks)
        )
        lid = [at(-1, 1, 1), at(1, 0, 1), at(1, 1, 1), (x, y - height - head / 2)]
        return body + polygon(lid, shade(self._ramp, 0.8), stroke=shade(self._ramp, 0.98), stroke_width=0.6)

    def facade(self, width: float, height: float, gable: float, light: float) -> str:
        """A flat wall seen from the front, with a point that rises `gable` above it."""
        half, whole = width / 2, height + gable
        bricks = "".join(
            self._brick([(x * width - half, -y * whole) for x, y in ((left, bottom), (right, bottom), (right, top),
                                                                     (left, top))], light
                        + self._rng.uniform(-0.07, 0.07))
            for left, right, bottom, top in _bond(round(whole / 9), round(width / 15))
        )
        return clipped(bricks, f"M{-half} 0V{-height}L0 {-whole}L{half} {-height}V0z")

    def roof(self, y: float, height: float, radius: float, *, x: float = 0, rows: int = 7) -> str:
        """A tiled, bell-shaped spire with a gilt finial."""
        def reach(up: float) -> float:
            return float(radius * (1 - up) ** 1.35 + 0.6)

        def at(angle: float, up: float, droop: float = 0) -> Point:
            return x + reach(up) * sin(angle), y - height * up + reach(up) * 0.5 * cos(angle) + droop

        body = ellipse(x, y + 3, radius - 2, radius / 2, INK, opacity=0.5)
        for row in range(rows):
            bottom, top = row / rows, min(1.0, (row + 1.25) / rows)
            tiles = max(2, round(reach(bottom) / 2.9))
            for tile in range(tiles):
                left, right = (tile / tiles - 0.5) * pi, ((tile + 1) / tiles - 0.5) * pi
                light = facing_light((left + right) / 2) + self._rng.uniform(-0.1, 0.1)
                outline = (f"M{points([at(left, top), at(left, bottom)])}"
                           f"Q{points([at((left + right) / 2, bottom, 4), at(right, bottom)])}"
                           f"L{points([at(right, top)])}z")
                body += path(outline, shade(self._ramp, light),
                             stroke=shade(self._ramp, light - 0.35), stroke_width=0.6)
        return body + line(f"M{x} {y - height + 2}v-9", GOLD, 1.6) + circle(x, y - height - 1, 2.4, GILT)

    def battlements(self, y: float, radius: float, *, front: bool, x: float = 0, count: int = 10) -> str:
        """The near or the far half of a ring of merlons, so that something can be drawn between the two."""
        def at(angle: float, reach: float, up: float) -> Point:
            return x + reach * sin(angle), y + reach * 0.5 * cos(angle) - up

        body = ""
        for angle in sorted((2 * pi * (index + 0.5) / count - pi for index in range(count)), key=cos):
            if (cos(angle) > 0) != front:
                continue
            left, right, inner = angle - 1.9 / count, angle + 1.9 / count, radius - 5
            face = radius if front else inner
            body += self._brick([at(left, face, 0), at(right, face, 0), at(right, face, 8), at(left, face, 8)],
                                facing_light(angle) if front else 0.4)
            body += self._brick([at(left, radius, 8), at(right, radius, 8), at(right, inner, 8), at(left, inner, 8)],
                                0.9)
        return body
