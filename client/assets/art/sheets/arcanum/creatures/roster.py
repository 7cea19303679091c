"""The figures of the sheet `arcanum_bestiary`, by the names of their sprites."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from art.sheets.arcanum import allies, champions
from art.sheets.arcanum.creatures import beasts, brutes, flyers, goblins, slimes, spiders
from art.sheets.arcanum.creatures.hydra import mire_hydra
from art.sheets.arcanum.creatures.warlord import ogre_warlord
from art.sprite import Box


@dataclass(frozen=True)
class Figure:
    """`drawing` takes a `Pose`, and for a hero also a seat.

    `box` holds the walk and the rest, and the renderer hangs the health bar from its top.
    """

    drawing: Callable[..., str]
    box: Box
    attack_box: Box


ENEMIES = {
    "shieldbearer": Figure(goblins.shieldbearer, (-27, -73, 58, 78), (-43, -74, 97, 78)),
    "shaman": Figure(goblins.shaman, (-23, -74, 59, 79), (-29, -82, 85, 85)),
    "sapper": Figure(goblins.sapper, (-25, -70, 53, 73), (-47, -65, 100, 69)),
    "cutpurse": Figure(goblins.cutpurse, (-32, -55, 69, 58), (-35, -54, 82, 57)),
    "imp": Figure(goblins.imp, (-26, -51, 52, 54), (-29, -47, 73, 50)),
    "war_wagon": Figure(goblins.war_wagon, (-54, -89, 115, 93), (-55, -89, 128, 93)),
    "drummer": Figure(brutes.drummer, (-31, -81, 76, 84), (-39, -81, 84, 84)),
    "berserker": Figure(brutes.berserker, (-46, -75, 100, 78), (-42, -92, 110, 95)),
    "yeti": Figure(brutes.yeti, (-38, -88, 85, 92), (-48, -97, 101, 101)),
    "mirror_knight": Figure(brutes.mirror_knight, (-31, -84, 62, 87), (-34, -100, 100, 103)),
    "delver": Figure(beasts.delver, (-38, -55, 89, 59), (-42, -60, 99, 64)),
    "salamander": Figure(beasts.salamander, (-50, -49, 94, 52), (-50, -47, 120, 50)),
    "stalker": Figure(beasts.stalker, (-43, -55, 84, 58), (-46, -56, 103, 60)),
    "ooze": Figure(slimes.ooze, (-36, -50, 72, 58), (-39, -56, 80, 64)),
    "oozeling": Figure(slimes.oozeling, (-17, -46, 34, 50), (-22, -36, 48, 42)),
    "ley_leech": Figure(slimes.ley_leech, (-50, -52, 92, 57), (-50, -61, 103, 65)),
    "broodmother": Figure(spiders.broodmother, (-52, -69, 116, 74), (-56, -69, 117, 74)),
    "spiderling": Figure(spiders.spiderling, (-25, -25, 48, 29), (-25, -30, 54, 39)),
    "harpy": Figure(flyers.harpy, (-40, -62, 79, 69), (-38, -61, 78, 68)),
    "gargoyle": Figure(flyers.gargoyle, (-54, -79, 100, 86), (-49, -83, 100, 89)),
    "rune_moth": Figure(flyers.rune_moth, (-43, -74, 90, 89), (-44, -74, 99, 85)),
    "ogre_warlord": Figure(partial(ogre_warlord, phase=1), (-59, -143, 141, 146), (-74, -147, 179, 150)),
    "ogre_warlord/2": Figure(partial(ogre_warlord, phase=2), (-51, -151, 139, 154), (-66, -151, 171, 154)),
    "mire_hydra": Figure(partial(mire_hydra, phase=1), (-84, -127, 172, 131), (-86, -125, 194, 129)),
    "mire_hydra/2": Figure(partial(mire_hydra, phase=2), (-84, -131, 176, 135), (-86, -128, 198, 132)),
    "mire_hydra/3": Figure(partial(mire_hydra, phase=3), (-84, -134, 153, 138), (-86, -132, 175, 136)),
}
ALLIES = {
    "bone_giant": Figure(allies.bone_giant, (-41, -100, 108, 104), (-42, -124, 130, 128)),
    "wolf": Figure(allies.wolf, (-44, -51, 87, 55), (-43, -51, 85, 55)),
}
HEROES = {
    "knight": Figure(champions.knight, (-34, -83, 68, 86), (-32, -98, 99, 101)),
    "druid": Figure(champions.druid, (-33, -87, 83, 93), (-37, -93, 108, 96)),
}
