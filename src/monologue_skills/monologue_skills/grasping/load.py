"""An object in the gripper, and where it can be let go."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from monologue_core.world.scene import Shape
from monologue_skills.manipulation.landing import Landing
from monologue_skills.motion.cell import around
from monologue_skills.motion.kinematics import Pose
from monologue_skills.motion.solids import Solid

_TOWERING = 0.03
_ROOM = 0.02
_ALIKE, _ALIKE_YAW = 0.007, 0.2
_STEPS = 9  # along each side of the area


@dataclass(frozen=True)
class Load:
    """An object as it stood, and the tool's pose on it there."""

    id: int
    shape: Shape
    grasp: Pose
    opening: float = 1.0
    parting: float = 1.0
    """The shares of their stroke that fingers open to, to take it and to let it go."""
    sag: float = 0.0
    """How much lower it may come to hang once it is lifted, as a bowl does from its rim."""

    @property
    def hang(self) -> float:
        """How far it reaches below the tool."""
        return max(self.grasp.z - self.shape.bottom, 0.0)

    @property
    def sagging(self) -> "Load":
        """The load with all the room that it may take in travel."""
        length, width, height = self.shape.size
        shape = replace(self.shape.raised(-self.sag / 2), size=(length, width, height + self.sag))
        return replace(self, shape=shape, sag=0.0)

    @property
    def solid(self) -> Solid:
        return around(self.shape).moved(np.linalg.inv(self.grasp.matrix))

    def under(self, tool: Pose) -> Shape:
        """Return the object as it is with the tool at another pose."""
        x, y, z = self.solid.moved(tool.matrix).pose[:3, 3].tolist()
        return replace(self.shape, center=(x, y, z), yaw=self.shape.yaw + tool.yaw - self.grasp.yaw)

    def releases(self, spot: Landing, yaw: float) -> list[Pose]:
        """Return the tool's poses that have the object on a spot, the nearest to a yaw first."""
        held = self.shape
        # Squares look the same after a quarter turn, and other boxes after a half.
        square = abs(held.size[0] - held.size[1]) < 0.005
        period = math.pi / (1 + square)
        least = 0.0 if held.hollow and square else math.remainder(spot.yaw - held.yaw, period)
        turns = (math.remainder(least + n * period, math.tau) for n in range(2 + 2 * square))
        poses = (self.turned(spot.x, spot.y, spot.z, turn) for turn in turns)
        return sorted(poses, key=lambda pose: abs(math.remainder(pose.yaw - yaw, math.tau)))

    def is_like(self, other: "Load") -> bool:
        """Return whether two grasps take one object in the same way, wherever it lay."""
        mine, theirs = (np.subtract(one.grasp[:3], one.shape.center) for one in (self, other))
        (dx, dy, dz), yaw = mine - theirs, self.grasp.yaw
        aside = math.hypot(dy * math.cos(yaw) - dx * math.sin(yaw), dz)  # from the fingers' line
        turn = math.remainder(yaw - other.grasp.yaw, math.pi)
        turn = math.hypot(turn, self.grasp.lean - other.grasp.lean)
        return self.id == other.id and aside < _ALIKE and turn < _ALIKE_YAW

    def turned(self, at_x: float, at_y: float, bottom: float, turn: float) -> Pose:
        """Return the tool's pose when the object stands there, turned by so many radians."""
        held = self.shape
        dx, dy = self.grasp.x - held.xy[0], self.grasp.y - held.xy[1]
        x = at_x + dx * math.cos(turn) - dy * math.sin(turn)
        y = at_y + dx * math.sin(turn) + dy * math.cos(turn)
        return Pose(x, y, bottom + self.hang, self.grasp.yaw + turn, *self.grasp.tilt)

    def can_descend(self, release: Pose, others: Sequence[Shape]) -> bool:
        """Return whether it passes what is taller. On what is lower, it would come to rest."""
        there = self.under(release)
        return not any(one.top > there.top + _TOWERING and one.blocks(there) for one in others)

    def ways_back(self, others: Sequence[Shape], area: Shape) -> Iterator[Pose]:
        """Yield where to let go: where it came from if that is free, then all over an area."""
        rest = self.shape
        if not any(
            one.top > rest.center[2] and not one.hollow and one.gap_to(*rest.xy) < 0
            for one in others
        ) and self.can_descend(self.grasp, others):
            yield self.grasp
        shares = np.linspace(-0.4, 0.4, _STEPS)[:, None]
        spots = product(*(area.xy + shares * area.size[:2]).T.tolist())
        for x, y in sorted(spots, key=lambda spot: math.dist(spot, rest.xy)):
            there = self.under(pose := self.grasp._replace(x=x, y=y, z=self.hang))
            if all(there.gap(one) > _ROOM for one in others):
                yield pose
