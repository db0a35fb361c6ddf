"""The arm's skill server."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from monologue_core import files
from monologue_core.domain import Domain
from monologue_core.errors import BadInputError, PartFailedError, StoppedError
from monologue_core.scene import Place, Scene, Thing
from monologue_core.skills import Call, Code, Skill
from monologue_interfaces.action import AskHuman, ExecuteSkill
from monologue_interfaces.msg import SkillCall, SkillCatalogue
from monologue_interfaces.srv import Tell
from monologue_ros import qos
from monologue_ros.calls import Action, Service
from monologue_ros.convert import arguments_from_msg, seconds, skill_to_msg, time_to_msg
from monologue_ros.guard_watch import GuardWatch
from monologue_ros.node import HEARTBEAT_S, ManagedNode, conclude, run_node
from monologue_ros.observer import Observer
from monologue_skills import arm_settings
from monologue_skills.arm_settings import Settings
from monologue_skills.arm_setup import make_mover
from monologue_skills.failure import SkillError
from monologue_skills.pick_and_place import GET_READY, PICK_AND_PLACE, POINT_AT, Arm
from monologue_skills.rehearsal import rehearse
from monologue_skills.ros_hardware import RosHardware

_ACTION = "arm/execute_skill"
_QUESTION_S = 3600.0  # a last resort: the human node has its own time limit
_LATCH_S = 5.0
_USUAL_TOOL_SPEED = 0.5


class ArmNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("arm")
        self._busy = threading.Lock()
        self._goal: Any = None
        self._unlatched_fault = ""

    def configure(self) -> None:
        self._settings, cell = arm_settings.read(self)
        settings, gripper = self._settings, arm_settings.gripper(self._settings)
        self._domain = files.load(Path(settings.domain), Domain)
        self._guard = GuardWatch(self)
        self._trip = Service(self, Tell, "guard/trip", repeatable=True)
        self._observer = Observer(self)
        self._hardware = RosHardware(self, settings, self._objection, self._latch)
        if settings.confirm:
            self._ask_human = Action(self, AskHuman, "ask_human", self.waiter)
        self.report("waiting for the arm's driver")
        mover = make_mover(self, settings, cell, self._hardware)
        self._hardware.wait()
        self._guard.wait()
        self._arm = Arm(mover, gripper, np.array(settings.look_pose), self._report_phase)
        self.serve_action(ExecuteSkill, _ACTION, self._execute)
        offered = [PICK_AND_PLACE, GET_READY, POINT_AT] if gripper else [GET_READY, POINT_AT]
        self._offered = {skill.name: _timed(skill, settings) for skill in offered}
        # Pointing leaves the arm in the camera's way, so it is kept from the model.
        unlisted = {POINT_AT.name: replace(self._offered[POINT_AT.name], description="")}
        skills = [skill_to_msg(skill) for skill in (self._offered | unlisted).values()]
        self._catalogue = SkillCatalogue(action=self.resolve_service_name(_ACTION), skills=skills)
        self._skills = self.create_publisher(SkillCatalogue, "skills", qos.LATCHED)
        self.every(HEARTBEAT_S, self._advertise)

    def halt(self) -> None:
        """Give a skill in progress the time to cancel its motion."""
        if self._busy.acquire(timeout=2.0):
            self._busy.release()

    def _advertise(self) -> None:
        if self.active:
            self._skills.publish(self._catalogue)

    def _objection(self) -> str:
        if not self.active:
            return "the arm's skill server is shutting down"
        cancelled = "cancelled" if self._goal.is_cancel_requested else ""
        return self._guard.objection or self._unlatched_fault or cancelled

    def _latch(self, fault: str) -> None:
        """Have the guard stop the robot until a person resumes. Failing that, stop for good."""
        self._unlatched_fault = f"{fault}; the guard did not take note, so restart the arm's node"
        with contextlib.suppress(PartFailedError):
            self._trip.call(Tell.Request(text=fault))
            self._unlatched_fault = ""
            self.waiter.until(lambda: self._guard.objection, _LATCH_S)

    def _report_phase(self, phase: str) -> None:
        self._goal.publish_feedback(ExecuteSkill.Feedback(phase=phase))

    def _execute(self, handle: Any) -> ExecuteSkill.Result:
        code, message = Code.BAD_REQUEST, "the arm is busy with another skill"
        if self._busy.acquire(blocking=False):
            try:
                self._goal = handle
                code, message = self._attempt(handle.request.call)
            finally:
                self._busy.release()
        conclude(handle, succeeded=code is Code.NONE)
        ended = max(self.get_clock().now().to_msg(), self._hardware.stamp, key=seconds)
        return ExecuteSkill.Result(error_code=int(code), message=message, ended=ended)

    def _attempt(self, call: SkillCall) -> tuple[Code, str]:
        try:
            if reason := self._objection():
                raise StoppedError(reason)
            if call.skill not in self._offered:
                raise BadInputError(f"the arm has no skill '{call.skill}'")
            try:
                return self._pretend(call) if self._settings.dry_run else self._perform(call)
            finally:
                self._hardware.settle()  # a look follows a failure too
        except SkillError as error:
            return error.code, str(error)
        except BadInputError as error:
            return Code.BAD_REQUEST, str(error)
        except StoppedError as error:
            return Code.STOPPED, str(error)
        except PartFailedError as error:
            return Code.FAULT, str(error)

    def _perform(self, call: SkillCall) -> tuple[Code, str]:
        if self._settings.confirm and not self._arm.ready:
            self._confirm("go to my look pose", Arm.get_ready)
        self._arm.get_ready()
        if call.skill != GET_READY.name:
            self._hardware.settle()
            if self._settings.confirm:
                self._confirm(*self._look_for(call))
            _, skill = self._look_for(call)  # afresh: a person may take minutes to answer
            skill(self._arm)
        return Code.NONE, ""

    def _pretend(self, call: SkillCall) -> tuple[Code, str]:
        """Getting ready passes, so that an episode reaches its first real step. That ends it."""
        if call.skill == GET_READY.name:
            return Code.NONE, f"dry run, nothing moved: {rehearse(self._arm, Arm.get_ready)}"
        text, skill = self._look_for(call)
        return Code.STOPPED, f"dry run, nothing moved. I would {text}: {rehearse(self._arm, skill)}"

    def _confirm(self, text: str, skill: Callable[[Arm], None]) -> None:
        question = f"I am about to {text}: {rehearse(self._arm, skill)}. Go ahead?"
        goal = AskHuman.Goal(question=question, options=["yes", "no"])
        ended = self._ask_human.run(goal, _QUESTION_S, self._objection)
        if reason := self._objection():
            raise StoppedError(reason)
        if not (ended.succeeded and ended.result.answered):
            raise StoppedError(f"nobody confirmed that I may {text}")
        if ended.result.answer.lower().strip(" .!") not in {"yes", "y"}:
            raise StoppedError(f"I may not {text}: the answer was '{ended.result.answer}'")

    def _look(self) -> Scene:
        """The planner has as a rule just looked, and to look again would keep the arm waiting."""
        hardware, settings = self._hardware, self._settings
        oldest_s = max(seconds(hardware.stamp) - settings.scene_age, hardware.steady_from_s)
        if settings.confirm or oldest_s <= 0:
            return self._observer.now(hardware.stamp)
        return self._observer.since(time_to_msg(oldest_s))

    def _look_for(self, call: SkillCall) -> tuple[str, Callable[[Arm], None]]:
        """Return the call in words, and as it applies to the scene now."""
        scene = self._look()
        offered, arguments = self._offered[call.skill], arguments_from_msg(call, scene)
        skill: Callable[[Arm], None]
        match call.skill, arguments:
            case POINT_AT.name, [Thing() as thing]:
                skill = partial(Arm.point_at, thing=thing, scene=scene)
            case PICK_AND_PLACE.name, [Thing() as thing, target]:
                if isinstance(target, Place) and not self._domain.within_workspace(*target.xy):
                    raise SkillError(
                        Code.UNREACHABLE, f"the {target.name} is outside the workspace"
                    )
                skill = partial(Arm.pick_and_place, thing=thing, target=target, scene=scene)
            case _:
                wanted = ", ".join(one.name for one in offered.parameters)
                raise BadInputError(f"{call.skill} takes these arguments: {wanted}")
        return Call(offered, tuple(arguments)).text, skill


def _timed(skill: Skill, settings: Settings) -> Skill:
    """Allow a slow arm more time, and a person the time to answer twice."""
    slowness = max(1.0, Settings.speed / settings.speed, _USUAL_TOOL_SPEED / settings.tool_speed)
    waiting_s = 2 * _QUESTION_S if settings.confirm else 0.0
    return replace(skill, time_limit=skill.time_limit * slowness + waiting_s)


def main() -> None:
    run_node(ArmNode)


if __name__ == "__main__":
    main()
