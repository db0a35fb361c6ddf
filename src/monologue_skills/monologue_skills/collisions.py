"""Checks the arm, and what it holds, against itself, the table and the perceived objects."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import Any

import coal
import numpy as np
import pinocchio

from monologue_core.scene import Shape
from monologue_skills.kinematics import Joints, Kinematics

_TABLE = (3.0, 3.0, 0.1)
_UNDER_SURFACE = 0.02  # the sprung cup is sent a little past the surfaces that it presses on


class Collisions:
    """The arm among one set of obstacles."""

    def __init__(
        self,
        kinematics: Kinematics,
        obstacles: Sequence[Shape],
        margin: float = 0.0,
        held: Shape | None = None,
    ) -> None:
        self._kinematics = kinematics
        model = kinematics.model
        self._shapes = shapes = pinocchio.GeometryModel()
        robot = pinocchio.buildGeomFromUrdfString(model, kinematics.urdf, pinocchio.COLLISION)
        cup = model.frames[kinematics.cup_frame]
        links = [one for one in robot.geometryObjects if one.parentFrame != kinematics.cup_frame]
        joint_of = {shapes.addGeometryObject(link): link.parentJoint for link in links}
        # Links that one joint, or a wrist's two, connect always touch or never can.
        pairs = [(a, b) for a, b in combinations(joint_of, 2) if abs(joint_of[a] - joint_of[b]) > 2]
        moving = [index for index, joint in joint_of.items() if joint > 1]
        table = self._add(coal.Box(*_TABLE), (0, 0, -_TABLE[2] / 2 - _UNDER_SURFACE), 0.0)
        pairs += product(moving, [table])
        for tip in robot.geometryObjects:
            if tip.parentFrame == kinematics.cup_frame:
                moving.append(shapes.addGeometryObject(tip))
        if held:  # it turns with the cup, so a cylinder covers it at any yaw
            below = pinocchio.SE3(np.eye(3), np.array([0, 0, held.grasp[2] - held.center[2]]))
            body = coal.Cylinder(held.radius, held.size[2])
            load = pinocchio.GeometryObject("held", cup.parentJoint, cup.placement * below, body)
            moving.append(shapes.addGeometryObject(load))
        things = [self._add(_solid(one, margin), one.center, one.yaw) for one in obstacles]
        for pair in [*pairs, *product(moving, things)]:
            shapes.addCollisionPair(pinocchio.CollisionPair(*pair))
        self._data, self._shape_data = model.createData(), shapes.createData()

    def free(self, joints: Joints) -> bool:
        whole = self._kinematics.configuration(joints)
        return not pinocchio.computeCollisions(
            self._kinematics.model, self._data, self._shapes, self._shape_data, whole, True
        )

    def _add(self, body: Any, center: Sequence[float], yaw: float) -> int:
        pose = pinocchio.SE3(pinocchio.rpy.rpyToMatrix(0.0, 0.0, yaw), np.array(center, float))
        name = f"obstacle {self._shapes.ngeoms}"
        obstacle = pinocchio.GeometryObject(name, 0, self._kinematics.scene_in_root * pose, body)
        return int(self._shapes.addGeometryObject(obstacle))


def _solid(shape: Shape, margin: float) -> Any:
    length, width, height = (side + 2 * margin for side in shape.size)
    return coal.Cylinder(length / 2, height) if shape.hollow else coal.Box(length, width, height)
