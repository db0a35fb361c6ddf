"""Whom the loop deals with, beside the model."""

from collections.abc import Sequence
from typing import Protocol

from monologue_core.scene import Scene
from monologue_core.skills import Call, Result, Skill, Verdict


class Robot(Protocol):
    """Any method may raise StoppedError or PartFailedError, which end the episode."""

    def skills(self) -> Sequence[Skill]: ...

    def observe(self) -> Scene:
        """Look, no earlier than the end of the last skill."""

    def execute(self, call: Call) -> Result: ...

    def verify(self, call: Call) -> Verdict:
        """Ask the success detector about the skill that has just ended."""


class Person(Protocol):
    def ask(self, question: str, options: Sequence[str]) -> str | None:
        """Return the answer, or None if nobody gives one."""

    def heard(self) -> str | None:
        """Return the next thing that was said unasked, without waiting."""
