"""Works out which calls would bring a goal closer, from what the skills say of themselves."""

from collections.abc import Iterator, Sequence

from monologue_core import spots
from monologue_core.domain import Domain
from monologue_core.errands import Errand
from monologue_core.facts import Fact, Move
from monologue_core.goal import Goal
from monologue_core.scene import Place, Scene, Thing
from monologue_core.skills import Call, Skill, split_fact


def options(goal: Goal, scene: Scene, skills: Sequence[Skill], domain: Domain) -> list[Call]:
    """Return the calls that help now: direct ones if there are any, else those that make way."""
    obstacles = {
        call: _obstacles(call, scene) + _buried(fact, goal, scene)
        for fact in goal.workable(scene)
        for call in _helpful(fact, scene, skills, domain)
    }
    if direct := [call for call, things in obstacles.items() if not things]:
        return [call for call in direct if _crowds(call, scene)] or direct
    in_the_way = dict.fromkeys(scene.top_of(one) for things in obstacles.values() for one in things)
    aside = [Move(thing, spots.parking(thing, scene, domain)) for thing in in_the_way]
    return [call for move in aside for call in _calls(move, skills)]


def _crowds(call: Call, scene: Scene) -> bool:
    """Return whether it moves an object that lies by its target, and would be buried by another."""
    match call.arguments:
        case [Thing() as thing, Thing() as target] if target.shape.hollow:
            return target.shape.gap_to(*thing.xy) < thing.shape.radius
        case [Thing() as thing, target]:
            edge = target.radius if isinstance(target, Place) else target.shape.radius
            return thing.shape.gap_to(*target.xy) < edge + 2 * thing.shape.radius
    return False


def preparations(skills: Sequence[Skill]) -> list[Call]:
    """Return the calls that make the robot ready to look and act."""
    return [Call(skill) for skill in skills if not skill.parameters and "ready()" in skill.effects]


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
