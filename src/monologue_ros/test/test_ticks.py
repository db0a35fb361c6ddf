import random

import pytest

from monologue_ros.node import until_tick


@pytest.mark.parametrize("period_s", [0.05, 0.25, 0.5])
def test_timers_that_began_at_any_time_fall_on_multiples_of_their_period(period_s):
    chance = random.Random(0)
    for _ in range(500):
        now_s = chance.uniform(0, 1e6)
        wait_s = until_tick(now_s, period_s)
        ticks = (now_s + wait_s) / period_s
        assert ticks == pytest.approx(round(ticks), abs=1e-6)
        assert 0.099 * period_s < wait_s < 1.101 * period_s


@pytest.mark.parametrize(("now_s", "wait_s"), [(99.999, 0.501), (100.0, 0.5), (100.3, 0.2)])
def test_an_early_call_is_not_repeated_and_a_late_one_loses_no_tick(now_s, wait_s):
    assert until_tick(now_s, 0.5) == pytest.approx(wait_s)
