from pathlib import Path

import pytest

from monologue_bringup import graph
from monologue_core import files
from monologue_core.errors import BadInputError

BASE = """
sim: {package: p, executable: world}
eye: {package: p, executable: camera, parameters: {rate: 5, file: ./a.yaml}, remaps: {in: out}}
"""


def layer(nodes, path="/graphs/base.yaml", top=""):
    text = f"version: 1\n{top}\nnodes:\n  " + nodes.strip().replace("\n", "\n  ")
    return graph.Layer(files.parse(text, graph.GraphFile, path), Path(path))


def test_profile_merges_by_name_with_paths_relative_to_each_file():
    profile = layer("eye: {parameters: {rate: null, more: [../b.yaml, c/d]}}", "/mine/x/p.yaml")
    eye = graph.resolve([layer(BASE), profile])["eye"]
    assert eye.parameters == {
        "file": "/graphs/a.yaml",
        "more": ["/mine/b.yaml", "c/d"],
        "use_sim_time": True,
    }


def test_another_executable_keeps_the_remaps_but_not_the_parameters():
    eye = graph.resolve([layer(BASE), layer("eye: {executable: oracle}")])["eye"]
    assert eye == graph.Node("p", "oracle", {"use_sim_time": True}, {"in": "out"})


def test_sim_time_follows_the_simulator_unless_a_file_says_otherwise():
    assert graph.resolve([layer(BASE)])["sim"].parameters == {}
    real = graph.resolve([layer(BASE), layer("sim: null")])
    assert list(real) == ["eye"]
    assert "use_sim_time" not in real["eye"].parameters
    outside = graph.resolve([layer(BASE), layer("sim: null", top="use_sim_time: true")])
    assert outside["eye"].parameters["use_sim_time"]


def test_resolving_leaves_the_layers_as_they_were():
    base = layer(BASE)
    graph.resolve([base])["eye"].parameters["rate"] = 9
    assert base == layer(BASE)


@pytest.mark.parametrize(
    ("nodes", "complaint"),
    [
        ("eyes: {parameters: {rate: 1}}", "did you mean 'eye'"),
        ("eyes: null", "no node 'eyes' to remove"),
        ("eye: {parameter: {}}", "did you mean 'parameters'"),
        ("eye: {parameters: {rate: [1, a]}}", "line 4: rate: a list's items"),
        ("eye: {parameters: {rate: {a: 1}}}", "must be true, false"),
        ("eye: {parameters: {rate: .nan}}", "finite"),
        ("eye: {executable: bin/camera}", "without a folder"),
        ("left eye: {package: p, executable: e}", "must be a letter"),
    ],
)
def test_mistakes_are_named(nodes, complaint):
    with pytest.raises(BadInputError, match=complaint):
        graph.resolve([layer(BASE), layer(nodes)])


def test_our_own_graph_names_files_that_exist():
    nodes = graph.resolve([graph.read("graph", "tabletop")])
    values = [str(value) for node in nodes.values() for value in node.parameters.values()]
    paths = [Path(value) for value in values if value.endswith(".yaml")]
    assert paths
    assert [path for path in paths if not path.is_file()] == []
