"""Arms from manifests, whose fingers hold by friction."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import trimesh
from finger_rig import FingerRig

from monologue_core import files
from monologue_core.errors import StoppedError
from monologue_core.world.domain import Domain
from monologue_core.world.scene import Place
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.motion import obstacles

ROOT = Path(__file__).parents[3]
SMALL = files.load(ROOT / "config/domains/small_table.yaml", Domain)
OWN = ROOT / "examples/own_arm/arm.yaml"
TRAY = "{name: tray, shape: tray, size: [0.2, 0.3, 0.03], at: right side}"


def failure(table, *move):
    with pytest.raises(SkillError) as caught:
        table.move(*move)
    assert table.arm.ready
    return caught.value.code


@pytest.mark.parametrize("name", ["panda", "so101", OWN])
def test_each_arm_fills_a_bowl_and_takes_a_block_out_again(name):
    table = FingerRig(name, "{name: red block}, {name: blue block}, {name: red bowl}", 1, (), SMALL)
    for block in ("red block", "blue block"):
        table.move(block, "red bowl")
        assert table.thing(block).inside == table.thing("red bowl").id
    table.move("blue block", "right side", SMALL)
    assert math.dist(table.thing("blue block").xy, SMALL.locations["right side"]) < 0.01
    assert table.world.model.neq <= 1  # a mimic joint's, and no weld


def test_the_panda_reaches_the_nearest_and_the_farthest_location():
    table = FingerRig("panda", "{name: red block, at: middle}")
    for place, xy in (("top side", (0.25, 0)), ("bottom left corner", (-0.25, 0.25))) * 2:
        table.move("red block", place)
        assert math.dist(table.thing("red block").xy, xy) < 0.005


def test_what_is_out_of_reach_from_straight_above_is_taken_with_a_tilt():
    table = FingerRig("panda", "{name: red block, at: middle, yaw: 0}")
    table.world.set_down(0, (-0.33, 0.0))
    table.move("red block", "middle")
    assert table.closed_at[0].lean > 0.3
    assert table.world.position(0) == pytest.approx((0, 0, 0.02), abs=0.005)


def test_what_lies_too_near_the_base_for_the_arm_to_rise_is_taken_another_way():
    lock = "{name: lock, shape: box, size: [0.065, 0.047, 0.027], at: [0.241, 0.113], yaw: -0.6}"
    table = FingerRig("panda", lock)
    table.move("lock", "middle")
    assert table.world.position(0)[:2] == pytest.approx((0, 0), abs=0.005)


def test_a_block_that_is_hemmed_in_on_two_sides_is_taken_across_its_corners():
    blocks = "{name: red block, yaw: 0}, {name: blue block, yaw: 0}, {name: pink block, yaw: 0}"
    table = FingerRig("panda", blocks)
    spots = [(0, 0), (0.053, 0), (0, 0.053)]
    for index, xy in [*enumerate([(1, 1), (1, 2), (1, 3)]), *enumerate(spots)]:
        table.world.set_down(index, xy)
    table.move("red block", "right side")
    assert math.dist(table.thing("red block").xy, (0, -0.25)) < 0.005
    for index in (1, 2):
        assert table.world.position(index)[:2] == pytest.approx(spots[index], abs=0.001)


def test_what_is_too_heavy_for_friction_slips_and_is_then_taken_another_way():
    table = FingerRig("so101", "{name: red block, at: [0, 0.05], mass: 10}", domain=SMALL)
    table.arm.mover = replace(
        table.arm.mover, limits=replace(table.arm.mover.limits, payload=math.inf)
    )
    assert [failure(table, "red block", "right side", SMALL) for _ in range(2)] == [
        Code.DROPPED
    ] * 2
    first, second = table.closed_at
    assert abs(math.sin(first.yaw - second.yaw)) > 0.9


def test_a_miss_is_noticed_and_the_next_try_is_another_grasp():
    table = FingerRig("panda", "{name: red block, at: middle}")
    scene, (place, *_) = table.look(), SMALL.places
    table.world.set_down(0, (0.15, 0.15))
    with pytest.raises(SkillError, match="no hold"):
        table.arm.pick_and_place(scene.things[0], place, scene)
    table.world.set_down(0, (0.0, 0.0))
    table.arm.pick_and_place(scene.things[0], place, scene)
    missed, taken = table.closed_at
    assert abs(math.sin(missed.yaw - taken.yaw)) > 0.9
    assert math.dist(table.thing("red block").xy, place.xy) < 0.005


@pytest.mark.parametrize("name", ["panda", "so101"])
def test_a_drop_is_noticed_and_what_a_stop_left_in_the_fingers_is_put_back(name):
    table = FingerRig(name, "{name: red block, at: left side}", 0, ["drop"], SMALL)
    assert failure(table, "red block", "right side", SMALL) is Code.DROPPED
    start = table.thing("red block").xy
    table.stop_when = lambda: table.world.position(0)[1] < start[1] - 0.04
    with pytest.raises(StoppedError):
        table.move("red block", "right side", SMALL)
    assert table.holding
    table.stop_when = lambda: False
    table.arm.get_ready()
    assert table.arm.ready
    assert math.dist(table.thing("red block").xy, start) < 0.01


@pytest.mark.parametrize(
    "thing",
    [
        "{name: red bowl, at: left side}",
        "{name: rod, shape: box, size: [0.24, 0.02, 0.02], yaw: 0.7, at: left side}",
        "{name: ball, shape: sphere, size: [0.065, 0.065, 0.065], at: left side}",
    ],
)
def test_a_bowl_a_rod_and_a_ball_go_upright_into_a_tray(thing):
    table = FingerRig("panda", f"{thing}, {TRAY}")
    table.move(name := table.world.names[0], "tray")
    assert table.thing(name).inside == table.thing("tray").id
    assert table.thing(name).shape.bottom == pytest.approx(0.003, abs=0.002)
    assert table.thing("tray").xy == pytest.approx((0, -0.25), abs=0.002)


def test_a_bowl_is_carried_high_enough_to_swing_down_from_its_rim():
    carton = "{name: carton, shape: box, size: [0.04, 0.2, 0.17], at: [0, -0.02], yaw: 1.57}"
    table = FingerRig("panda", f"{{name: red bowl, at: left side}}, {carton}, {TRAY}")
    bowl, heights = table.thing("red bowl").shape, []

    def note():
        tool = table.arm.mover.kinematics.tool(table.joints)
        if table.holding and abs(tool.y + 0.02) < 0.03:
            heights.append(tool.z)

    table.stop_when = note
    table.move("red bowl", "tray")
    assert min(heights) > 0.17 + 1.8 * bowl.radius


def test_the_hand_misses_a_tall_neighbour_that_is_thicker_than_it_looks():
    carton = "{name: carton, shape: box, size: [0.09, 0.05, 0.17], at: [0, 0.2], yaw: 0}"
    table = FingerRig("panda", f"{{name: red block, at: [0, 0], yaw: 0}}, {carton}")
    table.world.set_down(1, (0.0, 0.122))
    block, real = table.thing("red block"), table.thing("carton")
    thin = replace(real, shape=replace(real.shape, size=(0.09, 0.032, 0.17)))
    table.arm.pick_and_place(block, Place("", (0, -0.2), 0.03), table.look().with_things(thin))
    assert table.world.position(0)[:2] == pytest.approx((0, -0.2), abs=0.005)
    assert table.world.position(1) == pytest.approx((0, 0.122, 0.085), abs=0.001)


def test_a_box_that_is_seen_against_the_arm_is_not_taken_to_go_on_upward():
    carton = "{name: carton, shape: box, size: [0.093, 0.048, 0.176], at: [0.226, -0.05], yaw: 0.5}"
    table = FingerRig("panda", carton, sighted=True)
    seen = table.arm.senses.heights()
    table.arm.senses.camera.close()
    assert obstacles.taken(seen, [table.thing("carton").shape]) == []


def test_a_hammer_whose_box_is_too_wide_is_taken_by_what_the_camera_saw(tmp_path):
    head = trimesh.creation.box((0.025, 0.11, 0.025)).apply_translation((0.07, 0, 0))
    (head + trimesh.creation.box((0.14, 0.022, 0.025))).export(file := tmp_path / "hammer.stl")
    scene = f"{{name: hammer, mesh: {file}, at: left side, yaw: 0.4, mass: 0.2}}, {TRAY}"
    assert failure(FingerRig("panda", scene), "hammer", "tray") is Code.UNREACHABLE
    table = FingerRig("panda", scene, sighted=True)
    table.move("hammer", "tray")
    table.arm.senses.camera.close()
    assert table.thing("hammer").inside == table.thing("tray").id
    assert np.abs(np.sin(table.closed_at[0].yaw - 0.4)) > 0.9  # across the handle
