"""Forward and inverse kinematics of the cup, from the robot's description."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pinocchio
from numpy.typing import NDArray

from monologue_core.errors import BadInputError

Joints = NDArray[np.float64]
Matrix = NDArray[np.float64]

_ITERATIONS = 150
_MAX_STEP = 0.2  # radians; small steps keep the elbow on the side that it started on
_DAMPING = 1e-4
_REACHED = 1e-5


class Pose(NamedTuple):
    """The cup, pointing down, in the scene's frame."""

    x: float
    y: float
    z: float
    yaw: float

    def at_height(self, z: float) -> "Pose":
        return self._replace(z=z)


class Kinematics:
    def __init__(
        self, urdf: str, joints: Sequence[str], base: str, cup: str, base_pose: Matrix
    ) -> None:
        """`base_pose` is the pose of the link `base` in the scene's frame."""
        self.urdf = urdf
        self.model = model = pinocchio.buildModelFromXML(urdf)
        self._data = model.createData()
        absent = [name for name in joints if not model.existJointName(name)]
        absent += [name for name in (base, cup) if not model.existFrame(name)]
        if absent:
            raise BadInputError(f"the robot's description has no {', '.join(absent)}")
        chosen = [model.joints[model.getJointId(name)] for name in joints]
        if any(joint.nq != 1 for joint in chosen):
            raise BadInputError("every arm joint needs limits in the robot's description")
        self._positions = [joint.idx_q for joint in chosen]
        self._velocities = [joint.idx_v for joint in chosen]
        self.lower: Joints = model.lowerPositionLimit[self._positions]
        self.upper: Joints = model.upperPositionLimit[self._positions]
        self.max_speeds: Joints = model.velocityLimit[self._velocities]
        self.cup_frame = model.getFrameId(cup)
        pinocchio.framesForwardKinematics(model, self._data, pinocchio.neutral(model))
        base_in_root = self._data.oMf[model.getFrameId(base)]
        self.scene_in_root = base_in_root * pinocchio.SE3(base_pose).inverse()

    def configuration(self, joints: Joints) -> Joints:
        """Return Pinocchio's vector, which also has the joints that aren't the arm's."""
        whole: Joints = pinocchio.neutral(self.model)
        whole[self._positions] = joints
        return whole

    def cup(self, joints: Joints) -> Pose:
        pinocchio.framesForwardKinematics(self.model, self._data, self.configuration(joints))
        pose = self.scene_in_root.inverse() * self._data.oMf[self.cup_frame]
        x, y, z = pose.translation.tolist()
        return Pose(x, y, z, math.atan2(pose.rotation[1, 0], pose.rotation[0, 0]))

    def solve(self, pose: Pose, seed: Joints) -> Joints | None:
        """Return the solution that `seed` leads to by damped least squares, if there is one."""
        down = pinocchio.rpy.rpyToMatrix(math.pi, 0.0, pose.yaw)
        goal = self.scene_in_root * pinocchio.SE3(down, np.array(pose[:3]))
        joints = seed
        for _ in range(_ITERATIONS):
            whole = self.configuration(joints)
            pinocchio.computeJointJacobians(self.model, self._data, whole)
            now = pinocchio.updateFramePlacement(self.model, self._data, self.cup_frame)
            jacobian = pinocchio.getFrameJacobian(
                self.model, self._data, self.cup_frame, pinocchio.LOCAL
            )[:, self._velocities]
            error = pinocchio.log6(now.inverse() * goal).vector
            if np.abs(error).max() < _REACHED:
                return joints
            step = jacobian.T @ np.linalg.solve(jacobian @ jacobian.T + _DAMPING * np.eye(6), error)
            step *= min(1.0, _MAX_STEP / np.abs(step).max())
            joints = np.clip(joints + step, self.lower, self.upper)
        return None
