"""Skills as their servers advertise them, calls to them, and what comes back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import product

from monologue_core.scene import Name, Place, Thing


@dataclass(frozen=True)
class Parameter:
    name: str
    kinds: tuple[str, ...]

    def accepts(self, argument: Thing | Place) -> bool:
        if isinstance(argument, Name):
            return "name" in self.kinds
        return ("place" if isinstance(argument, Place) else "object") in self.kinds


@dataclass(frozen=True)
class Skill:
    """See Skill.msg."""

    name: str
    description: str
    parameters: tuple[Parameter, ...]
    time_limit: float
    preconditions: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()


@dataclass(frozen=True)
class Call:
    """A skill with its arguments, in the order of its parameters."""

    skill: Skill
    arguments: tuple[Thing | Place, ...] = ()

    @property
    def bound(self) -> dict[str, Thing | Place]:
        pairs = zip(self.skill.parameters, self.arguments, strict=True)
        return {parameter.name: argument for parameter, argument in pairs}

    @property
    def text(self) -> str:
        names = {f"{{{name}}}": argument.name for name, argument in self.bound.items()}
        return re.sub(r"{\w+}", lambda slot: names.get(slot[0], slot[0]), self.skill.description)


def every_call(skill: Skill, arguments: Sequence[Thing | Place]) -> list[Call]:
    """Return the skill with each choice of different arguments that its parameters accept."""
    fitting = [list(filter(parameter.accepts, arguments)) for parameter in skill.parameters]
    return [Call(skill, given) for given in product(*fitting) if len(set(given)) == len(given)]


class Code(IntEnum):
    """Why a skill ended; see ExecuteSkill.action."""

    NONE = 0
    BAD_REQUEST = 1
    NOT_VISIBLE = 2
    UNREACHABLE = 3
    COVERED = 4
    NOTHING_GRASPED = 5
    DROPPED = 6
    NO_ROOM = 7
    STOPPED = 8
    FAULT = 9
    TOO_HEAVY = 10
    SCENE_CHANGED = 11


@dataclass(frozen=True)
class Result:
    code: Code
    message: str = ""

    @property
    def refused(self) -> bool:
        """Whether the same call in the same scene is bound to end the same way."""
        return self.code not in {Code.NONE, Code.NOTHING_GRASPED, Code.DROPPED, Code.SCENE_CHANGED}


@dataclass(frozen=True)
class Verdict:
    """A success detector's view of a skill. `succeeded` is None when it is unsure."""

    succeeded: bool | None
    reason: str = ""


def split_fact(fact: str) -> tuple[str, list[str]]:
    """Return the predicate and the parameter names of "on(object, target)"."""
    predicate, *names = re.findall(r"\w+", fact) or [""]
    return predicate, names
