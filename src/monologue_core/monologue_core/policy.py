"""The language model's two jobs: restating an instruction as steps, and choosing an action."""

import json
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any, Literal

import pydantic

from monologue_core import transcript
from monologue_core.asking import Message, Model, Reply, Shaped, ask, message
from monologue_core.domain import Domain
from monologue_core.events import Event, Kind
from monologue_core.scene import Place
from monologue_core.skills import Call, Skill
from monologue_core.steps import Step, reply_shape

_DIALOGUE = {Kind.INSTRUCTION, Kind.QUESTION, Kind.ANSWER, Kind.REMARK}
_EXAMPLE_NOUNS = ("lemon", "spoon", "pink bowl")
_MAX_OPTIONS = 6
_RECENT_LINES = 16


def prefixes(domain: Domain) -> tuple[list[Message], list[Message]]:
    """Return how every goal request and every action request begins, for servers to cache."""
    goal = [message("system", domain.goal_prompt)]
    for said in domain.goal_examples:
        goal += _exchange(said.said, {"steps": said.steps})
    action = [message("system", domain.action_prompt)]
    for shown in domain.action_examples:
        action += _exchange(_choice(shown.monologue, shown.options), {"action": shown.action})
    return goal, action


class ModelPolicy:
    """Asks a model, validates its reply, and reports each exchange to `record`."""

    def __init__(self, model: Model, domain: Domain, record: Callable[[Event], None]) -> None:
        self._model = model
        self._record = record
        self._goal_prefix, self._action_prefix = prefixes(domain)

    def restate(self, events: Sequence[Event], errands: Sequence[Skill] = ()) -> list[Step]:
        """Return the steps that the dialogue so far asks for.

        The model isn't shown the scene: given a list of objects, a small model swaps one that is
        absent for one that is there.
        """
        first, *rest = (event for event in events if event.kind in _DIALOGUE and event.text)
        said = "\n".join([transcript.one_line(first.text), *transcript.lines(rest)])
        # After the domain's examples, so that what a server has cached of those still serves.
        prefix = [*self._goal_prefix, *(line for skill in errands for line in _introduce(skill))]
        reply: Any = self._ask(prefix, said, reply_shape([skill.name for skill in errands]))
        return list(reply.steps)

    def choose(self, events: Sequence[Event], options: Sequence[Call]) -> Call:
        """Return the option that the model picks, having read the monologue."""
        offered = {call.text: call for call in options[:_MAX_OPTIONS]}
        choices: Any = Literal[tuple(offered)]
        shape = pydantic.create_model(
            "Choice", __config__=pydantic.ConfigDict(extra="forbid"), action=(choices, ...)
        )
        prompt = _choice("\n".join(_recent(events)), list(offered))
        return offered[self._ask(self._action_prefix, prompt, shape).model_dump()["action"]]

    def _ask(self, prefix: list[Message], prompt: str, shape: type[Shaped]) -> Shaped:
        return ask(self._model, [*prefix, message("user", prompt)], shape, self._note)

    def _note(self, messages: list[Message], reply: Reply) -> None:
        exchange = {"messages": messages, "reply": reply.text, "tokens": reply.tokens}
        self._record(Event(Kind.MODEL, payload=exchange))


def _introduce(skill: Skill) -> list[Message]:
    """Make an example from a skill's description. A small model learns from nothing else."""
    names = [name for name, _ in zip(cycle(_EXAMPLE_NOUNS), skill.parameters)]
    asked = Call(skill, tuple(Place(name, (0, 0), 0) for name in names)).text
    step = {"skill": skill.name, "arguments": names}
    return _exchange(transcript.one_line(asked), {"steps": [step]})


def _recent(events: Sequence[Event]) -> list[str]:
    """Drop old lines many at a time, so that most prompts extend the one that the server cached."""
    spoken = [event for event in events if event.text]
    cut = max(len(spoken) // _RECENT_LINES - 1, 0) * _RECENT_LINES
    lasting = [event for event in spoken[:cut] if event.kind in {*_DIALOGUE, Kind.GOAL}]
    return transcript.lines([*lasting, *spoken[cut:]])


def _choice(monologue: str, options: Sequence[str]) -> str:
    return "\n".join([monologue, "Options:", *(f"- {option}" for option in options)])


def _exchange(prompt: str, reply: dict[str, Any]) -> list[Message]:
    return [message("user", prompt), message("assistant", json.dumps(reply))]
