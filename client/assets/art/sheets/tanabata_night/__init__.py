"""Tanabata's large pictures: the sky behind the board, the bamboo that frames it, and the hub's card."""

import random
from collections.abc import Iterator

from art.kit.paint import glow, inked
from art.kit.svg import circle, ellipse, line, place
from art.sheets.tanabata import board, gems, spirits, towers
from art.sheets.tanabata_night.bamboo import grove
from art.sheets.tanabata_night.sky import HEIGHT, WIDTH, night
from art.sprite import Sprite


def _terrace() -> str:
    """A corner of a match, about 300 wide."""
    def at(q: int, r: int) -> tuple[float, float]:
        return 48 * (q + r / 2), 32.4 * r

    def gem_tower(gem: str, colour: str) -> str:
        return (towers.stone_lantern(True) + circle(0, -40, 34, glow(colour), opacity=0.7)
                + place(gems.glinting(gem), 0, -40))

    rng = random.Random("terrace")
    hexes = [(q, r) for r in range(-1, 3) for q in range(-4, 4) if abs(q + r / 2) < 3.1 + r * 0.5]
    body = "".join(place(board.tile(rng.randrange(board.TILES)), *at(*each)) for each in hexes)
    body += ellipse(0, 10, 150, 60, glow("#ff9a50"), opacity=0.3)
    link = "M-96-10L-48-10-24-42"
    body += line(link, "#3cf0d0", 6, opacity=0.4) + line(link, "#ffffff", 1.6)
    pieces = (((0, -1), gem_tower(gems.FAMILIES["ni"], "#4fe2f5")), ((1, -1), towers.wall(0)),
              ((-2, 0), towers.miner(0)), ((-1, 0), gem_tower(gems.FAMILIES["ta"], "#ff4030")),
              ((2, 0), place(inked(board.torii()), scale=1.35)), ((1, 0), gem_tower(gems.FAMILIES["pe"], "#a65cff")),
              ((-2, 1), inked(spirits.lantern_ghost(0.1))), ((0, 1), inked(spirits.fox(0.2))))
    return body + "".join(place(piece, *at(*where)) for where, piece in pieces)


def _card() -> str:
    return (place(night(), 0, -6, 300 / WIDTH) + place(grove("card left"), -12, -8, 0.27)
            + place(_terrace(), 156, 128, 0.92))


def sprites() -> Iterator[Sprite]:
    yield Sprite("sky", (0, 0, WIDTH, HEIGHT), night(), scale=1.25, own_page=True)
    for side in ("left", "right"):
        yield Sprite(f"bamboo/{side}", (0, 0, 300, HEIGHT), grove(side), scale=1.5)
    yield Sprite("card", (0, 0, 300, 170), _card(), own_page=True)
