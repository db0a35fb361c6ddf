"""The success detectors on staged attempts: balanced accuracy and false positives."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results

HELD_OUT, PLAIN, KITCHEN = TASKS = ("held-out", "plain", "kitchen")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", TASKS)
    about = "the learned detector's (default: the task's own)"
    parser.add_argument("--heads", metavar="NAME|FILE", help=about)
    parser.set_defaults(episodes=30)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.success import running

    running.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench.suites.success import reporting

    return reporting.report(results)
