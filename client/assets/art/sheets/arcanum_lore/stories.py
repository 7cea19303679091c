"""The cutscenes' floating pictures, and closer views of them for the campaign and the hub."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin, tau
from random import Random

from art.kit.motifs import flame, sparkle
from art.kit.paint import inked, noise, vertical
from art.kit.palette import EMBER, INK, WHITE
from art.kit.svg import circle, group, line, oval, path, place, rect, stretch, through
from art.sheets.arcanum.figures import elite_crown
from art.sheets.arcanum_lore.diorama import Diorama, island
from art.sheets.arcanum_lore.map_scenes import SCENES
from art.sheets.arcanum_lore.staging import GOLDEN, MAGENTA, marching, motes, script, shaft
from art.sheets.arcanum_lore.stock import (ASH, DRIFT, GLOOM, LEY_BLUE, MEADOW, black_keep, facing_left,
                                           ghostly, ley_line, light, prop, road, standing, stock, tower)
from art.sheets.arcanum_lore.tome import open_book
from art.sprite import Box, Sprite

_FIELDS = ("oak", "red_oak", "pine", "amber_oak", "pine")
_VERGE = ("bush", "rock", "amber_bush")
_HERO = "archmage/idle/0"


def _seven(rng: Random) -> Diorama:
    seats = [(205 * sin(tau * seat / 7), 84 * cos(tau * seat / 7) + 8) for seat in range(7)]
    things = [standing(stock("well"), 0, -4, 1.3)]
    for x, y in seats[1:]:
        mage = ghostly(stock(_HERO), "#9fe4ff")
        things.append((y, place(stock("pad") + place(facing_left(mage) if x > 0 else mage, 0, -12), x, y, 1.15)))
    things.append(standing(stock("pad") + stock("archmage/attack/1"), *seats[0], 1.6))
    spokes = "".join(ley_line(rng, [(0, 0), (x / 2 + 9, y / 2 - 5), (x, y)], 2.2, LEY_BLUE if x == 0 else "#3a6a90")
                     for x, y in seats)
    return Diorama("seven", GLOOM, ("pine", "pine", "dusk_oak"), ("rock", "bush", "mushrooms"), spokes, things,
                   shaft(0, -10, 44, 270, LEY_BLUE) + script(LEY_BLUE, 0, -60, 9) + light(30, 10, 90, GOLDEN, 0.35)
                   + motes(rng, LEY_BLUE))


def _covenant(rng: Random) -> Diorama:
    horde = marching(("golem", -130, -22, 1.25), ("necromancer", -182, 34, 1.15), ("orc", -96, 54, 1.25),
                     ("warg", -34, 18, 1.15), ("goblin", -14, 80, 1.2), ("goblin", 36, 52, 1.2))
    stones = [standing(prop(rng, "menhir"), x, y, 1.4, 14) for x, y in ((140, -46), (268, 10), (128, 96))]
    things = [standing(stock("portal"), -232, -22, 1.35),
              standing(facing_left(stock("archmage/attack/1")), 205, 48, 1.45),
              (0, place(stock("enemy/dragon/walk/0"), -60, -150, 1.15)), *horde, *stones]
    markings = (road(rng, [(-250, -10), (-110, 20), (0, 64), (150, 30), (340, 56)], 44)
                + ley_line(rng, [(90, -150), (150, -50), (200, 0), (140, 90), (120, 150)], 3))
    waking = "".join(light(x, y, 44, LEY_BLUE) + script(LEY_BLUE, x, y - 50, 4) for x, y in ((140, -80), (268, -24)))
    return Diorama("covenant", MEADOW, _FIELDS, _VERGE, markings, things, light(-232, -82, 130, MAGENTA) + waking)


def _kings_road(rng: Random) -> Diorama:
    bolt = through([(-4, -22), (-22, -6), (-14, 2), (-38, 18), (-34, 26), (-58, 44)])
    things = [standing(stock("citadel"), 158, 2, 0.8, 70), standing(tower("pyromancer", 3), -84, -8, 1),
              standing(tower("stormcaller", 2), 0, 64, 0.95),
              standing(facing_left(stock("archmage/attack/2")), 84, 84, 1.05),
              *marching(("orc", -150, 62, 1), ("goblin", -62, 74, 1), ("goblin", -106, 88, 1),
                        ("troll", -208, 36, 0.95))]
    markings = (road(rng, [(-340, 0), (-180, 50), (-70, 96), (50, 104), (130, 22)], 36)
                + ley_line(rng, [(-170, -130), (-130, -10), (-40, 26), (50, 26), (60, -130)], 2.6))
    magic = (line(bolt, "#b080ff", 5, opacity=0.7) + line(bolt, WHITE, 1.6) + light(-58, 46, 34, "#b080ff")
             + light(-84, -122, 80, EMBER) + light(-130, -24, 36, EMBER) + place(flame(), -134, -14, 0.7, 26))
    return Diorama("road", MEADOW, _FIELDS, _VERGE, markings, things, magic + light(124, 4, 50, GOLDEN, 0.5))


def _woods(rng: Random) -> Diorama:
    graves = ((-120, -16), (-60, -44), (96, -34), (170, 6), (210, 56), (-190, 30))
    things = [standing(prop(rng, "grave"), x, y, 1.25, 14) for x, y in graves]
    things += [standing(prop(rng, "dead_tree"), 20, -52, 1.9), standing(stock(_HERO), -66, 78, 1.4),
               standing(prop(rng, "lamp"), -120, 70, 1.5, 8)]
    wraith = light(0, -34, 50, "#9070ff", 0.5) + facing_left(stock("enemy/wraith/walk/2"))
    things += [(y, place(wraith, x, y - 16, scale))
               for x, y, scale in ((62, 44, 1.35), (140, 70, 1.15), (128, -18, 0.95))]
    names = "".join(script("#50f0a0", x, y - 44, 6) for x, y in graves[:4])
    return Diorama("woods", GLOOM, ("dusk_oak", "pine", "dusk_oak"), ("mushrooms", "bush", "stump"),
                   road(rng, [(-240, 120), (-60, 80), (30, 20), (260, -40)], 36, "#7c6a58"), things,
                   names + light(-104, 24, 70, GOLDEN, 0.6) + motes(rng, "#90f070"))


def _pass(rng: Random) -> Diorama:
    things = [standing(prop(rng, "snow_crag"), x, y, scale) for x, y, scale in ((-96, -70, 1.9), (132, -66, 1.75))]
    things += [standing(prop(rng, "ice_shards"), x, y, 1.2, 12) for x, y in ((-30, 30), (52, -22), (-190, 40))]
    things += [standing(stock("archmage/walk/1"), -120, 76, 1.35), standing(tower("cryomancer", 2), 206, 34, 1),
               standing(facing_left(stock("enemy/troll/walk/0")), 96, 62, 1.25)]
    lines = "".join(ley_line(rng, [(x, 150), (x * 0.6 + 20, 50), (x * 0.1 + 10, -30), (20, -140)], 3)
                    for x in (-110, 40, 250))
    snow = "".join(circle(rng.uniform(-330, 330), rng.uniform(-260, 110), rng.uniform(0.8, 2.2), WHITE,
                          fill_opacity=0.85) for _ in range(170))
    return Diorama("pass", DRIFT, ("snow_pine", "snow_crag", "snow_pine"), ("snow_rock", "snow_bush"), lines, things,
                   shaft(20, -110, 46, 190, MAGENTA) + script(LEY_BLUE, 20, -120, 7) + snow)


def _keep(rng: Random) -> Diorama:
    dome = "M-52 0A52 50 0 0 1 52 0A52 22 0 0 1-52 0z"
    glass = (path(dome, vertical(("#54408a", 0.8), ("#120d26", 0.7)), stroke="#b49ae6", stroke_width=1.2)
             + line("M-38-16Q-32-38-10-43M6-48l5 16-9 11 7 14M11-32l17 5", "#e8dcff", 1.5, opacity=0.8))
    things = [standing(black_keep(), 70, -36, 0.92, 70), standing(stock("well") + glass, -60, 56, 1.25),
              standing(stock("archmage/attack/1"), -190, 56, 1.3), standing(prop(rng, "column"), 236, 20, 1.3, 12),
              standing(facing_left(stock("enemy/necromancer/walk/0")), 120, 82, 1.2)]
    lines = "".join(ley_line(rng, [(-60, 56), ((x - 60) / 2, y / 2 + 44), (x, y)], 2.6, MAGENTA)
                    for x, y in ((-330, -30), (-110, 150), (330, 40), (40, -20)))
    return Diorama("keep", ASH, ("obsidian_crag", "dead_tree", "obsidian_crag"), ("amethyst", "dark_rock"), lines,
                   things, light(-60, 44, 60, LEY_BLUE, 0.45) + motes(rng, MAGENTA))


def _crown(rng: Random) -> Diorama:
    first = ghostly(facing_left(stock(_HERO)), "#b8f0ff")
    fallen = group(place(facing_left(stock("enemy/lich_king/walk/0")), angle=72), opacity=0.9)
    things = [standing(stretch(fallen, 1, 0.7), 10, 52, 1.35, 0), (60, place(first, 84, -4, 2.7)),
              standing(stock(_HERO), -130, 66, 1.6), standing(inked(place(elite_crown(), angle=-18)), -36, 98, 2, 9),
              *(standing(prop(rng, "column"), x, y, 1.5, 12) for x, y in ((-214, -4), (-90, -56), (232, 16)))]
    seal = "".join(line(oval(40, 40, radius, radius * 0.42), "#8a6ad0", 2, opacity=0.6) for radius in (150, 168))
    return Diorama("crown", ASH, ("obsidian_crag", "dead_tree"), ("amethyst", "dark_rock"), seal, things,
                   shaft(84, 30, 90, 320, "#3888c0") + light(-36, 84, 46, GOLDEN) + motes(rng, LEY_BLUE))


def _dawn(rng: Random) -> Diorama:
    book = place(inked(place(stretch(open_book(), 1, 0.62), -590, -190), 6), 0, 0, 0.11, -10)
    things = [standing(stock("citadel"), 110, -30, 0.95, 70), standing(stock("archmage/attack/0"), -170, 72, 1.55),
              (90, place(light(0, 0, 110, GOLDEN, 0.9) + book, -50, 6)), standing(tower("chapel", 2), 236, 46, 0.85)]
    lines = "".join(ley_line(rng, [(70, 10), ((x + 70) / 2, y / 2 + 26), (x, y)], 3.2, GOLDEN)
                    for x, y in ((-340, -10), (-130, 140), (110, 150), (340, 60), (-150, -130)))
    return Diorama("dawn", MEADOW, ("amber_oak", "oak", "red_oak"), _VERGE, lines, things,
                   light(0, -50, 330, "#c07828", 0.5, 0.72) + script(GOLDEN, -50, -34, 8) + motes(rng, GOLDEN, 40))


def _sky() -> str:
    rng = Random("sky")
    whole = "M0 0h1280v720H0z"
    stars = "".join(circle(rng.uniform(0, 1280), rng.uniform(0, 720), rng.uniform(0.4, 1.3), "#e6ecff",
                           fill_opacity=rng.uniform(0.2, 0.9)) for _ in range(420))
    bright = "".join(place(sparkle(rng.uniform(3, 7)), rng.uniform(0, 1280), rng.uniform(0, 520)) for _ in range(16))
    return (path(whole, vertical(INK, "#171c40", "#262050", INK))
            + path(whole, INK, filter=noise(".0022 .005", "#4a3488", 1.7, -0.72, 3, 4))
            + path(whole, INK, filter=noise(".003 .007", "#1f5c80", 1.6, -0.74, 3, 9)) + stars + bright
            + rect(0, 480, 1280, 240, vertical((INK, 0), (INK, 0.8))))


def _view(name: str, picture: str, box: Box, sky: tuple[str, ...], width: float = 290, scale: float = 1.5) -> Sprite:
    left, top, across, down = box
    zoom = width / across
    body = place(rect(*box, vertical(*sky)) + picture, -left * zoom, -top * zoom, zoom)
    return Sprite(name, (0, 0, width, round(down * zoom) - 1), body, scale)


def sprites() -> Iterator[Sprite]:
    pictures = {draw.__name__[1:]: draw(Random(draw.__name__)).draw()
                for draw in (_seven, _covenant, _kings_road, _woods, _pass, _keep, _crown, _dawn)}
    battle = pictures.pop("kings_road")
    maps = {name: draw(Random(name)).draw() for name, (draw, _) in SCENES.items()}
    pictures |= {"warlord": maps["warlords_camp"], "act_two": maps["sunken_abbey"], "hydra": maps["hydra_delta"],
                 "act_three": maps["twin_bastions"]}
    # A story shows one or two of these, and the campaign none.
    for name, picture in pictures.items():
        yield Sprite(f"story/{name}", (-400, -300, 800, 590), picture, 1.2, own_page=True)
    yield Sprite("story/sky", (0, 0, 1280, 720), _sky(), 1, own_page=True)
    for index, kind in enumerate(("pine", "menhir", "red_oak")):
        rng = Random(kind)
        yield Sprite(f"story/shard/{index}", (-70, -100, 140, 160),
                     island(rng, 52, MEADOW) + standing(prop(rng, kind), 0, 2, 0.7)[1], 1.3)

    close: Box = (-240, -270, 500, 400)
    evening = ("#262a5c", "#8a4a6c", "#f0a058", "#402848")
    # The hub needs nothing else of this sheet, and should not wait for the rest to load.
    yield replace(_view("card", battle, (-266, -176, 550, 330), evening, 340, 2), own_page=True)
    yield _view("view/kings_road", battle, close, evening)
    yield _view("view/whispering_woods", pictures["woods"], close, ("#0e1a30", "#1c5050", "#10202c"))
    yield _view("view/frostfall_pass", pictures["pass"], close, ("#182450", "#5078b0", "#182040"))
    yield _view("view/obsidian_keep", pictures["keep"], close, ("#140c28", "#6a2868", "#180e2c"))
    for name, (_, sky) in SCENES.items():
        yield _view(f"view/{name}", maps[name], close, sky)
