"""The latency report."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import Any

from monologue_bench.report import Report, document, grouped, headline, table
from monologue_bench.store import Record, Results
from monologue_bench.suites.latency import AT_SCALE, MODES, OURS, PACED, SEQUENTIAL
from monologue_bench.suites.latency.timing import PARTS

_WAIT_COLUMNS = {
    "episodes": "episodes",
    "successes": "successes",
    "waits": "waits",
    "median_wait": "median wait",
    "mean_wait": "mean",
    "longest_wait": "longest",
    "median_skill": "median skill",
    "median_first_wait": "before the first",
    "pace": "pace",
}
_RATIOS = {
    "wait_to_skill": "the median duration of its skills",
    "wait_to_sequential": f"the median wait of {SEQUENTIAL}",
}
_SERIES = {
    "step_seconds": "step (s)",
    "thinking_seconds": "of it, before the action (s)",
    "prompt_tokens": "prompt and reply (tokens)",
}


def report(results: Results) -> Report:
    paced = grouped((one for one in results.records if one["task"] in PACED), "mode", MODES)
    modes = {mode: _waiting(records) for mode, records in paced.items()}
    ours, theirs = modes.get(OURS, {}), modes.get(SEQUENTIAL, {})
    ratios = {
        "wait_to_skill": _ratio(ours.get("median_wait"), ours.get("median_skill")),
        "wait_to_sequential": _ratio(ours.get("median_wait"), theirs.get("median_wait")),
    }
    large = [one for one in results.records if one["task"] in AT_SCALE]
    scale = list(map(_growth, large))
    markdown = document(results, *_wait_section(modes, ratios), *_scale_section(scale))
    summary = headline(results, MODES) | {"modes": modes, **ratios, "scale": scale}
    waits = {mode: each for mode, records in paced.items() if (each := _all(records, "parts"))}
    return Report(summary, markdown, partial(_chart, waits) if waits else None)


def _all(records: Sequence[Record], key: str) -> list[Any]:
    return [value for record in records for value in record[key]]


def _median(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(median(known), 2) if known else None


def _ratio(part: float | None, whole: float | None) -> float | None:
    return round(part / whole, 3) if part is not None and whole else None


def _waiting(records: Sequence[Record]) -> Record:
    waits, parts, skills = (_all(records, key) for key in ("waits", "parts", "skills"))
    return {
        "episodes": len(records),
        "successes": sum(one["success"] for one in records),
        "waits": len(waits),
        "median_wait": _median(waits),
        "mean_wait": round(fmean(waits), 2) if waits else None,
        "longest_wait": max(waits, default=None),
        "median_skill": _median(skills),
        "median_first_wait": _median([one["first_wait"] for one in records]),
        "pace": _ratio(sum(_all(records, "simulated")), sum(skills)),
        "parts": {name: round(fmean(one[name] for one in parts), 2) for name in PARTS if parts},
    }


def _growth(record: Record) -> Record:
    """The first step is left out: it has the first look, and the first reading of the goal."""
    growth = {key: record[key] for key in ("task", "seed", "success", "objects", "steps", "chosen")}
    for key in _SERIES:
        first, *rest = record[key] or [None]
        third = max(len(rest) // 3, 2)
        growth[key] = {
            "first": first,
            "early": _median(rest[:third]),
            "late": _median(rest[third:][-third:]),
            "most": max((value for value in rest if value is not None), default=None),
        }
    return growth


def _cells(values: Sequence[Any]) -> list[Any]:
    return ["" if value is None else value for value in values]


def _wait_section(modes: dict[str, Record], ratios: dict[str, float | None]) -> list[str]:
    if not modes:
        return []
    return [
        "Seconds by the steady clock. A wait lasts from one skill's last motion to the next one's"
        " first. Pace is simulated over real time during skills; well under 1, the computer was"
        " too busy to keep real time, and skills look longer than they are.",
        table(
            ["mode", *_WAIT_COLUMNS.values()],
            ([mode, *_cells([one[key] for key in _WAIT_COLUMNS])] for mode, one in modes.items()),
        ),
        "\n".join(
            f"- The median wait of {OURS} is {ratio} of {_RATIOS[name]}."
            for name, ratio in ratios.items()
            if ratio is not None
        ),
        "## Where the mean wait goes",
        table(
            ["mode", *PARTS],
            ([mode, *one["parts"].values()] for mode, one in modes.items() if one["parts"]),
        ),
    ]


def _scale_section(scale: Sequence[Record]) -> list[str]:
    parts = []
    for one in scale:
        parts += [
            f"## {one['task']}, seed {one['seed']}",
            f"{one['objects']} objects; {one['steps']} steps, of which the model chose"
            f" {one['chosen']}; {'a success' if one['success'] else 'a FAILURE'}. Early and late"
            " are medians of the first and last third of the steps after the first.",
            table(
                ["", "first", "early", "late", "most after the first"],
                ([name, *_cells(list(one[key].values()))] for key, name in _SERIES.items()),
            ),
        ]
    return parts


def _chart(waits: dict[str, list[Record]], file: Path) -> None:
    """A bar for each wait, the shortest first."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(max(4.5 * len(waits), 7), 3.6), layout="constrained")
    panels = figure.subplots(1, len(waits), sharey=True, squeeze=False)[0]
    for panel, (mode, each) in zip(panels, waits.items(), strict=True):
        each = sorted(each, key=lambda parts: sum(parts.values()))
        for rank, name in enumerate(PARTS):
            below = [sum(parts[lower] for lower in PARTS[:rank]) for parts in each]
            panel.bar(range(len(each)), [parts[name] for parts in each], bottom=below, label=name)
        middle = median(sum(parts.values()) for parts in each)
        panel.axhline(middle, color="black", lw=1, ls="--", label="median")
        panel.set(title=mode, xlabel=f"{len(each)} waits, the shortest first", xticks=[])
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("the arm stands still (s)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper", frameon=False)
    figure.savefig(file, dpi=130)
