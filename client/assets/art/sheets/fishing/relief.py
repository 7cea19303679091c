"""Mountains as lit triangles, from a function that gives their altitude."""

from collections.abc import Callable, Sequence
from functools import cache
from math import floor, sqrt
from random import Random

from art.sheets.fishing.curves import WIDTH

Vertex = tuple[float, float, float]


@cache
def _lattice(column: int, row: int) -> float:
    return Random(f"{column} {row}").random()


def ridges(x: float, y: float) -> float:
    """Noise from 0 to 1, with sharp crests."""
    column, row = floor(x), floor(y)
    across, down = x - column, y - row
    near, far = (_lattice(column, at) * (1 - across) + _lattice(column + 1, at) * across for at in (row, row + 1))
    return 1 - abs(2 * (near * (1 - down) + far * down) - 1)


@cache
def facets(altitude: Callable[[float, float], float]) -> list[tuple[Vertex, Vertex, Vertex]]:
    """A range as triangles, from the back to the front."""
    rng = Random("range")
    grid = [[(x, depth, altitude(x, depth))
             for x, depth in ((column * 7 + rng.uniform(-2.6, 2.6) - 10, 86 - row * 5.5 + rng.uniform(-1.6, 1.6))
                              for column in range(WIDTH // 7 + 4))] for row in range(21)]
    return [facet for back, front in zip(grid, grid[1:]) for at in range(len(back) - 1)
            for facet in ((back[at], back[at + 1], front[at]), (back[at + 1], front[at + 1], front[at]))]


def sunlight(facet: Sequence[Vertex], side: float) -> float:
    (ax, ay, az), (bx, by, bz) = ([end - start for start, end in zip(facet[0], corner)] for corner in facet[1:])
    normal = (az * by - ay * bz, ax * bz - az * bx, ay * bx - ax * by)
    return (normal[0] * side - normal[1] * 0.12 + normal[2] * 0.3) / sqrt(sum(each * each for each in normal))
