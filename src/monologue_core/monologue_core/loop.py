"""An episode: one instruction, and trials of the planning loop until one passes."""

import re
from collections.abc import Callable
from dataclasses import asdict
from itertools import count

from monologue_core import reading
from monologue_core.asking import Model
from monologue_core.domain import Domain
from monologue_core.errors import PartFailedError, StoppedError
from monologue_core.events import Ending, Event, Kind, Outcome
from monologue_core.journal import Journal
from monologue_core.modes import DEFAULT, Mode
from monologue_core.parties import Person, Robot
from monologue_core.policy import ModelPolicy
from monologue_core.pursuit import GiveUpError, Pursuit, Setting
from monologue_core.reflexion.causes import Cause, cause_of, own_choices, unlucky
from monologue_core.reflexion.learner import Failure, Learner
from monologue_core.reflexion.memory import Memory, Notes
from monologue_core.reflexion.trials import ONCE, Retries

_REVIEW = "I think I have done it. Is it right? If not, what is wrong?"
_YES = re.compile(r"\W*y(es)?\b", re.IGNORECASE)


class _UnjudgedError(Exception):
    """The person's verdict is wanted, and doesn't come."""


class Episode:
    """One instruction, carried out. Everything that it learns goes to `publish` as an event."""

    def __init__(
        self,
        robot: Robot,
        person: Person,
        model: Model,
        domain: Domain,
        step_limit: int,
        publish: Callable[[Event], None],
        *,
        mode: Mode = DEFAULT,
        look_ahead: bool = False,
        retries: Retries = ONCE,
        memory: Memory | None = None,
        look_for: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`look_ahead` has the model make its next choice, on a thread, while a skill runs.

        `look_for` gives the detector a noun, when the goal has one that an unknown object may fit.
        """
        self._journal = journal = Journal(publish)
        self._policy = policy = ModelPolicy(model, domain, journal.record, mode, retries.guards)
        self._learner = Learner(retries, memory or Notes(), policy, journal.record)
        look_ahead &= mode.guided
        self._setting = Setting(domain, step_limit, mode, look_ahead, retries, look_for)
        self._pursuit = Pursuit(robot, person, policy, self._learner, journal, self._setting)
        self._retries = retries
        self._complaint = ""

    def run(self, instruction: str) -> Outcome:
        """Return how it ended. The last event is the outcome, whatever happens."""
        setting = {
            "step_limit": self._setting.step_limit,
            "domain": self._setting.domain.model_dump(mode="json"),
            "mode": self._setting.mode.name,
            "retries": asdict(self._retries),
        }
        self._journal.record(Event(Kind.INSTRUCTION, instruction, setting))
        try:
            self._persevere()
        except GiveUpError as error:
            return self._end(error.ending, str(error))
        except _UnjudgedError:
            return self._end(Ending.FAILED, "nobody said whether the result is right")
        except StoppedError as error:
            return self._end(Ending.STOPPED, str(error))
        except PartFailedError as error:
            return self._end(Ending.ERROR, str(error))
        except Exception as error:
            self._end(Ending.ERROR, f"the planner broke: {error!r}")
            raise
        return self._end(Ending.SUCCEEDED, "")

    def _persevere(self) -> None:
        self._pursuit.begin()
        for number in count(1):
            complaint, self._complaint = self._complaint, ""
            last = number >= self._retries.trials
            try:
                self._pursuit.trial(complaint, last=last)
                self._review()
            except GiveUpError as error:
                if error.ending is not Ending.FAILED:
                    raise
                self._learn_from(number, str(error))
                if last:
                    raise
                self._journal.next_trial(reviewed=bool(self._complaint))
            else:
                self._conclude(number, "")
                self._learner.passed()
                return

    def _review(self) -> None:
        """Judge a trial that the robot takes for a success. An unguided model may be wrong."""
        if self._retries.trials > 1 and (unmet := self._pursuit.unmet):
            raise GiveUpError(Ending.FAILED, f"I stopped before this held: {unmet[0]}")
        if self._retries.judge != "person":
            return
        if (answer := self._pursuit.put(_REVIEW, ["yes", "no"])) is None:
            raise _UnjudgedError
        if not _YES.match(answer):
            self._complaint = answer
            raise GiveUpError(Ending.FAILED, f"The person says: {answer}")

    def _learn_from(self, number: int, reason: str) -> None:
        told, mode = self._journal.told, self._setting.mode
        cause = Cause(reason, self._complaint) if self._complaint else cause_of(told)
        if not (cause or mode.guided or unlucky(told)):
            cause = own_choices(told, reason)
        monologue = reading.lines(told, mode)
        self._conclude(number, reason)
        self._learner.failed(Failure(cause, told, monologue, self._pursuit.progress))

    def _conclude(self, number: int, reason: str) -> None:
        if (trials := self._retries.trials) > 1:
            text = f"{number} of {trials} " + (f"failed: {reason}" if reason else "passed")
            ended = {"trial": number, "passed": not reason, "reason": reason}
            self._journal.record(Event(Kind.TRIAL, text, ended))

    def _end(self, ending: Ending, reason: str) -> Outcome:
        questions = tuple(
            event.text for event in self._journal.events if event.kind == Kind.QUESTION
        )
        steps = sum(event.kind == Kind.ACTION for event in self._journal.events)
        outcome = Outcome(ending, reason, steps, questions)
        text = f"{ending}: {reason}" if reason else ending
        discarded = {"discarded": self._policy.discarded}
        self._journal.record(Event(Kind.OUTCOME, text, asdict(outcome) | discarded))
        return outcome
