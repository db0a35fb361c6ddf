"""Valid goals that could be taken for something else: each is done as it says, or refused whole."""

import json
import math
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest

from monologue_core.agent.episode import Episode
from monologue_core.agent.modes import MODES
from monologue_core.agent.past import NO_PAST
from monologue_core.asking import Reply
from monologue_core.world.events import Ending
from monologue_core.world.scene import UNKNOWN, Place
from monologue_core.world.skills import Code, Parameter, Result, Skill, Verdict

NAMES = RED, BLUE, GREEN = "red block", "blue block", "green block"
ALL = {"kind": "block", "count": "all"}
THING, OTHER = Parameter("thing", ("object",)), Parameter("other", ("object",))
DEGREES = Parameter("heat", ("number", "max=100"))
ANGLE = Parameter("angle", ("number",))
HEAT = Skill("heat", "heat the {thing} to {heat}", (THING, DEGREES), 9, (), ("hot(thing, heat)",))
FLIP = Skill("flip", "flip the {thing}", (THING,), 9, (), ("turned(thing)",))
TURN = Skill(
    "turn", "turn the {thing} by {angle}", (THING, ANGLE), 9, (), ("turned(thing, angle)",)
)
LAMP = Skill("lamp", "light up", (), 9, (), ("lit()",))
DARK = Skill("dark", "go dark", (), 9, (), ("not lit()",))


def first_option(request):
    return Reply(json.dumps({"action": request.schema["properties"]["action"]["enum"][0]}))


@pytest.fixture
def robot(toy):
    return toy(RED, BLUE, GREEN, "red bowl", "blue bowl")


@pytest.fixture
def run(robot, domain):
    pasts = [NO_PAST]

    def execute(call):
        if call.skill in robot.skills():
            return robot.execute(call)
        robot.calls.append(call.text)
        return Result(Code.NONE)

    def run(*steps, skills=(HEAT, FLIP, LAMP, DARK), verdict=True):
        world = SimpleNamespace(
            skills=lambda: [*robot.skills(), *skills],
            observe=robot.observe,
            execute=execute,
            verify=lambda _: Verdict(verdict),
            ask=lambda *_: None,
            heard=lambda: None,
            complete=first_option,
        )
        given = {"mode": MODES["given-goal"], "past": pasts[-1]}
        episode = Episode(world, world, world, domain, 20, [].append, **given)
        outcome = episode.run(json.dumps({"steps": steps})) if steps else episode.resume()
        pasts.append(episode.past)
        return outcome

    return run


def put(what, to):
    return {"put": what, "to": to}


def achieve(predicate, *arguments):
    return {"achieve": predicate, "arguments": arguments}


def repeated(steps, depth):
    return {"repeat": [repeated(steps, depth - 1)] if depth > 1 else steps, "times": 100}


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([put(ALL | {"except": "redd block"}, "red bowl")], "can't see any redd block"),
        ([put(ALL | {"except": {"kind": "block", "color": "pink"}}, "middle")], "any pink block"),
        ([put(ALL | {"except": [RED, "bleu block"]}, "red bowl")], "can't see any bleu block"),
        ([put(ALL | {"where": [{"is": "on", "to": ["bow"], "not": True}]}, "middle")], "any bow"),
        ([put({"kind": "block", "count": 1, "to": "blue bowl"}, "middle")], "'to' goes only"),
        ([put([RED, {"color": "red", "count": 1}], "middle")], "0 where 1 are needed"),
        ([put([RED, GREEN], {"place_of": BLUE})], "room for only one"),
        ([put([RED, BLUE], {"offset": {"front": 0.1}, "from": "middle"})], "room for only one"),
        ([put(BLUE, {"xy": [0, 0.18]}), put(RED, {"offset": {"front": 0.125}})], "in the way"),
        ([{"stack": ALL, "top": RED, "bottom": RED}], "both the top and the bottom"),
        ([{"stack": [RED, BLUE, GREEN], "order": "bottom to top", "to": BLUE}], "under the stack"),
        ([{"stack": ALL, "order": "reversed", "top": RED}], "can't be given a top"),
        ([{"turn": RED, "by": 30}], "can't turn by an angle"),
        ([{"skill": "pick_place", "arguments": [RED, RED]}], "one object twice"),
        ([{"skill": "heat", "arguments": [RED, True]}], "no goal"),
        ([put(RED, "middle"), achieve("hot", RED, 900)], "at most 100, not 900"),
        ([achieve("clear", "middle")], "Only an object can be clear"),
        ([repeated([], 6)], "more than 1000"),
        ([repeated([{"if": "pear", "then": [put(RED, BLUE)]}], 6)], "more than 1000"),
    ],
)
def test_it_is_refused_before_anything_moves(run, robot, steps, why):
    outcome = run(*steps)
    assert (outcome.outcome, robot.calls) == (Ending.DECLINED, [])
    assert why in outcome.reason


@pytest.mark.parametrize(
    ("steps", "count"),
    [
        ([achieve("clear", BLUE), put(RED, BLUE)], 1),
        ([put(RED, BLUE), achieve("clear", BLUE)], 2),
        ([achieve("lit"), achieve("lit") | {"not": True}], 2),
        ([achieve("hot", RED, degrees) for degrees in (50, 80, 50)], 3),
    ],
)
def test_a_later_step_may_end_what_an_earlier_achieved(run, steps, count):
    outcome = run(*steps)
    assert (outcome.outcome, outcome.steps) == (Ending.SUCCEEDED, count)


def test_undo_after_a_step_is_not_taken_for_the_task_before(run, robot):
    run(put(BLUE, "blue bowl"))
    assert run(put(RED, "red bowl"), {"undo": True}).outcome is Ending.DECLINED
    assert len(robot.calls) == 1


def test_out_of_one_bowl_leaves_the_other_alone(run, robot):
    robot.put(RED, "red bowl").put(BLUE, "blue bowl")
    assert run(put(ALL, {"out_of": "red bowl"})).steps == 1
    assert (robot.things[RED].on_table, robot.things[BLUE].on_table) == (True, False)


def test_a_stack_on_the_table_does_not_stay_in_a_bowl(run, robot):
    robot.put(RED, "red bowl").put(BLUE, RED)
    assert run({"stack": [RED, BLUE], "to": "table"}).outcome is Ending.SUCCEEDED
    assert robot.things[RED].on_table
    assert robot.things[BLUE].rests_on == (robot.things[RED].id,)


def test_the_angle_goes_to_the_parameter_that_the_effect_names(run, robot):
    numbers = [Parameter(name, ("number", "default=5")) for name in ("speed", "angle")]
    turn = Skill("t", "{speed} {angle}", (THING, *numbers), 9, (), ("turned(thing, angle)",))
    run({"turn": RED, "by": 90}, skills=[turn])
    assert robot.calls == ["5 90"]


def test_another_skill_s_precondition_cannot_exceed_a_bound(run, robot):
    melt = Skill("melt", "melt the {thing}", (THING,), 9, ("hot(thing, 900)",))
    assert run({"skill": "melt", "arguments": [RED]}, skills=[HEAT, melt]).steps == 0
    melt = replace(melt, preconditions=("hot(thing, 90)",))
    run({"skill": "melt", "arguments": [RED]}, skills=[HEAT, melt])
    assert robot.calls == ["heat the red block to 90", "melt the red block"]


def test_a_default_out_of_bounds_is_an_error_and_no_crash(run):
    heat = Parameter("heat", ("number", "max=100", "default=200"))
    skill = replace(HEAT, parameters=(THING, heat), effects=("hot(thing)",))
    outcome = run(achieve("hot", RED), skills=[skill])
    assert outcome.outcome is Ending.ERROR
    assert "at most 100, not 200" in outcome.reason


def test_clear_is_about_each_of_its_arguments(run, robot):
    robot.put(GREEN, BLUE)
    glue = Skill("glue", "glue", (THING, OTHER), 9, ("clear(thing, other)",))
    run({"skill": "glue", "arguments": [RED, BLUE]}, skills=[glue])
    assert robot.calls == ["move the green block to the free spot", "glue"]


def test_a_named_skill_is_not_done_while_a_look_belies_its_effect(run, robot):
    push = Skill("push", "push", (THING, OTHER), 9, (), ("on(thing, other)",))
    step = {"skill": "push", "arguments": [RED, "red bowl"]}
    assert run(step, skills=[push], verdict=None).outcome is Ending.FAILED
    robot.put(RED, "red bowl")
    assert run(step, skills=[push], verdict=None).outcome is Ending.SUCCEEDED


def test_a_number_in_a_precondition_keeps_its_sign_and_its_fraction(run, robot):
    freeze = Skill("freeze", "freeze", (THING,), 9, ("hot(thing, -5.5)",))
    run({"skill": "freeze", "arguments": [RED]}, skills=[HEAT, freeze])
    assert robot.calls == ["heat the red block to -5.5", "freeze"]


def test_undo_turns_an_object_back(run, robot):
    start = robot.things[RED].xy
    run({"turn": RED, "by": 90}, put(RED, "middle"), skills=[TURN])
    assert run({"undo": True}, skills=[TURN]).outcome is Ending.SUCCEEDED
    assert (robot.calls[2], robot.things[RED].xy) == ("turn the red block by -90", start)
    run({"turn": BLUE, "by": -30}, skills=[TURN])
    assert run({"undo": True}, skills=[TURN]).steps == 1
    assert robot.calls[-1] == "turn the blue block by 30"


def test_a_move_within_a_location_s_tolerance_is_undone(run, robot):
    start = robot.things[RED].xy
    run(put(RED, {"offset": {"front": 0.03}}))
    assert run({"undo": True}).outcome is Ending.SUCCEEDED
    assert robot.things[RED].xy == start


def test_a_resumed_undo_still_undoes_the_task_before_it(run, robot):
    start = [robot.things[one].xy for one in NAMES]
    run(put([RED, BLUE], "red bowl"))
    robot.mishap = lambda _: Result(Code.STOPPED) if len(robot.calls) == 4 else None
    assert run({"undo": True}).outcome is Ending.STOPPED
    assert run().outcome is Ending.SUCCEEDED
    assert [robot.things[one].xy for one in NAMES] == start


def test_an_object_that_lies_near_its_spot_in_a_shape_is_moved_onto_it(run, robot):
    ring = {"arrange": ALL, "shape": "circle", "at": "middle"}
    run(ring)
    x, y = robot.things[GREEN].xy
    robot.put(GREEN, Place("", (x + 0.015, y), 0))
    assert run(ring).steps == 1
    sides = [math.dist(*two) for two in combinations((robot.things[x].xy for x in NAMES), 2)]
    assert sides == pytest.approx([0.075] * 3)


def test_a_ring_is_round_its_object_or_refused(run, robot):
    robot.put("red bowl", Place("", (0, 0.26), 0))
    outcome = run({"arrange": ALL, "shape": "circle", "at": "red bowl"})
    assert (outcome.outcome, robot.calls) == (Ending.DECLINED, [])


def test_the_others_are_not_what_the_task_before_has_moved(run, robot):
    run(put(RED, "red bowl"))
    run(put(ALL | {"other": True}, "blue bowl"))
    assert [robot.things[one].inside for one in NAMES] == [4, 5, 5]
    run(put(BLUE, {"kind": "bowl", "other": True}))
    assert robot.things[BLUE].inside == 4


def test_the_ends_of_a_tower_swap_and_it_stays_a_tower(run, robot):
    robot.put(BLUE, RED).put(GREEN, BLUE)
    assert run({"swap": RED, "other": GREEN}).outcome is Ending.SUCCEEDED
    assert [robot.things[one].rests_on for one in NAMES] == [(2,), (3,), ()]


def test_two_objects_in_one_bowl_have_no_places_to_swap(run, robot):
    robot.put(RED, "red bowl").put(BLUE, "red bowl")
    assert "in one place" in run({"swap": RED, "other": BLUE}).reason


def test_a_colour_is_how_a_name_begins_and_no_colour_matches_none(run, robot):
    for name, label in (BLUE, "sponge"), ("blue bowl", "bowl"), ("red bowl", "red soup bowl"):
        robot.things[name] = replace(robot.things[name], label=label)
    alike = {"kind": "bowl", "where": [{"is": "same color as", "to": {"ref": "each"}}]}
    run(put({"count": "all"}, alike))
    assert robot.calls == ["move the red block to the red bowl"]


def test_a_block_is_not_left_out_while_a_bowl_without_a_name_may_be_its_match(run, robot):
    robot.things["blue bowl"] = replace(robot.things["blue bowl"], label=UNKNOWN, name=UNKNOWN)
    alike = {"kind": "bowl", "where": [{"is": "same color as", "to": {"ref": "each"}}]}
    outcome = run(put({"kind": "block", "count": "all"}, alike))
    assert outcome.outcome is not Ending.SUCCEEDED
    assert "unless it is an object that I can't name" in outcome.reason
    assert not robot.calls


def test_a_predicate_does_not_hold_of_an_object_that_is_lost(run, robot):
    def vanish(call):
        robot.put(RED, "red bowl").lose(RED)
        return Result(Code.NONE)

    robot.mishap = vanish
    assert run(achieve("on", RED, "red bowl")).outcome is Ending.FAILED
