"""The kitchen's whole graph, with a scripted language model."""

import pytest

SCENE = "objects: [{name: coke, at: close counter}, {name: sponge, at: close counter}]"
KITCHEN = ("--graph", "kitchen")


@pytest.mark.models
def test_it_fetches_through_a_drop_and_the_episode_replays(monologue, model, tmp_path):
    (tmp_path / "scene.yaml").write_text(SCENE)
    model.script["Bring me a coke"] = [{"put": "a coke", "to": "me"}]
    options = ["--llm-url", model.url, "--scene", "scene.yaml", "--disturb", "drop", "--json"]
    run = monologue("run", "Bring me a coke", *KITCHEN, *options).ends_with(0, 280)
    assert [one["location"] for one in run.json["truth"]] == ["user", "close counter"]
    assert run.json["steps"] == 4
    assert "Success: no, I am not holding the coke" in run.err
    assert monologue("replay", run.json["episode"], "--json").ends_with(0).json["identical"]


@pytest.mark.parametrize(
    ("option", "reason"),
    [("--sim=gazebo", "only in MuJoCo"), ("--profile=oracle", "only the tabletop")],
)
def test_what_has_no_kitchen_is_refused(monologue, option, reason):
    assert reason in monologue("run", "Bring me a coke", *KITCHEN, option).ends_with(2).err
