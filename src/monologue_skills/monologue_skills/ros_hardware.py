"""The arm and its cup, through the interfaces that real drivers offer."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from control_msgs.action import FollowJointTrajectory
from geometry_msgs.msg import WrenchStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from std_srvs.srv import SetBool
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from monologue_core.errors import PartFailedError, StoppedError
from monologue_ros import qos
from monologue_ros.calls import Action, Service
from monologue_ros.convert import duration_to_msg, xyz
from monologue_ros.node import ManagedNode
from monologue_skills.kinematics import Joints
from monologue_skills.timing import Trajectory

CONTROLLER = "arm_controller/follow_joint_trajectory"

_STALE_S = 3.0
_SEAL_S = 1.0
_STILL = 0.01
_ARRIVED = 0.01
_SLOWEST = 10  # times the planned duration: a robot's speed slider stretches every trajectory


class _Latest:
    """The last message of a topic that must not fall silent."""

    def __init__(self, node: ManagedNode, kind: Any, topic: str, wanted: Callable[[Any], bool]):
        self._topic = node.resolve_topic_name(topic)
        self.last: Any = None
        self.received = -math.inf

        def keep(message: Any) -> None:
            if wanted(message):
                self.last, self.received = message, time.monotonic()
                node.waiter.notify()

        node.create_subscription(kind, topic, keep, qos.SENSOR)

    @property
    def stale(self) -> bool:
        return time.monotonic() - self.received > _STALE_S

    @property
    def message(self) -> Any:
        if self.stale:
            raise PartFailedError(f"nothing has come on {self._topic} for {_STALE_S:.0f} s")
        return self.last


class RosHardware:
    """See `pick_and_place.Hardware`."""

    def __init__(
        self,
        node: ManagedNode,
        joints: Sequence[str],
        contact_force: float,
        objection: Callable[[], str],
    ) -> None:
        """`objection` returns why the arm must not move, or nothing."""
        self._names = list(joints)
        self._contact_force = contact_force
        self._objection = objection
        self._waiter = node.waiter
        self._holding: bool | None = None
        self._state = _Latest(
            node, JointState, "joint_states", lambda new: {*joints} <= {*new.name}
        )
        self._wrench = _Latest(node, WrenchStamped, "wrench", lambda _: True)
        node.create_subscription(Bool, "gripper/holding", self._on_holding, qos.LATCHED)
        self._gripper = Service(node, SetBool, "gripper/grip")
        self._controller = Action(node, FollowJointTrajectory, CONTROLLER, node.waiter)

    def wait(self, timeout_s: float) -> None:
        """Raise PartFailedError unless every part appears in time."""
        self._controller.wait(timeout_s)
        self._gripper.wait(timeout_s)
        self._waiter.until(lambda: not (self._blind or self._holding is None), timeout_s)
        _ = self._state.message, self._wrench.message, self.holding

    @property
    def joints(self) -> Joints:
        state = self._state.message
        return np.array([state.position[state.name.index(name)] for name in self._names])

    @property
    def holding(self) -> bool:
        if self._holding is None:
            raise PartFailedError("nothing has come on gripper/holding")
        return self._holding

    @property
    def stamp(self) -> Any:
        """Of the latest joint state. This node's own clock may lag behind it."""
        return self._state.last.header.stamp

    def follow(self, trajectory: Trajectory, *, guarded: bool, carrying: bool) -> bool:
        self._check()
        zero = self._force()  # a wrist sensor drifts, and feels the load's weight

        ours = False

        def interrupted() -> bool:
            nonlocal ours
            ours = bool(self._objection() or self._blind or (carrying and not self._holding))
            ours = ours or (guarded and math.dist(self._force(), zero) > self._contact_force)
            return ours

        goal = FollowJointTrajectory.Goal(trajectory=self._to_msg(trajectory))
        ended = self._controller.run(goal, 10 + _SLOWEST * trajectory.times[-1], interrupted)
        self._settle(trajectory.positions[-1] if ended.succeeded else None)
        self._check()
        if not (ended.succeeded or ended.cancelled):
            raise PartFailedError(f"the arm's controller gave up: {ended.result.error_string}")
        if ended.cancelled and not ours:
            raise StoppedError("the motion was cancelled at the controller")
        return ended.succeeded

    def grip(self, on: bool) -> bool:
        self._check()
        if not (response := self._gripper.call(SetBool.Request(data=on))).success:
            raise PartFailedError(f"the gripper refused: {response.message}")
        if (
            not self._waiter.until(lambda: self._holding == on, _SEAL_S if on else _STALE_S)
            and not on
        ):
            raise PartFailedError("the gripper does not let go")
        return self.holding

    @property
    def _blind(self) -> bool:
        return self._state.stale or self._wrench.stale

    def _force(self) -> tuple[float, float, float]:
        return xyz(self._wrench.message.wrench.force)

    def _check(self) -> None:
        if reason := self._objection():
            raise StoppedError(reason)

    def _settle(self, goal: Joints | None) -> None:
        """Wait for a joint state that shows the end: it may come after the controller's result."""
        ended = time.monotonic()

        def settled() -> bool:
            still = all(abs(speed) < _STILL for speed in self._state.message.velocity)
            if goal is None:
                return still and self._state.received > ended
            return still and bool(np.abs(self.joints - goal).max() < _ARRIVED)

        if not self._waiter.until(settled, _STALE_S):
            raise PartFailedError("the arm did not come to rest where it was sent")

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
