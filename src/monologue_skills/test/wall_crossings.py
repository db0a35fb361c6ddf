"""Routes across a 2 cm wall for UR's own description of a UR5e, by MoveIt and by our planner.

`python wall_crossings.py NUMBER FIRST_SEED` prints a record of each crossing.
"""

import json
import math
import sys
import time
from itertools import count, islice
from types import SimpleNamespace

import numpy as np
import xacro
from ament_index_python import get_package_share_path
from scipy.interpolate import CubicHermiteSpline

from monologue_description import robot
from monologue_skills.motion.back_end import BuiltIn
from monologue_skills.motion.cell import Cell, box
from monologue_skills.motion.collisions import Collisions, link_shapes
from monologue_skills.motion.kinematics import Kinematics, Pose
from monologue_skills.motion.moveit_back_end import MoveIt
from monologue_skills.motion.mover import Limits, Mover
from monologue_skills.server.arm_settings import Settings

# As in the profiles ur5e and ur_moveit.
BASE = box((0.5, 0, 0), (), math.pi).pose
TIP = box((0, 0, 0.19), ()).pose
TUBE = box((0, 0, -0.105), (0.03, 0.03, 0.17))
BOUNDS = (-0.35, 0.4, -0.4, 0.4, -0.02, 0.7)
MOVEIT = Settings(
    bounds=BOUNDS,
    moveit_config="ur_moveit_config",
    moveit_group="ur_manipulator",
    moveit_srdf="srdf/ur.srdf.xacro",
)
BLOCK = box((0, 0, 0.02), (0.04, 0.04, 0.04))
LIMITS = Limits(1.2, 3.0, 1.5, 0.03)
LOOK = np.array(robot.LOOK_POSE)


def ur5e():
    source = get_package_share_path("ur_description") / "urdf/ur.urdf.xacro"
    return xacro.process_file(str(source), mappings={"name": "ur", "ur_type": "ur5e"}).toxml()


class Crossings:
    def __init__(self):
        self._arm = Kinematics(ur5e(), robot.JOINTS, "base_link", "tool0", BASE, TIP)
        self._links = link_shapes(self._arm)
        self.moveit = MoveIt(self._arm, MOVEIT, "/")

    def records(self, number, first_seed=0):
        return islice(filter(None, map(self._cross, count(first_seed))), number)

    def _cross(self, seed):
        """Odd seeds carry a block. Return None if an end can't be reached."""
        arm, chance = self._arm, np.random.default_rng(seed)
        height = chance.uniform(0.1, 0.25)
        wall = box((0, 0, height / 2), (0.4, 0.02, height))
        cell, load = Cell(BOUNDS, obstacles=[wall], mounted=[TUBE]), BLOCK if seed % 2 else None
        places = chance.uniform((-0.15, 0.1, 0.06), (0.15, 0.28, 0.15), (2, 3))
        places[1, 1] *= -1
        start, goal = (arm.solve(Pose(*at, arm.tool(LOOK).yaw), LOOK) for at in places)
        built_in = BuiltIn(arm, cell, LIMITS.speed, LIMITS.acceleration)
        movers = {
            name: Mover(SimpleNamespace(joints=start), arm, back_end, cell, LIMITS)
            for name, back_end in {"built-in": built_in, "moveit": self.moveit}.items()
        }
        free = Collisions(arm, self._links, movers["moveit"]._surroundings([], load)).free
        if start is None or goal is None or not (free(start) and free(goal)):
            return None
        record = {"seed": seed}
        for name, mover in movers.items():
            began = time.perf_counter()
            route = mover.route(goal, [], load)
            record[name] = {"seconds": round(time.perf_counter() - began, 3), "found": bool(route)}
            record[name]["collides"] = bool(route) and not all(map(free, _poses(route)))
        return record


def _poses(route):
    """Every 0.001 rad along the curve, which is five times as fine as the arm's own check."""
    curve = CubicHermiteSpline(route.times, route.positions, route.velocities)
    poses = curve(np.linspace(0, route.times[-1], 100_000))
    length = np.cumsum(np.linalg.norm(np.diff(poses, axis=0), axis=1))
    return poses[np.unique(length // 0.001, return_index=True)[1]]


if __name__ == "__main__":
    for one in Crossings().records(*map(int, sys.argv[1:])):
        print(json.dumps(one), flush=True)
