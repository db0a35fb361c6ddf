from monologue_skills.safety.heartbeats import Beat, Heartbeats

WORKING = Beat("first", 0.0, working=True)


def test_each_node_is_lost_after_its_own_silence_and_only_once_it_has_worked():
    beats = Heartbeats({"arm": 3.0, "tracker": 15.0, "model": 15.0})
    for name in ("arm", "tracker", "stranger"):
        beats.note(name, 100.0, WORKING)
    beats.note("model", 100.0, Beat("first", 0.0, working=False))
    assert [beats.lost(now) for now in (103, 104, 116)] == [[], ["arm"], ["arm", "tracker"]]
    beats.note("arm", 116.0, WORKING)
    assert beats.lost(116) == ["tracker"]


def test_a_restart_after_one_beat_shows_and_is_lost_until_it_works():
    beats = Heartbeats({"arm": 3.0})
    assert not beats.note("arm", 100.0, WORKING)
    assert beats.note("arm", 101.0, Beat("second", 0.0, working=False))
    assert beats.lost(101) == ["arm"]
    assert not beats.note("arm", 102.0, Beat("second", 0.0, working=True))
    assert beats.lost(102) == []


def test_a_restart_of_a_node_that_never_worked_is_no_fault():
    beats = Heartbeats({"arm": 3.0})
    beats.note("arm", 100.0, Beat("first", 0.0, working=False))
    assert not beats.note("arm", 101.0, Beat("second", 0.0, working=True))


def test_only_a_clock_that_stands_still_in_the_future_is_an_old_one():
    clocks = {"tracker": (90.0, 90.0), "arm": (90.0, 2.0), "paused": (2.0, 2.0)}
    clocks |= {"on wall time": (1.8e9, 1.8e9 + 0.5), "just heard": (1.8e9,)}
    beats = Heartbeats(dict.fromkeys(clocks, 3.0))
    for name, readings in clocks.items():
        for clock_s in readings:
            beats.note(name, 100.0, Beat("first", clock_s, working=True))
    assert beats.on_an_old_clock(2.0) == ["tracker"]
    beats.note("tracker", 100.5, Beat("first", 2.5, working=True))
    assert beats.on_an_old_clock(2.5) == []


def test_a_node_that_froze_and_held_up_another_is_named_with_it():
    beats = Heartbeats({"planner": 3.0, "recorder": 15.0, "tracker": 15.0})
    for name, at in {"planner": 100.0, "recorder": 100.0, "tracker": 102.5}.items():
        beats.note(name, at, WORKING)
    assert beats.why_lost(102.9) == ""
    assert beats.why_lost(103.1) == "the planner node went silent, and so did: recorder"
