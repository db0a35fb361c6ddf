"""Where downloads and builds are kept."""

import os
from pathlib import Path


def cache_dir(name: str) -> Path:
    """Return a folder of the cache, making it if need be. `run` has the same rule for the root."""
    shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = Path(os.environ.get("MONOLOGUE_CACHE") or shared / "inner-monologue").absolute() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
