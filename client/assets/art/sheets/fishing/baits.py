"""Lures and baits, in the shop and on the hook."""

from collections.abc import Iterator
from random import Random

from art.kit.paint import GILT, horizontal, inked, part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, clipped, ellipse, line, oval, path, place, rect
from art.sheets.fishing.curves import limb, spline
from art.sheets.fishing.tackle import STEEL, hook, treble, wire
from art.sprite import Sprite


def _eye(x: float, y: float, radius: float, iris: str = "#fff4c0") -> str:
    return (circle(x, y, radius, iris, stroke=INK, stroke_width=0.6) + circle(x + 0.3, y, radius * 0.56, INK)
            + circle(x - radius * 0.2, y - radius * 0.3, radius * 0.22, WHITE))


def dry_fly() -> str:
    hackle = "".join(place(line("M0-15V15", "#e0904c" if angle % 2 else "#f8dca0", 0.9), 13, 2, 1, angle)
                     for angle in range(-36, 37, 9))
    wing = part("M0 0C-14-10-16-28-8-30C2-28 4-12 0 0z", "#f0f4f8", 1.5) + line("M0-2L-8-26M-3-11l-7-5", "#98a4c0", 0.6)
    return (wire("M24 2H-10C-25 2-25 22-10 22H-1l-5-4", STEEL, 1.6) + line(oval(27, 2, 2.8), STEEL, 1.4)
            + line("M-12 1L-31-12M-12 1L-33-6M-12 1L-27-16", "#e0904c", 1) + place(wing, 11, 0, 0.95, 22)
            + place(wing, 9, 0, 1, -10) + part("M-14 2Q0-5 16-2V6Q0 8-14 2z", "#d8c040", 1.5)
            + line("M-7-.5v5M-2-1.5v7M3-2v8", "#7c4820", 1.2) + hackle + part(oval(20, 2, 3.4), "#d83028", 1))


def frog() -> str:
    skirt = "".join(line(f"M-16 {y}q-8 {bend / 3:.0f}-14 {bend}", colour, 1.7) for y in (-2, 6)
                    for bend, colour in ((y - 6, "#f8e048"), (y + 2, "#48b038"), (y + 9, "#f8e048"),
                                         (y + 15, "#48b038")))
    outline = "M-20 2Q-12-16 12-12Q28-8 28 2Q20 17-2 15Q-16 13-20 2z"
    spots = "".join(ellipse(x, y, size, size * 0.7, "#1c6834")
                    for x, y, size in ((-9, -4, 3.4), (0, -8, 2.6), (3, -1, 3)))
    return place(skirt + wire("M-17 4C-31-4-20-20-4-17l-4-3", STEEL, 1.4) + line(oval(30, 2, 2.4), STEEL, 1.2)
                 + part(outline, vertical("#48b038", "#78d040", "#f8f0a0", "#f8f0c8"), 3) + spots
                 + line("M27 2Q18 8 10 3", INK, 1) + part(oval(15, -11, 6.5), "#58c040") + _eye(16, -12, 4.2, "#f8a828")
                 + part("M-13 7Q-2 0 2 8l7 6-9 1-3-4z", "#48b038", 1), 0, 0, 1, -14)


def pilker() -> str:
    outline = "M0-27Q9-8 9 5L0 19-8 7Q-7-10 0-27z"
    paint = (rect(-9, -28, 19, 48, horizontal("#2860c8", "#70d0f8", WHITE, "#a8b4d0", "#f078a8"))
             + line("M-7-12l6 2M-8-6l7 2M-8 0l7 2", "#182860", 1.4) + line("M0-27L2 5 0 19", WHITE, 0.9))
    return place(line(oval(0, -30, 2.8), STEEL, 1.3) + place(treble(), 0, 17, 1.05) + wire("M0 20v5", "#f03828", 3)
                 + clipped(paint, outline) + _eye(0, 9, 3.4, "#f8d030"), 0, -1, 1, 24)


def popper() -> str:
    outline = "M-20 0Q-6-11 24-12V12Q-6 10-20 0z"
    paint = rect(-22, -14, 48, 28, vertical(WHITE, "#f8f0e0", "#a8a8c8")) + path("M8-14h18v28H8q-6-14 0-28z", "#e83028")
    feathers = "".join(place(part("M0 0Q-8-5-16 0Q-8 4 0 0z", colour, 1), -18, 0, 1, angle)
                       for colour, angle in (("#f8d030", 24), ("#f8d030", -24), ("#f878a8", 0)))
    return place(feathers + place(treble(), 0, 8) + clipped(paint, outline) + line("M-10-3Q0-8 18-9", WHITE, 1.4)
                 + part(oval(24, 0, 4.6, 12), "#f8d8c0", 1) + ellipse(24.6, 0, 3, 9.4, "#701828")
                 + line(oval(28, 0, 2.2), STEEL, 1.2) + _eye(13, -2, 4.2, "#f8d030"), 1, -3, 1, -20)


def _bread() -> str:
    slice_ = "M-16 16V-4C-25-18-8-21 0-18C8-21 25-18 16-4V16z"
    holes = "".join(ellipse(x, y, size, size * 0.7, "#e0c088")
                    for x, y, size in ((-7, -9, 2), (6, -10, 1.4), (8, 3, 2.2), (-6, 6, 1.5), (0, -2, 1), (2, 10, 1.2)))
    return hook() + place(place(part(slice_, "#a86028"), 4, 2) + part(slice_, "#d89448")
                          + place(path(slice_, "#fff0cc"), scale=0.84) + holes, 5, -1, 0.85, 14)


def _maggot() -> str:
    def grub(colour: str) -> str:
        rings = "".join(part(oval(x, y, 3 + 2.6 * min(index, 4) / 4), colour, 1.4)
                        for index, (x, y) in enumerate(spline(((22, 12), (17, 1), (8, -3), (0, 0)), 3)[:-1]))
        return rings + circle(-1, -2, 0.9, INK) + circle(1.6, -2.6, 0.9, INK)

    return hook() + place(grub("#fff0c8"), 0, -8, 1.1, -14) + place(grub("#f89890"), 2, 8, 1.05, 26)


def _cricket() -> str:
    body = (line("M18-7Q20-26 2-30M20-6Q32-18 28-30", "#d8a860", 0.9)
            + wire("M10 5l5 7 5 2M3 6l1 8-4 3", "#a87038", 1.2) + part("M-26 2Q-14-10 8-7V7Q-14 12-26 2z", "#b88040")
            + line("M-17 2v5M-11 2v6M-5 2v6", "#583018", 0.8) + part("M8-8Q-10-13-28-4Q-8 3 8-1z", "#70442c")
            + part("M4-9h10V6H4z", "#8c5830", 1.5) + part(oval(19, 0, 6.5, 8), "#a87038") + _eye(20, -2, 3)
            + wire("M-14-17L-22 13h-6", "#c89048", 1.4) + part("M1 5Q4-6-14-19Q-12-2 1 5z", "#d8a050", 1.5))
    return hook() + place(body, 2, 2, 1, -8)


def _live_minnow() -> str:
    outline = "M-20 0Q2-14 20-7Q28-3 28 1Q18 12 0 9Q-10 7-20 3z"
    body = (part("M-18 1L-32-9Q-28 1-31 12zM-2-8l-5-9 15 7zM0 8l-5 8 12-7z", "#f0a870", 1)
            + part(outline, vertical("#487868", "#a8c8c0", WHITE, "#d8e0e8")) + line("M-18 1Q0-2 14-1", "#284050", 1.6)
            + line("M15-6q-4 6 0 13", "#486070", 0.8) + _eye(21, -1.5, 3))
    return hook() + place(body, 2, 3, 1, -22) + line(oval(27, -21, 2.4) + oval(22, -29, 1.5), "#c8f0ff", 0.9)


def _shrimp() -> str:
    shell = spline(((-6, 22), (12, 20), (21, 5), (14, -10), (0, -13)), 2)
    legs = line("M-2-6l-3 9M3-5l-1 9M8-3L4 5M11 2L5 8M12 8l-6 3", "#f8b898", 1.2)
    fan = "".join(place(part("M0 0Q-7-5-14 0Q-7 4 0 0z", "#f06848", 1), -7, 22, 1, angle) for angle in (-24, 36, 6))
    rings = "".join(part(oval(x, y, 4 + index * 0.6), "#f89070" if index % 2 else "#fcb090", 2)
                    for index, (x, y) in enumerate(shell))
    return (hook() + line("M-20-11Q-36 2-27 22M-20-12Q-36-24-16-31", "#f89070", 0.9) + legs + fan + rings
            + part("M2-22Q-12-22-28-15l8 3Q-12-2 2-4Q7-13 2-22z", "#f88060", 3) + _eye(-14, -15, 2.6, INK))


def _squid() -> str:
    rng = Random("squid")
    arms = "".join(part(limb(((x * 0.6, 6), (x + rng.uniform(-2, 2), 15), (x * 1.2 - 3, 23),
                              (x * 1.9, 31 - abs(x) / 2)), 2.2, 0.7), "#f0b8d0", 1) for x in (-8, 8, -4, 4, 0))
    freckles = "".join(circle(rng.uniform(-4, 4), rng.uniform(-22, -3), rng.uniform(0.5, 1.1), "#b04880")
                       for _ in range(14))
    return hook() + place(arms + part("M0-32L15-17 0-11-15-17z", "#e890b8") + part(oval(0, 5, 8, 6), "#f8d0e0")
                          + part("M0-31Q10-16 9 1Q0 4-9 1Q-10-16 0-31z", "#fcdce8", 3) + freckles + _eye(-5, 6, 3)
                          + _eye(5, 6, 3), 6, 0, 1, 22)


def _cut_fish() -> str:
    steak = "M0-17C14-17 16 4 9 17Q5 8 0 8T-9 17C-16 4-14-17 0-17z"
    body = (part("M0-18L18-20C30-16 30 2 24 13L9 18z", vertical("#285878", "#70a8c0", "#e8f0f4"), 3)
            + line("M12-18q7 5 8 12M18-18q6 5 7 12", "#183048", 1.4) + part(steak, "#d8e4ec", 1)
            + place(path(steak, vertical("#e84848", "#f89078")), scale=0.86)
            + line("M0-14V6M-3-11Q-10-4-7 7M3-11Q10-4 7 7M-2-6Q-6-1-4 5M2-6Q6-1 4 5", "#ffe0d0", 0.8)
            + circle(0, -3, 2.2, WHITE))
    return hook() + place(body, 0, 2, 1, 8) + part(oval(3, -19, 2.2), GILT, 1)


def sprites() -> Iterator[Sprite]:
    for name, draw in (("lure/dry_fly", dry_fly), ("lure/frog", frog), ("lure/pilker", pilker), ("lure/popper", popper),
                       ("bait/bread", _bread), ("bait/maggot", _maggot), ("bait/cricket", _cricket),
                       ("bait/live_minnow", _live_minnow), ("bait/shrimp", _shrimp), ("bait/squid", _squid),
                       ("bait/cut_fish", _cut_fish)):
        yield Sprite(name, (-36, -36, 72, 72), inked(draw()), scale=2.5, page_group="goods")
