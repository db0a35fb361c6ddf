"""The pieces that reports are made of."""

import json
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist
from typing import Any

from filelock import FileLock

from monologue_bench.store import Record, Results

CHART = "report.png"

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Report:
    """`summary` is the JSON, with at least the keys of `headline`. `chart` draws into a file."""

    summary: Record
    markdown: str
    chart: Callable[[Path], None] | None = None

    def write(self, folder: Path) -> None:
        with FileLock(folder / ".lock"):  # shards may end at the same moment
            (folder / "report.json").write_text(json.dumps(self.summary, indent=2) + "\n")
            picture = f"\n![The same, as a chart]({CHART})\n" if self.chart else ""
            (folder / "report.md").write_text(self.markdown + picture, encoding="utf-8")
            if self.chart:
                self.chart(folder / CHART)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a rate."""
    middle = successes + _Z**2 / 2
    half = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((middle - half) / (trials + _Z**2), 0), min((middle + half) / (trials + _Z**2), 1)


def rate(records: Sequence[Record]) -> Record:
    """Return how many of one or more episodes succeeded."""
    successes = sum(record["success"] for record in records)
    return {
        "episodes": len(records),
        "successes": successes,
        "success_rate": successes / len(records),
        "interval": [round(end, 4) for end in wilson(successes, len(records))],
    }


def rate_text(counted: Record) -> str:
    """Return a `rate` as "92% (75-98) 23/25"."""
    low, high = (round(100 * end) for end in counted["interval"])
    share = f"{counted['successes']}/{counted['episodes']}"
    return f"{counted['success_rate']:.0%} ({low}-{high}) {share}"


def grouped(
    records: Iterable[Record], key: str, order: Iterable[str] = ()
) -> dict[Any, list[Record]]:
    """Return the records by their value of `key`: those in `order` first, and no empty group."""
    groups: dict[Any, list[Record]] = {name: [] for name in order}
    for record in records:
        groups.setdefault(record[key], []).append(record)
    return {name: group for name, group in groups.items() if group}


def headline(results: Results, modes: Iterable[str] = ("default",)) -> Record:
    """Return what every suite's JSON begins with: the rates in the first of `modes` run."""
    mode, records = next(iter(grouped(results.records, "mode", modes).items()))
    tasks = {task: rate(group)["success_rate"] for task, group in grouped(records, "task").items()}
    return {
        "version": 1,
        "suite": results.suite,
        "mode": mode,
        **rate(records),
        "tasks": tasks,
        "settings": results.settings,
    }


def by_task(results: Results, modes: Iterable[str], introduction: str) -> Report:
    """Return a table of rates by task and mode, and the `fault` of each failure."""
    rates = {
        mode: {task: rate(some) for task, some in grouped(records, "task").items()}
        | {"all": rate(records)}
        for mode, records in grouped(results.records, "mode", modes).items()
    }
    rows = [
        [task, *(rate_text(one[task]) if task in one else "" for one in rates.values())]
        for task in [*grouped(results.records, "task"), "all"]
    ]
    failures = "\n".join(
        f"- {one['mode']} {one['task']} {one['seed']}: {one.get('fault') or one['reason']}"
        for one in results.records
        if not one["success"]
    )
    parts = [table(["task", *rates], rows), failures and "## Failures", failures]
    summary = headline(results, rates) | {"modes": rates}
    return Report(summary, document(results, introduction, *parts))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a Markdown table whose columns line up in a terminal too."""
    lines = [[str(cell).replace("|", "\\|") for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def document(results: Results, *parts: str) -> str:
    """Return a report's Markdown: a title, the paragraphs and tables given, and their origin."""
    settings = "; ".join(
        f"{key}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for key, value in results.settings.items()
        if value not in ([], None)
    )
    runs = dict.fromkeys(
        f"- `{run['command']}` on {run['hardware']}, at commit {run.get('commit') or 'unknown'}"
        for run in results.runs
    )
    whole = [f"# Benchmark: {results.suite}", *parts, "## Runs", settings, "\n".join(runs)]
    return "\n\n".join(filter(None, whole)) + "\n"
