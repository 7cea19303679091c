"""The sky, the mountains and the lake."""

from collections.abc import Iterator, Sequence
from random import Random

from art.kit.motifs import sparkle
from art.kit.paint import blur, glow, horizontal, noise, radial, rough, vertical
from art.kit.palette import WHITE, Ramp, shade
from art.kit.svg import Point, circle, clipped, ellipse, group, line, oval, path, place, polygon, rect, through
from art.sheets.hub.light import HALF_WIDTH, reflected
from art.sprite import Sprite

WATERLINE = 432
MOON = (330, 150)


def _band(top: float, bottom: float, fill: str, **extra: str | float) -> str:
    return rect(-HALF_WIDTH, top, 2 * HALF_WIDTH, bottom - top, fill, **extra)


def _moon(rng: Random) -> str:
    seas = "".join(ellipse(rng.uniform(-34, 34), rng.uniform(-34, 34), rng.uniform(5, 15), rng.uniform(4, 11),
                           "#b8b4d4",
                           opacity=rng.uniform(0.25, 0.5)) for _ in range(14))
    face = circle(0, 0, 46, radial("#fffdf0", "#fbf2dc", "#e4dcd8")) + group(seas, filter=rough(9, ".09"))
    face += line(oval(-7, -5, 56), "#8c84c0", 16, opacity=0.45, filter=blur(5))
    halo = circle(0, 0, 230, glow("#8f9be0"), opacity=0.55) + circle(0, 0, 95, glow("#fff0d8"), opacity=0.7)
    return halo + clipped(face, oval(0, 0, 46))


def _sky() -> str:
    rng = Random("sky")
    body = _band(0, 440, vertical("#0b0f2a", "#171c4a", "#2f2c68", "#62407e", "#b85c72", "#f6a060"))
    body += ellipse(-90, 420, 620, 230, glow("#ffd68a"), opacity=0.9)
    body += group(_band(0, 400, WHITE, filter=noise(".003 .009", "#5a6cc8", 1.1, -0.5, octaves=5, seed=8)),
                  opacity=0.55)
    for _ in range(520):
        x, y = rng.uniform(-HALF_WIDTH, HALF_WIDTH), 300 * rng.random() ** 1.4
        body += circle(x, y, rng.uniform(0.4, 1.15), rng.choice(("#ffffff", "#cfe0ff", "#ffe8c8")),
                       opacity=(1 - y / 310) * rng.uniform(0.4, 1))
    for _ in range(14):
        body += place(sparkle(rng.uniform(3, 6), "#e8f0ff"), rng.uniform(-HALF_WIDTH, HALF_WIDTH), rng.uniform(10, 170))
    streaks = "".join(ellipse(rng.uniform(-HALF_WIDTH, HALF_WIDTH), y, rng.uniform(90, 230), rng.uniform(3, 7),
                              shade(("#7a4c8c", "#e07c7c", "#ffd08c"), (y - 220) / 130), opacity=0.55)
                      for y in (rng.uniform(225, 350) for _ in range(34)))
    return body + place(_moon(rng), *MOON) + group(streaks, filter=rough(16, ".012 .09"))


def _jagged(rng: Random, start: Point, end: Point, roughness: float, depth: int = 4) -> list[Point]:
    """The points of a broken line, without its end."""
    if depth == 0:
        return [start]
    reach = (abs(end[0] - start[0]) + abs(end[1] - start[1])) * roughness
    middle = ((start[0] + end[0]) / 2 + rng.uniform(-reach, reach), (start[1] + end[1]) / 2
              + rng.uniform(-reach, reach) / 2)
    return _jagged(rng, start, middle, roughness, depth - 1) + _jagged(rng, middle, end, roughness, depth - 1)


def _mountain(rng: Random, x: float, height: float, ramp: Ramp, snow: bool) -> str:
    """Lit on the side that faces the sunset, in the middle of the picture."""
    peak, spread, lit = (x, WATERLINE - height), height * rng.uniform(1.25, 1.6), 1 if x < -90 else -1
    feet = (x + lit * spread, WATERLINE), (x - lit * spread, WATERLINE)
    near, far = (_jagged(rng, peak, foot, 0.07) + [foot] for foot in feet)
    outline = through(near[::-1] + far) + "z"
    spine = _jagged(rng, peak, (x + lit * spread * 0.1, WATERLINE), 0.17)
    face = path(outline, shade(ramp, 0.25)) + polygon(near + spine[::-1], shade(ramp, 0.72))
    for side, tone in ((near, 0.42), (far, 0.45)):
        for top in side[2:12:2]:
            foot = top[0] + rng.uniform(-0.25, 0.25) * height, top[1] + height * rng.uniform(0.3, 0.5)
            face += polygon(_jagged(rng, top, foot, 0.14, 3)
                            + _jagged(rng, foot, (top[0] + lit * 16, top[1] + 14), 0.1, 3),
                            shade(ramp, tone + rng.uniform(-0.08, 0.08)))
    if snow:
        hem = [(x + (step - 8) * height * 0.09, peak[1] + height * rng.uniform(0.2, 0.3) + step % 2 * 15)
               for step in range(17)]
        cap = path(outline, "#8f88c4") + polygon(near + spine[::-1], "#ffd6c4")
        face += group(clipped(cap, through([*hem, (x + spread, 0), (x - spread, 0)]) + "z"), opacity=0.85)
    return clipped(face + path(outline, vertical((ramp[-1], 0), (ramp[-1], 0.1), (ramp[-1], 0.75))), outline)


def _forest(rng: Random, rise: float, size: float, ramp: Ramp) -> str:
    """A wooded shore, low in the middle of the picture."""
    trees = []
    for _ in range(900):
        x = rng.uniform(-HALF_WIDTH, HALF_WIDTH)
        up = rng.random()
        trees.append((WATERLINE - up * rise * min(1.0, 0.15 + (abs(x + 60) / 620) ** 2), x, up))
    body = ""
    for y, x, up in sorted(trees):
        tall, wide = size * rng.uniform(0.7, 1.3), size * 0.3
        edge = [(0.0, -1.0), (0.5, -0.6), (0.25, -0.6), (0.8, -0.25), (0.5, -0.25), (1.1, 0.05)]
        corners = edge + [(-across, down) for across, down in edge[::-1]]
        body += polygon([(x + across * wide, y + down * tall) for across, down in corners],
                        shade(ramp, up * 0.6 + rng.uniform(0, 0.4)))
    return body


def _valley() -> str:
    rng = Random("valley")

    def ridge(peaks: Sequence[Point], ramp: Ramp, snow: bool) -> str:
        return "".join(_mountain(rng, x, height, ramp, snow) for x, height in peaks)

    land = ridge(((-760, 215), (760, 225), (-560, 180), (560, 190), (-230, 140), (215, 165), (50, 98)),
                 ("#3a3470", "#54448a", "#a8688e", "#d88a88"), True)
    land += ridge(((-680, 130), (690, 135), (-330, 92), (400, 112), (140, 58), (-130, 48)),
                  ("#23264f", "#35326a", "#5e4680", "#8a5886"), False)
    land += _forest(rng, 52, 15, ("#262a58", "#45407a")) + _forest(rng, 20, 21, ("#121a38", "#24305a"))
    water = _band(WATERLINE, 720, vertical("#e8946c", "#7c4c80", "#33346c", "#1a2450", "#101838"))
    water += _band(WATERLINE, 720,
                   horizontal(("#141c48", 0.9), ("#141c48", 0.6), ("#141c48", 0), ("#141c48", 0.55), ("#141c48", 0.9)))
    water += reflected(land, WATERLINE, 0.6)
    for _ in range(330):
        near = rng.random()
        x, y = rng.uniform(-HALF_WIDTH, HALF_WIDTH), WATERLINE + 4 + 230 * near ** 1.6
        water += ellipse(x, y, rng.uniform(8, 22) * (1 + 2 * near), 0.4 + near * 0.7,
                         "#ffc898" if abs(x + 60) < 300 and near < 0.55 else "#7f9ce0", opacity=rng.uniform(0.1, 0.36))
    for step in range(44):
        water += ellipse(MOON[0] + rng.gauss(0, 6 + step * 0.5), WATERLINE + 14 + step * 4.2,
                         rng.uniform(6, 15 + step * 0.6),
                         0.9, "#f4f0ff", opacity=rng.uniform(0.25, 0.75))
    mist = _band(WATERLINE - 16, WATERLINE + 14, vertical(("#c8a0d0", 0), ("#c8a0d0", 0.32), ("#c8a0d0", 0)))
    return water + land + mist


def _cloud(number: int) -> str:
    rng = Random(f"cloud {number}")
    puffs = [(x, -rng.uniform(2, 24) * (1 - abs(x) / 170), rng.uniform(10, 24) * (1.15 - abs(x) / 170))
             for x in (rng.uniform(-150, 150) for _ in range(34))]
    body = ""
    for drop, colour in ((3.5, "#e8907c"), (0.5, "#8a5488"), (-4, "#40386f")):
        body += ellipse(0, drop + 3, 185, 5, colour)
        body += "".join(ellipse(x, y + drop - size * 0.2, size * 1.9, size * 0.66, colour) for x, y, size in puffs)
    return group(group(body, filter=rough(13, ".03 .07", number)), filter=blur(0.9))


def sprites() -> Iterator[Sprite]:
    yield Sprite("sky", (-HALF_WIDTH, 0, 2 * HALF_WIDTH, 440), _sky(), scale=1.25, own_page=True)
    yield Sprite("valley", (-HALF_WIDTH, 190, 2 * HALF_WIDTH, 530), _valley(), scale=1.25, own_page=True)
    for number in range(3):
        yield Sprite(f"cloud/{number}", (-205, -58, 410, 80), _cloud(number), scale=1)
    for name, lift in (("bird/0", -5), ("bird/1", 2)):
        yield Sprite(name, (-10, -8, 20, 14), path(f"M0 0Q-3-4-8 {lift}Q-3-1 0 2Q3-1 8 {lift}Q3-4 0 0z", "#1a1636"))
