"""Removes Fast DDS's files in /dev/shm, which a process that ends abruptly leaves behind."""

import contextlib
import fcntl
from collections.abc import Iterable
from pathlib import Path

_FOLDER = Path("/dev/shm")


def held_by(pid: int) -> set[str]:
    """Return the names of a process's own segments and ports: each has a lock file open."""
    names = set()
    with contextlib.suppress(OSError):  # it has ended
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):  # it has closed this one
                file = descriptor.readlink()
                if file.match(f"{_FOLDER}/fastrtps_*_el"):
                    names.add(file.name.removesuffix("_el"))
    return names


def abandoned(name: str) -> bool:
    """Whether no process holds it. A port passes to the next node that starts in the domain."""
    try:
        with (_FOLDER / f"{name}_el").open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def remove(names: Iterable[str]) -> None:
    for name in names:
        for file in (name, f"{name}_el", f"sem.{name}_mutex"):
            (_FOLDER / file).unlink(missing_ok=True)
