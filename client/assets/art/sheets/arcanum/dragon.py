"""The Dragon, whose origin is under its belly: the renderer lifts it into the air."""

from art.kit.paint import part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, group, line, path, place, turn
from art.sheets.arcanum.common import BONE
from art.sheets.arcanum.rig import Pose

_SCALES = "#c8402c"
_SHADED_SCALES = "#7a2432"
_BELLY = "#f4c474"


def _wing(beat: float, membrane: str, bone: str) -> str:
    """About its shoulder; `beat` is 1 fully raised and -1 fully lowered."""
    web = part("M0 0L10-34-6-66Q-34-70-66-56Q-52-50-56-36Q-42-36-42-20Q-30-22-26 2z", membrane, 4.5)
    fingers = line("M-6-64Q-34-56-56-36M-6-64Q-28-44-42-20M-6-64Q-16-30-26 0", _SHADED_SCALES, 1.5)
    arm = part("M-5 2L5-34-8-62Q-36-66-66-56Q-36-74-5-69L15-35 6 3z", bone) + part("M-7-68l8-9-2 12z", BONE, 1)
    # A wing seen edge-on would vanish, so the stroke skips the flattest part.
    height = 0.3 + 0.7 * (beat + 0.3) / 1.3 if beat > -0.3 else beat * 0.62
    return group(web, fingers, arm, transform=f"skewX({-10 * (1 - beat):.1f}) scale(1 {height:.2f})")


def _head(gape: float) -> str:
    jaw = part("M44-58L72-54 70-49 48-48z", _BELLY) + path("M58-56l2-4 2 4.5zM65-55l2-4 2 4.5z", WHITE)
    return (part("M49-72Q44-84 33-89Q40-78 42-69z", "#b9a98e") + path("M48-60h18v6H48z", "#ffb040")
            + turn(jaw, 4 + 26 * gape, 46, -54)
            + part("M38-62C38-74 52-77 59-69L74-65Q79-61 76-56L52-55 42-50z", _SCALES, 3)
            + part("M44-69Q34-78 21-78Q31-72 39-62z", BONE) + part("M40-58l-11-3 6 6-6 3 13 1z", "#f59a48")
            + path("M60-56l2 4.5 2-4.5zM68-56l2 4 2-4z", WHITE) + circle(72, -62, 1.1, INK)
            + path("M50-68l9 3-7 2.5z", "#ffe860", stroke=INK, stroke_width=0.7) + line("M54.5-66v2.5", INK, 1))


def dragon(pose: Pose) -> str:
    beat = pose.wave(-0.25)
    lash = 7 * pose.wave(0.1)
    tail = (part(f"M-22-32C-44-32-50-12-76 {-26 + lash:.1f}C-58 {-2 + lash / 2:.1f}-42-14-18-12z", _SCALES, 3)
            + place(part("M3 3L-3-9-14-10-9 2z", "#f59a48"), -75, -25 + lash))
    spines = part("M-40-26l1-9 6 6zM-29-31l3-10 6 8zM-17-35l5-10 5 9zM19-42l-3-11 9 4zM26-52l-2-10 9 4z", "#f59a48", 1)
    leg = "M-20-20C-8-26-2-16-8-8L-14-3-9 3-12 4-15 1-17 5-23-3-18-9z"
    body = (part("M-28-24C-22-42 6-40 18-38C26-44 28-60 42-65L50-52C40-48 42-28 28-16C14-4-22-4-28-24z", _SCALES, 4.5)
            + part("M47-52C39-46 41-28 28-16C16-6-6-6-16-11C6-11 20-18 27-28C33-38 34-50 47-52z", _BELLY)
            + line("M35-45l6 3M32-37l6 3M28-29l6 4M22-22l5 6M14-17l3 6M5-14l1 6", "#a8642c", 0.9)
            + line("M-12-29q3 3 6 0q3 3 6 0q3 3 6 0M-8-23q3 3 6 0q3 3 6 0q3 3 6 0", _SHADED_SCALES, 0.9))
    claw = part("M16-24l8 2 1 9 8 3-1 5-3-2-2 3-9-6z", _SCALES)
    whole = (place(_wing(beat, "#a8442c", _SHADED_SCALES), 17, -38, 0.9, 16) + place(part(leg, _SHADED_SCALES), 12, 1)
             + tail + spines + body + part(leg, _SCALES) + claw
             + turn(_head(max(0.0, pose.swing)), 14 * pose.swing + 2 * beat, 42, -56)
             + place(_wing(beat, vertical("#f9b050", "#d8542c"), _SCALES), 3, -33))
    return place(whole, 0, 4 * beat)
