"""The detector node: looks when it is asked to, and republishes the frames that it used."""

import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from monologue_core import files
from monologue_core.domain import Domain
from monologue_core.errors import PartFailedError
from monologue_interfaces.srv import Detect
from monologue_perception.vocabulary import Vocabulary
from monologue_ros.camera import COLOUR_TOPIC, Camera, Frame
from monologue_ros.convert import point_to_msg, seconds, time_to_msg
from monologue_ros.images import colour_from_msg, depth_from_msg
from monologue_ros.node import ManagedNode, run_node
from monologue_ros.parameters import declare, parameter
from monologue_ros.transforms import TransformListener

_FRAME_WAIT_S = 10.0


@dataclass(frozen=True)
class Settings:
    vocabulary: str = parameter("", "The vocabulary file")
    domain: str = parameter("", "The domain file, for the workspace")
    model: str = parameter("google/siglip-base-patch16-224", "A CLIP-family model's name or folder")
    frame: str = parameter("table", "The scene's frame: z up, and zero on the table's surface")
    min_height: float = parameter(0.006, "Metres; anything lower is table", (0.002, 0.05))


class DetectorNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("detector")
        self._latest: Frame | None = None
        self._one_at_a_time = threading.Lock()

    def configure(self) -> None:
        self._settings = settings = declare(self, Settings)
        vocabulary = files.load(Path(settings.vocabulary), Vocabulary)
        workspace = files.load(Path(settings.domain), Domain).workspace
        self.report(f"loading {settings.model}")
        # Imported here, where the seconds that it takes are reported and bad files fail first.
        from monologue_perception.detector import Detector
        from monologue_perception.namer import Namer

        logits = Namer(settings.model, vocabulary.captions).logits
        self._detector = Detector(vocabulary, logits, workspace, settings.min_height)
        self._transforms = TransformListener(self)
        self._key_colour = self.create_publisher(Image, "keyframe/color/image_raw", 5)
        self._key_depth = self.create_publisher(Image, "keyframe/depth/image_raw", 5)
        self._key_info = self.create_publisher(CameraInfo, "keyframe/color/camera_info", 5)
        Camera(self, self._on_frame)
        self.serve(Detect, "detect", self._respond)

    def _on_frame(self, frame: Frame) -> None:
        self._latest = frame
        self.waiter.notify()

    def _respond(self, request: Detect.Request) -> Detect.Response:
        try:
            with self._one_at_a_time:
                return self._detect(self._frame(seconds(request.not_before)))
        except PartFailedError as error:
            return Detect.Response(success=False, message=str(error))

    def _frame(self, not_before: float) -> Frame:
        if not self.active:
            raise PartFailedError("the detector is inactive")
        self.waiter.until(lambda: self._latest and self._latest.time_s >= not_before, _FRAME_WAIT_S)
        if not (frame := self._latest) or frame.time_s < not_before:
            topic = self.resolve_topic_name(COLOUR_TOPIC)
            raise PartFailedError(f"no new RGB-D frame on {topic} for {_FRAME_WAIT_S:.0f} s")
        return frame

    def _detect(self, frame: Frame) -> Detect.Response:
        from monologue_perception.cloud import View

        scene_frame = self._settings.frame
        view = View(
            colour_from_msg(frame.colour),
            depth_from_msg(frame.depth),
            np.reshape(frame.info.k, (3, 3)),
            self._transforms.lookup(scene_frame, frame.colour.header.frame_id, frame.time_s),
        )
        self._key_info.publish(frame.info)
        self._key_colour.publish(frame.colour)
        self._key_depth.publish(frame.depth)
        return Detect.Response(
            success=True,
            header=Header(stamp=time_to_msg(frame.time_s), frame_id=scene_frame),
            viewpoint=point_to_msg(view.viewpoint.tolist()),
            detections=[sighting.to_msg() for sighting in self._detector.detect(view)],
        )


def main() -> None:
    run_node(DetectorNode)


if __name__ == "__main__":
    main()
