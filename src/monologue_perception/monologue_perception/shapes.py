"""Estimates the space that an object takes up, from the side of it that the camera sees."""

import math
from itertools import product

import numpy as np

from monologue_core.scene import Point, Shape
from monologue_perception.cloud import Cloud, Points, upness
from monologue_perception.rims import Rim

_YAWS = np.radians(np.arange(-45, 45, 1.5))
_FULLY_SEEN = 0.004  # an extent that is short by less lost only its edge pixels
_LEVEL = math.cos(math.radians(8))
_FACING_UP = math.cos(math.radians(44))
_TWINS = 1.7  # times the usual size; a tilted or turned cube measures less


def container(rim: Rim) -> Shape:
    """A container is taken to stand on the table, and is held by its floor."""
    x, y = rim.xy.tolist()
    size = (2 * rim.radius, 2 * rim.radius, rim.height)
    return Shape((x, y, rim.height / 2), size, 0.0, hollow=True, grasp=(x, y, 0.0))


def solid(points: Points, viewpoint: Points, size: Point | None) -> Shape:
    """Fit an upright box. What a known `size` adds is put where the camera can't see."""
    yaw = _yaw(points)
    turn = _turn(yaw)
    low, high = np.quantile(points @ turn, [0.002, 0.998], axis=0)
    if size:
        wanted = _oriented(size, high - low)
        hidden = wanted - (high - low) > _FULLY_SEEN
        eye = viewpoint @ turn
        start = (low + high - wanted) / 2
        start = np.where(hidden & (eye < low - wanted), low, start)
        start = np.where(hidden & (eye > high + wanted), high - wanted, start)
        start[2] = max(high[2] - wanted[2], 0.0)
        low, high = start, start + wanted
    x, y, z = (turn @ (low + high) / 2).tolist()
    length, width, height = (high - low).tolist()
    grasp = _sloping_top(points) or (x, y, z + height / 2)
    return Shape((x, y, z), (length, width, height), yaw, hollow=False, grasp=grasp)


def twins(cloud: Cloud, size: Point) -> list[Cloud]:
    """Cut a region that is several objects of one size and colour, in a tower or a row."""
    local = cloud.points @ _turn(_yaw(cloud.points))
    extent = np.ptp(local, axis=0)
    unit = _oriented(size, extent)
    counts = np.where(extent > _TWINS * unit, np.round(extent / unit), 1).astype(int)
    # Just below each cut, so that a top face stays with the object that it belongs to.
    steps = (local.max(axis=0) - local + (0, 0, _FULLY_SEEN / 2)) // unit
    cells = np.clip(steps, 0, counts - 1)
    parts = [cloud[(cells == cell).all(axis=1)] for cell in product(*map(range, counts))]
    return [part for part in parts if len(part) > len(cloud) / len(parts) / 4]


def _yaw(points: Points) -> float:
    """Return the turn of the rectangle whose edges the points lie closest to, seen from above."""

    def slack(yaw: float) -> float:
        flat = (points @ _turn(yaw))[:, :2]
        to_edges = np.minimum(flat - flat.min(axis=0), flat.max(axis=0) - flat)
        return float(to_edges.min(axis=1).mean())

    return float(min(_YAWS, key=slack))


def _sloping_top(points: Points) -> Point | None:
    """Return the middle of the upper face of an object that leans."""
    cosines = upness(points)
    upper = cosines > _FACING_UP
    if upper.mean() < 0.25 or np.median(cosines[upper]) > _LEVEL:
        return None
    x, y, z = points[upper].mean(axis=0).tolist()
    return x, y, z


def _oriented(size: Point, extent: Points) -> Points:
    """Return the size with its longer side along the longer extent."""
    return np.array([*sorted(size[:2], reverse=bool(extent[0] > extent[1])), size[2]])


def _turn(yaw: float) -> Points:
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
