"""One attempt at a text or code task, and how it was judged."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Evaluation:
    """`score` ranks the answers that failed; higher is better."""

    passed: bool
    feedback: str = ""
    score: float = 0.0


@dataclass(frozen=True)
class Trial:
    answer: str
    evaluation: Evaluation

    @property
    def merit(self) -> tuple[bool, float]:
        return self.evaluation.passed, self.evaluation.score

    @property
    def record(self) -> str:
        """All that is known to have happened, which is all that a lesson may rest on."""
        return f"{self.evaluation.feedback}\n{self.answer}"
