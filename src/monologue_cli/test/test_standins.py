"""The stand-ins must be upstream's types on the wire, or real drivers would not hear us."""

import json
import os
from pathlib import Path

import pytest

STANDINS = Path(__file__).parents[3] / "standins"

# RIHS01 hashes that Jazzy's generator gives for upstream's files: control_msgs 5.8.0, geometry2's
# jazzy branch, nav2_msgs 1.3.13, ur_msgs 2.0 and vision_msgs 4.1.1. Each covers all the types that
# it contains.
UPSTREAM = {
    "control_msgs/action/FollowJointTrajectory": (
        "738ebcb7a2d7cfa42f9f1001cc99ce3a4383d1cfe508015d9be8485e4b1c66f6"
    ),
    "control_msgs/action/GripperCommand": (
        "e17c0e644eccf14bea84a0a93e0977182872c2eb7873ca6694900059b46dbc84"
    ),
    "control_msgs/action/ParallelGripperCommand": (
        "adfd3c1ebe8abc38ebcc0e454b6423d291d4010dd5697d14eca5b9be4726ae18"
    ),
    "nav2_msgs/action/NavigateToPose": (
        "a56dba8a3234a1215e610180dc703ae25bbf406dded8b54887891c9732857eab"
    ),
    "tf2_msgs/msg/TFMessage": "e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087",
    "ur_msgs/msg/IOStates": "7a62606d52c4b2aaa3fd3c5bc565cfda9c6fe8c2d69bbc7e3eadccde4cfc2a32",
    "ur_msgs/srv/SetIO": "5cb0c89ea4479b2947fccdac0f92dd6636c4b7fc3a312f79ec7fb68a1daa6cd5",
    "vision_msgs/msg/Detection3DArray": (
        "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018"
    ),
}

pytestmark = pytest.mark.skipif(
    "MONOLOGUE_OVERLAY" not in os.environ, reason="stand-ins are built only beside the wheels"
)


def hashes(name):
    description = Path(os.environ["MONOLOGUE_OVERLAY"], "share", f"{name}.json").read_text()
    return {one["type_name"]: one["hash_string"] for one in json.loads(description)["type_hashes"]}


@pytest.mark.parametrize("name", UPSTREAM)
def test_the_type_hash_is_upstreams(name):
    assert hashes(name)[name] == f"RIHS01_{UPSTREAM[name]}"


def test_no_stand_in_goes_unchecked():
    declared = {str(file.relative_to(STANDINS).with_suffix("")) for file in STANDINS.glob("*/*/*")}
    assert declared <= {contained for name in UPSTREAM for contained in hashes(name)}
