"""Works out which calls would bring a goal closer, from what the skills say of themselves."""

import math
from collections.abc import Iterator, Sequence

from monologue_core import spots
from monologue_core.domain import Domain
from monologue_core.errands import Errand
from monologue_core.facts import Fact, Move
from monologue_core.goal import Goal
from monologue_core.rooms.facts import RoomFact
from monologue_core.scene import Place, Scene, Sight, Thing
from monologue_core.skills import Call, Skill, split_fact

_SCREEN = 2.5  # times as tall as an object, a pile can hide it from a camera that looks down


def options(goal: Goal, scene: Scene, skills: Sequence[Skill], domain: Domain) -> list[Call]:
    """Return the calls that help now: direct ones if there are any, else those that make way."""
    if (unmet := goal.unmet(scene)) and isinstance(unmet[0], RoomFact):
        return unmet[0].calls(scene, skills)
    obstacles = {
        call: _obstacles(call, scene) + _buried(fact, goal, scene)
        for fact in goal.workable(scene)
        for call in _helpful(fact, scene, skills, domain)
    }
    if direct := [call for call, things in obstacles.items() if not things]:
        nearest = min(direct, key=_leeway)
        return [nearest] if _leeway(nearest) < 0 else direct
    in_the_way = dict.fromkeys(scene.top_of(one) for things in obstacles.values() for one in things)
    in_the_way = in_the_way or dict.fromkeys(_screens(goal, scene))
    aside = [Move(thing, spots.parking(thing, scene, domain)) for thing in in_the_way]
    return [call for move in aside for call in _calls(move, skills)]


def preparations(skills: Sequence[Skill]) -> list[Call]:
    """Return the calls that make the robot ready to look and act."""
    return [Call(skill) for skill in skills if not skill.parameters and "ready()" in skill.effects]


def _leeway(call: Call) -> float:
    """Negative if it moves an object that lies by its target, where another could bury it."""
    match call.arguments:
        case [Thing() as thing, Thing() as target] if target.shape.hollow:
            return target.shape.gap_to(*thing.xy) - thing.shape.radius
        case [Thing() as thing, target]:
            edge = target.radius if isinstance(target, Place) else target.shape.radius
            return math.dist(thing.xy, target.xy) - edge - 3 * thing.shape.radius
    return math.inf


def _screens(goal: Goal, scene: Scene) -> list[Thing]:
    """Return the top of the goal's tallest pile, if a lost object may have fallen behind that."""
    subjects = [scene[subject] for fact in goal.facts for subject in fact.subjects]
    lost = [thing.shape.size[2] for thing in subjects if thing.sight is Sight.MISSING]
    tall = [
        thing
        for thing in subjects
        if lost and thing.sight is Sight.VISIBLE and thing.shape.top > _SCREEN * min(lost)
    ]
    return [scene.top_of(max(tall, key=lambda thing: thing.shape.top))] if tall else []


def _helpful(fact: Fact, scene: Scene, skills: Sequence[Skill], domain: Domain) -> list[Call]:
    if isinstance(fact, Errand):
        return [fact.call(scene)] if fact.check(scene) is False else []
    return [call for move in fact.moves(scene, domain) for call in _calls(move, skills)]


def _calls(move: Move, skills: Sequence[Skill]) -> Iterator[Call]:
    for skill in skills:
        for predicate, names in map(split_fact, skill.effects):
            if predicate != "on" or len(names) != len(move):
                continue
            given: dict[str, Thing | Place] = dict(zip(names, move, strict=True))
            if all(one.name in given and one.accepts(given[one.name]) for one in skill.parameters):
                yield Call(skill, tuple(given[one.name] for one in skill.parameters))


def _buried(fact: Fact, goal: Goal, scene: Scene) -> list[Thing]:
    """Return what has yet to move from under the fact's anchors: building on them is in vain."""
    unsettled = {subject for unmet in goal.unmet(scene) for subject in unmet.subjects}
    lower = (thing for anchor in sorted(fact.anchors) for thing in scene.beneath(scene[anchor]))
    return [thing for thing in lower if thing.id in unsettled]


def _obstacles(call: Call, scene: Scene) -> list[Thing]:
    """Return what must be moved before the call's `clear` and `free` preconditions hold."""
    found: list[Thing] = []
    for predicate, names in map(split_fact, call.skill.preconditions):
        for argument in (call.bound[name] for name in names if name in call.bound):
            if isinstance(argument, Place):
                if predicate == "free" and argument.exclusive:
                    there = filter(argument.contains, scene.present)
                    found += [thing for thing in there if thing not in call.arguments]
            elif predicate == "clear" or (predicate == "free" and not argument.shape.hollow):
                load = scene.load_on(argument)
                found += [one for one in load if predicate == "clear" or one not in call.arguments]
    return found
