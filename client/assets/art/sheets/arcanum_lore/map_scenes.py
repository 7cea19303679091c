"""A diorama of each map that shows its idea. The briefing shows x from -240 to 260, and y up to 130."""

from collections.abc import Callable
from random import Random

from art.kit.motifs import flame
from art.kit.paint import horizontal
from art.kit.palette import EMBER, WHITE, Ramp
from art.kit.svg import ellipse, line, place, polygon
from art.sheets.arcanum.specialisations import specialisation
from art.sheets.arcanum_lore import buildings
from art.sheets.arcanum_lore.diorama import Diorama
from art.sheets.arcanum_lore.staging import GOLDEN, MAGENTA, marching, motes
from art.sheets.arcanum_lore.stock import (CAVE, CINDER, DUNE, LEY_BLUE, MARSH, MEADOW, SHORE, STEPPE, Thing,
                                           facing_left, hydra_rising, ley_line, light, prop, road, standing, stock,
                                           water)

_RIVER: Ramp = ("#14284c", "#3c90b8", "#c8f4fc")
_MIRE: Ramp = ("#102828", "#2c7c70", "#9ce0c8")
_ARCHMAGE, _KNIGHT, _DRUID = "archmage/attack/1", "hero/knight/idle/0", "hero/druid/idle/0"


def _scattered(rng: Random, *items: tuple[str, float, float, float]) -> list[Thing]:
    return [standing(prop(rng, kind), x, y, scale, 12) for kind, x, y, scale in items]


def _millers_ford(rng: Random) -> Diorama:
    river = "M-50-150C-30-70-130-30-60 30S-90 110-70 150H50C20 100 70 60 60 10S30-70 30-150z"
    things = [standing(buildings.mill(), -116, -42, 0.9, 60), (-50, place(stock("device/sluice/spent"), 2, -46, 1.15)),
              standing(facing_left(stock(_ARCHMAGE)), 140, 78, 1.25),
              *_scattered(rng, ("haystack", 150, -30, 1.5), ("haystack", 196, -8, 1.2), ("fence", 220, 30, 1.3),
                          ("reeds", 72, -6, 1)),
              *marching(("shieldbearer", -112, 66, 1.25), ("orc", -178, 36, 1.15), ("goblin", -22, 72, 1.15),
                        ("goblin", 22, 56, 1.15))]
    markings = road(rng, [(-340, 0), (-150, 56), (0, 70), (160, 70), (340, 20)], 38) + water(rng, river, _RIVER)
    splashes = line("M-44 72q22 10 44 0M0 56q22 10 44 0", WHITE, 2)
    return Diorama("ford", MEADOW, ("oak", "amber_oak", "oak", "pine"), ("bush", "reeds", "rock"), markings, things,
                   splashes)


def _warlords_camp(rng: Random) -> Diorama:
    things = [standing(buildings.war_tent(), -118, -36, 0.88, 70),
              standing(stock("enemy/ogre_warlord/walk/0"), 44, 58, 1.45, 40),
              standing(facing_left(stock(_KNIGHT)), 216, 62, 1.3),
              *_scattered(rng, ("red_tent", 176, -44, 1.15), ("totem_pole", 250, -10, 1.1), ("tent", -254, 10, 1),
                          ("ribs", 130, 104, 1)),
              *marching(("drummer", -84, 76, 1.15), ("shaman", -168, 68, 1.2), ("goblin", -24, 108, 1.15))]
    return Diorama("camp", STEPPE, ("acacia", "mesa", "acacia"), ("feather_grass", "sand_rock", "feather_grass"),
                   road(rng, [(-120, -20), (-70, 50), (80, 70), (260, 70), (380, 140)], 46, "#8c6444"), things,
                   motes(rng, EMBER, 18))


def _sunken_abbey(rng: Random) -> Diorama:
    flood = "M-60-150C-110-60-60-30-70 10S20 60 60 80S120 130 110 150H340V-150z"
    things = [(-10, place(buildings.abbey(), 84, -8, 1.12)), standing(stock(_KNIGHT), -96, 76, 1.35),
              standing(stock("archmage/idle/0"), -178, 50, 1.35),
              standing(facing_left(stock("enemy/ooze/walk/0")), 24, 92, 1.25, 16),
              *_scattered(rng, ("broken_arch", -104, -26, 1.2), ("broken_arch", 236, 44, 1), ("reeds", -56, 22, 1.1),
                          ("lamp", -232, 30, 1.4)),
              *((y, place(prop(rng, "lilies"), x, y, 1.2)) for x, y in ((120, 76), (180, 62), (-26, 14)))]
    markings = road(rng, [(-320, 130), (-170, 66), (-40, 60), (30, -10)], 38, "#7c7860") + water(rng, flood, _MIRE)
    return Diorama("abbey", MARSH, ("willow", "cypress", "willow"), ("reeds", "mossy_rock", "log"), markings, things,
                   light(-216, -14, 60, GOLDEN, 0.6) + motes(rng, "#90f070"))


def _crystal_caverns(rng: Random) -> Diorama:
    things = [standing(buildings.cave_mouth(), 10, -56, 1.05, 60), standing(specialisation("arc_coil"), 184, 46, 0.95),
              standing(facing_left(stock(_ARCHMAGE)), 96, 92, 1.2),
              *_scattered(rng, ("giant_mushroom", -186, -6, 1.2), ("rose_spire", -240, 44, 0.8)),
              *marching(("ley_leech", -36, 44, 1.25), ("delver", -132, 78, 1.2))]
    lines = (ley_line(rng, [(10, -40), (-30, 40), (40, 70), (10, 150)], 3)
             + ley_line(rng, [(10, -40), (90, 10), (184, 46), (330, 40)], 3)
             + ley_line(rng, [(10, -40), (-110, 10), (-190, 60), (-250, 120)], 2.2, MAGENTA))
    return Diorama("caverns", CAVE, ("stalagmite", "crystal_spire", "stalagmite"),
                   ("cave_rock", "mushrooms", "amethyst"), lines, things, motes(rng, LEY_BLUE))


def _hydra_delta(rng: Random) -> Diorama:
    channels = ("M-130-150C-90-70-230-60-220 0S-260 70-330 90L-270 120C-200 70-150 70-110 84S-80 130-90 150H-10"
                "C-10 90 110 84 116 20S30-70-30-150z")
    things = [(30, place(hydra_rising(), -52, 30, 1.75)), standing(facing_left(stock(_DRUID)), 206, 40, 1.4),
              standing(stock("summon/thornwall"), 116, 84, 1, 0),
              standing(facing_left(stock("ally/wolf/idle/0")), 190, 84, 1.1, 16),
              *_scattered(rng, ("reeds", -222, 24, 1.3), ("reeds", 30, 100, 1.2), ("log", -160, 104, 1.1))]
    return Diorama("delta", MARSH, ("cypress", "cypress", "willow"), ("reeds", "log", "mushrooms"),
                   water(rng, channels, ("#0c1420", "#1c3038", "#88b880")), things, motes(rng, "#90f070"))


def _twin_bastions(rng: Random) -> Diorama:
    bay = "M-70-150C-60-80-70-30-30-14S70-20 76-60S80-120 90-150z"
    beach = "M120 150C130 100 220 90 340 20V150z"
    things = [standing(buildings.bastion(), -126, -24, 1.08, 44), standing(buildings.bastion(), 140, -24, 1.08, 44),
              standing(stock(_ARCHMAGE), 4, 84, 1.35), standing(facing_left(stock(_KNIGHT)), -84, 80, 1.3),
              standing(stock(_DRUID), 92, 76, 1.3), (-70, place(prop(rng, "wreck"), 16, -70, 1)),
              *_scattered(rng, ("shells", 190, 80, 1.1), ("chalk_rock", -200, 56, 1.2)),
              *((100, place(stock(f"enemy/harpy/walk/{frame}"), x, y, 0.95))
                for frame, x, y in ((0, -34, -160), (3, 40, -186)))]
    markings = (road(rng, [(-136, -6), (-90, 50), (0, 70), (90, 50), (128, -6)], 34, "#c8b488")
                + road(rng, [(0, 66), (-14, 110), (-110, 170)], 34, "#c8b488")
                + "".join(line(shore, "#e8d4a0", 34) + water(rng, shore, ("#2c7c98", "#38a8c8", WHITE))
                          for shore in (bay, beach)))
    return Diorama("bastions", SHORE, ("sea_pine", "chalk_stack", "sea_pine"), ("chalk_rock", "feather_grass", "bush"),
                   markings, things, gap=110)


def _glass_desert(rng: Random) -> Diorama:
    things = [standing(buildings.glass_pyramid(), -40, -48, 1.05, 70),
              standing(stock("device/mirror/ready"), 176, 44, 1.3),
              *_scattered(rng, ("glass_spire", -212, 6, 0.9), ("obelisk", 106, -24, 1.2), ("cactus", 84, 104, 1)),
              *marching(("mirror_knight", -44, 88, 1.15), ("cutpurse", -144, 76, 1.15))]
    beam = (polygon([(170, -52), (172, -34), (-30, 74), (-42, 40)], horizontal(("#ffd860", 0.5), (WHITE, 0.9)))
            + light(-34, 56, 50, "#fff0b0", 0.9))
    sand = "".join(ellipse(rng.uniform(-280, 280), rng.uniform(-160, 100), rng.uniform(10, 40), 0.9, "#fce4a8",
                           fill_opacity=0.5) for _ in range(50))
    return Diorama("desert", DUNE, ("mesa", "palm", "mesa"), ("sand_rock", "glass_shards", "ribs"),
                   road(rng, [(-340, 40), (-140, 80), (20, 90), (340, 70)], 36, "#a87050"), things, beam + sand)


def _ember_forge(rng: Random) -> Diorama:
    vents = ((-176, 22), (16, 104))
    things = [standing(buildings.forge(), -10, -40, 1.05, 70), standing(stock("device/anvil/ready"), 118, 74, 1.1),
              standing(specialisation("inferno"), 206, 14, 0.95),
              *marching(("salamander", -56, 62, 1.25), ("imp", -150, 88, 1.2)),
              *((y, place(stock("fx/vent"), x, y)) for x, y in vents)]
    lava = "".join(ley_line(rng, way, 5, "#ff7020") for way in (((-96, -34), (-170, 20), (-260, 40), (-320, 80)),
                                                                ((74, -32), (60, 30), (20, 100), (40, 150))))
    return Diorama("forge", CINDER, ("obsidian_crag", "ruin", "obsidian_crag"), ("dark_rock", "column"), lava, things,
                   light(-176, -10, 70, EMBER) + place(flame(), -176, 20, 1.5) + motes(rng, EMBER, 34))


# Each map's diorama, and the sky behind it from the top down.
SCENES: dict[str, tuple[Callable[[Random], Diorama], tuple[str, ...]]] = {
    "millers_ford": (_millers_ford, ("#2c5490", "#a8d0d8", "#f0d8a0", "#283850")),
    "warlords_camp": (_warlords_camp, ("#38204c", "#d85838", "#f8b858", "#402030")),
    "sunken_abbey": (_sunken_abbey, ("#101c30", "#48807c", "#10202c")),
    "crystal_caverns": (_crystal_caverns, ("#0a0c20", "#302878", "#0c1028")),
    "hydra_delta": (_hydra_delta, ("#142028", "#7c9050", "#14241e")),
    "twin_bastions": (_twin_bastions, ("#28488c", "#88c0e0", "#f8e0b0", "#1c3860")),
    "glass_desert": (_glass_desert, ("#3c5890", "#f0b878", "#fce0a0", "#583038")),
    "ember_forge": (_ember_forge, ("#140c20", "#98301c", "#1c0e1c")),
}
