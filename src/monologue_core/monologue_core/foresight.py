"""Foresees the scene after a call that does what its skill advertises."""

from dataclasses import replace

from monologue_core.scene import Place, Scene, Thing
from monologue_core.skills import Call, split_fact


def foresee(scene: Scene, call: Call) -> Scene:
    """Return the scene with each `on` effect of the call come true, and all else as it was."""
    for predicate, names in map(split_fact, call.skill.effects):
        match predicate, [call.bound.get(name) for name in names]:
            case "on", [Thing() as thing, Thing() | Place() as target]:
                moved = _set_down(thing, target)
                things = (moved if one.id == moved.id else one for one in scene.things)
                scene = replace(scene, things=tuple(things))
    return scene


def _set_down(thing: Thing, target: Thing | Place) -> Thing:
    rests_on: tuple[int, ...] = ()
    if isinstance(target, Place):
        floor, inside = 0.0, 0
    elif target.shape.hollow:
        floor, inside = target.shape.bottom, target.id
    else:
        floor, inside, rests_on = target.shape.top, target.inside, (target.id,)
    height = thing.shape.size[2]
    shape = replace(
        thing.shape, center=(*target.xy, floor + height / 2), grasp=(*target.xy, floor + height)
    )
    return replace(thing, shape=shape, rests_on=rests_on, inside=inside)
