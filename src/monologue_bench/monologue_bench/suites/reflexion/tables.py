"""The report of `bench reflexion`."""

from monologue_bench import by_trial
from monologue_bench.report import Report, document, grouped, headline, rate, rate_text, table
from monologue_bench.store import Results
from monologue_bench.suites.reflexion import CONDITIONS, SEQUELS, TASKS

_HEADINGS = {
    "later": "A later, similar task, on its first trial",
    "usual": "A task that needs no lesson, with the lessons in memory",
}


def report(results: Results) -> Report:
    firsts = [one for one in results.records if one["mode"] in CONDITIONS]
    conditions = by_trial.summary(firsts, CONDITIONS)
    parts = ["Success, with 95% intervals.", by_trial.markdown(conditions)]
    for task, records in grouped(firsts, "task", TASKS).items():
        parts += [f"## {task}", by_trial.markdown(by_trial.summary(records, CONDITIONS))]
    modes = grouped(results.records, "mode")
    for sequel in SEQUELS:
        rows = []
        for name, figures in conditions.items():
            if records := modes.get(f"{name} {sequel}", []):
                compared = by_trial.against(records, modes.get(f"none {sequel}", []))
                figures[sequel] = rate(records) | {"against_none": compared}
                rows.append([name, rate_text(rate(records)), by_trial.against_text(compared)])
        header = ["reflection", "success", "points over none"]
        parts += [f"## {_HEADINGS[sequel]}", table(header, rows)] * bool(rows)
    summary = headline(results, ("guarded", *CONDITIONS)) | {"conditions": conditions}
    return Report(summary, document(results, *parts))
