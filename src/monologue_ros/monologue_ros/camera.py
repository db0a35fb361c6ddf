"""Subscribes to an RGB-D camera and pairs its images."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from monologue_ros import qos
from monologue_ros.convert import seconds

COLOUR_TOPIC = "camera/color/image_raw"
DEPTH_TOPIC = "camera/depth/image_raw"
INFO_TOPIC = "camera/color/camera_info"

_PAIRED_WITHIN_S = 0.02


@dataclass(frozen=True)
class Frame:
    """A colour image, the depth image aligned to it, and their calibration."""

    colour: Image
    depth: Image
    info: CameraInfo

    @property
    def time_s(self) -> float:
        """When the earlier of the two images was taken."""
        return min(seconds(self.colour.header.stamp), seconds(self.depth.header.stamp))


class Camera:
    """Calls back with each complete frame."""

    def __init__(self, node: Node, on_frame: Callable[[Frame], None]) -> None:
        self._on_frame = on_frame
        self._colours: deque[Image] = deque(maxlen=3)
        self._depths: deque[Image] = deque(maxlen=3)
        self._info: CameraInfo | None = None
        node.create_subscription(Image, COLOUR_TOPIC, self._on_colour, qos.SENSOR)
        node.create_subscription(Image, DEPTH_TOPIC, self._on_depth, qos.SENSOR)
        node.create_subscription(CameraInfo, INFO_TOPIC, self._on_info, qos.SENSOR)

    def _on_info(self, info: CameraInfo) -> None:
        self._info = info

    def _on_colour(self, colour: Image) -> None:
        self._colours.append(colour)
        self._pair(colour, _partner(colour, self._depths))

    def _on_depth(self, depth: Image) -> None:
        self._depths.append(depth)
        self._pair(_partner(depth, self._colours), depth)

    def _pair(self, colour: Image | None, depth: Image | None) -> None:
        if colour and depth and self._info:
            self._on_frame(Frame(colour, depth, self._info))


def _partner(image: Image, others: deque[Image]) -> Image | None:
    def gap(other: Image) -> float:
        return abs(seconds(other.header.stamp) - seconds(image.header.stamp))

    return min((other for other in others if gap(other) <= _PAIRED_WITHIN_S), key=gap, default=None)
