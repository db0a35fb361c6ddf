"""How a worker thread waits for something that callbacks bring about."""

import threading
import time
from collections.abc import Callable
from typing import Any

_RECHECK_S = 0.1


class Waiter:
    """Waits by the steady clock, and always with a deadline."""

    def __init__(self) -> None:
        self._changed = threading.Condition()

    def notify(self, *_: Any) -> None:
        """Make waiting threads test their conditions now, and not at their next recheck."""
        with self._changed:
            self._changed.notify_all()

    def until(self, condition: Callable[[], Any], timeout_s: float) -> bool:
        """Return whether `condition` came true in time. Never call it from a callback."""
        deadline = time.monotonic() + timeout_s
        with self._changed:
            while not condition():
                if (left := deadline - time.monotonic()) <= 0:
                    return False
                self._changed.wait(min(left, _RECHECK_S))
        return True
