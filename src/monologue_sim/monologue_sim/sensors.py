"""Publishes what a real robot's drivers would, and the simulated time."""

from xml.etree import ElementTree

import numpy as np
from geometry_msgs.msg import TransformStamped, WrenchStamped
from rclpy.node import Node
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Bool, Header, String
from tf2_msgs.msg import TFMessage

from monologue_description import robot
from monologue_ros import camera, qos
from monologue_ros.convert import time_to_msg, vector_to_msg
from monologue_ros.images import Colour, Depth, image_to_msg
from monologue_ros.transforms import Matrix, transform_to_msg
from monologue_sim.mujoco_camera import INTRINSICS
from monologue_sim.world import World


class Sensors:
    def __init__(self, node: Node, world: World) -> None:
        self._clock = node.create_publisher(Clock, "/clock", 10)
        self._tf = node.create_publisher(TFMessage, "/tf", 100)
        self._joints = node.create_publisher(JointState, "joint_states", 10)
        self._wrench = node.create_publisher(WrenchStamped, "wrench", 10)
        self._holding = node.create_publisher(Bool, "gripper/holding", qos.LATCHED)
        self._colour = node.create_publisher(Image, camera.COLOUR_TOPIC, 2)
        self._depth = node.create_publisher(Image, camera.DEPTH_TOPIC, 2)
        self._info = node.create_publisher(CameraInfo, camera.INFO_TOPIC, 2)
        self._was_holding: bool | None = None

        urdf = robot.URDF.read_text()
        joints = ElementTree.fromstring(urdf).findall("joint")
        fixed = [_links(joint) for joint in joints if joint.get("type") == "fixed"]
        self._moving = [_links(joint) for joint in joints if joint.get("type") != "fixed"]
        self._edges: list[TransformStamped] = []
        description = node.create_publisher(String, "robot_description", qos.LATCHED)
        description.publish(String(data=urdf))
        static = node.create_publisher(TFMessage, "/tf_static", qos.LATCHED)
        static.publish(TFMessage(transforms=_transforms(world, fixed)))

    def publish_state(self, world: World) -> None:
        stamp = time_to_msg(world.time_s)
        self._clock.publish(Clock(clock=stamp))
        state = JointState(header=Header(stamp=stamp), name=robot.JOINTS)
        state.position = world.joint_positions.tolist()
        state.velocity = world.joint_velocities.tolist()
        self._joints.publish(state)
        if not (world.at_rest and self._edges):
            self._edges = _transforms(world, self._moving)
        for edge in self._edges:
            edge.header.stamp = stamp
        self._tf.publish(TFMessage(transforms=self._edges))

    def publish_touch(self, world: World) -> None:
        reading = WrenchStamped(header=Header(stamp=time_to_msg(world.time_s), frame_id="tool0"))
        force, torque = (vector_to_msg(part.tolist()) for part in world.wrench)
        reading.wrench.force, reading.wrench.torque = force, torque
        self._wrench.publish(reading)
        if (holding := world.held is not None) != self._was_holding:
            self._holding.publish(Bool(data=holding))
            self._was_holding = holding

    def publish_frame(self, colour: Colour, depth: Depth, time_s: float) -> None:
        header = Header(stamp=time_to_msg(time_s), frame_id=robot.CAMERA_FRAME)
        info = CameraInfo(header=header, height=depth.shape[0], width=depth.shape[1])
        info.distortion_model, info.d = "plumb_bob", [0.0] * 5
        info.k, info.r = INTRINSICS.ravel(), np.eye(3).ravel()
        info.p = np.column_stack([INTRINSICS, np.zeros(3)]).ravel()
        self._info.publish(info)
        self._colour.publish(image_to_msg(colour, header))
        self._depth.publish(image_to_msg(depth, header))


def _links(joint: ElementTree.Element) -> tuple[str, str]:
    ends = {end.tag: end.attrib["link"] for end in joint if "link" in end.attrib}
    return ends["parent"], ends["child"]


def _transforms(world: World, pairs: list[tuple[str, str]]) -> list[TransformStamped]:
    def pose(link: str) -> Matrix:
        body, matrix = world.data.body(link), np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = body.xmat.reshape(3, 3), body.xpos
        return matrix

    return [
        transform_to_msg(parent, child, np.linalg.inv(pose(parent)) @ pose(child), world.time_s)
        for parent, child in pairs
    ]
