"""Precision, recall and position error by task, and what strangers were called."""

from collections.abc import Sequence

import numpy as np

from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Record, Results
from monologue_bench.suites.detection import STRANGERS, TASKS
from monologue_perception.vocabulary import UNKNOWN

_HEADER = ["task", "frames", "objects", "precision", "recall", "median error", "95th percentile"]


def report(results: Results) -> Report:
    groups = grouped(results.records, "task", TASKS)
    summary, parts = headline(results), []
    called = [label for record in groups.pop(STRANGERS, []) for label in record["called"]]
    if groups:
        figures = {task: _figures(group) for task, group in groups.items()}
        whole = _figures([record for group in groups.values() for record in group])
        summary |= whole | {"figures": figures}
        rows = [_row(task, one) for task, one in [*figures.items(), ("all", whole)]]
        parts.append(table(_HEADER, rows))
    if called:
        unknown = rate([{"success": label == UNKNOWN} for label in called])
        missed = called.count(None)
        summary[STRANGERS] = {
            "objects": len(called),
            "unknown": unknown["successes"],
            "missed": missed,
        }
        parts.append(f"Strangers called {UNKNOWN}s: {rate_text(unknown)}. Not detected: {missed}.")
    return Report(summary, document(results, *parts))


def _figures(records: Sequence[Record]) -> Record:
    errors = [error for record in records for error in record["errors_mm"]]
    missed, false = (sum(record[key] for record in records) for key in ("missed", "false"))
    median, worst = np.quantile(errors, [0.5, 0.95]).round(2).tolist() if errors else (None, None)
    return {
        "frames": len(records),
        "objects": len(errors) + missed,
        "precision": len(errors) / max(len(errors) + false, 1),
        "recall": len(errors) / max(len(errors) + missed, 1),
        "median_error_mm": median,
        "p95_error_mm": worst,
    }


def _row(task: str, one: Record) -> list[object]:
    errors = [one["median_error_mm"], one["p95_error_mm"]]
    rates = [f"{one[key]:.3f}" for key in ("precision", "recall")]
    shown = ["-" if error is None else f"{error:.1f} mm" for error in errors]
    return [task, one["frames"], one["objects"], *rates, *shown]
