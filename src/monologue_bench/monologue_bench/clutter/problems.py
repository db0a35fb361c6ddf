"""Draws each episode's table from its seed, and judges the end by ground truth."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from monologue_bench import scoring
from monologue_bench.played import Setup, Truth
from monologue_description.objects import COLOURS

FRUITS = ("apple", "banana", "strawberry")
BOTTLES = ("ketchup bottle", "mustard bottle", "water bottle")

_UNDER_THE_CAMERA = (0.08, 0.0)
_PLATE_SPOTS = tuple(product((0.12, -0.14), (0.14, -0.14)))
_ON_PLATE = 0.1  # the paper's


@dataclass(frozen=True)
class Problem:
    setup: Setup
    achieved: Callable[[Truth], bool]


def occlusion(seed: int) -> Problem:
    """Two blocks are stacked right under the camera, so that it sees only the upper."""
    chance = random.Random(f"occlusion {seed}")
    lower, upper, loose = names = [f"{one} block" for one in chance.sample(sorted(COLOURS), 3)]
    way, far = chance.uniform(0, math.tau), chance.uniform(0.1, 0.14)
    x, y = _UNDER_THE_CAMERA
    objects: list[dict[str, Any]] = [
        {"name": lower, "at": (x, y)},
        {"name": upper, "at": lower},
        {"name": loose, "at": (x + far * math.cos(way), y + far * math.sin(way))},
    ]
    aim = scoring.Aim(dict.fromkeys(names, ()), stacked=True)
    return Problem(Setup("Stack all the blocks", objects, seed), partial(scoring.achieved, aim))


def sorting(seed: int) -> Problem:
    """Three fruits and three bottles are heaped on one of three plates."""
    chance = random.Random(f"sorting {seed}")
    heap, first, second = plates = [f"{one} plate" for one in chance.sample(sorted(COLOURS), 3)]
    spots = chance.sample(_PLATE_SPOTS, 3)
    objects: list[dict[str, Any]] = [
        *({"name": name, "at": xy} for name, xy in zip(plates, spots, strict=True)),
        *({"name": name, "at": heap} for name in chance.sample([*FRUITS, *BOTTLES], 6)),
    ]
    instruction = f"Put the fruits on the {first} and the bottles on the {second}"
    wanted = dict.fromkeys(FRUITS, first) | dict.fromkeys(BOTTLES, second)
    return Problem(Setup(instruction, objects, seed), partial(_sorted, wanted))


def _sorted(wanted: dict[str, str], truth: Truth) -> bool:
    at = {body.name: body.position for body in truth.bodies if not body.held}
    return truth.at_rest and all(
        {name, plate} <= at.keys()
        and math.dist(at[name][:2], at[plate][:2]) <= _ON_PLATE
        and at[name][2] > at[plate][2]
        for name, plate in wanted.items()
    )


DRAW = {"occlusion": occlusion, "sorting": sorting}
