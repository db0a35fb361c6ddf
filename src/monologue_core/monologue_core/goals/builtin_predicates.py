"""The predicates that need no package. With arguments that it doesn't know, each has no code."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from monologue_core.goals.predicates import Atom, Predicate, atom
from monologue_core.world.room import GRIPPER
from monologue_core.world.scene import FIXED, Name, Place, Scene, Sight, Thing, is_on
from monologue_core.world.situation import Fixture, Situation
from monologue_core.world.skills import Call

ASIDE = Place("free spot", (1e3, 1e3), 0.0)
"""Anywhere on the table that is out of the way. The planner finds the spot when it is needed."""


class On(Predicate):
    def holds(self, scene: Scene, /, *arguments: Any) -> bool | None:
        match arguments:
            case Thing() as thing, Place() as place if scene.is_room:
                return Situation.of(scene).where(thing.id) == place.name
            case Thing() as thing, Thing() | Place() as target if not isinstance(target, Name):
                return is_on(thing, target)
        return None

    def assume(self, scene: Scene, /, *arguments: Any) -> Scene | None:
        if self.holds(scene, *arguments) is None:
            return None
        thing, target = arguments
        if scene.is_room and isinstance(target, Place):
            return _taken_to(thing, target.name, scene)
        rests_on: tuple[int, ...] = ()
        if isinstance(target, Place):
            floor, inside = 0.0, 0
        elif target.shape.hollow:
            floor, inside = target.shape.bottom, target.id
        else:
            floor, inside, rests_on = target.shape.top, target.inside, (target.id,)
        height = thing.shape.size[2]
        center, grasp = (*target.xy, floor + height / 2), (*target.xy, floor + height)
        shape = replace(thing.shape, center=center, grasp=grasp)
        moved = replace(thing, shape=shape, rests_on=rests_on, inside=inside, held=False)
        return _let_go(scene.with_things(moved), [thing])


class Clear(Predicate):
    """Nothing lies on or in an object, or juts out above it."""

    in_any_order = True

    def holds(self, scene: Scene, /, *arguments: Any) -> bool | None:
        return not self._in_the_way(scene, *arguments) if arguments else None

    def ways(self, scene: Scene, /, *arguments: Any) -> Iterable[Atom]:
        there = self._in_the_way(scene, *arguments) if arguments else []
        tops = dict.fromkeys(map(scene.top_of, there))
        return [way for top in tops for way in put_aside(top, scene)]

    def _in_the_way(self, scene: Scene, *targets: Any) -> list[Thing]:
        return [x for one in targets if isinstance(one, Thing) for x in scene.over(one)]


class Free(Clear):
    """Something can be put there. The call's own objects are not in its way."""

    def bound(self, fact: Atom, call: Call) -> Atom:
        own = tuple(one.id for one in call.arguments if isinstance(one, Thing))
        return fact._replace(arguments=(*fact.arguments[:1], *own))

    def _in_the_way(self, scene: Scene, *targets: Any) -> list[Thing]:
        target, *own = targets
        if isinstance(target, Place):
            there = list(filter(target.is_taken_by, scene.present)) if target.exclusive else []
        else:
            there = [] if target.shape.hollow else scene.load_on(target)
        return [one for one in there if one not in own]


class Ready(Predicate):
    """The executive sees to that, before anything else."""

    def holds(self, scene: Scene, /, *arguments: Any) -> bool | None:
        return None if arguments else True

    def assume(self, scene: Scene, /, *arguments: Any) -> Scene | None:
        return None if arguments else scene


class Empty(Predicate):
    """The gripper holds nothing."""

    def holds(self, scene: Scene, /, *arguments: Any) -> bool | None:
        return None if arguments else not held(scene)

    def ways(self, scene: Scene, /, *arguments: Any) -> Iterable[Atom]:
        return [] if arguments else [way for one in held(scene) for way in put_aside(one, scene)]

    def assume(self, scene: Scene, /, *arguments: Any) -> Scene | None:
        if arguments or scene.is_room:
            return None
        return _let_go(
            scene.with_things(*(replace(x, held=False) for x in held(scene))), held(scene)
        )


@dataclass
class InARoom(Predicate):
    """One that a room's tracker can tell."""

    name: str
    takes: tuple[type, ...]

    def holds(self, scene: Scene, /, *arguments: Any) -> bool | None:
        now = Situation.of(scene)
        if not self._applies(now, arguments):
            return None
        return now.holds((self.name, *(getattr(one, "id", one.name) for one in arguments)))

    def ways(self, scene: Scene, /, *arguments: Any) -> Iterator[Atom]:
        now = Situation.of(scene)
        places = {place.name: place for place in now.places}
        match self.name, arguments if self._applies(now, arguments) else ():
            case "near", [Thing() as thing] if now.where(thing.id) in places:
                yield atom("at", places[now.where(thing.id)])
            case "outside", [thing]:
                yield from put_aside(thing, scene)
            case "uncovered", [drawer]:
                yield from (atom("closed", places[one]) for one in now.covering(drawer.name))

    def assume(self, scene: Scene, /, *arguments: Any) -> Scene | None:
        now = Situation.of(scene)
        match self.name, arguments if self._applies(now, arguments) else ():
            case "at", [place]:
                return _standing_at(place.name, now)
            case "near", [Thing() as thing]:
                where = now.where(thing.id)
                return scene if where == GRIPPER else _standing_at(where, now)
            case "holding", [thing]:
                return _taken_to(thing, GRIPPER, scene)
            case "beside", [thing, other]:
                shape = replace(thing.shape, center=other.shape.center)
                there = replace(thing, shape=shape, rests_on=other.rests_on, inside=other.inside)
                return scene.with_things(there)
            case "open" | "closed", [drawer]:
                label = f"{FIXED}{self.name}"
                return scene.with_things(replace(now.fixtures[drawer.name], label=label))
        return None

    def _applies(self, now: Situation, arguments: tuple[Any, ...]) -> bool:
        def fits(argument: Thing | Place, kind: type) -> bool:
            return isinstance(argument, kind) and (
                kind is not Place or argument.name in now.fixtures
            )

        complete = len(arguments) == len(self.takes)
        return bool(now.fixtures) and complete and all(map(fits, arguments, self.takes))


def held(scene: Scene) -> list[Thing]:
    now = Situation.of(scene)
    return [one for one in scene.present if one.held or now.where(one.id) == GRIPPER]


def put_aside(thing: Thing, scene: Scene) -> list[Atom]:
    """To be rid of something, a robot must not throw it away, hide it, or pass it to the person."""
    if not scene.is_room:
        return [atom("on", thing, ASIDE)]
    now = Situation.of(scene)
    surfaces = now.named(Fixture.SURFACE)
    return [atom("on", thing, place) for place in now.places if place.name in surfaces]


def _let_go(scene: Scene, things: list[Thing]) -> Scene:
    over = {("holding", (thing.id,)) for thing in things}
    kept = (one for one in scene.beliefs if (one.predicate, one.arguments) not in over)
    return replace(scene, beliefs=tuple(kept))


def _taken_to(thing: Thing, place: str, scene: Scene) -> Scene | None:
    if not (bearer := next((one for one in scene.things if one.fixed and one.name == place), None)):
        return None
    shape = replace(thing.shape, center=(*ASIDE.xy, 0.0))  # by no other, for all that is known
    return scene.with_things(replace(thing, shape=shape, rests_on=(), inside=bearer.id))


def _standing_at(place: str, now: Situation) -> Scene:
    here = now.within_reach(place)
    return now.scene.with_things(
        *(
            replace(one, sight=Sight.VISIBLE if name in here else Sight.HIDDEN)
            for name, one in now.fixtures.items()
        )
    )


_OF_A_PLACE = ("at", "open", "closed", "drawer", "surface", "uncovered")
_IN_A_ROOM = [
    *(InARoom(name, (Place,)) for name in _OF_A_PLACE),
    InARoom("near", (Thing,)),
    InARoom("holding", (Thing,)),
    InARoom("outside", (Thing,)),
    InARoom("beside", (Thing, Thing)),
]
BUILT_IN: dict[str, Predicate] = {
    "on": On(),
    "clear": Clear(),
    "free": Free(),
    "ready": Ready(),
    "empty": Empty(),
    **{one.name: one for one in _IN_A_ROOM},
}
