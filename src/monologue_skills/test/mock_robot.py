"""Mock servers with the names and habits of the UR driver and ros2_control, spoken to over DDS."""

import threading
import time
from xml.etree import ElementTree

import numpy as np
from control_msgs.action import FollowJointTrajectory, GripperCommand, ParallelGripperCommand
from geometry_msgs.msg import WrenchStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, String
from ur_msgs.msg import Digital, IOStates
from ur_msgs.srv import SetIO

from monologue_description import robot
from monologue_ros import qos
from monologue_ros.convert import seconds
from monologue_ros.node import conclude

KNUCKLE, CLOSED = "robotiq_85_left_knuckle_joint", 0.7929
TICK_S = 0.01


def bare_urdf():
    """Our description as a driver has it: no table, camera or tool."""
    model = ElementTree.fromstring(robot.URDF.read_text())
    extras = {"table", "camera_optical_frame", "suction_tube", "suction_cup"}
    for part in list(model):
        if extras & {part.get("name"), *(end.get("link") for end in part)}:
            model.remove(part)
    return ElementTree.tostring(model, encoding="unicode")


class MockArm:
    """Its controller goes on without its client, and keeps its goal while the robot is paused."""

    def __init__(self, node, controller, pace=10.0):
        self._node = node
        self.joints = np.array(robot.LOOK_POSE)
        self.knuckle = 0.0
        self.pace = pace
        self.goals, self.endings, self.ended_s = [], [], []
        self.abort = ""
        self.silent = self.dies_on_arrival = False
        self.floor = lambda joints: False
        self._pressing = False
        self._states = node.create_publisher(JointState, "joint_states", 10)
        wrench = "force_torque_sensor_broadcaster/wrench"
        self._wrench = node.create_publisher(WrenchStamped, wrench, 10)
        running = "io_and_status_controller/robot_program_running"
        self._running = node.create_publisher(Bool, running, qos.LATCHED)
        self.run_program(True)
        description = node.create_publisher(String, "robot_description", qos.LATCHED)
        description.publish(String(data=bare_urdf()))
        name = f"{controller}/follow_joint_trajectory"
        node.serve_action(FollowJointTrajectory, name, self._follow)
        node.every(2 * TICK_S, self._publish)

    def run_program(self, running):
        self._running.publish(Bool(data=running))

    def _publish(self):
        if self.dies_on_arrival and "arrived" in self.endings:
            return
        angles = dict(zip(robot.JOINTS, self.joints.tolist(), strict=True)) | {
            KNUCKLE: self.knuckle
        }
        state = JointState(name=sorted(angles), position=[angles[name] for name in sorted(angles)])
        state.header.stamp = self._node.get_clock().now().to_msg()
        self._states.publish(state)
        if not self.silent:
            reading = WrenchStamped()
            reading.wrench.force.z = 37.0 + 50.0 * self._pressing  # it has never been zeroed
            self._wrench.publish(reading)

    def _follow(self, handle):
        trajectory = handle.request.trajectory
        self.goals.append(trajectory)
        order = [trajectory.joint_names.index(name) for name in robot.JOINTS]
        times = [0.0, *(seconds(point.time_from_start) for point in trajectory.points)]
        rows = np.array(
            [self.joints, *(np.array(one.positions)[order] for one in trajectory.points)]
        )
        time_s, result = 0.0, FollowJointTrajectory.Result()  # a cancelled one has the code 0 too
        while time_s < times[-1] and not (handle.is_cancel_requested or self.abort):
            if not self._node.active:
                break
            time.sleep(TICK_S)
            time_s += TICK_S * self.pace
            wanted = np.array([np.interp(time_s, times, column) for column in rows.T])
            self._pressing = self.floor(wanted)
            if self._pressing:  # it waits to be cancelled, however slow its client
                time_s -= TICK_S * self.pace
            else:
                self.joints = wanted
        if self.abort:
            result.error_code, result.error_string = result.PATH_TOLERANCE_VIOLATED, self.abort
        self.ended_s.append(time.time())
        self.endings.append("cancelled" if handle.is_cancel_requested else self.abort or "arrived")
        conclude(handle, succeeded=not self.abort)
        return result


class MockIo:
    """A valve on the output 16, and a vacuum switch on the input 16."""

    def __init__(self, node, valve=False):
        self.outputs = {16: valve}
        self.sealed = self.works = self.talking = True
        self.stuck = False
        self._states = node.create_publisher(IOStates, "io_and_status_controller/io_states", 10)
        node.serve(SetIO, "io_and_status_controller/set_io", self._set)
        node.every(5 * TICK_S, self._publish)

    def _set(self, request):
        works = self.works and request.fun == SetIO.Request.FUN_SET_DIGITAL_OUT
        if works and not self.stuck:
            self.outputs[request.pin] = bool(request.state)
        return SetIO.Response(success=works)

    def _publish(self):
        vacuum = self.outputs[16] and self.sealed
        outputs = [Digital(pin=pin, state=self.outputs.get(pin, False)) for pin in range(18)]
        inputs = [Digital(pin=pin, state=pin == 16 and vacuum) for pin in range(18)]
        if self.talking:
            self._states.publish(IOStates(digital_in_states=inputs, digital_out_states=outputs))


class MockFingers:
    """They stall on an object, which aborts the goal unless stalling is allowed."""

    def __init__(self, node, arm, action="ParallelGripperCommand"):
        self._arm = arm
        self._kind = GripperCommand if action == "GripperCommand" else ParallelGripperCommand
        self.object_at = None
        self.allow_stalling = self.jammed = False
        self.efforts = []
        node.serve_action(self._kind, "robotiq_gripper_controller/gripper_cmd", self._move)

    def _move(self, handle):
        command = handle.request.command
        old = self._kind is GripperCommand
        (position,) = [command.position] if old else command.position
        self.efforts.append(command.max_effort if old else command.effort[0])
        end = self._arm.knuckle if self.jammed else min(position, self.object_at or CLOSED)

        def creep():  # on after the result, as with a short stall timeout
            for knuckle in np.linspace(self._arm.knuckle, end, 4).tolist():
                self._arm.knuckle = knuckle
                time.sleep(TICK_S)

        threading.Thread(target=creep).start()
        stalled = end != position
        conclude(handle, succeeded=self.allow_stalling or not stalled)
        return self._kind.Result(stalled=stalled, reached_goal=not stalled)
