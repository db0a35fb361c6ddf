"""Judges an answer by running a person's tests after its code, in a child process.

The limits keep a mistake from hanging or filling the machine. They are no sandbox.
"""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from monologue_core.reflexion.trials import Evaluation

_CHILD = Path(__file__).with_name("code_tests_child.py")
_FAILURES_SHOWN = 5


@dataclass(frozen=True)
class CodeTests:
    """An evaluator. Its score is the number of test statements that passed."""

    tests: str
    time_limit_s: float = 10.0

    def __call__(self, task: str, answer: str) -> Evaluation:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / "answer.py").write_text(code_of(answer), errors="replace")
            (folder / "tests.py").write_text(self.tests)
            if (status := self._run(folder)) is None:
                return Evaluation(False, f"The code ran for more than {self.time_limit_s:g} s.", -1)
            # Only the report counts as a pass: the answer's code can exit with any status.
            if not (report := folder / "report.json").exists():
                return Evaluation(False, f"The code ended early, with status {status}.", -1)
            passed, failures = json.loads(report.read_text())
        return Evaluation(not failures, "\n".join(failures[:_FAILURES_SHOWN]), passed)

    def _run(self, folder: Path) -> int | None:
        with (folder / "output").open("wb") as output:
            child = subprocess.Popen(
                [sys.executable, "-I", "-B", _CHILD],
                cwd=folder,
                env={},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            return child.wait(self.time_limit_s)
        except subprocess.TimeoutExpired:
            return None
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()


def code_of(answer: str) -> str:
    """Return the Python in an answer's fenced blocks, or the whole answer if it has none."""
    blocks = re.findall(r"^ *```(\w*) *\n(.*?)(?:^ *```|\Z)", answer, re.DOTALL | re.MULTILINE)
    python = [code for language, code in blocks if language.lower().startswith("py")]
    return "\n".join(python or [code for _, code in blocks[:1]]) or answer
