"""The spirits that walk. Each faces right, stands on its origin, and loops as `phase` goes from 0 to 1."""

from art.kit.motifs import flame
from art.kit.paint import GILT, part, radial
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, stretch, turn
from art.sheets.tanabata.common import LACQUER, LEAF_GOLD, PAPER, VERMILION, wave

_TONGUE = "#ff6a80"
_STRAW = "#dcb868"


def eye(x: float, y: float, radius: float, white: str = WHITE) -> str:
    return (circle(x, y, radius, white, stroke=INK, stroke_width=0.7) + circle(x + radius * 0.28, y, radius * 0.52, INK)
            + circle(x + radius * 0.1, y - radius * 0.22, radius * 0.17, WHITE))


def _legs(phase: float, colour: str, apart: float, length: float, width: float = 4.5) -> str:
    leg = part(f"M{-width / 2} {-length}h{width}v{length - 3}l3 1v2h{-width - 3}z", colour, 1.4)
    return "".join(place(turn(leg, 32 * wave(phase, lag), 0, -length), x) for x, lag in ((apart, 0.5), (-apart, 0)))


def _bob(body: str, phase: float, rock: float = 3) -> str:
    return place(turn(body, rock * wave(phase), 0, -8), 0, -1.6 * abs(wave(phase)))


def _hop(body: str, phase: float, height: float) -> str:
    lift = max(0.0, wave(phase) + 0.4) / 1.4
    return place(stretch(body, 1.08 - 0.12 * lift, 0.9 + 0.14 * lift), 0, -height * lift)


def sprout(phase: float) -> str:
    leaves = part("M0-31Q-3-42-12-39-9-31 0-31zM0-31Q3-44 13-41 10-32 0-31z", "#6cc858", 1.4)
    head = (turn(leaves, 12 * wave(phase, 0.2), 0, -31)
            + part("M-11-20C-13-35 13-35 12-21 12-10-11-9-11-20z", "#e6f6d8") + ellipse(0, -21, 1.7, 2.6, INK)
            + ellipse(7.5, -21, 1.5, 2.6, INK) + ellipse(-4, -17, 2.2, 1.3, "#ffb0a8")
            + line("M2.5-16q1.5 1.6 3 0", INK, 0.9))
    return _legs(phase, "#c4dcc0", 3, 7, 3.4) + _bob(part("M-6-14H6L8-4H-8z", "#58a860") + head, phase, 6)


def lantern_ghost(phase: float) -> str:
    tongue = turn(part("M3-15q11-3 12 6t-5 7q1-7-7-9z", _TONGUE, 1.2), 14 * wave(phase, 0.2), 4, -14)
    body = (line("M-4-37q4-8 8 0", LACQUER, 1.5) + part(oval(0, -20, 13, 15), radial("#fff4b8", "#ffb050", "#f0642c"))
            + line("M-11-28q11 3 22 0M-13-22q13 3 26 0M-11-11q11 3 22 0", "#b04a20", 0.6)
            + path("M-7-38H7v4H-7zM-7-7H7v4H-7z", LACQUER) + path("M-5-17l4 1 2-2 3 2 3-2 6 0q-4 10-18 1z", "#3a0f20")
            + eye(4, -25, 4.6) + tongue)
    return _hop(turn(body, 7 * wave(phase, 0.15), 0, -20), phase, 5)


def umbrella(phase: float) -> str:
    spread = 16 + 2.5 * wave(phase, 0.2)
    canopy = f"M0-44L{spread:.1f}-14l-6-2-4 3-6-2-6 2-4-3L{-spread:.1f}-14z"
    body = (part("M-2-16h4v12h-4z", "#f0d0b0", 1) + part("M-6-5H8v2.4H6V0H3v-2.6H-1V0H-4v-2.6H-6z", "#a06a3c", 1)
            + part(canopy, "#a85ce0", 3) + line("M0-44L-7-14M0-44L7-14", "#4a2080", 0.8)
            + line("M-5-35q5 2 10 0", PAPER, 2.4) + part("M-3-48h6l1 6h-8z", LEAF_GOLD, 1) + eye(3, -27, 4.8)
            + part("M3-20q9-2 11 7-7 2-11-7z", _TONGUE, 1))
    return _hop(body, phase, 7)


def kappa(phase: float) -> str:
    skin = "#58c898"
    body = (part(oval(-7, -17, 9, 12), "#7a6a30", 3) + line("M-14-21h8M-15-14h8M-10-27v20", "#3c3418", 0.8)
            + part(oval(1, -15, 8.5, 10), skin) + ellipse(4, -14, 4.5, 7, "#f0e8a0")
            + turn(part("M2-20l12 3-1 4-12-2z", skin, 1.2) + line("M12-12l6-12", "#2c8a34", 3.6), 18 * wave(phase), 2,
                   -18)
            + part(oval(3, -31, 11, 9), skin) + part("M-10-33l4-7h18l4 6-5-2-2 3-4-3-3 3-4-3z", "#1c5a50", 1)
            + ellipse(3, -40, 7.5, 2.6, "#d0f4ff", stroke=INK, stroke_width=0.6) + eye(3, -31, 2.8) + eye(10, -31, 2.4)
            + part("M4-28q8-2 14 1-6 5-14-1z", "#ffc840", 1))
    return _legs(phase, "#40a07c", 4, 9) + _bob(body, phase)


def tanuki(phase: float) -> str:
    fur = "#b07c48"
    tail = turn(part(oval(-18, -13, 9, 5.5), fur) + line("M-22-17v8M-17-18v10", "#4a2c20", 2), 25 + 14 * wave(phase),
                -10, -12)
    body = (tail + part(oval(0, -17, 15, 14), fur, 4) + part(oval(4, -15, 10), "#f6e2b8", 3)
            + line("M4-13l2 2m0-2l-2 2", INK, 0.7) + part(oval(3, -34, 12, 9), fur)
            + path("M-4-33q3-7 8-2 5-5 9 1l-3 4-6-3-5 3z", "#3a2420") + eye(0, -34, 2.2) + eye(9, -34, 2.2)
            + ellipse(6, -29.5, 4.6, 3, "#f6e2b8") + ellipse(7, -31, 1.9, 1.3, INK)
            + part("M-17-37L1-51 21-39Q2-42-17-37z", _STRAW) + line("M1-51L-7-39M1-51L10-40", "#8a6430", 0.6)
            + turn(part(oval(-9, -18, 3.6, 6.5), "#4a2c20", 1), 25 * wave(phase), -9, -24))
    return _legs(phase, "#4a2c20", 6, 8, 6) + _bob(body, phase, 5)


def _oni(phase: float, skin: str, mane: str, regalia: str = "") -> str:
    studs = "".join(circle(x, y, 1.2, LEAF_GOLD) for x, y in ((20, -46), (25, -44), (19, -39), (23, -37), (19, -32)))
    club = part("M14-14l3-35q6-5 11 2L18-13z", "#4c4c68") + studs + part(oval(15, -18, 4.4), skin, 1.4)
    body = (part("M-15-29C-12-39 12-39 15-29 16-20 12-15 11-12H-11C-13-16-17-21-15-29z", skin, 4)
            + line("M-3-25q4 3 9 0", INK, 0.7, opacity=0.5)
            + part("M-12-16H12l1 9-5-2-4 3-4-3-5 3-3-3-5 2z", "#ffc83c", 1.4)
            + line("M-8-15l1 4M-2-15l1 4M4-15l1 4M9-15l1 3", INK, 1.4) + regalia
            + part("M-10-35l-4-4 3-3-2-5 5-1 2-5 5 2 5-3 3 4 5 1v5l3 3-3 6z", mane)
            + part("M-5-46q-4-5-2-11 2 5 6 8zM7-48q4-4 4-10 4 7 0 12z", "#fff0c0", 1)
            + part(oval(3, -38, 9.5, 8.5), skin) + eye(0, -40, 2.3, "#ffe860") + eye(8, -40, 2.1, "#ffe860")
            + line("M-3-44l6 2.4M11-44l-5 2.4", INK, 1.5) + path("M-2-35h12q-1 5-6 5t-6-5z", "#30101c")
            + path("M-1-33l1-4 2 4zM6-33l2-4 1 4z", WHITE)
            + turn(part("M-19-31l8-1 0 16-8 1z", skin), 16 * wave(phase), -14, -30)
            + turn(club, 8 * wave(phase, 0.3), 15, -18))
    return _legs(phase, skin, 6, 11, 7) + _bob(body, phase)


def blue_oni(phase: float) -> str:
    return _oni(phase, "#58a0f0", "#2a2450")


def oni_lord(phase: float) -> str:
    wisp = place(flame(phase, ("#58b8ff", "#b8ecff", WHITE)), 0, 4, 0.24)
    halo = (line(oval(0, 0, 23), LEAF_GOLD, 1.6)
            + "".join(turn(place(wisp, 0, -23), 60 * (step + phase)) for step in range(6)))
    armour = (mirrored(part("M8-36q10-3 12 8l-10 1z", GILT, 1.2))
              + line("M-9-30Q1-17 11-30", LACQUER, 2.8, stroke_dasharray="0.1 3.4"))
    return place(place(halo, 0, -38) + _oni(phase, "#f04838", "#f4ecf8", armour), scale=1.45)


def mirror(phase: float) -> str:
    petals = "".join(turn(circle(0, -14, 4.6, LEAF_GOLD, stroke="#6a4018", stroke_width=0.7), 45 * step)
                     for step in range(8))
    face = (petals + part(oval(0, 0, 14.5), "#d8a840") + circle(0, 0, 11.5, radial(WHITE, "#a8e4ff", "#8a6cf0"))
            + line("M-8-1l7-8M-7 4L4-9", WHITE, 1.2, opacity=0.7)
            + line("M-3-2q2 2 4 0M4-2q2 2 4 0M-1 4q4 3 7-1", "#38207a", 1.3))
    cloud = "".join(part(oval(x + 1.5 * wave(phase, x / 20), y, r, r * 0.75), "#d8c8ff", 1.6)
                    for x, y, r in ((-11, -6, 6), (11, -6, 6), (0, -5, 8)))
    return place(face, 0, -27 + 2 * wave(phase), angle=5 * wave(phase, 0.25)) + cloud


def crab(phase: float) -> str:
    iron = "#8c98b8"
    legs = "".join(line(f"M8-10q{7 + step * 3} -5 {6 + step * 4 + kick:.1f} {9 - kick:.1f}",
                        "#e8663c", 2.6)
                   for step, kick in enumerate(2 * wave(phase, lag / 3) for lag in range(3)))
    claw = turn(line("M12-15l8-6", "#e8663c", 3.4)
                + part("M19-19C10-26 16-36 20-36l1 9 5-8C31-28 27-19 19-19z", "#ff7c48"),
                9 * wave(phase), 12, -15)
    helmet = (part("M-18-9L-13-20H13L18-9Q0-3-18-9z", "#565e80", 3) + line("M-15-14Q0-9 15-14", VERMILION, 1.3)
              + part("M-13-19C-13-36 13-36 13-19z", iron, 3.5)
              + mirrored(path("M0-24Q11-27 10-43 6-31 0-30z", GILT, stroke=INK, stroke_width=0.6))
              + path("M-8-19H8l-2 8H-6z", INK) + eye(-3, -15.5, 2.4, "#ffe860") + eye(3.4, -15.5, 2.4, "#ffe860"))
    return mirrored(legs) + _bob(mirrored(claw) + helmet, phase)


def fox(phase: float) -> str:
    fur = "#fff4e4"
    tail = part("M-9-15C-16-12-29-17-30-28-21-27-12-25-9-15z", fur) + path("M-30-28q1 6 5 9l3-8z", "#ff7030")
    legs = "".join(turn(line(f"M{x}-12l1 6-1 6", colour, 3), 48 * wave(phase, lag), x, -12)
                   for x, lag, colour in ((-7, 0.1, "#c8b8c0"), (8, 0.6, "#c8b8c0"), (-9, 0, fur), (6, 0.5, fur)))
    head = (part("M8-26l0-12 7 8 4-8 3 11z", fur, 1.2) + path("M9.5-29v-5l3 4zM17-30l2-4 1 5z", VERMILION)
            + part("M7-23C7-32 20-32 22-25l7 4Q22-14 13-16 7-17 7-23z", fur) + circle(28.5, -21, 1.3, INK)
            + line("M15-25l5 1.6", INK, 1.3) + line("M13-28l4 1M12-21l5 .6", VERMILION, 1.2))
    body = ("".join(turn(tail, angle + 9 * wave(phase, angle / 90), -9, -15) for angle in (38, 12, -14))
            + part(oval(0, -14, 13, 6.5), fur, 3) + path("M6-19l9 4-5 6z", VERMILION) + head)
    return legs + place(turn(body, 6 * wave(phase, 0.25), 0, -14), 0, -1.5 * wave(phase))


def fire_wheel(phase: float) -> str:
    tongues = "".join(place(flame((phase + step * 0.3) % 1), x, y, size, angle)
                      for step,
                      (x, y, size, angle) in enumerate(((-8, -9, 0.5, -88), (-8, -24, 0.55, -62), (2, -29, 0.42, -38))))
    spokes = "".join(turn(line("M-15 0H15", "#d8a060", 2.2), 45 * (step + phase)) for step in range(4))
    face = (part(oval(1, 0, 8.5), "#ffd0a0") + eye(-1.5, -1.5, 2.1) + eye(5, -1.5, 2)
            + line("M-5-5l5 1.6M8-5l-4 1.6", INK, 1.4) + path("M-5 3q6-2 12 0-1 7-6 7t-6-7z", LACQUER)
            + line("M-1 4.4h5", WHITE, 1.2))
    return (tongues
            + place(spokes + line(oval(0, 0, 15.5), LACQUER, 5.6) + line(oval(0, 0, 15.5), "#b8542c", 3) + face, 0,
                    -18))


def moon_rabbit(phase: float) -> str:
    fur = "#fff8f4"
    ears = "".join(turn(part(oval(x, -42, 3.4, 10), fur, 1.2) + ellipse(x, -42, 1.4, 7, "#ffa8c0"),
                        lean + 10 * wave(phase, 0.3), x, -33)
                   for x, lean in ((4, 4), (-2, -20)))
    body = (circle(-11, -8, 4, fur) + part("M-8-21H7L11-3H-11z", "#48c888", 3) + line("M-9-11H9", LEAF_GOLD, 2.6)
            + part(oval(3, -2, 7, 2.6), fur, 1) + ears + part(oval(2, -27, 10, 8.5), fur)
            + ellipse(6, -28, 1.6, 2.2, "#d02848") + circle(11.5, -25.5, 1.2, "#ff88a8")
            + part("M8-16h15q-1 9-7.5 9T8-16z", "#a06a3c", 1.4) + ellipse(15.5, -16, 7.5, 2.4, "#98ffb0")
            + line(f"M16-16l4 {-10 - 2 * wave(phase):.1f}", _STRAW, 2.8))
    return _hop(body, phase, 6)


def daruma(phase: float) -> str:
    body = (part("M0-56C17-56 20-42 24-28 29-8 16 0 0 0S-29-8-24-28C-20-42-17-56 0-56z", "#e03430", 6)
            + part("M3-48C19-48 20-27 12-25H-6C-14-27-13-48 3-48z", "#ffe8cc") + eye(-3, -38, 4.2)
            + circle(10, -38, 4, WHITE, stroke=INK, stroke_width=0.7) + line("M-9-43q5-4 10 0M6-43q5-4 9 0", INK, 2.4)
            + line("M-2-28q5-4 11 0", INK, 1.5) + line("M-8-32q0 4 3 5M15-32q0 4-2 5", INK, 1.8)
            + line("M-17-22q-2 9 4 15M-10-20q-1 7 2 13M20-22q1 8-4 14M14-20q1 7-1 13", LEAF_GOLD, 2.2)
            + circle(3, -13, 5, GILT))
    return turn(body, 11 * wave(phase), 0, -14)
