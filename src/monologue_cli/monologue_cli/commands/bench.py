"""Run a suite of tasks, and report how many succeed."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from monologue_bench import options as shared
from monologue_bench import suites
from monologue_bringup.options import path
from monologue_core.errors import BadInputError, PartFailedError, StoppedError

if TYPE_CHECKING:
    from monologue_bench.report import Report
    from monologue_bench.store import Results

_REPORT = "report"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices = parser.add_subparsers(dest="suite", required=True, metavar="SUITE")

    def choice(name: str, does: str) -> argparse.ArgumentParser:
        return choices.add_parser(name, help=does, description=does, allow_abbrev=False)

    for name, module in suites.modules().items():
        suite = choice(name, str(module.__doc__).splitlines()[0].rstrip("."))
        shared.add_common(suite)
        module.add_arguments(suite)
    again = choice(_REPORT, "Merge records, and report on them without running anything")
    add = again.add_argument
    add("records", nargs="+", type=path, metavar="PATH", help="a file of records, or its folder")
    add("--out", type=path, metavar="DIR", help="write the report's files and the records here")
    add("--json", action="store_true", help="print the report as a JSON object")
    again.set_defaults(needs_ros=False)


def run(options: argparse.Namespace) -> int:
    return _report_again(options) if options.suite == _REPORT else _run_suite(options)


def _run_suite(options: argparse.Namespace) -> int:
    from monologue_bench.campaign import Campaign

    new = Path("benchmarks", f"{options.suite}_{time.strftime('%Y-%m-%d_%H-%M-%S')}").absolute()
    campaign = Campaign(options.suite, options.out or new, options.shard, sys.argv[1:])
    complete = False
    try:
        suites.modules()[options.suite].run(options, campaign)
        complete = True
    except StoppedError as error:
        campaign.note(f"Ended early: {error}. To resume: --out {campaign.folder}")
    except PartFailedError:
        if results := campaign.results():
            _report(results).write(campaign.folder)
        raise
    if not (results := campaign.results()):
        if complete:
            raise BadInputError("this shard has no episodes; use fewer shards")
        raise KeyboardInterrupt
    report = _report(results)
    report.write(campaign.folder)
    _print(report, options)
    campaign.note(f"Report: {campaign.folder}")
    return 0 if complete else 1


def _report_again(options: argparse.Namespace) -> int:
    from monologue_bench import store

    results = store.read(options.records)
    report = _report(results)
    if out := options.out:
        try:
            out.mkdir(parents=True, exist_ok=True)
            if not (out / store.FILE).exists():
                store.write(results, out)
            elif store.read([out]) != results:
                raise BadInputError(f"{out} holds other records; give another --out")
            report.write(out)
        except OSError as error:
            raise BadInputError(f"{error.filename}: {error.strerror}") from error
    _print(report, options)
    return 0


def _report(results: "Results") -> "Report":
    if not (suite := suites.modules().get(results.suite)):
        raise BadInputError(f"the records are of a suite '{results.suite}', which is unknown")
    try:
        report: Report = suite.report(results)
    except (KeyError, TypeError) as error:
        raise BadInputError(f"a record lacks a value, or has a wrong one: {error}") from error
    return report


def _print(report: "Report", options: argparse.Namespace) -> None:
    sys.stdout.write(f"{json.dumps(report.summary)}\n" if options.json else report.markdown)
    sys.stdout.flush()
