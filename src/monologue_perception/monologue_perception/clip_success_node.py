"""The learned success detector node. When it is unsure it looks again, and then asks."""

import threading
import time
from dataclasses import dataclass

from builtin_interfaces.msg import Time

from monologue_core.errors import BadInputError, PartFailedError
from monologue_core.skills import Call, Verdict
from monologue_interfaces.action import AskHuman
from monologue_interfaces.srv import CheckSuccess
from monologue_perception import success, success_node
from monologue_perception.clip_success.attempt import Attempt
from monologue_perception.clip_success.looks import Looks
from monologue_perception.clip_success.verdicts import CONFIDENCE, combine
from monologue_ros.calls import Action
from monologue_ros.convert import arguments_from_msg, seconds, time_to_msg
from monologue_ros.guard_watch import GuardWatch
from monologue_ros.node import ManagedNode, run_node
from monologue_ros.observer import Observer
from monologue_ros.parameters import declare, parameter

_ANSWERS = {"yes": True, "y": True, "no": False, "n": False}
_LATER_S = 0.001  # than a look, for the tracker to take a new one


@dataclass(frozen=True)
class Settings(success_node.Settings):
    heads: str = parameter(
        "tabletop", "The name of heads of ours, or a file from `monologue train`"
    )
    model: str = parameter("", "The encoder, if it is not where the heads say")
    confidence: float = parameter(CONFIDENCE, "The probability that a verdict needs", (0.5, 1.0))
    rule: bool = parameter(True, "Whether the geometric rule also has a say")
    patience: float = parameter(60.0, "Seconds to wait for an answer; 0 never asks", (0.0, 120.0))


class ClipSuccessNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("success")
        self._one_at_a_time = threading.Lock()
        self._last: tuple[CheckSuccess.Request, CheckSuccess.Response] | None = None

    def configure(self) -> None:
        self._settings = settings = declare(self, Settings)
        self.report(f"loading the heads {settings.heads} and their encoder")
        # Imported here, where the seconds that it takes are reported.
        from monologue_perception.clip_success import encoder, judge

        self._judge = judge.Judge(
            judge.locate(settings.heads), encoder.PatchEncoder, settings.model
        )
        self._looks = Looks(self)
        self._observer = Observer(self)
        self._guard = GuardWatch(self)
        self._ask_human = Action(self, AskHuman, "ask_human", self.waiter)
        self.serve(CheckSuccess, "check_success", self._respond)

    def _respond(self, request: CheckSuccess.Request) -> CheckSuccess.Response:
        """A client repeats a request whose answer is slow, but the person is asked only once."""
        with self._one_at_a_time:
            if not self._last or self._last[0] != request:
                self._last = request, self._check(request)
            return self._last[1]

    def _check(self, request: CheckSuccess.Request) -> CheckSuccess.Response:
        try:
            verdict, probability, stamp = self._weigh(request, request.ended)
            if verdict.succeeded is None:
                verdict, probability, _ = self._weigh(request, time_to_msg(stamp + _LATER_S))
        except (BadInputError, PartFailedError) as error:
            return success_node.response(Verdict(None, str(error)))
        if verdict.succeeded is None and self._settings.patience:
            verdict = self._ask(request.call.text) or verdict
        return success_node.response(verdict, probability)

    def _weigh(
        self, request: CheckSuccess.Request, since: Time
    ) -> tuple[Verdict, float | None, float]:
        """Return the verdict, the heads' probability, and the time of the look."""
        settings, call, skills = self._settings, request.call, self._judge.skills
        if call.skill not in skills or len(skills[call.skill].parameters) != len(call.arguments):
            raise BadInputError("I have not learnt to judge this skill")
        scene = self._observer.since(since)
        rule = Verdict(None)
        if settings.rule and call.skill in settings.skills:
            rule = success.judge(arguments_from_msg(call, scene), settings.tolerance)
        after = self._looks.since(seconds(since))
        before = self._looks.before(seconds(request.started), seconds(request.ended))
        made = Call(skills[call.skill], tuple(arguments_from_msg(call, before.scene)))
        attempt = Attempt(made, list(skills.values()), before.scene, before.photo, after.photo)
        if not (opinion := self._judge.opinion(attempt)):
            unlearnt = Verdict(None, f"I have not learnt to judge {attempt.form}")
            return combine(unlearnt, rule), None, after.stamp
        return combine(opinion.verdict(settings.confidence), rule), opinion.probability, after.stamp

    def _ask(self, text: str) -> Verdict | None:
        """Return None unless somebody answers yes or no."""
        patience, began = self._settings.patience, time.monotonic()

        def withdrawn() -> bool:
            stopped = self._guard.objection and not self._guard.silent
            return bool(stopped) or not self.active or time.monotonic() > began + patience

        question = f"I tried to {text}, and can't tell whether it worked. Did it?"
        try:
            goal = AskHuman.Goal(question=question, options=["yes", "no"], about_scene=True)
            answer = self._ask_human.run(goal, 2 * patience, withdrawn).result.answer
        except PartFailedError as error:
            self.get_logger().warning(f"can't ask: {error}")
            return None
        worked = _ANSWERS.get(answer.lower().strip(" .!"))
        return None if worked is None else Verdict(worked, "the person says so")


def main() -> None:
    run_node(ClipSuccessNode)


if __name__ == "__main__":
    main()
