"""Finds the calls that start a shortest way to an aim, by the skills' advertised facts."""

from collections.abc import Sequence
from dataclasses import dataclass

from monologue_core.rooms.room import GRIPPER
from monologue_core.rooms.situation import Atom, Fixture, Situation, atoms
from monologue_core.scene import Place, Scene, Thing
from monologue_core.skills import Call, Skill, every_call

Aim = tuple[Atom, ...]


@dataclass(frozen=True)
class _Action:
    call: Call
    needs: list[Atom]
    effects: list[Atom]


def first_calls(aims: Sequence[Aim], scene: Scene, skills: Sequence[Skill]) -> list[Call]:
    """Return the calls that lead to any of the aims in the fewest steps.

    Of calls that come to the same thing, only the one whose skill is advertised first is kept.
    """
    start = Situation.of(scene)
    ways = [_search(aim, start, _actions(aim, start, scene, skills)) for aim in aims]
    fewest = min((length for length, first in ways if first), default=0)
    outcomes: dict[Situation, Call] = {}
    for action in (action for length, first in ways if length == fewest for action in first):
        outcomes.setdefault(start.after(action.effects), action.call)
    return list(outcomes.values())


def _actions(aim: Aim, start: Situation, scene: Scene, skills: Sequence[Skill]) -> list[_Action]:
    """Only the aim's objects are touched, and what is in the gripper.

    To free its hand, the robot must not throw something away, hide it, or pass it to the person.
    """
    named = {argument for atom in aim for argument in atom}
    things = [one for one in scene.present if one.id in named or start.where(one.id) == GRIPPER]
    known: list[Thing | Place] = [*things, *start.places]
    shelves = start.named(Fixture.SURFACE)
    actions = [
        _Action(call, atoms(skill.preconditions, call), atoms(skill.effects, call))
        for skill in skills
        if skill.description
        for call in every_call(skill, known)
    ]

    def harmless(atom: Atom) -> bool:
        return atom[0] not in {"on", "beside"} or atom in aim or atom[-1] in shelves

    return [action for action in actions if all(map(harmless, action.effects))]


def _search(aim: Aim, start: Situation, actions: list[_Action]) -> tuple[int, list[_Action]]:
    """Breadth first. Return the length of the shortest plans, and their first actions."""
    seen = {start}
    layer: dict[Situation, set[int]] = {start: set()}
    length = 0
    while layer:
        if done := [first for now, first in layer.items() if all(map(now.holds, aim))]:
            return length, [actions[index] for index in sorted(set().union(*done))]
        following: dict[Situation, set[int]] = {}
        for now, first in layer.items():
            for index, action in enumerate(actions):
                if not all(map(now.holds, action.needs)):
                    continue
                if (then := now.after(action.effects)) not in seen:
                    following.setdefault(then, set()).update(first or {index})
        seen.update(following)
        layer, length = following, length + 1
    return length, []
