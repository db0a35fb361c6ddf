"""Removes Fast DDS's files in /dev/shm, which a process that ends abruptly leaves behind."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

_FOLDER = Path("/dev/shm")


def held_by(pid: int) -> set[str]:
    """Return the names of a process's own segments: it holds a lock file for each."""
    names = set()
    with contextlib.suppress(OSError):  # it has ended
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):  # it has closed this one
                lock = re.fullmatch(
                    rf"{_FOLDER}/(fastrtps_[0-9a-f]+)_el", str(descriptor.readlink())
                )
                # It also opens its peers' lock files, to see whether they are alive.
                if lock and "FLOCK" in Path(f"/proc/{pid}/fdinfo", descriptor.name).read_text():
                    names.add(lock[1])
    return names


def remove(segments: Iterable[str]) -> None:
    for name in segments:
        for file in (name, f"{name}_el", f"{name}_sl", f"sem.{name}_mutex"):
            with contextlib.suppress(FileNotFoundError, PermissionError):  # gone, or not ours
                (_FOLDER / file).unlink()


def remove_ports(ports: Iterable[int]) -> None:
    """Only for a domain that is empty: a peer would go on writing to the removed port."""
    remove(f"fastrtps_port{port}" for port in ports)
