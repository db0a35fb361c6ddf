"""One pick and one place, for an arm at a table and for one on wheels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import KW_ONLY, dataclass, field

import numpy as np

from monologue_core.world.scene import Point, Shape, Thing
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.grasping.gripper import Gripper
from monologue_skills.grasping.load import Load
from monologue_skills.motion.hop import Hop
from monologue_skills.motion.kinematics import Joints, Pose
from monologue_skills.motion.mover import Mover
from monologue_skills.motion.solids import Solid
from monologue_skills.senses import Senses

SLOW_ZONE = 0.012
"""From this far above an expected surface to this far below it."""

_HOVER = 0.09
_OVER_OBSTACLES = 0.03
_WEIGHING = 0.02  # above where it stood
_GIVE = 0.003
_ASKEW = 0.15  # radians that the tool may lean otherwise than wanted, where it touches
_NEARLY = 0.005  # fingers that are stopped this near their depth still close
_REMEMBERED = 16  # failed grasps


@dataclass
class Hand:
    """A motion that fails raises SkillError. A subclass says what is around, and what to move."""

    mover: Mover
    gripper: Gripper | None
    look_pose: Joints
    senses: Senses
    _: KW_ONLY
    _things: Sequence[Shape] = field(default_factory=list)
    """The objects but for the load. Those under the tool may be touched."""
    _obstacles: Sequence[Shape] = field(default_factory=list)
    """Whatever else the camera shows."""
    _load: Load | None = None
    _failed: tuple[Load, ...] = ()

    @property
    def carried(self) -> Solid | None:
        return self._load.solid if self._load else None

    @property
    def _mover(self) -> Mover:
        return self.mover.among(self._obstacles)

    @property
    def _at_look_pose(self) -> bool:
        return bool(abs(self.mover.hardware.joints - self.look_pose).max() < 0.02)

    @property
    def _here(self) -> Pose:
        return self.mover.kinematics.tool(self.mover.hardware.joints)

    @property
    def _tool(self) -> Gripper:
        if not self.gripper:
            raise SkillError(Code.BAD_REQUEST, "the arm has no gripper")
        return self.gripper

    def _seed(self, x: float, y: float) -> Joints:
        """Return the joint angles from which those over a point are sought."""
        return self.look_pose

    def _handy_yaw(self, x: float, y: float) -> float:
        """Return the tool's yaw over a point if the arm swings there and its wrist stays."""
        kinematics = self.mover.kinematics
        tool = kinematics.tool(self._seed(x, y))
        base_x, base_y = np.linalg.inv(kinematics.scene_in_base)[:2, 3]
        was, wanted = (math.atan2(at[1] - base_y, at[0] - base_x) for at in (tool, (x, y)))
        return tool.yaw + math.remainder(wanted - was, math.tau)

    def _holds(self, thing: Thing) -> Iterator[Load]:
        """Yield the grasps that the gripper has room for. Those that have failed go last."""
        loads = self._tool.grasps(thing, self._handy_yaw(*thing.xy), self.senses.heights)
        tilts = len(self.look_pose) >= 6
        tried: set[Pose] = set()  # where one opening is out of reach, so is another
        for load in sorted(loads, key=lambda one: sum(map(one.is_like, self._failed))):
            new = load.grasp not in tried and (tilts or not load.grasp.lean)
            if new and self._has_room(load.grasp, load.opening):
                tried.add(load.grasp)
                yield load

    def _has_room(self, tool: Pose, opening: float) -> bool:
        return not self.gripper or self.gripper.has_room(tool, opening, self._things)

    def _hover(self, contact: Pose, load: Load | None, name: str) -> Joints:
        """Return the joint angles from which the tool can go straight down to `contact`."""
        if not self.mover.cell.admits(contact):
            raise SkillError(Code.UNREACHABLE, f"the {name} is outside the arm's bounds")
        problem = SkillError(Code.UNREACHABLE, f"the arm can't reach the {name}")
        blocked = SkillError(Code.NO_ROOM, f"an obstacle is in the way at the {name}")
        kinematics, seed = self.mover.kinematics, self._seed(*contact[:2])
        for touching in kinematics.solutions(contact, seed):  # most refusals need no more than this
            if kinematics.tool(touching).lean < contact.lean + _ASKEW:
                if self._mover.fits(touching, self._things):
                    break
                problem = blocked if self.mover.fits(touching, []) else problem
        else:
            raise problem
        laden = self.mover.among(self._obstacles)  # a load may touch what bears it
        for z in self._hover_heights(contact, load):
            for hover in kinematics.solutions(contact.at_height(z), seed):
                if self._mover.column(hover, contact.z, self._things) and (
                    not load or laden.column(hover, contact.z + SLOW_ZONE, [], load.solid)
                ):
                    if self._can_travel_from(hover, contact, load):
                        return hover
                elif self.mover.column(hover, contact.z, []):
                    problem = blocked
        raise problem

    def _can_travel_from(self, hover: Joints, contact: Pose, load: Load | None) -> bool:
        """A hover that the arm's reach keeps low may be too near to the objects."""
        there = [load.under(contact)] if load else []
        return self._mover.is_clear(hover, [*self._things, *there], None) and (
            not load or self._mover.is_clear(hover, self._things, load.sagging.solid)
        )

    def _hover_heights(self, contact: Pose, load: Load | None) -> list[float]:
        return _lower_and_lower(self._above(contact, load), contact.z)

    def _above(self, pose: Pose, load: Load | None) -> float:
        tallest = max((shape.top for shape in self._things), default=0.0)
        clear = tallest + _OVER_OBSTACLES + (load.sagging.hang if load else 0.0)
        sunk = load.shape.top - load.grasp.z if load else 0.0  # a tall cup is held by its floor
        return max(pose.z + max(_HOVER, sunk + _OVER_OBSTACLES), clear)

    def _pick(
        self,
        name: str,
        load: Load,
        hover: Joints,
        floor: float = -math.inf,
        on_the_way: AbstractContextManager[None] | None = None,
    ) -> None:
        """Take hold, and lift it a little. A cup that gets below the `floor` has missed."""
        z, tare, things = load.grasp.z, self.mover.tare(), [*self._things, load.shape]
        self._open(load.opening)  # fingers may have been left closed
        with on_the_way or nullcontext():
            fingers = self._tool.bulk(load.opening)
            near = Hop(self._mover, None, hover, z + SLOW_ZONE, things, None, fingers).go()
        self._load, tare = load, self.mover.tare() if near else tare
        if not self._take_hold(z, floor, near=near):
            self._things = things
            self._note_failure(load)
            raise SkillError(Code.NOTHING_GRASPED, f"the gripper got no hold on the {name}")
        # After an early touch, a cup may be pressed in far. So it goes all the way up.
        top = self.mover.kinematics.tool(hover).z
        top = min(max(z, self._here.z) + _WEIGHING, top) if near else top
        self._lift(name, load, top, tare)

    def _take_hold(self, z: float, floor: float, *, near: bool) -> bool:
        hardware, press = self.mover.hardware, self._tool.press
        lowest = z if press is None else z - (SLOW_ZONE if hardware.feels_force else press)
        arrived = near and self._creep(lowest)
        if press is None:
            missed = not arrived and self._here.z > z + _NEARLY  # a finger is on something
        else:
            missed = self._here.z < floor  # the cup would lift the plate
        return not missed and hardware.grip(True)

    def _lift(self, name: str, load: Load, top: float, tare: Point | None) -> None:
        try:
            self._check_held()
            lifted = self._mover.lift(top, self._things, tare)
        except SkillError:
            self._note_failure(load)
            raise
        if not lifted:
            self._open(load.parting)
            self._things = [*self._things, load.shape]
            limit = f"the arm's payload of {self.mover.limits.payload:g} kg"
            raise SkillError(Code.TOO_HEAVY, f"the {name} is too heavy: it is over {limit}")

    def _carry(self, load: Load, hover: Joints, z: float) -> bool:
        """Take the load to just above a height under `hover`. Return false if it met something."""
        # From the look pose, a small arm can go no higher.
        top = None if self._at_look_pose else self._height_to_rise_to(load)
        solid, fingers = load.sagging.solid, self._tool.bulk(load.parting)
        try:
            self._check_held()
            return Hop(self._mover, top, hover, z + SLOW_ZONE, self._things, solid, fingers).go()
        except SkillError as error:
            if error.code is Code.DROPPED:
                self._note_failure(load)
            raise

    def _place(self, load: Load, z: float, ground: float, *, near: bool) -> None:
        """Let go at the first touch. If the expected surface isn't there, go on to `ground`."""
        if near:
            start, feels = self.mover.hardware.joints, self.mover.hardware.feels_force
            depths = (ground + load.hang - SLOW_ZONE, z - SLOW_ZONE, z - _GIVE) if feels else ()
            free = (one for one in depths if self._mover.column(start, one, self._things))
            self._creep(next(free, z))
        self._open(load.parting)
        self._things = [*self._things, load.under(self._here)]
        self._failed = tuple(one for one in self._failed if one.id != load.id)

    def _check_held(self) -> None:
        if not self.mover.hardware.holding:
            raise SkillError(Code.DROPPED, "it fell from the gripper")

    def _note_failure(self, load: Load) -> None:
        self._failed = (*self._failed, load)[-_REMEMBERED:]

    def _open(self, share: float) -> None:
        """Let go, with fingers no wider than there is room for beside the object."""
        if share < 1:
            self.mover.hardware.open_to(share)
        else:
            self.mover.hardware.grip(False)

    def _creep(self, z: float) -> bool:
        """Return whether the tool came all the way down, touching nothing."""
        return self._mover.move_vertically(z, self._things, guarded=True, slowly=True)

    def _height_to_rise_to(self, load: Load | None) -> float | None:
        here = self._here
        if here.z >= (clear := self._above(here.at_height(0.0), load)) + _HOVER:
            return None
        lifted = _WEIGHING if load else 0.0
        top = min(self._above(here.at_height(here.z - lifted), load), clear + _HOVER)
        start, heights = self.mover.hardware.joints, _lower_and_lower(top, here.z - lifted)
        return next((z for z in heights if self._mover.column(start, z, self._things)), top)


def _lower_and_lower(wanted: float, contact: float) -> list[float]:
    """Return the heights to hover at, the best first: at full stretch, an arm reaches less high."""
    return list(map(float, np.linspace(wanted, min(wanted, contact + _OVER_OBSTACLES), 6)))
