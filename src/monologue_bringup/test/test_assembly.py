from argparse import Namespace

import pytest

from monologue_bringup import assembly, network, options, runs
from monologue_core.errors import BadInputError


def assemble(*words):
    parser = options.Parser()
    options.add_graph_options(parser)
    chosen = parser.parse_args(map(str, words), Namespace(out=None, console=False))
    return assembly.assemble(chosen, attended=False)


@pytest.fixture
def profile(tmp_path):
    def write(nodes):
        (tmp_path / "cell.yaml").write_text(f"{{version: 1, nodes: {{{nodes}}}}}")
        return "--profile", tmp_path / "cell.yaml"

    return write


def test_an_arm_without_a_simulator_is_slow_unless_told_otherwise(profile):
    assert "speed" not in assemble()["arm"].parameters
    arm = assemble("--sim", "none", *profile("arm: {parameters: {speed: 0.6}}"))["arm"]
    assert (arm.parameters["speed"], arm.parameters["tool_speed"]) == (0.6, 0.1)


def test_the_recorder_takes_the_sensors_as_their_users_do(profile):
    nodes = "arm: {remaps: {joint_states: /js, wrench: /ft}}, "
    nodes += "detector: {parameters: {compressed: true}, remaps: {camera/color/image_raw: /rgb}}"
    recorder = assemble(*profile(nodes))["recorder"]
    assert recorder.remaps == {"joint_states": "/js", "camera/color/image_raw": "/rgb"}
    assert recorder.parameters["compressed"]


def test_a_second_graph_in_the_same_domain_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLOGUE_CACHE", str(tmp_path))
    with runs.announce({network.DOMAIN: "7"}):
        runs.refuse_a_twin({network.DOMAIN: "8"})
        with pytest.raises(BadInputError, match="already running"):
            runs.refuse_a_twin({network.DOMAIN: "7"})
