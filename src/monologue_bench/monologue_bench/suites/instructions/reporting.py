"""Right goals by kind, and what became of the others."""

from collections.abc import Sequence

from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Record, Results

WRONG = "wrong"
"""The `cause` where the robot acted on a wrong goal, or said that it was done."""
DECLINED = "declined"
"""The `cause` where it moved nothing: it declined or asked needlessly, or got no valid reply."""


def report(results: Results) -> Report:
    kinds = {kind: _counts(group) for kind, group in grouped(results.records, "task").items()}
    whole = _counts(results.records)
    rows = [
        (kind, rate_text(counted), counted[WRONG], counted[DECLINED])
        for kind, counted in [*kinds.items(), ("all", whole)]
    ]
    misses = [
        f"- {record['task']} {record['seed']}, {record['cause']}: "
        f'"{record["say"]}" ({record["reason"]})'
        for group in grouped(results.records, "task").values()
        for record in group
        if not record["success"]
    ]
    markdown = document(
        results,
        table(["kind", "right (95% interval)", "wrong, acted on", "declined or asked"], rows),
        "## Misses" if misses else "",
        "\n".join(misses),
    )
    return Report(headline(results) | whole | {"kinds": kinds}, markdown)


def _counts(records: Sequence[Record]) -> Record:
    causes = [record["cause"] for record in records]
    return rate(records) | {cause: causes.count(cause) for cause in (WRONG, DECLINED)}
