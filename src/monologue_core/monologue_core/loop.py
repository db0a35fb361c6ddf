"""The one planning loop: choose a skill, run it, hear what happened, choose again."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, Protocol

import pydantic

from monologue_core import transcript
from monologue_core.asking import Model
from monologue_core.circles import Attempts
from monologue_core.domain import Domain
from monologue_core.errands import errand_skills
from monologue_core.errors import PartFailedError, StoppedError
from monologue_core.events import Ending, Event, Kind, Outcome
from monologue_core.foresight import foresee
from monologue_core.goal import Goal
from monologue_core.grounding import ground
from monologue_core.modes import DEFAULT, Mode
from monologue_core.options import options, preparations
from monologue_core.policy import ModelPolicy
from monologue_core.scene import Place, Scene, Thing
from monologue_core.selectors import UnclearError
from monologue_core.skills import Call, Code, Result, Skill, Verdict, every_call
from monologue_core.steps import Cannot, Step, reply_shape

_MAX_QUESTIONS = 4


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


class _GiveUpError(Exception):
    def __init__(self, ending: Ending, reason: str) -> None:
        super().__init__(reason)
        self.ending = ending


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
    ) -> None:
        """`look_ahead` has the model make its next choice, on a thread, while a skill runs."""
        self._robot = robot
        self._person = person
        self._policy = ModelPolicy(model, domain, self._record, mode)
        self._mode = mode
        self._look_ahead = look_ahead and mode.guided
        self._domain = domain
        self._step_limit = step_limit
        self._publish = publish
        self._events: list[Event] = []
        self._skills: Sequence[Skill] = ()
        self._scene = Scene(())
        self._attempts = Attempts()
        self._setback = ""
        self._foreseen = ""

    def run(self, instruction: str) -> Outcome:
        """Return how it ended. The last event is the outcome, whatever happens."""
        setting = {"step_limit": self._step_limit, "domain": self._domain.model_dump(mode="json")}
        self._record(Event(Kind.INSTRUCTION, instruction, setting | {"mode": self._mode.name}))
        try:
            self._pursue()
        except _GiveUpError as error:
            return self._end(error.ending, str(error))
        except StoppedError as error:
            return self._end(Ending.STOPPED, str(error))
        except PartFailedError as error:
            return self._end(Ending.ERROR, str(error))
        except Exception as error:
            self._end(Ending.ERROR, f"the planner broke: {error!r}")
            raise
        return self._end(Ending.SUCCEEDED, "")

    def _pursue(self) -> None:
        self._skills = self._robot.skills()
        self._record(Event(Kind.SKILLS, payload={"skills": list(map(asdict, self._skills))}))
        steps = self._restate()  # first, so that nothing moves for a model that is out of order
        self._prepare()
        steps, goal = self._understand(steps)
        while True:
            if not self._listen():
                goal = goal.advanced(self._scene)
                self._report(goal)
                if self._mode.guided and not goal.unmet(self._scene):
                    return
                if self._count(Kind.ACTION) >= self._step_limit:
                    raise _GiveUpError(Ending.FAILED, f"not done after {self._step_limit} steps")
                if (calls := self._options(goal, self._scene)) or not self._mode.guided:
                    if not (call := self._choose(calls)):
                        return
                    goal = self._act(call, goal)
                    continue
                self._ask(UnclearError(self._why_stuck(goal)), Ending.FAILED)
                self._attempts = Attempts()
            # "Try again" leaves the steps as they were, and must not undo a half-made swap.
            if (revised := self._restate()) != steps:
                steps, goal = self._understand(revised)

    def _restate(self) -> list[Step]:
        if not self._mode.goal:
            return []
        errands = errand_skills(self._skills)
        if self._mode.goal == "given":
            steps = _given_steps(self._events[0].text, errands)
        else:
            steps = self._policy.restate(self._events, errands)
        if impossible := [step.cannot for step in steps if isinstance(step, Cannot)]:
            raise _GiveUpError(Ending.DECLINED, f"I have no skill for this: {impossible[0]}")
        if not steps:
            raise _GiveUpError(Ending.DECLINED, "I understood that there is nothing to do")
        return steps

    def _prepare(self) -> None:
        for call in preparations(self._skills):
            if (result := self._execute(call)).code is not Code.NONE:
                raise _GiveUpError(Ending.FAILED, f"can't {call.text}: {result.message}")
        self._observe()

    def _understand(self, steps: list[Step]) -> tuple[list[Step], Goal]:
        """Ground the steps in the scene, asking the person until they fit it."""
        if not steps:
            return steps, Goal(((),))
        while True:
            try:
                doable = [step for step in steps if not isinstance(step, Cannot)]
                goal = ground(doable, self._scene, self._domain, self._skills)
            except UnclearError as problem:
                self._ask(problem, Ending.DECLINED)
                steps = self._restate()
            else:
                written = {"steps": [step.model_dump() for step in steps]}
                self._record(Event(Kind.GOAL, goal.text(self._scene), written))
                return steps, goal

    def _report(self, goal: Goal) -> None:
        if not self._mode.goal:
            return
        facts = [
            {"fact": one.text(self._scene), "holds": one.check(self._scene)} for one in goal.facts
        ]
        text = transcript.describe_progress(goal, self._scene)
        foreseen, self._foreseen = text == self._foreseen, ""
        progress = {"stage": goal.stage, "facts": facts, "foreseen": foreseen}
        self._record(Event(Kind.PROGRESS, text, progress))

    def _options(self, goal: Goal, scene: Scene) -> list[Call]:
        if self._mode.guided:
            calls = options(goal, scene, self._skills, self._domain)
            return [call for call in calls if not self._attempts.exhausted(scene, call)]
        unasked = [call.skill for call in preparations(self._skills)]
        skills = [skill for skill in self._skills if skill.description and skill not in unasked]
        known: list[Thing | Place] = [*scene.present, *self._domain.places]
        return [call for skill in skills for call in every_call(skill, known)]

    def _choose(self, calls: list[Call]) -> Call | None:
        """Return None if the model says that it is done."""
        count = len(calls) + (not self._mode.guided)
        call = self._policy.choose(self._events, calls) if count > 1 else next(iter(calls), None)
        if call:
            arguments = [argument.name for argument in call.arguments]
            chosen = {"skill": call.skill.name, "arguments": arguments, "options": count}
            targets = [one.id if isinstance(one, Thing) else asdict(one) for one in call.arguments]
            self._record(Event(Kind.ACTION, call.text, chosen | {"targets": targets}))
        return call

    def _act(self, call: Call, goal: Goal) -> Goal:
        foreseen = self._foresee(call, goal) if self._mode.guided else ""
        result = self._execute(call)
        self._attempts.note(self._scene, call, result)
        self._setback = f"I can't {call.text}: {result.message}." if result.refused else ""
        verdict = Verdict(None)
        # An unguided model isn't told of a refusal in any other way.
        if self._mode.success and not (result.refused and self._mode.guided):
            verdict = self._robot.verify(call)
            self._record(_verdict_event(verdict))
        if result.code is Code.NONE and verdict.succeeded is not False:
            goal = goal.after(call, self._scene)
            self._foreseen = foreseen if verdict.succeeded else ""
        if self._mode.goal:
            self._observe()
        return goal

    def _foresee(self, call: Call, goal: Goal) -> str:
        """Return the progress that the call should make, and start on the choice after it."""
        scene = foresee(self._scene, call)
        goal = goal.after(call, self._scene).advanced(scene)
        going_on = self._look_ahead and self._count(Kind.ACTION) < self._step_limit
        if going_on and len(calls := self._options(goal, scene)) > 1:
            self._policy.prepare([*self._events, _verdict_event(Verdict(True))], calls)
        return transcript.describe_progress(goal, scene)

    def _execute(self, call: Call) -> Result:
        result = self._robot.execute(call)
        code = result.code.name.lower()
        text = f"{code.replace('_', ' ')}: {result.message}" if result.code else ""
        self._record(Event(Kind.RESULT, text, {"code": code, "message": result.message}))
        if result.code is Code.STOPPED:
            raise StoppedError(result.message)
        if result.code is Code.FAULT:
            raise PartFailedError(result.message)
        return result

    def _observe(self) -> None:
        before, self._scene = self._scene, self._robot.observe()
        self._record(Event(Kind.SCENE, transcript.describe_scene(self._scene), asdict(self._scene)))
        if before.tracker not in {"", self._scene.tracker}:
            raise PartFailedError("the scene tracker restarted, so the goal's objects are lost")

    def _listen(self) -> bool:
        spoken = False
        while (remark := self._person.heard()) is not None:
            self._record(Event(Kind.REMARK, remark))
            spoken = True
        return spoken

    def _ask(self, problem: UnclearError, otherwise: Ending) -> None:
        """Put a problem to the person and look again, or give up if no answer comes."""
        if self._count(Kind.QUESTION) >= _MAX_QUESTIONS:
            raise _GiveUpError(otherwise, str(problem))
        question = f"{problem} {problem.question}"
        self._record(Event(Kind.QUESTION, question, {"options": list(problem.options)}))
        answer = self._person.ask(question, problem.options)
        self._record(Event(Kind.ANSWER, answer or "", {"answered": answer is not None}))
        if answer is None:
            raise _GiveUpError(otherwise, str(problem))
        self._observe()

    def _why_stuck(self, goal: Goal) -> str:
        if tried := options(goal, self._scene, self._skills, self._domain):
            return self._setback or f"I am going in circles: '{tried[0].text}' gets me nowhere."
        fact = goal.unmet(self._scene)[0]
        if fact.check(self._scene) is None:
            return f"I have lost sight of an object that I need for: {fact.text(self._scene)}."
        return f"I see no way to reach this: {fact.text(self._scene)}."

    def _end(self, ending: Ending, reason: str) -> Outcome:
        questions = tuple(event.text for event in self._events if event.kind == Kind.QUESTION)
        outcome = Outcome(ending, reason, self._count(Kind.ACTION), questions)
        text = f"{ending}: {reason}" if reason else ending
        discarded = {"discarded": self._policy.discarded}
        self._record(Event(Kind.OUTCOME, text, asdict(outcome) | discarded))
        return outcome

    def _count(self, kind: Kind) -> int:
        return sum(event.kind == kind for event in self._events)

    def _record(self, event: Event) -> None:
        self._events.append(event)
        self._publish(event)


def _given_steps(instruction: str, errands: Sequence[Skill]) -> list[Step]:
    shape: Any = reply_shape([skill.name for skill in errands])
    try:
        return list(shape.model_validate_json(instruction).steps)
    except pydantic.ValidationError:
        reason = 'in this mode an instruction must be {"steps": [...]}, in the goal language'
        raise _GiveUpError(Ending.DECLINED, reason) from None


def _verdict_event(verdict: Verdict) -> Event:
    return Event(Kind.VERDICT, transcript.describe_verdict(verdict), asdict(verdict))
