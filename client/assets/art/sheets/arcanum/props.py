"""Scenery for the biomes, as `prop/<kind>/<variant>`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import crystal, letter, window
from art.kit.nature import bush, oak, pine, rock, tuft
from art.kit.paint import LAMPLIGHT, part, vertical
from art.kit.palette import AMBER, AUTUMN, COLD_STONE, DARK_STONE, ICE, LEAF, STONE, VIOLET, Ramp, mix, shade
from art.kit.svg import circle, ellipse, line, path, place, polygon
from art.sheets.arcanum import biome_props as wild
from art.sheets.arcanum.common import OBSIDIAN, SNOW, long_bone, painted, skull
from art.sprite import Box, Sprite

_DUSK_LEAF: Ramp = ("#0a1a2a", "#12403f", "#1f6e58", "#4fa878", "#b0e6a0")
_FROZEN_NEEDLE: Ramp = ("#0c1630", "#16304c", "#245868", "#4f8a90")
_OAK: Box = (-60, -118, 120, 126)
_PINE: Box = (-44, -136, 88, 144)
_SHRUB: Box = (-28, -32, 56, 40)
_ROCK: Box = (-23, -26, 52, 37)
_CLUSTER: Box = (-24, -36, 48, 42)
_CRAG: Box = (-52, -116, 104, 136)
_TENT: Box = (-40, -78, 80, 92)
_GRASS: Box = (-24, -40, 48, 45)
_SPIRES: Box = (-42, -100, 84, 116)
_STACK: Box = (-46, -100, 88, 120)


def _rocks(rng: Random, ramp: Ramp, moss: str) -> str:
    return rock(rng, ramp, moss) + place(rock(rng, ramp, moss), 17, 6, 0.42)


def _shards(rng: Random, ramp: Ramp) -> str:
    return "".join(place(crystal(width, height * rng.uniform(0.85, 1.05), ramp), x, angle=lean)
                   for x, width, height, lean in ((-7, 4, 19, -28), (8, 4, 21, 25), (0, 6, 31, 0)))


def _crag(rng: Random, ramp: Ramp, cap: Ramp) -> str:
    """A cluster of rock teeth, with summits in `cap`."""
    body = ""
    for x, y, half, usual_height in ((4, -6, 30, 98), (-24, 2, 22, 58), (26, 5, 20, 46), (-2, 11, 16, 28)):
        height = usual_height * rng.uniform(0.85, 1.08)
        peak, toe = (rng.uniform(-6, 6), -height), (rng.uniform(-4, 6), half / 4)
        left, right = (-half * 0.62, -height * rng.uniform(0.5, 0.65)), (half * 0.6, -height * rng.uniform(0.5, 0.68))
        knee, notch = (rng.uniform(-7, 0), -height * 0.48), (peak[0] / 2 - half * 0.2, -height * 0.72)
        tooth = (polygon([(-half, -2), left, peak, right, (half, -2), toe], shade(ramp, 0.22), stroke=ramp[0])
                 + polygon([(-half, -2), left, peak, knee, toe], shade(ramp, 0.58))
                 + polygon([(-half, -2), knee, toe], shade(ramp, 0.44))
                 + polygon([right, (half, -2), (half * 0.4, -height * 0.3)], shade(ramp, 0.33))
                 + polygon([left, peak, knee, notch], shade(cap, 0.92))
                 + polygon([knee, peak, right, (half * 0.2, -height * 0.7)], shade(cap, 0.42)))
        body += place(tooth, x, y)
    return body


def _limb(rng: Random, length: float, width: float, depth: int) -> str:
    bend = rng.uniform(-0.3, 0.3) * length
    wood = path(f"M{-width:.1f} 1Q{bend - width:.1f} {-length / 2:.1f} {-width * 0.6:.1f} {-length:.1f}"
                f"h{width * 1.2:.1f}Q{bend + width:.1f} {-length / 2:.1f} {width:.1f} 1z", "#54425e")
    wood += line(f"M{-width * 0.6:.1f} 0Q{bend - width * 0.6:.1f} {-length / 2:.1f} {-width * 0.3:.1f} {-length:.1f}",
                 "#9a82a0", width * 0.4)
    for side in (-1, 1) if depth else ():
        branch = _limb(rng, length * rng.uniform(0.6, 0.78), width * 0.6, depth - 1)
        wood += place(branch, 0, 1 - length, angle=side * rng.uniform(16, 42))
    return wood


def _mushrooms(rng: Random) -> str:
    cap = mix("#58d8d0", "#b880f0", rng.random() ** 2)
    one = (part("M-2 0l1-11h3l1 11z", "#e6e0d0", 1) + part("M-10-10C-9-21 10-21 11-10Q0-7-10-10z", cap)
           + circle(-4, -14, 1.4, "#f0fff8") + circle(3, -15, 1.1, "#f0fff8") + circle(6, -12, 0.9, "#f0fff8"))
    return place(one, 0, -1, 1.3, rng.uniform(-9, 9)) + place(one, -12, 2, 0.7, -16) + place(one, 11, 3, 0.55, 14)


def _menhir(rng: Random) -> str:
    return (part("M-11 1L-10-32-2-46 8-38 12 0 1 5z", "#7b7f98", 4.5) + path("M-11 1l1-9 5 3 3-2 3 12z", "#4f6c66")
            + place(letter(rng.randrange(7), "#b8fbff"), -1, -24, 1.5))


def _lamp(_: Random) -> str:
    return (part("M-2 1v-43h4v43z", "#6a4630") + line("M0-40h11v4", "#573626", 2)
            + path("M7-35h8l-1 10H8z", LAMPLIGHT, stroke="#2a1c24") + path("M5.5-35l5.5-4 5.5 4z", "#3a3048"))


def _fence(_: Random) -> str:
    posts = "".join(part(f"M{step * 18 - 2} {-step * 9}v-17l2-2 2 2v17z", "#8a6240") for step in (1, 0, -1))
    return line("M-21-2l42-21M-21 5l42-21", "#9a7048", 2.4) + posts


def _haystack(rng: Random) -> str:
    straws = "".join(place(tuft(rng, AMBER, 0.75 - x / 50), x, y + 3 - x * x / 60, 1.1, 180 - x * 2)
                     for y, half in ((-7, 15), (-14, 13), (-21, 9), (-27, 4)) for x in range(-half, half + 1, 4))
    return part("M-17 0C-18-20-8-28 0-30C8-28 18-20 17 0Q0 8-17 0z", "#d8b048", 4.5) + straws


def _stump(rng: Random) -> str:
    return (part("M-14 3L-9-3V-13H9V-3L15 3 5 2 1 6-4 2z", "#6a4a3c") + ellipse(0, -13, 9, 4.5, "#d2a263")
            + line("M-5-13a5 2.4 0 1 0 5-2.4", "#94623a", 0.8) + place(_mushrooms(rng), 11, 3, 0.4))


def _column(rng: Random) -> str:
    mason = Mason(rng, ("#15152a", "#3a3458", "#6f6488", "#b0a0b8"))
    return mason.block(0, 7, 17, 16) + mason.drum(-7, rng.uniform(18, 38), 9, 8.5, bricks=4)


def _ruin(rng: Random) -> str:
    """A watchtower of the old keep, with a fire still burning in it."""
    mason = Mason(rng, ("#15152a", "#322c50", "#62587e", "#a494b0"))
    height = rng.uniform(52, 84)
    slit = place(window(3.5, 15, vertical("#ff4a6a", "#ffc070")), -6, 26 - height, skew=9)
    parapet = "".join(mason.battlements(-height - 7, 24, front=side, count=8) for side in (False, True))
    return (mason.drum(0, height, 24, 19) + slit + mason.drum(-height, 7, 19, 24)
            + ellipse(0, -height - 7, 18, 8, "#15152a") + parapet
            + place(rock(rng, DARK_STONE, "#8a6ab0"), 19, 10, 0.7))


def _grave(rng: Random) -> str:
    stone = part("M-9 0V-17C-9-28 9-28 9-17V0z", "#7d7896", 3) + line("M0-20v12M-4-16h8", "#2c2a48", 1.6)
    return place(stone, angle=rng.uniform(-10, 10), skew=12) + place(skull(), 12, 1, 0.5) + place(long_bone(14), -11, 4)


def _lilies(rng: Random) -> str:
    pad = part("M0 0L9-2A9 4.5 0 1 0 8 2z", "#5f9a52", 1)
    pads = "".join(place(pad, x + rng.uniform(-3, 3), y, rng.uniform(0.7, 1)) for x, y in ((-8, -5), (11, -1), (-4, 5)))
    return pads + part("M-9-6l-3-6 4 2 2-4 2 4 4-2-3 6z", "#ffd6e0", 1)


def _floe(rng: Random) -> str:
    rim = [(x * rng.uniform(0.7, 1), y * rng.uniform(0.7, 1))
           for x, y in ((-22, 0), (-10, -9), (9, -10), (22, -1), (12, 8), (-8, 9))]
    return place(polygon(rim, SNOW[1]), 0, 3) + polygon(rim, SNOW[2])


# How each kind is drawn, its box, and how many variants it has.
_PROPS: dict[str, tuple[Callable[[Random], str], Box, int]] = {
    "oak": (oak, _OAK, 2),
    "red_oak": (lambda rng: oak(rng, AUTUMN), _OAK, 2),
    "amber_oak": (lambda rng: oak(rng, AMBER), _OAK, 2),
    "dusk_oak": (lambda rng: oak(rng, _DUSK_LEAF), _OAK, 2),
    "pine": (pine, _PINE, 3),
    "snow_pine": (lambda rng: pine(rng, _FROZEN_NEEDLE, SNOW), _PINE, 3),
    "dead_tree": (lambda rng: _limb(rng, 38, 6, 4), (-62, -112, 124, 118), 3),
    "snow_crag": (lambda rng: _crag(rng, COLD_STONE[:4], SNOW), _CRAG, 3),
    "obsidian_crag": (lambda rng: _crag(rng, OBSIDIAN, OBSIDIAN), _CRAG, 3),
    "bush": (lambda rng: bush(rng, LEAF), _SHRUB, 2),
    "amber_bush": (lambda rng: bush(rng, AUTUMN), _SHRUB, 1),
    "snow_bush": (lambda rng: bush(rng, ("#16304c", "#2f5c70", "#b4cce6", "#ffffff")), _SHRUB, 2),
    "rock": (lambda rng: _rocks(rng, STONE, "#6f9a4c"), _ROCK, 2),
    "snow_rock": (lambda rng: _rocks(rng, COLD_STONE, "#ffffff"), _ROCK, 2),
    "dark_rock": (lambda rng: _rocks(rng, DARK_STONE, "#8a6ab0"), _ROCK, 2),
    "ice_shards": (lambda rng: _shards(rng, ICE), _CLUSTER, 2),
    "amethyst": (lambda rng: _shards(rng, VIOLET), _CLUSTER, 2),
    "mushrooms": (_mushrooms, _CLUSTER, 3),
    "lilies": (_lilies, (-24, -17, 50, 30), 2),
    "floe": (_floe, (-25, -13, 50, 28), 3),
    "haystack": (_haystack, _CLUSTER, 1),
    "stump": (_stump, (-18, -22, 40, 31), 1),
    "grave": (_grave, (-22, -30, 44, 40), 2),
    "ruin": (_ruin, (-28, -114, 66, 132), 3),
    "column": (_column, (-20, -54, 40, 66), 3),
    "menhir": (_menhir, (-15, -50, 30, 58), 2),
    "lamp": (_lamp, (-6, -46, 26, 50), 1),
    "fence": (_fence, (-25, -32, 50, 44), 1),
    "acacia": (wild.acacia, (-60, -106, 120, 112), 2),
    "tent": (lambda rng: wild.tent(rng, "#c09868"), _TENT, 1),
    "red_tent": (lambda rng: wild.tent(rng, "#b8342c"), _TENT, 1),
    "totem_pole": (wild.totem_pole, (-30, -86, 60, 92), 2),
    "feather_grass": (lambda rng: wild.long_grass(rng, wild.DRY_GRASS, "#fff4d8"), _GRASS, 2),
    "ribs": (wild.ribs, (-32, -32, 58, 44), 1),
    "willow": (wild.willow, (-52, -110, 104, 120), 2),
    "cypress": (wild.cypress, (-50, -122, 100, 132), 2),
    "reeds": (lambda rng: wild.long_grass(rng, wild.MARSH_LEAF, "#8a5434"), _GRASS, 2),
    "log": (wild.log, (-28, -26, 54, 36), 1),
    "broken_arch": (wild.broken_arch, (-30, -84, 60, 100), 2),
    "mossy_rock": (lambda rng: _rocks(rng, wild.MOSSY_STONE, "#7ca048"), _ROCK, 2),
    "stalagmite": (wild.stalagmite, (-40, -114, 80, 132), 3),
    "crystal_spire": (lambda rng: wild.spires(rng, ICE, wild.CAVE_STONE), _SPIRES, 2),
    "rose_spire": (lambda rng: wild.spires(rng, wild.ROSE_QUARTZ, wild.CAVE_STONE), _SPIRES, 1),
    "giant_mushroom": (wild.giant_mushroom, (-46, -88, 92, 100), 3),
    "cave_rock": (lambda rng: _rocks(rng, wild.CAVE_STONE, "#58d8d0"), _ROCK, 2),
    "sea_pine": (wild.sea_pine, (-50, -110, 114, 116), 2),
    "chalk_stack": (lambda rng: wild.stack(rng, wild.CHALK, "#78a858"), _STACK, 2),
    "chalk_rock": (lambda rng: _rocks(rng, wild.CHALK, "#c8c070"), _ROCK, 2),
    "wreck": (wild.wreck, (-34, -54, 68, 64), 1),
    "shells": (wild.shells, (-22, -20, 44, 31), 2),
    "palm": (wild.palm, (-60, -116, 120, 122), 2),
    "mesa": (lambda rng: wild.stack(rng, wild.SANDSTONE, "#f4cc8c"), _STACK, 3),
    "cactus": (wild.cactus, (-20, -54, 40, 60), 2),
    "glass_spire": (lambda rng: wild.spires(rng, wild.GLASS, wild.SANDSTONE), _SPIRES, 1),
    "glass_shards": (lambda rng: _shards(rng, wild.GLASS), _CLUSTER, 2),
    "sand_rock": (lambda rng: _rocks(rng, wild.SANDSTONE, "#f4cc8c"), _ROCK, 2),
    "obelisk": (wild.obelisk, (-20, -82, 40, 94), 1),
}
# The large ones that only a few maps have, by the page that they share.
_PAGE_GROUPS = {
    "snow": ("snow_pine", "snow_crag"),
    "ash": ("obsidian_crag", "ruin"),
    "swamp": ("willow", "cypress", "broken_arch"),
    "cavern": ("stalagmite", "crystal_spire", "rose_spire", "giant_mushroom"),
    "coast": ("sea_pine", "chalk_stack", "palm"),
    "steppe": ("acacia", "tent", "red_tent", "totem_pole", "mesa"),
}


def sprites() -> Iterator[Sprite]:
    for kind, (drawing, box, variants) in _PROPS.items():
        page_group = next((group for group, kinds in _PAGE_GROUPS.items() if kind in kinds), "")
        for variant in range(variants):
            name = f"prop/{kind}/{variant}"
            yield replace(painted(name, box, drawing(Random(name))), page_group=page_group)
    # A dune has no outline, so that it runs into the sand.
    for variant in range(2):
        yield Sprite(f"prop/dune/{variant}", (-54, -26, 108, 38), wild.dune(Random(variant)), 1)
