"""Puts the arm together from its parameters and from what its driver publishes."""

import numpy as np
from std_msgs.msg import String

from monologue_core.errors import BadInputError, PartFailedError
from monologue_ros import qos
from monologue_ros.node import ManagedNode
from monologue_ros.transforms import TransformListener
from monologue_skills.arm_settings import Settings
from monologue_skills.back_end import BackEnd, BuiltIn
from monologue_skills.cell import Cell
from monologue_skills.kinematics import Kinematics, parse
from monologue_skills.latest import DRIVER_START_S
from monologue_skills.moveit_back_end import MoveIt
from monologue_skills.mover import Hardware, Limits, Mover


def make_mover(node: ManagedNode, settings: Settings, cell: Cell, hardware: Hardware) -> Mover:
    kinematics = _kinematics(node, settings, cell)
    look_pose = np.array(settings.look_pose)
    if (look_pose < kinematics.lower).any() or (look_pose > kinematics.upper).any():
        raise BadInputError("look_pose is beyond the joints' limits; its angles are in radians")
    if not cell.admits(tip := kinematics.tool(look_pose)):
        where = ", ".join(f"{value:.2f}" for value in tip[:3])
        raise BadInputError(f"look_pose puts the tool outside the bounds, at ({where})")
    speed = min(settings.speed, float(kinematics.max_speeds.min()))
    limits = Limits(
        speed, settings.acceleration, settings.tool_speed, settings.contact_speed, settings.payload
    )
    back_end: BackEnd
    if settings.moveit_config:
        node.report("starting MoveIt")
        back_end = MoveIt(kinematics, settings, node.get_namespace())
    else:
        back_end = BuiltIn(kinematics, cell, speed, settings.acceleration)
    mover = Mover(hardware, kinematics, back_end, cell, limits)
    if not mover.column(look_pose, tip.z, []):
        raise BadInputError("at look_pose the arm collides with itself, the table or an obstacle")
    return mover


def _kinematics(node: ManagedNode, settings: Settings, cell: Cell) -> Kinematics:
    descriptions: list[String] = []
    node.create_subscription(String, "robot_description", descriptions.append, qos.LATCHED)
    transforms = TransformListener(node, moving=False)
    if not node.waiter.until(lambda: descriptions, DRIVER_START_S):
        raise PartFailedError(f"nothing publishes {node.resolve_topic_name('robot_description')}")
    urdf, link, tool_pose = descriptions[-1].data, settings.tool, None
    if not parse(urdf).existFrame(settings.tool):
        if not cell.mounted:
            raise BadInputError(
                f"the robot's description has no link '{settings.tool}': correct `tool`, "
                "or give the tool's shape as `mounted.NAME`"
            )
        link = settings.flange
        tool_pose = transforms.lookup(link, settings.tool, 0.0, DRIVER_START_S)
    base_pose = transforms.lookup(settings.frame, settings.base, 0.0, DRIVER_START_S)
    return Kinematics(urdf, settings.joints, settings.base, link, base_pose, tool_pose)
