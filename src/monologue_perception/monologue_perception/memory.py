"""Remembers what was made of a part of the image, for as long as that part looks the same."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np

from monologue_perception.cloud import Cloud

T = TypeVar("T")

_KEPT = 200
_NOISE = 24  # of 255, in one pixel
_TINT = 4  # of 255, on average: noise cancels out, and another colour doesn't
_FLICKER = 12  # pixels; an object that shifts by the width of one changes more
_STILL, _NEAR = 0.002, 0.01
_MOSTLY = 0.75


class Memory(Generic[T]):
    def __init__(self, alike: Callable[[Cloud, Cloud], bool]) -> None:
        """`alike` says whether what was true of an old cloud is true of a new one."""
        self._alike = alike
        self._kept: deque[tuple[Cloud, T]] = deque(maxlen=_KEPT)

    def keep(self, cloud: Cloud, value: T) -> None:
        self._kept.appendleft((cloud, value))

    def recall(self, cloud: Cloud) -> T | None:
        return next((value for old, value in self._kept if self._alike(old, cloud)), None)


def same(old: Cloud, new: Cloud) -> bool:
    """Return whether nothing but noise tells the two apart."""
    wanted = max(len(old), len(new)) - _FLICKER
    return min(len(old), len(new)) >= wanted and _unchanged(old, new, _STILL) >= wanted


def part_of(old: Cloud, new: Cloud) -> bool:
    """Return whether most of the new one was seen in the old: the same colours at the same spot."""
    return _unchanged(old, new, _NEAR) >= _MOSTLY * len(new)


def _unchanged(old: Cloud, new: Cloud, slack: float) -> int:
    """Count the pixels that show the same in both."""
    if any(old.box[i] >= new.box[i + 2] or new.box[i] >= old.box[i + 2] for i in (0, 1)):
        return 0
    first, second = (cloud.pixels @ (1 << 16, 1) for cloud in (old, new))
    _, before, now = np.intersect1d(first, second, assume_unique=True, return_indices=True)
    shifts = new.colours[now].astype(int) - old.colours[before]
    still = np.linalg.norm(new.points[now] - old.points[before], axis=1) < slack
    shifts = shifts[still & (np.abs(shifts) <= _NOISE).all(axis=1)]
    return len(shifts) if len(shifts) and np.abs(shifts.mean(axis=0)).max() < _TINT else 0
