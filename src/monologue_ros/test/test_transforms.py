"""The transform tree."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from tf2_msgs.msg import TFMessage

from monologue_core.lookahead import in_background
from monologue_ros import waiting
from monologue_ros.transforms import TransformListener, TransformTree, transform_to_msg


def pose(x=0.0, degrees=0.0):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[0, 3] = Rotation.from_euler("z", degrees, degrees=True).as_matrix(), x
    return matrix


def add(tree, parent, child, matrix, time_s=None):
    edge = transform_to_msg(parent, child, matrix, time_s or 0.0)
    tree.add(TFMessage(transforms=[edge]), static=time_s is None)


@pytest.fixture
def tree():
    """A camera on a wrist, whose samples came out of order."""
    tree = TransformTree()
    add(tree, "base", "table", pose(0.5, 180))
    add(tree, "/wrist", "/camera", pose(0.1))
    add(tree, "base", "wrist", pose(1.0, -170), 12.0)
    add(tree, "base", "wrist", pose(0.0, 150), 10.0)
    return tree


@pytest.mark.parametrize(
    ("time_s", "wrist"),
    [(10.0, pose(0, 150)), (11.0, pose(0.5, 170)), (12.0, pose(1, -170)), (0.0, pose(1, -170))],
)
def test_follows_a_moving_frame_the_short_way_round(tree, time_s, wrist):
    expected = np.linalg.inv(pose(0.5, 180)) @ wrist @ pose(0.1)
    assert tree.find("table", "camera", time_s) == pytest.approx(expected)
    assert tree.find("camera", "/table", time_s) == pytest.approx(np.linalg.inv(expected))


@pytest.mark.parametrize(
    ("source", "time_s", "cause"),
    [
        ("camera", 12.5, "'wrist' is known from 10.00 to 12.00 s, not at 12.50 s"),
        ("camera", 9.0, "not at 9.00 s"),
        ("lens", 11.0, "nothing publishes a frame 'lens'"),
        ("optical", 11.0, "separate trees, under 'tripod' and 'base'"),
    ],
)
def test_says_why_it_finds_nothing_and_never_extrapolates(tree, source, time_s, cause):
    add(tree, "tripod", "optical", pose())
    assert tree.find("table", source, time_s) is None
    assert cause in tree.explain("table", source, time_s)


def test_forgets_the_future_when_the_clock_starts_again(tree):
    add(tree, "base", "wrist", pose(3.0), 1.0)
    assert tree.find("base", "wrist", 1.0) == pytest.approx(pose(3.0))
    assert tree.find("base", "wrist", 11.0) is None


def test_survives_loops_and_what_is_no_rigid_motion(tree):
    add(tree, "camera", "base", pose())
    broken = transform_to_msg("base", "table", pose(), 0.0)
    broken.transform.rotation.w = 0.0
    tree.add(TFMessage(transforms=[broken]), static=True)
    assert tree.find("base", "table", 11.0) == pytest.approx(pose(0.5, 180))
    assert tree.find("nowhere", "camera", 11.0) is None


def test_a_lookup_ends_when_its_transform_comes_and_not_at_a_later_check(monkeypatch):
    monkeypatch.setattr(waiting, "_RECHECK_S", 600.0)
    hears, tries = {}, threading.Semaphore(0)
    node = SimpleNamespace(create_subscription=lambda _, topic, on, qos: hears.update({topic: on}))
    listener = TransformListener(node)
    find = listener.tree.find
    listener.tree.find = lambda *words: (find(*words), tries.release())[0]
    looking = in_background(lambda: listener.lookup("base", "wrist", 1.0, timeout_s=600))
    assert all(tries.acquire(timeout=30) for _ in range(2))  # the second is the wait's own
    hears["/tf"](TFMessage(transforms=[transform_to_msg("base", "wrist", pose(0.5), 1.0)]))
    assert looking.result(30) == pytest.approx(pose(0.5))
