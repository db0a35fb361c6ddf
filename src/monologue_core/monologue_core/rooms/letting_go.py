"""What to do with the object in the gripper, when its task has been called off."""

from collections.abc import Sequence

from monologue_core.rooms.plans import Aim, first_calls
from monologue_core.rooms.room import GRIPPER
from monologue_core.rooms.situation import Fixture, Situation
from monologue_core.scene import Scene
from monologue_core.skills import Call, Skill


def letting_go(scene: Scene, skills: Sequence[Skill]) -> Call | None:
    """Return the next call toward putting it on a surface; None if nothing is held."""
    now = Situation.of(scene)
    aims: list[Aim] = [
        (("on", thing.id, surface),)
        for thing in scene.present
        if now.where(thing.id) == GRIPPER
        for surface in now.named(Fixture.SURFACE)
    ]
    return next(iter(first_calls(aims, scene, skills)), None)
