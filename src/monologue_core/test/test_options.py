"""Facts, and the calls that they lead to."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monologue_core.goals.facts import Apart, On, Stacked
from monologue_core.goals.goal import Goal
from monologue_core.planning.loop_detection import Attempts
from monologue_core.planning.options import options
from monologue_core.reflexion.advice import Task
from monologue_core.shorthand.parsing import parse
from monologue_core.world.balance import footing
from monologue_core.world.scene import Place
from monologue_core.world.skills import Call, Code, Result

BLOCKS = ("red block", "blue block", "green block", "pink block")
BOWLS = ("red bowl", "blue bowl")
TASKS = [
    'put("red block", "blue block")',
    'put(every("block"), "red bowl")',
    'put(every("block"), "left side")',
    'put(every("block"), different(every("corner")))',
    'put(every("block"), the("bowl", color_of=each))',
    'put(every("block"), a("bowl", not_color_of=each))',
    'put(every("block"), "table")',
    'put("red block", behind("blue bowl"))',
    'put("red block", beside("blue block"))',
    'stack(every("block"))',
    'stack(every("block"), to="top side")',
    'stack(every("block"), to="red block")',
    'stack(["pink block", every("block", other=True)], order="down")',
    'swap("red block", "blue block")',
]


def offered(robot, domain, *facts):
    return [call.text for call in options(Goal((facts,)), robot.observe(), robot.skills(), domain)]


def test_a_fact_about_a_missing_object_is_unknown(toy, domain):
    robot = toy("red block", "red bowl", "blue bowl").lose("red bowl")
    assert On((1,), (2,)).check(robot.observe()) is None
    assert offered(robot, domain, On((1,), (2,))) == []
    assert offered(robot, domain, On((1,), (2, 3))) == ["move the red block to the blue bowl"]


def test_two_short_towers_are_not_one_stack(toy):
    robot = toy(*BLOCKS).put("red block", "blue block").put("green block", "pink block")
    assert Stacked((1, 2)).check(robot.observe())
    assert Stacked((1, 2, 3, 4)).check(robot.observe()) is False


def test_two_in_one_bowl_are_not_apart(toy, domain):
    robot = toy(*BLOCKS[:2], *BOWLS).put("red block", "red bowl").put("blue block", "red bowl")
    assert offered(robot, domain, Apart((1, 2), (3, 4))) == ["move the blue block to the blue bowl"]


def test_a_covered_object_is_dug_out_from_the_top(toy, domain):
    robot = toy(*BLOCKS).put("blue block", "red block").put("green block", "blue block")
    assert offered(robot, domain, On((1,), (4,))) == ["move the green block to the free spot"]


def test_nothing_is_built_on_an_object_that_has_yet_to_move(toy, domain):
    calls = offered(toy(*BLOCKS), domain, On((1,), (2,)), On((2,), (3,)))
    assert calls == ["move the blue block to the green block"]


def shift(robot, name, dx, dy):
    thing = robot.things[name]
    x, y, z = thing.shape.center
    robot.things[name] = replace(thing, shape=replace(thing.shape, center=(x + dx, y + dy, z)))
    return robot


@pytest.mark.parametrize(("jut", "first"), [(0.0, "red"), (0.003, "red"), (0.015, "green")])
def test_only_what_juts_out_above_an_object_is_set_aside(toy, domain, jut, first):
    robot = toy(*BLOCKS).put("red block", Place("", (0, 0), 0))
    robot.put("blue block", Place("", (0.041, 0), 0)).put("green block", "blue block")
    green = robot.things["green block"]
    robot.things["green block"] = replace(green, shape=green.shape.raised(0.001))
    [call] = offered(shift(robot, "green block", -jut, 0), domain, On((1,), (4,)))
    assert call.startswith(f"move the {first} block")


def test_what_fell_beside_its_target_goes_first(toy, domain):
    robot = toy(*BLOCKS).put("red block", Place("", (0.05, 0.0), 0))
    facts = [On((one,), (Place("middle", (0.0, 0.0), 0.036),)) for one in (1, 2, 3)]
    assert offered(robot, domain, *facts) == ["move the red block to the middle"]


def test_a_tower_is_begun_away_from_the_edge(toy, domain):
    robot = toy(*BLOCKS[:2]).put("red block", Place("", (0.25, 0.0), 0))
    assert offered(robot, domain, Stacked((1, 2))) == ["move the red block to the blue block"]


def test_an_overhang_narrows_the_footing_on_its_side(toy):
    scene = shift(toy(*BLOCKS).put("red block", "blue block"), "red block", 0.016, 0).observe()
    sound = footing(scene[1], scene)
    assert sound.size[:2] == pytest.approx((0.028, 0.04))
    assert sound.xy == pytest.approx((scene[2].xy[0] + 0.01, scene[2].xy[1]))


@pytest.mark.parametrize(
    ("off", "move"), [(0.01, "green block to the red"), (0.019, "red block to the blue")]
)
def test_a_top_that_leaves_little_footing_is_set_again(toy, domain, off, move):
    robot = shift(toy(*BLOCKS[:3]).put("red block", "blue block"), "red block", off, off)
    assert offered(robot, domain, Stacked((1, 2, 3))) == [f"move the {move} block"]


def test_an_object_that_only_overhangs_another_is_not_on_it(toy, domain):
    robot = shift(toy(*BLOCKS[:2]).put("red block", "blue block"), "red block", 0.03, 0)
    assert Stacked((1, 2)).check(robot.observe()) is False
    assert offered(robot, domain, On((1,), (2,))) == ["move the red block to the blue block"]


def test_nothing_is_added_to_a_tower_that_pins_one_of_its_blocks(toy, domain):
    robot = toy(*BLOCKS).put("red block", "blue block")
    shift(
        robot.put("green block", Place("", robot.things["blue block"].xy, 0)),
        "green block",
        0.04,
        0,
    )
    robot.things["red block"] = replace(robot.things["red block"], rests_on=(2, 3))
    assert offered(robot, domain, Stacked((1, 2, 3, 4))) == ["move the red block to the free spot"]


def test_a_lost_block_is_sought_behind_a_tall_tower_only(toy, domain):
    robot, stack = toy(*BLOCKS).put("red block", "blue block"), Stacked((1, 2, 3, 4))
    assert offered(robot.lose("pink block"), domain, stack) == []
    robot.put("green block", "red block")
    assert offered(robot, domain, stack) == ["move the green block to the free spot"]
    assert offered(robot, domain, On((4,), (3,))) == []  # that tower is not its own


def test_a_repeat_counts_only_in_the_same_arrangement(toy):
    robot, attempts = toy(*BLOCKS), Attempts()
    scene = robot.observe()
    call = Call(robot.skills()[1], scene.things[:2])
    for _ in range(3):
        assert not attempts.exhausted(0, scene, call)
        attempts.note(0, scene, call, Result(Code.DROPPED))
    assert attempts.exhausted(0, scene, call)
    moved = robot.put("red block", Place("aside", (0, 0), 0)).observe()
    assert not attempts.exhausted(0, moved, call)
    attempts.note(0, moved, call, Result(Code.UNREACHABLE))
    assert attempts.exhausted(0, moved, call)


@pytest.mark.parametrize("task", TASKS)
@settings(derandomize=True, deadline=None, max_examples=15)
@given(
    muddle=st.lists(
        st.tuples(st.sampled_from(BLOCKS), st.sampled_from(BLOCKS + BOWLS)), max_size=6
    ),
    random=st.randoms(use_true_random=False),
)
def test_any_choice_among_the_options_reaches_the_goal(toy, domain, task, muddle, random):
    robot = toy(*BLOCKS, *BOWLS)
    for name, target in muddle:
        scene = robot.observe()
        if name != target and not any(scene.load_on(robot.things[one]) for one in (name, target)):
            robot.put(name, target)
    goal = Task(parse(task), robot.observe(), domain, robot.skills()).goal()
    while goal.unmet(robot.observe()):
        assert len(robot.calls) < 10, robot.calls
        calls = options(goal, robot.observe(), robot.skills(), domain)
        assert calls, robot.calls
        robot.execute(random.choice(calls))
