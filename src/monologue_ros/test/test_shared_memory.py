import fcntl
import os
import subprocess

import pytest

from monologue_ros import shared_memory

OTHERS = {"fastrtps_port7410", "fastrtps_0a1b", "fastrtps_0a1b_el"}


def names(folder):
    return {file.name for file in folder.iterdir()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_memory, "_FOLDER", tmp_path)
    dead = {"fastrtps_port7000", "fastrtps_port7000_el", "sem.fastrtps_port7000_mutex"}
    for name in OTHERS | dead | {"fastrtps_port7399", "fastrtps_port7399_el"}:
        (tmp_path / name).touch()
    return tmp_path


def test_the_common_ports_stay_until_the_last_other_process_has_ended(folder):
    before = names(folder)
    command = ["flock", folder / "fastrtps_port7399_el", "sh", "-c", "echo; cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        shared_memory.remove_common_ports()
        assert names(folder) == before

    shared_memory.remove_common_ports()
    assert names(folder) == OTHERS


def test_a_port_of_this_process_is_no_segment_and_keeps_nothing(folder):
    with (
        (folder / "fastrtps_port7399_el").open() as port,
        (folder / "fastrtps_0a1b_el").open() as segment,
    ):
        fcntl.flock(port, fcntl.LOCK_EX)
        fcntl.flock(segment, fcntl.LOCK_EX)
        assert shared_memory.held_by(os.getpid()) == {"fastrtps_0a1b"}
        shared_memory.remove_common_ports()
    assert names(folder) == OTHERS
