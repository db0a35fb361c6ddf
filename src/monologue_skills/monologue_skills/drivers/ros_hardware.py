"""The arm and its gripper, through the interfaces that real drivers offer."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from control_msgs.action import FollowJointTrajectory, GripperCommand
from geometry_msgs.msg import WrenchStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from std_srvs.srv import SetBool
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from monologue_core.errors import PartFailedError, StoppedError
from monologue_core.world.scene import Point, Thing
from monologue_ros import qos
from monologue_ros.calls import Action, RejectedError, Service
from monologue_ros.convert import duration_to_msg, seconds, xyz
from monologue_ros.guard_watch import GuardWatch
from monologue_ros.node import ManagedNode
from monologue_skills.drivers.command_log import CommandLog
from monologue_skills.drivers.joint_states import has_positions, values_of
from monologue_skills.drivers.latest import DRIVER_START_S, Latest
from monologue_skills.failure import CancelledByOthersError, SkillError
from monologue_skills.motion.kinematics import Joints
from monologue_skills.motion.route_check import apart
from monologue_skills.motion.timing import Trajectory
from monologue_skills.safety.watch import Watch
from monologue_skills.server.arm_settings import Settings

CONTROLLER = "arm_controller/follow_joint_trajectory"

_REST_S = 3.0
_SEAL_S = 1.0
_STROKE_S = 10.0
_STILL = 0.01
_STILL_S = 0.1
_FORCE_LAG_S = 0.2  # the most that is waited, should the sensor stamp by another clock
_SLOWEST = 10  # times the planned duration: a robot's speed slider stretches every trajectory
_PAUSE_S = 3.0
_HEADWAY = 5e-4  # radians; more than an encoder's noise


class _Standstill:
    """Tells from its positions for how long an arm has stood."""

    def __init__(self) -> None:
        self._mark: tuple[Joints, float] | None = None
        self.seconds = 0.0

    def note(self, joints: Joints, time_s: float) -> None:
        if self._mark is None or apart(joints, self._mark[0]) > _HEADWAY:
            self._mark = joints, time_s
        self.seconds = time_s - self._mark[1]


class RosHardware:
    """See `mover.Hardware`."""

    def __init__(
        self,
        node: ManagedNode,
        settings: Settings,
        guard: GuardWatch,
        objection: Callable[[], str],
        on_fault: Callable[[str], None],
    ) -> None:
        """`objection` returns why the arm must not move; `on_fault` hears of a failed command."""
        self._settings = settings
        self._names = names = list(settings.joints)
        self._guard, self._objection, self._on_fault = guard, objection, on_fault
        self._waiter = node.waiter
        self._log = CommandLog(node, names, lambda: self.stamp)
        self._forget_motion()
        node.on_rewind(self._forget_motion)
        timeout_s = settings.sensor_timeout
        self._state = Latest(
            node, JointState, "joint_states", timeout_s, lambda new: has_positions(new, names)
        )
        self.feels_force = settings.force_sensor
        self._wrench = (
            Latest(node, WrenchStamped, "wrench", timeout_s) if self.feels_force else None
        )
        self._controller = Action(node, FollowJointTrajectory, CONTROLLER, node.waiter)
        self._gripper: Service | None = None
        self._holding: bool | None = False
        self._gripped: bool | None = None
        self._watch = Watch(node)
        self._opener = (
            Action(node, GripperCommand, "gripper/open") if settings.finger_partial else None
        )
        if settings.gripper != "none":
            self._gripper, self._holding = (
                Service(node, SetBool, "gripper/grip", repeatable=True),
                None,
            )
            node.create_subscription(Bool, "gripper/holding", self._on_holding, qos.LATCHED)

    def wait(self) -> None:
        """Raise PartFailedError unless every part appears in time."""
        self._controller.wait(DRIVER_START_S)
        self._state.wait(f"positions of the joints {', '.join(self._names)}")
        if self._wrench:
            self._wrench.wait("a wrench (without a sensor, set force_sensor to false)")
        if self._gripper:
            self._gripper.wait(DRIVER_START_S)
        if self._opener:
            self._opener.wait(DRIVER_START_S)
        if not self._waiter.until(lambda: self._holding is not None, DRIVER_START_S):
            raise PartFailedError("nothing has come on gripper/holding")

    @property
    def joints(self) -> Joints:
        return values_of(self._state.message, "position", self._names)

    @property
    def holding(self) -> bool:
        """An arm that doesn't watch believes that it has what it last took hold of."""
        return bool(self._holding or (self._gripped and not self._settings.watch))

    @property
    def stamp(self) -> Any:
        """Of the latest joint state. This node's own clock may lag behind it."""
        return self._state.last.header.stamp

    @property
    def steady_from_s(self) -> float:
        """When a camera on the arm stops shaking after the last motion."""
        return self._moved_s + self._settings.settle

    @property
    def force(self) -> Point:
        if not self._wrench:
            return 0.0, 0.0, 0.0
        force = xyz(self._wrench.message.wrench.force)
        if not all(map(math.isfinite, force)):
            raise PartFailedError("the force sensor gives no numbers")
        return force

    def await_leave(self) -> None:
        """Call it before each command. Raises StoppedError if the robot must not move."""
        self._guard.catch_up()
        self._check()

    def follow(self, trajectory: Trajectory, *, guarded: bool, carrying: bool) -> bool:
        self.await_leave()
        with self.commanding():
            zero = self.force  # at rest: a wrist sensor drifts, and feels the load's weight

            def cut_short() -> bool:
                pressed = math.dist(self.force, zero) > self._settings.contact_force
                return (guarded and pressed) or (carrying and not self.holding)

            return self._follow(trajectory, cut_short)

    def lift(self, trajectory: Trajectory, too_heavy: Callable[[], bool]) -> bool:
        self.await_leave()
        held = self.holding
        with self.commanding():
            return self._follow(trajectory, lambda: too_heavy() or self.holding != held)

    def grip(self, on: bool) -> bool:
        self.await_leave()
        if not self._gripper:
            return False
        self._log.grip(on)
        with self.commanding():
            if not (response := self._gripper.call(SetBool.Request(data=on))).success:
                raise PartFailedError(f"the gripper failed: {response.message}")
            done = self._waiter.until(lambda: self._holding == on, _SEAL_S if on else _REST_S)
            if not (done or on):
                raise self._state.failure("the gripper does not let go")
        self._gripped = self._holding
        return self.holding

    def open_to(self, share: float) -> None:
        assert self._opener, "only fingers that can stop halfway are asked to"
        self.await_leave()
        self._log.grip(on=False)
        goal = GripperCommand.Goal()
        goal.command.position = float(share)
        with self.commanding():
            opened = self._opener.run(goal, _STROKE_S).succeeded
            if not (opened and self._waiter.until(lambda: not self._holding, _REST_S)):
                raise self._state.failure("the fingers don't open")
        self._gripped = False

    def note_motion(self) -> None:
        """Something else, such as the base, has just moved the arm."""
        self._come_to_rest(None)

    def watch(self, things: Sequence[Thing]) -> None:
        """From now on, a motion ends with SkillError if one of these is moved."""
        if self._settings.watch:
            self._watch.over(things, self.stamp)

    def settle(self) -> None:
        """Wait until a look is steady."""

        def over() -> bool:
            return bool(seconds(self.stamp) >= self.steady_from_s or self._objection())

        if not self._waiter.until(over, _REST_S + _SLOWEST * self._settings.settle):
            raise self._state.failure("the stamps of the joint states don't advance")

    @contextmanager
    def commanding(self) -> Iterator[None]:
        """A part that fails within this stops the robot, until a person resumes."""
        try:
            yield
        except PartFailedError as error:
            self._on_fault(str(error))
            raise

    def _follow(self, trajectory: Trajectory, cut_short: Callable[[], bool]) -> bool:
        _ = self._state.message  # never start blind
        standstill = _Standstill()  # a paused robot's controller would go on with its goal later
        cause: Exception | bool = False

        def interrupted() -> bool:
            nonlocal cause
            try:
                standstill.note(self.joints, seconds(self.stamp))
                enough = cut_short()
                self._check()
                self._watch.check()
            except (PartFailedError, StoppedError, SkillError) as error:
                cause = error
            else:
                cause = enough
            return bool(cause or standstill.seconds > _PAUSE_S)

        self._log.move(trajectory)
        goal = FollowJointTrajectory.Goal(trajectory=self._to_msg(trajectory))
        try:
            ended = self._controller.run(goal, 10 + _SLOWEST * trajectory.times[-1], interrupted)
        except RejectedError as error:
            raise PartFailedError(f"{error}; is it active? `monologue doctor` tells") from None
        if not (ended.succeeded or ended.cancelled):
            why = ended.result.error_string or f"error {ended.result.error_code}"
            raise PartFailedError(f"the arm's controller gave up: {why}")
        if ended.cancelled and standstill.seconds > _PAUSE_S:
            raise PartFailedError("the arm stood still on its way: a protective stop, or a pause")
        self._come_to_rest(trajectory.positions[-1] if ended.succeeded and not cause else None)
        self._log.hold()
        if isinstance(cause, Exception):
            raise cause
        self._check()
        if ended.cancelled and not cause:
            raise CancelledByOthersError("the motion was cancelled at the controller")
        return not cause

    def _check(self) -> None:
        if reason := self._objection():
            raise StoppedError(reason)

    def _come_to_rest(self, goal: Joints | None) -> None:
        """Wait for a joint state that shows the end: it may come after the controller's result."""
        ended, standstill = time.monotonic(), _Standstill()

        def at_rest() -> bool:
            fresh, state = self._state.received > ended, self._state.message
            joints = values_of(state, "position", self._names)
            standstill.note(joints, seconds(state.header.stamp))
            # Velocities are quicker to tell, but may be missing, NaN or noisy.
            slow = (np.abs(values_of(state, "velocity", self._names)) < _STILL).all()
            if not (slow or standstill.seconds > _STILL_S):
                return False
            return fresh if goal is None else apart(joints, goal) < self._settings.goal_tolerance

        if not self._waiter.until(at_rest, _REST_S):
            symptom = f"{self._state.topic} doesn't show the arm at rest where it was sent"
            raise self._state.failure(symptom)
        self._moved_s = rested_s = seconds(self.stamp)
        if wrench := self._wrench:  # one from the motion would pass for the load's weight
            self._waiter.until(lambda: seconds(wrench.last.header.stamp) >= rested_s, _FORCE_LAG_S)

    def _forget_motion(self) -> None:
        self._moved_s = -math.inf

    def _on_holding(self, holding: Bool) -> None:
        self._holding = holding.data
        self._waiter.notify()

    def _to_msg(self, trajectory: Trajectory) -> JointTrajectory:
        rows = zip(trajectory.times, trajectory.positions, trajectory.velocities, strict=True)
        points = [
            JointTrajectoryPoint(
                positions=positions.tolist(),
                velocities=velocities.tolist(),
                time_from_start=duration_to_msg(time_s),
            )
            for time_s, positions, velocities in rows
        ]
        return JointTrajectory(joint_names=self._names, points=points[1:])
