"""Judges a table by where its objects really are. It shares nothing with the planner's checks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from monologue_bench.played import Body, Truth
from monologue_description.objects import BOWL_THICKNESS, KINDS

LOCATIONS = {
    "top left corner": (0.25, 0.25),
    "top side": (0.25, 0.0),
    "top right corner": (0.25, -0.25),
    "left side": (0.0, 0.25),
    "middle": (0.0, 0.0),
    "right side": (0.0, -0.25),
    "bottom left corner": (-0.25, 0.25),
    "bottom side": (-0.25, 0.0),
    "bottom right corner": (-0.25, -0.25),
}
AT_LOCATION = 0.04

_CUBE = KINDS["block"].width
_RIM_RADIUS = KINDS["bowl"].width / 2 - BOWL_THICKNESS
_RIM_HEIGHT = KINDS["bowl"].height / 2  # above the bowl's centre
_CONTACT = 0.003
_LEVEL = math.cos(math.radians(15))


@dataclass(frozen=True)
class Aim:
    """For the blocks of each name, the locations, bowls or blocks of which any one will do."""

    destinations: Mapping[str, Sequence[str]]
    stacked: bool = False
    """They form one tower, and only its base must be at a destination, if it has any."""
    apart: bool = False
    """No two are at the same destination."""


def achieved(aim: Aim, truth: Truth) -> bool:
    bodies = truth.bodies
    blocks = sorted((one for one in bodies if one.name in aim.destinations), key=_height)
    if not truth.at_rest or any(one.held for one in bodies):
        return False
    if {one.name for one in blocks} != set(aim.destinations) or _height(blocks[0]) < 0:
        return False
    if aim.stacked:
        if not all(_stands_on(upper, lower) for lower, upper in pairwise(blocks)):
            return False
        blocks = blocks[:1] if aim.destinations[blocks[0].name] else []
    reached = [
        [where for where in aim.destinations[block.name] if _is_at(block, where, bodies)]
        for block in blocks
    ]
    return any(not aim.apart or len(set(each)) == len(each) for each in product(*reached))


def _is_at(block: Body, where: str, bodies: Sequence[Body]) -> bool:
    if where in LOCATIONS:
        return math.dist(block.position[:2], LOCATIONS[where]) <= AT_LOCATION
    if where.endswith("block"):
        return any(_stands_on(block, one) for one in bodies if one.name == where)
    bowls = [one for one in bodies if one.name.endswith("bowl") and block in _contents(one, bodies)]
    return bool(bowls) and max(bowls, key=_height).name == where  # the innermost, if they nest


def _stands_on(upper: Body, lower: Body) -> bool:
    """Face on face, with the upper one's centre over the lower one."""
    if not all(np.abs(_axes(one)[:, 2]).max() >= _LEVEL for one in (upper, lower)):
        return False
    axes = _axes(lower)
    up = np.abs(axes[:, 2]).argmax()
    offset = axes @ np.subtract(upper.position, lower.position)
    rise = offset[up] * np.sign(axes[up, 2])
    aside = np.abs(np.delete(offset, up)).max()
    return bool(abs(rise - _CUBE) <= _CONTACT and aside <= _CUBE / 2 + _CONTACT)


def _contents(bowl: Body, bodies: Sequence[Body]) -> list[Body]:
    """Return the blocks within the rim that reach down into the bowl, or lie on ones that do."""
    axis = _axes(bowl)[2]
    if axis[2] < _LEVEL:
        return []
    contents: list[Body] = []
    for block in sorted((one for one in bodies if one.name.endswith("block")), key=_height):
        offset = np.subtract(block.position, bowl.position)
        rise = offset @ axis
        within = np.linalg.norm(offset - rise * axis) < _RIM_RADIUS and rise > -_RIM_HEIGHT
        sunk = rise - _extent(block, axis) < _RIM_HEIGHT - _CONTACT
        if within and (sunk or any(_touch(block, lower) for lower in contents)):
            contents.append(block)
    return contents


def _touch(one: Body, other: Body) -> bool:
    """Two cubes touch unless some direction parts them: that of a face, or across two edges."""
    across = [np.cross(a, b) for a, b in product(_axes(one), _axes(other))]
    across = [way / length for way in across if (length := np.linalg.norm(way)) > 1e-6]
    offset = np.subtract(one.position, other.position)
    return all(
        abs(offset @ way) <= _extent(one, way) + _extent(other, way) + _CONTACT
        for way in (*_axes(one), *_axes(other), *across)
    )


def _extent(block: Body, direction: NDArray[np.float64]) -> float:
    """Return how far a cube reaches from its centre in a direction."""
    return float(np.abs(_axes(block) @ direction).sum() * _CUBE / 2)


def _axes(body: Body) -> NDArray[np.float64]:
    """Return the body's own x, y and z, as rows."""
    *vector, scalar = body.turn
    twice = 2 * np.cross(vector, np.eye(3))
    return np.asarray(np.eye(3) + scalar * twice + np.cross(vector, twice))


def _height(body: Body) -> float:
    return body.position[2]
