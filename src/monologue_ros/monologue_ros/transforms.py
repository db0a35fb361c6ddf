"""Looks up transforms from /tf and /tf_static. It stands in for tf2_ros, which the wheels lack."""

import math
import threading
from bisect import bisect_left, insort
from functools import partial

import numpy as np
from geometry_msgs.msg import Quaternion, TransformStamped
from numpy.typing import NDArray
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from tf2_msgs.msg import TFMessage

from monologue_core.errors import PartFailedError
from monologue_ros import qos
from monologue_ros.convert import seconds, time_to_msg, vector_to_msg, xyz
from monologue_ros.waiting import Waiter

Matrix = NDArray[np.float64]

_HISTORY = 5000  # ten seconds of the fastest arm drivers
_REWOUND_S = 5.0


class TransformTree:
    """Each frame's transform to its parent, over time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._static: dict[str, TransformStamped] = {}
        self._moving: dict[str, list[TransformStamped]] = {}

    def add(self, message: TFMessage, *, static: bool) -> None:
        with self._lock:
            for edge in filter(_is_valid, message.transforms):
                child = _plain(edge.child_frame_id)
                if static:
                    self._static[child] = edge
                    continue
                history = self._moving.setdefault(child, [])
                if history and _stamp(edge) < _stamp(history[-1]) - _REWOUND_S:
                    history.clear()  # a simulator or a bag has started again
                insort(history, edge, key=_stamp)
                del history[:-_HISTORY]

    def find(self, target: str, source: str, time_s: float) -> Matrix | None:
        """Return the 4x4 matrix that takes points from `source` to `target`, if it is known.

        As in tf2, the time 0 means the latest.
        """
        with self._lock:
            above_target = self._ancestors(_plain(target), time_s)
            for frame, from_source in self._ancestors(_plain(source), time_s).items():
                if frame in above_target:
                    return np.linalg.inv(above_target[frame]) @ from_source
        return None

    def fixed_ancestors(self, frame: str) -> list[str]:
        """Return the frame and those above it, as far as the transforms are static."""
        chain = [_plain(frame)]
        with self._lock:
            while edge := self._static.get(chain[-1]):
                if (parent := _plain(edge.header.frame_id)) in chain:
                    break
                chain.append(parent)
        return chain

    def explain(self, target: str, source: str, time_s: float) -> str:
        """Say why `find` finds nothing."""
        connected = self.find(target, source, 0.0) is not None
        with self._lock:
            edges = self._static | {child: past[-1] for child, past in self._moving.items()}
            known = {*edges, *(_plain(edge.header.frame_id) for edge in edges.values())}
            ends = _plain(source), _plain(target)
            if unknown := [frame for frame in ends if frame not in known]:
                return f"nothing publishes a frame '{unknown[0]}'"
            tops = [[*self._ancestors(end, time_s if connected else 0.0)][-1] for end in ends]
            if not connected:
                return f"they are in separate trees, under '{tops[0]}' and '{tops[1]}'"
            for frame in filter(self._moving.__contains__, tops):
                first, last = (_stamp(self._moving[frame][end]) for end in (0, -1))
                return f"'{frame}' is known from {first:.2f} to {last:.2f} s, not at {time_s:.2f} s"
        return "it came too late"

    def _ancestors(self, frame: str, time_s: float) -> dict[str, Matrix]:
        chain = {frame: np.eye(4)}
        while (step := self._to_parent(frame, time_s)) and step[0] not in chain:
            chain[step[0]] = step[1] @ chain[frame]
            frame = step[0]
        return chain

    def _to_parent(self, frame: str, time_s: float) -> tuple[str, Matrix] | None:
        history = self._moving.get(frame, [])
        if edge := self._static.get(frame) or (history[-1] if history and not time_s else None):
            return _plain(edge.header.frame_id), _blend(edge, edge, 0.0)
        if not (history and _stamp(history[0]) <= time_s <= _stamp(history[-1])):
            return None
        index = bisect_left(history, time_s, key=_stamp)
        earlier, later = history[max(index - 1, 0)], history[index]
        span = _stamp(later) - _stamp(earlier)
        share = (time_s - _stamp(earlier)) / span if span else 0.0
        return _plain(later.header.frame_id), _blend(earlier, later, share)


class TransformListener:
    """Fills a tree from the two topics."""

    def __init__(self, node: Node, *, moving: bool = True) -> None:
        """Leave out `moving` frames where none are needed: /tf is costly to follow in Python."""
        self.tree, self._waiter = TransformTree(), Waiter()

        def add(message: TFMessage, *, static: bool) -> None:
            self.tree.add(message, static=static)
            self._waiter.notify()

        node.create_subscription(
            TFMessage, "/tf_static", lambda new: add(new, static=True), qos.LATCHED_BY_MANY
        )
        if moving:
            node.create_subscription(TFMessage, "/tf", lambda new: add(new, static=False), 100)

    def lookup(self, target: str, source: str, time_s: float, timeout_s: float = 5.0) -> Matrix:
        """Like `TransformTree.find`, but wait for it, and raise PartFailedError in the end."""
        find = partial(self.tree.find, target, source, time_s)
        if (matrix := find()) is not None:
            return matrix
        self._waiter.until(lambda: find() is not None, timeout_s)
        if (matrix := find()) is None:
            why = self.tree.explain(target, source, time_s)
            raise PartFailedError(f"no transform from '{source}' to '{target}': {why}")
        return matrix


def transform_to_msg(parent: str, child: str, pose: Matrix, time_s: float) -> TransformStamped:
    """Return the message for a child frame's 4x4 pose in its parent."""
    edge = TransformStamped(child_frame_id=child)
    edge.header.frame_id, edge.header.stamp = parent, time_to_msg(time_s)
    edge.transform.translation = vector_to_msg(pose[:3, 3].tolist())
    edge.transform.rotation = rotation_to_msg(pose[:3, :3])
    return edge


def rotation_to_msg(rotation: Matrix) -> Quaternion:
    x, y, z, w = Rotation.from_matrix(rotation).as_quat().tolist()
    return Quaternion(x=x, y=y, z=z, w=w)


def _blend(first: TransformStamped, second: TransformStamped, share: float) -> Matrix:
    start, end = (Rotation.from_quat(_quaternion(edge)) for edge in (first, second))
    matrix = np.eye(4)
    matrix[:3, :3] = (start * (start.inv() * end) ** share).as_matrix()
    shifts = [xyz(edge.transform.translation) for edge in (first, second)]
    matrix[:3, 3] = np.array([1 - share, share]) @ shifts
    return matrix


def _is_valid(edge: TransformStamped) -> bool:
    """Like tf2, ignore what is no rigid motion."""
    finite = math.isfinite(sum(xyz(edge.transform.translation)))
    return finite and abs(math.hypot(*_quaternion(edge)) - 1) < 0.01


def _quaternion(edge: TransformStamped) -> tuple[float, ...]:
    turn = edge.transform.rotation
    return turn.x, turn.y, turn.z, turn.w


def _stamp(edge: TransformStamped) -> float:
    return seconds(edge.header.stamp)


def _plain(frame: str) -> str:
    """Drivers from ROS 1 put a slash first."""
    return frame.removeprefix("/")
