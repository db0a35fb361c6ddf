"""The two tasks of the paper's real tabletop, which the suites `occlusion` and `sorting` run."""

import argparse
from typing import NamedTuple

from monologue_bench import options as shared

STEP_LIMIT = 15

# The planner's modes: ours, and the paper's four with the names of its columns.
MODES = {
    "default": "",
    "object": "open loop",
    "object-tracked": "Object",
    "object-success": "Success",
    "object-tracked-success": "Object + Success",
}


class Task(NamedTuple):
    profiles: tuple[str, ...]
    pick_noise: float
    tolerance: float
    """The success detector's."""
    paper: tuple[int, int, int, int]
    """Percent success in the paper, in the order of MODES."""


TASKS = {
    "occlusion": Task(("clutter",), 0.015, 0.03, (20, 40, 40, 100)),
    "sorting": Task(("clutter", "sorting"), 0.007, 0.1, (20, 50, 40, 80)),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--mode", MODES)
    shared.add_graph(parser)
    parser.set_defaults(episodes=20)
