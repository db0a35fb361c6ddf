"""Tells from their heartbeats which nodes are lost."""

import math
from collections.abc import Mapping
from typing import NamedTuple

_AHEAD_S = 1.0


class Beat(NamedTuple):
    instance: str
    """Differs from one start of the node to the next."""
    clock_s: float
    working: bool


class Heartbeats:
    """A node is watched from its first beat as a working one: until then nothing relied on it."""

    def __init__(self, silences_s: Mapping[str, float]) -> None:
        """`silences_s` has the nodes to watch, each with the silence that counts as lost."""
        self._silences_s = silences_s
        self._heard: dict[str, float] = {}
        self._last_two: dict[str, tuple[Beat, Beat]] = {}

    def note(self, name: str, now: float, beat: Beat) -> bool:
        """Return whether this beat shows that the node has been started again."""
        if name not in self._silences_s or not (beat.working or name in self._heard):
            return False
        _, before = self._last_two.get(name, (beat, beat))
        self._last_two[name] = before, beat
        restarted = beat.instance != before.instance
        if beat.working:
            self._heard[name] = now
        elif restarted:
            self._heard[name] = -math.inf
        return restarted

    def on_an_old_clock(self, clock_s: float) -> list[str]:
        """Return the nodes whose time stands where a simulator left it that has since restarted.

        A node may take seconds to discover the new one. Until then it takes old looks for new.
        """
        return [
            name
            for name, (before, last) in self._last_two.items()
            if before is not last and before.clock_s == last.clock_s > clock_s + _AHEAD_S
        ]

    def lost(self, now: float) -> list[str]:
        return [name for name, at in self._heard.items() if now - at > self._silences_s[name]]

    def why_lost(self, now: float) -> str:
        """Return "" if none is. The others that have fallen quiet are named too.

        One of them may be the cause: a node that freezes while it holds a lock of the shared
        memory holds up those that write to it.
        """
        if not (lost := self.lost(now)):
            return ""
        quiet_s = min(self._silences_s.values()) / 2
        others = [
            name for name, at in self._heard.items() if name != lost[0] and now - at > quiet_s
        ]
        also = f", and so did: {', '.join(others)}" if others else ""
        return f"the {lost[0]} node went silent{also}"
