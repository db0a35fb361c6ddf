"""Chooses exactly where an object is set down on, in or at its target."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from monologue_core.world.scene import Place, Scene, Shape, Sight, Thing
from monologue_core.world.skills import Code
from monologue_skills.failure import SkillError
from monologue_skills.manipulation.aiming import aims

_GAP = 0.003
_FLOOR = 0.79  # of a container's radius; the wall slopes, and needs a gap too
_FLAT = 0.25  # of its radius: a container that is lower is a plate
_SURE = 0.006  # inside a place's edge
_TRAY_WALL, _TRAY_STEP = 0.008, 0.015


@dataclass(frozen=True)
class Landing:
    """Where the object's middle goes, the height of its underside there, and its yaw."""

    x: float
    y: float
    z: float
    yaw: float


Fits = Callable[[Landing], bool]


def choose(
    thing: Thing, target: Thing | Place, scene: Scene, fits: Fits, scatter: float = 0.0
) -> Landing:
    """Return a free spot where the gripper `fits`, or else a pile's top; or raise SkillError."""
    spot = _choose(thing, target, scene, fits, scatter)
    if not fits(spot):
        raise SkillError(Code.NO_ROOM, f"the gripper has no room to let go at the {target.name}")
    return spot


def _choose(
    thing: Thing, target: Thing | Place, scene: Scene, fits: Fits, scatter: float
) -> Landing:
    rest = Scene(tuple(other for other in scene.present if other.id != thing.id))
    if isinstance(target, Place):
        return _at(thing, target, rest, fits, scatter)
    if thing.shape.hollow and not is_tray(target.shape):
        raise SkillError(Code.NO_ROOM, f"the {thing.name} can only stand on the table or a tray")
    if target.shape.hollow:
        return _in(thing, target, rest, fits, scatter)
    if load := rest.load_on(target):
        raise SkillError(Code.COVERED, f"the {load[0].name} is on the {target.name}")
    if target.sight is not Sight.VISIBLE:
        raise SkillError(Code.NOT_VISIBLE, f"the {target.name} is out of sight")
    return _on(thing, target, rest, scatter)


def _on(thing: Thing, target: Thing, rest: Scene, scatter: float) -> Landing:
    yaw = target.shape.yaw
    best, *_ = aims(thing.shape, yaw, target, [target], rest, scatter) or [
        (*target.xy, target.shape.top)
    ]
    return Landing(*best, yaw)


def _in(thing: Thing, container: Thing, rest: Scene, fits: Fits, scatter: float) -> Landing:
    contents = [other for other in rest.present if other.inside == container.id]
    if is_tray(container.shape):
        return _in_tray(thing, container, contents, fits)
    if container.shape.size[2] < _FLAT * container.shape.radius:
        spots = list(_plate_spots(thing.shape, container.shape))
    else:
        spots = list(_floor_spots(thing.shape, container.shape, first=not contents))
    if not spots:
        raise SkillError(Code.NO_ROOM, f"the {thing.name} doesn't fit in the {container.name}")
    spots = list(filter(fits, spots)) or [Landing(*container.xy, 0.0, thing.shape.yaw)]
    roomiest = max(spots, key=lambda spot: round(_room(thing.shape, spot, contents), 3))
    if _room(thing.shape, roomiest, contents) >= _GAP:
        return roomiest
    return _on(thing, _lowest_top(contents, rest), rest, scatter)


def _in_tray(thing: Thing, tray: Thing, contents: list[Thing], fits: Fits) -> Landing:
    """Square to its sides, and as near its middle as is free. Nothing is piled up there."""
    shape, box = thing.shape, tray.shape
    reach, (x, y) = math.floor((min(box.size[:2]) / 2 - 2 * _TRAY_WALL) / _TRAY_STEP), box.xy
    spots = [
        Landing(x + dx * _TRAY_STEP, y + dy * _TRAY_STEP, 0.0, box.yaw + turn)
        for dx, dy in _outward(reach)
        for turn in (0.0, math.pi / 2)
    ]
    if not (spots := [one for one in spots if lies_in_tray(_moved(shape, one), box)]):
        raise SkillError(Code.NO_ROOM, f"the {thing.name} doesn't fit in the {tray.name}")
    for spot in spots:
        if _room(shape, spot, contents) >= 2 * _GAP and fits(spot):
            return spot
    raise SkillError(Code.NO_ROOM, f"there is no room for the {thing.name} in the {tray.name}")


def is_tray(shape: Shape) -> bool:
    """Return whether a container is low and has corners. Any other is filled as a round one."""
    return shape.hollow and not shape.round and shape.size[2] < min(shape.size[:2]) / 2


def lies_in_tray(shape: Shape, tray: Shape) -> bool:
    floor = replace(tray, hollow=False)
    return all(floor.gap_to(*point) < -_TRAY_WALL for point in shape.corners)


def _outward(reach: int) -> list[tuple[int, int]]:
    """Return the points of a grid within a circle, from its middle outward."""
    offsets = sorted(product(range(-reach, reach + 1), repeat=2), key=lambda at: math.hypot(*at))
    return [(dx, dy) for dx, dy in offsets if math.hypot(dx, dy) <= reach]


def _floor_spots(shape: Shape, container: Shape, *, first: bool) -> Iterator[Landing]:
    """Face to the wall, which leaves the most room; the side first, where the camera sees best.

    The `first` object goes as near the middle, where a miss matters least, as lets in a second.
    """
    floor, half = _FLOOR * container.radius, max(shape.size[:2]) / 2
    if floor > shape.radius:
        offset = math.sqrt(floor**2 - half**2) - half
        if first:
            beside = 2 * (half + _GAP) - offset
            offset = max(beside, 0.0) if beside <= offset else 0.0
        for degrees in range(90, 450, 10):
            angle = math.radians(degrees)
            x, y = container.xy
            yield Landing(x + offset * math.cos(angle), y + offset * math.sin(angle), 0.0, angle)


def _plate_spots(shape: Shape, plate: Shape) -> Iterator[Landing]:
    """All over its floor, from the wall inward, with the long side along the wall."""
    floor = plate.radius - plate.size[2]
    if floor > shape.radius:
        short, long = sorted(shape.size[:2])
        widest = math.sqrt(floor**2 - long**2 / 4) - short / 2
        for tenths, degrees in product(range(10, -1, -1), range(0, 360, 10)):
            angle, offset, (x, y) = math.radians(degrees), tenths * widest / 10, plate.xy
            yaw = angle + math.pi / 2 * (shape.size[0] == long)
            yield Landing(x + offset * math.cos(angle), y + offset * math.sin(angle), 0.0, yaw)


def _at(thing: Thing, place: Place, rest: Scene, fits: Fits, scatter: float) -> Landing:
    there = [other for other in rest.present if place.contains(other)]
    solids = [other for other in there if not other.shape.hollow]
    if solids and not thing.shape.hollow:
        yaw = max(solids, key=lambda other: other.shape.top).shape.yaw
        for aim in aims(thing.shape, yaw, place, solids, rest, scatter):
            spot = Landing(*aim, yaw)
            level = [other for other in rest.present if other.shape.top > spot.z + _GAP]
            if _room(thing.shape, spot, level) >= _GAP and fits(spot):
                return spot
    reach = math.floor(max(place.radius - _SURE, 0) / 0.005)
    for dx, dy in _outward(reach):
        spot = Landing(place.xy[0] + dx * 0.005, place.xy[1] + dy * 0.005, 0.0, 0.0)
        if _room(thing.shape, spot, rest.present) >= 2 * _GAP and fits(spot):
            return spot
    if not thing.shape.hollow:
        if solids:
            return _on(thing, _lowest_top(solids, rest), rest, scatter)
        if there:
            return _in(thing, there[0], rest, fits, scatter)
    nearest = min(rest.present, key=lambda other: other.shape.gap_to(*place.xy))
    raise SkillError(Code.NO_ROOM, f"the {nearest.name} leaves no room at the {place.name}")


def _lowest_top(things: list[Thing], rest: Scene) -> Thing:
    tops = [rest.top_of(thing) for thing in things]
    return min(tops, key=lambda top: top.shape.top)


def _room(shape: Shape, spot: Landing, others: list[Thing]) -> float:
    """Return the narrowest gap between the footprint at that spot and another's."""
    moved = _moved(shape, spot)
    return min((moved.gap(other.shape) for other in others), default=1.0)


def _moved(shape: Shape, spot: Landing) -> Shape:
    return replace(shape, center=(spot.x, spot.y, 0.0), yaw=spot.yaw)
