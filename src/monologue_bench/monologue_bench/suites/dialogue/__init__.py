"""Talking with the robot: it asks, is interrupted, proposes and answers, on the real graph."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench.report import Report, by_task

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.store import Results

KINDS = (
    *("ambiguous", "clear", "unanswered", "change", "stop", "infeasible", "questions"),
    *("typos", "languages"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_choice(parser, "--task", KINDS)
    shared.add_graph(parser)
    parser.set_defaults(episodes=5)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.dialogue import episodes

    episodes.run(options, campaign)


def report(results: "Results") -> Report:
    return by_task(results, ["default"], "Success by ground truth, and by what the robot said.")
