"""Follows a topic that must not fall silent."""

import math
import time
from collections.abc import Callable
from typing import Any

from monologue_core.errors import PartFailedError
from monologue_ros import qos
from monologue_ros.node import ManagedNode

DRIVER_START_S = 120.0

_GAP_S = 1.0  # longer than any between a working driver's messages


class Latest:
    def __init__(
        self,
        node: ManagedNode,
        kind: Any,
        topic: str,
        timeout_s: float,
        wanted: Callable[[Any], bool] = lambda _: True,
        *,
        raw: bool = False,
    ) -> None:
        self.topic = node.resolve_topic_name(topic)
        self._timeout_s = timeout_s
        self._waiter = node.waiter
        self._unwanted = False
        self.last: Any = None
        self.received = -math.inf

        def keep(message: Any) -> None:
            if wanted(message):
                self.last, self.received = message, time.monotonic()
                node.waiter.notify()
            else:
                self._unwanted = True

        node.create_subscription(kind, topic, keep, qos.SENSOR, raw=raw)

    def wait(self, what: str) -> None:
        """Wait for the driver to start. `what` names the messages that are wanted."""
        if not self._waiter.until(lambda: not self.stale, DRIVER_START_S):
            others = ", though other messages come there" if self._unwanted else ""
            raise PartFailedError(f"nothing publishes {what} on {self.topic}{others}")

    @property
    def stale(self) -> bool:
        return time.monotonic() - self.received > self._timeout_s

    @property
    def message(self) -> Any:
        if self.stale:
            raise PartFailedError(f"nothing has come on {self.topic} for {self._timeout_s:g} s")
        return self.last

    def failure(self, symptom: str) -> PartFailedError:
        """For a wait on the driver that has run out: its silence is the cause, stale or not."""
        if (gap_s := time.monotonic() - self.received) > _GAP_S:
            return PartFailedError(f"nothing has come on {self.topic} for {gap_s:.0f} s")
        return PartFailedError(symptom)
