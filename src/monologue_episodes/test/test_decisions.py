"""Records the real loop on the core's toy table, and replays it."""

import itertools
import json
import math
import runpy
from dataclasses import asdict, replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from monologue_core import files
from monologue_core.agent import briefing
from monologue_core.agent import episode as loop
from monologue_core.agent.writers import dumped
from monologue_core.asking import Reply
from monologue_core.errors import BadInputError, HaltedError, PartFailedError, StoppedError
from monologue_core.reflexion.lessons import Lesson
from monologue_core.reflexion.memory import Notes
from monologue_core.reflexion.trials import Retries
from monologue_core.shorthand.parsing import parse
from monologue_core.world.domain import Domain
from monologue_core.world.events import Event
from monologue_core.world.skills import Code, Result
from monologue_episodes.decisions import Replay, recorded_domain
from monologue_episodes.reader import RecordedEvent

SOURCE = Path(__file__).parents[2]
DOMAIN = files.load(SOURCE.parent / "config/domains/tabletop.yaml", Domain)
ToyRobot = runpy.run_path(str(SOURCE / "monologue_core/test/conftest.py"))["ToyRobot"]

STACK = 'stack(every("block"))'
ABSENT = 'put("purple block*", "red bowl")'
CORNER = 'put("red block", "top left corner")'
SWAP = 'swap("red block", "blue block")'
REMARKS = {"Why?": "question()", "No, the corner": CORNER}


class Model:
    """Gives its goals in turn, and then repeats the last. Only in shorthand do they have odds."""

    def __init__(self, *goals, pick=0, rival=""):
        self.goals, self.pick, self.rival, self.requests = list(goals), pick, rival, []

    def complete(self, request):
        self.requests.append(request)
        said = request.messages[-1]["content"]
        if request.grammar == "":
            return Reply("", odds=[("", {"": 0.0})])
        if request.grammar:
            text = self.goal(said.splitlines()[-2])
            odds = dict.fromkeys([text, self.rival], math.log(0.5)) if self.rival else {text: 0.0}
            return Reply(text, odds=[(text, odds)])
        if action := request.schema["properties"].get("action"):
            return Reply(json.dumps({"action": action["enum"][self.pick]}))
        if "wants" in request.schema["properties"]:
            return Reply(json.dumps({"wants": "stop" if said == "Wait" else "instruction"}))
        if answer := request.schema["properties"].get("answer"):
            return Reply(json.dumps({"answer": answer.get("enum", ["Stacking."])[0]}))
        if advice := request.schema["properties"].get("advice"):
            return Reply(json.dumps({"lesson": "Take another.", "advice": advice["enum"][-2]}))
        if not said.startswith(briefing.AGAIN):
            self.typed = self.goal(said.splitlines()[-1])
        fits = "(" in self.typed
        return Reply(json.dumps({"steps": dumped(parse(self.typed))}) if fits else self.typed)

    def goal(self, line):
        if remark := REMARKS.get(line.removeprefix("Human: ")):
            return remark
        return self.goals.pop(0) if len(self.goals) > 1 else self.goals[0]


def record(model, answers=(), remarks=(), mishap=None, failing=None, trials=1, writer="trained"):
    """`failing` is the number of a call to the robot, person or model, and what it raises."""
    robot, answers, remarks = (
        ToyRobot("red block", "blue block", "green block", "red bowl"),
        iter(answers),
        iter(remarks),
    )
    robot.mishap = lambda _: mishap if len(robot.calls) == 1 else None
    calls, events = itertools.count(), []

    def fallible(method):
        def call(*arguments, **named):
            if failing and next(calls) == failing[0]:
                raise failing[1]
            return method(*arguments, **named)

        return call

    methods = {name: getattr(robot, name) for name in ("skills", "observe", "execute", "verify")}
    methods |= {"ask": lambda *_: next(answers, None), "heard": lambda: next(remarks, None)}
    methods |= {"complete": model.complete}
    notes = Notes([Lesson(lesson="Mind the green block.")] * (trials > 1))
    methods |= {name: getattr(notes, name) for name in ("recall", "keep", "note_trial")}
    world = SimpleNamespace(**{name: fallible(method) for name, method in methods.items()})
    learning = {"retries": Retries(trials, "person"), "memory": world} if trials > 1 else {}
    loop.Episode(world, world, world, DOMAIN, 15, events.append, writer=writer, **learning).run(
        "Go"
    )
    return as_recorded(events)


def as_recorded(events):
    return [
        RecordedEvent(one.kind, one.text, json.loads(json.dumps(one.payload)), sequence=at, stamp=0)
        for at, one in enumerate(events)
    ]


def eventful(failing=None):
    """A question, a drop, two questions of the person's, and a change."""
    model = Model(ABSENT, STACK)
    remarks = [None, None, None, "Why?", "Why?", None, None, "No, the corner"]
    return record(model, ["Stack them"], remarks, Result(Code.DROPPED, "slipped"), failing)


def replay(events, domain=None, **live):
    episode = SimpleNamespace(events=lambda: events, complete=True, path="episode")
    return Replay(episode, domain or recorded_domain(episode), **live)


def check_identical(events, **live):
    kinds = {"goal", "action", "question", "lesson", "outcome"}
    decisions = [one for one in events if one.kind in kinds]
    comparisons = replay(events, **live).comparisons
    assert len(comparisons) == len(decisions)
    assert all(one.identical and one.recorded == one.replayed for one in comparisons)


def test_an_eventful_episode_replays_to_the_very_prompts():
    events = eventful()
    assert [one.kind for one in events].count("heard") == 3
    assert [one.kind for one in events].count("goal") == 2
    check_identical(events)
    assert not replay(events).reworded


@pytest.mark.parametrize(("words", "ending"), [("Why?", "succeeded"), ("Wait", "stopped")])
def test_a_skill_that_words_have_halted_replays(words, ending):
    def halt(_):
        if len(robot.calls) == 1:
            remarks.append(words)
            raise HaltedError("someone spoke")

    robot, remarks, events = ToyRobot("red block"), [], []
    robot.mishap = halt
    person = SimpleNamespace(heard=lambda: remarks.pop() if remarks else None)
    ended = loop.Episode(robot, person, Model(CORNER), DOMAIN, 15, events.append).run("Go")
    assert ended.outcome == ending
    at = [one.kind for one in events].index("action")
    events.insert(at + 1, Event("remark", words, {"queued": True}))
    check_identical(as_recorded(events))


@pytest.mark.parametrize("answer", ["yes", "no, red block at top left corner", None])
def test_a_doubt_replays_from_the_recorded_odds(answer):
    events = record(Model(STACK, rival=CORNER), [answer])
    assert "Do you mean" in next(one.text for one in events if one.kind == "question")
    check_identical(events)
    assert not replay(events).reworded


def test_a_chat_models_goal_replays_with_its_second_reading_or_without():
    events = record(Model("no JSON", STACK), writer="typed")
    check_identical(events)
    once = [one for one in events if briefing.AGAIN[:20] not in str(one.payload.get("messages"))]
    assert len(once) == len(events) - 1
    check_identical(as_recorded(once))


def exchange(system, said, **reply):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": said}]
    return Event("model", payload={"messages": messages, "reply": json.dumps(reply), "tokens": 0})


def phrases(said, *steps):
    return exchange("You restate a person's request as steps.", said, steps=steps)


def version_1(robot, *events, **more):
    """An episode from before there were writers: its goal is in phrases, and comes first."""
    domain = DOMAIN.model_dump(mode="json") | {"goal_prompt": "You restate.", "extremes": {}}
    setting = {"step_limit": 15, "domain": domain, "mode": "default"} | more
    skills = Event("skills", payload={"skills": list(map(asdict, robot.skills()))})
    return as_recorded([Event("instruction", "Go", setting), skills, *events])


def look(robot):
    return Event("scene", payload=asdict(robot.observe()))


DONE = Event("result", payload={"code": "none", "message": ""})


def move(robot, name, target):
    targets = [robot.things[one].id for one in (name, target)]
    text, chosen = f"move the {name} to the {target}", {"skill": "pick_place", "targets": targets}
    verdict = Event("verdict", "yes", {"succeeded": True, "reason": ""})
    return [Event("action", text, chosen), DONE, verdict, look(robot.put(name, target))]


def outcome(ending, reason=""):
    text = f"{ending}: {reason}" if reason else ending
    return Event("outcome", text, {"outcome": ending, "reason": reason})


def in_phrases():
    """A choice between two moves, and a remark that changes the goal."""
    robot = ToyRobot("red block", "blue block", "red bowl", "blue bowl")
    first, second = ({"put": "all the blocks", "to": f"the {x} bowl"} for x in ("red", "blue"))
    return version_1(
        robot,
        phrases("Go", first),
        DONE,
        look(robot),
        Event("goal", "red block in red bowl; blue block in red bowl", {"steps": [first]}),
        exchange("You run a robot.", "Options:", action="move the blue block to the red bowl"),
        *move(robot, "blue block", "red bowl"),
        Event("remark", "Red to blue"),
        phrases("Go\nHuman: Red to blue", second),
        Event("goal", "red block in blue bowl", {"steps": [second]}),
        *move(robot, "red block", "blue bowl"),
        outcome("succeeded"),
    )


GOALS = 'put(every("block"), "red bowl")', 'put("red block", "blue bowl")'


@pytest.mark.parametrize(("writer", "readings"), [("trained", 1), ("typed", 2)])
def test_todays_writer_gives_a_goal_that_was_recorded_in_phrases(writer, readings):
    check_identical(in_phrases(), model=(model := Model(*GOALS)), writer=writer)
    assert len(model.requests) == 2 * readings
    assert {one.grammar is None for one in model.requests} == {writer == "typed"}
    assert '"blue bowl"' in model.requests[0].messages[-1]["content"]


def test_phrases_need_a_model_and_another_goal_is_a_difference():
    with pytest.raises(BadInputError, match="needs a model"):
        replay(in_phrases())
    (goal,) = replay(in_phrases(), model=Model(CORNER)).comparisons
    assert (goal.identical, goal.replayed) == (False, "Goal: red block at top left corner")


def test_a_goal_is_written_once_however_many_steps_another_model_is_asked_about():
    steps = replay(in_phrases(), model=(model := Model(*GOALS))).with_model(model)
    assert [one.identical for one in steps] == [True, False, True, True, True]
    assert sum(one.grammar is not None for one in model.requests) == 2


def test_phrases_that_were_declined_before_any_look_replay():
    declined = outcome("declined", "I have no skill for this: fly")
    events = version_1(ToyRobot(), phrases("Go", {"cannot": "fly"}), declined)
    check_identical(events, model=Model('cannot("fly")'))


def test_a_stopped_task_in_phrases_is_written_again_for_the_scene_of_its_start():
    robot = ToyRobot("red block", "blue block", "red bowl", "blue bowl")
    robot.put("red block", "red bowl").put("blue block", "blue bowl")
    swap = {"swap": "the red one", "other": "the blue one"}
    stopped = {"dialogue": [["instruction", "Go"]], "steps": [swap], "scene": look(robot).payload}
    events = version_1(
        robot.put("red block", "blue bowl"),
        phrases("Go", swap),
        DONE,
        look(robot),
        Event("goal", "red block in blue bowl; blue block in red bowl", {"steps": [swap]}),
        *move(robot, "blue block", "red bowl"),
        outcome("succeeded"),
        past={"deeds": [], "unfinished": stopped},
    )
    check_identical(events, model=Model(SWAP))


def learning(failing=None):
    """A taught lesson, one drawn from a refusal, and one from the person's verdict."""
    model, heavy = Model('put(a("block"), "middle")'), Result(Code.TOO_HEAVY, "heavy")
    return record(model, ["No, elsewhere", "yes"], mishap=heavy, failing=failing, trials=3)


def test_trials_replay_without_the_file_of_lessons():
    events = learning()
    assert [one.payload["passed"] for one in events if one.kind == "trial"] == [False, False, True]
    assert [one.kind for one in events].count("recall") == 3
    check_identical(events)
    assert not replay(events).reworded


def test_a_resumed_task_replays_without_the_episode_that_was_stopped():
    robot, events = ToyRobot("red block", "blue block"), []
    robot.mishap = lambda _: Result(Code.STOPPED, "button") if len(robot.calls) == 3 else None
    model = Model(SWAP)
    nobody = SimpleNamespace(heard=lambda: None)
    (stopped := loop.Episode(robot, nobody, model, DOMAIN, 15, lambda _: None)).run("Go")
    loop.Episode(robot, nobody, model, DOMAIN, 15, events.append, past=stopped.past).resume()
    assert events[-1].payload["steps"] == 1
    check_identical(as_recorded(events))


@pytest.mark.parametrize("course", [eventful, learning])
@pytest.mark.parametrize("error", [StoppedError("the button"), PartFailedError("the camera")])
def test_a_stop_or_an_error_replays_wherever_it_struck(error, course):
    for number in itertools.count():
        events = course((number, error))
        if events[-1].text == "succeeded":
            break
        decisions = replay(events, DOMAIN).comparisons
        assert all(one.identical for one in decisions)
        assert decisions[-1].replayed == f"Outcome: {events[-1].text}"
    assert number > 20


@pytest.mark.parametrize(
    "script",
    [
        {"model": Model("never JSON"), "writer": "typed"},
        {"model": Model("no shorthand")},
        {"model": Model('cannot("fly")')},
        {"model": Model(ABSENT)},
        {"model": Model(ABSENT, STACK), "answers": [""]},
        {"model": Model(STACK), "mishap": Result(Code.FAULT, "no air")},
        {"model": Model(STACK), "mishap": Result(Code.STOPPED, "cancelled")},
        {"model": Model(CORNER), "mishap": Result(Code.UNREACHABLE, "too far")},
    ],
)
def test_other_courses_replay(script):
    check_identical(record(**script))


def test_new_wording_of_a_prompt_changes_no_decision():
    reworded = replay(eventful(), DOMAIN.model_copy(update={"action_prompt": "Be brief."}))
    assert all(one.identical for one in reworded.comparisons)
    assert reworded.reworded


def test_a_moved_place_is_a_difference_though_its_name_is_the_same():
    moved = DOMAIN.model_copy(update={"locations": {"top left corner": (0.2, 0.2)}})
    goal, action = replay(record(Model(CORNER)), moved).comparisons
    assert (goal.identical, action.identical) == (True, False)
    assert "0.25" in action.recorded
    assert "0.25" not in action.replayed


def test_a_recorded_choice_that_is_no_longer_offered_is_a_difference():
    events = record(Model(STACK))
    at = max(one.sequence for one in events if one.kind == "model")
    events[at] = replace(events[at], payload={"reply": '{"action": "juggle"}'})
    last = replay(events).comparisons[-1]
    assert not last.identical
    assert "juggle" in last.replayed


def test_a_recording_is_replayed_as_far_as_it_is_unbroken():
    events = eventful()
    for lost in range(1, len(events)):
        cut = replay(events[:lost] + events[lost + 1 :], DOMAIN)
        assert not cut.complete
        assert all(one.identical for one in cut.comparisons)
    with pytest.raises(BadInputError, match="nothing to replay"):
        replay(events[1:])


def test_a_damaged_event_is_bad_input_and_no_difference():
    events = [replace(one, payload={}) if one.kind == "scene" else one for one in eventful()]
    with pytest.raises(BadInputError, match="'scene' event is damaged"):
        replay(events)


def test_another_model_is_asked_at_each_step_of_the_recorded_course():
    events = record(Model(STACK), mishap=Result(Code.DROPPED, "slipped"))
    other = Model(STACK, pick=-1)
    steps = list(replay(events).with_model(other))
    assert [one.identical for one in steps[:3]] == [True, False, False]
    assert steps[-1].identical
    recorded = [one.payload["messages"] for one in events if one.kind == "model"]
    assert [request.messages for request in other.requests] == recorded


@pytest.mark.parametrize("writer", ["trained", "typed"])
def test_a_model_that_means_the_same_decides_the_same_around_remarks(writer):
    steps = replay(eventful(), writer=writer).with_model(model := Model(ABSENT, STACK))
    assert all(one.identical for one in steps)
    assert any(one.grammar for one in model.requests) == (writer == "trained")


def test_decisions_that_cannot_be_reached_are_not_called_identical():
    events = record(Model(STACK))
    next(one for one in events if one.kind == "model").payload["reply"] = "nothing()"
    _, *later = replay(events).with_model(Model(STACK))
    assert later
    assert not any(one.identical for one in later)


def test_a_better_model_does_not_inherit_the_error_of_a_worse_one():
    (step,) = replay(record(Model("never JSON"), writer="typed")).with_model(Model(STACK))
    assert not step.identical
    assert '"stack"' in step.replayed


def test_a_model_that_fails_is_no_decision():
    def fail(_):
        raise PartFailedError("can't reach the model")

    with pytest.raises(PartFailedError, match="can't reach"):
        list(replay(eventful()).with_model(SimpleNamespace(complete=fail)))
    with pytest.raises(PartFailedError, match="can't reach"):
        replay(in_phrases(), model=SimpleNamespace(complete=fail))
