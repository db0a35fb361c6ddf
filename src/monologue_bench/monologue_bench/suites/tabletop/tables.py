"""The tabletop report: our figures, and the paper's beside them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Record, Results
from monologue_bench.suites.tabletop.protocol import MODES, PAPER_COLUMNS, TASKS

_CAUSES = ("goal", "perception", "control", "budget", "system")
_MEANS = ("steps", "model_calls", "discarded", "tokens", "seconds")
_SPANS = {
    "seen": [name for name, task in TASKS.items() if task.seen],
    "unseen": [name for name, task in TASKS.items() if not task.seen],
    "all": list(TASKS),
}


def report(results: Results) -> Report:
    by_mode = grouped(results.records, "mode", MODES)
    modes = {mode: _rows(records) for mode, records in by_mode.items()}
    tasks = list(grouped(results.records, "task", TASKS))
    paper = {task: _paper([task]) for task in tasks}
    for span, members in _SPANS.items():
        if ran := [task for task in tasks if task in members]:
            paper[span] = _paper(ran)
    sizes = {mode: _by_size(records) for mode, records in by_mode.items()}
    markdown = document(
        results,
        "Success by ground truth, with Wilson's 95% interval and the count. The paper's figures are"
        " of 50 episodes a task, with a learned skill and another model; its means are over the"
        " tasks listed.",
        _success_table(modes, paper),
        *(part for mode, rows in modes.items() for part in (f"## {mode}", _cost_table(rows))),
        "Steps, calls, tokens and seconds are means for an episode. Chosen is the share of actions"
        " that the model picked from several. Discarded calls were made ahead and not used; they"
        " are not among the calls or tokens. A false claim is a failure that the robot called a"
        " success.",
        *_size_section(sizes),
    )
    summary = headline(results, MODES) | {"modes": modes, "by_blocks": sizes, "paper": paper}
    return Report(summary, markdown, partial(_chart, modes, paper))


def _rows(records: Sequence[Record]) -> dict[str, Record]:
    groups = grouped(records, "task", TASKS)
    groups |= {span: [one for one in records if one["task"] in of] for span, of in _SPANS.items()}
    return {name: _figures(group) for name, group in groups.items() if group}


def _figures(records: Sequence[Record]) -> Record:
    failed = [one for one in records if not one["success"]]
    causes = Counter(one["cause"] for one in failed)
    steps, chosen = (sum(one[key] for one in records) for key in ("steps", "chosen"))
    return {
        **rate(records),
        **{key: round(fmean(one[key] for one in records), 2) for key in _MEANS},
        "chosen_share": round(chosen / steps, 4) if steps else None,
        "false_claims": sum(one["outcome"] == "succeeded" for one in failed),
        "causes": {cause: causes[cause] for cause in _CAUSES},
    }


def _paper(tasks: Collection[str]) -> dict[str, float]:
    columns = zip(*(TASKS[task].paper for task in tasks), strict=True)
    return {name: fmean(each) / 100 for name, each in zip(PAPER_COLUMNS, columns, strict=True)}


def _by_size(records: Sequence[Record]) -> dict[str, Record]:
    """Towers of four fall far more often than those of three."""
    towers = [one for one in records if one["task"].startswith("stack")]
    return {str(size): rate(group) for size, group in sorted(grouped(towers, "blocks").items())}


def _success_table(modes: dict[str, Record], paper: dict[str, Record]) -> str:
    return table(
        ["task", *modes, *(f"paper: {column}" for column in PAPER_COLUMNS)],
        (
            [
                row,
                *(rate_text(rows[row]) if row in rows else "" for rows in modes.values()),
                *(f"{share:.0%}" for share in published.values()),
            ]
            for row, published in paper.items()
        ),
    )


def _cost_table(rows: dict[str, Record]) -> str:
    return table(
        [
            "task",
            *("steps", "chosen", "model calls", "discarded", "tokens", "seconds"),
            *("false claims", "failures"),
        ],
        (
            [
                row,
                f"{one['steps']:.1f}",
                "" if one["chosen_share"] is None else f"{one['chosen_share']:.0%}",
                *(f"{one[key]:.1f}" for key in ("model_calls", "discarded")),
                *(f"{one[key]:.0f}" for key in ("tokens", "seconds")),
                f"{one['false_claims']}/{one['episodes']}",
                ", ".join(f"{count} {cause}" for cause, count in one["causes"].items() if count),
            ]
            for row, one in rows.items()
            if row not in {"seen", "unseen"}
        ),
    )


def _size_section(sizes: dict[str, Record]) -> list[str]:
    rows = [
        [mode, *(rate_text(rates[size]) if size in rates else "" for size in "34")]
        for mode, rates in sizes.items()
        if rates
    ]
    return ["## Both stacking tasks", table(["mode", "3 blocks", "4 blocks"], rows)] if rows else []


def _chart(modes: dict[str, Record], paper: dict[str, Record], file: Path) -> None:
    from matplotlib.figure import Figure

    names = [row for row in paper if row not in {"seen", "unseen"}]
    figure = Figure(figsize=(1.9 + 2.0 * max(len(modes), 2), 1.6 + 0.33 * len(names)))
    figure.set_layout_engine("constrained")
    panels = figure.subplots(1, len(modes), sharey=True, squeeze=False)[0]
    for panel, (mode, rows) in zip(panels, modes.items(), strict=True):
        column = mode if mode in PAPER_COLUMNS else "object-scene"
        published = paper | {"all": _paper(rows.keys() & TASKS)}
        for y, name in enumerate(names):
            if one := rows.get(name):
                colour = "#2f6fb0" if name == "all" else "#8fb8de"
                bar = panel.barh(y, 100 * one["success_rate"], 0.7, color=colour)
                (whisker,) = panel.plot([100 * end for end in one["interval"]], [y, y], "k-", lw=1)
                (mark,) = panel.plot(100 * published[name][column], y, "D", color="#d9541e", ms=5)
                mark.set_clip_on(False)
        panel.set_title(f"{mode}\nn = {rows['all']['episodes']}", fontsize=10)
        panel.set(xlim=(0, 100), xticks=range(0, 101, 25), xlabel="success (%)")
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set(yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
    labels = ["ours", "95% interval", "paper: same mode, else object-scene"]
    figure.legend([bar, whisker, mark], labels, loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(file, dpi=130)
