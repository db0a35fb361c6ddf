"""Gives one instruction to the real loop, with nobody there to answer a question."""

import json
from collections.abc import Sequence

from monologue_bench.store import Record
from monologue_bench.suites.instructions.judge import fault
from monologue_bench.suites.instructions.reporting import DECLINED, WRONG
from monologue_bench.suites.instructions.suite import Item
from monologue_bench.suites.instructions.table import KinematicRobot
from monologue_core.asking import Model, Reply, Request
from monologue_core.domain import Domain
from monologue_core.errors import BadInputError, PartFailedError, StoppedError
from monologue_core.events import Ending, Event, Kind
from monologue_core.loop import Episode

_STEP_LIMIT = 40


def attempt(item: Item, model: Model, domain: Domain) -> Record:
    """Return the record. A model that can't be reached says nothing of goals, so that raises."""
    robot, writer = KinematicRobot(item.scene), _GoalWriter(model)
    events: list[Event] = []
    outcome = Episode(robot, _Nobody(), writer, domain, _STEP_LIMIT, events.append).run(item.say)
    if writer.failure:
        raise writer.failure
    moves = [event.text for event in events if event.kind == Kind.ACTION]
    if moves or outcome.outcome is Ending.SUCCEEDED:
        reason = fault(item, robot.scenes, domain) or outcome.reason
        cause = WRONG if reason else None
    else:
        reason = outcome.reason
        cause = DECLINED if item.end or outcome.outcome is Ending.ERROR else None
    return {
        "success": cause is None,
        "cause": cause,
        "reason": reason,
        "say": item.say,
        "replies": writer.replies,
        "moves": moves,
    }


class _GoalWriter:
    """Leaves only the goal to the model. Every action on offer serves it, so the first is taken."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.replies: list[str] = []
        self.failure: Exception | None = None

    def complete(self, request: Request) -> Reply:
        if offered := (request.schema or {}).get("properties", {}).get("action"):
            return Reply(json.dumps({"action": offered.get("const") or offered["enum"][0]}))
        try:
            reply = self._model.complete(request)
        except (BadInputError, PartFailedError, StoppedError) as error:
            self.failure = error  # the loop would take it for the outcome
            raise
        self.replies.append(reply.text)
        return reply


class _Nobody:
    def ask(self, question: str, options: Sequence[str]) -> str | None:
        return None

    def heard(self) -> str | None:
        return None
