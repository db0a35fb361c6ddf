"""Follows the guard's word on whether the robot may move."""

import time

from monologue_interfaces.msg import GuardState
from monologue_ros import qos
from monologue_ros.node import ManagedNode

SILENCE_S = 5.0


class GuardWatch:
    """A guard that has gone silent counts as one that says stop."""

    def __init__(self, node: ManagedNode) -> None:
        self._waiter = node.waiter
        self._state = GuardState()
        self._heard = float("-inf")
        node.create_subscription(GuardState, "guard/state", self._on_state, qos.LATCHED)

    def wait(self) -> None:
        """Give the guard time to be discovered."""
        self._waiter.until(lambda: not self.silent, 60.0)

    @property
    def silent(self) -> bool:
        return time.monotonic() - self._heard > SILENCE_S

    @property
    def objection(self) -> str:
        """Why the robot must not move; empty if it may."""
        if self.silent:
            return "the guard is silent"
        return (self._state.reason or "stopped") if self._state.stopped else ""

    def _on_state(self, state: GuardState) -> None:
        self._state, self._heard = state, time.monotonic()
        self._waiter.notify()
