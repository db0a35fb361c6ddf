"""What a lesson may be. A bad one does more harm than none, so each is checked first."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher

_MAX_SENTENCES = 2
_MAX_CHARACTERS = 300
_NEAR_DUPLICATE = 0.8
_IN_PROMPT = 3
_CHANCES = 2


@dataclass(frozen=True)
class Reflection:
    """A proposed lesson, and the words of the failed trial that it rests on."""

    lesson: str
    evidence: str


@dataclass
class Lessons:
    """The lessons of one task."""

    learnt: list[str] = field(default_factory=list)
    _fruitless: dict[str, int] = field(default_factory=dict)

    @property
    def active(self) -> list[str]:
        """The latest few that haven't been retired."""
        return [one for one in self.learnt if self._fruitless[one] < _CHANCES][-_IN_PROMPT:]

    def offer(self, reflection: Reflection, record: str) -> None:
        """Learn it, unless its evidence isn't in the trial's `record`, or it says nothing new."""
        lesson, evidence = _plain(reflection.lesson), " ".join(reflection.evidence.split())
        grounded = evidence and evidence in " ".join(record.split())
        if lesson and grounded and not any(_alike(lesson, known) for known in self.learnt):
            self.learnt.append(lesson)
            self._fruitless[lesson] = 0

    def note_trial(self, *, improved: bool) -> None:
        """Retire the lessons with which trials keep doing no better."""
        for lesson in self.active:
            self._fruitless[lesson] = 0 if improved else self._fruitless[lesson] + 1


def _plain(text: str) -> str:
    """Keep the first sentences, without formatting: long lessons drown the task."""
    text = re.sub(r"```.*?(```|$)", " ", text, flags=re.DOTALL)
    text = re.sub(r"^\s*(#+ .*|[-*] |\d+\. )|`", "", text, flags=re.MULTILINE)
    sentences = re.split(r"(?<=[.!?]) ", " ".join(text.split()))[:_MAX_SENTENCES]
    while len(" ".join(sentences)) > _MAX_CHARACTERS:
        sentences.pop()
    return " ".join(sentences)


def _alike(first: str, second: str) -> bool:
    words = (re.findall(r"\w+", text.casefold()) for text in (first, second))
    return SequenceMatcher(None, next(words), next(words)).ratio() >= _NEAR_DUPLICATE
