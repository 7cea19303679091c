"""A piece of the realm, torn out and afloat."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from art.kit.motifs import crystal
from art.kit.nature import in_disc, tuft
from art.kit.paint import inked, rough, vertical
from art.kit.palette import ICE, INK, Ramp, shade
from art.kit.svg import clipped, group, line, path, place, polygon, through
from art.sheets.arcanum_lore.stock import Thing, by_depth, light, mottled, prop, standing

_BEDROCK: Ramp = ("#12122a", "#26244a", "#494468", "#7c7088", "#b8a090")


def _underside(rng: Random, radius: float) -> str:
    """Rings of hanging rock, each nearer the middle and longer than the one that is drawn over it."""
    body = ""
    for reach, depth in ((0.2, 0.74), (0.45, 0.56), (0.7, 0.36), (0.88, 0.22), (0.97, 0.11)):
        count = 3 + int(reach * radius / 16)
        width = max(9.0, radius * reach / count * 1.7)
        for angle in sorted((tau / 2 * (step + 0.5) / count for step in range(count)), key=sin):
            x, y = (radius - width * 0.8) * reach * cos(angle), radius * reach * sin(angle) * 0.4
            length, ridge = radius * min(0.78, depth * rng.uniform(0.75, 1.2)), x + width * rng.uniform(-0.2, 0.4)
            tip, tone = (x * 0.92 + rng.uniform(-4, 4), y + length), 0.16 + reach * 0.36 - x / radius * 0.13
            knee = y + length * rng.uniform(0.5, 0.75)
            body += polygon([(x - width, y - 12), (x + width, y - 12), (x + width * 0.75, knee - 5), tip,
                             (x - width * 0.8, knee)], shade(_BEDROCK, tone - 0.14), stroke=INK, stroke_width=0.8)
            body += polygon([(x - width, y - 12), (ridge, y - 12), (ridge - 2, knee + 4), tip, (x - width * 0.8, knee)],
                            shade(_BEDROCK, tone + rng.uniform(0, 0.12)))
            body += line(f"M{x - width * 0.8:.0f} {y + length * 0.3:.0f}L{ridge:.0f} {y + length * 0.34:.0f}",
                         shade(_BEDROCK, tone - 0.2), 0.9)
    return body


def island(rng: Random, radius: float, ramp: Ramp, markings: str = "") -> str:
    """The top is an ellipse about the origin, 0.42 as deep as it is wide. `markings` are painted on it."""
    rim = [(radius * cos(tau * step / 40) * swell, radius * 0.42 * sin(tau * step / 40) * swell)
           for step in range(40) for swell in (rng.uniform(0.97, 1.04),)]
    top = through(rim) + "z"
    grass = "".join(place(tuft(rng, ramp, 0.62 - x / radius * 0.15), x, y * 0.42)
                    for x, y in (in_disc(rng, radius * 0.97) for _ in range(int(radius * radius / 260))))
    gems = "".join(place(crystal(radius / 40 + 2, radius / 8 + 6, ICE), x * radius, y * radius, angle=180 - x * 50)
                   + light(x * radius, y * radius + radius / 14, radius / 7 + 8, "#38a8f0", 0.6)
                   for x, y in ((-0.52, 0.52), (0.14, 0.64), (0.62, 0.44)))
    turf = place(path(top, shade(ramp, 0.2), stroke=INK, stroke_width=1.2, filter=rough(12, ".09 .03")), 0, 7)
    dusk = path(top, vertical((INK, 0.45), (INK, 0.05), (INK, 0), (INK, 0.1)))
    return (inked(_underside(rng, radius)) + gems + turf + mottled(top, ramp, rng.randrange(99)) + grass
            + clipped(markings + dusk, top) + line(top, shade(ramp, 0.75), 1.2, opacity=0.6))


@dataclass(frozen=True)
class Diorama:
    """`backdrop` plants line the far rim and `undergrowth` the near one; `lights` go over everything.

    The backdrop leaves `gap` open on each side of the middle.
    """

    name: str
    ground: Ramp
    backdrop: Sequence[str]
    undergrowth: Sequence[str]
    markings: str
    things: Sequence[Thing]
    lights: str = ""
    gap: float = 0

    def draw(self) -> str:
        """Fits (-400, -300, 800, 590)."""
        rng = Random(self.name)
        far = [standing(prop(rng, rng.choice(self.backdrop)), 300 * cos(angle), -120 * sin(angle) + rng.uniform(-6, 6),
                        rng.uniform(0.8, 1.15))
               for angle in (0.16 + step * 0.217 for step in range(14)) if abs(300 * cos(angle)) >= self.gap]
        near = [standing(prop(rng, rng.choice(self.undergrowth)), 304 * cos(angle), 126 * sin(angle),
                         rng.uniform(0.6, 0.95), 14)
                for angle in (0.1 + step * 0.42 + rng.uniform(-0.1, 0.1) for step in range(8))]
        return group(island(rng, 330, self.ground, self.markings), by_depth([*far, *near, *self.things]), self.lights)
