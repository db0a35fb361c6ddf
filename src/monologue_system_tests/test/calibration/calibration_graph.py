"""A first day against the running simulator: calibrate, with this in the person's place, and hover.

`python calibration_graph.py fixed|wrist SEED [hover]` prints a record.
"""

import json
import math
import runpy
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

import numpy as np
import yaml
from board_sim import AWAY, NOMINAL, ON_TABLE, ON_TOOL, true_camera
from calibration_cell import TABLE, WRIST_LOOK, error, jogged, pose
from control_msgs.action import FollowJointTrajectory
from scipy.spatial.transform import Rotation
from trajectory_msgs.msg import JointTrajectoryPoint

from monologue_bringup import graph, network
from monologue_bringup.link import link
from monologue_description import robot
from monologue_interfaces.srv import Disturb, ResetScene
from monologue_ros.calls import Action, Service
from monologue_ros.convert import duration_to_msg
from monologue_ros.transforms import TransformListener

MONOLOGUE = ("-m", "monologue_cli")
BLOCK = (0.15, -0.15)
PROFILE = """
version: 1
use_sim_time: true
nodes:
  sim: null
  frames:
    package: monologue_skills
    executable: frames
    parameters:
      table.parent: base_link
      table.pose: [0.52, -0.03, 0.01, 0, 0, 3.1]
      camera_optical_frame.parent: {parent}
      camera_optical_frame.pose: {camera}
  arm: {{parameters: {{look_pose: {look}, speed: 1.2, acceleration: 3.0, tool_speed: 1.5}}}}
"""


@contextmanager
def running(*words, **more):
    with subprocess.Popen([sys.executable, "-u", *map(str, words)], text=True, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


class Person:
    def __init__(self, node, seed, *, on_wrist):
        self._chance, self._on_wrist = np.random.default_rng(seed), on_wrist
        self._arm = Action(node, FollowJointTrajectory, "arm_controller/follow_joint_trajectory")
        self._reset = Service(node, ResetScene, "sim/reset")
        self._disturb = Service(node, Disturb, "sim/disturb")
        self._arm.wait(60)

    def put_board(self, where):
        """That also takes the arm out of the way."""
        scene = f"objects: [{{name: red block, at: {list(BLOCK)}}}]"
        assert self._reset.call(ResetScene.Request(scene=scene, seed=where)).success
        for noise in ("depth-noise", "pixel-noise"):
            assert self._disturb.call(Disturb.Request(name=noise)).success

    def calibrate(self, profile):
        """Return how often Enter was pressed."""
        self.put_board(ON_TABLE if self._on_wrist else ON_TOOL)
        pipes, presses = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}, 0
        with running(*MONOLOGUE, "calibrate", "--profile", profile, **pipes) as command:
            for line in command.stdout:
                print(line, end="", file=sys.stderr)
                if "press Enter" in line:
                    self.put_board(ON_TABLE) if line.startswith("The table") else self._jog()
                    presses += 1
                    assert presses < 200
                    print(file=command.stdin, flush=True)
            assert command.wait() == 0
        return presses

    def _jog(self):
        point = JointTrajectoryPoint(velocities=[0.0] * 6, time_from_start=duration_to_msg(1.0))
        point.positions = jogged(self._chance, on_wrist=self._on_wrist).tolist()
        goal = FollowJointTrajectory.Goal()
        goal.trajectory.joint_names, goal.trajectory.points = robot.JOINTS, [point]
        assert self._arm.run(goal, 30).succeeded


def hover(node, profile):
    """Return by how many millimetres the cup misses its place over the block."""
    model = runpy.run_path(str(Path(__file__).parents[1] / "conftest.py"))["ScriptedModel"]()
    threading.Thread(target=model.serve_forever, daemon=True).start()
    words = ["up", "--profile", profile, "--llm-url", model.url]
    with running(*MONOLOGUE, *words, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as up:
        said = list(takewhile(lambda line: "Ready" not in line, up.stderr))
        assert up.poll() is None, said
        command = [sys.executable, *MONOLOGUE, "hover", "red block"]
        subprocess.run(command, check=True, stdout=sys.stderr)
        cup = np.linalg.inv(TABLE) @ TransformListener(node).lookup("base_link", "suction_cup", 0.0)
    return 1000 * math.dist(cup[:3, 3], (*BLOCK, 0.07))


def first_day(mounting, seed, profile, *, hovering):
    on_wrist = mounting == "wrist"
    bearer = np.eye(4) if on_wrist else TABLE
    nominal = bearer @ NOMINAL[mounting]
    camera = [*nominal[:3, 3].tolist(), *Rotation.from_matrix(nominal[:3, :3]).as_quat().tolist()]
    parent, look = ("tool0", WRIST_LOOK) if on_wrist else ("base_link", robot.LOOK_POSE)
    profile.write_text(
        PROFILE.format(parent=parent, camera=np.round(camera, 4).tolist(), look=[*look])
    )
    domain = graph.resolve([graph.read("graph", "tabletop")])["sim"].parameters["domain"]
    driver = [Path(__file__).with_name("board_sim.py"), seed, "--ros-args"]
    driver += ["-p", f"domain:={domain}", "-p", f"camera:={mounting}", "-p", "moving_frames:=false"]
    with running(*driver), link() as node:
        person = Person(node, seed, on_wrist=on_wrist)
        record = {"camera": mounting, "seed": seed, "presses": person.calibrate(profile)}
        found = yaml.safe_load(profile.read_text())["nodes"]["frames"]["parameters"]
        truths = {robot.CAMERA_FRAME: bearer @ true_camera(mounting, seed), "table": TABLE}
        for frame, true in truths.items():
            off = error(pose(*found[f"{frame}.pose"]), true)
            record[f"{frame} mm and degrees"] = np.round(off, 3).tolist()
        if hovering:
            person.put_board(AWAY)
            record["hover mm"] = round(hover(node, profile), 2)
    return record


if __name__ == "__main__":
    with network.isolated() as settings, tempfile.TemporaryDirectory() as folder:
        network.adopt(settings)
        file, hovering = Path(folder, "cell.yaml"), "hover" in sys.argv
        print(json.dumps(first_day(sys.argv[1], int(sys.argv[2]), file, hovering=hovering)))
