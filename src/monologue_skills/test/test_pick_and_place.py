import math
from dataclasses import replace

import numpy as np
import pytest

from monologue_core.errors import StoppedError
from monologue_core.world.scene import Place, Scene, Sight
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError

BLOCKS = ["red block", "green block", "blue block", "pink block"]
LOOSE = ", ".join(f"{{name: {name}}}" for name in BLOCKS)


def fails(code, attempt, *arguments):
    with pytest.raises(SkillError) as caught:
        attempt(*arguments)
    assert caught.value.code is code, caught.value


def test_reaches_every_corner_of_the_workspace(rig):
    table = rig("{name: red block, at: middle}")
    for xy in [(0.3, 0.3), (-0.3, -0.3), (0.3, 0.0), (-0.3, 0.3), (0.3, -0.3)]:
        table.move("red block", Place("edge", xy, 0.036))
        assert math.dist(table.thing("red block").xy, xy) < 0.003
        assert table.arm.ready
    assert table.peak_force < 10


def test_fetches_what_has_tumbled_to_the_limit_of_its_reach(rig):
    tower = "{name: green block, at: bottom left corner}, {name: blue block, at: green block}, "
    table = rig("{name: red block}, " + tower + "{name: pink block, at: blue block}")
    table.world.set_down(0, (-0.365, 0.24))
    table.move("red block", "pink block")
    assert table.thing("red block").shape.center == pytest.approx((-0.25, 0.25, 0.14), abs=0.003)


@pytest.mark.parametrize("corner", ["bottom left corner", "top side"])
def test_builds_a_straight_tower(rig, corner):
    table = rig(LOOSE, seed=1)
    for name, target in zip(BLOCKS, [corner, *BLOCKS], strict=False):
        table.move(name, target)
    base, top = table.thing(BLOCKS[0]), table.thing(BLOCKS[-1])
    assert top.shape.top == pytest.approx(0.16, abs=0.002)
    assert math.dist(base.xy, top.xy) < 0.004


def test_fills_a_bowl_and_empties_it(rig):
    table = rig(LOOSE + ", {name: red bowl, at: top right corner}", seed=2)
    for name in BLOCKS:
        table.move(name, "red bowl")
    bowl = table.thing("red bowl")
    assert [table.thing(name).inside for name in BLOCKS] == [bowl.id] * 4
    assert (
        sorted(round(table.thing(name).shape.top, 2) for name in BLOCKS) == [0.04] * 2 + [0.08] * 2
    )
    for name in reversed(BLOCKS):
        table.move(name, "middle")
    assert all(math.hypot(*table.thing(name).xy) < 0.036 for name in BLOCKS)


def test_carries_a_bowl(rig):
    table = rig("{name: red bowl, at: left side}, {name: red block, at: middle}")
    table.move("red bowl", "right side")
    assert math.dist(table.thing("red bowl").xy, (0, -0.25)) < 0.003
    assert math.hypot(*table.thing("red block").xy) < 0.001


def test_passes_a_tower_without_touching_it(rig):
    tower = "{name: green block, at: middle}, {name: blue block, at: green block}, "
    tower += "{name: pink block, at: blue block}, {name: cyan block, at: pink block}"
    table = rig("{name: red block, at: [0, 0.06]}, " + tower)
    table.move("red block", Place("other side", (0.0, -0.06), 0.01))
    assert table.thing("cyan block").shape.center == pytest.approx((0, 0, 0.14), abs=0.001)


def test_says_why_it_cannot_start_and_does_not_move(rig):
    table = rig(
        "{name: red block}, {name: blue block, at: red block}, {name: green block},"
        "{name: red bowl}, {name: gray bowl, at: middle}"
    )
    table.stop_when = lambda: True
    fails(Code.COVERED, table.move, "red block", "middle")
    fails(Code.COVERED, table.move, "green block", "red block")
    fails(Code.BAD_REQUEST, table.move, "green block", "green block")
    fails(Code.NO_ROOM, table.move, "red bowl", "middle")
    fails(Code.UNREACHABLE, table.move, "green block", Place("far away", (-0.6, 0.0), 0.04))
    hidden = replace(table.thing("green block"), sight=Sight.HIDDEN)
    fails(
        Code.NOT_VISIBLE,
        table.arm.pick_and_place,
        hidden,
        Place("here", (0, 0), 0.04),
        Scene((hidden,)),
    )


def test_reports_an_empty_grasp(rig):
    table = rig("{name: red block, at: middle}")
    scene = table.look()
    table.world.set_down(0, (0.1, 0.1))
    place = Place("there", (-0.2, 0), 0.04)
    fails(Code.NOTHING_GRASPED, table.arm.pick_and_place, scene.things[0], place, scene)
    assert table.arm.ready


def test_reports_a_drop_and_can_try_again(rig):
    table = rig("{name: red block, at: left side}", disturb=["drop"])
    fails(Code.DROPPED, table.move, "red block", "right side")
    table.move("red block", "right side")
    assert math.dist(table.thing("red block").xy, (0, -0.25)) < 0.005


@pytest.mark.parametrize("mass", [1.1, 20])
def test_leaves_what_is_too_heavy_where_it_was(rig, mass):
    table = rig(f"{{name: red block, at: left side, mass: {mass}}}")
    fails(Code.TOO_HEAVY, table.move, "red block", "right side")
    assert table.arm.ready
    assert table.thing("red block").shape.center == pytest.approx((0, 0.25, 0.02), abs=0.001)


def test_moves_what_is_just_within_the_payload(rig):
    table = rig("{name: red block, at: left side, mass: 0.95}")
    table.move("red block", "right side")
    assert math.dist(table.thing("red block").xy, (0, -0.25)) < 0.003


def test_a_hard_landing_is_not_taken_for_weight(rig, monkeypatch):
    table = rig("{name: red block, at: left side}")
    felt = type(table).force.fget

    def stiff(self):
        resting = self.holding and math.dist(self.world.position(0), (0, 0.25, 0.02)) < 0.001
        return tuple(felt(self) + np.array([0, 0, 50.0]) * resting)

    monkeypatch.setattr(type(table), "force", property(stiff))
    table.move("red block", "right side")
    assert math.dist(table.thing("red block").xy, (0, -0.25)) < 0.003


def test_the_descent_stops_on_something_unseen(rig):
    table = rig("{name: red block, at: left side}, {name: blue block, at: middle}")
    red = table.thing("red block")
    table.arm.pick_and_place(red, Place("middle", (0, 0), 0.036), Scene((red,)))
    assert table.thing("red block").rests_on == (table.thing("blue block").id,)


def test_what_a_stop_left_in_the_cup_is_put_back(rig):
    table = rig("{name: red block, at: left side}")
    table.stop_when = lambda: table.world.position(0)[1] < 0.1
    with pytest.raises(StoppedError):
        table.move("red block", "right side")
    assert table.holding
    table.stop_when = lambda: False
    table.arm.get_ready()
    assert table.arm.ready
    assert math.dist(table.thing("red block").xy, (0, 0.25)) < 0.003


@pytest.mark.parametrize("disturbance", ["knock-over", "steal"])
@pytest.mark.parametrize("seed", range(3))
def test_a_disturbance_undoes_the_first_placement_only(rig, disturbance, seed):
    table = rig("{name: red block}, {name: blue block}", seed, [disturbance])
    table.move("red block", "blue block")
    assert table.thing("red block").on_table
    table.move("red block", "blue block")
    assert not table.thing("red block").on_table
    assert table.disturbances.struck == [disturbance]


def test_points_at_an_object_without_touching_it(rig):
    table = rig("{name: red block, at: left side}, {name: red bowl, at: right side}")
    for name in ("red block", "red bowl"):
        thing = table.thing(name)
        table.arm.point_at(thing, table.look())
        above = (*thing.xy, thing.shape.top + 0.03)
        assert table.world.cup_position == pytest.approx(above, abs=0.002)
        table.arm.get_ready()
        assert table.arm.ready
        assert table.thing(name).xy == pytest.approx(thing.xy, abs=1e-4)


@pytest.mark.parametrize("degrees", [30, -135])
def test_turns_an_object_where_it_stands(rig, degrees):
    table = rig("{name: blue block, at: middle}, {name: red block, at: blue block}")
    before = table.thing("red block").shape
    table.arm.turn(table.thing("red block"), math.radians(degrees), table.look())
    after = table.thing("red block").shape
    assert after.center == pytest.approx(before.center, abs=0.003)
    assert abs(math.remainder(math.degrees(after.yaw - before.yaw) - degrees, 90)) < 2
    assert table.arm.ready
