"""Where the robot and its objects are, as facts that skills need and bring about.

In a room, a scene also has a fixed thing for each place and one for the gripper. Such a thing is
visible while the robot looks at it, hidden when it has looked before, and missing until then.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import permutations

from monologue_core.rooms.room import GRIPPER
from monologue_core.scene import FIXED, Place, Scene, Sight, Thing
from monologue_core.skills import Call, Verdict, split_fact

Atom = tuple[str | int, ...]
"""A predicate, and then its arguments: objects by id, places by name."""

_ONE_CABINET = 0.5
_BESIDE = 0.06  # the widest gap between neighbours


class Fixture(StrEnum):
    """The labels of fixed things."""

    SURFACE = f"{FIXED}surface"
    PERSON = f"{FIXED}person"
    BIN = f"{FIXED}bin"
    DRAWER = f"{FIXED}drawer"  # not seen yet
    OPEN = f"{FIXED}open"
    AJAR = f"{FIXED}ajar"
    CLOSED = f"{FIXED}closed"
    GRIPPER = f"{FIXED}gripper"


_DRAWERS = {Fixture.DRAWER, Fixture.OPEN, Fixture.AJAR, Fixture.CLOSED}


@dataclass(frozen=True)
class Situation:
    fixtures: Mapping[str, Thing] = field(compare=False)
    here: frozenset[str]
    whereabouts: frozenset[tuple[int, str]]
    labels: frozenset[tuple[str, str]]
    """Each place with its label, which for a drawer changes."""
    sighted: frozenset[str] = field(compare=False)
    """The labels of the objects that were in view in the scene."""
    held: frozenset[str] = field(compare=False)
    """The labels of those that were in the gripper."""
    neighbours: frozenset[tuple[int, int]]

    @staticmethod
    def of(scene: Scene) -> "Situation":
        fixed = [thing for thing in scene.things if thing.fixed]
        places = {thing.name: thing for thing in fixed if thing.label != Fixture.GRIPPER}
        whereabouts = frozenset(
            (thing.id, bearer.name)
            for thing in scene.present
            for bearer in fixed
            if bearer.id in (*thing.rests_on, thing.inside)
        )
        labels = frozenset((name, place.label) for name, place in places.items())
        sighted = frozenset(one.label for one in scene.present if one.sight is Sight.VISIBLE)
        held = frozenset(scene[one].label for one, place in whereabouts if place == GRIPPER)
        neighbours = frozenset(
            (one.id, other.id)
            for one, other in permutations(scene.present, 2)
            if (one.rests_on, one.inside) == (other.rests_on, other.inside)
            and other.shape.gap_to(*one.xy) - one.shape.radius <= _BESIDE
        )
        situation = Situation(places, frozenset(), whereabouts, labels, sighted, held, neighbours)
        in_view = (name for name, place in places.items() if place.sight is Sight.VISIBLE)
        return situation.after(("at", name) for name in in_view)

    @property
    def places(self) -> list[Place]:
        return [Place(name, one.xy, one.shape.radius) for name, one in self.fixtures.items()]

    @property
    def exposed(self) -> set[str]:
        """The places whose contents were in view in the scene."""
        seen = [name for name, place in self.fixtures.items() if place.sight is Sight.VISIBLE]
        return {name for name in seen if not self.is_drawer(name) or self.holds(("open", name))}

    def where(self, thing_id: int) -> str:
        """Return an object's place, or GRIPPER; empty if it is lost."""
        return next((place for one, place in self.whereabouts if one == thing_id), "")

    def named(self, *kinds: Fixture) -> list[str]:
        return [name for name, place in self.fixtures.items() if place.label in kinds]

    def is_drawer(self, name: str) -> bool:
        return name in self.fixtures and self.fixtures[name].label in _DRAWERS

    def holds(self, atom: Atom) -> bool:
        """A predicate that isn't known is false."""
        match atom:
            case "at", str(place):
                return place in self.here
            case "near", int(thing):
                return self.where(thing) in {GRIPPER, *self.here}
            case "near", str(label):
                return label in self.sighted | self.held
            case "outside", int(thing):
                return (place := self.where(thing)) in self.fixtures and not self.is_drawer(place)
            case "on", int(thing), str(place):
                return (thing, place) in self.whereabouts
            case "beside", int(thing), int(other):
                return (thing, other) in self.neighbours
            case "holding", int(thing):
                return (thing, GRIPPER) in self.whereabouts
            case ("empty",):
                return all(place != GRIPPER for _, place in self.whereabouts)
            case (str(predicate), str(place)) if place in self.fixtures:
                return self._is(predicate, place)
        return atom == ("ready",)

    def after(self, effects: Iterable[Atom]) -> "Situation":
        now = self
        for effect in effects:
            match effect:
                case "at", str(place):
                    now = replace(now, here=now._beside(place))
                case "near", int(thing) if now.where(thing) != GRIPPER:
                    now = replace(now, here=now._beside(now.where(thing)))
                case "on", int(thing), str(place):
                    now = now._moved(thing, place)
                case "beside", int(thing), int(other):
                    now = now._moved(thing, now.where(other))
                    now = replace(now, neighbours=now.neighbours | {(thing, other)})
                case "holding", int(thing):
                    now = now._moved(thing, GRIPPER)
                case (("open" | "closed") as state, str(place)):
                    others = {pair for pair in now.labels if pair[0] != place}
                    now = replace(now, labels=frozenset({*others, (place, f"{FIXED}{state}")}))
        return now

    def _is(self, predicate: str, place: str) -> bool:
        match predicate:
            case "drawer" | "surface":
                return self.is_drawer(place) == (predicate == "drawer")
            case "open" | "closed":
                return (place, f"{FIXED}{predicate}") in self.labels
            case "uncovered":
                top = self.fixtures[place].shape.top
                above = [one for one in self._beside(place) if self.fixtures[one].shape.top > top]
                out = {(one, state) for one in above for state in (Fixture.OPEN, Fixture.AJAR)}
                return not out & self.labels
        return False

    def _moved(self, thing: int, place: str) -> "Situation":
        others = {pair for pair in self.whereabouts if pair[0] != thing}
        left = frozenset(pair for pair in self.neighbours if thing not in pair)
        return replace(self, whereabouts=frozenset({*others, (thing, place)}), neighbours=left)

    def _beside(self, place: str) -> frozenset[str]:
        """Return the places that the robot reaches from where it stands at this one."""
        if place not in self.fixtures:
            return frozenset()
        xy = self.fixtures[place].xy
        near = (name for name, one in self.fixtures.items() if math.dist(one.xy, xy) < _ONE_CABINET)
        return frozenset(near)


def atoms(facts: Iterable[str], call: Call) -> list[Atom]:
    """Return a skill's facts for a call. A name that is no parameter's is a place's."""
    bound = {
        name: one.id if isinstance(one, Thing) else one.name for name, one in call.bound.items()
    }
    return [
        (predicate, *(bound.get(name, name.replace("_", " ")) for name in names))
        for predicate, names in map(split_fact, facts)
    ]


def judge(call: Call, scene: Scene) -> Verdict:
    """Return whether a call's effects hold in the scene after it."""
    effects, now = atoms(call.skill.effects, call), Situation.of(scene)
    if not effects or not all(predicate in _DENIALS for predicate, *_ in effects):
        return Verdict(None, "I can't see what this skill does")
    if unmet := [atom for atom in effects if not now.holds(atom)]:
        return Verdict(False, denial(unmet[0], scene))
    return Verdict(True)


def denial(atom: Atom, scene: Scene) -> str:
    """Return in words that a fact doesn't hold."""
    predicate, *arguments = atom
    names = [scene[one].name if isinstance(one, int) else one for one in arguments]
    unknown = f"{predicate}({', '.join(names)}) doesn't hold"
    return _DENIALS[str(predicate)].format(*names) if predicate in _DENIALS else unknown


_DENIALS = {
    "at": "I am not at the {}",
    "near": "the {} is not here",
    "outside": "the {} is not in the open",
    "on": "the {} is not at the {}",
    "beside": "the {} is not next to the {}",
    "holding": "I am not holding the {}",
    "empty": "I am holding something",
    "drawer": "the {} is no drawer",
    "surface": "the {} is a drawer",
    "open": "the {} is not open",
    "closed": "the {} is not closed",
    "uncovered": "the drawer above the {} is open",
}


def describe(scene: Scene) -> str:
    """Object feedback: what is at the place in view, and what is held. The rest is remembered."""
    now = Situation.of(scene)

    def listed(place: str) -> str:
        return ", ".join(one.name for one in scene.present if now.where(one.id) == place)

    parts = [
        f"at {name}: {listed(name) or 'nothing'}"
        if name in now.exposed
        else f"{name} {place.label.removeprefix(FIXED)}"
        for name, place in now.fixtures.items()
        if place.sight is Sight.VISIBLE
    ]
    if held := listed(GRIPPER):
        parts.append(f"holding: {held}")
    return "; ".join(parts) or "no place in view"
