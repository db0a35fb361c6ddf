"""What the page's buttons do. Each call blocks, and returns a message or raises."""

import threading
from typing import Any

from rclpy.node import Node
from std_srvs.srv import Trigger

from monologue_console.board import Board
from monologue_core.errors import BadInputError, PartFailedError
from monologue_interfaces.srv import Disturb, ResetScene, Tell
from monologue_ros.calls import Service

_DISCOVERY_S = 2.0
_RESET_S = 60.0


class Controls:
    """A refusal is a BadInputError, and a service that is absent or mute a PartFailedError."""

    def __init__(self, node: Node, board: Board, scene: str) -> None:
        """`scene` is the text of the scene file that a reset lays out, if there is one."""
        self._board = board
        self._scene = scene
        self._resetting = threading.Lock()
        self._tell = Service(node, Tell, "tell")
        self._stop = Service(node, Trigger, "guard/stop", repeatable=True)
        self._resume = Service(node, Trigger, "guard/resume")
        self._disturb = Service(node, Disturb, "sim/disturb")
        self._reset = Service(node, ResetScene, "sim/reset")
        self._forget = Service(node, Trigger, "tracker/reset")

    @property
    def simulated(self) -> bool:
        try:
            self._reset.wait(0)
        except PartFailedError:
            return False
        return True

    def stop(self) -> str:
        _call(self._stop, Trigger.Request(), 5.0)
        return "stopped the robot"

    def resume(self) -> str:
        _call(self._resume, Trigger.Request())
        return "the robot may move again"

    def tell(self, text: str, question_id: str) -> str:
        if self._resetting.locked():
            raise BadInputError("the table is being reset")
        return _call(self._tell, Tell.Request(text=text, question_id=question_id))

    def disturb(self, name: str) -> str:
        _call(self._disturb, Disturb.Request(name=name))
        return f"{name} is armed"

    def reset(self, seed: int) -> str:
        if self._board.busy:
            raise BadInputError("an episode is running; stop it first")
        if not self._resetting.acquire(blocking=False):
            raise BadInputError("the table is being reset")
        try:
            _call(self._reset, ResetScene.Request(scene=self._scene, seed=seed), _RESET_S)
            self._board.forget_table()
            _call(self._forget, Trigger.Request())
        finally:
            self._resetting.release()
        return f"laid the table with seed {seed}"


def _call(service: Service, request: Any, timeout_s: float = 10.0) -> str:
    service.wait(_DISCOVERY_S)
    response = service.call(request, timeout_s)
    if not response.success:
        raise BadInputError(response.message)
    return str(response.message)
