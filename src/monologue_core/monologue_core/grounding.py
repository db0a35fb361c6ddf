"""Turns the model's steps into a goal: facts about the very objects that are in the scene."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from monologue_core.domain import Domain
from monologue_core.errands import Errand
from monologue_core.facts import Apart, Beside, Fact, On, OnTable, Stacked, Target, is_on
from monologue_core.goal import Goal
from monologue_core.scene import Place, Scene, Thing
from monologue_core.selectors import Selector, UnclearError, is_ordered, is_plural
from monologue_core.skills import Skill
from monologue_core.steps import Doable, Put, Stack, Swap, Use

_UNSAID = {"", "anywhere", "table"}
_PRONOUNS = {"it", "them"}


def ground(
    steps: Sequence[Doable], scene: Scene, domain: Domain, skills: Sequence[Skill] = ()
) -> Goal:
    """Return the goal, or raise UnclearError. No object ever stands in for one that is absent."""
    grounder = _Grounder(Selector(scene, domain), skills)
    stages: list[tuple[Fact, ...]] = []
    for step in steps:
        facts = tuple(grounder.facts(step))
        moved = {subject for fact in facts for subject in fact.subjects}
        before = stages[-1] if stages and not isinstance(step, Use) else ()
        # "A on B, and B on C" is one stage: done in the order said, it would undo itself.
        if any(moved & fact.anchors for fact in before) and not any(
            moved & set(fact.subjects) for fact in before
        ):
            stages[-1] += facts
        else:
            stages.append(facts)
        _refuse_circles(stages[-1], scene)
    return Goal(tuple(stages))


class _Grounder:
    """Reads one instruction's steps in order, remembering the objects that they have named."""

    def __init__(self, selector: Selector, skills: Sequence[Skill]) -> None:
        self._skills = {skill.name: skill for skill in skills}
        self._select = selector
        self._scene = selector.scene
        self._domain = selector.domain
        self._named: list[Thing] = []
        self._last_moved: list[Thing] = []
        self._destinations: set[Target] = set()

    def facts(self, step: Doable) -> list[Fact]:
        facts = self._read(step)
        self._destinations.update(target for fact in facts for target in fact.targets)
        self._last_moved = [self._scene[subject] for fact in facts for subject in fact.subjects]
        return facts

    def _read(self, step: Doable) -> list[Fact]:
        normal = self._select.normal
        match step:
            case Put():
                return self._put(normal(step.put), self._destination(step.to))
            case Stack():
                return self._stack(normal(step.stack), step.order, self._destination(step.to))
            case Swap():
                return self._swap(normal(step.swap), normal(step.other))
            case Use():
                return self._use(self._skills[step.skill], list(map(normal, step.arguments)))

    def _use(self, skill: Skill, phrases: list[str]) -> list[Fact]:
        """One errand for each object that a phrase picks out: "wipe all the bowls"."""
        if len(phrases) != len(skill.parameters):
            raise UnclearError(f"I can't fit that to my skill '{skill.description}'.")
        choices: list[tuple[Target, ...]] = []
        for parameter, phrase in zip(skill.parameters, phrases, strict=True):
            places = self._select.places(phrase) if "place" in parameter.kinds else []
            if len(places) > 1 or not (places or "object" in parameter.kinds):
                names = [place.name for place in places or self._domain.places]
                raise UnclearError(
                    f"I don't know where '{phrase}' is.", "Which do you mean?", names
                )
            choices.append(_references(places or self._things(phrase)))
        return [
            Errand(
                tuple(one for one in given if isinstance(one, int)), skill=skill, arguments=given
            )
            for given in product(*choices)
        ]

    def _destination(self, phrase: str) -> str:
        """Drop the words that models add around one: "in the middle of the table"."""
        phrase = self._select.normal(phrase).removesuffix(" of table")
        if phrase.startswith(tuple(self._domain.directions)):
            return phrase
        return re.sub(r"^(at|in|into|on|onto|to|top of) ", "", phrase)

    def _put(self, what: str, where: str) -> list[Fact]:
        things = self._things(what)
        if where == "table":
            return [OnTable((thing.id,)) for thing in things]
        if where in _UNSAID:
            raise UnclearError(f"I don't know where the {what} should go.", "Where should it go?")
        for direction in (*self._domain.directions, "next to"):
            if where.startswith(f"{direction} "):
                return self._beside(things, direction, where.removeprefix(f"{direction} "))
        rule, _, kind = where.partition(" ")
        if rule in {"matching", "mismatched"}:
            return self._by_attribute(things, kind, rule, each=is_ordered(what))
        if rule == "different":
            return self._apart(things, kind)
        targets = self._targets(where, things)
        things = _without(things, targets)
        if len(things) > 1 and len(targets) == 1 and _is_solid(targets[0]):
            return [Stacked(_ids(things), _references(targets))]
        return [On((thing.id,), _references(targets)) for thing in things]

    def _apart(self, things: list[Thing], kind: str) -> list[Fact]:
        targets = self._targets(f"any {kind}", things)
        if len(things) == 1:  # different from where it is, and from where the others went
            unused = [to for to in targets if not {*_references([to])} & self._destinations]
            targets = [to for to in unused if not is_on(things[0], to)]
            if not targets:
                raise UnclearError(f"I can't tell which {kind} is meant.", "Which do you mean?")
        if len(targets) < len(things):
            raise UnclearError(f"There are only {len(targets)} {kind} for {len(things)}.")
        return [Apart(_ids(things), _references(targets))]

    def _stack(self, what: str, order: str, where: str) -> list[Fact]:
        things = self._things(what)
        bases = [] if where in _UNSAID else self._targets(where, things)
        things = _without(things, bases)
        if len(things) < 2 and not bases:
            raise UnclearError(f"A stack needs two objects, and '{what}' is only one.")
        if len(things) > 1 and (order == "any" or not is_ordered(what)):
            return [Stacked(_ids(things), _references(bases))]
        if order == "top to bottom":
            things.reverse()
        base: list[Fact] = [On((things[0].id,), _references(bases))] if bases else []
        return base + [On((upper.id,), (lower.id,)) for lower, upper in pairwise(things)]

    def _swap(self, first: str, second: str) -> list[Fact]:
        one = self._one(first)
        other = self._one(second)
        if one == other:
            raise UnclearError(f"The {one.name} can't swap with itself.")
        return [self._take_place(one, other), self._take_place(other, one)]

    def _take_place(self, thing: Thing, of: Thing) -> Fact:
        target: Target
        if of.rests_on == (thing.id,):
            target = of.id
        elif not of.on_table:
            target = of.inside or of.rests_on[0]
        else:
            target = Place(f"old place of the {of.name}", of.xy, self._domain.tolerance, True)
        return On((thing.id,), (target,))

    def _beside(self, things: list[Thing], direction: str, phrase: str) -> list[Fact]:
        anchor = self._one(phrase)
        near = Beside((), (anchor.id,))
        if direction in self._domain.directions:
            near = replace(near, direction=direction, heading=self._domain.directions[direction])
        return [replace(near, subjects=(thing.id,)) for thing in _without(things, [anchor])]

    def _by_attribute(self, things: list[Thing], kind: str, rule: str, *, each: bool) -> list[Fact]:
        """Pair objects by what their labels say before the noun: the "red" of "red bowl".

        One without a match stays where it is, unless the person named `each`.
        """
        alike = rule == "matching"
        targets = self._select.candidates(kind)
        facts: list[Fact] = []
        for thing in _without(things, targets):
            own = thing.label.split()[:-1]
            if fitting := [to for to in targets if (to.label.split()[:-1] == own) == alike]:
                facts.append(On((thing.id,), _ids(fitting)))
            elif each or not alike:
                raise UnclearError(f"I can't see any {rule} {kind} for the {thing.name}.")
        if not facts:
            raise UnclearError(f"I can't see any matching {kind} for the {things[0].name}.")
        return facts

    def _things(self, phrase: str) -> list[Thing]:
        if phrase in _PRONOUNS and self._last_moved:
            return list(self._last_moved)
        things = self._select.things(phrase, self._named)
        self._named += things
        return things

    def _one(self, phrase: str) -> Thing:
        thing, *more = self._things(phrase)
        if more:
            raise UnclearError(f"'{phrase}' is more than one object.", "Which do you mean?")
        return thing

    def _targets(self, phrase: str, subjects: list[Thing]) -> Sequence[Thing | Place]:
        """Return the objects or places of which any one will do."""
        if phrase in _PRONOUNS:
            return [self._one(phrase)]
        kind = re.sub(r"^(any|one) ", "", phrase)
        free_choice = kind != phrase or is_plural(phrase)
        if places := self._select.places(kind):
            if len(places) > 1 and not free_choice:
                names = [place.name for place in places]
                raise UnclearError(f"There is more than one {kind}.", "Which do you mean?", names)
            return places
        if free_choice:
            choices = _without(self._select.candidates(kind, self._named), subjects)
            self._named += choices  # so that a later "other" can't be the one that gets chosen
            return choices
        chosen = self._select.things(phrase, self._named)
        # Twins are interchangeable, and one that is being moved is no target.
        twins = [
            one for one in self._select.candidates(phrase) if one.label == chosen[0].label == phrase
        ]
        targets = [twin for twin in twins if twin not in subjects] or chosen
        self._named += targets
        return targets


def _refuse_circles(stage: tuple[Fact, ...], scene: Scene) -> None:
    resting = {
        fact.subjects[0]: fact.targets[0]
        for fact in stage
        if isinstance(fact, On) and len(fact.targets) == 1
    }
    for subject, below in resting.items():
        lower: Target | None = below
        for _ in resting:
            if lower == subject:
                raise UnclearError(f"The {scene[subject].name} would have to rest on itself.")
            lower = resting.get(lower) if isinstance(lower, int) else None


def _without(things: list[Thing], others: Sequence[Thing | Place]) -> list[Thing]:
    if remaining := [thing for thing in things if thing not in others]:
        return remaining
    raise UnclearError(f"The {things[0].name} can't be put on or beside itself.")


def _is_solid(target: Thing | Place) -> bool:
    return isinstance(target, Thing) and not target.shape.hollow


def _ids(things: Sequence[Thing]) -> tuple[int, ...]:
    return tuple(thing.id for thing in things)


def _references(targets: Sequence[Thing | Place]) -> tuple[Target, ...]:
    return tuple(target.id if isinstance(target, Thing) else target for target in targets)
