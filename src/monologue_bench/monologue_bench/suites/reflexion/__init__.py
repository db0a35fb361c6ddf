"""Robot tasks with a cause that can be learnt: lessons against plain retries."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results

TASKS = ("heavy", "blocked", "preference")
CONDITIONS = ("none", "guarded", "unguarded")
SEQUELS = ("later", "usual")
"""After the task that is learnt from: a similar one, and one that needs no lesson."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", TASKS)
    shared.add_choice(parser, "--mode", CONDITIONS)
    shared.add_graph(parser)
    parser.set_defaults(episodes=10)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.reflexion import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.reflexion import tables

    return tables.report(results)
