"""What a run is set up from. A board is a round view, a modifier a red seal, and an opening a votive tablet."""

from collections.abc import Iterator
from random import Random

from art.kit.motifs import sparkle
from art.kit.paint import GILT, glow, inked, part, radial, vertical
from art.kit.palette import INK, WHITE, shade
from art.kit.svg import circle, clipped, ellipse, line, mirrored, oval, path, place, rect, through, turn
from art.sheets.tanabata import board, flyers, gems, scenery, signs, spirits
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, VERMILION, WISHES, wish
from art.sheets.tanabata.pieces import cord, flat, ore_spike, solid, star
from art.sprite import Sprite


def _view(sky: tuple[str, str], scene: str) -> str:
    rng = Random(sky[0])
    stars = "".join(circle(rng.uniform(-28, 28), rng.uniform(-28, 4), rng.uniform(0.3, 0.7), WHITE) for _ in range(24))
    return (clipped(rect(-30, -30, 60, 60, vertical(*sky)) + stars + scene, oval(0, 0, 29))
            + line(oval(0, 0, 29), INK, 4.4) + line(oval(0, 0, 29), GILT, 2.4))


def _boards() -> dict[str, str]:
    rng = Random("emblems")
    tiles = "".join(place(board.tile(2), 48 * (q + r % 2 / 2), 32.4 * r) for r in range(3) for q in range(-2, 3))
    river = (path("M-30-2Q0-10 30-2V30H-30z", "#1c4448")
             + path("M2-6C-14 2-6 8-28 30H24C8 14 2 4 10-6z", vertical("#c0b0ff", "#4888f8"))
             + place(sparkle(3.4), -4, 21) + place(sparkle(2.4), 7, 24))
    steps = "".join(part(f"M{-22 + 2.6 * step} {30 - 5 * step}v-5h{44 - 5.2 * step}v5z",
                         shade(scenery.OLD_STONE, 0.85 - step * 0.04), 1.2) for step in range(6))
    grove = "".join(place(scenery.culm(64, girth, light, 14) + scenery.foliage(rng, 0, leaves, 1, light + 0.15), x, 32,
                          angle=x * 0.15)
                    for x, girth, light, leaves in ((-6, 2, 0.2, -50), (20, 2, 0.22, -30), (-17, 3.4, 0.52, -38),
                                                    (8, 4, 0.6, -47)))
    pond = (circle(0, -11, 22, glow("#fff0b8")) + circle(0, -11, 11, "#fff8d8")
            + path("M-30 4Q-18-5-6 3H8Q20-4 30 3V30H-30z", "#102c44")
            + rect(-30, 4, 60, 26, vertical("#2c7c98", "#164c68"))
            + line("M-8 7H8M-5 11H7M-3 15H4M0 19h3", "#fff4c0", 1.6) + place(scenery.lily_pad(10), -12, 19)
            + place(scenery.lotus(), -12, 18, 0.7) + place(scenery.lily_pad(6, angle=150), 16, 14))
    return {
        "standard": _view(("#1d1e64", "#b05c98"), place(tiles, 0, 13, 0.36) + ellipse(0, 14, 28, 12, glow("#ffa850"))
                          + place(inked(board.wish_shrine()), 0, 14, 0.46)),
        "riverbank": _view(("#141858", "#6878e0"), river + place(inked(scenery.arched_bridge()), 0, 12, 0.54)),
        "shrine_steps": _view(("#40246c", "#ffb070"), path("M-30 22L-10 0H10L30 22V30H-30z", "#382850") + steps
                              + place(inked(board.torii()), 0, 2, 0.5)),
        "bamboo_grove": _view(("#0c2c38", "#388868"), grove + place(wish(WISHES[0]), -4, -10, 0.75, 5)
                              + place(wish(WISHES[1]), 18, -12, 0.65, -5)),
        "moon_pond": _view(("#10184c", "#4868b0"), pond),
    }


def _modifiers() -> dict[str, str]:
    ghost = (solid("M-6 7V-1C-6-10 6-10 6-1V7L3 4.6 0 7-3 4.6z", "#dce8ff", 1.2) + circle(-2, -1, 1.3, INK)
             + circle(2.6, -1, 1.3, INK))
    shield = "M0-15L13-10C13 4 8 11 0 15.4-8 11-13 4-13-10z"
    plated = (solid(shield, "#a8b4d8", 2.6) + clipped(line("M-14-3H14M-14 4H14", "#485080", 1), shield)
              + place(line(shield, LEAF_GOLD, 1.6), scale=0.86) + place(gems.orb(4, VERMILION), 0, -1))
    heart = "M0-6C4-16 17-11 14-1 12 6 4 10 0 14-4 10-12 6-14-1-17-11-4-16 0-6z"
    eye = "M-15 0Q0-15 15 0 0 15-15 0z"
    return {
        "swift": line("M-16-6h7M-17 9h9M-12 13h12", "#ffd45a", 1.6) + place(inked(spirits.fox(0.25)), 2, 11, 0.55),
        "armoured": plated,
        "swarm": "".join(place(ghost, x, y, size) for x, y, size in ((0, -9, 0.85), (-10, -2, 0.85), (10, -2, 0.85),
                                                                     (-5, 9, 0.95), (6, 9, 0.95))),
        "lean_ore": (place(ore_spike(5, 20), -5, 10, 1, -8) + solid("M-15 13l4-6 6 2 5-2 3 6z", "#8486a4", 1.2)
                     + place(signs.arrow("#ff7060"), 9, 0, 0.8)),
        "fragile": (solid(heart, "#ff7088", 2.4) + line("M0-7L-3-1 3 2-1 7 0 14", INK, 2.2)
                    + line("M-3-1l-5 1M3 2l5-3", INK, 0.9)),
        "short_hand": ("".join(place(gems.FAMILIES[name], x, y, 0.46) for name, x, y in (("te", -8, -8), ("de", 8, -8),
                                                                                         ("nu", -8, 8)))
                       + line(oval(8, 8, 6.6), PAPER, 1.1, stroke_dasharray="2 2.6")
                       + cord("M4.6 8h6.8", "#ff7060", 2.4)),
        "no_second_chance": place(signs.die(), scale=2.1, angle=36) + cord("M-12 12L12-12", "#ff5848", 2.2),
        "high_winds": (line("M-15 9H6c7 0 6-6 2-5M-9 13.4H9", "#a8f0ff", 1.7)
                       + place(inked(flyers.paper_crane(0.2)), -1, 8, 0.62)),
        "mending": (place(ghost, -4, 2, 1.6) + cord("M3 6H14M8.5 .5v11", "#70f098", 3.8)
                    + place(sparkle(4, "#b8ffd0"), 10, -9)),
        "short_sight": (flat(eye, PAPER) + clipped(circle(0, 2, 5.6, "#48a8f0") + circle(0, 2, 2.6, INK)
                                                   + flat("M-16-9H16V0H-16z", "#b088c8", 1.6), eye)
                        + line("M-4-14l4 3.4 4-3.4M-4 14l4-3.4 4 3.4", "#ffd45a", 2)),
    }


def _seal(subject: str) -> str:
    plate = through(gems.ring_of(8, 22, start=0.5)) + "z"
    return (path(plate, radial("#6a2848", "#2c142c")) + line(plate, INK, 4.2)
            + line(plate, vertical("#ff7c50", VERMILION, "#a02828"), 2.2) + subject)


def _openings() -> dict[str, str]:
    blocks = "".join(solid(f"M{x} {y}h9v6.4h-9z", "#a4aac4", 1.2)
                     for x, y in ((-14, 6), (-4.5, 6), (5, 6), (-9.5, -1), (0, -1)))
    mallet = place(solid("M-1.2 0h2.4v12h-2.4z", "#d8a060", 0.8) + solid("M-6-5H6v6H-6z", PAPER, 1), 1, -8, 1, -50)
    return {
        "deep_veins": ("".join(place(ore_spike(radius, height), x, 10, 1, x * 4.4)
                               for x, radius, height in ((-6, 4, 16), (6, 4, 17), (0, 5.4, 24)))
                       + solid("M-13 13l4-5 6 2 5-2 7 1 4 4z", "#8486a4", 1.2)),
        "masons": blocks + mallet,
        "lucky_star": (flat("M3-7Q-10-2-15 13-6 6 7 4z", vertical("#ff9cc0", "#8cb4ff"), 1.6)
                       + place(star(5, 11.4, 5.4, "#ffd04a"), 4, -1, 1, 12) + place(sparkle(3.4), 11, 11)),
        "heirloom": (solid("M-12 3L-9-9H9L12 3z", "#701c30", 1) + place(gems.FAMILIES["to"], 0, -2, 0.62)
                     + solid("M-13 4H13v9H-13z", VERMILION, 1.4) + line("M-12 5.4H12", LEAF_GOLD, 1.2)
                     + flat(oval(0, 8, 2), LEAF_GOLD, 1)),
    }


def _tablet(subject: str) -> str:
    wood = "M-20 21V-10L0-19 20-10V21z"
    return (flat(wood, vertical("#28548c", "#182850"), 4.2) + line(wood, "#e0b878", 2.2)
            + cord("M-21.4-9.6L0-19.4 21.4-9.6", LEAF_GOLD, 2.6)
            + mirrored(turn(ellipse(3.6, -20, 3.2, 1.7, VERMILION, stroke=INK, stroke_width=0.8), -18, 0, -20))
            + place(subject, 0, 3.4))


def sprites() -> Iterator[Sprite]:
    for name, body in _boards().items():
        yield Sprite(f"map/{name}", (-32, -32, 64, 64), body, scale=2.5)
    for name, body in _modifiers().items():
        yield Sprite(f"modifier/{name}", (-24, -24, 48, 48), _seal(body), scale=2.5)
    for name, body in _openings().items():
        yield Sprite(f"opening/{name}", (-24, -24, 48, 48), _tablet(body), scale=2.5)
