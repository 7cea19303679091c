"""The boat and all who sail in her. The hull's origin is amidships on the waterline; her bow is to the right."""

from collections.abc import Iterator
from random import Random

from art.kit.paint import GILT, LAMPLIGHT, inked, part, vertical
from art.kit.palette import GOLD, INK, WOOD, shade
from art.kit.svg import circle, clipped, ellipse, line, oval, path, place, polygon, rect, through
from art.sheets.fishing.curves import between, spline
from art.sprite import Sprite

_SKIN = "#f0bc94"
_COAT = "#3f7a5c"
_GUNWALE = spline(((-116, -40), (-70, -29), (0, -25), (70, -31), (128, -52)))
_KEEL = spline(((-104, 4), (-66, 15), (0, 18), (62, 14), (100, 0)))


def hull() -> str:
    rng = Random("hull")
    outline = through(_GUNWALE) + "Q122-18 100 0L" + through(_KEEL[::-1])[1:] + "Q-114-14-116-40z"
    planks = ""
    for strake in range(5):
        seam = [between(top, foot, strake / 5) for top, foot in zip(_GUNWALE, _KEEL)]
        seam = [(-130, seam[0][1] - 3), *seam, (140, seam[-1][1] - 10)]
        colour = "#2f6c88" if strake == 0 else shade(WOOD, 0.8 - strake * 0.1)
        planks += polygon([*seam, (140, 30), (-130, 30)], colour) + line(through(seam), WOOD[0], 1.4)
        planks += line(through((x, y + 1.4) for x, y in seam), "#ffe8b8", 0.8, opacity=0.35)
        for _ in range(7):
            start = rng.randrange(1, 34)
            drop = rng.uniform(3, 7)
            planks += line(through((x, y + drop) for x, y in seam[start:start + rng.randrange(3, 8)]), WOOD[0], 0.5,
                           opacity=0.35)
        planks += "".join(circle(x, y + 4.4, 0.9, "#2a1c28") for x, y in seam[4::8])
    shadow = rect(-130, -50, 270, 70, vertical(("#1c1240", 0), ("#1c1240", 0.05), ("#1c1240", 0.55)))
    rail = line(through(_GUNWALE), "#1a1428", 6) + line(through(_GUNWALE), "#d8a868", 4.2)
    stem = part("M98 3Q120-16 123-54Q122-68 133-69Q142-66 138-58Q134-55 132-60Q130-18 103 5z", "#a87040")
    eye = path("M88-29q9-8 19-6q-7 9-19 6z", "#f6ecd0", stroke=INK, stroke_width=0.7) + circle(98, -32, 2.4, INK)
    rope = "".join(line(oval(-52 + turn, -13 + turn, 7, 10), colour, width)
                   for turn in (0, 2) for colour, width in (("#1a1428", 3.2), ("#d8c08c", 2)))
    return inked(clipped(planks + shadow, outline) + rail + stem + eye + rope)


def cargo() -> str:
    """What stands behind the hull's near side: the mast, the creel and the cat."""
    mast = (part("M-101-24L-100-150h4L-94-24z", "#a87040") + part(oval(-98, -152, 3.6), GOLD)
            + line("M-97-112q18-16 34-6", "#1a1428", 3.6) + line("M-97-112q18-16 34-6", "#6c6078", 2.2))
    weave = "".join(line(f"M62 {y}q15 4 31-1", "#6a4424", 0.8) for y in range(-52, -30, 4))
    creel = (part("M72-54l-6-15 8 4 6-7z", "#a8c0c8") + part("M61-56h33l-3 30h-27z", "#d0a058") + weave
             + part("M59-59h37v5h-37z", "#b88440"))
    stripes = line("M-70-49l5 2M-72-43l6 1M-72-37l6 0M-60-67v4M-56-68v4", "#a84c1c", 1.5)
    cat = (line("M-70-30q-16-2-13-20", "#1a1428", 6) + line("M-70-30q-16-2-13-20", "#e8923c", 4.4)
           + part("M-73-24C-76-44-66-54-58-54C-48-52-45-40-46-24z", "#e8923c", 3)
           + part(oval(-51, -40, 4.5, 9), "#fbecd0")
           + part("M-67-61l-1-15 10 8zM-54-68l9-8 0 15z", "#e8923c") + part(oval(-56, -60, 11.5, 9.5), "#f0a048")
           + stripes + ellipse(-52, -56, 5, 3.4, "#fbecd0") + line("M-59-61q2 2 4 0M-50-61q2 2 4 0", INK, 1)
           + circle(-52, -58, 1.1, "#c04850") + line("M-47-56l8-1M-47-55l7 2", "#fff8e8", 0.5))
    return inked(mast + creel + cat)


def angler() -> str:
    """He sits on his origin."""
    coat = (part("M-19 6C-24-18-17-42-3-46C12-46 19-26 19-8L38-12Q46-8 44 8z", _COAT, 4.5)
            + part("M12-10L36-15Q47-11 45 8H14z", "#5a4c6c", 3) + line("M-19-8q16 6 36 0", "#6a4028", 4)
            + part("M-16-27h9v9h-9z", "#c89c50", 1))
    scarf = (part("M-12-46Q0-38 13-45l1 7Q0-30-13-39z", "#d0482c")
             + part("M-11-42Q-24-42-30-31l8 1-1 7Q-12-30-8-38z", "#d0482c"))
    face = (part(oval(3, -58, 14.5), _SKIN, 3) + part("M-12-62Q-16-50-8-46L-4-60z", "#e8e4dc")
            + part(oval(-5, -57, 3, 4), _SKIN)
            + ellipse(7, -54, 4, 2.6, "#e88870", opacity=0.6)
            + part("M-5-52Q4-48 9-51H19C22-40 16-30 9-25C2-30-6-38-5-52z", "#f6f2ea", 3)
            + line("M3-44q1 7 5 12M11-43q1 5 0 10", "#b8b0c0", 0.7)
            + line("M15-48l11 4", "#5a3420", 1.8) + part("M24-50h7v6q-3 5-7 0z", "#8a5430", 1)
            + part("M5-48Q12-56 17-52Q22-54 23-48Q14-46 5-48z", "#ffffff", 1)
            + part(oval(17.5, -56, 4.2, 3.6), "#f0a484", 1.5)
            + ellipse(10, -60.5, 1.5, 2, INK) + line("M6-64.5q4-2.4 8-.4", "#ffffff", 2.4))
    straw = line("M-22-66Q2-64 28-72M-6-80l-2 9M0-84v13M7-83l2 11", "#9a7030", 0.7)
    hat = (part("M-28-63Q-18-75 2-75Q22-79 33-73Q24-65 2-65Q-14-60-28-63z", "#e8c070")
           + part("M-12-70C-14-91 12-95 16-74Q2-68-12-70z", "#f0cc7c", 3) + straw
           + line("M-11.5-72Q2-70.5 15.5-76", "#b83828", 3.4)
           + part("M-9-73Q-22-80-22-93Q-11-87-7-74z", "#58b8d0", 1))
    return inked(coat + scarf + face + hat)


def arm() -> str:
    """From the shoulder at its origin to the hand at (32, 6)."""
    return inked(part("M-7-4Q0-10 6-3L13 6L26 1l3 10L12 18Q4 17-7 3z", "#4c8c68", 3)
                 + part("M23 1l4-1 4 11-4 2z", "#e0d4b0", 1)
                 + part(oval(33, 5, 5.2), _SKIN, 1.5))


def lantern() -> str:
    """Hangs from its origin."""
    glass = path("M-6 11h12l2 15h-16z", LAMPLIGHT) + ellipse(0, 20, 2.6, 4.4, "#ffffff")
    return inked(line(oval(0, 3, 3), GOLD, 1.2) + glass + line("M-6 11l-2 15M6 11l2 15", "#6a4820", 1.4)
                 + part("M-9 12L-3 5h6l6 7z", GILT, 1) + part("M-9 26h18l-2 4h-14z", GILT, 1))


def flag() -> str:
    """Flies to the right of its origin."""
    cloth = "M0-10L50-6L39 0L50 6L0 10z"
    badge = path("M8 0q8-7 16-1l6-4v10l-6-4q-8 6-16-1z", "#fbecc0")
    return path(cloth, vertical("#f06a3c", "#b82c2c")) + badge + line(cloth, "#3a1424", 0.9)


def crewed_boat() -> str:
    return cargo() + place(angler(), 14, -26) + hull() + place(arm(), 14, -60, 1, -12)


def sprites() -> Iterator[Sprite]:
    yield Sprite("boat/hull", (-122, -74, 268, 98), hull())
    yield Sprite("boat/cargo", (-108, -160, 210, 140), cargo())
    yield Sprite("boat/angler", (-36, -98, 88, 110), angler())
    yield Sprite("boat/arm", (-12, -12, 54, 34), arm())
    yield Sprite("boat/lantern", (-13, -3, 26, 37), lantern(), scale=3)
    yield Sprite("boat/flag", (0, -12, 52, 24), flag())
