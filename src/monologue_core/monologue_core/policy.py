"""The language model's two jobs: restating an instruction as steps, and choosing an action."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Literal, Protocol, TypeVar

import pydantic

from monologue_core import transcript
from monologue_core.domain import Domain
from monologue_core.errors import PartFailedError
from monologue_core.events import Event, Kind
from monologue_core.scene import Place
from monologue_core.skills import Call, Skill
from monologue_core.steps import Step, reply_shape

Message = dict[str, str]
Shaped = TypeVar("Shaped", bound=pydantic.BaseModel)

_DIALOGUE = {Kind.INSTRUCTION, Kind.QUESTION, Kind.ANSWER, Kind.REMARK}
_EXAMPLE_NOUNS = ("lemon", "spoon", "pink bowl")
_MAX_OPTIONS = 6
_RECENT_LINES = 16
_TRIES = 2


@dataclass(frozen=True)
class Request:
    messages: list[Message]
    schema: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: int = 0


class Model(Protocol):
    def complete(self, request: Request) -> Reply: ...


def prefixes(domain: Domain) -> tuple[list[Message], list[Message]]:
    """Return how every goal request and every action request begins, for servers to cache."""
    goal = [_message("system", domain.goal_prompt)]
    for said in domain.goal_examples:
        goal += _exchange(said.said, {"steps": said.steps})
    action = [_message("system", domain.action_prompt)]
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
        schema = shape.model_json_schema()
        messages = [*prefix, _message("user", prompt)]
        for _ in range(_TRIES):
            reply = self._model.complete(Request(messages, schema))
            exchange = {"messages": messages, "reply": reply.text, "tokens": reply.tokens}
            self._record(Event(Kind.MODEL, payload=exchange))
            try:
                return shape.model_validate_json(_json_part(reply.text))
            except pydantic.ValidationError:
                correction = f"Reply only with JSON that fits this schema: {json.dumps(schema)}"
                said = _message("assistant", reply.text or "(nothing)")
                messages = [*messages, said, _message("user", correction)]
        shown = transcript.one_line(reply.text)[:120]
        raise PartFailedError(f"the model gave no valid reply in {_TRIES} tries: '{shown}'")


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


def _json_part(text: str) -> str:
    """Models without constrained decoding think aloud first, or fence their JSON."""
    text = text.rpartition("</think>")[2]
    return text[text.find("{") : text.rfind("}") + 1]


def _choice(monologue: str, options: Sequence[str]) -> str:
    return "\n".join([monologue, "Options:", *(f"- {option}" for option in options)])


def _exchange(prompt: str, reply: dict[str, Any]) -> list[Message]:
    return [_message("user", prompt), _message("assistant", json.dumps(reply))]


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": content}
