"""What a small model may say in answer to a question."""

import json

import pytest

from monologue_core.agent import answers
from monologue_core.agent.adviser import Adviser
from monologue_core.asking import InvalidReplyError, Reply

LIE = "The blue block is in the red bowl."


class Liar:
    def complete(self, _):
        return Reply(json.dumps({"answer": LIE}))


@pytest.fixture
def scene(toy):
    robot = toy("red block", "blue block", "red bowl", "blue bowl", "pink block")
    return robot.put("red block", "red bowl").lose("pink block").observe()


def test_the_sentences_say_where_things_are_and_how_many(scene):
    said = answers.statements(scene, ())
    assert [one for one in said if one.startswith("The")] == [
        "The red block is in the red bowl.",
        "The blue block is on the table.",
        "The red bowl is on the table.",
        "The red bowl holds the red block.",
        "The blue bowl is on the table.",
        "The blue bowl is empty.",
        "The pink block is out of sight.",
    ]
    assert "I see 2: the red block, the blue block." in said


def test_an_action_that_failed_is_not_told_as_done(scene):
    deeds = ["Human: Go", "Action: move the blue block", "Outcome: failed: it is too heavy"]
    assert set(answers.statements(scene, deeds)) - set(answers.statements(scene, ())) == {
        "I was told: Go.",
        "I set out to move the blue block.",
        "My task's outcome: failed: it is too heavy.",
        "It is too heavy.",
    }


def test_only_a_model_that_is_trusted_may_say_anything_else(scene):
    adviser = Adviser(Liar(), lambda _: None)
    assert answers.answer(adviser, "Where?", scene, (), freely=True) == LIE
    with pytest.raises(InvalidReplyError):
        answers.answer(adviser, "Where?", scene, (), freely=False)
