"""The citadel on its crag, and the angler's hut across the water. Each stands on its waterline."""

from collections.abc import Iterator
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import banner, crystal, pennant, window
from art.kit.nature import bush, oak, pine, rock
from art.kit.paint import LAMPLIGHT, blur, glow, inked, part, rough, vertical
from art.kit.palette import AUTUMN, BLUE, EMBER, LEAF, RED, STONE, WOOD, shade
from art.kit.svg import circle, ellipse, group, line, path, place, polygon, rect
from art.sheets.hub.light import dusk, reflected
from art.sprite import Sprite

_CLIFF = ("#17172f", "#2f2c52", "#585078", "#9a7c94", "#d8a8a0")
_PLATEAU = -104


def _cliff(rng: Random) -> str:
    """Columns of basalt, tallest at the back and under the citadel."""
    body = ""
    for row, (reach, tallest) in enumerate(((150, 112), (172, 100), (196, 62), (222, 26))):
        x = -340.0
        while x < reach:
            width = rng.uniform(15, 30)
            top = -tallest * min(1.0, 0.3 + (reach - x) / 85) * rng.uniform(0.72 if row > 1 else 0.94, 1.05)
            foot, edge, light = row * 3, x + width * rng.uniform(0.35, 0.65), rng.uniform(-0.07, 0.07) - row * 0.02
            body += polygon([(x, top), (edge, top + 4), (edge, foot + 3), (x - 2, foot)], shade(_CLIFF, 0.26 + light))
            body += polygon([(edge, top + 4), (x + width, top), (x + width + 2, foot), (edge, foot + 3)],
                            vertical(shade(_CLIFF, 0.66 + light), shade(_CLIFF, 0.34 + light)))
            body += line(f"M{x - 2:.1f} {foot}L{x:.1f} {top:.1f}M{x:.1f} {top * rng.uniform(0.2, 0.8):.1f}"
                         f"l{width / 2:.1f} 4l{width / 2:.1f}-3", _CLIFF[0], 0.9, opacity=0.7)
            body += polygon([(x - 1, top), (edge, top - 4), (x + width + 1, top), (edge, top + 5)],
                            shade(LEAF, rng.uniform(0.3, 0.5)) if rng.random() < 0.7 else shade(_CLIFF, 0.75))
            if rng.random() < 0.25:
                body += place(bush(rng), edge, top + 3, rng.uniform(0.3, 0.55))
            x += width
    return group(body, filter=rough(4, ".06"))


def _citadel(rng: Random) -> tuple[str, str]:
    """The stonework, and apart from it the windows, which dusk must not dim."""
    mason = Mason(rng)
    walls = windows = ""
    for x, y, radius, height, spire in ((-58, -26, 22, 190, 74), (74, -24, 19, 160, 64), (8, -16, 40, 196, 0),
                                        (8, -216, 25, 58, 92), (-112, -4, 21, 118, 60), (-40, 4, 50, 70, 0),
                                        (52, 6, 46, 62, 0), (126, 0, 20, 96, 56), (-92, 20, 16, 66, 46)):
        walls += mason.drum(y, height, radius + 2, radius, x=x, bricks=max(6, radius // 4))
        walls += mason.drum(y - height, 7, radius, radius + 4, x=x)
        if spire:
            walls += mason.using(BLUE).roof(y - height - 8, spire, radius + 8, x=x, rows=8)
            walls += place(pennant(EMBER), x, y - height - spire - 12, 0.9) if spire > 62 else ""
            windows += place(window(3.4, 14), x + 2, y - height + 38)
        else:
            walls += "".join(mason.battlements(y - height - 7, radius + 4, front=front, x=x, count=14)
                             for front in (False, True))
    windows += "".join(place(window(4, 17), x, y)
                       for x, y in ((-10, -150), (10, -146), (30, -151), (10, -104), (-58, -128), (38, -20), (60, -18)))
    windows += place(window(13, 42), -38, 28) + place(window(11, 17, "#b8f4ff"), 56, 29)
    return walls + "".join(place(banner("#a8322c"), x, y, 1.3) for x, y in ((-66, -36), (-8, -36))), windows


def _crag() -> str:
    rng = Random("crag")
    walls, windows = _citadel(rng)

    def on_top(body: str) -> str:
        return place(body, 0, _PLATEAU - 12, 0.7)

    woods = "".join(place(pine(rng), x, _PLATEAU + rng.uniform(-4, 6), rng.uniform(0.42, 0.7))
                    for x in range(-330, -95, 17))
    shrubs = place(oak(rng, AUTUMN), -108, _PLATEAU + 12, 0.45) + place(pine(rng), 122, _PLATEAU + 26, 0.36)
    shrubs += "".join(place(bush(rng), x, _PLATEAU + rng.uniform(8, 14), rng.uniform(0.45, 0.7))
                      for x in (-80, -56, 2, 74, 94))
    body = dusk(inked(woods + _cliff(rng) + on_top(walls) + shrubs, 0.6), "#e0c0dc", depth=0.12) + on_top(windows)
    fall = "M30-96C36-84 37-50 36 10H58C57-50 54-84 48-97z"
    body += path(fall, "#40c8f0", filter=blur(7)) + path(fall, vertical("#e8ffff", "#6ed8f0", "#3a98d8", "#c8f8ff"),
                                                         opacity=0.9)
    body += "".join(line(f"M{x} {y:.0f}v{rng.uniform(14, 34):.0f}", "#f4ffff", 0.9, opacity=0.7)
                    for x, y in ((x, rng.uniform(-80, -24)) for x in range(38, 56, 2)))
    body += "".join(place(crystal(4, tall), x, y, angle=lean) for x, y, tall, lean in
                    ((26, -92, 17, -18), (54, -93, 14, 20), (26, 12, 20, -20), (68, 12, 24, 16), (76, 13, 13, 38)))
    return reflected(body, 10, 0.42) + body + ellipse(47, 12, 34, 7, glow("#e8ffff"))


def _hut(rng: Random) -> str:
    body = "".join(part(f"M{x} 8v-34h5v34z", "#573626", 1) for x in range(-130, 70, 27))
    body += part("M-138-30H72v7H-138z", "#a8743e", 1)
    body += "".join(line(f"M{x}-30v7", WOOD[0], 0.7) for x in range(-130, 70, 9))
    body += polygon([(-24, -30), (-24, -78), (20, -116), (64, -78), (64, -30)], WOOD[1])
    for row in range(11):
        half = min(45, (11.4 - row) * 8.4)
        body += rect(20 - half, -37 - row * 7, 2 * half, 7, shade(WOOD, rng.uniform(0.5, 0.74)), rx=3, stroke=WOOD[0],
                     stroke_width=0.7)
    body += place(Mason(rng).block(0, 34, 8, 7, rows=4), 46, -94)
    for side in (-1, 1):
        for step in range(9, -1, -1):
            body += place(part("M-6-6H7V5H-6z", shade(RED, rng.uniform(0.4, 0.62) - side * 0.08), 1), 20
                          + side * step * 6.3,
                          -119 + step * 5.4, angle=side * 40)
    body += part("M28-30v-30q10-9 20 0v30z", "#4a2c24") + line("M-120-30v-52h-14v6", WOOD[1], 3)
    return body + part("M-52-30q-3-9 0-18h14q3 9 0 18z", "#94623a") + line("M-53-35h16M-53-43h16", WOOD[0], 1)


def _jetty() -> str:
    rng = Random("jetty")
    bank = "".join(place(pine(rng), x, -14 + rng.uniform(-5, 3), rng.uniform(0.75, 1.15)) for x in range(120, 440, 26))
    bank += place(oak(rng, AUTUMN), 104, -12, 1.05) + path("M60 8Q80-22 150-22H450V10z", shade(LEAF, 0.25))
    bank += "".join(place(rock(rng, STONE), x, rng.uniform(3, 9), rng.uniform(0.6, 1.1))
                    + place(bush(rng), x + 14, -6, 0.8)
                    for x in range(72, 440, 31))
    lamps = place(window(7, 22), 0, -44) + circle(20, -90, 5, LAMPLIGHT, stroke="#241a2c", stroke_width=1.6)
    lamps += path("M-138-74h8l1 11h-10z", LAMPLIGHT, stroke="#241a2c", stroke_width=1.3)
    body = dusk(inked(bank + _hut(rng), 0.7), "#b8a8d4", depth=0.08) + lamps
    return reflected(body, 9, 0.45) + body


def _boat() -> str:
    angler = (part("M-9-8Q-10-27 0-28Q9-26 8-8z", "#3f7a5c") + circle(-1, -31, 5, "#f0c49c")
              + part("M-14-32Q-1-46 12-32Q-1-29-14-32z", "#dcb648") + line("M2-22l-11 4", "#2f5c48", 4))
    hull = part("M-40-14Q0-5 38-15Q32 2 20 3H-22Q-34 1-40-14z", "#94623a", 4.5) + line("M-35-7Q0 0 33-8", WOOD[1], 0.8)
    poles = line("M-6-17Q-30-46-58-48", "#d2a263", 1.2) + line("M30-12v-20h5", WOOD[1], 1.6)
    body = dusk(inked(angler + hull + poles), "#c0b0d8")
    body += line("M-58-48V4", "#d8e0ff", 0.5, opacity=0.7) + rect(32, -30, 6, 8, LAMPLIGHT, stroke="#241a2c")
    return reflected(body, 3, 0.4) + body


def sprites() -> Iterator[Sprite]:
    yield Sprite("crag", (-340, -410, 600, 620), _crag(), scale=1.75)
    yield Sprite("jetty", (-160, -180, 600, 300), _jetty(), scale=1.75)
    yield Sprite("boat", (-70, -54, 130, 96), _boat())
