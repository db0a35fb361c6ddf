"""Where a pair of fingers takes hold of an object."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from monologue_core.world.scene import Shape, Thing
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.grasping import pinches
from monologue_skills.grasping.gripper import Survey
from monologue_skills.grasping.load import Load
from monologue_skills.grasping.pinches import Pinch
from monologue_skills.grasping.relief import CELL, MOST_HIDDEN, Relief, grid_over
from monologue_skills.manipulation import landing
from monologue_skills.motion.cell import box
from monologue_skills.motion.kinematics import Pose
from monologue_skills.motion.solids import Solid

_PLAY, _LEAST_PLAY = 0.006, 0.002  # between an open finger and the object, for the camera's error
_AMPLE_PLAYS = (0.02, 0.012)  # what fingers that can stop halfway take where there is room
_SCANT_PLAY = 0.003  # a last resort
_PARTING = 0.004
_BITE = 0.002  # the least that fingers reach below a top
_WALL = 0.85  # of a container's radius: its wall slopes inward
_BOXLIKE = 0.7  # of its box's footprint: what covers less is bent, branched or tapered
_NARROWER = 0.01
_TIGHT = 0.024  # with less to spare, a box's error matters
_ROLLS = (0.35, -0.35, 0.6, -0.6)  # radians about the line between the fingers
_TILTED = 2  # of the pinches are also tried so
_BALANCED = 0.015  # what is pinched farther from its middle may swing down between the pads
_PALM = 0.03  # metres to each side of the fingers' plane


@dataclass(frozen=True)
class Fingers:
    """They close along the tool's x axis, whose origin is midway between their tips.

    With a `fixed_jaw`, the origin is on that jaw's tip, and the other opens toward +x.
    """

    opening: float
    depth: float
    width: float
    thickness: float = 0.0
    """Along x. If it isn't given, a finger is taken to be as thick as it is wide."""
    fixed_jaw: bool = False
    partial: bool = False
    """Whether they can be opened part of the way."""
    press: None = None

    def grasps(self, thing: Thing, yaw: float, survey: Survey) -> list[Load]:
        if not (found := self._pinches(thing.shape, yaw, survey)):
            raise SkillError(Code.UNREACHABLE, f"the {thing.name} is too wide for the fingers")
        if not (found := [one for one in found if one.z < thing.shape.top - _BITE]):
            raise SkillError(Code.UNREACHABLE, f"the {thing.name} is too flat for the fingers")
        return [
            self._load(thing, pinch, yaw + turn, play)
            for pinch, play in self._tries(found, thing.shape)
            for nearer in [math.remainder(pinch.yaw - yaw, math.pi)]
            for turn in (nearer, nearer - math.copysign(math.pi, nearer))
        ]

    def has_room(self, tool: Pose, opening: float, others: Sequence[Shape]) -> bool:
        return all(
            _within(swept, other) or swept.gap(other) > 0
            for other in others
            if other.top > tool.z
            for swept in [self._footprint(tool, opening, other.top)]
        )

    def bulk(self, opening: float) -> Solid:
        gap = opening * self.opening
        span = gap + 2 * (self.thickness or self.width)
        middle = (gap / 2 if self.fixed_jaw else 0.0, 0.0, -self.depth / 2)
        return box(middle, (span, self.width, self.depth))

    def _footprint(self, tool: Pose, opening: float, top: float) -> Shape:
        """Return what the open fingers cover below a height, with the gap between them."""
        gap, shaft = opening * self.opening, -tool.matrix[:3, 2]
        length = min((top - tool.z) / shaft[2], self.depth)
        between = _ahead(tool, gap / 2 if self.fixed_jaw else 0.0)
        x, y, z = (between[:3] + shaft * length / 2).tolist()
        span = gap + 2 * (self.thickness or self.width)
        size = (span, self.width + length * math.sin(tool.lean), 0.0)
        return Shape((x, y, z), size, tool.yaw, hollow=False, grasp=(x, y, z))

    def _tries(self, found: list[Pinch], shape: Shape) -> Iterator[tuple[Pinch, float]]:
        """Yield pinches with their play. The later ones are for clutter and the edge of reach."""
        askew = []
        if not shape.hollow and math.hypot(*shape.size[:2]) < self.opening - 2 * _PLAY:
            askew = [one for one in pinches.askew(shape, self.depth) if one.z < shape.top - _BITE]
        leaning = [*found[:_TILTED], *(one for one in askew if (one.x, one.y) == shape.xy)]
        tilted = [self._tilted(one, shape, roll) for roll in _ROLLS for one in leaning]
        tilted = [one for one in tilted if one.z < shape.top - 2 * _BITE]
        for some in (found, askew, tilted):
            if self.partial:
                yield from product(some, _AMPLE_PLAYS)
            yield from product(some, [_PLAY])
        if self.partial:
            yield from product([*found, *askew], [_SCANT_PLAY])

    def _tilted(self, pinch: Pinch, shape: Shape, roll: float) -> Pinch:
        """One edge of the palm comes nearer to the object, and one of the tips to the table."""
        sin = abs(math.sin(roll))
        depth = self.depth * math.cos(roll) - _PALM * sin
        return replace(pinch, z=max(pinch.z + self.width / 2 * sin, shape.top - depth), roll=roll)

    def _pinches(self, shape: Shape, yaw: float, survey: Survey) -> list[Pinch]:
        def awkwardness(pinch: Pinch) -> float:
            return abs(math.remainder(pinch.yaw - yaw, math.pi))

        widest, narrowest = self.opening - 2 * _LEAST_PLAY, min(shape.size[:2])
        if abs(math.remainder(shape.yaw - yaw, math.pi)) > math.pi / 4:  # the handier side first
            length, width, height = shape.size
            shape = replace(shape, size=(width, length, height), yaw=shape.yaw + math.pi / 2)
        boxed = [one for one in pinches.across(shape, self.depth) if one.width <= widest]
        boxed.sort(key=lambda one: one.width > narrowest + _NARROWER)
        if shape.hollow:
            return [*boxed, *sorted(pinches.on_the_rim(shape, self.depth), key=awkwardness)]
        tight = narrowest + MOST_HIDDEN * min(shape.size[2], 2 * self.depth) > self.opening - _TIGHT
        small = max(shape.size[:2]) <= widest and shape.size[2] < 2 * self.depth
        if (small and not tight) or not (seen := survey(grid_over(shape))):
            return boxed
        relief = Relief(shape, seen)
        if not small and relief.fill(shape.top - self.depth) < _BOXLIKE:
            found = pinches.on_points(relief, self.opening - 2 * _PLAY, self.width, self.depth)
        else:
            found = pinches.through_the_middle(relief, self.width, self.depth) if tight else []
        found = [one for one in found if one.width < widest + CELL]  # cells round a width up
        return [*(replace(one, width=min(one.width, widest)) for one in found), *boxed]

    def _load(self, thing: Thing, pinch: Pinch, yaw: float, play: float) -> Load:
        play = min(play, (self.opening - pinch.width) / 2)
        opening, parting = (
            min((pinch.width + 2 * gap) / self.opening, 1.0) if self.partial else 1.0
            for gap in (play, _PARTING)
        )
        tool, shape = Pose(pinch.x, pinch.y, pinch.z, yaw, pinch.roll), thing.shape
        if self.fixed_jaw:  # the other pushes the object up against it
            push = min(play, _PLAY)
            tool = _ahead(tool, -pinch.width / 2 - push)
            shape = replace(shape, center=_ahead(Pose(*shape.center, yaw), -push)[:3])
        lever = math.dist((pinch.x, pinch.y), thing.xy)
        farthest = math.hypot(lever + max(shape.size[:2]) / 2, pinch.z - shape.bottom)
        sag = farthest - (pinch.z - shape.bottom) if lever > _BALANCED else 0.0
        return Load(thing.id, shape, tool, opening, parting, sag)


def _ahead(pose: Pose, far: float) -> Pose:
    return pose._replace(x=pose.x + far * math.cos(pose.yaw), y=pose.y + far * math.sin(pose.yaw))


def _within(swept: Shape, container: Shape) -> bool:
    if landing.is_tray(container):
        return landing.lies_in_tray(swept, container)
    cos, sin = math.cos(swept.yaw), math.sin(swept.yaw)
    dx, dy = swept.xy[0] - container.xy[0], swept.xy[1] - container.xy[1]
    along = abs(cos * dx + sin * dy) + swept.size[0] / 2
    across = abs(cos * dy - sin * dx) + swept.size[1] / 2
    return container.hollow and math.hypot(along, across) < _WALL * container.radius
