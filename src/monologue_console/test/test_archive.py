"""Which episodes are served. Their steps and frames are tested on a running graph's recordings."""

import json
import os

import pytest

from monologue_console.archive import Archive, NotFoundError
from monologue_console.entries import to_json


def record(folder, **description):
    folder.mkdir(parents=True)
    (folder / "episode.json").write_text(json.dumps({"format_version": 1} | description))
    return folder


def test_the_newest_comes_first_and_a_bad_one_hides_none(tmp_path):
    record(tmp_path / "z", started="2026-01-01T10:00:00", outcome={"outcome": "failed"})
    record(tmp_path / "bench" / "a", started="2026-01-02T10:00:00", instruction="half \ud800")
    record(tmp_path / "future", format_version=99)
    newest, older, future = json.loads(to_json(Archive(tmp_path).listing()).encode())
    assert (newest["name"], newest["complete"]) == ("bench/a", False)
    assert (older["name"], older["outcome"]) == ("z", "failed")
    assert "upgrade" in future["problems"][0]


def test_a_folder_that_is_not_there_yet_has_no_episodes(tmp_path):
    assert Archive(tmp_path / "episodes").listing() == []


def test_an_episode_with_an_odd_name_and_no_bag_opens(tmp_path):
    record(tmp_path / os.fsdecode(b"caf\xe9 #1?"), instruction="Stack")
    archive = Archive(tmp_path)
    [summary] = archive.listing()
    assert archive.episode(summary["name"])["instruction"] == "Stack"
    for index in (0, -1):
        with pytest.raises(NotFoundError):
            archive.frame(summary["name"], index)


def test_nothing_outside_the_folder_is_served(tmp_path):
    private, served = record(tmp_path / "private"), tmp_path / "served"
    (private / "episode_0.mcap").touch()
    (record(served / "bag") / "episode_0.mcap").symlink_to(private / "episode_0.mcap")
    (served / "folder").symlink_to(private)
    (served / "description").mkdir()
    (served / "description" / "episode.json").symlink_to(private / "episode.json")
    archive = Archive(served)
    assert archive.listing() == []
    for name in ("../private", str(private), "folder", "bag", "description", "", "\0"):
        with pytest.raises(NotFoundError):
            archive.episode(name)
