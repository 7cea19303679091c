"""Poses for figures, which face right and stand on their origin."""

from dataclasses import dataclass
from math import cos, sin, tau

from art.kit.svg import Point, place, turn


@dataclass(frozen=True)
class Pose:
    """`phase` runs once through a looping motion and `pace` is how much of a walk it is.

    `swing` is -1 with the weapon drawn back and 1 as the blow lands.
    """

    phase: float = 0
    pace: float = 0
    swing: float = 0

    def wave(self, lag: float = 0) -> float:
        return sin(tau * (self.phase - lag))

    def sway(self, lag: float = 0) -> float:
        """The wave while it walks, and nothing while it stands."""
        return self.wave(lag) * self.pace

    def strike(self, at_rest: float, drawn_back: float, landed: float) -> float:
        """A coordinate or an angle, from its values at the three moments of an attack."""
        return at_rest + ((landed if self.swing > 0 else drawn_back) - at_rest) * abs(self.swing)

    def reach(self, at_rest: Point, drawn_back: Point, landed: Point) -> Point:
        return self.strike(at_rest[0], drawn_back[0], landed[0]), self.strike(at_rest[1], drawn_back[1], landed[1])

    def step(self, x: float, lag: float, stride: float, lift: float) -> Point:
        """Where a foot is that stands at `x`: it slides back along the ground and comes forward through the air."""
        return x + stride * self.sway(lag), -lift * max(0.0, self.sway(lag - 0.25))

    def leg(self, body: str, hip: Point, lag: float, reach: float = 26) -> str:
        """The leg lifts as it comes forward."""
        lift = max(0.0, cos(tau * (self.phase - lag))) * reach / 9 * self.pace
        return place(turn(body, -self.wave(lag) * reach * self.pace, *hip), 0, -lift)

    def arm(self, body: str, shoulder: Point, lag: float, blow: float = 0, reach: float = 13) -> str:
        """`blow` is how many degrees the arm turns in an attack."""
        return turn(body, self.wave(lag) * reach * self.pace + self.swing * blow, *shoulder)

    def trunk(self, body: str, hip_height: float, bounce: float = 1.3) -> str:
        """Everything above the hips: it bobs with each step, breathes at rest and leans into a blow."""
        bob = -cos(2 * tau * self.phase) * bounce if self.pace else self.wave() * 0.6
        return place(turn(body, 2 * self.pace + 9 * self.swing, 0, -hip_height), 2.5 * self.swing, bob)


WALK = tuple(Pose(frame / 8, pace=1) for frame in range(8))
IDLE = tuple(Pose(frame / 4) for frame in range(4))
ATTACK = tuple(Pose(frame / 4, swing=swing) for frame, swing in enumerate((-0.5, -1, 1, 0.45)))
