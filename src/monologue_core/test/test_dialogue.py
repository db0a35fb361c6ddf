"""The person in the loop: proposals, questions, and a task that is stopped and resumed."""

import json
from dataclasses import dataclass, field, replace

import pytest

from monologue_core.agent.episode import Episode
from monologue_core.agent.past import NO_PAST
from monologue_core.asking import Reply
from monologue_core.errors import HaltedError, PartFailedError, StoppedError
from monologue_core.world.events import Ending, Kind
from monologue_core.world.scene import UNKNOWN, Place
from monologue_core.world.skills import Code, Result, Skill, Verdict

QUESTION = ["question()"]
IN_THE_BOWL = "The red block is in the red bowl."
STOP = Result(Code.STOPPED, "the button")


def sure(steps):
    """Return the goal model's reply."""
    text = "; ".join(steps) or "nothing()"
    return Reply(text, odds=[(text, {text: 0.0})])


@dataclass
class Script:
    """The model and the person. `meanings` has the steps for the last thing that was said."""

    meanings: dict
    answers: list = field(default_factory=list)
    remarks: list = field(default_factory=list)
    intents: dict = field(default_factory=dict)
    prompts: list = field(default_factory=list)
    events: list = field(default_factory=list)
    holds: list = field(default_factory=list)

    def last_words(self):
        left, self.remarks = self.remarks, []
        return left

    def complete(self, request):
        self.prompts.append(prompt := request.messages[-1]["content"])
        if request.grammar is not None:
            said = prompt.splitlines()[-2].removeprefix("Human: ")
            return sure(self.meanings.get(said, [f'cannot("{said}")']))
        ((key, wanted),) = request.schema["properties"].items()
        if key == "wants":
            meaning = self.meanings.get(prompt)
            usual = "question" if meaning == QUESTION else "instruction"
            return Reply(json.dumps({key: self.intents.get(prompt, usual)}))
        return Reply(json.dumps({key: wanted["enum"][0]}))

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
        given = {"past": pasts[-1], "hold": script.holds.append, "last_words": script.last_words}
        episode = Episode(robot, script, script, domain, 15, script.events.append, **given)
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
    goal, polite = {"Go": ['put("red block", "red bowl")']}, "Yes, please"
    outcome = run(Script(goal, ["yes", polite], intents={polite: "continue"}))
    assert outcome.outcome is Ending.SUCCEEDED
    assert outcome.questions[0] == (
        "I can't move the red block to the red bowl: the red block won't do. "
        "Shall I aim for this instead: blue block in red bowl?"
    )
    assert [call.split()[2] for call in robot.calls] == ["red", "blue", "green"]


def test_another_place_is_proposed_for_one_out_of_reach(run, robot):
    refuse(robot, "top left corner", code=Code.UNREACHABLE)
    assert run(Script({"Go": ['put("red block", "top left corner")']}, ["yes"])).steps == 2
    assert robot.calls[1] == "move the red block to the top right corner"


def test_with_no_other_to_take_its_place_the_object_is_left_out(run, robot):
    refuse(robot, "red block")
    outcome = run(Script({"Go": ['put(every("block"), "red bowl")']}, ["yes"]))
    assert outcome.outcome is Ending.SUCCEEDED
    assert outcome.questions[0].endswith(": blue block in red bowl; green block in red bowl?")


@pytest.mark.parametrize("answers", [[], ["No."]])
def test_a_proposal_that_is_not_accepted_moves_nothing(run, robot, answers):
    refuse(robot, "red block")
    outcome = run(Script({"Go": ['put("red block", "red bowl")']}, answers))
    assert (outcome.outcome, outcome.steps) == (Ending.FAILED, 1)


@pytest.mark.parametrize("answer", ["no, green", "yes, but green"])
def test_the_person_may_answer_a_proposal_with_their_own(run, robot, answer):
    refuse(robot, "red block")
    meanings = {"Go": ['put("red block", "red bowl")'], answer: ['put("green block", "red bowl")']}
    assert run(Script(meanings, [answer])).outcome is Ending.SUCCEEDED
    assert robot.calls[1:] == ["move the green block to the red bowl"]


def test_questions_after_a_task_are_answered_from_what_was_done_and_is_seen(run, robot):
    script = Script({"Go": ['put("red block", "red bowl")'], "Where is it?": QUESTION})
    run(script)
    robot.execute = None  # nothing may move
    for _ in range(2):
        outcome = run(script, "Where is it?")
        assert (outcome.outcome, outcome.reason) == (Ending.SUCCEEDED, IN_THE_BOWL)
        assert script.prompts[-1].splitlines() == [
            "Human: Go",
            "Action: move the red block to the red bowl",
            "Outcome: succeeded",
            "Objects: red block (in red bowl), blue block, green block, red bowl",
            "Question: Where is it?",
        ]


def test_a_question_during_a_task_is_answered_and_changes_nothing(run, robot):
    script = Script({"Go": ['put(every("block"), "red bowl")'], "Where is it?": QUESTION})
    robot.mishap = lambda _: (
        script.remarks.append("Where is it?") if len(robot.calls) == 1 else None
    )
    assert run(script).steps == 3
    assert [one.text for one in script.events if one.kind == Kind.REPLY] == [IN_THE_BOWL]
    assert "Options:" in script.prompts[-1]
    assert "Where" not in script.prompts[-1]


def test_a_change_that_is_worded_as_a_question_is_a_change(run, robot):
    meanings = {
        "Go": ['put(every("block"), "red bowl")'],
        "The middle?": ['put("red block", "middle")'],
    }
    run(Script(meanings, remarks=["The middle?"]))
    assert robot.calls == ["move the red block to the middle"]


def test_a_stopped_swap_is_resumed_and_not_undone(run, robot):
    red, blue = robot.things["red block"].xy, robot.things["blue block"].xy
    script = Script({"Go": ['swap("red block", "blue block")'], "Why?": QUESTION})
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
    both = ['put("blue block", "middle")', 'put("blue block", "red bowl")']
    script = Script({"Go": ['put("red block", "middle")'], "No, blue": both}, remarks=["No, blue"])
    robot.mishap = lambda _: (
        robot.put("blue block", "green block") and STOP if robot.calls[1:] else None
    )
    run(script)
    robot.mishap = lambda _: None
    assert run(script, None).steps == 1
    assert robot.calls[-1] == "move the blue block to the red bowl"


def test_a_task_is_not_resumed_among_objects_that_the_tracker_has_forgotten(run, robot):
    script, robot.mishap = Script({"Go": ['put("red block", "middle")']}), lambda _: STOP
    run(script)
    robot.tracker = "another"
    assert "tracker restarted" in run(script, None).reason


SWAP = ['swap("red block", "blue block")']


def speak(robot, script, *words, during=1):
    """The words come in the middle of a move, and halt it."""

    def mishap(_):
        if len(robot.calls) == during:
            script.remarks += words
            raise HaltedError("someone spoke")

    robot.mishap = mishap


@pytest.mark.parametrize(
    ("intent", "steps"),
    [
        ("stop", ['put("blue block", "middle")']),
        ("other", ['put("blue block", "middle")']),
        ("continue", ['put("red block", "red bowl")']),
        ("instruction", ['put("red block", "red bowl")']),
        ("instruction", ['put(the(color="red"), the("bowl"))']),
        ("instruction", []),
        ("instruction", ["undo()"]),
        ("instruction", ['cannot("wait")']),
        ("question", ['cannot("wait")']),
    ],
)
def test_words_that_are_no_question_and_no_change_keep_it_stopped(run, robot, intent, steps):
    script = Script({"Go": ['put("red block", "red bowl")'], "Hm": steps}, intents={"Hm": intent})
    speak(robot, script, "Hm")
    outcome = run(script)
    assert outcome.outcome is Ending.STOPPED
    assert script.holds == [outcome.reason]
    assert '"Hm"' in outcome.reason
    assert [one.kind for one in script.events[::-1]].index(Kind.RESULT) < 6
    assert len(robot.calls) == 1
    assert run(script, None).outcome is Ending.SUCCEEDED
    assert robot.calls[1:] == ["move the red block to the red bowl"]


def test_after_a_question_that_halted_it_the_robot_gets_ready_looks_and_goes_on(run, robot):
    script = Script({"Go": ['put("red block", "red bowl")'], "Wo ist er": QUESTION})
    speak(robot, script, "Wo ist er")
    assert run(script).outcome is Ending.SUCCEEDED
    kinds = [one.kind for one in script.events if one.kind != Kind.MODEL]
    after = kinds[kinds.index(Kind.HEARD) + 1 :][:5]
    assert after == [Kind.REPLY, Kind.RESULT, Kind.SCENE, Kind.PROGRESS, Kind.ACTION]


def test_halts_do_not_use_up_the_steps(run, robot):
    script = Script({"Go": ['put("red block", "red bowl")'], "Why?": QUESTION})

    def mishap(_):
        if len(robot.calls) < 20:
            script.remarks.append("Why?")
            raise HaltedError("someone spoke")

    robot.mishap = mishap
    assert run(script).outcome is Ending.SUCCEEDED


def test_a_stop_that_follows_a_change_is_heeded_before_anything_moves(run, robot):
    meanings = {"Go": ['put("red block", "red bowl")'], "Blue": ['put("blue block", "red bowl")']}
    script = Script(meanings, intents={"Wait": "stop"})
    speak(robot, script, "Blue", "Wait")
    assert run(script).outcome is Ending.STOPPED
    assert len(robot.calls) == 1
    run(script, None)
    assert robot.calls[1:] == ["move the blue block to the red bowl"]


def test_remarks_that_a_stop_overtakes_are_heeded_at_the_resume(run, robot):
    meanings = {"Go": ['put("red block", "red bowl")'], "Blue": ['put("blue block", "red bowl")']}
    script = Script(meanings, intents={"Wait": "stop"})
    robot.mishap = lambda _: script.remarks.extend(["Wait", "Blue"]) or STOP
    assert run(script).unheeded == ("Wait", "Blue")
    assert script.events[-1].text == "stopped: the button (not acted on yet: Wait; Blue)"
    robot.mishap = lambda _: None
    assert run(script, None).outcome is Ending.SUCCEEDED
    assert robot.calls[1:] == ["move the blue block to the red bowl"]


def test_a_model_that_fails_leaves_the_robot_stopped_and_the_remark_kept(run, robot):
    script = Script(
        {"Go": ['put("red block", "red bowl")'], "Blue": ['put("blue block", "red bowl")']}
    )
    speak(robot, script, "Blue")

    def complete(request):
        if robot.calls:
            raise PartFailedError("no endpoint")
        return Script.complete(script, request)

    script.complete = complete
    assert run(script).outcome is Ending.STOPPED
    assert script.holds
    del script.complete
    run(script, None)
    assert robot.calls[1:] == ["move the blue block to the red bowl"]


@pytest.mark.parametrize("words", ["Go", "continue", "Exchange them", "Can you go on?"])
def test_a_stopped_swap_is_finished_however_that_is_asked_for(run, robot, words):
    red, blue = robot.things["red block"].xy, robot.things["blue block"].xy
    meanings = {"Go": SWAP, "Exchange them": ['swap("blue block", "red block")']}
    meanings["Can you go on?"] = QUESTION
    script = Script(meanings, intents={"continue": "continue", "Can you go on?": "continue"})
    robot.mishap = lambda _: STOP if len(robot.calls) == 2 else None
    run(script)
    assert run(script, "Sing").outcome is Ending.DECLINED
    assert run(script, words).outcome is Ending.SUCCEEDED
    assert (robot.things["red block"].xy, robot.things["blue block"].xy) == (blue, red)


def test_another_task_replaces_the_stopped_one(run, robot):
    script = Script(
        {"Go": SWAP, "Green": ['put("green block", "middle")']}, intents={"On": "continue"}
    )
    robot.mishap = lambda _: STOP if len(robot.calls) == 1 else None
    run(script)
    run(script, "Green")
    assert run(script, "On").outcome is Ending.DECLINED
    assert robot.calls[1:] == ["move the green block to the middle"]


def test_the_same_words_at_a_new_table_are_a_new_task(run, robot):
    script = Script({"Go": ['put("red block", "middle")']})
    robot.mishap = lambda _: STOP if len(robot.calls) == 1 else None
    run(script)
    robot.tracker = "another"
    assert run(script).outcome is Ending.SUCCEEDED


@pytest.mark.parametrize(("verdict", "unchecked"), [(None, ("wave hello",)), (True, ())])
def test_a_step_that_only_its_skill_vouches_for_is_named(run, robot, verdict, unchecked):
    skills = [*robot.skills(), Skill("wave", "wave hello", (), 10)]
    robot.skills, robot.verify = lambda: skills, lambda _: Verdict(verdict)
    script = Script({"Go": ['do("wave")', 'put("red block", "middle")']})
    robot.mishap = lambda _: STOP if len(robot.calls) == 1 else None
    run(script)
    assert run(script, None).unchecked == unchecked
    assert script.events[-1].payload["unchecked"] == unchecked
    assert ("unchecked" in script.events[-1].text) is bool(unchecked)


def rename(robot, name, label):
    robot.things[name] = replace(robot.things[name], label=label, name=label)


def test_all_is_not_done_while_an_unnamed_object_could_be_one_of_them(run, robot):
    rename(robot, "green block", UNKNOWN)
    outcome = run(Script({"Go": ['put(every("block"), "red bowl")']}))
    assert (outcome.outcome, outcome.steps) == (Ending.FAILED, 2)
    assert outcome.questions[0].endswith("Is it one of those that you mean?")


@pytest.mark.parametrize(("answer", "steps"), [("no", 2), ("Yes", 3)])
def test_the_person_says_whether_an_unnamed_object_is_one_of_them(run, robot, answer, steps):
    rename(robot, "green block", UNKNOWN)
    robot.execute, execute = (
        lambda call: execute(replace(call, arguments=tuple(own(one) for one in call.arguments))),
        robot.execute,
    )

    def own(argument):
        return next(
            replace(argument, name=k) for k, v in robot.things.items() if v.id == argument.id
        )

    outcome = run(Script({"Go": ['put(every("block"), "red bowl")']}, [answer]))
    assert (outcome.outcome, outcome.steps, len(outcome.questions)) == (Ending.SUCCEEDED, steps, 1)


def test_an_object_that_gets_its_name_later_is_one_of_all(run, robot):
    rename(robot, "green block", UNKNOWN)
    robot.mishap = lambda _: rename(robot, "green block", "green block")
    outcome = run(Script({"Go": ['put(every("block"), "red bowl")']}))
    assert (outcome.outcome, outcome.steps, outcome.questions) == (Ending.SUCCEEDED, 3, ())


@pytest.mark.parametrize(
    ("what", "where", "stranger_at"),
    [
        ('"red block"', "middle", (0.1, 0.1)),
        ('some(2, "block")', "middle", (0.1, 0.1)),
        ('the("block", most="left")', "middle", (0.1, -0.1)),
        ('every("block")', "middle", (0.0, 0.0)),
        ('every("block")', "middle", (0.5, 0.0)),
        ('every("block", on="red bowl")', "middle", (0.1, 0.1)),
    ],
)
def test_an_unnamed_object_that_cannot_matter_is_not_asked_about(
    run, robot, what, where, stranger_at
):
    robot.put("green block", Place("there", stranger_at, 0)).put("blue block", "red bowl")
    rename(robot, "green block", UNKNOWN)
    outcome = run(Script({"Go": [f'put({what}, "{where}")']}))
    assert (outcome.outcome, outcome.questions) == (Ending.SUCCEEDED, ())
