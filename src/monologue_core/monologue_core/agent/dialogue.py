"""The robot's own questions to the person, and its answers to theirs."""

from collections.abc import Sequence
from dataclasses import dataclass

from monologue_core.agent import answers
from monologue_core.agent.adviser import Adviser
from monologue_core.agent.body import Body
from monologue_core.agent.journal import Journal
from monologue_core.agent.protocols import Person, agrees, declines
from monologue_core.agent.writers import Question
from monologue_core.errors import UnclearError
from monologue_core.transcript import BY_MODEL, one_line
from monologue_core.world.events import Ending, Event, GiveUpError, Kind

REVIEW = "I think I have done it. Is it right? If not, what is wrong?"

_IS_IT_SO = "I can't see for myself. Is this so: "
_MAX_QUESTIONS = 4


def is_about_the_scene(question: str) -> bool:
    """Return whether a look settles it, so that a vision model may answer."""
    return question == REVIEW or question.startswith(_IS_IT_SO)


@dataclass
class Dialogue:
    person: Person
    adviser: Adviser
    body: Body
    journal: Journal
    eloquent: bool
    """Whether the model may answer in its own words."""

    def put(self, question: str, options: Sequence[str]) -> str | None:
        self.journal.record(Event(Kind.QUESTION, question, {"options": list(options)}))
        answer = self.person.ask(question, options)
        self.journal.record(Event(Kind.ANSWER, answer or "", {"answered": answer is not None}))
        return answer

    def ask(self, problem: UnclearError, otherwise: Ending) -> str:
        """Put a problem to the person and look again, or give up if no answer comes."""
        if self.journal.count(Kind.QUESTION) >= _MAX_QUESTIONS:
            raise GiveUpError(otherwise, str(problem))
        if (answer := self.put(f"{problem} {problem.question}", problem.options)) is None:
            raise GiveUpError(otherwise, problem.reason)
        self.body.observe()
        return answer

    def is_it_so(self, fact: str) -> bool | None:
        """Return None if nobody says yes or no."""
        answer = self.put(f"{_IS_IT_SO}{fact}?", ["yes", "no"]) or ""
        self.forget_the_last()
        first = answer.removesuffix(BY_MODEL).partition(",")[0]
        return agrees(answer) or (False if declines(first) else None)

    def forget_the_last(self) -> None:
        """Keep the last question and its answer from the goal's writer: they change no step."""
        asked = [one for one in self.journal.told if one.kind in {Kind.QUESTION, Kind.ANSWER}]
        self.journal.set_aside(*asked[-2:])

    def reply(self, words: str, question: Question, deeds: Sequence[str]) -> str:
        text = question.answer or answers.answer(
            self.adviser, words, self.body.scene, deeds, freely=self.eloquent
        )
        self.journal.record(reply := Event(Kind.REPLY, one_line(text)))
        self.journal.set_aside(reply)
        return reply.text
