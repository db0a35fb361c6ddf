"""Looks up transforms from /tf and /tf_static. It stands in for tf2_ros, which the wheels lack."""

import threading
from collections import deque
from itertools import pairwise

import numpy as np
from geometry_msgs.msg import Quaternion, TransformStamped
from numpy.typing import NDArray
from rclpy.node import Node
from scipy.spatial.transform import Rotation, Slerp
from tf2_msgs.msg import TFMessage

from monologue_core.errors import PartFailedError
from monologue_ros import qos
from monologue_ros.convert import seconds, time_to_msg, vector_to_msg, xyz
from monologue_ros.waiting import Waiter

Matrix = NDArray[np.float64]

_HISTORY = 2000


class TransformTree:
    """Each frame's transform to its parent, over time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._static: dict[str, TransformStamped] = {}
        self._moving: dict[str, deque[TransformStamped]] = {}

    def add(self, message: TFMessage, *, static: bool) -> None:
        with self._lock:
            for edge in message.transforms:
                if static:
                    self._static[edge.child_frame_id] = edge
                else:
                    self._moving.setdefault(edge.child_frame_id, deque(maxlen=_HISTORY)).append(edge)

    def find(self, target: str, source: str, time_s: float) -> Matrix | None:
        """Return the 4x4 matrix that takes points from `source` to `target`, if it is known."""
        with self._lock:
            above_target = self._ancestors(target, time_s)
            for frame, from_source in self._ancestors(source, time_s).items():
                if frame in above_target:
                    return np.linalg.inv(above_target[frame]) @ from_source
        return None

    def _ancestors(self, frame: str, time_s: float) -> dict[str, Matrix]:
        chain = {frame: np.eye(4)}
        while (step := self._to_parent(frame, time_s)) and step[0] not in chain:
            chain[step[0]] = step[1] @ chain[frame]
            frame = step[0]
        return chain

    def _to_parent(self, frame: str, time_s: float) -> tuple[str, Matrix] | None:
        if edge := self._static.get(frame):
            return edge.header.frame_id, _blend(edge, edge, 0.0)
        for later, earlier in pairwise(reversed(self._moving.get(frame, deque()))):
            start, end = seconds(earlier.header.stamp), seconds(later.header.stamp)
            if start <= time_s <= end and start < end:
                return later.header.frame_id, _blend(earlier, later, (time_s - start) / (end - start))
        return None


class TransformListener:
    """Fills a tree from the two topics."""

    def __init__(self, node: Node, *, moving: bool = True) -> None:
        """Leave out `moving` frames where none are needed: /tf is costly to follow in Python."""
        self._tree = tree = TransformTree()
        node.create_subscription(
            TFMessage, "/tf_static", lambda new: tree.add(new, static=True), qos.LATCHED_BY_MANY
        )
        if moving:
            node.create_subscription(TFMessage, "/tf", lambda new: tree.add(new, static=False), 100)

    def lookup(self, target: str, source: str, time_s: float, timeout_s: float = 5.0) -> Matrix:
        """Like `TransformTree.find`, but wait for it, and raise PartFailedError in the end."""
        Waiter().until(lambda: self._tree.find(target, source, time_s) is not None, timeout_s)
        if (matrix := self._tree.find(target, source, time_s)) is None:
            raise PartFailedError(f"no transform from '{source}' to '{target}'")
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
    ends = (first.transform, second.transform)
    turns = [[end.rotation.x, end.rotation.y, end.rotation.z, end.rotation.w] for end in ends]
    matrix = np.eye(4)
    matrix[:3, :3] = Slerp([0, 1], Rotation.from_quat(turns))(share).as_matrix()
    matrix[:3, 3] = np.array([1 - share, share]) @ [xyz(end.translation) for end in ends]
    return matrix
