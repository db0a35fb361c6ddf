"""Describes a run in words that can be published: no folder of this machine, and no address."""

import hashlib
import os
import platform
import re
import shlex
import subprocess
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from monologue_bench.store import Record

_URL = re.compile(r"\b\w+://[^\s'\"()]*[^\s'\"():,.;]")
_FOLDERS = re.compile(r"(?<![\w.~/-])(?:~|\.\.?)?/(?:[^\s/'\"]+/)+(?=[^\s/'\"])")


def describe(suite: str, settings: Record, words: Sequence[str]) -> Record:
    """Return the line that goes before a run's episodes."""
    return {
        "suite": suite,
        "settings": settings,
        "command": shlex.join(["monologue", *map(_anonymous_word, words)]),
        "hardware": f"{_processor()}, {len(os.sched_getaffinity(0))} cores allowed",
        "commit": _commit(),
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
    }


def anonymous(text: str) -> str:
    """Return a message with only the last part of each path, and without its URLs."""
    return _FOLDERS.sub("", _URL.sub("URL", text))


def fingerprint(file: Path) -> str:
    """Return a name for a file that changes with its content."""
    return f"{file.name} {hashlib.sha256(file.read_bytes()).hexdigest()[:8]}"


def _anonymous_word(word: str) -> str:
    option, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
    is_path = value.startswith(("/", "~", ".."))
    return option + equals + (Path(value).name if is_path else _URL.sub("URL", value))


def _processor() -> str:
    named = re.search(r"^model name\s*:\s*(.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return named[1] if named else platform.machine()


def _commit() -> str | None:
    """None where this code doesn't run from a checkout of its own."""

    def git(*words: str) -> str:
        here = Path(__file__).parent
        return subprocess.check_output(
            ["git", "--no-optional-locks", *words], cwd=here, stderr=subprocess.DEVNULL, text=True
        ).strip()

    try:
        git("ls-files", "--error-unmatch", "__init__.py")
        changed = git("status", "--porcelain", "--untracked-files=no")
        return git("rev-parse", "--short", "HEAD") + ("-dirty" if changed else "")
    except (OSError, subprocess.CalledProcessError):
        return None
