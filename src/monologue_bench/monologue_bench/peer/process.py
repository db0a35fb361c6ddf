"""The process in which RAI runs. It needs another NumPy than we do, and so another Python."""

import contextlib
import json
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from monologue_core.errors import PartFailedError
from monologue_core.transcript import one_line

_SCRIPT = Path(__file__).with_name("rai_agent.py")
_SILENCE_S = 180.0


class Agent:
    """Each side writes one line and then waits for the other's."""

    def __init__(self, process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
        self._process = process
        self._log = log
        self.version: str = self._hear()["version"]

    def tell(self, answer: Any) -> dict[str, Any]:
        """Answer the agent's last request, and return its next one."""
        assert self._process.stdin
        with contextlib.suppress(BrokenPipeError):  # hearing will say why
            self._process.stdin.write(json.dumps(answer).encode() + b"\n")
            self._process.stdin.flush()
        return self._hear()

    def _hear(self) -> dict[str, Any]:
        assert self._process.stdout
        if not select.select([self._process.stdout], [], [], _SILENCE_S)[0]:
            raise PartFailedError(f"RAI's agent said nothing for {_SILENCE_S:.0f} s")
        try:
            return dict(json.loads(self._process.stdout.readline()))
        except (TypeError, ValueError):
            self._log.seek(0)
            last = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise PartFailedError(f"RAI's agent ended: {one_line(last)[:300]}") from None


@contextlib.contextmanager
def started(python: str) -> Iterator[Agent]:
    """Yield an agent that has loaded RAI and waits for its task, or raise PartFailedError."""
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                [python, "-I", _SCRIPT],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                # Nothing of ours: neither the ROS libraries nor a key, nor a tracing service that
                # a variable or a config.toml in the working directory would switch on.
                env={"PATH": os.defpath, "OMP_NUM_THREADS": "1"},
                cwd=_SCRIPT.parent,
            )
        except OSError as error:
            raise PartFailedError(f"{python}: {error.strerror}") from error
        with contextlib.suppress(BrokenPipeError), process:  # closing flushes again
            try:
                yield Agent(process, log)
            finally:
                process.kill()
