"""Plays the rest of a graph, one recorded moment at a time, for the perception nodes under test."""

import time
from collections.abc import Callable, Collection
from typing import Any

from rclpy.node import Node
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from tf2_msgs.msg import TFMessage

from monologue_core.errors import PartFailedError
from monologue_episodes.keyframes import compress_colour
from monologue_episodes.shots import Shot
from monologue_interfaces.msg import Detections, Scene, SkillCall
from monologue_interfaces.srv import CheckSuccess, Detect, Observe
from monologue_ros import camera, qos
from monologue_ros.convert import time_to_msg
from monologue_ros.observer import LOOK_S
from monologue_ros.waiting import Waiter

DETECTOR, TRACKER, SUCCESS = PIPELINE = ("detector", "tracker", "success")

DETECTED = "replay/detect"
"""The tracker's `detect`: it has the detector's last response, so that no frame is run twice."""

CAMERA = {
    camera.INFO_TOPIC: ("info", CameraInfo),
    camera.DEPTH_INFO_TOPIC: ("depth_info", CameraInfo),
    camera.COLOUR_TOPIC: ("colour", Image),
    camera.DEPTH_TOPIC: ("depth", Image),
}
_FROM_DETECTOR = {
    "keyframe/color/camera_info": ("info", CameraInfo),
    "keyframe/color/image_raw": ("colour", Image),
    "keyframe/depth/image_raw": ("depth", Image),
}
_FROM_TRACKER = {"detections": ("detections", Detections), "scene": ("scene", Scene)}

_REPEAT_S = 0.25
_CLOCK_LEAD_S = 0.1  # the later image of a pair is not from the future
_ROUNDING_S = 0.001
_DISCOVERY_S = 30.0


class Stage:
    """Stands in, from the recording, for the camera and for each node that is not `running`.

    `check` is called while waiting, and raises if a node has ended.
    """

    def __init__(self, node: Node, running: Collection[str], check: Callable[[], None]) -> None:
        self.running = running
        self._check = check
        self._waiter = Waiter()
        self._shot = Shot(0.0, TFMessage(), TFMessage())
        self._seen = Detect.Response(message="the replay has not begun")
        self._clock = node.create_publisher(Clock, "/clock", 10)
        self._static = node.create_publisher(TFMessage, "/tf_static", qos.LATCHED)
        self._moving = node.create_publisher(TFMessage, "/tf", 10)
        compressed = f"{camera.COLOUR_TOPIC}/compressed"
        self._compressed = node.create_publisher(CompressedImage, compressed, 2)

        def publishers(topics: dict[str, tuple[str, Any]], quality: Any) -> list[tuple[str, Any]]:
            return [
                (part, node.create_publisher(kind, topic, quality))
                for topic, (part, kind) in topics.items()
            ]

        self._camera, self._absent = publishers(CAMERA, 2), []
        node.create_service(Detect, DETECTED, lambda *_: self._seen)
        if DETECTOR not in running:
            self._absent += publishers(_FROM_DETECTOR, 5)
            node.create_service(Detect, "detect", lambda *_: self._seen)
        if TRACKER not in running:
            self._absent += publishers(_FROM_TRACKER, qos.LATCHED)
            node.create_service(Observe, "observe", self._recorded_scene)
        self._detect = node.create_client(Detect, "detect")
        self._observe = node.create_client(Observe, "observe")
        self._judge = node.create_client(CheckSuccess, "check_success")

    def show(self, shot: Shot) -> Detect.Response:
        """Go on to a shot, and return what is detected in it."""
        self._shot = shot
        self._static.publish(shot.static)
        if DETECTOR in self.running:
            self._seen = self._call(self._detect, Detect.Request(not_before=self._moment))
            return self._seen
        found = shot.detections or Detections()
        self._seen = Detect.Response(
            success=shot.detections is not None,
            message="" if shot.detections else "the episode has no detections for this look",
            header=found.header,
            viewpoint=found.viewpoint,
            detections=found.detections,
        )
        self._repeat()
        self._publish(self._absent)
        time.sleep(_REPEAT_S)  # a node that follows the topics says nothing of having got them
        return self._seen

    def observe(self) -> Scene:
        """Return the scene as of the shot on show."""
        request = Observe.Request(not_before=self._moment)
        tracked = TRACKER in self.running
        response = self._call(self._observe, request) if tracked else self._recorded_scene()
        if not response.success:
            raise PartFailedError(f"{TRACKER}: {response.message}")
        return response.scene

    def judge(self, call: SkillCall, started: float) -> CheckSuccess.Response:
        """Ask about a skill that ended just before the shot on show."""
        began = time_to_msg(max(min(started, self._shot.stamp - _ROUNDING_S), 0))
        request = CheckSuccess.Request(call=call, started=began, ended=self._moment)
        return self._call(self._judge, request)

    @property
    def _moment(self) -> Any:
        return time_to_msg(max(self._shot.stamp - _ROUNDING_S, 0))

    def _recorded_scene(self, *_: Any) -> Observe.Response:
        if not (scene := self._shot.scene):
            return Observe.Response(message="the replay has not begun")
        return Observe.Response(success=True, scene=scene)

    def _call(self, client: Any, request: Any) -> Any:
        """The camera runs on meanwhile: images are best effort, and a node may want a new one."""
        deadline = time.monotonic() + _DISCOVERY_S
        while not self._waiter.until(client.service_is_ready, _REPEAT_S):
            self._check()
            if time.monotonic() > deadline:
                raise PartFailedError(f"nothing serves {client.srv_name}")
        self._repeat()
        future, deadline = client.call_async(request), time.monotonic() + 2 * LOOK_S
        future.add_done_callback(self._waiter.notify)
        while not self._waiter.until(future.done, _REPEAT_S):
            self._check()
            if time.monotonic() > deadline:
                raise PartFailedError(f"{client.srv_name} did not answer in {2 * LOOK_S:.0f} s")
            self._repeat()
        return future.result()

    def _repeat(self) -> None:
        shot = self._shot
        self._clock.publish(Clock(clock=time_to_msg(shot.stamp + _CLOCK_LEAD_S)))
        self._moving.publish(shot.moving)
        self._publish(self._camera)
        if shot.colour and self._compressed.get_subscription_count():
            self._compressed.publish(compress_colour(shot.colour))

    def _publish(self, publishers: list[tuple[str, Any]]) -> None:
        for part, publisher in publishers:
            if message := getattr(self._shot, part):
                publisher.publish(message)
