"""The arm's skills: moving or turning an object, pointing at one, and getting ready to look."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from monologue_core.world.scene import Place, Scene, Shape, Sight, Thing
from monologue_core.world.skills import Code, Parameter, Skill
from monologue_skills.failure import SkillError
from monologue_skills.grasping.load import Load
from monologue_skills.manipulation import landing
from monologue_skills.manipulation.hand import Hand
from monologue_skills.motion import obstacles
from monologue_skills.motion.homing import Homing, Site
from monologue_skills.motion.hop import Hop
from monologue_skills.motion.kinematics import Joints, Pose
from monologue_skills.motion.mover import MARGIN

PICK_AND_PLACE = Skill(
    "pick_and_place",
    "move the {object} to the {target}",
    (Parameter("object", ("object",)), Parameter("target", ("object", "place"))),
    time_limit=240.0,
    preconditions=("clear(object)", "free(target)"),
    effects=("on(object, target)",),
)
TURN = Skill(
    "turn",
    "turn the {object} by {angle} degrees",
    (
        Parameter("object", ("object",)),
        Parameter("angle", ("number", "unit=degrees", "min=-180", "max=180")),
    ),
    time_limit=240.0,
    preconditions=("clear(object)",),
    effects=("turned(object, angle)",),
)
GET_READY = Skill("get_ready", "get ready", (), time_limit=120.0, effects=("ready()",))
POINT_AT = Skill("point_at", "point at the {object}", (Parameter("object", ("object",)),), 120.0)

_POINTING = 0.03
_OVER_FLOOR = 0.008
_GRASPING = 0.003  # a load that has moved less still stands where it stood
_ELSEWHERE = 0.03
_SPOTS = 4  # tried with each grasp of fingers, whose hand may not reach or fit at the first

_Release = Callable[[Load, Callable[[Pose], bool]], Pose]
"""Returns where the tool lets a load go, given a test of whether it has room there."""


@dataclass(frozen=True)
class _Plan:
    """`source` and `goal` are the joint angles straight above the grasp and the release."""

    load: Load
    source: Joints
    release: Pose
    goal: Joints


@dataclass
class Arm(Hand):
    """A skill that fails raises SkillError: before anything moves, where that can be known."""

    workspace: Shape
    unseen_height: float
    report: Callable[[str], None] = lambda _: None
    watch: Callable[[Sequence[Thing]], None] = lambda _: None
    """Names the objects whose moving makes the hardware raise SkillError."""
    scatter: float = 0.02
    """The deviation of a placement's error, on x and on y, that the aim allows for."""

    @property
    def ready(self) -> bool:
        return self._at_look_pose and not self.mover.hardware.holding

    def get_ready(self) -> None:
        """Go to the look pose, and put back what a stop left in the gripper. It looks first."""
        if self.ready:
            return
        hardware = self.mover.hardware
        self.mover.check_inside()
        self.report("getting ready")
        if hardware.holding and not self._load:
            raise SkillError(Code.NO_ROOM, "the gripper holds something unknown; please take it")
        if not (hardware.holding and self._load and self._has_left(self._load.grasp)):
            hardware.grip(False)
            self._load = None
        homing = Homing(self.mover, self.senses, self.look_pose, self.unseen_height)
        homing.go(self.carried, Site([self.workspace], [*self._things, *self._obstacles]))
        if load := self._load:
            self._put_back(load, self.senses.scene())

    def pick_and_place(self, thing: Thing, target: Thing | Place, scene: Scene) -> None:
        def release(load: Load, fits: Callable[[Pose], bool]) -> Pose:
            def at(spot: landing.Landing) -> Iterator[Pose]:
                return filter(fits, load.releases(spot, self._handy_yaw(spot.x, spot.y)))

            chosen = landing.choose(thing, target, scene, lambda spot: any(at(spot)), self.scatter)
            return next(at(chosen))

        self._move(thing, target, scene, release)

    def turn(self, thing: Thing, angle: float, scene: Scene) -> None:
        """Lift an object, and set it down where it was, turned counterclockwise by `angle`."""

        def release(load: Load, fits: Callable[[Pose], bool]) -> Pose:
            pose = load.turned(*thing.xy, thing.shape.bottom, angle)
            level = [
                one.shape
                for one in scene.present
                if one.id not in {thing.id, thing.inside} and one not in scene.beneath(thing)
                if one.shape.top > thing.shape.bottom + _GRASPING
            ]
            if not fits(pose) or any(load.under(pose).gap(one) < 0 for one in level):
                raise SkillError(Code.NO_ROOM, f"the {thing.name} has no room to turn")
            return pose

        self._move(thing, Place(f"place of the {thing.name}", thing.xy, 0.0), scene, release)

    def _move(
        self, thing: Thing, target: Thing | Place, scene: Scene, letting_go: _Release
    ) -> None:
        _check(thing, target, scene)
        self._take_in(scene.present, but=thing.id)
        plan = self._choose(thing, target.name, scene, letting_go)
        load, release = plan.load, plan.release
        floor = scene[thing.inside].shape.bottom + _OVER_FLOOR if thing.inside else -math.inf
        try:
            self.report(f"picking at {_words(load.grasp)}")
            self._pick(thing.name, load, plan.source, floor, self._watching(thing, target))
            self.report("carrying")
            with self._watching(target):
                near = self._carry(load, plan.goal, release.z)
            self.report(f"placing at {_words(release)}")
            self._place(load, release.z, 0.0, near=near)
        except SkillError as error:
            (self.get_ready if error.code is Code.SCENE_CHANGED else self._retreat)()
            raise
        self.report("withdrawing")
        self._withdraw()

    def point_at(self, thing: Thing, scene: Scene) -> None:
        """Hover over an object, or over the pile on it, and stay there."""
        if thing.sight is not Sight.VISIBLE:
            raise SkillError(Code.NOT_VISIBLE, f"the {thing.name} is out of sight")
        self._take_in(scene.present)
        top = max(one.top for one in self._things if one.gap_to(*thing.xy) <= MARGIN)
        pose = Pose(*thing.xy, top + _POINTING, self._handy_yaw(*thing.xy))
        hover = self._hover(pose, None, thing.name)
        self.report(f"pointing from {_words(pose)}")
        self._mover.travel(hover, self._things, None)
        if not self._mover.move_vertically(pose.z, self._things, guarded=True, slowly=True):
            self._retreat()
            raise SkillError(Code.UNREACHABLE, f"the tool hit something over the {thing.name}")

    def _take_in(self, present: Sequence[Thing], but: int = 0) -> None:
        """Note what to keep clear of: the objects, and whatever else the camera shows."""
        self._things = [_grounded(one.shape) for one in present if one.id != but]
        seen = self.senses.heights()
        self._obstacles = obstacles.taken(seen, [one.shape for one in present]) if seen else []

    @contextmanager
    def _watching(self, *aims: Thing | Place) -> Iterator[None]:
        self.watch([one for one in aims if isinstance(one, Thing)])
        try:
            yield
        finally:
            self.watch([])

    def _choose(self, thing: Thing, target: str, scene: Scene, letting_go: _Release) -> _Plan:
        """Take the first grasp that can be had at both ends."""
        problem = None
        others = [one.shape for one in scene.present if one.id != thing.id]
        for load in self._holds(thing):
            try:
                return self._plan(load, (thing.name, target), others, letting_go)
            except SkillError as error:
                problem = problem or error
        raise problem or SkillError(
            Code.NO_ROOM, f"the gripper has no room around the {thing.name}"
        )

    def _plan(
        self, load: Load, names: tuple[str, str], others: Sequence[Shape], letting_go: _Release
    ) -> _Plan:
        refused: list[Pose] = []

        def fits(pose: Pose) -> bool:
            return (
                not any(_alike(pose, one) for one in refused)
                and self._has_room(pose, load.parting)
                and load.can_descend(pose, others)
            )

        release, problem = letting_go(load, fits), None
        source = self._hover(load.grasp, load, names[0])
        while True:
            try:
                return _Plan(load, source, release, self._hover(release, load, names[1]))
            except SkillError as error:
                refused.append(release)
                problem = problem or error
            if self._tool.press is not None or len(refused) == _SPOTS:
                raise problem
            try:
                release = letting_go(load, fits)
            except SkillError:
                raise problem from None

    def _has_left(self, grasp: Pose) -> bool:
        here = self._here
        return math.dist(here[:2], grasp[:2]) > _GRASPING or here.z > grasp.z + _GRASPING

    def _put_back(self, load: Load, scene: Scene) -> None:
        self._take_in([one for one in scene.present if one.id != load.id])
        others = [one.shape for one in scene.present if one.id != load.id]
        for release in load.ways_back([*others, *self._obstacles], self.workspace):
            try:
                hover = self._hover(release, load, "place that it came from")
            except SkillError:
                continue
            if self._has_room(release, load.parting):
                self._place(load, release.z, 0.0, near=self._carry(load, hover, release.z))
                return self._withdraw()
        raise SkillError(Code.NO_ROOM, "there is no room to put down what I hold; please take it")

    def _retreat(self) -> None:
        """Undo a skill that has failed, in the scene that it was planned in."""
        if (load := self._load) and self.mover.hardware.holding:
            hover, z = self._hover(load.grasp, load, "place that it came from"), load.grasp.z
            self._place(load, z, 0.0, near=self._carry(load, hover, z))
        if not self.ready:
            self._withdraw()
        elif self.gripper and self.gripper.press is None:
            self.mover.hardware.grip(False)

    def _withdraw(self) -> None:
        opening = min(self._load.opening, self._load.parting) if self._load else 1.0
        if opening == 1:
            self.mover.hardware.grip(False)
        self._load = None
        top, fingers = (
            self._height_to_rise_to(None),
            self.gripper.bulk(1.0) if self.gripper else None,
        )
        Hop(self._mover, top, self.look_pose, None, self._things, None, fingers).go()
        if opening < 1:
            self.mover.hardware.grip(False)


def _alike(one: Pose, other: Pose) -> bool:
    turn = math.remainder(one.yaw - other.yaw, math.tau)
    return math.dist(one[:3], other[:3]) < _ELSEWHERE and abs(turn) < math.pi / 4


def _check(thing: Thing, target: Thing | Place, scene: Scene) -> None:
    if isinstance(target, Thing) and thing.id == target.id:
        raise SkillError(Code.BAD_REQUEST, f"the {thing.name} can't be put on itself")
    if load := scene.load_on(thing):
        where = "in" if thing.shape.hollow else "on"
        raise SkillError(Code.COVERED, f"the {load[0].name} is {where} the {thing.name}")
    if over := scene.over(scene[thing.id]):
        raise SkillError(Code.COVERED, f"the {over[0].name} juts out above the {thing.name}")
    if thing.sight is not Sight.VISIBLE:
        raise SkillError(Code.NOT_VISIBLE, f"the {thing.name} is out of sight")
    if isinstance(target, Thing) and target.sight is Sight.MISSING:
        raise SkillError(Code.NOT_VISIBLE, f"the {target.name} is out of sight")


def _grounded(shape: Shape) -> Shape:
    """What bears an object may be hidden, or have been missed."""
    size = (*shape.size[:2], max(shape.top, shape.size[2]))
    return replace(shape, center=(*shape.xy, shape.top - size[2] / 2), size=size)


def _words(pose: Pose) -> str:
    return f"({pose.x:z.3f}, {pose.y:z.3f}, {pose.z:z.3f})"
