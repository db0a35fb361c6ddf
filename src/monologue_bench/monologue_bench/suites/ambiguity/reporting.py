"""Chooses the certainty on the calibration half, and reports it on the other."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Record, Results
from monologue_bench.suites.ambiguity import CERTAINTIES, MODES

CALIBRATION, TEST = "calibration", "test"
TARGET = 0.85


def report(results: Results) -> Report:
    splits = grouped(results.records, "split", (CALIBRATION, TEST))
    figures = {
        split: {mode: _counts(some) for mode, some in grouped(records, "mode", MODES).items()}
        for split, records in splits.items()
    }
    chosen = choose(figures.get(CALIBRATION, {}))
    last = Results(results.runs, list(splits.values())[-1])
    summary = headline(last, [chosen or "", *MODES])
    shown = grouped(last.records, "mode")[summary["mode"]]
    kinds = {kind: _counts(some) for kind, some in grouped(shown, "task").items()}
    markdown = document(
        results,
        f"The calibration half gives `{chosen}` for a target of {TARGET:.0%}." if chosen else "",
        *(f"## The {split} half\n\n{_table('asks', modes)}" for split, modes in figures.items()),
        f"With `{summary['mode']}`, by the kind of request:",
        _table("kind", kinds),
    )
    more = {"ask_rate": _counts(shown)["ask_rate"], "chosen": chosen, "splits": figures}
    return Report(summary | more, markdown)


def choose(modes: Mapping[str, Record]) -> str | None:
    """Return the certainty that reaches the target with the fewest questions, or else the best."""

    def merit(mode: str) -> tuple[float, float]:
        return min(modes[mode]["success_rate"], TARGET), -modes[mode]["ask_rate"]

    return max((mode for mode in CERTAINTIES if mode in modes), key=merit, default=None)


def _counts(records: Sequence[Record]) -> Record:
    wrong = sum(bool(one["moved"]) and not one["success"] for one in records)
    return rate(records) | {"ask_rate": fmean(one["asked"] for one in records), "wrong": wrong}


def _table(first: str, figures: Mapping[str, Record]) -> str:
    rows = (
        [name, rate_text(one), f"{one['ask_rate']:.0%}", one["wrong"]]
        for name, one in figures.items()
    )
    return table([first, "success (95% interval)", "asked", "wrong, acted on"], rows)
