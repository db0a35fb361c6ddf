"""episodes/ has one recorded episode of each format version. They are never changed or removed."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def kept():
    """A question and its answer, then three moves, of which the first drops its block."""
    return Path(__file__).with_name("episodes") / "version_1"


@pytest.fixture
def copy(kept, tmp_path):
    return Path(shutil.copytree(kept, tmp_path / "episode"))
