"""Finds round containers by their rims.

Neither colour nor depth edges part a block from a bowl of its own colour. Its rim gives the bowl
away, and what rises inside the wall is something else.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from monologue_perception.cloud import Points

_RADII = (0.035, 0.16)
_SLICE = 0.003
_ON_CIRCLE = 0.0035
_WALL = 0.005
_SECTORS = 36
_MIN_SEEN = 0.55  # of the way round
_GUESSES = 120


@dataclass(frozen=True)
class Rim:
    xy: Points
    radius: float
    height: float

    def owns(self, points: Points) -> NDArray[np.bool_]:
        """Return which points belong to the container itself."""
        radii, sectors = _polar(points, self.xy)
        within = (radii < self.radius + _WALL) & (points[:, 2] < self.height + _SLICE)
        levels = (points[:, 2] // _SLICE).astype(int)
        owned = np.zeros(len(points), bool)
        wall = self.radius
        for level in np.unique(levels[within])[::-1]:
            here = within & (levels == level)
            outermost = np.zeros(_SECTORS)
            np.maximum.at(outermost, sectors[here], radii[here])
            # The wall narrows gradually; where it is hidden, the contents would pass for it.
            if len(following := outermost[outermost > wall - 3 * _WALL]):
                wall = min(float(np.quantile(following, 0.4)), wall)
            owned |= here & (radii > wall - _WALL)
        return owned


def find_rim(points: Points) -> Rim | None:
    """Return the highest thin, level ring in a cluster."""
    if len(points) < _SECTORS or np.ptp(points[:, :2], axis=0).min() < 2 * _RADII[0]:
        return None
    chance = np.random.default_rng(0)
    heights = points[:, 2]
    for height in np.arange(heights.max() - _SLICE / 2, heights.min(), -_SLICE):
        level = points[np.abs(heights - height) <= _SLICE / 2, :2]
        # Thinned out, so that the flat tops of the contents don't outnumber the rim.
        level = level[np.unique(level // _ON_CIRCLE, axis=0, return_index=True)[1]]
        if len(level) >= _SECTORS and (circle := _best_ring(level, chance)):
            middle, radius = circle
            radii, _ = _polar(points, middle)
            on_rim = (np.abs(radii - radius) < _ON_CIRCLE) & (np.abs(heights - height) < 4 * _SLICE)
            top = float(np.quantile(heights[on_rim], 0.95))
            return Rim(middle, float(np.quantile(radii[on_rim], 0.9)), top)
    return None


def _best_ring(level: Points, chance: np.random.Generator) -> tuple[Points, float] | None:
    """RANSAC, scored by how far round a circle has points on it and none beside it."""
    middles, radii = _circles(level[chance.integers(len(level), size=(_GUESSES, 3))])
    best, support = _MIN_SEEN * _SECTORS, None
    for middle, radius in zip(middles, radii, strict=True):
        if _RADII[0] < radius < _RADII[1]:
            distances, sectors = _polar(level, middle)
            off = np.abs(distances - radius)
            on, beside = off < _ON_CIRCLE, (off > _WALL) & (off < 2 * _WALL)
            if (seen := len(np.setdiff1d(sectors[on], sectors[beside]))) > best:
                best, support = seen, level[on]
    if support is None:
        return None
    middles, radii = _circles(support[None])
    return middles[0], float(radii[0])


def _circles(groups: Points) -> tuple[Points, Points]:
    """Fit a circle to each group of points, by least squares."""
    terms = np.concatenate([2 * groups, np.ones((*groups.shape[:2], 1))], axis=2)
    solved = (np.linalg.pinv(terms) @ (groups**2).sum(axis=2, keepdims=True))[..., 0]
    return solved[:, :2], np.sqrt(np.abs(solved[:, 2] + (solved[:, :2] ** 2).sum(axis=1)))


def _polar(points: Points, middle: Points) -> tuple[Points, NDArray[np.int64]]:
    dx, dy = (points[:, :2] - middle).T
    return np.hypot(dx, dy), (np.arctan2(dy, dx) // (2 * np.pi / _SECTORS)).astype(int) % _SECTORS
