"""A detector without a model: one 4 cm block for each primary colour, seen by a fixed camera."""

from contextlib import suppress
from typing import Any

import numpy as np
import rclpy
from geometry_msgs.msg import Point, Vector3
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.task import Future
from rclpy.time import Time
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image

from monologue_interfaces.msg import Detection, Shape
from monologue_interfaces.srv import Detect

# The simulated camera's calibration, in the table's frame and in pixels.
EYE, TURN = (-0.5, 0.0, 0.85), Rotation.from_euler("xyz", [-150, 0, -90], degrees=True)
FOCAL_LENGTH = 579.4


class ColourDetector(Node):
    def __init__(self) -> None:
        super().__init__("detector")
        self.images: dict[str, Image] = {}
        self.news = Future()
        self.create_subscription(Image, "camera/color/image_raw", self.keep, 1)
        self.create_subscription(Image, "camera/depth/image_raw", self.keep, 1)
        self.create_service(Detect, "detect", self.detect, callback_group=ReentrantCallbackGroup())

    def keep(self, image: Image) -> None:
        self.images[image.encoding] = image
        news, self.news = self.news, Future()
        news.set_result(None)

    async def detect(self, request: Any, found: Detect.Response) -> Detect.Response:
        wanted = Time.from_msg(request.not_before)
        while sum(Time.from_msg(one.header.stamp) >= wanted for one in self.images.values()) < 2:
            await self.news
        rgb = np.reshape(self.images["rgb8"].data, (480, 640, 3))
        depth = np.frombuffer(self.images["32FC1"].data, np.float32).reshape(480, 640)
        for channel, name in enumerate(["red", "green", "blue"]):
            rows, columns = np.nonzero(rgb[..., channel] > 0.65 * rgb.sum(axis=2))
            if len(rows) > 50:
                rays = np.stack([columns - 319.5, rows - 239.5, rows * 0 + FOCAL_LENGTH], axis=1)
                points = TURN.apply(rays * depth[rows, columns, None] / FOCAL_LENGTH) + EYE
                top = points[points[:, 2] > points[:, 2].max() - 0.003]
                x, y, z = (top.min(axis=0) + top.max(axis=0)) / 2
                size = Vector3(x=0.04, y=0.04, z=0.04)
                shape = Shape(
                    center=Point(x=x, y=y, z=z - 0.02), size=size, grasp=Point(x=x, y=y, z=z)
                )
                block = Detection(
                    labels=[f"{name} block"], scores=[1.0], shape=shape, pixels=len(rows)
                )
                found.detections.append(block)
        found.success, found.viewpoint = True, Point(x=EYE[0], y=EYE[1], z=EYE[2])
        found.header.frame_id, found.header.stamp = "table", self.images["32FC1"].header.stamp
        return found


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(ColourDetector())
