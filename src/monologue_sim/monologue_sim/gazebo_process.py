"""Gazebo's processes: the server, and perhaps its window. Neither outlives the driver."""

import ctypes
import os
import signal
import subprocess
import time
import uuid
from collections.abc import Callable
from multiprocessing import Pipe
from typing import Any, NoReturn

from monologue_core.errors import PartFailedError
from monologue_sim.gazebo_install import SERVER, Installation

_ANSWER_S = 120.0  # the first frame compiles shaders
_POLL_S = 0.1
_PR_SET_PDEATHSIG = 1


class GazeboProcess:
    """Make it on a thread that lasts: Gazebo is killed when that thread ends."""

    def __init__(self, installation: Installation, *arguments: Any) -> None:
        """The arguments are those of `gazebo_server.Server`."""
        self._environment = installation.environment | {
            "GZ_IP": "127.0.0.1",
            "GZ_PARTITION": f"monologue-{uuid.uuid4().hex}",  # no other Gazebo hears this one
        }
        self._connection, theirs = Pipe()
        with theirs:
            command = [str(installation.python), str(SERVER), str(theirs.fileno())]
            self._server = self._spawn(
                command,
                # Without a display, the camera renders through EGL.
                env={name: value for name, value in self._environment.items() if name != "DISPLAY"},
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # or Ctrl-C would end it first, which looks like a crash
            )
        self._connection.send(arguments)

    def open_window(self) -> None:
        self._spawn(["gz", "sim", "-g"], env=self._environment)

    def call(self, *request: Any, meanwhile: Callable[[], None] = lambda: None) -> Any:
        deadline = time.monotonic() + _ANSWER_S
        try:
            self._connection.send(request)
            while not self._connection.poll(_POLL_S):
                if time.monotonic() > deadline:
                    raise PartFailedError(f"Gazebo did not answer within {_ANSWER_S:.0f} s")
                meanwhile()
            return self._connection.recv()
        except (EOFError, OSError):
            self._mourn()

    def check(self) -> None:
        if self._server.poll() is not None:
            self._mourn()

    def _mourn(self) -> NoReturn:
        status = self._server.wait()
        cause = f"killed by {signal.Signals(-status).name}" if status < 0 else f"status {status}"
        raise PartFailedError(f"Gazebo ended unexpectedly ({cause})")

    def _spawn(self, command: list[str], **options: Any) -> "subprocess.Popen[bytes]":
        prctl, parent = ctypes.CDLL(None).prctl, os.getpid()

        def end_with_parent() -> None:
            prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
            if os.getppid() != parent:  # it died before the request took hold
                os._exit(1)

        try:
            return subprocess.Popen(
                command, stdin=subprocess.DEVNULL, preexec_fn=end_with_parent, **options
            )
        except OSError as error:
            raise PartFailedError(f"can't start Gazebo: {error}") from error
