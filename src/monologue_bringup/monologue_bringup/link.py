"""The command's own node in a graph."""

import contextlib
import os
import threading
from collections.abc import Iterator

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from monologue_core.errors import PartFailedError
from monologue_ros import shared_memory


@contextlib.contextmanager
def link(namespace: str = "/") -> Iterator[Node]:
    """Join the domain that the environment names, with callbacks running on another thread."""
    context = rclpy.Context()
    try:
        rclpy.init(
            args=["--ros-args", "--disable-external-lib-logs"],
            context=context,
            signal_handler_options=SignalHandlerOptions.NO,
        )
        node = Node(
            f"monologue_{os.getpid()}",
            namespace=namespace,
            context=context,
            enable_rosout=False,
            start_parameter_services=False,
        )
    except RuntimeError as error:
        raise PartFailedError(f"can't start ROS: {error}") from error
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    leaving = threading.Event()

    def spin() -> None:
        while not leaving.is_set():
            executor.spin_once()

    spinner = threading.Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield node
    finally:
        segments = shared_memory.held_by(os.getpid())
        executor.create_task(leaving.set)
        spinner.join(5.0)
        node.destroy_node()
        context.shutdown()
        shared_memory.remove(segments)  # clients that are still referred to keep them open
