"""Works out where objects should go, and returns the facts that hold once they are there."""

import math
from collections.abc import Sequence
from dataclasses import replace

from monologue_core.errors import UnclearError, which
from monologue_core.goals import relations, schema
from monologue_core.goals.describing import described, is_relative, names
from monologue_core.goals.facts import Apart, Fact, On, OnTable, Stacked, Target
from monologue_core.goals.nearness import Beside, Between
from monologue_core.goals.relations import SIDES, Item
from monologue_core.goals.selectors import TABLE, Context, only
from monologue_core.world.scene import UNKNOWN, Place, Thing, is_on

ANYWHERE = "anywhere"

_AWAY = 0.12  # how much farther is away, where no distance is given
_ELBOW_ROOM = 0.004
_NOISE = 0.008  # what the camera and the arm err by together


def put(
    things: list[Thing], to: schema.Destination, context: Context, *, listed: bool
) -> list[Fact]:
    """`listed` things were named one by one, so none of them may be left out."""
    if is_relative(to) and not context.each:
        if isinstance(to, schema.Different):
            return _each_another(things, to.different, context)
        return _each_its_own(things, to, context, listed=listed)
    match to:
        case schema.Beside() | schema.Between() | schema.Under() | schema.PlaceOf():
            return _related(things, to, context)
        case schema.Offset() | schema.Toward() | schema.AwayFrom():
            return _shifted(things, to, context)
        case schema.OutOf():
            holders = context.select(to.out_of)
            leaving = (one for one in things if not _is_elsewhere(one, holders, context))
            return [_out_of(thing, holders, context) for thing in leaving]
        case schema.Different():
            return _apart(things, to.different, context)
        case str() if context.meant(to) == TABLE and not context.fitting(to):
            return [OnTable((thing.id,)) for thing in things]
        case str() if context.meant(to) == ANYWHERE:
            problem = f"I don't know where the {things[0].name} should go."
            raise UnclearError(problem, "Where should it go?")
    return _on(things, to, context)


def on(thing: Thing, targets: Sequence[Item]) -> On:
    return On((thing.id,), references(targets), sole=len(targets) == 1 and _is_solid(targets[0]))


def take_place(thing: Thing, of: Thing, context: Context) -> Fact:
    """Return the fact that `thing` is where `of` is."""
    if of.rests_on == (thing.id,):
        return On((thing.id,), (of.id,))
    if not of.on_table and not of.held:
        return On((thing.id,), (of.inside or of.rests_on[0],))
    place = Place(f"old place of the {of.name}", of.xy, context.domain.tolerance, exclusive=True)
    return at(context.scene[thing.id], place, context)


def at(thing: Thing, place: Place, context: Context) -> On:
    """A place within whose tolerance it lies already is narrowed, or it would never be moved."""
    gap = math.dist((_by_then(thing, context) or thing).xy, place.xy)
    if _NOISE < gap <= place.radius:
        place = replace(place, radius=max(gap / 2, _NOISE))
    return On((thing.id,), (place,))


def spot(thing: Thing, xy: tuple[float, float], name: str, context: Context) -> Place:
    """Return a point as a place that must be free for `thing`."""
    room = max(thing.shape.size[:2]) / 2 + _ELBOW_ROOM
    return replace(context.point(*xy, name), exclusive=True, room=room)


def bystanders(place: Place, moved: Sequence[Thing], context: Context) -> list[Thing]:
    """Return what is in the way there, and has not been asked to move."""
    others = (_by_then(one, context) for one in context.scene.present if one not in moved)
    return [one for one in others if one and place.is_taken_by(one)]


def _by_then(thing: Thing, context: Context) -> Thing | None:
    """Return it where earlier steps leave it, unless they leave it on or in another."""
    if thing.id not in context.sent:
        return thing
    if not isinstance(there := context.sent[thing.id], Place):
        return None
    return replace(thing, shape=replace(thing.shape, center=(*there.xy, thing.shape.center[2])))


def without(things: list[Thing], others: Sequence[Item]) -> list[Thing]:
    if remaining := [thing for thing in things if thing not in others]:
        return remaining
    raise UnclearError(f"The {things[0].name} can't be put on or beside itself.")


def ids(things: Sequence[Thing]) -> tuple[int, ...]:
    return tuple(thing.id for thing in things)


def references(items: Sequence[Item]) -> tuple[Target, ...]:
    return tuple(item.id if isinstance(item, Thing) else item for item in items)


def targets(to: schema.Objects, things: list[Thing], context: Context) -> list[Item]:
    """Return the objects or places of which any one will do."""
    aware = replace(context, named=(*context.named, *things))
    if isinstance(to, schema.Selector) and not to.most:  # "the block" is not the one that moves
        others = [one for one in aware.fitting(to) if one not in things]
        if len(others) == 1:
            return others
    found = aware.choices(to)
    return [one for one in found if one not in things] or found


def _on(things: list[Thing], to: schema.Objects, context: Context) -> list[Fact]:
    members = context.listed(to)
    if len(members) > 1:
        found = context.select(to)
        if len(found) != len(things):
            raise which(f"That is {len(found)} places for {len(things)}: {names(found)}.", found)
        return [
            on(without([thing], [one])[0], [one]) for thing, one in zip(things, found, strict=True)
        ]
    found = targets(members[0], things, context)
    things = without(things, found)
    if len(things) > 1 and getattr(members[0], "count", None) != "all" and not _is_solid(found[0]):
        found = [max(found, key=lambda one: sum(is_on(thing, one) for thing in things))]
    if len(things) > 1 and all(map(_is_solid, found)):
        return [Stacked(ids(things), references(found))]
    return [on(thing, found) for thing in things]


def _each_its_own(
    things: list[Thing], to: schema.Destination, context: Context, *, listed: bool
) -> list[Fact]:
    """An object without a match in colour stays where it is, unless the person named it."""
    matching = isinstance(to, schema.Selector) and to.where == (
        schema.Where.model_validate({"is": "same color as", "to": {"ref": "each"}}),
    )
    facts: list[Fact] = []
    for thing in things:
        own = replace(context, each=thing)
        if listed or not (matching and isinstance(to, schema.Selector)) or own.fitting(to):
            facts += put([thing], to, own, listed=True)
        elif _may_be_unnamed(to, context):
            problem = f"I can't see a match for the {thing.name}, unless it is an object"
            raise UnclearError(f"{problem} that I can't name.", "What should I do with it?")
    if not facts:
        raise UnclearError(f"I can't see a match for the {things[0].name}.")
    return facts


def _may_be_unnamed(wanted: schema.Selector, context: Context) -> bool:
    """Return whether an object without a name is hollow, or solid, like those of this kind."""
    named = context.fitting(schema.Selector(kind=wanted.kind))
    forms = {one.shape.hollow for one in named if isinstance(one, Thing)}
    return any(
        one.label == UNKNOWN
        and one.shape.hollow in forms
        and context.domain.within_workspace(*one.xy)
        for one in context.scene.present
    )


def _each_another(things: list[Thing], among: schema.Objects, context: Context) -> list[Fact]:
    """Each has choices of its own: match them up, moving an earlier choice where that helps."""
    choices = {one: replace(context, each=one).fitting(among) for one in things}
    taken: dict[Item, Thing] = {}

    def placed(thing: Thing, tried: set[Item]) -> bool:
        for target in (one for one in choices[thing] if one not in tried and one not in things):
            tried.add(target)
            if target not in taken or placed(taken[target], tried):
                taken[target] = thing
                return True
        return False

    if not all(placed(one, set()) for one in things):
        raise UnclearError(f"There is no {described(among)} for each of: {names(things)}.")
    return [on(thing, [target]) for target, thing in taken.items()]


def _apart(things: list[Thing], among: schema.Objects, context: Context) -> list[Fact]:
    ranked = isinstance(among, schema.Selector) and among.most and among.count
    found = ([] if ranked else context.fitting(among)) or context.select(among)
    found = [one for one in found if one not in things]
    if len(things) == 1:  # different from where it is, and from where the others went
        found = [x for x in found if x not in context.named and not is_on(things[0], x)]
    if len(found) < len(things):
        raise UnclearError(f"There are only {len(found)} {described(among)} for {len(things)}.")
    return [Apart(ids(things), references(found))]


def _is_elsewhere(thing: Thing, holders: list[Item], context: Context) -> bool:
    """Return whether it lies in or on something else, where it is to stay."""
    under = context.scene.beneath(thing)
    there = any(one in under or is_on(thing, one) for one in holders)
    return bool(under) and not there and thing.id not in context.sent


def _out_of(thing: Thing, holders: list[Item], context: Context) -> Fact:
    place = next((x for x in holders if isinstance(x, Place) and x.contains(thing)), None)
    if place:
        away = schema.AwayFrom(away_from=schema.Coordinates(xy=place.xy))
        return _shifted([thing], away, context)[0]
    return OnTable((thing.id,))


def _related(
    things: list[Thing],
    to: schema.Beside | schema.Between | schema.Under | schema.PlaceOf,
    context: Context,
) -> list[Fact]:
    match to:
        case schema.Beside():
            found = targets(to.beside, things, context)
            any_will_do = isinstance(to.beside, schema.AnyOf | schema.Selector | schema.Ref)
            anchor = found[0] if any_will_do else only(found)
            return [_beside(thing, anchor, to.side, context) for thing in without(things, [anchor])]
        case schema.Between():
            ends = [one for one in context.select(to.between) if one not in things]
            if len(ends) != 2:
                raise which(f"'Between' needs two ends, and I have {len(ends)}.", ends)
            return [Between((thing.id,), references(ends)) for thing in things]
        case schema.Under():
            upper = only(context.things(to.under))
            lower, *more_things = without(things, [upper])
            if more_things or upper.shape.hollow:
                raise UnclearError(f"I can't put that under the {upper.name}.")
            return [on(upper, [lower])]
    former = only(context.things(to.place_of))
    return [take_place(thing, former, context) for thing in things]


def _beside(thing: Thing, anchor: Item, side: schema.Direction | None, context: Context) -> Fact:
    if isinstance(anchor, Thing):
        if not side:
            return Beside((thing.id,), (anchor.id,))
        return Beside((thing.id,), (anchor.id,), SIDES[side], context.heading(side))
    if side:
        raise UnclearError(f"I don't know how far {SIDES[side]} the {anchor.name} that is.")
    return On((thing.id,), (anchor,))


def _shifted(
    things: list[Thing], to: schema.Offset | schema.Toward | schema.AwayFrom, context: Context
) -> list[Fact]:
    """What rests on a moved object and is moved too stays on it."""
    facts: list[Fact] = []
    for thing in things:
        name, points = _points(thing, to, context)
        if bearer := next((x for x in things if x.id in (*thing.rests_on, thing.inside)), None):
            facts.append(on(thing, [bearer]))
            continue
        inside = [xy for xy in points if context.domain.within_workspace(*xy)] or points
        spots = [spot(thing, xy, name, context) for xy in inside]
        place = next((one for one in spots if not bystanders(one, things, context)), None)
        if not place:
            blocker = bystanders(spots[0], things, context)[0]
            raise UnclearError(f"The {blocker.name} is in the way at the {name}.")
        from_itself = getattr(to, "from_", None) is None
        if from_itself and place.contains(thing) and thing.id not in context.sent:
            raise UnclearError(
                f"I can't tell so short a move from none: under {place.radius * 100:g} cm."
            )
        facts.append(at(thing, place, context))
    return facts


def _points(
    thing: Thing, to: schema.Offset | schema.Toward | schema.AwayFrom, context: Context
) -> tuple[str, list[tuple[float, float]]]:
    """Return a name for where it is to go, and the points that would do, the best first."""
    if isinstance(to, schema.Offset):
        anchor = thing if to.from_ is None else only(context.select(to.from_))
        moves = {side: far for side, far in to.offset if far}
        point = complex(*context.xy(anchor))
        point += sum(far * complex(*context.heading(side)) for side, far in moves.items())
        said = " and ".join(f"{far * 100:g} cm {side}" for side, far in moves.items())
        origin = "" if anchor == thing else f" of the {anchor.name}"
        return f"spot {said}{origin}", [(point.real, point.imag)]
    here = complex(*context.xy(thing))
    anchors = context.select(to.toward if isinstance(to, schema.Toward) else to.away_from)
    if not (others := [one for one in anchors if one != thing]):
        raise UnclearError(f"The {thing.name} has no distance from itself.")
    anchor = min(others, key=lambda one: relations.distance(thing, [one]))
    away = here - complex(*context.xy(anchor))
    way = away / abs(away) if abs(away) > _ELBOW_ROOM else complex(*context.heading("front"))
    if isinstance(to, schema.Toward):
        name, shifts = f"spot {to.by * 100:g} cm toward the {anchor.name}", [-way * to.by]
    elif to.by:
        name, shifts = f"spot {to.by * 100:g} cm farther from the {anchor.name}", [way * to.by]
    else:
        turns = (math.radians(degrees) for degrees in (0, 30, -30, 60, -60, 90, -90))
        shifts = [
            way * complex(math.cos(x), math.sin(x)) * far
            for x in turns
            for far in (_AWAY, 1.5 * _AWAY)
        ]
        name = f"spot away from the {anchor.name}"
    return name, [((here + one).real, (here + one).imag) for one in shifts]


def _is_solid(target: Item) -> bool:
    return isinstance(target, Thing) and not target.shape.hollow
