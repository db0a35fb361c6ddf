"""How long the arm stands still between skills, and whether steps stay cheap at scale."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results

PACED = ("stack", "one-bowl", "matching-bowls")
"""Tasks of the tabletop suite, and the ones that run unless others are named."""
AT_SCALE = ("long", "crowded")
OURS, SEQUENTIAL = MODES = ("default", "object-scene")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", [*PACED, *AT_SCALE])
    shared.add_choice(parser, "--mode", MODES)
    shared.add_graph(parser)
    parser.set_defaults(episodes=2)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.latency import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.latency import tables

    return tables.report(results)
