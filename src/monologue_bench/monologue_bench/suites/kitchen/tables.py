"""The kitchen report: our figures, and the paper's beside them."""

from collections.abc import Sequence

from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Record, Results
from monologue_bench.suites.kitchen.protocol import (
    MODES,
    PAPER,
    PAPER_COLUMNS,
    PAPER_OVERALL,
    TASKS,
)

_STATES = {False: "calm", True: "disturbed"}
_PUBLISHED = {f"{family}, {_STATES[state]}": row for (family, state), row in PAPER.items()}
_PUBLISHED["all"] = PAPER_OVERALL


def report(results: Results) -> Report:
    by_mode = grouped(results.records, "mode", MODES)
    modes = {mode: _rows(records) for mode, records in by_mode.items()}
    order = dict.fromkeys([*TASKS, *list(_PUBLISHED)[:-1], *_STATES.values(), "all"])
    rows = [
        [
            name,
            *(rate_text(ours[name]) if name in ours else "" for ours in modes.values()),
            *([f"{share:g}%" for share in _PUBLISHED.get(name, ())] or [""] * len(PAPER_COLUMNS)),
        ]
        for name in order
        if any(name in ours for ours in modes.values())
    ]
    markdown = document(
        results,
        "Success by ground truth, with Wilson's 95% interval and the count. The paper's figures are"
        " of a real robot with learned skills and a far larger model.",
        table(["task", *modes, *(f"paper: {column}" for column in PAPER_COLUMNS)], rows),
    )
    return Report(headline(results, MODES) | {"modes": modes}, markdown)


def _rows(records: Sequence[Record]) -> dict[str, Record]:
    groups: dict[str, list[Record]] = {}
    for record in records:
        task = TASKS[record["task"]]
        state = _STATES[task.disturbed]
        for name in record["task"], f"{task.family}, {state}", state, "all":
            groups.setdefault(name, []).append(record)
    return {name: rate(group) for name, group in groups.items()}
