"""Publishes an episode's topics again, to be looked at."""

import time
from contextlib import suppress
from typing import Any

from rclpy.node import Node
from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, JointState
from std_msgs.msg import String
from tf2_msgs.msg import TFMessage

from monologue_core.errors import BadInputError
from monologue_episodes.reader import Episode
from monologue_episodes.shots import uncompress
from monologue_episodes.stream import Stored
from monologue_interfaces.msg import Detections, Event, Question, Scene
from monologue_ros import qos
from monologue_ros.convert import time_to_msg

# Whatever else a bag may have come to hold stays in it.
_SHOWN = {
    f"{kind.__module__.partition('.')[0]}/msg/{kind.__name__}": kind
    for kind in (
        *(Event, Scene, Detections, Question),
        *(JointState, TFMessage, String, CameraInfo, CompressedImage),
    )
}
_LONGEST_PAUSE_S = 1.0
_CLOCK_PERIOD_S = 0.02


class Player:
    """Compressed images also go out raw, for viewers without image_transport's plugins."""

    def __init__(self, node: Node, episode: Episode) -> None:
        self._node, self._episode = node, episode
        self._publishers: dict[str, Any] = {}
        self._clock = node.create_publisher(Clock, "/clock", 10)

    def play(self, speed: float) -> None:
        """Play it once, with /clock."""
        due, last_s, ticked = time.monotonic(), None, 0.0
        for stored in self._episode.messages():
            if stored.type not in _SHOWN:
                continue
            now_s = stored.time_ns / 1e9
            due += min(now_s - (last_s or now_s), _LONGEST_PAUSE_S) / speed
            last_s = now_s
            time.sleep(max(due - time.monotonic(), 0))
            if time.monotonic() > ticked + _CLOCK_PERIOD_S:
                self._clock.publish(Clock(clock=time_to_msg(now_s)))
                ticked = time.monotonic()
            self._publisher(stored.topic, _SHOWN[stored.type]).publish(stored.data)
            if _SHOWN[stored.type] is CompressedImage and stored.topic.endswith("/compressed"):
                self._publish_raw(stored)

    def _publish_raw(self, stored: Stored) -> None:
        publisher = self._publisher(stored.topic.removesuffix("/compressed"), Image)
        if publisher.get_subscription_count():
            image = deserialize_message(stored.data, CompressedImage)
            with suppress(BadInputError):  # a torn frame is no reason to end the show
                publisher.publish(uncompress(image, depth=image.format.startswith("32FC1")))

    def _publisher(self, topic: str, kind: type) -> Any:
        if topic not in self._publishers:
            # Latched and reliable, it suits a subscriber that asks for either or for neither.
            quality = qos.LATCHED if kind in {Image, CompressedImage} else qos.LATCHED_BY_MANY
            self._publishers[topic] = self._node.create_publisher(kind, topic, quality)
        return self._publishers[topic]
