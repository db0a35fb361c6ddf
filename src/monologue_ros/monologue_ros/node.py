"""The lifecycle node that all of ours derive from, and the `main` that runs one."""

import gc
import os
import signal
import sys
import threading
import time
import traceback
import uuid
from collections.abc import Callable
from typing import Any, NoReturn

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType, JumpThreshold
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from rclpy.signals import SignalHandlerOptions
from rclpy.task import Future

from monologue_core.errors import BadInputError, PartFailedError
from monologue_ros import shared_memory
from monologue_ros.waiting import Waiter

HEARTBEAT_S = 0.5
READY = "active"
"""The diagnostic message of a node that can be used."""
_AGE, _INSTANCE = "age_s", "instance"

_ENDING = (signal.SIGINT, signal.SIGTERM)
_LAST_WORDS_S = 2.0
_REWIND = Duration(nanoseconds=-100_000_000)


class ManagedNode(LifecycleNode):
    """A node that configures and activates itself, and says how it is on `diagnostics`.

    Callbacks run on one executor thread and must not block. Whatever takes time runs in a thread
    of its own (`serve`, `serve_action`, `start_thread`) and waits there with `waiter`.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.active = False
        self._configured = False
        self._first_active: float | None = None
        self._instance = KeyValue(key=_INSTANCE, value=uuid.uuid4().hex[:8])
        self._doing = "starting"
        self._working: set[Future] = set()
        self._jump_handles: list[Any] = []
        self.waiter = Waiter()
        self._diagnostics = self.create_publisher(DiagnosticArray, "diagnostics", 10)
        self.every(HEARTBEAT_S, self._beat)

    def configure(self) -> None:
        """Load what the node needs and make its topics. This may block, and may `report`."""

    def halt(self) -> None:
        """End the work in hand: the node is being deactivated, or its process is ending."""

    @property
    def age_s(self) -> float:
        """Since it first became active."""
        return time.monotonic() - self._first_active if self._first_active else 0.0

    def report(self, doing: str) -> None:
        """Say what a start-up that takes long is busy with."""
        self._doing = doing
        self._beat()

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """Call back by the steady clock, whatever simulated time does.

        Calls fall on multiples of the period, so that a computer's nodes wake together. Waking
        is most of what an idle node costs, and the guard would wake for each heartbeat.
        """

        def call() -> None:
            timer.timer_period_ns = int(1e9 * until_tick(time.monotonic(), period_s))
            timer.reset()
            callback()

        timer = self.create_timer(period_s, call, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def on_rewind(self, callback: Callable[[], None]) -> None:
        """Call back when simulated time jumps back: stamps kept from before are then ahead."""
        back = JumpThreshold(min_forward=None, min_backward=_REWIND, on_clock_change=False)
        handle = self.get_clock().create_jump_callback(back, post_callback=lambda _: callback())
        self._jump_handles.append(handle)

    def start_thread(self, work: Callable[[], None]) -> None:
        """Run `work` beside the executor. If it raises, the process ends and says why."""

        def guarded() -> None:
            try:
                work()
            except Exception as error:
                _die(error)

        threading.Thread(target=guarded, daemon=True).start()

    def in_thread(self, work: Callable[[], Any]) -> Future:
        """Like `start_thread`, for work that ends. An ending process waits a moment for it."""
        future = Future(executor=self.executor)
        self._working.add(future)
        future.add_done_callback(self._working.discard)  # any callback also wakes the executor
        self.start_thread(lambda: future.set_result(work()))
        return future

    def serve(self, kind: Any, name: str, handler: Callable[[Any], Any]) -> None:
        """Offer a service whose handler takes the request, may block, and returns the response."""

        async def respond(request: Any, _: Any) -> Any:
            return await self.in_thread(lambda: handler(request))

        self.create_service(kind, name, respond, callback_group=ReentrantCallbackGroup())

    def serve_action(
        self,
        kind: Any,
        name: str,
        handler: Callable[[Any], Any],
        accept: Callable[[Any], bool] = lambda _: True,
    ) -> None:
        """Offer a cancellable action. The handler takes the goal handle and may block."""

        async def execute(handle: Any) -> Any:
            return await self.in_thread(lambda: handler(handle))

        def judge(goal: Any) -> GoalResponse:
            return GoalResponse.ACCEPT if self.active and accept(goal) else GoalResponse.REJECT

        def cancel(_: Any) -> CancelResponse:
            self.executor.create_task(self.waiter.notify)  # once rclpy has marked the goal
            return CancelResponse.ACCEPT

        ActionServer(
            self,
            kind,
            name,
            execute,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=judge,
            cancel_callback=cancel,
        )

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        try:
            if not self._configured:  # parameters are read-only, so once is enough
                self.configure()
                self._configured = True
        except Exception as error:  # rclpy would swallow it
            _die(error)
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._first_active = self._first_active or time.monotonic()
        self.active = True
        self._beat()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.active = False
        self.report("inactive")
        self.waiter.notify()
        self.halt()
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_deactivate

    def finish(self) -> None:
        """Deactivate, and let the goals that this ends send their results."""
        if self.active:
            self.trigger_deactivate()
        self.waiter.until(lambda: not self._working, _LAST_WORDS_S)

    def _beat(self) -> None:
        status = DiagnosticStatus(
            level=DiagnosticStatus.OK if self.active else DiagnosticStatus.WARN,
            name=self.get_name(),
            message=READY if self.active else self._doing,
            values=[KeyValue(key=_AGE, value=f"{self.age_s:.3f}"), self._instance],
        )
        beat = DiagnosticArray(status=[status])
        beat.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(beat)


def until_tick(now_s: float, period_s: float) -> float:
    """Return the seconds to the period's next multiple. One that is nearly here counts as past."""
    early_s = period_s / 10  # ROS's steady clock is not Python's, so a timer can seem early
    return period_s - (now_s + early_s) % period_s + early_s


def age_of(status: DiagnosticStatus) -> float:
    """Return the `age_s` in a heartbeat; 0 for that of a node which is not one of ours."""
    try:
        return next((float(one.value) for one in status.values if one.key == _AGE), 0.0)
    except ValueError:
        return 0.0


def instance_of(status: DiagnosticStatus) -> str:
    """Return what tells one start of a node from the next; "" if it is not one of ours."""
    return next((one.value for one in status.values if one.key == _INSTANCE), "")


def conclude(handle: Any, *, succeeded: bool) -> None:
    """Put an action's goal in the final state that fits."""
    if handle.is_cancel_requested:
        handle.canceled()
    elif succeeded:
        handle.succeed()
    else:
        handle.abort()


def run_node(make: Callable[[], ManagedNode]) -> NoReturn:
    """Run a node until SIGINT or SIGTERM."""
    # Through a pipe: a signal that lands on another thread doesn't wake this one.
    signals, inlet = os.pipe()
    os.set_blocking(inlet, False)
    signal.set_wakeup_fd(inlet)
    for number in _ENDING:
        signal.signal(number, lambda *_: None)
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        node = make()
    except Exception as error:
        _die(error)
    executor = SingleThreadedExecutor()
    executor.add_node(node)

    def start() -> None:
        gc.disable()  # it would walk the same imports again and again
        node.trigger_configure()
        gc.collect()
        gc.freeze()  # or each full collection pauses a node that holds a model for 0.1 s
        gc.enable()
        node.trigger_activate()

    node.start_thread(executor.spin)
    node.start_thread(start)
    while os.read(signals, 1)[0] not in _ENDING:
        pass
    node.finish()
    _exit(0)


def _die(error: Exception) -> None:
    """End the process. The last line of its output is the cause, for whoever started it."""
    if isinstance(error, BadInputError | PartFailedError):
        print(error, file=sys.stderr)
        _exit(error.exit_status)
    traceback.print_exception(error)
    _exit(PartFailedError.exit_status)


def _exit(status: int) -> NoReturn:
    """Leave without Python's teardown, under which threads inside native libraries crash."""
    sys.stdout.flush()
    sys.stderr.flush()
    shared_memory.remove(shared_memory.held_by(os.getpid()))
    os._exit(status)
