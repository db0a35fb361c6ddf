"""The ways in which the loop can run: ours, and the paper's kinds of feedback."""

from dataclasses import dataclass
from typing import Literal

from monologue_core.errors import BadInputError


@dataclass(frozen=True)
class Mode:
    name: str
    guided: bool
    """The model picks among the calls that help the goal, and the goal's check ends the episode.

    Otherwise it picks among all calls, and says itself when it is done.
    """
    goal: Literal["model", "given"] | None
    """Who writes the goal. With one, the robot looks after each skill and reports what holds."""
    success: bool
    """The success detector reports on each skill."""
    blind: bool = False
    """The model isn't even told the objects. Only the skills' affordances bear on its choice."""
    tracked: bool = False
    """Though there is no goal, the robot looks after each skill and lists the objects."""
    narrated: bool = False
    """The world is text. It offers its skills anew at each step, answers each in words, and its
    verdict is on the whole task. The model writes a thought before each action, as in ReAct.
    """


DEFAULT = Mode("default", guided=True, goal="model", success=True)
REACT = Mode("react", guided=False, goal=None, success=True, narrated=True)
MODES = {
    mode.name: mode
    for mode in (
        DEFAULT,
        Mode("given-goal", guided=True, goal="given", success=True),
        Mode("saycan", guided=False, goal=None, success=False, blind=True),
        Mode("object", guided=False, goal=None, success=False),
        Mode("object-success", guided=False, goal=None, success=True),
        Mode("object-scene", guided=False, goal="model", success=False),
        Mode("object-tracked", guided=False, goal=None, success=False, tracked=True),
        Mode("object-tracked-success", guided=False, goal=None, success=True, tracked=True),
    )
}


def mode_named(name: object) -> Mode:
    if not isinstance(name, str) or name not in MODES:
        raise BadInputError(f"there is no mode {name!r}; choose from {', '.join(MODES)}")
    return MODES[name]
