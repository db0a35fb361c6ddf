"""Each run's folder: its nodes' logs, and the run file by which other commands find it."""

import fcntl
import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from monologue_bringup.network import DOMAIN, Settings
from monologue_core.cache import cache_dir
from monologue_core.errors import BadInputError

_KEPT = 20


@dataclass(frozen=True)
class Run:
    folder: Path
    network: Settings
    namespace: str = "/"

    @property
    def domain(self) -> str:
        return self.network[DOMAIN] or "0"

    @property
    def stop_request(self) -> Path:
        """A file that, once made, has the run's own command call the guard's stop."""
        return self.folder / "stop"


@contextmanager
def announce(network: Settings, namespace: str = "/") -> Iterator[Run]:
    """Make a run's folder. The run counts as going for as long as its file is locked."""
    root = cache_dir("runs")
    with FileLock(root / "lock"):
        for old in sorted(root.glob("*/run.json"))[:-_KEPT]:
            if not _locked(old):
                shutil.rmtree(old.parent)
        folder = root / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
        folder.mkdir(mode=0o700, exist_ok=True)
        file = (folder / "run.json").open("w")
        fcntl.flock(file, fcntl.LOCK_EX)
        print(json.dumps({"network": network, "namespace": namespace}), file=file, flush=True)
    with file:
        yield Run(folder, network, namespace)


def going() -> list[Run]:
    """Return this user's runs that have not ended."""
    root = cache_dir("runs")
    with FileLock(root / "lock"):
        files = filter(_locked, sorted(root.glob("*/run.json")))
        return [Run(file.parent, **json.loads(file.read_text())) for file in files]


def refuse_a_twin(network: Settings, namespace: str = "/") -> None:
    """Two graphs with the same names would take each other's goals, even those of a dry run."""
    domain = network[DOMAIN] or "0"
    if any((run.domain, run.namespace) == (domain, namespace) for run in going()):
        raise BadInputError(
            f"a graph is already running in ROS domain {domain} at {namespace}; "
            f"end it, or set another {DOMAIN}"
        )


def _locked(path: Path) -> bool:
    with path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
