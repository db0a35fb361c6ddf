"""The arm's skill server."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from std_msgs.msg import String

from monologue_core import files
from monologue_core.domain import Domain
from monologue_core.errors import BadInputError, PartFailedError, StoppedError
from monologue_core.scene import Place, Thing
from monologue_core.skills import Code
from monologue_description import robot
from monologue_interfaces.action import ExecuteSkill
from monologue_interfaces.msg import SkillCall, SkillCatalogue
from monologue_ros import qos
from monologue_ros.convert import arguments_from_msg, seconds, skill_to_msg
from monologue_ros.guard_watch import GuardWatch
from monologue_ros.node import HEARTBEAT_S, ManagedNode, conclude, run_node
from monologue_ros.observer import Observer
from monologue_ros.parameters import declare, parameter
from monologue_ros.transforms import TransformListener
from monologue_skills.failure import SkillError
from monologue_skills.kinematics import Kinematics
from monologue_skills.pick_and_place import GET_READY, PICK_AND_PLACE, POINT_AT, Arm, Limits
from monologue_skills.ros_hardware import RosHardware

_ACTION = "arm/execute_skill"
_DRIVER_START_S = 120.0


@dataclass(frozen=True)
class Settings:
    domain: str = parameter("", "The domain file; nothing is placed outside its workspace")
    frame: str = parameter(robot.TABLE_FRAME, "The scene's frame")
    base: str = parameter("base_link", "A link of the robot that is fixed in the scene's frame")
    cup: str = parameter(robot.CUP_FRAME, "The link at the cup's lip, with z pointing out")
    joints: tuple[str, ...] = parameter(robot.JOINTS, "The arm's joints, from the base out")
    look_pose: tuple[float, ...] = parameter(robot.LOOK_POSE, "Joint angles that clear the view")
    speed: float = parameter(1.2, "The most for any joint, in rad/s", (0.01, 3.0))
    acceleration: float = parameter(3.0, "The most for any joint, in rad/s²", (0.01, 10.0))
    contact_speed: float = parameter(0.03, "Of the cup near a surface, in m/s", (0.001, 0.1))
    contact_force: float = parameter(3.0, "The newtons that end a descent", (0.5, 50.0))


class ArmNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("arm")
        self._busy = threading.Lock()
        self._goal: Any = None
        self._urdf = ""

    def configure(self) -> None:
        settings = declare(self, Settings)
        if len(settings.look_pose) != len(settings.joints):
            raise BadInputError("look_pose needs one angle for each of the joints")
        self._domain = files.load(Path(settings.domain), Domain)
        self._guard = GuardWatch(self)
        self._observer = Observer(self)
        self._hardware = RosHardware(self, settings.joints, settings.contact_force, self._objection)
        self.report("waiting for the arm's driver")
        kinematics = self._kinematics(settings)
        self._hardware.wait(_DRIVER_START_S)
        self._guard.wait()
        speed = min(settings.speed, float(kinematics.max_speeds.min()))
        limits = Limits(speed, settings.acceleration, settings.contact_speed)
        look_pose = np.array(settings.look_pose)
        self._arm = Arm(self._hardware, kinematics, look_pose, limits, self._report_phase)
        self.serve_action(ExecuteSkill, _ACTION, self._execute)
        skills = [skill_to_msg(skill) for skill in (PICK_AND_PLACE, GET_READY, POINT_AT)]
        self._catalogue = SkillCatalogue(action=self.resolve_service_name(_ACTION), skills=skills)
        self._skills = self.create_publisher(SkillCatalogue, "skills", qos.LATCHED)
        self.every(HEARTBEAT_S, self._advertise)

    def halt(self) -> None:
        """Give a skill in progress the time to cancel its motion."""
        if self._busy.acquire(timeout=2.0):
            self._busy.release()

    def _kinematics(self, settings: Settings) -> Kinematics:
        self.create_subscription(String, "robot_description", self._on_description, qos.LATCHED)
        transforms = TransformListener(self, moving=False)
        if not self.waiter.until(lambda: self._urdf, _DRIVER_START_S):
            raise PartFailedError("nothing publishes robot_description")
        base_pose = transforms.lookup(settings.frame, settings.base, 0.0, _DRIVER_START_S)
        return Kinematics(self._urdf, settings.joints, settings.base, settings.cup, base_pose)

    def _on_description(self, description: String) -> None:
        self._urdf = description.data

    def _advertise(self) -> None:
        if self.active:
            self._skills.publish(self._catalogue)

    def _objection(self) -> str:
        if not self.active:
            return "the arm's skill server is shutting down"
        return self._guard.objection or ("cancelled" if self._goal.is_cancel_requested else "")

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
            self._perform(call)
        except SkillError as error:
            return error.code, str(error)
        except BadInputError as error:
            return Code.BAD_REQUEST, str(error)
        except StoppedError as error:
            return Code.STOPPED, str(error)
        except PartFailedError as error:
            return Code.FAULT, str(error)
        return Code.NONE, ""

    def _perform(self, call: SkillCall) -> None:
        if call.skill not in {PICK_AND_PLACE.name, GET_READY.name, POINT_AT.name}:
            raise BadInputError(f"the arm has no skill '{call.skill}'")
        self._arm.get_ready()
        if call.skill == GET_READY.name:
            return
        scene = self._observer.now(self._hardware.stamp)
        match arguments_from_msg(call, scene):
            case [Thing() as thing] if call.skill == POINT_AT.name:
                self._arm.point_at(thing, scene)
            case _ if call.skill == POINT_AT.name:
                raise BadInputError(f"{call.skill} takes one object")
            case [Thing(), Place() as place] if not self._domain.within_workspace(*place.xy):
                raise SkillError(Code.UNREACHABLE, f"the {place.name} is outside the workspace")
            case [Thing() as thing, target]:
                self._arm.pick_and_place(thing, target, scene)
            case _:
                raise BadInputError(f"{call.skill} takes an object and a target")


def main() -> None:
    run_node(ArmNode)


if __name__ == "__main__":
    main()
