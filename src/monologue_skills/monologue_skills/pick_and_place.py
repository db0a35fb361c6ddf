"""The arm's skills: moving an object, and getting ready to look."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from monologue_core.scene import Place, Scene, Shape, Sight, Thing
from monologue_core.skills import Code, Parameter, Skill
from monologue_skills import landing, paths, timing
from monologue_skills.collisions import Collisions
from monologue_skills.failure import SkillError
from monologue_skills.kinematics import Joints, Kinematics, Pose
from monologue_skills.timing import Trajectory

PICK_AND_PLACE = Skill(
    "pick_and_place",
    "move the {object} to the {target}",
    (Parameter("object", ("object",)), Parameter("target", ("object", "place"))),
    time_limit=240.0,
    preconditions=("clear(object)", "free(target)"),
    effects=("on(object, target)",),
)
GET_READY = Skill("get_ready", "get ready", (), time_limit=120.0, effects=("ready()",))
POINT_AT = Skill("point_at", "point at the {object}", (Parameter("object", ("object",)),), 120.0)

_HOVER = 0.09
_POINTING = 0.03
_OVER_OBSTACLES = 0.03
_MARGIN = 0.012
_SLOW_ZONE = 0.012  # from this far above an expected surface to this far below it


class Hardware(Protocol):
    """The arm and its cup. Any method may raise StoppedError or PartFailedError."""

    @property
    def joints(self) -> Joints: ...

    @property
    def holding(self) -> bool: ...

    def follow(self, trajectory: Trajectory, *, guarded: bool, carrying: bool) -> bool:
        """Return false if it was cut short: by contact if `guarded`, by a drop if `carrying`."""

    def grip(self, on: bool) -> bool:
        """Switch the suction, and return whether something is held."""


@dataclass(frozen=True)
class Limits:
    speed: float
    acceleration: float
    contact_speed: float


@dataclass(frozen=True)
class _Station:
    """Where the cup touches down, and the arm's joints above that."""

    contact: Pose
    hover: Joints


@dataclass
class Arm:
    hardware: Hardware
    kinematics: Kinematics
    look_pose: Joints
    limits: Limits
    report: Callable[[str], None] = lambda _: None
    _obstacles: list[Shape] = field(default_factory=list)
    _load: tuple[Shape, _Station] | None = None
    """What is being carried, and where it came from."""

    @property
    def ready(self) -> bool:
        near = abs(self.hardware.joints - self.look_pose).max() < 0.02
        return bool(near) and not self.hardware.holding

    def get_ready(self) -> None:
        """Put back what a stop left in the cup, and move out of the camera's way."""
        if self.ready:
            return
        self.report("getting ready")
        if self.hardware.holding:
            if not self._load:
                raise SkillError(Code.NO_ROOM, "the cup holds something unknown; please take it")
            held, origin = self._load
            self._rise(held)
            self._travel(origin.hover, held)
            self._put_down(origin)
        self._withdraw()

    def pick_and_place(self, thing: Thing, target: Thing | Place, scene: Scene) -> None:
        """Raise SkillError if it fails: before anything moves, where that can be known."""
        _check(thing, target, scene)
        held, spot = thing.shape, landing.choose(thing, target, scene)
        self._obstacles = [other.shape for other in scene.present if other.id != thing.id]
        source = self._station(Pose(*held.grasp, self._neutral_yaw), held, thing.name)
        goal = self._station(self._release_pose(held, spot), held, target.name)
        try:
            self.report("picking")
            self._travel(source.hover, None)
            self._touch_down(source.contact.z, source.contact.z - _SLOW_ZONE)
            self._load = held, source
            if not self.hardware.grip(True):
                raise SkillError(Code.NOTHING_GRASPED, f"the cup got no hold on the {thing.name}")
            self.report("carrying")
            self._rise(held)
            self._travel(goal.hover, held)
            self.report("placing")
            self._put_down(goal)
        except SkillError:
            self.get_ready()
            raise
        self.report("withdrawing")
        self._withdraw()

    def point_at(self, thing: Thing, scene: Scene) -> None:
        """Hover over an object, or over the pile on it, and stay there."""
        if thing.sight is not Sight.VISIBLE:
            raise SkillError(Code.NOT_VISIBLE, f"the {thing.name} is out of sight")
        self._obstacles = [other.shape for other in scene.present]
        top = max(one.top for one in self._obstacles if one.gap_to(*thing.xy) <= _MARGIN)
        station = self._station(
            Pose(*thing.xy, top + _POINTING, self._neutral_yaw), thing.shape, thing.name
        )
        self.report("pointing")
        self._travel(station.hover, None)
        self._move_vertically(station.contact.z, guarded=True, carrying=False)

    @property
    def _neutral_yaw(self) -> float:
        return self.kinematics.cup(self.look_pose).yaw

    def _release_pose(self, held: Shape, spot: landing.Landing) -> Pose:
        # Squares look the same after a quarter turn, and other boxes after a half.
        square = abs(held.size[0] - held.size[1]) < 0.005
        turn = 0.0 if held.hollow else math.remainder(spot.yaw - held.yaw, math.pi / (1 + square))
        dx, dy = held.grasp[0] - held.xy[0], held.grasp[1] - held.xy[1]
        x = spot.x + dx * math.cos(turn) - dy * math.sin(turn)
        y = spot.y + dx * math.sin(turn) + dy * math.cos(turn)
        return Pose(x, y, spot.z + _hang(held), self._neutral_yaw + turn)

    def _station(self, contact: Pose, held: Shape, name: str) -> _Station:
        hover = self.kinematics.solve(self._above(contact, held), self.look_pose)
        if hover is None or not paths.vertical(
            self.kinematics, hover, contact.z, self._free_in_column(contact)
        ):
            raise SkillError(Code.UNREACHABLE, f"the arm can't reach the {name}")
        return _Station(contact, hover)

    def _above(self, pose: Pose, held: Shape | None) -> Pose:
        tallest = max((shape.top for shape in self._obstacles), default=0.0)
        clear = tallest + _OVER_OBSTACLES + (_hang(held) if held else 0.0)
        return pose.at_height(max(pose.z + _HOVER, clear))

    def _put_down(self, station: _Station) -> None:
        """Go on down until something bears the load, should the expected surface not be there."""
        table = _hang(self._load[0]) if self._load else 0.0
        self._touch_down(station.contact.z, table - _SLOW_ZONE)
        self.hardware.grip(False)

    def _withdraw(self) -> None:
        self.hardware.grip(False)
        self._load = None
        self._rise(None)
        self._travel(self.look_pose, None)

    def _touch_down(self, expected: float, lowest: float) -> None:
        carrying = self.hardware.holding
        if self._move_vertically(expected + _SLOW_ZONE, guarded=True, carrying=carrying):
            self._move_vertically(lowest, guarded=True, carrying=carrying, slowly=True)

    def _rise(self, held: Shape | None) -> None:
        here = self.kinematics.cup(self.hardware.joints)
        if here.z < (clear := self._above(here.at_height(0.0), held).z) + _HOVER:
            top = min(self._above(here, held).z, clear + _HOVER)
            self._move_vertically(top, guarded=False, carrying=held is not None)

    def _move_vertically(
        self, z: float, *, guarded: bool, carrying: bool, slowly: bool = False
    ) -> bool:
        here = self.kinematics.cup(start := self.hardware.joints)
        if not (path := paths.vertical(self.kinematics, start, z, self._free_in_column(here))):
            raise SkillError(Code.UNREACHABLE, "the arm has no room to move up or down")
        at_least_s = abs(z - here.z) / self.limits.contact_speed if slowly else 0.0
        trajectory = timing.smooth(path, self.limits.speed, self.limits.acceleration, at_least_s)
        return self._follow(trajectory, guarded=guarded, carrying=carrying)

    def _travel(self, goal: Joints, held: Shape | None) -> None:
        free = Collisions(self.kinematics, self._obstacles, _MARGIN, held).free
        if not (path := paths.route(self.kinematics, self.hardware.joints, goal, free)):
            raise SkillError(Code.UNREACHABLE, "the arm has no free path")
        trajectory = timing.cornered(path, self.limits.speed, self.limits.acceleration)
        self._follow(trajectory, guarded=False, carrying=held is not None)

    def _follow(self, trajectory: Trajectory, *, guarded: bool, carrying: bool) -> bool:
        completed = self.hardware.follow(trajectory, guarded=guarded, carrying=carrying)
        if carrying and not self.hardware.holding:
            raise SkillError(Code.DROPPED, "it fell from the cup on the way")
        return completed

    def _free_in_column(self, cup: Pose) -> paths.Free:
        """What lies right under the cup is there to be touched; the force guard minds it."""
        beside = [shape for shape in self._obstacles if shape.gap_to(cup.x, cup.y) > _MARGIN]
        return Collisions(self.kinematics, beside).free


def _check(thing: Thing, target: Thing | Place, scene: Scene) -> None:
    if thing == target:
        raise SkillError(Code.BAD_REQUEST, f"the {thing.name} can't be put on itself")
    if load := scene.load_on(thing):
        where = "in" if thing.shape.hollow else "on"
        raise SkillError(Code.COVERED, f"the {load[0].name} is {where} the {thing.name}")
    if thing.sight is not Sight.VISIBLE:
        raise SkillError(Code.NOT_VISIBLE, f"the {thing.name} is out of sight")
    if isinstance(target, Thing) and target.sight is Sight.MISSING:
        raise SkillError(Code.NOT_VISIBLE, f"the {target.name} is out of sight")


def _hang(held: Shape) -> float:
    """How far an object reaches below the cup."""
    return max(held.grasp[2] - held.bottom, 0.0)
