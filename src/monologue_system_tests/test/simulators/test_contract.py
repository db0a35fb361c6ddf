"""What every simulator's driver must do, seen only through ROS."""

import json
import math
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import trimesh
from action_msgs.msg import GoalStatus

from monologue_bringup import graph
from monologue_core.errors import PartFailedError
from monologue_description import robot
from monologue_ros.convert import seconds, xyz
from monologue_ros.images import depth_from_msg


def cup_down(pan, lift, elbow):
    return [pan, lift, elbow, -math.pi / 2 - lift - elbow, -math.pi / 2, pan]


# The cup high over a block, 1 cm over where it will touch, and 8 mm past that.
OVER_RED, NEAR_RED, ON_RED = (
    cup_down(-0.2699, *arm) for arm in [(-1.5266, 1.9121), (-1.3977, 2.0612), (-1.367, 2.0819)]
)
OVER_BLUE, NEAR_BLUE, ON_BLUE = (
    cup_down(-0.4619, *arm) for arm in [(-1.5347, 1.8127), (-1.4351, 1.9821), (-1.41, 2.0067)]
)


def pick_red(driver):
    driver.move(OVER_RED, each_s=1.5)
    driver.move(NEAR_RED, ON_RED, each_s=0.3)
    driver.grip(True)
    driver.holds(True)
    driver.move(OVER_RED, OVER_BLUE)


def put_on_blue(driver):
    driver.move(NEAR_BLUE, ON_BLUE, each_s=0.3)
    driver.grip(False)
    driver.holds(False)
    driver.move(OVER_BLUE)
    driver.wait(0.5)


def test_the_clock_runs_while_a_client_polls(driver):
    end_s, deadline = seconds(driver.next("/clock").clock) + 1, time.monotonic() + 20
    while driver.time_s < end_s:
        assert time.monotonic() < deadline
        driver.truth()


def test_description_joints_and_frames_agree(driver):
    assert driver.latest("robot_description").data == robot.URDF.read_text()
    assert driver.follow([(OVER_RED[::-1], 1.5)], robot.JOINTS[::-1]).succeeded
    state = driver.next("joint_states")
    assert tuple(state.name) == robot.JOINTS
    assert list(state.position) == pytest.approx(OVER_RED, abs=0.002)
    cup = driver.transforms.lookup("table", robot.CUP_FRAME, seconds(state.header.stamp))
    assert cup[:3, 3] == pytest.approx([0, 0, 0.15], abs=0.002)
    assert cup[:3, 2] == pytest.approx([0, 0, -1], abs=0.005)


def test_the_camera_shows_things_where_they_are(driver):
    (red, green, blue), depth_error = driver.sees((0, 0, 0.04))
    assert red > 180 > 60 > max(green, blue)
    assert depth_error == pytest.approx(0, abs=0.002)
    assert driver.sees((0.25, -0.25, 0))[1] == pytest.approx(0, abs=0.002)
    assert math.isnan(depth_from_msg(driver.latest("camera/depth/image_raw"))[0, 0])


@pytest.mark.parametrize(
    ("points", "names"),
    [
        ([(OVER_RED[:5], 1, [0.0] * 5)], robot.JOINTS[:5]),
        ([], robot.JOINTS),
        ([(OVER_RED, 1, [0.1] * 6)], robot.JOINTS),
        ([(OVER_RED, 2), (OVER_BLUE, 1)], robot.JOINTS),
        ([([math.nan] * 6, 1)], robot.JOINTS),
    ],
    ids=["partial", "empty", "ends moving", "out of order", "not finite"],
)
def test_a_bad_trajectory_is_rejected(running, points, names):
    with pytest.raises(PartFailedError, match="rejected"):
        running.follow(points, names)


def test_a_path_through_the_table_is_aborted(driver):
    driver.move(OVER_RED, each_s=1.5)
    ended = driver.follow([(cup_down(-0.2699, -0.5, 2.0), 0.6)])
    assert ended.status == GoalStatus.STATUS_ABORTED
    assert ended.result.error_code == ended.result.PATH_TOLERANCE_VIOLATED


def test_a_cancel_holds_the_arm_and_a_new_goal_preempts(driver):
    def away_from(pan):
        return lambda: abs(driver.latest("joint_states").position[0] - pan) > 0.01

    # To and fro, for longer than even an unpaced simulator gets through.
    pan, *rest = robot.LOOK_POSE
    swaying = [([pan + 0.1 * (n % 2), *rest], 3.0 * n) for n in range(1, 400)]
    assert driver.joints == pytest.approx(robot.LOOK_POSE, abs=0.002)
    assert driver.follow(swaying, cancel_when=away_from(pan)).cancelled
    held = driver.joints
    driver.wait(0.5)
    assert driver.joints == pytest.approx(held, abs=0.002)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(driver.follow, swaying)
        driver.until(away_from(held[0]))
        driver.move(robot.LOOK_POSE, each_s=3.0)
    assert first.result().status == GoalStatus.STATUS_ABORTED


def test_force_grows_gently_with_the_cups_travel(driver):
    driver.move(OVER_RED, NEAR_RED, each_s=1.5)
    driver.wait(0.2)
    free = driver.force
    driver.move(ON_RED, each_s=0.3)
    driver.wait(0.2)
    assert driver.latest("wrench").header.frame_id == "tool0"
    x, y, z = driver.force - free
    assert -10 < z < -3.5  # past the 3 N that end a descent, and far from crushing
    assert math.hypot(x, y) < 1.5


def test_motion_through_the_air_does_not_read_as_a_touch(driver):
    driver.move(OVER_RED, each_s=1.5)
    free = driver.force

    def touched():
        return any(
            math.dist(xyz(one.wrench.force), free) > 3 for one in driver.heard["wrench"].copy()
        )

    bobbing = [(to, 0.8 * n) for n, to in enumerate([NEAR_RED, OVER_RED] * 3, 1)]
    assert driver.follow(bobbing, cancel_when=touched).succeeded


def test_suction_holds_only_what_it_touches(driver):
    driver.grip(True)
    driver.move(OVER_RED, NEAR_RED, OVER_RED, each_s=1.5)
    driver.holds(False)
    assert driver.position("red block") == pytest.approx((0, 0, 0.02), abs=0.001)


def test_a_block_is_carried_and_stacked(driver):
    pick_red(driver)
    assert [one.location for one in driver.truth().objects] == ["gripper", ""]
    assert driver.position("red block") == pytest.approx((0, 0.1, 0.17), abs=0.003)
    put_on_blue(driver)
    assert driver.position("red block") == pytest.approx((0, 0.1, 0.06), abs=0.003)
    assert not driver.truth().struck


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "at_least"), [("knock-over", 0.04), ("steal", 0.1), ("place-noise", 0.004)]
)
def test_a_disturbance_spoils_a_placement(driver, name, at_least):
    assert driver.disturb(name).success
    pick_red(driver)
    put_on_blue(driver)
    assert driver.truth().struck == [name]
    x, y, z = driver.position("red block")
    assert math.dist((x, y), (0, 0.1)) > at_least
    assert z > 0.015


@pytest.mark.slow
def test_a_drop_strikes_in_the_air(driver):
    def armed():
        return json.loads(driver.latest("sim/state").data)["armed"]

    assert driver.disturb("drop").success
    driver.until(lambda: armed() == ["drop"])
    pick_red(driver)
    driver.holds(False)
    driver.until(lambda: not armed())
    driver.wait(0.5)
    assert driver.truth().struck == ["drop"]
    assert driver.position("red block")[2] < 0.07


@pytest.mark.slow
def test_a_reset_starts_over_but_for_the_clock(driver):
    pick_red(driver)
    assert driver.disturb("drop").success
    before_s = driver.time_s
    assert driver.reset("objects: [{name: green bowl, at: top left corner}]").success
    driver.holds(False)
    assert seconds(driver.next("/clock").clock) > before_s
    assert driver.joints == pytest.approx(robot.LOOK_POSE, abs=0.002)
    truth = driver.truth()
    assert [(one.name, one.location) for one in truth.objects] == [
        ("green bowl", "top left corner")
    ]
    assert not truth.struck
    assert driver.sees((0, 0.1, 0))[1] == pytest.approx(0, abs=0.002)
    assert driver.sees((0.25, 0.25, 0.003))[1] == pytest.approx(0, abs=0.001)


def test_bad_requests_change_nothing(driver):
    assert "did you mean 'red block'" in driver.reset("objects: [{name: red blok}]").message
    assert "did you mean 'knock-over'" in driver.disturb("knockover").message
    assert [one.name for one in driver.truth().objects] == ["red block", "blue block"]


@pytest.mark.slow
@pytest.mark.parametrize("simulator", ["mujoco"])  # Gazebo itself is in the cache
def test_the_old_world_runs_on_while_a_new_mesh_is_split(start, tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLOGUE_CACHE", str(cache := tmp_path / "cache"))
    trimesh.creation.torus(0.04, 0.01).export(tmp_path / "ring.stl")
    with start() as driver, ThreadPoolExecutor() as pool:
        reset = pool.submit(driver.reset, "objects: [{name: ring, mesh: ring.stl, color: red}]")
        driver.until(lambda: any(cache.glob("meshes/*.lock")))
        assert [one.name for one in driver.truth().objects] == ["red block", "blue block"]
        assert not any(cache.glob("meshes/*.npz"))
        assert reset.result().success
        assert [one.name for one in driver.truth().objects] == ["ring"]


@pytest.mark.slow
def test_a_wrist_camera_sees_the_workspace_from_its_profiles_pose(start):
    nodes = graph.resolve([graph.read("graph", "tabletop"), graph.read("profile", "wrist_camera")])
    with start(camera=nodes["sim"].parameters["camera"]) as driver:
        driver.move(nodes["arm"].parameters["look_pose"], each_s=1.5)
        driver.wait(0.5)
        assert driver.latest("robot_description").data == robot.description("wrist")
        for spot in [(0, 0, 0.04), *((x, y, 0) for x in (-0.3, 0.3) for y in (-0.3, 0.3))]:
            assert driver.sees(spot)[1] == pytest.approx(0, abs=0.002)
