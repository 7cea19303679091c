"""Each map's landmark on the campaign's paintings. They are sprites of their own, so that they can be lit."""

from collections.abc import Iterator
from random import Random

from art.kit.svg import place
from art.sheets.arcanum_lore import buildings
from art.sheets.arcanum_lore.stock import Thing, black_keep, by_depth, hydra_rising, light, prop, standing, stock, tower
from art.sprite import Sprite


def _landmarks(rng: Random) -> dict[str, str]:
    def scenery(*items: tuple[str, float, float, float]) -> list[Thing]:
        return [standing(prop(rng, kind), x, y, scale) for kind, x, y, scale in items]

    def building(body: str) -> str:
        return standing(body, 0, -30, 0.55, 60)[1]

    wraith = place(light(0, -30, 60, "#50f0a0") + stock("enemy/wraith/walk/0"), 34, -18, 0.6)
    return {
        "kings_road": standing(stock("citadel"), 0, -34, 0.47, 70)[1],
        "millers_ford": standing(buildings.mill(), -6, -34, 0.62, 56)[1],
        "whispering_woods": by_depth(scenery(("dusk_oak", 0, -32, 0.92), ("dead_tree", -42, -26, 0.5),
                                             ("grave", -26, -18, 0.6), ("mushrooms", 4, -16, 0.55))) + wraith,
        "warlords_camp": building(buildings.war_tent()),
        "sunken_abbey": building(buildings.abbey()),
        "frostfall_pass": by_depth([*scenery(("snow_crag", -26, -36, 0.9), ("snow_crag", 30, -32, 0.78)),
                                    standing(tower("cryomancer", 3), 0, -24, 0.55)]),
        "crystal_caverns": building(buildings.cave_mouth()),
        "hydra_delta": by_depth([*scenery(("reeds", -56, -18, 0.7), ("reeds", 56, -16, 0.7)),
                                 (-30, place(hydra_rising(), -2, -30, 0.8))]),
        "twin_bastions": building(buildings.twin_bastions()),
        "glass_desert": building(buildings.glass_pyramid()),
        "ember_forge": standing(buildings.forge(), 0, -26, 0.55, 60)[1],
        "obsidian_keep": standing(black_keep(), 0, -28, 0.44, 70)[1],
    }


def sprites() -> Iterator[Sprite]:
    for name, body in _landmarks(Random("landmarks")).items():
        yield Sprite(f"place/{name}", (-75, -150, 150, 150), body)
    yield Sprite("place/unknown", (-40, -76, 80, 76), place(stock("portal"), 0, -20, 0.48))
