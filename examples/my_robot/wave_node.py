"""A skill server with one skill, which the planner learns of from its catalogue alone."""

from contextlib import suppress
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus
from builtin_interfaces.msg import Duration
from control_msgs.action import FollowJointTrajectory
from rclpy.action import ActionClient, ActionServer
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import JointState
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from monologue_interfaces.action import ExecuteSkill
from monologue_interfaces.msg import Skill, SkillCatalogue


class Waver(Node):
    def __init__(self) -> None:
        super().__init__("waver")
        self.create_subscription(
            JointState, "joint_states", lambda new: setattr(self, "now", new), 1
        )
        self.arm = ActionClient(
            self, FollowJointTrajectory, "arm_controller/follow_joint_trajectory"
        )
        ActionServer(self, ExecuteSkill, "wave", self.wave, callback_group=ReentrantCallbackGroup())
        skill = Skill(name="wave", description="wave hello", time_limit=30.0)
        catalogue = SkillCatalogue(action=self.resolve_service_name("wave"), skills=[skill])
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        skills = self.create_publisher(SkillCatalogue, "skills", latched)
        self.create_timer(0.5, lambda: skills.publish(catalogue))  # its heartbeat, too

    async def wave(self, call: Any) -> ExecuteSkill.Result:
        swings = JointTrajectory(joint_names=self.now.name)
        for second, angle in enumerate([0.3, -0.3, 0.3, 0.0], start=1):
            point = JointTrajectoryPoint(
                positions=self.now.position[:], time_from_start=Duration(sec=second)
            )
            point.positions[self.now.name.index("wrist_2_joint")] += angle
            swings.points.append(point)
        motion = await self.arm.send_goal_async(FollowJointTrajectory.Goal(trajectory=swings))
        if (
            motion.accepted
            and (await motion.get_result_async()).status == GoalStatus.STATUS_SUCCEEDED
        ):
            call.succeed()
            return ExecuteSkill.Result()
        call.abort()  # on a stop, the guard cancels the controller's goal
        return ExecuteSkill.Result(error_code=ExecuteSkill.Result.STOPPED, message="it was halted")


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Waver())
