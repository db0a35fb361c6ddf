"""Limits as stock descriptions have them: the UR3e and the Kinova Gen3 have continuous joints."""

import math
from xml.etree import ElementTree

import numpy as np
import pytest

from monologue_core.errors import BadInputError
from monologue_description import robot
from monologue_skills.motion import paths
from monologue_skills.motion.kinematics import Kinematics, Pose

LOOK = np.array(robot.LOOK_POSE)


def changed(kinematics, names, kind, **limit):
    model = ElementTree.fromstring(kinematics.urdf)
    for name in names:
        joint = model.find(f"joint[@name='{name}']")
        joint.set("type", kind)
        joint.find("limit").attrib = {"effort": "9", "velocity": "3"} | limit
    urdf, pose = ElementTree.tostring(model, "unicode"), np.linalg.inv(kinematics.scene_in_base)
    return Kinematics(urdf, kinematics.joints, kinematics.base, kinematics.link, pose)


def test_continuous_joints_turn_without_end(kinematics):
    endless = changed(kinematics, robot.JOINTS[::5], "continuous")
    wound = LOOK + np.eye(6)[5] * 6 * math.pi
    assert endless.tool(wound) == pytest.approx(kinematics.tool(LOOK))
    goal = endless.solve(pose := Pose(0.1, -0.2, 0.1, 0.5), wound)
    assert endless.tool(goal) == pytest.approx(pose, abs=1e-4)
    halfway = (wound + goal) / 2
    assert len(paths.route(endless, wound, goal, lambda at: math.dist(at, halfway) > 0.1)) > 2


def test_a_joint_that_cannot_move_is_named_and_a_speed_of_zero_is_no_limit(kinematics):
    with pytest.raises(BadInputError, match="the joint elbow_joint can't move"):
        changed(kinematics, ["elbow_joint"], "revolute")
    unknown = changed(kinematics, ["elbow_joint"], "revolute", lower="-3", upper="3", velocity="0")
    assert unknown.max_speeds.min() > 0


@pytest.mark.parametrize(("room", "solved"), [(0.002, False), (0.02, True)])
def test_a_solution_stays_short_of_a_limit_that_an_overshoot_would_hit(kinematics, room, solved):
    elbow = kinematics.solve(pose := Pose(0.1, -0.2, 0.1, 0.5), LOOK)[2]
    tight = changed(kinematics, ["elbow_joint"], "revolute", lower="0", upper=str(elbow + room))
    assert (tight.solve(pose, LOOK) is not None) == solved
