"""ALFWorld's household games, in text: the robot's loop with ReAct's thoughts and Reflexion."""

import argparse
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench.suites.reflexion import CONDITIONS
from monologue_bringup.options import path

if TYPE_CHECKING:
    from monologue_bench.campaign import Campaign
    from monologue_bench.report import Report
    from monologue_bench.store import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=path, required=True, metavar="DIR", help="has game.tw-pddl files below it")
    add("--free-commands", action="store_true", help="hide the admissible ones, as the paper did")
    shared.add_choice(parser, "--mode", CONDITIONS)
    shared.add_model(parser)
    add("--profile", action="append", default=[], metavar="NAME|FILE", help="changes to the graph")
    parser.set_defaults(episodes=1000, sim=None, needs_ros=False)


def run(options: argparse.Namespace, campaign: "Campaign") -> None:
    from monologue_bench.suites.alfworld import games

    games.run(options, campaign)


def report(results: "Results") -> "Report":
    from monologue_bench import by_trial
    from monologue_bench.report import Report, document, grouped, headline, table

    conditions = by_trial.summary(results.records, CONDITIONS)
    for mode, records in grouped(results.records, "mode").items():
        conditions[mode] |= {key: sum(one[key] for one in records) for key in ("steps", "invalid")}
    counts = ([mode, one["steps"], one["invalid"]] for mode, one in conditions.items())
    text = document(
        results,
        "Games won, with 95% intervals. The decoder was "
        + ("held to" if results.settings["admissible commands"] else "not given")
        + " the admissible commands; the paper's was not given them.",
        by_trial.markdown(conditions),
        table(["reflection", "commands", "invalid"], counts),
    )
    return Report(headline(results, ("guarded", *CONDITIONS)) | {"conditions": conditions}, text)
