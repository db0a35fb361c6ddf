"""An episode: one instruction, and trials of the planning loop until one passes."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import count

from monologue_core.agent import reading
from monologue_core.agent.adviser import Adviser
from monologue_core.agent.assembly import policy_of, writer_of
from monologue_core.agent.body import Body
from monologue_core.agent.dialogue import REVIEW, Dialogue
from monologue_core.agent.executive import Executive
from monologue_core.agent.journal import Journal
from monologue_core.agent.listening import Listener
from monologue_core.agent.modes import DEFAULT, Mode
from monologue_core.agent.objective import Objective
from monologue_core.agent.past import NO_PAST, Past, deeds
from monologue_core.agent.protocols import Person, Robot, agrees
from monologue_core.agent.resuming import Resumption
from monologue_core.agent.writers import Question, Steps, Writer, dumped, writer_named
from monologue_core.asking import Model
from monologue_core.errors import BadInputError, HeldError, PartFailedError, StoppedError
from monologue_core.goals.last_task import LastTask
from monologue_core.reflexion.causes import Cause, cause_of, own_choices, unlucky
from monologue_core.reflexion.learner import Failure, Learner
from monologue_core.reflexion.memory import Memory, Notes
from monologue_core.reflexion.trials import ONCE, Retries
from monologue_core.transcript import BY_MODEL
from monologue_core.world.domain import Domain
from monologue_core.world.events import Ending, Event, GiveUpError, Kind, Outcome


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
        writer: str = "trained",
        picture: Callable[[], str] = str,
        look_ahead: bool = False,
        eager: bool = False,
        retries: Retries = ONCE,
        memory: Memory | None = None,
        look_for: Callable[[str], None] = lambda _: None,
        past: Past = NO_PAST,
        hold: Callable[[str], None] = lambda _: None,
        last_words: Callable[[], Sequence[str]] = tuple,
        stand_in: Callable[..., Writer] | None = None,
    ) -> None:
        """`look_ahead` has the model make its next choice, on a thread, while a skill runs.

        `eager` spares the wait for the local model's choices, where they are of no use.
        `writer` names the kind that suits the model; `picture` is the camera's, as a data URL.
        `look_for` gives the detector a noun, when the goal has one that an unknown object may fit.
        `hold` keeps the robot stopped, for a reason. `last_words` are those not yet `heard`.
        `stand_in` makes a writer to take the named one's place; the policy stays that one's.
        """
        self._journal = journal = Journal(publish)
        self._adviser = adviser = Adviser(model, journal.record)
        self._body = body = Body(robot, domain, journal.record, narrated=mode.narrated)
        kind, eloquent = writer_of(mode, writer), writer_named(writer).sees
        self._dialogue = dialogue = Dialogue(person, adviser, body, journal, eloquent)
        self._learner = Learner(retries, memory or Notes(), adviser, journal.record)
        author = (stand_in or kind)(adviser, body, domain, past.last, picture)
        self._objective = objective = Objective(author, adviser, dialogue, body, journal, look_for)
        self._resumption = Resumption(objective, adviser, body, journal)
        self._listener = Listener(person, adviser, objective, dialogue, journal)
        self._executive = Executive(
            policy_of(mode, kind, eager=eager)(
                mode, domain, adviser, author, body, journal, retries.guards, look_ahead
            ),
            objective,
            self._resumption,
            self._listener,
            dialogue,
            self._learner,
            body,
            journal,
            domain,
            retries,
            step_limit,
        )
        self._mode, self._retries = mode, retries
        self._setting = {
            "step_limit": step_limit,
            "domain": domain.model_dump(mode="json"),
            "mode": mode.name,
            "writer": writer,
            "eager": eager,
            "retries": asdict(retries),
        }
        self._hold, self._last_words = hold, last_words
        self._complaint = ""
        self.past = past
        """The task before; once this has ended, and unless it was only a question, this one."""

    def run(self, instruction: str) -> Outcome:
        """Return how it ended. The last event is the outcome, whatever happens."""
        return self._run(instruction, resume=False)

    def resume(self) -> Outcome:
        """Go on with the task before, which must have been stopped."""
        if not (unfinished := self.past.unfinished):
            raise BadInputError("no task has been stopped")
        return self._run(unfinished.dialogue[0][1], resume=True)

    def _run(self, instruction: str, *, resume: bool) -> Outcome:
        setting = self._setting | {"past": self.past.model_dump(mode="json"), "resumes": resume}
        self._journal.record(Event(Kind.INSTRUCTION, instruction, setting))
        try:
            if question := self._begin(resume=resume):
                if not self._body.looked:
                    self._body.observe()
                answer = self._dialogue.reply(instruction, question, self.past.deeds)
                return self._end(Ending.SUCCEEDED, answer, task=False)
            self._persevere()
        except GiveUpError as error:
            return self._end(error.ending, str(error))
        except _UnjudgedError:
            return self._end(Ending.FAILED, "nobody said whether the result is right")
        except HeldError as error:
            self._hold(str(error))
            return self._end(Ending.STOPPED, str(error))
        except StoppedError as error:
            # Words to a robot that is stopped already don't displace the task that it was at.
            unheard = self.past.unfinished and len(self._journal.events) == 1
            return self._end(Ending.STOPPED, str(error), task=not unheard)
        except PartFailedError as error:
            return self._end(Ending.ERROR, str(error))
        except Exception as error:
            self._end(Ending.ERROR, f"the planner broke: {error!r}")
            raise
        return self._end(Ending.SUCCEEDED, "")

    def _begin(self, *, resume: bool) -> Question | None:
        """The model comes first, so that nothing moves for a request that is out of order."""
        self._body.read_skills()
        stopped = self.past.unfinished
        written: Steps | Question | GiveUpError = ()
        if not resume:
            try:
                written = self._objective.understanding.write(self._journal.told)
            except GiveUpError as refusal:
                written = refusal
        steps = None if isinstance(written, Question | GiveUpError) else written
        if stopped and (resume or self._resumption.is_meant(stopped, steps)):
            self._listener.recall(stopped.remarks)
            self._resumption.take_up(stopped)
        elif isinstance(written, GiveUpError):
            raise written
        elif isinstance(written, Question):
            return written
        else:
            self._objective.replace_steps(written)
        return None

    def _persevere(self) -> None:
        for number in count(1):
            complaint, self._complaint = self._complaint, ""
            last = number >= self._retries.trials
            try:
                self._executive.trial(complaint, last=last)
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
        if self._retries.trials > 1 and (unmet := self._executive.unmet):
            raise GiveUpError(Ending.FAILED, f"I stopped before this held: {unmet[0]}")
        if self._retries.judge != "person":
            return
        if (answer := self._dialogue.put(REVIEW, ["yes", "no"])) is None:
            raise _UnjudgedError
        if not agrees(answer):
            self._complaint = answer
            who = "vision model" if answer.endswith(BY_MODEL) else "person"
            raise GiveUpError(Ending.FAILED, f"The {who} says: {answer}")

    def _learn_from(self, number: int, reason: str) -> None:
        told, mode = self._journal.told, self._mode
        cause = Cause(reason, self._complaint) if self._complaint else cause_of(told)
        if not (cause or mode.guided or unlucky(told)):
            cause = own_choices(told, reason)
        monologue = reading.lines(told, mode)
        self._conclude(number, reason)
        self._learner.failed(Failure(cause, told, monologue, self._executive.progress))

    def _conclude(self, number: int, reason: str) -> None:
        if (trials := self._retries.trials) > 1:
            text = f"{number} of {trials} " + (f"failed: {reason}" if reason else "passed")
            ended = {"trial": number, "passed": not reason, "reason": reason}
            self._journal.record(Event(Kind.TRIAL, text, ended))

    def _end(self, ending: Ending, reason: str, *, task: bool = True) -> Outcome:
        questions = tuple(
            event.text for event in self._journal.events if event.kind == Kind.QUESTION
        )
        steps = sum(event.kind == Kind.ACTION for event in self._journal.events)
        unheeded = (*self._listener.waiting, *self._last_words())
        unchecked = tuple(dict.fromkeys(self._body.unchecked))
        outcome = Outcome(ending, reason, steps, questions, unchecked, unheeded)
        discarded = {"discarded": self._adviser.discarded}
        last = Event(Kind.OUTCOME, outcome.text, asdict(outcome) | discarded)
        if task:  # first, since whoever hears of the outcome may begin the next episode
            events = self._journal.events
            begun = any(event.kind in {Kind.GOAL, Kind.ACTION} for event in events)
            unfinished = None if begun else self.past.unfinished
            if ending is Ending.STOPPED:
                unfinished = self._resumption.unfinished(unheeded)
            done = deeds([*events, last])
            self.past = Past(deeds=done, unfinished=unfinished, last=self._as_last_task(done))
        self._journal.record(last)
        return outcome

    def _as_last_task(self, done: tuple[str, ...]) -> LastTask | None:
        body, before = self._body, self.past.last
        if not (body.origins or body.turns or body.lasting):
            # After a drive or an opened drawer, "it" is as it was, but "undo" means that.
            acts = [one.text for one in self._journal.events if one.kind == Kind.ACTION]
            return before.model_copy(update={"lasting": acts[-1]}) if before and acts else before
        return LastTask(
            deeds=done,
            steps=dumped(self._objective.steps),
            tracker=body.scene.tracker,
            origins=body.origins,
            subjects=tuple(sorted(self._objective.goal.subjects)),
            turns=body.turns,
            lasting=body.lasting,
        )
