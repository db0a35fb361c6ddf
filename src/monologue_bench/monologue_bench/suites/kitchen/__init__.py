"""The paper's eight kitchen instructions, calm and with forced failures, scored by ground truth."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench.suites.kitchen.protocol import MODES, TASKS

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", TASKS)
    shared.add_choice(parser, "--mode", MODES)
    shared.add_graph(parser)
    parser.set_defaults(episodes=3)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.kitchen import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.kitchen import tables

    return tables.report(results)
