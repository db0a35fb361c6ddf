"""A language model draws the lesson of a robot's failed trial."""

import json
from collections.abc import Sequence
from typing import Any, Literal, Protocol

import pydantic

from monologue_core.asking import InvalidReplyError, Message, Shaped, message
from monologue_core.reflexion.lessons import KEPT_HEADING
from monologue_core.transcript import one_line

NO_ADVICE = "none"

# Both begin as the prompts for actions do. A local server that has no slot for them then gives up
# that short prompt, and not the goals' long one.
_GUARDED = (
    "You run a robot, and learn from a problem. Write a lesson of one or two plain sentences, "
    "then say which object or place to avoid or to prefer from now on. Reply in JSON."
)
_UNGUARDED = (
    "You run a robot. Below is a past attempt at a task, in which you failed. Think about what "
    "you did wrong, and write a new plan that avoids the mistake."
)
_EXAMPLES = (
    (
        "Move the jug to a side",
        "I can't move the jug to the left side: the arm can't reach the left side.",
        "The arm can't reach the left side. Use another side.",
        "avoid the left side",
    ),
    (
        "Put the spoon in a cup",
        "The person says: No, spoons go in the white cup",
        "The person wants spoons in the white cup.",
        "prefer the white cup",
    ),
    (
        "Find the key",
        "I tried 'look at the shelf' 4 times.",
        "Looking at the shelf again shows nothing new. Try other places.",
        NO_ADVICE,
    ),
    (
        "Put a box on the tray",
        "I can't move the black box to the tray: the black box is too heavy.",
        "The black box is too heavy to lift. Take another box.",
        "avoid the black box",
    ),
    (
        "Put the pear on a plate",
        "The person says: No, I need the silver plate for the cake",
        "The person doesn't want the silver plate to be used.",
        "avoid the silver plate",
    ),
    (
        "Put the fruit at a corner",
        "I can't move the pear to the far corner: the jug leaves no room at the far corner.",
        "There is no room at the far corner. Use another corner.",
        "avoid the far corner",
    ),
    (
        "Put a cup on the tray",
        "The person says: Wrong one. I like the golden cup best",
        "The person likes the golden cup best.",
        "prefer the golden cup",
    ),
)


class Writer(Protocol):
    def ask(self, messages: list[Message], shape: type[Shaped]) -> Shaped: ...

    def write(self, messages: list[Message]) -> str: ...


def prefix(*, guarded: bool) -> list[Message]:
    """Return how each request begins, for servers to cache."""
    if not guarded:
        return [message("system", _UNGUARDED)]
    messages = [message("system", _GUARDED)]
    for task, problem, lesson, advice in _EXAMPLES:
        reply = json.dumps({"lesson": lesson, "advice": advice})
        messages += [message("user", _prompt(task, problem, ())), message("assistant", reply)]
    return messages


def reflect(
    writer: Writer, task: str, problem: str, earlier: Sequence[str], advice: Sequence[str]
) -> tuple[str, str]:
    """Return a lesson and one of `advice`, or NO_ADVICE. The lesson is empty if none came."""
    choices: Any = Literal[(*advice, NO_ADVICE)]
    closed = pydantic.ConfigDict(extra="forbid")
    shape = pydantic.create_model("Lesson", __config__=closed, lesson=str, advice=choices)
    messages = [*prefix(guarded=True), message("user", _prompt(task, problem, earlier))]
    try:
        reply: Any = writer.ask(messages, shape)
    except InvalidReplyError:
        return "", NO_ADVICE
    return reply.lesson, reply.advice


def reflect_freely(writer: Writer, monologue: Sequence[str], earlier: Sequence[str]) -> str:
    """The paper's way: anything at all, from the whole transcript."""
    prompt = "\n".join([*monologue, *_kept(earlier), "New plan:"])
    return writer.write([*prefix(guarded=False), message("user", prompt)])


def _prompt(task: str, problem: str, earlier: Sequence[str]) -> str:
    return "\n".join([*_kept(earlier), f"Task: {one_line(task)}", f"Problem: {one_line(problem)}"])


def _kept(earlier: Sequence[str]) -> list[str]:
    return [f"{KEPT_HEADING}: {' '.join(map(one_line, earlier))}"] * bool(earlier)
