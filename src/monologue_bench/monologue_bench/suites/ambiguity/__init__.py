"""KnowNo's clear and ambiguous requests: success against the share on which the robot asks.

The real loop runs in a kitchen without physics, so this measures the model and the goal language.
"""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bringup.options import path

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results

CERTAINTIES = {f"certainty-{value}": value for value in (0.5, 0.7, 0.9, 1.0)}
NEVER, ALWAYS = "never", "always"
MODES = (NEVER, *CERTAINTIES, ALWAYS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=path, required=True, metavar="PATH", help="the scenarios, or their folder")
    shared.add_choice(parser, "--mode", MODES)
    shared.add_model(parser)
    add("--profile", action="append", default=[], metavar="NAME|FILE", help="changes to the graph")
    parser.set_defaults(episodes=1000, sim=None, needs_ros=False)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.ambiguity import running

    running.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.ambiguity import reporting

    return reporting.report(results)
