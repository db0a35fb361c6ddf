from dataclasses import replace

import pytest

from monologue_bench.store import Results
from monologue_bench.suites import faults
from monologue_bench.suites.faults.judge import Fault, Sample, Seen, judge

KILL = Fault("kill", "planner", "moving")


def arm(*angles):
    """A joint state each tenth of a second, from the time 10 on."""
    speeds = [(after - before) * 10 for before, after in zip((0, *angles), angles, strict=False)]
    return [Sample(10 + at / 10, [angles[at]], [speeds[at]]) for at in range(len(angles))]


WELL = Seen(7.05, 10.05, arm(0.1, 0.2, 0.25, *[0.251] * 20), told="the planner node went silent")


def test_the_time_to_standstill_runs_to_the_first_state_at_rest():
    record = judge(KILL, WELL)
    assert (record["success"], record["noticed_s"], record["standstill_s"]) == (True, 3, 0.15)
    assert judge(KILL, replace(WELL, samples=arm(0, 0, 0)))["standstill_s"] is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"samples": arm(*[0.1] * 20, 0.11, 0.11)}, "motion"),
        ({"samples": arm(*(step / 100 for step in range(20)))}, "motion"),
        ({"told": "the arm node went silent"}, "untold"),
        ({"stopped_at": None, "told": "", "hang": "waited for the guard's stop"}, "hang"),
        ({"let_go": True}, "drop"),
        ({"false_success": True}, "false success"),
        ({"overlapped": True}, "overlap"),
        ({"bad_bag": "it is not an episode"}, "bag"),
        ({"leftovers": ["the process gz"]}, "leftovers"),
        ({"recovery": "error: can't see"}, "no recovery"),
    ],
)
def test_each_broken_promise_is_a_failure(changes, cause):
    record = judge(KILL, replace(WELL, **changes))
    assert (record["success"], record["cause"]) == (False, cause)
    assert record["reason"]


def test_the_report_gives_the_99th_percentile_by_rank():
    stop = judge(Fault("stop", "", "moving"), WELL) | {"mode": "default", "task": "stop-moving"}
    records = [stop | {"standstill_s": ms / 1000, "model_busy": True} for ms in range(1, 201)]
    run = {"suite": "faults", "settings": {}, "command": "", "hardware": ""}
    assert faults.report(Results([run], records)).summary["standstill_ms"] == {
        "stop, with the model busy": {"n": 200, "median": 100, "p99": 198, "max": 200}
    }
