"""Forward and inverse kinematics of the tool, from the robot's description."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pinocchio
from numpy.typing import NDArray
from scipy.optimize import least_squares

from monologue_core.errors import BadInputError
from monologue_skills.motion.solids import Matrix

Joints = NDArray[np.float64]

_ITERATIONS = 150
_PATIENCE, _HEADWAY = 8, 0.97  # it gives up if so many steps leave this much of the error
_MAX_STEP = 0.2  # radians; small steps keep the elbow on the side that it started on
_DAMPING = 1e-4
_REACHED = 1e-5
_SHORT = 0.01  # of a joint's limit: a servo overshoots, and one that hits a limit stops there
_SWING, _SPIN = 0.8, 1.6  # radians of the first joint and of the last, to other seeds

# With under six joints, the tool leans where it can't both get there and point down.
_MOST_LEAN = 0.8
_LEAN_COST = 0.01  # metres a radian
_NEAR, _NEAR_YAW = 0.001, 0.03


class Pose(NamedTuple):
    """The tool's tip in the scene's frame. It points down, unless it is tilted."""

    x: float
    y: float
    z: float
    yaw: float
    roll: float = 0.0
    pitch: float = 0.0
    """The tilt, as a rotation vector along the x and y that the yaw has turned."""

    @property
    def tilt(self) -> tuple[float, float]:
        return self.roll, self.pitch

    @property
    def lean(self) -> float:
        """The angle between the tool and straight down."""
        return math.hypot(self.roll, self.pitch)

    def at_height(self, z: float) -> "Pose":
        return self._replace(z=z)

    @property
    def matrix(self) -> Matrix:
        pose = np.eye(4)
        turn = pinocchio.rpy.rpyToMatrix(0.0, 0.0, self.yaw)
        pose[:3, :3] = turn @ pinocchio.exp3(np.array([*self.tilt, 0.0])) * (1, -1, -1)
        pose[:3, 3] = self[:3]
        return pose


def tilt_along(yaw: float, x: float, y: float, z: float) -> tuple[float, float]:
    """Return the roll and pitch of a tool whose shaft rises in a direction."""
    aside = math.hypot(x, y)
    scale = math.atan2(aside, z) / aside if aside else 0.0
    cos, sin = math.cos(yaw), math.sin(yaw)
    return scale * (sin * x - cos * y), scale * (cos * x + sin * y)


def parse(urdf: str) -> Any:
    """Return Pinocchio's model of a description."""
    try:
        return pinocchio.buildModelFromXML(urdf)
    except ValueError as error:
        raise BadInputError(f"robot_description is not valid URDF: {error}") from error


def _limits(model: Any, names: Sequence[str]) -> tuple[Joints, Joints, Joints]:
    """Return the joints' lowest and highest positions, and top speeds; infinite where none is."""
    rows = []
    for name in names:
        joint = model.joints[model.getJointId(name)]
        if joint.nv != 1:
            raise BadInputError(f"the joint {name} must be revolute, continuous or prismatic")
        low, high = model.lowerPositionLimit[joint.idx_q], model.upperPositionLimit[joint.idx_q]
        if joint.nq == 2:
            low, high = -math.inf, math.inf
        elif low >= high:
            raise BadInputError(
                f"the joint {name} can't move: in the robot's description its lower limit "
                f"({low:g}) is not below its upper ({high:g})"
            )
        rows.append((low, high, model.velocityLimit[joint.idx_v] or math.inf))
    lower, upper, speeds = np.array(rows).T
    return lower, upper, speeds


def _step(jacobian: Joints, error: Joints) -> Joints:
    damped = jacobian @ jacobian.T + _DAMPING * np.eye(6)
    return np.asarray(jacobian.T @ np.linalg.solve(damped, error))


class Kinematics:
    def __init__(
        self,
        urdf: str,
        joints: Sequence[str],
        base: str,
        link: str,
        base_pose: Matrix,
        tool_pose: Matrix | None = None,
    ) -> None:
        """`base_pose` is in the scene's frame. The tool's tip is `link`, or at a pose in that."""
        self.urdf, self.joints, self.base, self.link = urdf, tuple(joints), base, link
        self.scene_in_base: Matrix = np.linalg.inv(base_pose)
        self.tool_in_link = np.eye(4) if tool_pose is None else tool_pose
        self.model = model = parse(urdf)
        absent = [name for name in joints if not model.existJointName(name)]
        absent += [name for name in (base, link) if not model.existFrame(name)]
        if absent:
            raise BadInputError(f"the robot's description has no {', '.join(absent)}")
        chosen = [model.joints[model.getJointId(name)] for name in joints]
        self._positions = np.array([joint.idx_q for joint in chosen])
        self._velocities = [joint.idx_v for joint in chosen]
        self._endless = np.array([joint.nq == 2 for joint in chosen])  # stored as cosine and sine
        self.lower, self.upper, self.max_speeds = _limits(model, joints)
        margin = np.minimum(_SHORT, (self.upper - self.lower) / 4)
        self._usable = self.lower + margin, self.upper - margin
        self._ids = {joint.id for joint in chosen}
        bearer = model.frames[model.getFrameId(link)]
        if self.rank(bearer.parentJoint) != len(joints):
            raise BadInputError(f"the arm's joints don't all move the link {link}")
        tip = bearer.placement * pinocchio.SE3(self.tool_in_link)
        self._tip = model.addFrame(
            pinocchio.Frame("the tip", bearer.parentJoint, tip, pinocchio.OP_FRAME)
        )
        self._data = model.createData()
        pinocchio.framesForwardKinematics(model, self._data, pinocchio.neutral(model))
        self.base_in_root = self._data.oMf[model.getFrameId(base)].copy()
        self._scene_in_root = self.base_in_root * pinocchio.SE3(self.scene_in_base)

    def rank(self, joint: int) -> int:
        """Return how many of the arm's joints move a joint's links. Fingers rank as their hand."""
        return len(self._ids.intersection(self.model.supports[joint]))

    def configuration(self, joints: Joints) -> Joints:
        """Return Pinocchio's vector, which also has the joints that aren't the arm's."""
        whole: Joints = pinocchio.neutral(self.model)
        whole[self._positions] = joints
        if self._endless.any():
            cosines, angles = self._positions[self._endless], np.asarray(joints)[self._endless]
            whole[cosines], whole[cosines + 1] = np.cos(angles), np.sin(angles)
        return whole

    def tool(self, joints: Joints) -> Pose:
        """The yaw is the one that the tool has when it is stood upright by the shortest way."""
        pose = self._tip_pose(joints)
        (x, y, z), turn = pose.translation.tolist(), pose.rotation
        yaw = math.atan2(turn[1, 0] + turn[0, 1], turn[0, 0] - turn[1, 1])
        return Pose(x, y, z, yaw, *tilt_along(yaw, *(-turn[:, 2]).tolist()))

    def solutions(self, pose: Pose, home: Joints) -> Iterator[Joints]:
        """Yield the solution that `home` leads to, and then those from seeds round it."""
        first, _, third, *_, last = np.eye(len(home))
        ways = [_SWING * first, _SPIN * last]
        if len(home) > 6:  # the elbow can go out to the side, which lets the hand come nearer
            ways.append(_SPIN * (first - third))
        found: list[Joints] = []
        for aside in (0 * first, *(side * way for way in ways for side in (1, -1))):
            joints = self.solve(pose, np.clip(home + aside, *self._usable))
            if joints is not None and all(np.abs(joints - one).max() > _MAX_STEP for one in found):
                found.append(joints)
                yield joints

    def solve(self, pose: Pose, seed: Joints) -> Joints | None:
        """Return the solution that `seed` leads to by damped least squares, if there is one."""
        if len(self.joints) < 6:
            return self._solve_leaning(pose, seed)
        goal = self._scene_in_root * pinocchio.SE3(pose.matrix)
        (low, high), joints, before = self._usable, seed, math.inf
        for count in range(_ITERATIONS):
            whole = self.configuration(joints)
            pinocchio.computeJointJacobians(self.model, self._data, whole)
            now = pinocchio.updateFramePlacement(self.model, self._data, self._tip)
            jacobian = pinocchio.getFrameJacobian(
                self.model, self._data, self._tip, pinocchio.LOCAL
            )[:, self._velocities]
            error = pinocchio.log6(now.inverse() * goal).vector
            if np.abs(error).max() < _REACHED:
                return joints
            if count % _PATIENCE == 0:
                if (left := float(np.linalg.norm(error))) > _HEADWAY * before:
                    break
                before = left
            step = _step(jacobian, error)
            if len(joints) > 6:  # the others can make up for one that is at its limit
                stuck = np.where(step < 0, joints <= low, joints >= high)
                step = _step(jacobian * ~stuck, error)
            step *= _MAX_STEP / max(_MAX_STEP, np.abs(step).max())
            joints = np.clip(joints + step, low, high)
        return None

    def _solve_leaning(self, pose: Pose, seed: Joints) -> Joints | None:
        goal = pinocchio.SE3(pose.matrix)

        def error(joints: Joints) -> Joints:
            now = self._tip_pose(joints)
            turn = pinocchio.log3(goal.rotation.T @ now.rotation)
            return np.append(now.translation - goal.translation, _LEAN_COST * turn)

        limits = self._usable
        joints: Joints = least_squares(error, np.clip(seed, *limits), bounds=limits, gtol=1e-10).x
        tip = self.tool(joints)
        there = math.dist(tip[:3], pose[:3]) < _NEAR
        turned = abs(math.remainder(tip.yaw - pose.yaw, math.tau)) < _NEAR_YAW
        return joints if there and turned and tip.lean < _MOST_LEAN else None

    def _tip_pose(self, joints: Joints) -> Any:
        pinocchio.framesForwardKinematics(self.model, self._data, self.configuration(joints))
        return self._scene_in_root.inverse() * self._data.oMf[self._tip]
