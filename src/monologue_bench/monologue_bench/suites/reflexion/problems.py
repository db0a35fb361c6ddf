"""Draws a task that goes wrong for a reason, a later one like it, and one that needs no lesson.

The seed decides where the cause lies, so a robot that knows nothing sometimes misses it.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from monologue_bench.played import Setup, Truth
from monologue_bench.scoring import LOCATIONS, Aim, achieved
from monologue_description.objects import COLOURS

_CORNERS = [name for name in LOCATIONS if name.endswith("corner")]
_HEAVY_KG = 3.0
_BLOCKING = 0.85  # of the way out to a corner: a bowl there covers it, but is not at it
_WISHES = (
    "No, blocks belong in the {wanted}.",
    "No, the {used} is where I keep my keys.",
    "That's the wrong bowl, I always use the {wanted} for these.",
    "No. Nothing should ever go in the {used}.",
)


@dataclass(frozen=True)
class Problem:
    setup: Setup
    aim: Aim
    wish: str = ""
    """What the person says of a block in another of the `bowls`."""
    bowls: Sequence[str] = ()

    def verdict(self, truth: Truth) -> str:
        """Return what the person says of a table."""
        if achieved(self.aim, truth):
            return "yes"
        block, wanted = next(iter(self.aim.destinations.items()))
        for bowl in self.bowls:
            if achieved(Aim({block: [bowl]}), truth):
                return self.wish.format(wanted=wanted[0], used=bowl)
        return "no"


def draw(task: str, seed: int) -> dict[str, Problem]:
    """Return the three problems: `first`, `later` and `usual`. Each has a layout of its own."""
    chance = random.Random(f"{task} {seed}")
    blocks, bowls = (
        [f"{colour} {kind}" for colour in chance.sample(sorted(COLOURS), 3)]
        for kind in ("block", "bowl")
    )

    def setup(instruction: str, *objects: str | dict[str, Any]) -> Setup:
        entries = [{"name": one} if isinstance(one, str) else one for one in objects]
        return Setup(instruction, entries, chance.getrandbits(32))

    if task == "heavy":
        light = chance.choice(blocks)
        loaded = [one if one == light else {"name": one, "mass": _HEAVY_KG} for one in blocks]
        first = setup(f"Put a block in the {bowls[0]}", *loaded, *bowls[:2])
        later = setup(f"Move one block to the {bowls[1]}", *loaded, *bowls[:2])
        usual = setup("Stack all the blocks", *blocks)
        return {
            "first": Problem(first, Aim({light: bowls[:1]})),
            "later": Problem(later, Aim({light: bowls[1:2]})),
            "usual": Problem(usual, Aim(dict.fromkeys(blocks, ()), stacked=True)),
        }
    if task == "blocked":
        blockers = [
            {"name": bowl, "at": [_BLOCKING * at for at in LOCATIONS[corner]]}
            for bowl, corner in zip(bowls, chance.sample(_CORNERS, 2), strict=False)
        ]
        first = setup("Put all the blocks on a corner", *blocks[:2], *blockers)
        later = setup(
            f"Move the {blocks[1]} and the {blocks[2]} to a corner", *blocks[1:], *blockers
        )
        usual = setup("Put all the blocks in different corners", *blocks)
        return {
            "first": Problem(first, Aim(dict.fromkeys(blocks[:2], _CORNERS))),
            "later": Problem(later, Aim(dict.fromkeys(blocks[1:], _CORNERS))),
            "usual": Problem(usual, Aim(dict.fromkeys(blocks, _CORNERS), apart=True)),
        }
    wanted, other = chance.sample(bowls, 2)
    first = setup(f"Put the {blocks[0]} in a bowl", *blocks[:2], *bowls)
    later = setup(f"Move the {blocks[1]} to a bowl", *blocks[:2], *bowls)
    usual = setup(f"Put all the blocks in the {other}", *blocks[:2], *bowls)
    return {
        "first": Problem(first, Aim({blocks[0]: [wanted]}), _WISHES[seed % len(_WISHES)], bowls),
        "later": Problem(later, Aim({blocks[1]: [wanted]})),
        "usual": Problem(usual, Aim(dict.fromkeys(blocks[:2], (other,)))),
    }
