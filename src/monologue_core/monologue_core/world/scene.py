"""What the robot believes about the objects around it. Lengths are metres, in the scene's frame."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import product
from typing import Literal

Point = tuple[float, float, float]

FIXED = "fixture/"
"""Starts the label of a thing that is no object: one of a room's places, or the gripper."""

UNKNOWN = "unknown obstacle"
"""The label of an object for which the detector has no name."""

OBLONG = 1.02
"""The least length, in widths, of a container that has corners."""

_OVERHANG = 0.004  # a middle farther past an edge than the camera errs is held up by something else
_GRAZE = 0.004  # the camera's error, by which two footprints may seem to overlap


@dataclass(frozen=True)
class Shape:
    """An upright box. A hollow one stands for an open container."""

    center: Point
    size: Point
    yaw: float
    hollow: bool
    grasp: Point

    @property
    def xy(self) -> tuple[float, float]:
        return self.center[0], self.center[1]

    @property
    def top(self) -> float:
        return self.center[2] + self.size[2] / 2

    @property
    def bottom(self) -> float:
        return self.center[2] - self.size[2] / 2

    @property
    def round(self) -> bool:
        """Whether it is a container whose sides are equal. Any other footprint is a rectangle."""
        return self.hollow and max(self.size[:2]) < OBLONG * min(self.size[:2])

    @property
    def radius(self) -> float:
        """Of the smallest circle around a solid's footprint; half of a container's first side."""
        return self.size[0] / 2 if self.hollow else math.hypot(*self.size[:2]) / 2

    def raised(self, by: float) -> "Shape":
        center, grasp = ((x, y, z + by) for x, y, z in (self.center, self.grasp))
        return replace(self, center=center, grasp=grasp)

    def gap_to(self, x: float, y: float) -> float:
        """Return how far a point lies outside the footprint; negative inside it."""
        dx, dy = x - self.center[0], y - self.center[1]
        if self.round:
            return math.hypot(dx, dy) - self.radius
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        along = abs(cos * dx + sin * dy) - self.size[0] / 2
        across = abs(cos * dy - sin * dx) - self.size[1] / 2
        return math.hypot(max(along, 0), max(across, 0)) + min(max(along, across), 0)

    @property
    def corners(self) -> list[tuple[float, float]]:
        cos, sin, (x, y) = math.cos(self.yaw), math.sin(self.yaw), self.xy
        halves = ((-side / 2, side / 2) for side in self.size[:2])
        return [(x + cos * dx - sin * dy, y + sin * dx + cos * dy) for dx, dy in product(*halves)]

    def gap(self, other: "Shape") -> float:
        """Return the distance between two footprints; negative where they overlap."""
        if self.round or other.round:
            disc, rest = (self, other) if self.round else (other, self)
            return rest.gap_to(*disc.xy) - disc.radius
        pairs = ((self, other), (other, self))
        if (beyond := max(one._beyond_a_side(two) for one, two in pairs)) < 0:
            return beyond  # two long ones may cross, with no corner of either in the other
        return min(two.gap_to(*corner) for one, two in pairs for corner in one.corners)

    def blocks(self, other: "Shape") -> bool:
        """Return whether the other would hit it, going straight up or down past it."""
        return not self.hollow and self.gap(other) < -_GRAZE

    def overhangs(self, other: "Shape") -> bool:
        return self.bottom > other.top and self.blocks(other)

    def _beyond_a_side(self, other: "Shape") -> float:
        """Return how far all of another rectangle lies outside one of this one's sides."""
        dx, dy = other.center[0] - self.center[0], other.center[1] - self.center[1]

        def beyond(side: float, way: float) -> float:
            turn, (length, width, _) = other.yaw - way, other.size
            span = length * abs(math.cos(turn)) + width * abs(math.sin(turn))
            return abs(dx * math.cos(way) + dy * math.sin(way)) - (side + span) / 2

        return max(beyond(self.size[0], self.yaw), beyond(self.size[1], self.yaw + math.pi / 2))


class Sight(IntEnum):
    """Whether an object was seen in the latest frame; see SceneObject.msg."""

    VISIBLE = 0
    HIDDEN = 1
    MISSING = 2


@dataclass(frozen=True)
class Thing:
    """An object that the tracker follows."""

    id: int
    label: str
    name: str
    shape: Shape
    sight: Sight = Sight.VISIBLE
    rests_on: tuple[int, ...] = ()
    inside: int = 0
    held: bool = False
    """At a table, whose tracker knows no gripper: a skill has picked it up."""

    @property
    def xy(self) -> tuple[float, float]:
        return self.shape.xy

    @property
    def fixed(self) -> bool:
        return self.label.startswith(FIXED)

    @property
    def on_table(self) -> bool:
        return not (self.rests_on or self.inside or self.held)


@dataclass(frozen=True)
class Place:
    """A disc on the table. An exclusive place must be emptied before anything is put there."""

    name: str
    xy: tuple[float, float]
    radius: float
    exclusive: bool = False
    room: float = 0.0
    """For an exclusive place: how far from its middle no other object may reach."""

    def contains(self, thing: Thing) -> bool:
        return not thing.held and math.dist(self.xy, thing.xy) <= self.radius

    def is_taken_by(self, thing: Thing) -> bool:
        crowds = bool(self.room) and not thing.held and thing.shape.gap_to(*self.xy) < self.room
        return crowds or self.contains(thing)


@dataclass(frozen=True)
class Name(Place):
    """A kind of object, as a skill's argument. It travels as a place does, but is nowhere."""

    xy: tuple[float, float] = (0.0, 0.0)
    radius: float = 0.0


@dataclass(frozen=True)
class Value(Name):
    """A number, a choice or a text, as a skill's argument. `name` is the value, written out."""


@dataclass(frozen=True)
class Belief:
    """What is taken to be so, though no look shows it. Objects go by id, and the rest by name."""

    predicate: str
    arguments: tuple[int | str, ...]
    holds: bool
    source: Literal["foreseen", "claimed", "judged"]
    """A plan expects it; only the skill has said so; or a detector or a person has."""


@dataclass(frozen=True)
class Scene:
    """Every object that a tracker has seen so far. Ids mean nothing to another tracker."""

    things: tuple[Thing, ...]
    tracker: str = ""
    beliefs: tuple[Belief, ...] = ()

    def __getitem__(self, thing_id: int) -> Thing:
        for thing in self.things:
            if thing.id == thing_id:
                return thing
        raise KeyError(thing_id)

    @property
    def present(self) -> list[Thing]:
        """The objects whose place is known: those in view, and those hidden."""
        return [one for one in self.things if one.sight is not Sight.MISSING and not one.fixed]

    @property
    def is_room(self) -> bool:
        return any(one.fixed for one in self.things)

    def with_things(self, *changed: Thing) -> "Scene":
        new = {one.id: one for one in changed}
        return replace(self, things=tuple(new.get(one.id, one) for one in self.things))

    def believing(self, beliefs: Iterable[Belief]) -> "Scene":
        """Return it with these beliefs, of which the last about each fact counts."""
        latest = {(one.predicate, one.arguments): one for one in beliefs}
        held = [
            replace(thing, held=True, sight=Sight.HIDDEN, rests_on=(), inside=0)
            for thing in self.things
            if (belief := latest.get(("holding", (thing.id,)))) and belief.holds
        ]
        return replace(self.with_things(*held), beliefs=tuple(latest.values()))

    def relabelled(self, labels: Mapping[int, str]) -> "Scene":
        """Return it with labels, by id, for objects that have none."""
        things = (
            replace(one, label=labels[one.id], name=f"unnamed {labels[one.id]}")
            if one.id in labels and one.label == UNKNOWN
            else one
            for one in self.things
        )
        return replace(self, things=tuple(things))

    def load_on(self, thing: Thing) -> list[Thing]:
        """Return what lies directly on an object, or anywhere in it."""
        return [other for other in self.present if thing.id in (*other.rests_on, other.inside)]

    def over(self, thing: Thing) -> list[Thing]:
        """Return what keeps an object from being lifted: its load, and what juts out above it."""
        beside = [] if self.is_room or thing.held else self.present  # a room has shelves
        jutting = [one for one in beside if not one.held and one.shape.overhangs(thing.shape)]
        return list(dict.fromkeys([*self.load_on(thing), *jutting]))

    def beneath(self, thing: Thing) -> list[Thing]:
        """Return everything that bears an object, directly or not."""
        pile = [thing]
        for upper in pile:  # it grows as it is read
            bearers = (*upper.rests_on, upper.inside)
            pile += [one for one in self.present if one.id in bearers and one not in pile]
        return pile[1:]

    def top_of(self, thing: Thing) -> Thing:
        """Return the uncovered object that ends the pile on `thing`, which may be itself."""
        for _ in self.things:
            if not (load := self.load_on(thing)):
                break
            thing = max(load, key=lambda other: other.shape.top)
        return thing


def is_on(thing: Thing, target: Thing | Place) -> bool:
    """Return whether `thing` is at a place, in a container, or directly on another object."""
    if isinstance(target, Place):
        return target.contains(thing)
    if target.shape.hollow:
        return thing.inside == target.id
    return target.id in thing.rests_on and target.shape.gap_to(*thing.xy) < _OVERHANG


def preposition(target: Thing | Place) -> str:
    """Return the word that says of something that it was put to `target`."""
    if isinstance(target, Place):
        return "at"
    return "in" if target.shape.hollow else "on"
