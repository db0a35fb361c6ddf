"""Either simulator's node: a real robot's interfaces, and beside them the simulator's services."""

import math
import os
import queue
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from control_msgs.action import FollowJointTrajectory
from std_msgs.msg import String
from std_srvs.srv import SetBool, Trigger

from monologue_core import files
from monologue_core.errors import BadInputError
from monologue_core.world.domain import Domain
from monologue_core.world.room import Room
from monologue_description import robot
from monologue_interfaces.srv import Disturb, GetTruth, ResetScene
from monologue_ros import qos, sim_state
from monologue_ros.node import HEARTBEAT_S, ManagedNode, conclude
from monologue_ros.parameters import declare, parameter
from monologue_sim.environments import Furnished, Tabletop
from monologue_sim.mujoco.worlds import make_world
from monologue_sim.robot import controller, manifest
from monologue_sim.robot.arm_model import ArmModel
from monologue_sim.robot.finger_controller import FingerController
from monologue_sim.robot.suction import Suction
from monologue_sim.robot.wheels import Wheels
from monologue_sim.scene import layout, scans, scene_file
from monologue_sim.sensors.overview_feed import OverviewFeed
from monologue_sim.sensors.publishers import Sensors
from monologue_sim.simulator import Fingered, Mobile, Simulator
from monologue_sim.truth import true_sizes

T = TypeVar("T")

_CONTROL_S = 0.01
_IDLE_S = 0.1
_DOZE_S = 1.0  # the step once nothing has happened for a while
_WAKEFUL_S = 5.0
_STATE_S = 0.05  # of wall time: every node pays for each tick of /clock
_TOUCH_S = 0.015  # of wall time
_FRAME_S = 0.2
_ROOM_OVERVIEW_S = 1.0  # a drive takes many seconds
_PAUSE_S = 0.15  # of wall time: longer than between two motions of a skill
_STANDING = 0.01  # rad/s
_STRAIN = 15.0  # newtons at the wrist
_SETTLE_S = 3.0  # something that rolls for longer is not hurried, or time would race for ever


@dataclass(frozen=True)
class Settings:
    domain: str = parameter("", "The domain file, for the workspace and the named locations")
    robot: str = parameter(robot.DEFAULT, "The arm: ur5e, panda, so101, or a manifest's path")
    room: str = parameter("", "A room file, for the arm on a wheeled base; empty for the tabletop")
    scene: str = parameter("", "A scene file; empty for the usual objects")
    seed: int = parameter(0, "Decides what the scene leaves open", (0, 2**32 - 1))
    disturbances: tuple[str, ...] = parameter((), "The disturbances to arm at the start")
    real_time: bool = parameter(False, "Never run faster than the wall clock")
    moving_frames: bool = parameter(True, "Send frames while the arm moves too, for onlookers")
    overview: bool = parameter(True, "Offer a view of the whole robot, for the GIF and the console")
    viewer: bool = parameter(False, "Open a window onto the simulation")
    camera: str = parameter("fixed", "Where the camera is: fixed, or on the arm's wrist")


class Driver(ManagedNode):
    """One thread owns the world; handlers pass it their work with `_ask`."""

    settings_type = Settings
    simulator: str

    def __init__(self) -> None:
        super().__init__("sim")
        self._errands: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._motion: controller.Motion | None = None
        self._room: Room | None = None
        self._wheels: Wheels | None = None
        self._model: ArmModel | None = None
        self._fingers: FingerController | None = None
        self._overview: OverviewFeed | None = None
        self._frame_is_current = self._braking = self._look_due = False
        self._resets = 0
        self._state_due = self._touch_due = self._show_due = self._hurry_until = 0.0
        self._frame_at = self._driven_at = -math.inf

    def open(self, settings: Any) -> Simulator:
        """Start the simulator, given an instance of `settings_type`. This may `report`."""
        raise NotImplementedError

    def configure(self) -> None:
        self._settings = settings = declare(self, self.settings_type)
        if settings.camera not in robot.CAMERAS:
            hint = files.suggest(settings.camera, robot.CAMERAS)
            raise BadInputError(f"there is no camera '{settings.camera}'; {hint}")
        if settings.viewer and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
            raise BadInputError("the viewer needs a display, and DISPLAY is not set")
        domain = files.load(Path(settings.domain), Domain)
        self._joints: Sequence[str] = robot.JOINTS
        flange = "tool0"
        if settings.robot != robot.DEFAULT:
            manifest.check_use(settings.robot, self.simulator, settings.camera, settings.room)
            self._model = ArmModel(settings.robot, on_wheels=bool(settings.room))
            self._joints, flange = self._model.manifest.joints, self._model.manifest.hand
            self.report("preparing the arm's meshes")
        self._environment: Tabletop | Furnished = Tabletop(domain, settings.camera, self._model)
        if settings.room:
            if settings.camera != Settings.camera:
                raise BadInputError("in a room, the camera is fixed to the base's mast")
            self._room = files.load(Path(settings.room), Room)
            self._environment, self._wheels = (
                Furnished(domain, self._room, self._model),
                Wheels(self, self._errands.put),
            )
        scene = scene_file.check(settings.scene) if settings.scene else None
        placed = self._environment.lay_out(scene, settings.seed, settings.scene)
        self._sensors = Sensors(self, self._environment.description, self._joints, flange)
        if settings.overview:
            period_s = _ROOM_OVERVIEW_S if settings.room else _FRAME_S
            self._overview = OverviewFeed(self, domain, self._joints, period_s)
        self._set_up = self.create_publisher(String, sim_state.TOPIC, qos.LATCHED)
        self.start_thread(lambda: self._run(placed))
        for name in settings.disturbances:
            if not (armed := self._ask(partial(self._arm, Disturb.Request(name=name)))).success:
                raise BadInputError(armed.message)
        self._ask(lambda: None)  # returns once the camera works
        action = "arm_controller/follow_joint_trajectory"
        self.serve_action(FollowJointTrajectory, action, self._follow, self._acceptable)
        self._serve_gripper()
        self.serve(ResetScene, "sim/reset", self._reset)
        self.serve(Disturb, "sim/disturb", lambda request: self._ask(lambda: self._arm(request)))
        self.serve(GetTruth, "sim/truth", lambda _: self._ask(self._truth))
        self.serve(Trigger, "sim/sizes", lambda _: self._ask(lambda: true_sizes(self._world)))

    def _serve_gripper(self) -> None:
        def with_fingers(work: Callable[[Fingered], T]) -> T:
            return self._ask(lambda: work(cast(Fingered, self._world)))

        if self._model:
            self._fingers = FingerController(self, self._model.manifest.fingers, with_fingers)
        else:
            self.serve(SetBool, "gripper/grip", lambda asked: self._ask(lambda: self._grip(asked)))

    def _ask(self, work: Callable[[], T]) -> T:
        answer: Future[T] = Future()
        self._errands.put(lambda: answer.set_result(work()))
        return answer.result()  # should the world's thread fail, the process ends

    def _run(self, placed: list[layout.Placed]) -> None:
        self._simulator = self.open(self._settings)
        self._begin(placed, self._settings.seed, 0.0)
        stepped_at = busy_at = time.monotonic()
        pace_s = _CONTROL_S
        while True:
            world = self._world
            step_s = (
                _IDLE_S if world.at_rest and not (self._motion or self._driving) else _CONTROL_S
            )
            if step_s == _CONTROL_S or self._settings.viewer:
                busy_at = time.monotonic()
            elif time.monotonic() > busy_at + _WAKEFUL_S:
                step_s = _DOZE_S
            if step_s < pace_s:  # woken: the time spent waiting for a long step isn't made up
                stepped_at = time.monotonic()
            pace_s, due = step_s, max(stepped_at + step_s, time.monotonic() - _IDLE_S)
            if step_s == _DOZE_S:
                due += -due % HEARTBEAT_S  # when the other nodes wake for their heartbeats
            elif self._may_hurry():
                due = time.monotonic()
            try:
                self._errands.get(timeout=max(due - time.monotonic(), 0))()
                busy_at = time.monotonic()  # the step stays due, or polling would stop the clock
            except queue.Empty:
                stepped_at = due
                self._step(step_s)
                self._publish()

    @property
    def _driving(self) -> bool:
        return bool(self._wheels and self._wheels.driving)

    def _may_hurry(self) -> bool:
        """Contact runs in real time: whoever watches the force must get the time to react."""
        world = self._world
        moving = not world.at_rest and world.time_s < self._hurry_until
        straining = world.held is not None and math.hypot(*world.wrench[0]) > _STRAIN
        awaiting = self._wheels and not self._wheels.in_step
        return moving and not (self._settings.real_time or world.pressing or straining or awaiting)

    def _step(self, step_s: float) -> None:
        world = self._world
        if self._motion or self._driving:
            self._hurry_until, self._driven_at = world.time_s + _SETTLE_S, time.monotonic()
        if motion := self._motion:
            world.servo(*motion.target(world.joint_positions, world.time_s))
            if motion.result:
                self._motion = None
                self.waiter.notify()
        was_at_rest = world.at_rest
        world.step(step_s)
        self._note_standstill()
        if world.at_rest and not was_at_rest:  # the next step is long, and a client waits for this
            self._state_due = 0.0
        armed = self._disturbances.armed
        self._disturbances.watch()
        if self._disturbances.armed != armed:
            self._publish_set_up()
        if self._wheels:
            self._wheels.update()
        if self._fingers:
            self._fingers.update(cast(Fingered, world))

    def _note_standstill(self) -> None:
        """After a motion, its client waits for the state that shows its end, and may then look."""
        world = self._world
        if self._motion:
            self._braking = True
        elif self._braking and abs(world.joint_velocities).max() < _STANDING:
            self._braking, self._state_due, self._touch_due = False, 0.0, 0.0
            renders_quickly = self._simulator.moving_frame_s <= _FRAME_S
            self._look_due = renders_quickly and world.held is None and not world.pressing

    def _publish(self) -> None:
        world = self._world
        self._publish_readings()
        if (now := time.monotonic()) >= self._show_due:
            self._show_due = now + _STATE_S
            self._simulator.show()
        if self._overview and not (world.pressing and self._motion):
            self._overview.update(world)
        period_s = _FRAME_S if world.at_rest else self._simulator.moving_frame_s
        wanted = self._settings.moving_frames or now > self._driven_at + _PAUSE_S
        due = world.time_s >= self._frame_at + period_s
        if self._look_due or (due and wanted and not (world.pressing and self._motion)):
            self._look_due = False
            self._frame_at = world.time_s
            if not self._frame_is_current:
                self._frame = self._simulator.render(self._publish_readings)
                self._frame_is_current = world.at_rest
            self._sensors.publish_links(world)  # so that a look need not wait for the next ones
            colour, depth = self._frame[0], self._disturbances.measured(self._frame[1])
            self._sensors.publish_frame(self._disturbances.seen(colour), depth, world.time_s)
        self._frame_is_current &= world.at_rest

    def _publish_readings(self) -> None:
        now = time.monotonic()
        if now >= self._touch_due:
            self._touch_due = now + _TOUCH_S
            self._sensors.publish_touch(self._world)
        if now >= self._state_due:
            self._state_due = now + _STATE_S
            self._sensors.publish_state(self._world)

    def _publish_set_up(self) -> None:
        state = sim_state.SimState(
            seed=self._seed,
            resets=self._resets,
            offered=self._disturbances.offered,
            armed=self._disturbances.armed,
        )
        self._set_up.publish(String(data=state.model_dump_json()))

    def _begin(self, placed: list[layout.Placed], seed: int, time_s: float) -> None:
        self._motion, self._seed = None, seed
        self._world = self._simulator.lay(placed, time_s)
        if self._overview:
            camera = self._settings.camera
            self._overview.lay(partial(make_world, placed, 0.0, camera, self._room, self._model))
        self._disturbances = self._environment.disturbances(self._world, seed)
        if self._wheels and isinstance(self._world, Mobile):
            self._wheels.attach(self._world)
        self._sensors.publish_state(self._world)
        self._frame = self._simulator.render(self._publish_readings)
        self._frame_is_current = False
        self._publish_set_up()

    def _acceptable(self, goal: FollowJointTrajectory.Goal) -> bool:
        if reason := controller.objection(goal.trajectory, self._joints):
            self.get_logger().error(f"rejected a trajectory: {reason}")
        return not reason

    def _follow(self, handle: Any) -> FollowJointTrajectory.Result:
        """Like a real controller, this goes on to the end if its client dies."""

        def start() -> controller.Motion:
            world, trajectory = self._world, handle.request.trajectory
            self._motion = controller.Motion(
                trajectory, self._joints, world.joint_positions, world.time_s
            )
            return self._motion

        def hold() -> None:
            if self._motion is motion:
                self._motion = None
                self._world.servo(self._world.joint_positions, 0 * self._world.joint_positions)

        motion = self._ask(start)
        self.waiter.until(
            lambda: self._motion is not motion or handle.is_cancel_requested or not self.active,
            math.inf,  # the motion has its own end
        )
        self._ask(hold)
        result = motion.result or controller.Result()
        if not (motion.result or handle.is_cancel_requested):
            result.error_code, result.error_string = result.INVALID_GOAL, "it was preempted"
        conclude(handle, succeeded=result.error_code == result.SUCCESSFUL)
        return result

    def _grip(self, request: SetBool.Request) -> SetBool.Response:
        cast(Suction, self._world).suck(request.data)
        return SetBool.Response(success=True)

    def _reset(self, request: ResetScene.Request) -> ResetScene.Response:
        """New meshes take seconds to prepare, so the old world runs on meanwhile."""
        try:
            text = request.scene
            scene = files.parse(text, scene_file.SceneFile, "the scene") if text else None
            folder = files.folder_of(self._settings.scene) if self._settings.scene else Path()
            scene = scene and scene_file.with_meshes(scene, folder, "the scene")
            placed = self._environment.lay_out(scene, request.seed, "the scene")
        except BadInputError as error:
            return ResetScene.Response(success=False, message=str(error))
        scans.prepare(one.kind for one in placed)
        self._ask(lambda: self._start_over(placed, request.seed))
        return ResetScene.Response(success=True)

    def _start_over(self, placed: list[layout.Placed], seed: int) -> None:
        self._resets += 1
        # The clock moves on before we answer, or the old scene's last frame could pass for "now".
        self._begin(placed, seed, self._world.time_s + _FRAME_S)
        self._publish_readings()  # on a busy CPU that takes so long that the last ones are stale

    def _arm(self, request: Disturb.Request) -> Disturb.Response:
        try:
            self._disturbances.arm(request.name)
        except BadInputError as error:
            return Disturb.Response(success=False, message=str(error))
        self._publish_set_up()
        return Disturb.Response(success=True)

    def _truth(self) -> GetTruth.Response:
        objects = self._environment.truth(self._world)
        return GetTruth.Response(objects=objects, struck=self._disturbances.struck)
