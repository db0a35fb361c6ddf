"""The person in the loop: proposals, questions, and a task that is stopped and resumed."""

import json
from dataclasses import dataclass, field

import pytest

from monologue_core.asking import Reply
from monologue_core.errors import StoppedError
from monologue_core.events import Ending, Kind
from monologue_core.loop import Episode
from monologue_core.past import NO_PAST
from monologue_core.skills import Code, Result

QUESTION = [{"cannot": "answer questions"}]
STOP = Result(Code.STOPPED, "the button")


def put(what, where):
    return [{"put": what, "to": where}]


@dataclass
class Script:
    """The model and the person. `meanings` has the steps for the last thing that was said."""

    meanings: dict
    answers: list = field(default_factory=list)
    remarks: list = field(default_factory=list)
    prompts: list = field(default_factory=list)
    events: list = field(default_factory=list)

    def complete(self, request):
        self.prompts.append(prompt := request.messages[-1]["content"])
        ((key, wanted),) = request.schema["properties"].items()
        if key == "steps":
            said = prompt.splitlines()[-1].removeprefix("Human: ")
            return Reply(json.dumps({key: self.meanings[said]}))
        return Reply(json.dumps({key: wanted.get("enum", ["In the bowl."])[0]}))

    def ask(self, question, options):
        return self.answers.pop(0) if self.answers else None

    def heard(self):
        return self.remarks.pop(0) if self.remarks else None


@pytest.fixture
def robot(toy):
    return toy("red block", "blue block", "green block", "red bowl")


@pytest.fixture
def run(robot, domain):
    """Runs one episode after another, as the planner does."""
    pasts = [NO_PAST]

    def run(script, instruction="Go"):
        episode = Episode(robot, script, script, domain, 15, script.events.append, past=pasts[-1])
        outcome = episode.run(instruction) if instruction else episode.resume()
        json.dumps([event.payload for event in script.events], allow_nan=False)
        pasts.append(episode.past)
        return outcome

    return run


def stopped():
    raise StoppedError("the button")


def refuse(robot, *names, code=Code.TOO_HEAVY):
    def mishap(call):
        refused = [one.name for one in call.arguments if one.name in names]
        if code is Code.TOO_HEAVY and call.arguments[0].name not in names:
            return None
        return Result(code, f"the {refused[0]} won't do") if refused else None

    robot.mishap = mishap


def test_another_object_is_proposed_for_each_that_is_too_heavy(run, robot):
    refuse(robot, "red block", "blue block")
    outcome = run(Script({"Go": put("red block", "red bowl")}, ["yes", "Yes, please"]))
    assert outcome.outcome is Ending.SUCCEEDED
    assert outcome.questions[0] == (
        "I can't move the red block to the red bowl: the red block won't do. "
        "Shall I aim for this instead: blue block in red bowl?"
    )
    assert [call.split()[2] for call in robot.calls] == ["red", "blue", "green"]


def test_another_place_is_proposed_for_one_out_of_reach(run, robot):
    refuse(robot, "top left corner", code=Code.UNREACHABLE)
    assert run(Script({"Go": put("red block", "top left corner")}, ["yes"])).steps == 2
    assert robot.calls[1] == "move the red block to the top right corner"


def test_with_no_other_to_take_its_place_the_object_is_left_out(run, robot):
    refuse(robot, "red block")
    outcome = run(Script({"Go": put("blocks", "red bowl")}, ["yes"]))
    assert outcome.outcome is Ending.SUCCEEDED
    assert outcome.questions[0].endswith(": blue block in red bowl; green block in red bowl?")


@pytest.mark.parametrize("answers", [[], ["No."]])
def test_a_proposal_that_is_not_accepted_moves_nothing(run, robot, answers):
    refuse(robot, "red block")
    outcome = run(Script({"Go": put("red block", "red bowl")}, answers))
    assert (outcome.outcome, outcome.steps) == (Ending.FAILED, 1)


def test_the_person_may_answer_a_proposal_with_their_own(run, robot):
    refuse(robot, "red block")
    meanings = {"Go": put("red block", "red bowl"), "no, green": put("green block", "red bowl")}
    assert run(Script(meanings, ["no, green"])).outcome is Ending.SUCCEEDED
    assert robot.calls[1:] == ["move the green block to the red bowl"]


def test_questions_after_a_task_are_answered_from_what_was_done_and_is_seen(run, robot):
    script = Script({"Go": put("red block", "red bowl"), "Where is it?": QUESTION})
    run(script)
    robot.execute = None  # nothing may move
    for _ in range(2):
        outcome = run(script, "Where is it?")
        assert (outcome.outcome, outcome.reason) == (Ending.SUCCEEDED, "In the bowl.")
        assert script.prompts[-1].splitlines() == [
            "Human: Go",
            "Action: move the red block to the red bowl",
            "Outcome: succeeded",
            "Objects: red block (in red bowl), blue block, green block, red bowl",
            "Question: Where is it?",
        ]


def test_a_question_during_a_task_is_answered_and_changes_nothing(run, robot):
    script = Script({"Go": put("blocks", "red bowl"), "Where is it?": QUESTION})
    robot.mishap = lambda _: (
        script.remarks.append("Where is it?") if len(robot.calls) == 1 else None
    )
    assert run(script).steps == 3
    assert [one.text for one in script.events if one.kind == Kind.REPLY] == ["In the bowl."]
    assert "Options:" in script.prompts[-1]
    assert "Where" not in script.prompts[-1]


def test_a_change_that_is_worded_as_a_question_is_a_change(run, robot):
    meanings = {"Go": put("blocks", "red bowl"), "The middle?": put("red block", "middle")}
    run(Script(meanings, remarks=["The middle?"]))
    assert robot.calls == ["move the red block to the middle"]


def test_a_stopped_swap_is_resumed_and_not_undone(run, robot):
    red, blue = robot.things["red block"].xy, robot.things["blue block"].xy
    script = Script({"Go": [{"swap": "red block", "other": "blue block"}], "Why?": QUESTION})
    robot.mishap = lambda _: STOP if len(robot.calls) in {2, 4} else None
    assert run(script).outcome is Ending.STOPPED
    run(script, "Why?")
    robot.skills = stopped
    assert run(script, "Why?").outcome is Ending.STOPPED
    del robot.skills
    assert run(script, None).outcome is Ending.STOPPED
    assert run(script, None).outcome is Ending.SUCCEEDED
    assert (robot.things["red block"].xy, robot.things["blue block"].xy) == (blue, red)


def test_a_resumed_task_keeps_what_was_said_and_the_stages_reached(run, robot):
    both = put("blue block", "middle") + put("blue block", "red bowl")
    script = Script({"Go": put("red block", "middle"), "No, blue": both}, remarks=["No, blue"])
    robot.mishap = lambda _: (
        robot.put("blue block", "green block") and STOP if robot.calls[1:] else None
    )
    run(script)
    robot.mishap = lambda _: None
    assert run(script, None).steps == 1
    assert robot.calls[-1] == "move the blue block to the red bowl"


def test_a_task_is_not_resumed_among_objects_that_the_tracker_has_forgotten(run, robot):
    script, robot.mishap = Script({"Go": put("red block", "middle")}), lambda _: STOP
    run(script)
    robot.tracker = "another"
    assert "tracker restarted" in run(script, None).reason
