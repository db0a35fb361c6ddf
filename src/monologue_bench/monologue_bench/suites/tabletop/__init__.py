"""The paper's eight tabletop tasks, scored by ground truth."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench.suites.tabletop.protocol import MODES, TASKS
from monologue_bringup.options import path

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", TASKS)
    shared.add_choice(parser, "--mode", MODES)
    hint = "a Python that has rai-core, for --mode rai"
    parser.add_argument("--peer-python", type=path, metavar="PATH", help=hint)
    shared.add_graph(parser)
    parser.set_defaults(episodes=25)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.tabletop import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.tabletop import tables

    return tables.report(results)
