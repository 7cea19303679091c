"""What stands or lies on the field for a while: the maps' devices, the heroes' summons, flags, pools and vents."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import flame, letter, sparkle
from art.kit.nature import foliage, rock, tuft
from art.kit.paint import GILT, glow, horizontal, part, radial, vertical
from art.kit.palette import BRASS, COLD_STONE, DARK_STONE, EMBER, INK, LEAF, NEEDLE, WARM_STONE, WHITE, WOOD
from art.kit.svg import Point, circle, ellipse, line, mirrored, oval, path, place, polygon, stretch, through
from art.sheets.arcanum.common import BONE, IRON, STEEL, TRIM, painted, rays
from art.sprite import Box, Sprite

_DEVICE: Box = (-52, -108, 104, 138)
_TIMBER = "#8a5a34"
_LEAF_BLADE = "M0 0Q8-9 20 0Q8 8 0 0z"


def _sluice(ready: bool) -> tuple[str, str]:
    mason = Mason(Random("sluice"))
    gate = part("M-22 0v-36h44V0z", "#a8743e", 3) + line("M-22-9h44M-22-18h44M-22-27h44", "#573626", 0.9)
    gate += line("M-13 0v-36M13 0v-36", IRON, 3)
    frame = path("M-24 0v-30h48V0z", vertical("#9ce0f0", "#2f78b0")) + line("M0-70v40", STEEL, 2.4)
    frame += place(gate, 0, 0 if ready else -26) + part("M-34-70h68v8h-68z", _TIMBER)
    spokes = "".join(place(line("M0-17V17", TRIM if ready else _TIMBER, 2.6), angle=turn * 45) for turn in range(4))
    wheel = spokes + line(oval(0, 0, 11), INK, 5) + line(oval(0, 0, 11), "#d8483a" if ready else "#7a4040", 3.2)
    body = ellipse(-10, 8, 36, 16, "#2f78b0", stroke="#6ecbd5", stroke_width=1.5)
    body += mason.block(-14, 60, 10, 8, x=-28, rows=7) + place(frame, skew=26.5)
    body += mason.block(14, 60, 10, 8, x=28, rows=7) + place(wheel + circle(0, 0, 3.4, GILT), 0, -80)
    if ready:
        return body, line("M-32 8q5 3 10 0M-16 15q5 3 10 0", "#c8f4fc", 1.2)
    rush = path("M-19-34L19-15Q8-10 2 18L-38 2Q-30-28-19-34z", vertical("#58b0e0", "#e4fcff"))
    rush += line("M-12-28Q-24-20-28 2M0-22Q-12-14-17 6M10-17Q0-10-6 12", WHITE, 1.3)
    return body, rush + "".join(circle(-38 + step * 7, 3 + step * 3 - step % 2 * 3, 5, "#f0fdff") for step in range(7))


def _horn(ready: bool) -> tuple[str, str]:
    mason = Mason(Random("horn"), COLD_STONE)
    body = mason.drum(3, 9, 37, 35, bricks=9) + ellipse(-4, -7, 27, 12, "#f4fbff")
    body += "".join(part(f"M{x - 3} {foot}V{top}h6V{foot}z", _TIMBER)
                    for x, foot, top in ((-20, -4, -34), (18, 0, -44)))
    horn = part("M-42-42C-26-22 2-32 10-78L42-58C26-14-24-10-44-38z", BONE if ready else "#a8a4b0", 4.5)
    horn += line("M-25-33l-3 9M-8-38l4 16M4-54l20 19", TRIM if ready else IRON, 4)
    horn += place(part(oval(0, 0, 21, 9), TRIM if ready else IRON, 1.5) + ellipse(0, 0, 16, 5.6, "#3a2230"),
                  26, -69, angle=32)
    body += horn + part(oval(-43, -41, 4), TRIM, 1)
    if ready:
        return (body + part("M5-26h11l-1 20-5-5-5 5z", "#c8382e"),
                place(letter(2, "#38b8f0", 1.5), 20, -49, 1.2, 30) + place(sparkle(7), 10, -80))
    return body + line("M24-56l-6 8 4 5-8 7", INK, 1.2) + part("M4-74Q14-92 32-80T46-60Q34-72 26-68T4-74z", WHITE), ""


def _mirror(ready: bool) -> tuple[str, str]:
    mason = Mason(Random("mirror"), WARM_STONE)
    body = mason.block(2, 9, 34, 32, bricks=3) + mason.block(-7, 9, 21, 18, bricks=2)
    body += mason.using(BRASS).drum(-16, 14, 8, 5, bricks=3)
    body += mirrored(part("M0-26C26-26 38-44 36-66H31C30-46 20-34 0-33z", TRIM) + circle(33, -66, 4, GILT))
    glass = radial(WHITE, "#fff0b0", "#78d0e8") if ready else vertical("#6f7498", "#3a3c60")
    disc = rays(16, 25, 35, 4, TRIM if ready else "#8d6428") + part(oval(0, 0, 27), TRIM if ready else "#a8803c")
    disc += circle(0, 0, 22, glass, stroke="#4a2c1c") + line("M-15 3L3-15M-11 10L10-11", WHITE, 2, stroke_opacity=0.5)
    if ready:
        return (body + place(stretch(disc, 0.88, 1), 0, -67),
                circle(0, -67, 36, glow("#fff0b0"), fill_opacity=0.5) + place(sparkle(17), -6, -73))
    return body + place(stretch(disc, 0.88, 0.5), 0, -64, angle=-10), ""


def _anvil(ready: bool) -> tuple[str, str]:
    mason = Mason(Random("anvil"), DARK_STONE)
    body = (mason.drum(3, 10, 37, 35, bricks=9)
            + ellipse(0, -7, 29, 14, radial("#ffe070", EMBER) if ready else "#241c34"))
    body += mason.drum(-7, 12, 21, 20, bricks=6)
    body += part("M-19-17L-9-30V-38C-22-38-36-44-44-56H32V-44C20-42 12-40 11-30L21-17Q0-9-19-17z", "#7c84a0", 4.5)
    body += part("M-44-56L-18-62H36L32-55H-18z", "#d0d8e8", 1) + place(letter(3, "#ffc040" if ready else INK), 1, -43)
    hammer = part("M-2 0v-36h4V0z", _TIMBER, 1) + part("M-12-46h24v14h-24z", STEEL) + line("M-6-46v14M6-46v14", TRIM, 2)
    if not ready:
        return body + place(hammer, -4, 12, 0.85, 68), ""
    sparks = "".join(place(sparkle(size, "#ffe890"), x, y)
                     for x, y, size in ((-22, -76, 5), (-8, -88, 4), (-32, -68, 3)))
    return (body + place(hammer, 42, -66, 0.9, -58) + part("M-16-60l3-6h26l-2 6z", "#ffc850", 1),
            ellipse(-2, -64, 28, 16, glow("#ff9030"), fill_opacity=0.7) + sparks)


def war_banner() -> str:
    """Fits (-30, -108, 60, 120)."""
    cloth = (part("M-19-84H19V-42L10-47 0-32-10-47-19-42z", "#c8382e", 3.5)
             + line("M-15-81V-49l5-3L0-38l10-14 5 3V-81", TRIM, 1.3)
             + place(rays(8, 4, 11, 2.6, "#ffe9a0") + circle(0, 0, 5, GILT), 0, -65))
    return (part("M-2 2V-92h4V2z", _TIMBER, 1) + cloth + line("M-23-85h46", TRIM, 3)
            + mirrored(circle(24, -85, 2.8, GILT) + line("M23-83q3 9 0 18", "#f6ecd4", 1.4))
            + part("M0-105l5 11-5 6-5-6z", "#e6ecf4", 1))


def bramble(rng: Random, height: float) -> str:
    """One thorny stem, which curls over at its tip."""
    side = rng.choice((-1, 1))
    spine = [(side * (7 * sin(step * 0.62) + max(0, step - 8) ** 2 * 0.7), -height * sin(step / 12 * 1.9))
             for step in range(13)]
    thorns = "".join(place(path("M0-2.8L10 0 0 2.8z", "#f0dca8", stroke=INK, stroke_width=0.5), x, y,
                           angle=-30 if step % 2 else 210) for step, (x, y) in enumerate(spine[1:10]))
    stem = "".join(line(through(spine[:end]), colour, width + extra)
                   for colour, extra in (("#14241e", 1.6), (rng.choice(("#7c9c48", "#94703c", "#8a5a3c")), 0))
                   for end, width in ((13, 2), (9, 3.6), (5, 5.2)))
    return thorns + stem + place(line(through(spine[:9]), "#a8c868", 0.9), -1)


def _thornwall() -> str:
    """Runs from the upper left to the lower right, as a wall does."""
    rng = Random("thornwall")
    body = place(ellipse(0, 0, 36, 9, "#3a3028"), skew=26.5)
    body += "".join(foliage(rng, x, x / 2 - 15, 14, NEEDLE, 0.4) for x in (-22, -7, 8, 22))
    for step in range(9):
        x = -28 + step * 7
        body += place(bramble(rng, rng.uniform(36, 54)), x, x / 2 + rng.uniform(-3, 3), angle=rng.uniform(-14, 14))
        body += place(part(_LEAF_BLADE, LEAF[2 + step % 2], 1), x, x / 2 + 3, 0.6, rng.uniform(-170, -10))
    return body + "".join(part(oval(x, y, 4), "#e04060", 1) + circle(x, y, 1.4, "#ffe070")
                          for x, y in ((-20, -30), (2, -16), (21, -20)))


def _briar() -> str:
    """A ring of shoots that lean in, as about the legs of something rooted."""
    rng = Random("briar")
    return "".join(place(bramble(rng, rng.uniform(44, 60)), x, y, angle=-x * 0.8)
                   + place(part(_LEAF_BLADE, LEAF[3], 1), x, y + 2, 0.8, -90 + x * 2.6)
                   for x, y in ((-28, -4), (27, -3), (-13, 4), (12, 5)))


def ley_flower() -> str:
    """Its heart is 36 above its foot."""
    petal = part("M0 0C-10-8-8-22 0-30C8-22 10-8 0 0z", vertical("#f4ffff", "#58d0f0", "#6a58d0"), 1.5)
    body = "".join(place(part(_LEAF_BLADE, LEAF[2], 1.5) + line("M2 0h14", LEAF[4], 0.6), 0, 0, 1.35, angle)
                   for angle in (-155, -25, 170, 12))
    body += line("M0 2Q-5-12 0-26", "#5f9450", 4.5)
    body += "".join(place(petal, 0, -25, size, angle)
                    for angle, size in ((0, 1.1), (-36, 1), (36, 1), (-76, 0.9), (76, 0.9)))
    return body + part(oval(0, -36, 7), "#fffbd0", 1) + mirrored(place(petal, 0, -23, 0.55, 40))


def rally_flag() -> str:
    """Fits (-14, -54, 46, 62)."""
    return (part("M-1.5 1V-46h3V1z", _TIMBER, 1)
            + part("M1-45Q10-49 17-44T30-43L23-36 29-28Q20-26 14-30T1-29z", "#48b868")
            + circle(0, -48, 3, GILT) + place(sparkle(5.5, BONE), 11, -38))


def _rim(rng: Random, radius: float, corners: int = 16) -> list[Point]:
    return [(radius * cos(tau * step / corners) * swell, radius / 2 * sin(tau * step / corners) * swell)
            for step in range(corners) for swell in (rng.uniform(0.94, 1.04),)]


def _pool() -> str:
    rng = Random("pool")
    body = polygon(_rim(rng, 50, 32), "#3c4030") + polygon(_rim(rng, 43, 32), radial("#0c1c28", "#1c5048", "#58986c"),
                                                           stroke="#14241e", stroke_width=1.5)
    body += "".join(line(oval(2, 1, radius, radius / 2), "#9ce0a8", 1, stroke_opacity=0.55, stroke_dasharray="26 9")
                    for radius in (11, 21, 31))
    body += "".join(circle(x, y, size, "#58986c", stroke="#d0f4c0", stroke_width=0.8)
                    for x, y, size in ((-12, -3, 3.4), (9, 5, 2.4), (17, -6, 2)))
    return body + "".join(place(tuft(rng, LEAF, 0.6, 4), x, y, 1.7)
                          for x, y in ((-40, -6), (-28, -16), (36, -10), (30, 20)))


def _vent() -> tuple[str, str]:
    rng = Random("vent")
    cracks = "".join(line(through([(x * 0.5, y * 0.5), (x * 0.75 + 3, y * 0.75 - 2), (x, y)]), "#ff8030", 1.6)
                     for x, y in _rim(rng, 42)[::2])
    stones = "".join(place(rock(rng, DARK_STONE, "#c8583a"), x, y + 2, rng.uniform(0.3, 0.42))
                     for x, y in sorted(_rim(rng, 27), key=lambda spot: spot[1]))
    lava = ellipse(0, -2, 25, 12, radial("#fff6c0", "#ffb040", "#e8402a"))
    return (polygon(_rim(rng, 43), "#241c30") + cracks + lava + stones,
            ellipse(0, -5, 32, 20, glow("#ff9030"), fill_opacity=0.55) + place(flame(), 1, 0, 0.36))


def sprites() -> Iterator[Sprite]:
    for name, drawing in (("sluice", _sluice), ("horn", _horn), ("mirror", _mirror), ("anvil", _anvil)):
        yield painted(f"device/{name}/ready", _DEVICE, *drawing(True))
        yield painted(f"device/{name}/spent", _DEVICE, *drawing(False))
    rng = Random("cairn")
    cairn = "".join(place(rock(rng), x, y, 0.45) for x, y in ((-7, 3), (7, 5)))
    yield painted("summon/banner", (-30, -108, 60, 120), war_banner() + cairn)
    yield painted("summon/thornwall", (-54, -74, 108, 100), _thornwall())
    yield painted("summon/bloom", (-32, -64, 64, 78), ley_flower(),
                  circle(0, -36, 22, glow("#c8fcff"), fill_opacity=0.6) + place(sparkle(8), 0, -36))
    yield painted("fx/briar", (-50, -68, 100, 80), _briar())
    yield painted("fx/rally", (-14, -54, 46, 62), ellipse(0, 1, 9, 4, horizontal(WOOD[2], WOOD[0])) + rally_flag())
    yield painted("fx/pool", (-54, -32, 108, 62), _pool())
    yield painted("fx/vent", (-48, -28, 96, 54), *_vent())
