"""A changed type breaks every node and bag of our users. Add a new type instead."""

import json
from pathlib import Path

from ament_index_python import get_package_share_path


def test_no_public_type_has_changed():
    built = (
        json.loads(file.read_text())["type_hashes"][0]
        for file in get_package_share_path("monologue_interfaces").glob("*/*.json")
    )
    pinned = Path(__file__).with_name("type_hashes.txt").read_text().splitlines()
    assert {f"{one['type_name']} {one['hash_string']}" for one in built} == set(pinned)
