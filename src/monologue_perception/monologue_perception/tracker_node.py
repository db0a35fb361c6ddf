"""The scene tracker node: the one source of object ids and names."""

import threading

from std_srvs.srv import Trigger

from monologue_core.errors import PartFailedError
from monologue_interfaces.msg import Detections, Scene
from monologue_interfaces.srv import Detect, Observe
from monologue_perception.sighting import Sighting
from monologue_perception.tracker import Tracker
from monologue_ros import qos
from monologue_ros.calls import Service
from monologue_ros.convert import scene_to_msg, seconds, xyz
from monologue_ros.node import ManagedNode, run_node
from monologue_ros.observer import LOOK_S


class TrackerNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("tracker")
        self._tracker = Tracker()
        self._latest: Scene | None = None
        self._one_at_a_time = threading.Lock()

    def configure(self) -> None:
        self._detect = Service(self, Detect, "detect", repeatable=True)
        self._detections = self.create_publisher(Detections, "detections", qos.LATCHED)
        self._scenes = self.create_publisher(Scene, "scene", qos.LATCHED)
        self.serve(Observe, "observe", self._observe)
        self.serve(Trigger, "tracker/reset", self._reset)
        self.on_rewind(lambda: self.start_thread(self._forget))  # or an old look passes for new

    def _observe(self, request: Observe.Request) -> Observe.Response:
        if not self.active:
            return Observe.Response(success=False, message="the tracker is inactive")
        with self._one_at_a_time:
            wanted = seconds(request.not_before)
            try:
                if not (self._latest and 0 < wanted <= seconds(self._latest.header.stamp)):
                    self._latest = self._look(request)
            except PartFailedError as error:
                return Observe.Response(success=False, message=str(error))
            return Observe.Response(success=True, scene=self._latest)

    def _look(self, request: Observe.Request) -> Scene:
        # Less time than the caller allows, so that it hears which part is stuck.
        seen = self._detect.call(Detect.Request(not_before=request.not_before), LOOK_S - 10)
        if not seen.success:
            raise PartFailedError(seen.message)
        self._detections.publish(
            Detections(header=seen.header, viewpoint=seen.viewpoint, detections=seen.detections)
        )
        sightings = [Sighting.from_msg(one) for one in seen.detections if one.labels]
        scene = scene_to_msg(self._tracker.update(sightings, xyz(seen.viewpoint)))
        scene.header = seen.header
        self._scenes.publish(scene)
        return scene

    def _reset(self, _: Trigger.Request) -> Trigger.Response:
        self._forget()
        return Trigger.Response(success=True)

    def _forget(self) -> None:
        with self._one_at_a_time:
            self._tracker, self._latest = Tracker(), None


def main() -> None:
    run_node(TrackerNode)


if __name__ == "__main__":
    main()
