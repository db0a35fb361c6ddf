"""The guard: the one owner of the robot's stop. It is small, so that it outlives the rest."""

import time
from dataclasses import dataclass
from functools import partial

from action_msgs.srv import CancelGoal
from diagnostic_msgs.msg import DiagnosticArray
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from monologue_interfaces.msg import GuardState
from monologue_interfaces.srv import Tell
from monologue_ros import qos
from monologue_ros.node import HEARTBEAT_S, READY, ManagedNode, age_of, instance_of, run_node
from monologue_ros.parameters import declare, parameter
from monologue_skills.safety.heartbeats import Beat, Heartbeats

INTERLOCK_CURE = "start the robot's program (on a UR: External Control, on the pendant)"

_CHECK_S = 0.25
_DISCOVERY_S = 15.0
_LATCHED_S = 3.0
_OTHERS = "sim detector tracker success model human recorder console gripper"


@dataclass(frozen=True)
class Settings:
    watch: tuple[str, ...] = parameter(
        ("planner", "arm"), "The nodes whose silence stops the robot"
    )
    actions: tuple[str, ...] = parameter(
        ("arm_controller/follow_joint_trajectory",), "The actions whose goals a stop cancels"
    )
    silence: float = parameter(3.0, "Seconds without a heartbeat that count as lost", (1.0, 60.0))
    also_watch: tuple[str, ...] = parameter(
        tuple(_OTHERS.split()), "Nodes that command no motion, and may be silent for longer"
    )
    patience: float = parameter(15.0, "Seconds of silence that those are allowed", (1.0, 600.0))
    interlocks: tuple[str, ...] = parameter((), "Latched Bool topics; a false stops the robot")


class GuardNode(ManagedNode):
    """A controller finishes its goal when its client dies; the guard cancels it instead."""

    def __init__(self) -> None:
        super().__init__("guard")
        self._state = GuardState()
        self._met_planner = False
        self._interlocks: dict[str, bool] = {}

    def configure(self) -> None:
        self._settings = settings = declare(self, Settings)
        self._heartbeats = Heartbeats(
            dict.fromkeys(settings.also_watch, settings.patience)
            | dict.fromkeys(settings.watch, settings.silence)
        )
        self._states = self.create_publisher(GuardState, "guard/state", qos.LATCHED)
        self._cancels = [
            self.create_client(CancelGoal, f"{self.resolve_service_name(name)}/_action/cancel_goal")
            for name in self._settings.actions
        ]
        self._await_interlocks()
        self._began = self._checked = time.monotonic()
        self.on_rewind(lambda: self._stop("the simulated time jumped back"))
        self.create_subscription(DiagnosticArray, "diagnostics", self._on_diagnostics, 100)
        self.create_service(Trigger, "guard/stop", self._on_stop)
        self.create_service(Trigger, "guard/halt", self._on_halt)
        self.create_service(Tell, "guard/trip", self._on_trip)
        self.create_service(Trigger, "guard/resume", self._on_resume)
        self.every(_CHECK_S, self._check)
        self.every(HEARTBEAT_S, self._repeat)
        self._repeat()

    def halt(self) -> None:
        self._stop("the guard is shutting down")

    def _await_interlocks(self) -> None:
        topics = {self.resolve_topic_name(name) for name in self._settings.interlocks}
        for topic in topics:
            self.create_subscription(
                Bool, topic, partial(self._on_interlock, topic), qos.LATCHED_BY_MANY
            )
        self.waiter.until(lambda: all(map(self.count_publishers, topics)), _DISCOVERY_S)
        self.waiter.until(lambda: topics == set(self._interlocks), _LATCHED_S)
        # UR's driver publishes changes only, so nothing until its program has first run.
        for topic in sorted(topics):
            if not self._interlocks.setdefault(topic, False):
                self._stop(f"{topic} is not true yet; {INTERLOCK_CURE}, then resume")

    def _on_interlock(self, topic: str, closed: Bool) -> None:
        self._interlocks[topic] = closed.data
        if not closed.data:
            self._stop(f"{topic} went false")

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        now, stamp = time.monotonic(), report.header.stamp
        clock_s = stamp.sec + stamp.nanosec / 1e9  # rclpy's Time raises for a negative one
        for status in report.status:
            name, age_s = status.name, age_of(status)
            at_ease = age_s > 0 and name not in self._settings.watch  # it may be deactivated
            working = status.message == READY or at_ease
            if self._heartbeats.note(name, now, Beat(instance_of(status), clock_s, working)):
                self._stop(f"the {name} node was started again")
            if name == "planner" and not self._met_planner:
                self._met_planner = True
                # A planner waits for its guard. So an older one had another, perhaps with a stop.
                if age_s > now - self._began + HEARTBEAT_S:
                    self._stop("the guard node was started again")

    def _check(self) -> None:
        before, self._checked = self._checked, time.monotonic()
        if self._checked - before > self._settings.silence:  # the others only seem silent
            self._stop(f"the guard node stood still for {self._checked - before:.0f} s")
        elif not self._state.stopped and (why := self._heartbeats.why_lost(self._checked)):
            self._stop(why)

    def _repeat(self) -> None:
        self._states.publish(self._state)
        if self._state.stopped:  # again and again: a goal may have been on its way
            self._cancel_motion()

    def _cancel_motion(self) -> None:
        for cancel in self._cancels:
            if cancel.service_is_ready():
                # An empty request cancels every goal. Nothing depends on the answer.
                cancel.remove_pending_request(cancel.call_async(CancelGoal.Request()))
            else:
                problem = f"can't cancel motion: nothing serves {cancel.srv_name}"
                self.get_logger().error(problem, throttle_duration_sec=30)

    def _stop(self, reason: str) -> None:
        news = not self._state.stopped
        if news:
            self._state = GuardState(stopped=True, reason=reason)
        self._repeat()
        if news and self.active:
            self.get_logger().warning(f"stopped: {reason}")

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._stop("told to stop")
        response.success, response.message = True, self._state.reason
        return response

    def _on_halt(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        """Bring the robot to rest, and leave it free to move again."""
        self._cancel_motion()
        response.success = True
        return response

    def _on_trip(self, request: Tell.Request, response: Tell.Response) -> Tell.Response:
        self._stop(request.text or "a fault")
        response.success, response.message = True, self._state.reason
        return response

    def _on_resume(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if not self.active:
            response.message = "the guard is inactive"
        elif lost := self._heartbeats.lost(time.monotonic()):
            response.message = f"the {lost[0]} node is still silent"
        elif late := self._heartbeats.on_an_old_clock(self.get_clock().now().nanoseconds / 1e9):
            response.message = f"the {late[0]} node has yet to hear the simulator's new clock"
        elif broken := [topic for topic, closed in self._interlocks.items() if not closed]:
            response.message = f"{broken[0]} is still false; {INTERLOCK_CURE}"
        else:
            self._state, response.success = GuardState(), True
            self._repeat()
        return response


def main() -> None:
    run_node(GuardNode)


if __name__ == "__main__":
    main()
