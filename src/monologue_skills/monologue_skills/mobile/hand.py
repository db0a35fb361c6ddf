"""The arm's motions on a base that stands still. Everything is in the base's frame."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from monologue_core.world.room import RING
from monologue_core.world.scene import Point, Shape, Thing
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.grasping.load import Load
from monologue_skills.manipulation.hand import Hand
from monologue_skills.motion.homing import Homing, Site
from monologue_skills.motion.hop import Hop
from monologue_skills.motion.kinematics import Joints, Pose
from monologue_skills.motion.mover import Mover

_CLEAR = 0.04  # above whatever is near
_TURNS = (0.0, math.pi / 2, -math.pi / 2)
_NEAR = 0.3
_DIP, _FINGERS_DIP = 0.025, 0.008  # of the tip, below a handle's middle: fingers thicken upward
_PLAY = RING / 2 - 0.01  # of the tool, in the ring
_FIRMLY = 0.008
_SLIDING_SPEED, _JAMMED_N = 0.12, 30.0


@dataclass(frozen=True)
class Surround:
    furniture: Sequence[Shape] = ()
    drawers: Sequence[Shape] = ()
    things: Sequence[Shape] = ()
    obstacles: Sequence[Shape] = ()
    """Whatever else the camera shows."""

    def ceiling(self, x: float, y: float, floor: float) -> float:
        """Return the height of what is near a point, but for what towers over it."""
        near = [
            one
            for one in (*self.furniture, *self.drawers, *self.things)
            if one.gap_to(x, y) < _NEAR
        ]
        return max([floor, *(one.top for one in near if one.top < floor + _NEAR)])


@dataclass
class MobileHand(Hand):
    """`look_pose` has the arm stowed, and each motion that doesn't fail ends there."""

    unseen_height: float
    _surround: Surround = field(default_factory=Surround)

    @property
    def stowed(self) -> bool:
        return self._at_look_pose

    def recover(self, site: Site) -> None:
        """Stow the arm from wherever it was left, looking first."""
        if self._must_stow():
            site = replace(site, remembered=[*self._things, *self._obstacles])
            homing = Homing(self.mover, self.senses, self.look_pose, self.unseen_height)
            homing.go(self.carried, site)
        self._let_go_of_nothing()

    def stow(self) -> None:
        """Fold the arm over the base, out of the camera's way. It keeps what it holds."""
        if self._must_stow():
            # Straight up is free even from within a handle, wherever a jam has left its drawer.
            rising, here = self._among(self._surround.furniture), self._here
            hang, sag = (self._load.hang, self._load.sag) if self._load else (0.0, 0.0)
            around = replace(self._surround, things=self._things)  # with what it has let go of
            top = around.ceiling(here.x, here.y, here.z - hang) + hang + sag + _CLEAR
            # A load that was lifted at the edge of the arm's reach can go no higher.
            if not self._load or rising.column(self.mover.hardware.joints, top, []):
                rising.move_vertically(top, [], guarded=False)
            self._mover.travel(self.look_pose, self._things, self.carried)
        self._let_go_of_nothing()

    def reaches(self, point: Point, surround: Surround, hang: float) -> bool:
        """Return whether it can take a load of that height from a point, or put one there."""
        double, pose = replace(self), Pose(*point, self._handy_yaw(*point[:2]))
        double._take_in(surround)
        above = pose.at_height(double._clear_of(pose, hang))
        hover = self.mover.kinematics.solve(above, self._seed(*point[:2]))
        return hover is not None and bool(double._mover.column(hover, pose.z, surround.things))

    def pick(self, thing: Thing, surround: Surround) -> None:
        """The object is not among the surround's things."""
        self._take_in(surround)
        holds = ((one, one.grasp) for one in self._holds(thing))
        load, _, hover = self._first_reached(holds, thing.name)
        self._pick(thing.name, load, hover)
        self._mover.move_vertically(
            self.mover.kinematics.tool(hover).z, self._things, guarded=False
        )
        self.stow()

    def place(self, name: str, held: Thing, spot: Point, surround: Surround) -> None:
        """Set what is held down, on a spot of a surface."""
        self._take_in(surround)
        yaw = self._handy_yaw(*spot[:2])
        self._load = load = self._load or self._tool.grasps(held, yaw, lambda _: None)[0]
        poses = (load.turned(*spot, yaw + turn - load.grasp.yaw) for turn in _TURNS)
        roomy = ((load, one) for one in poses if self._has_room(one, load.parting))
        _, release, hover = self._first_reached(roomy, name)
        self._place(load, release.z, spot[2], near=self._carry(load, hover, release.z))
        self.stow()

    def slide(self, name: str, ring: Point, to: Point, before: Surround, after: Surround) -> None:
        """Dip the tool into a drawer's handle, and take that to another point."""
        self._take_in(before)
        (x, y, level), length = ring, math.dist(ring, to)
        dx, dy = (to[0] - x) / length, (to[1] - y) / length
        yaw, z = self._handy_yaw(x, y), level - _DIP
        if self._tool.press is None:  # closed, and with the hand's long side along the drawer
            yaw += math.remainder(math.atan2(dx, -dy) - yaw, math.pi)
            z = level - _FINGERS_DIP
        hover = self._hover(Pose(x, y, z, yaw), None, name)
        if self._tool.press is None:
            self.mover.hardware.grip(True)
        near = Hop(self._mover, None, hover, level + _DIP, self._things).go()
        if not (near and self._creep(z)):
            raise SkillError(Code.NOTHING_GRASPED, f"the tool missed the handle of the {name}")
        sliding = self._among(before.furniture)
        slowly = self.mover.limits.contact_speed  # a knock against the ring would read as a jam
        for far, speed in (
            (_PLAY + min(_FIRMLY, length), slowly),
            (_PLAY + length, _SLIDING_SPEED),
            (length, _SLIDING_SPEED),
        ):
            if not sliding.slide(x + far * dx, y + far * dy, speed, _JAMMED_N):
                raise SkillError(Code.UNREACHABLE, f"the {name} is jammed")
        self._take_in(after)
        self.stow()

    def _first_reached(
        self, ways: Iterable[tuple[Load, Pose]], name: str
    ) -> tuple[Load, Pose, Joints]:
        problem = None
        for load, pose in ways:
            try:
                return load, pose, self._hover(pose, load, name)
            except SkillError as error:
                problem = problem or error
        raise problem or SkillError(Code.NO_ROOM, f"the gripper has no room at the {name}")

    def _take_in(self, surround: Surround) -> None:
        self._surround, self._things = surround, surround.things
        self._obstacles = surround.obstacles

    def _must_stow(self) -> bool:
        if not (holding := self.mover.hardware.holding):
            self._load = None
            if self._tool.press is not None:  # a cup that is left on takes hold of what it touches
                self.mover.hardware.grip(False)
        if self.stowed:
            return False
        if holding and not self._load:
            raise SkillError(Code.NO_ROOM, "the gripper holds something unknown; please take it")
        self.mover.check_inside()
        return True

    def _let_go_of_nothing(self) -> None:
        """Fingers open only once they are out of a handle, and away from all else."""
        if self._tool.press is None and not self.mover.hardware.holding:
            self.mover.hardware.grip(False)

    @property
    def _mover(self) -> Mover:
        return self._among([*self._surround.furniture, *self._surround.drawers])

    def _among(self, fixed: Sequence[Shape]) -> Mover:
        return self.mover.among([*fixed, *self._obstacles])

    def _seed(self, x: float, y: float) -> Joints:
        seed, stowed = np.array(self.look_pose), self.mover.kinematics.tool(self.look_pose)
        seed[0] += math.atan2(y, x) - math.atan2(stowed.y, stowed.x)
        return seed

    def _handy_yaw(self, x: float, y: float) -> float:
        return self.mover.kinematics.tool(self._seed(x, y)).yaw

    def _can_travel_from(self, hover: Joints, contact: Pose, load: Load | None) -> bool:
        """It hovers over all that is near, and rises further as it stows."""
        return True

    def _hover_heights(self, contact: Pose, load: Load | None) -> list[float]:
        """No lower will do: a load must clear the sides of a drawer or a bin."""
        return [self._clear_of(contact, load.sagging.hang if load else 0.0)]

    def _clear_of(self, contact: Pose, hang: float) -> float:
        return self._surround.ceiling(*contact[:3]) + _CLEAR + hang
