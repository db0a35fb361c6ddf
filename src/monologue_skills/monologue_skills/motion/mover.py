"""Plans each motion, holds it to the bounds and speed limits, and has the hardware follow it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import numpy as np

from monologue_core.world.scene import Point, Shape
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.motion import paths, route_check, timing
from monologue_skills.motion.back_end import BackEnd
from monologue_skills.motion.cell import Cell, around
from monologue_skills.motion.kinematics import Joints, Kinematics, Pose
from monologue_skills.motion.solids import Solid, Surroundings
from monologue_skills.motion.timing import Trajectory

MARGIN = 0.012
"""Kept from perceived objects in passing."""

_TALL = 0.1  # what is taller hides its far side from the camera, and topples at a touch
_ATTEMPTS = 3
# Planners are random, and cut corners between their checks.
_PADDINGS = (0.0, 0.004, 0.0, 0.008, 0.0)
_CHECK_STEP = 0.02  # radians
_PARTS = 8
_GIVE = 0.003  # metres of rise within which the tool may still press on its load
_GRAVITY = 9.81
_JOLT = 1.3  # times its weight, as a load leaves the ground however slowly


class Hardware(Protocol):
    """The arm and its gripper. Any method may raise StoppedError or PartFailedError."""

    @property
    def joints(self) -> Joints: ...

    @property
    def holding(self) -> bool: ...

    @property
    def feels_force(self) -> bool: ...

    @property
    def force(self) -> Point:
        """What the wrist's sensor reads, in newtons. Only its changes mean anything."""

    def follow(self, trajectory: Trajectory, *, guarded: bool, carrying: bool) -> bool:
        """Return false if it was cut short: by contact if `guarded`, by a drop if `carrying`."""

    def lift(self, trajectory: Trajectory, too_heavy: Callable[[], bool]) -> bool:
        """Follow it against a load. Return false if a drop or `too_heavy` cut it short."""

    def grip(self, on: bool) -> bool:
        """Take hold or let go, and return whether something is held."""

    def open_to(self, share: float) -> None:
        """Put fingers at a share of their opening, or as much wider as lets go of a load."""


@dataclass(frozen=True)
class Limits:
    speed: float
    acceleration: float
    tool_speed: float
    contact_speed: float
    payload: float = math.inf
    contact_force: float = 3.0
    round_corners: bool = True


@dataclass(frozen=True)
class Mover:
    """`things` are the perceived objects to avoid; a `load` is in the tool's frame."""

    hardware: Hardware
    kinematics: Kinematics
    back_end: BackEnd
    cell: Cell
    limits: Limits

    def check_inside(self) -> None:
        if not self.cell.admits(tool := self.kinematics.tool(self.hardware.joints)):
            where = ", ".join(f"{value:.2f}" for value in tool[:3])
            raise SkillError(
                Code.UNREACHABLE, f"the tool is outside the bounds, at ({where}); jog it inside"
            )

    def among(self, fixed: Sequence[Shape]) -> "Mover":
        """Return a mover that keeps clear of these too, in every kind of motion."""
        obstacles = [*self.cell.obstacles, *map(around, fixed)]
        return replace(self, cell=replace(self.cell, obstacles=obstacles))

    def route(self, goal: Joints, things: Sequence[Shape], load: Solid | None) -> Trajectory | None:
        """Return the back end's first route that passes our own check."""
        surroundings = self.passing(things, load)
        ends = self.hardware.joints, goal
        for padding in _PADDINGS:
            if route := self.back_end.route(*ends, surroundings.padded(padding)):
                if route_check.is_sound(route, ends, self.kinematics, self.cell, surroundings):
                    return route
            elif not padding:
                break
        return None

    def travel(self, goal: Joints, things: Sequence[Shape], load: Solid | None) -> None:
        if not (route := self.route(goal, things, load)):
            raise SkillError(Code.UNREACHABLE, "the arm has no free path within its bounds")
        self.follow(route)

    def is_clear(self, joints: Joints, things: Sequence[Shape], load: Solid | None) -> bool:
        """Return whether a route may begin or end there."""
        return self.back_end.allows([joints], self.passing(things, load))

    def fits(self, joints: Joints, things: Sequence[Shape]) -> bool:
        """Return whether a column may end there."""
        return self.back_end.allows([joints], self.beside(self.kinematics.tool(joints), things))

    def free_share(self, goal: Joints, load: Solid | None) -> float:
        """Return how much of the direct way to some joint angles is free, from 0 to 1."""
        start, surroundings = self.hardware.joints, self._surroundings([], load)
        steps = math.ceil(float(np.linalg.norm(goal - start)) / _CHECK_STEP / _PARTS)
        for part in range(_PARTS):
            shares = np.linspace(part, part + 1, steps + 1) / _PARTS
            path = [start + share * (goal - start) for share in shares]
            if not (self._inside(path) and self.back_end.allows(path, surroundings)):
                return part / _PARTS
        return 1.0

    def column(
        self, start: Joints, z: float, things: Sequence[Shape], load: Solid | None = None
    ) -> paths.Path | None:
        """Return the path straight up or down to a height, if it is free and within the bounds."""
        tool = self.kinematics.tool(start)
        path = paths.line(self.kinematics, start, (tool.x, tool.y, z))
        surroundings = self.beside(tool, things, load)
        free = path and self._inside(path) and self.back_end.allows(path, surroundings)
        return path if free else None

    def move_vertically(
        self, z: float, things: Sequence[Shape], *, guarded: bool, slowly: bool = False
    ) -> bool:
        """Return false if contact cut it short."""
        return self.follow(self._vertical(z, things, slowly=slowly), guarded=guarded)

    def slide(self, x: float, y: float, speed: float, most_n: float) -> bool:
        """Move the tool level, against what resists. Return false if that took more force."""
        here = self.kinematics.tool(start := self.hardware.joints)
        path = paths.line(self.kinematics, start, (x, y, here.z))
        surroundings = self._surroundings([], None)
        if not (path and self._inside(path) and self.back_end.allows(path, surroundings)):
            raise SkillError(Code.UNREACHABLE, "the arm has no room to move sideways")
        limits, zero = self.limits, self.hardware.force
        at_least_s = math.dist((x, y), here[:2]) / speed
        trajectory = timing.smooth(path, limits.speed, limits.acceleration, at_least_s)
        return self.follow(trajectory, unless=lambda: math.dist(self.hardware.force, zero) > most_n)

    def tare(self) -> Point | None:
        """Read the force sensor with the tool free and empty, if loads are to be weighed."""
        weighs = self.hardware.feels_force and math.isfinite(self.limits.payload)
        return self.hardware.force if weighs else None

    def lift(self, z: float, things: Sequence[Shape], tare: Point | None) -> bool:
        """Raise what was just grasped. If it is over the payload, lower it and return false."""
        if tare is None:
            return self.move_vertically(z, things, guarded=False)

        start, slowly = self.kinematics.tool(self.hardware.joints).z, False
        press = math.dist(self.hardware.force, tare)  # left from the descent, and no weight

        def too_heavy(allowance: float = 1.0) -> bool:
            pressing = self.kinematics.tool(self.hardware.joints).z < start + _GIVE
            limit = allowance * self.limits.payload * _GRAVITY + (press if pressing else 0.0)
            return math.dist(self.hardware.force, tare) > limit

        for _ in range(_ATTEMPTS):  # a jolt ends the motion too, so only a reading at rest counts
            limit = partial(too_heavy, _JOLT if slowly else 1.0)
            arrived = self.follow(self._vertical(z, things, slowly=slowly), unless=limit)
            if too_heavy():
                break
            if arrived:
                return True
            slowly = True
        self.move_vertically(start, things, guarded=False)
        return False

    def _vertical(self, z: float, things: Sequence[Shape], *, slowly: bool) -> Trajectory:
        here = self.kinematics.tool(start := self.hardware.joints)
        if not (path := self.column(start, z, things)):
            raise SkillError(Code.UNREACHABLE, "the arm has no room to move up or down")
        at_least_s = abs(z - here.z) / self.limits.contact_speed if slowly else 0.0
        return timing.smooth(path, self.limits.speed, self.limits.acceleration, at_least_s)

    def follow(
        self,
        trajectory: Trajectory,
        *,
        guarded: bool = False,
        unless: Callable[[], bool] | None = None,
    ) -> bool:
        """Return false if contact, or `unless`, cut it short."""
        carrying = self.hardware.holding
        limited = trajectory.slowed(max(self._excess(trajectory), 1.0))
        if unless:
            completed = self.hardware.lift(limited, unless)
        else:
            completed = self.hardware.follow(limited, guarded=guarded, carrying=carrying)
        if carrying and not self.hardware.holding:
            raise SkillError(Code.DROPPED, "it fell from the gripper on the way")
        return completed

    def _excess(self, trajectory: Trajectory) -> float:
        """Return by what factor a trajectory is too fast."""
        steps_s = np.diff(trajectory.times)[:, None]
        tips = [self.kinematics.tool(joints)[:3] for joints in trajectory.positions]
        tool_speed = np.linalg.norm(np.diff(tips, axis=0) / steps_s, axis=1).max()
        acceleration = np.abs(np.diff(trajectory.velocities, axis=0) / steps_s).max()
        return max(
            float(np.abs(trajectory.velocities).max()) / self.limits.speed,
            float(tool_speed) / self.limits.tool_speed,
            math.sqrt(acceleration / self.limits.acceleration),
        )

    def _inside(self, path: paths.Path) -> bool:
        return all(self.cell.admits(self.kinematics.tool(joints)) for joints in path)

    def passing(self, things: Sequence[Shape], load: Solid | None) -> Surroundings:
        """Return what to keep clear of in travel."""
        return self._surroundings([around(one, MARGIN) for one in things], load)

    def beside(
        self, tool: Pose, things: Sequence[Shape], load: Solid | None = None
    ) -> Surroundings:
        """Return the same for going up or down: what lies right under the tool may be touched.

        Only tall things keep their margin, since fingers must get in between low ones.
        """
        apart = [one for one in things if one.gap_to(tool.x, tool.y) > MARGIN]
        solids = [around(one, MARGIN if one.size[2] > _TALL else 0.0) for one in apart]
        return self._surroundings(solids, load)

    def _surroundings(self, things: list[Solid], load: Solid | None) -> Surroundings:
        carried = [*self.cell.mounted, *([load] if load else [])]
        return Surroundings(
            [one.moved(self.kinematics.scene_in_base) for one in [*self.cell.fixed, *things]],
            [one.moved(self.kinematics.tool_in_link) for one in carried],
        )
