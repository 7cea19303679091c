"""The named towers of the Star Festival. An upgrade is built round its base's picture, or keeps its stone."""

from art.kit.motifs import flame, sparkle
from art.kit.paint import horizontal, radial, vertical
from art.kit.palette import INK, WHITE, shade
from art.kit.svg import Point, circle, clipped, ellipse, line, mirrored, oval, path, place, polygon, through, turn
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, VERMILION, WISHES, ramp_of
from art.sheets.tanabata.gems import cut, orb, ring_of
from art.sheets.tanabata.pieces import ORE_COLOUR, beetle, blade, cloud, cord, flat, ore_spike, solid, star

_JET = "#4450a0"
_SHEEN = "#30d0c8"
_MOONLIGHT = "#c4d4ff"
_GLASS = ("#0c081c", "#201440", "#5038a0", "#b898ff", "#f0e4ff")


def lance() -> str:
    """Points up."""
    head = (flat("M0-28L9-8 0 4-9-8z", "#38b0f8", 2.6) + path("M0-28L-9-8 0 4z", "#b8f0ff")
            + path("M0-28L-3.4-9 0 0 3.4-9z", WHITE, opacity=0.8))
    return (cord("M0 2V19", "#dceeff", 4.4) + line("M-1.6 13l3.2-1.6M-1.6 17l3.2-1.6", "#3868d8", 1.5)
            + flat("M0 26l4-6-4-3-4 3z", "#58c8ff") + head + place(star(4, 13, 3.8, "#ffe488"), 0, 3))


def _heavens_river() -> str:
    river = "M-21-15C-8-26 3-15 5-6 7 3 13 6 21 1 21 17 4 22-3 8-7-1-7-14-21-15z"
    stars = "".join(place(sparkle(size), x, y)
                    for x, y, size in ((-10, -16, 3), (-3, -11, 2), (6, 11, 3), (15, 9, 2.4)))
    return (flat(river, horizontal("#c070ff", "#6858f8", "#38a8ff"), 2.6)
            + line("M-17-16C-2-18-2-2 2 6S16 14 19 6", "#e8d8ff", 1.1, opacity=0.8) + stars
            + place(lance(), 0, -1, 0.94, 45))


def bolt() -> str:
    ramp = ramp_of("#ffc81c")
    return (flat("M-3-20H11L4-6H14L-8 19-2 2H-12z", ramp[2], 2.6) + path("M-3-20l5 3-7 16-7 3z", ramp[4], opacity=0.85)
            + path("M-3-20H11L2-17zM-12 2l7-3h7L-2 2z", ramp[3]) + path("M11-20L4-6-1-3 2-17z", "#f09018")
            + path("M14-6L-8 19 7-3z", "#d86c18") + path("M-2 2l4-3-10 20z", "#fff4b8"))


def _raijin() -> str:
    commas = "".join(turn(circle(0, -1.7, 1.2, VERMILION) + line("M0-2.6Q2.8-2.6 3.2 0", VERMILION, 0.7), 120 * step)
                     for step in range(3))
    drum = flat(oval(0, 0, 5), VERMILION) + circle(0, 0, 4.1, PAPER) + commas
    return (circle(0, 0, 16, radial("#b070ff", "#6030c0", "#301870")) + cord(oval(0, 0, 16), LEAF_GOLD, 1.8)
            + "".join(place(drum, x, y) for x, y in ring_of(6, 16, start=0.5)) + place(bolt(), -0.4, 1, 0.74))


def _knapped(rim: list[Point], ridge: list[Point]) -> str:
    """Black glass. The rim runs clockwise from the top, and the ridge from the top down."""
    body = flat(through(rim) + "z", _GLASS[1], 2.6)
    for index, start in enumerate(rim):
        end = rim[(index + 1) % len(rim)]
        apex = min(ridge, key=lambda at: abs(at[1] - (start[1] + end[1]) / 2))
        light = (0.62 if start[0] + end[0] < 0 else 0.22) + 0.13 * (index % 2) - start[1] / 130
        body += polygon([start, end, apex], shade(_GLASS, light))
    return body + line(through(rim) + "z", "#d8c4ff", 1.2) + line(through([rim[0], *ridge]), _GLASS[4], 0.8)


def obsidian() -> str:
    return _knapped([(0, -23), (8, -13), (11, -2), (16, 13), (6, 9), (6, 18), (-6, 18), (-6, 9), (-16, 13), (-11, -2),
                     (-8, -13)], [(-1, -10), (1, -1), (0, 8)])


def meteor() -> str:
    """Falls straight down, about its stone."""
    stone = _knapped([(0, -11), (8, -8), (11, 0), (7, 9), (-1, 11), (-9, 7), (-11, -2), (-7, -9)], [(-2, -3), (1, 3)])
    tail = "M0 14C-15 14-17-2-13-19l4 6 2-14 4 7 4-13 4 14 5-7v12l4-4C18 0 14 14 0 14z"
    return (flat(tail, vertical("#e02858", "#ff5820", "#ffa030"), 2.2) + place(flame(0.6), 0, 5, 0.66) + stone
            + line("M-8 5l6-2 3 3 6-4M1 6v4", "#ffb040", 1.3))


def _bird() -> str:
    tail = flat("M-6 5L-21-13-15-16-1-1z", _SHEEN, 2.4) + path("M-3 2L-18-14.5-15-16-1-1z", "#4878f0")
    body = "M3-9C2-19 16-19 15-9 18 2 13 13 3 13-4 13-9 7-9 1-3 0 2-3 3-9z"
    return (tail + cord("M2 12v5h3M8 11v6h3", LEAF_GOLD, 1.2) + flat("M14-14l7 3-7 2.6z", LEAF_GOLD)
            + solid(body, _JET, 2.4) + clipped(place(orb(10, "#fff0f4"), 9, 7), body)
            + flat("M7-4Q6 8-10 8-8-3 7-4z", "#3c60e0", 1.4) + path("M7-4Q6 1 2 4L-2-2z", WHITE)
            + line("M-2 2l-5 4M1 5l-4 2", _SHEEN, 1) + line("M4.6-11q1-5 6-4.4", "#90a8ff", 1)
            + circle(10.5, -11.5, 1.9, WHITE) + circle(11, -11.5, 1, INK))


def _magpie_bridge() -> str:
    """A magpie whose spread wings are the arch."""
    feathers = "".join(place(flat("M-3.6 0V11L0 17 3.6 11V0z", "#4878f0", 1.6) + path("M-3 2h6v7h-6z", WHITE)
                             + path("M-3.4 11H3.4L0 16.6z", _SHEEN), x, y, size, angle)
                       for x, y, size, angle in ((16, -1, 1.1, -6), (13, -5, 0.95, 4), (8, -8, 0.8, 8)))
    wing = (feathers + solid("M0-13C12-15 20-8 20.6 3 15-4 8-6 0-4z", "#4878f0", 1.4)
            + line("M5-11.6Q15-11 19-2", LEAF_GOLD, 1.3))
    head = (solid(oval(0, -16, 6), _JET, 1.4) + flat("M4.6-18.6l7 1.6-6.4 3z", LEAF_GOLD, 1.4)
            + circle(1.6, -17, 1.9, WHITE) + circle(2, -17, 1, INK))
    return (mirrored(wing) + place(orb(6, "#fff0f4"), 0, -6) + head + place(star(4, 7.4, 2.8, "#ffe488"), 0, 11))


def _moon(radius: float) -> str:
    seas = "".join(circle(x * radius, y * radius, size * radius, "#7c8ce0", opacity=0.45)
                   for x, y, size in ((0.35, -0.35, 0.22), (0.1, 0.2, 0.14), (0.58, 0.14, 0.11)))
    return orb(radius, _MOONLIGHT) + seas


def _moonstone() -> str:
    return place(_moon(14), 0, -4) + place(cloud("#9c88f0"), -7, 11, 1.05) + place(cloud("#c8b8ff"), 12, 5, 0.68)


def _weaver() -> str:
    cloth = "".join(path(f"M-11 {2 + 3.4 * row}h22v3.6h-22z", colour)
                    for row, colour in enumerate(("#ff9cc0", "#ffe08a", "#80e8d0", "#8cb4ff")))
    warp = "".join(f"M{x} -11V2" for x in range(-9, 10, 3))
    return (flat("M-12-11h24v27h-24z", "#4838a0") + line(warp, "#f0f4ff", 1.1) + cloth
            + cord("M-13-15V18M13-15V18M-17 16H17", "#f4b8dc", 2.6) + cord("M-19-14Q0-8 19-14", "#ffe0f0", 2.8)
            + turn(flat("M-13 1Q0-5 13 1 0 6-13 1z", LEAF_GOLD) + ellipse(0, 0.8, 4, 1.2, VERMILION), -12)
            + place(_moon(6.4), 0, -16))


def _amber() -> str:
    lump = ("M-2-18C9-20 17-11 16-1Q15 5 12 7v5c0 4-5 4-5 0V10H3v7c0 5-7 5-7 0V9C-20 8-20-15-2-18z")
    return (solid(lump, radial("#fff090", "#ffc030", "#f08010"), 2.4) + place(beetle(), 1, -4, 1, 30)
            + line("M-12-5Q-11-13-3-15", WHITE, 1.8, opacity=0.85) + line("M-1.6 13v4", "#fff0b0", 1.2))


def _herdsman() -> str:
    horn = solid("M6-9C14-8 17-13 14-22 25-14 21 0 7-1z", PAPER, 1.4) + line("M10-8.4l1 6.4", VERMILION, 1.8)
    face: list[Point] = [(-6, -11), (6, -11), (11, -3), (7, 13), (-7, 13), (-11, -3)]
    return (mirrored(flat("M9 0l9 2q-4 5-10 3z", "#c86810") + horn) + cut(face, "#f09018", 0.55)
            + cord(oval(0, 15.4, 3.4), LEAF_GOLD, 1.3) + solid(oval(0, 10, 7.4, 4.2), "#ffd890", 1)
            + mirrored(circle(3, 10, 1.1, INK) + path("M3 1.6L8.4-2 7 2.6z", INK)) + place(sparkle(4.6), 0, -5))


def _magnet() -> str:
    iron = "M-16-14h10V1C-6 9 6 9 6 1V-14H16V1C16 23-16 23-16 1z"
    return (solid(iron, "#8898c4", 2.6) + flat("M-16-15h10v8h-10z", "#f04848", 1.4)
            + flat("M6-15h10v8H6z", "#e8f4ff", 1.4) + line("M-13-4V2Q-12 10-6 13", "#d0e0ff", 1.2))


def _lodestone() -> str:
    return (_magnet() + place(ore_spike(3.8, 20), 0, -2)
            + line("M-11-17l2-4 2 2 3-3M11-17l-2-4-2 2-3-3", ORE_COLOUR, 1.3))


def _prospector() -> str:
    pot = "M-15-3H15C17 9 10 15 0 15S-17 9-15-3z"
    ore = "".join(place(ore_spike(radius, height), x, -2, angle=lean)
                  for x, lean, radius, height in ((-6, -26, 4, 15), (6, 28, 4, 16), (0, 0, 5, 21)))
    return (mirrored(cord("M14 1c9-3 8 8 0 7", "#6c7ca8", 2.2) + cord("M8 12l3 6", "#6c7ca8", 3)) + ore
            + solid(pot, vertical("#ffe070", "#f0a820"), 3) + solid("M-17-5H17l-1.4 4.4h-31.2z", "#fff0a8", 1)
            + place(_magnet(), 0, 6, 0.3))


def _bloodstone() -> str:
    """A red heart that still has some of its green matrix."""
    heart: list[Point] = [(0, -8), (5, -15), (13, -15), (18, -8), (16, 2), (0, 18), (-16, 2), (-18, -8), (-13, -15),
                          (-5, -15)]
    flecks = "".join(circle(x, y, size, "#ff3848") for x, y, size in ((12, -3, 1.6), (7, 5, 1.3), (1, 11, 1.1)))
    matrix = clipped(cut(heart, "#209070", 0.6) + flecks, "M20-12L10-7 8-1 2 2 0 7-7 10 0 22 20 4z")
    return (cut(heart, "#d8102c", 0.6) + matrix + line("M17-10L10-7 8-1 2 2 0 7-7 10", "#480818", 0.9)
            + place(sparkle(4.4), -8, -7))


def _sunstone() -> str:
    rays = "".join(turn(flat("M-4.6-10C-6-15 0-15 0-20.4 5-17 3-14 4.6-10z", "#ff5820" if step % 2 else "#ffa028"),
                        36 * step) for step in range(10))
    return place(rays + cut(ring_of(10, 11.4), "#ffb830", 0.58) + circle(0, 0, 5.4, radial(WHITE, "#fff4b0")), 0, -1)


def _wind_bell() -> str:
    dome = "M-12 1C-19-11-10-19 0-19S19-11 12 1Q0 4-12 1z"
    goldfish = path("M-6-6C-3-11 3-9 3-6l5-3-1 4 2 3-6-2C1-2-4-2-6-6z", "#ff4830")
    strip = flat("M-3.4 0h7Q4 7 8 12L1 14Q-3 8-3.4 0z", "#ff7ca8") + line("M0 3q0 4 3 8", WHITE, 1)
    return (cord(oval(0, -20.6, 2), VERMILION, 1.2) + cord("M0 0v6", PAPER, 1.2) + place(strip, 0, 6.4, 0.95, -10)
            + flat(dome, radial("#f4ffff", "#b8f4f4", "#50c0e0"), 2.6) + line("M-11.6 0Q0 3 11.6 0", "#2878d0", 2.2)
            + goldfish + line("M-11-9Q-10-15-4-16", WHITE, 1.8)
            + line("M-16 5q1 4 5 6M-20 7q1 5 6 8M16 4q0 3-2 5", "#b8f4f4", 1.3))


def _pearl() -> str:
    ribs = "".join(place(flat("M0 0L-5-20C-5-27 5-27 5-20z", vertical("#ffc8e4", "#c860a8"), 1.6), 0, 8, size, angle)
                   for angle, size in ((-60, 0.8), (60, 0.8), (-40, 0.93), (40, 0.93), (-20, 1.02), (20, 1.02),
                                       (0, 1.06)))
    return (ribs + flat(oval(0, 8, 17, 4), "#8c3880") + place(orb(8.4, "#f8f4f0"), 0, 1)
            + solid("M-18 8Q0 14 18 8 14 18 0 18T-18 8z", "#f8a0cc", 1.6)
            + line("M-9 11l2 5M0 12v5M9 11l-2 5", "#a84890", 0.8))


def rocket() -> str:
    """Points up."""
    tube = "M-5.6-8H5.6V9H-5.6z"
    return (cord("M0 8V21", "#d8a060", 1.6) + solid(tube, PAPER, 1.6)
            + clipped(line("M-7 0l14-7M-7 7.5l14-7M-7 15l14-7", "#ff2c78", 3.4), tube)
            + solid("M0-20L9-7H-9z", "#ff2c78", 1.6))


def _firework() -> str:
    burst = (flat(through(ring_of(18, 13, 6)) + "z", "#ff58b0") + polygon(ring_of(18, 9.4, 4.4), "#ffe060")
             + circle(0, 0, 3, WHITE))
    sparks = "".join(flat(oval(x, y, 1.6), WISHES[index + 1], 1.4)
                     for index, (x, y) in enumerate(((17, 6), (9, 9), (19, -21))))
    return place(burst, 8, -9) + sparks + place(rocket(), -6, 0, 0.98, 24)


def _wishing_bamboo() -> str:
    culm = "".join(solid(f"M-3.4 {y}q1-6 0-13h6.8q-1 6 0 13z", "#68d058", 1.4)
                   + cord(f"M-3.6 {y}h7.2", "#e0f4a8", 1) for y in (-8, 5, 18))
    leaves = "".join(place(flat("M0 0Q5-3.6 14 0 5 3.2 0 0z", INK) + blade("#48c060"), x, y, size, angle)
                     for x, y, angle, size in ((7, -14, -8, 1), (4, -12, -52, 1)))
    strips = "".join(place(line("M0 0v3", PAPER, 0.8) + flat("M-3 3h6v14h-6z", colour, 1.8)
                           + line("M0 6v3m0 2v3", INK, 0.9, opacity=0.6), x, y, 1, angle)
                     for x, y, angle, colour in ((-10, -4, 4, "#ffd45a"), (-16, -12, 6, "#ff6858"),
                                                 (10, -3, -4, "#ff9cc0"), (16, -11, -6, "#6ab4f5")))
    return mirrored(cord("M0 0Q9-2 16-11M0-7l7-7", "#48c060", 1) + leaves) + strips + culm


def opal() -> str:
    rim: list[Point] = [(-21, 0), (-13, -9), (0, -13), (13, -9), (21, 0), (13, 9), (0, 13), (-13, 9)]
    table = [(x * 0.45, y * 0.45) for x, y in rim]
    hues = ("#ff8cc8", "#ffc080", "#fff088", "#80f0a0", "#40d8e0", "#6090ff", "#a070f8", "#e078f0")
    body = flat(through(rim) + "z", WHITE, 2.6)
    for index, hue in enumerate(hues):
        after = (index + 1) % len(rim)
        body += (polygon([rim[index], rim[after], table[after]], hue)
                 + polygon([rim[index], table[after], table[index]], ramp_of(hue)[3])
                 + polygon([(0, 0), table[index], table[after]], ramp_of(hues[index - 3])[3]))
    return turn(body + line(through(table) + "z", WHITE, 0.8) + sparkle(6), -20)


def _twin_stars() -> str:
    orbit = turn(cord(oval(0, 0, 20, 10), "#ff4868", 1.8), -38)
    return place(orbit + place(star(5, 13.4, 6.2, "#68b0ff"), -7, -7, 1, -14)
                 + place(star(5, 13.4, 6.2, "#ffc040"), 7, 7, 1, 14), 0, -1)


def named() -> dict[str, str]:
    drawings = {
        "star_lance": place(lance(), 0, -1, 1.02, 45),
        "heavens_river": _heavens_river(),
        "topaz_storm": place(bolt(), 0, -1),
        "raijin": place(_raijin(), 0, -1),
        "obsidian": obsidian(),
        "meteorite": place(meteor(), -5, 4, 0.96, 40),
        "magpie": _bird(),
        "magpie_bridge": _magpie_bridge(),
        "moonstone": _moonstone(),
        "weaver": _weaver(),
        "amber": place(_amber(), 0, -2),
        "herdsman": _herdsman(),
        "lodestone": _lodestone(),
        "prospector": _prospector(),
        "bloodstone": _bloodstone(),
        "sunstone": _sunstone(),
        "wind_bell": _wind_bell(),
        "pearl": _pearl(),
        "firework": _firework(),
        "wishing_bamboo": _wishing_bamboo(),
        "opal": opal(),
        "twin_stars": _twin_stars(),
    }
    # At full size they would hide their neighbours and the links between them.
    return {name: place(drawing, scale=0.88) for name, drawing in drawings.items()}
