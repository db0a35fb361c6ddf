"""SayCan's instructions in the simulated kitchen, scored by model-labelled criteria."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench.report import Report, by_task
from monologue_bench.suites.kitchen.protocol import MODES
from monologue_bringup.options import path

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.store import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=path, required=True, metavar="PATH", help="the .tsv file, or its folder")
    add("--criteria", type=path, metavar="FILE", help="for rows that the built-in ones lack")
    shared.add_choice(parser, "--mode", MODES)
    shared.add_graph(parser)
    parser.set_defaults(episodes=1000)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.saycan import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> Report:
    return by_task(results, MODES, "Success by ground truth, under model-labelled criteria.")
