"""The motion back end that plans with the user's MoveIt configuration, in `moveit_worker`."""

import subprocess
import sys
from multiprocessing import Pipe
from typing import Any

import numpy as np
import pinocchio

from monologue_core.errors import BadInputError, PartFailedError
from monologue_skills import paths
from monologue_skills.arm_settings import Settings
from monologue_skills.collisions import NEIGHBOURS
from monologue_skills.kinematics import Joints, Kinematics
from monologue_skills.moveit_worker import Setup
from monologue_skills.solids import Surroundings
from monologue_skills.timing import Trajectory, smooth

_ANSWER_S = 90.0


class MoveIt:
    """See `back_end.BackEnd`. The worker ends when this process does, as its pipe closes."""

    def __init__(self, kinematics: Kinematics, settings: Settings, namespace: str) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-P", "-m", Setup.__module__, str(theirs.fileno())]
            self._worker = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        near_tool = [
            frame.name
            for frame in kinematics.model.frames
            if frame.type == pinocchio.FrameType.BODY
            and len(kinematics.joints) - kinematics.rank(frame.parentJoint) <= NEIGHBOURS
        ]
        setup = Setup(
            package=settings.moveit_config,
            srdf=settings.moveit_srdf,
            group=settings.moveit_group,
            pipeline=settings.moveit_pipeline,
            namespace=namespace,
            urdf=kinematics.urdf,
            joints=kinematics.joints,
            base=kinematics.base,
            link=kinematics.link,
            touch_links=near_tool,
        )
        if problem := self._ask(setup):
            raise BadInputError(f"moveit_config '{settings.moveit_config}': {problem}")

    def route(self, start: Joints, goal: Joints, surroundings: Surroundings) -> Trajectory | None:
        if (rows := self._ask(("route", start, goal, surroundings))) is None:
            return None
        times, positions, velocities = map(np.array, zip(*rows, strict=True))
        if len(times) < 2:  # it is there already
            return smooth([start, start], 1.0, 1.0)
        if velocities.shape != positions.shape or (np.diff(times) <= 0).any():
            raise PartFailedError("MoveIt's pipeline has no time parameterization")
        velocities[-1] = 0.0  # exactly, or a controller rejects it
        return Trajectory(times, positions, velocities)

    def allows(self, path: paths.Path, surroundings: Surroundings) -> bool:
        return bool(self._ask(("allows", path, surroundings)))

    def _ask(self, request: Any) -> Any:
        try:
            self._pipe.send(request)
            if self._pipe.poll(_ANSWER_S):
                return self._pipe.recv()
        except (EOFError, OSError) as error:
            raise PartFailedError("MoveIt's process has ended; see the arm's log") from error
        self._worker.kill()  # its late answer must not be taken for the next request's
        self._pipe.close()
        raise PartFailedError(f"MoveIt did not answer within {_ANSWER_S:.0f} s")
