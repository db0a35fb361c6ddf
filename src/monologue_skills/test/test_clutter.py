"""Plates, misjudged picks, and a target that is moved during the skill."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from mock_robot import MockArm, MockIo
from skill_bench import BLOCK, MOVE

from monologue_core.world.skills import Code
from monologue_interfaces.msg import Scene
from monologue_ros import qos
from monologue_skills.failure import SkillError
from monologue_skills.manipulation.pick_noise import PickNoise

BOTTLES = ["ketchup bottle", "mustard bottle", "water bottle"]


def test_three_bottles_go_side_by_side_on_a_plate_each_far_from_the_others(rig):
    table = rig(", ".join(f"{{name: {name}}}" for name in ["gray plate", *BOTTLES]))
    for name in BOTTLES:
        table.move(name, "gray plate")
    plate, *bottles = map(table.thing, ["gray plate", *BOTTLES])
    assert [(one.inside, round(one.shape.bottom, 3)) for one in bottles] == [(plate.id, 0.003)] * 3
    assert math.dist(bottles[0].xy, bottles[1].xy) > 0.1
    assert min(a.shape.gap(b.shape) for a, b in combinations(bottles, 2)) > 0.005


def test_a_cup_that_misses_does_not_lift_the_plate(rig):
    table = rig("{name: gray plate, at: middle}, {name: energy bar, at: gray plate}")
    bar, scene = table.thing("energy bar"), table.look()
    beside = replace(bar, shape=replace(bar.shape, grasp=(0.0, 0.05, 0.012)))
    with pytest.raises(SkillError) as caught:
        table.arm.pick_and_place(beside, MOVE.arguments[1], scene)
    assert caught.value.code is Code.NOTHING_GRASPED


def test_pick_noise_is_capped_new_at_each_pick_and_the_same_in_a_second_run():
    noise = PickNoise(0.01)
    first, again = (
        np.array([noise.misjudged(BLOCK, tracker).shape.grasp for _ in range(400)])
        for tracker in ("one", "another")
    )
    errors = first - BLOCK.shape.grasp
    assert (first == again).all()
    assert np.abs(errors).max(axis=0) == pytest.approx((0.015, 0.015, 0))
    assert errors[:, :2].std() == pytest.approx(0.0088, rel=0.06)  # of a capped Gaussian
    assert PickNoise(0.0).misjudged(BLOCK, "") == BLOCK


def test_a_load_goes_back_when_its_target_is_moved(rig):
    table = rig("{name: red block, at: left side}, {name: blue bowl, at: right side}")
    watched = []
    table.arm.watch = lambda things: watched.append([one.name for one in things])

    def alarm():
        if watched[-1] == ["blue bowl"] and table.world.position(0)[1] < 0.1:
            raise SkillError(Code.SCENE_CHANGED, "moved")

    table.stop_when = alarm
    with pytest.raises(SkillError, match="moved"):
        table.move("red block", "blue bowl")
    assert watched == [["red block", "blue bowl"], [], ["blue bowl"], []]
    assert table.world.position(0) == pytest.approx((0, 0.25, 0.02), abs=0.003)
    assert table.arm.ready


@pytest.mark.slow
def test_the_detectors_word_ends_a_motion(bench):
    arm = MockArm(bench.node, "scaled_joint_trajectory_controller", pace=1.0)
    MockIo(bench.node)
    alarms = bench.node.create_publisher(Scene, "watch/gone", 10)
    bench.node.create_subscription(Scene, "watch", alarms.publish, qos.LATCHED)
    bench.start(["ur5e"], ["frames", "arm", "gripper", "guard"], arm={"sensor_timeout": 3.0})
    bench.until(alarms.get_subscription_count)
    assert bench.do(MOVE) == (Code.SCENE_CHANGED, "the block has been moved")
    assert "cancelled" in arm.endings
    assert not bench.stopped
