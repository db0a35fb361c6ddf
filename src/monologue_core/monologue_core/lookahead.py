"""Asks the model its next question while the robot still moves."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from monologue_core.asking import Model, Reply, Request

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a thread that, unlike a pool's, doesn't keep the process from ending."""
    future: Future[T] = Future()

    def attempt() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return future


class OneAtATime:
    """Keeps requests from overlapping, also those that nobody waits for any more.

    A local server would give the second to a slot that holds another prompt, and lose that.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._turn = threading.Lock()

    def complete(self, request: Request) -> Reply:
        with self._turn:
            return self._model.complete(request)


class Lookahead:
    """A model that can be asked early.

    The early reply is used only for the very same request, so it saves time and changes nothing.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._early: tuple[Request, Future[Reply]] | None = None
        self.discarded = 0
        """How many requests were made early and then not needed."""

    def prepare(self, request: Request) -> None:
        self._early = request, in_background(lambda: self._model.complete(request))
        self.discarded += 1  # until it is used

    def complete(self, request: Request) -> Reply:
        early, self._early = self._early, None
        if early is None or early[0] != request:
            return self._model.complete(request)
        self.discarded -= 1
        return early[1].result()
