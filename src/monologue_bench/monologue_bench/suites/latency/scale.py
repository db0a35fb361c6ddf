"""The two cases of scale. Their goals are given, so that no misreading can cut them short."""

import json
import random
from itertools import product
from typing import Any

from monologue_bench.played import Setup
from monologue_bench.scoring import Aim
from monologue_description.objects import COLOURS

LONG_STEPS = 150
STEP_LIMIT = 200

_PITCH = 0.08


def long(seed: int, steps: int = LONG_STEPS) -> tuple[Setup, Aim]:
    """Three blocks go to the corners and back to their bowls, again and again."""
    colours = random.Random(f"long {seed}").sample(sorted(COLOURS), 3)
    spots = [(0.1, 0.1), (0.1, -0.1), (-0.1, 0.0)]
    objects: list[dict[str, Any]] = []
    for colour, spot in zip(colours, spots, strict=True):
        objects += [{"name": f"{colour} bowl", "at": spot}]
        objects += [{"name": f"{colour} block", "at": f"{colour} bowl"}]
    round_trip = [{"put": "all blocks", "to": to} for to in ("different corners", "matching bowl")]
    said = json.dumps({"steps": round_trip * (steps // 6)})
    return Setup(said, objects, seed), Aim({f"{one} block": [f"{one} bowl"] for one in colours})


def crowded(seed: int) -> tuple[Setup, Aim]:
    """Of 38 blocks on a grid, six go into two bowls, each of which takes up four of its cells."""
    chance = random.Random(f"crowded {seed}")
    first, second, *others = chance.sample(sorted(COLOURS), len(COLOURS))
    bowls = {first: (1.5, 1.5), second: (-1.5, -1.5)}
    cells = [
        (x, y)
        for x, y in product(range(-3, 4), repeat=2)
        if all(max(abs(x - at[0]), abs(y - at[1])) > 1 for at in bowls.values())
    ]
    colours = [first, second] * 3 + others * 4
    blocks = zip(colours, chance.sample(cells, len(colours)), strict=True)
    placed = [(f"{colour} bowl", at) for colour, at in bowls.items()]
    placed += [(f"{colour} block", cell) for colour, cell in blocks]
    objects = [{"name": name, "at": (x * _PITCH, y * _PITCH)} for name, (x, y) in placed]
    steps = [{"put": f"all {colour} blocks", "to": f"{colour} bowl"} for colour in bowls]
    aim = Aim({f"{colour} block": [f"{colour} bowl"] for colour in bowls})
    return Setup(json.dumps({"steps": steps}), objects, seed), aim
