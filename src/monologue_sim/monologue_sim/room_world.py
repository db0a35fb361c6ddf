"""MuJoCo's physics of a room: furniture, sliding drawers, and the arm on its wheeled base."""

import math
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np

from monologue_core.rooms.room import Planar, Room, block
from monologue_core.scene import Shape
from monologue_description import robot
from monologue_sim import mujoco_model
from monologue_sim.layout import XY, Placed
from monologue_sim.world import World

_AXES = ("base_x", "base_y", "base_yaw")
_ACCELERATIONS = np.array([1.0, 2.5])  # in m/s² and rad/s²
_LIMITS = np.array([1.0, 2.0])
_TRACTION = 300.0  # in newtons and newton metres
_STRAIN = 15.0  # newtons at the wrist

_FLOOR, _WALL, _DRAWER = (0.55, 0.56, 0.58, 1), (0.9, 0.89, 0.85, 1), (0.88, 0.85, 0.78, 1)
_PAINT = {
    "surface": (0.80, 0.76, 0.68, 1),
    "person": (0.62, 0.68, 0.76, 1),
    "bin": (0.42, 0.45, 0.47, 1),
    "drawer": (0.62, 0.50, 0.38, 1),
}


class RoomWorld(World):
    """See `simulator.Mobile`. The base moves in a plane, as on wheels that don't slip."""

    def __init__(self, room: Room, layout: Sequence[Placed], time_s: float = 0.0) -> None:
        self.room = room
        self._wanted, self._commanded = np.zeros(2), np.zeros(2)
        super().__init__(layout, time_s)

    @property
    def base_pose(self) -> Planar:
        x, y, yaw = (float(self.data.joint(name).qpos[0]) for name in _AXES)
        return Planar(x, y, math.remainder(yaw, math.tau))

    @property
    def base_twist(self) -> tuple[float, float]:
        x, y, turn = (float(self.data.joint(name).qvel[0]) for name in _AXES)
        return Planar(0, 0, -self.base_pose.yaw).point((x, y, 0))[0], turn

    @property
    def driving(self) -> bool:
        return bool(self._wanted.any() or self._commanded.any())

    @property
    def pressing(self) -> bool:
        return super().pressing or math.hypot(*self.wrench[0][:2]) > _STRAIN

    def out(self, place: str) -> float:
        return float(self.data.joint(place).qpos[0]) if self.room.places[place].drawer else 0.0

    def push(self, place: str, newtons: float) -> None:
        self.data.joint(place).qfrc_applied = 0.0 - newtons
        if newtons:
            self._stir()

    def location(self, index: int) -> str:
        x, y, z = self.position(index).tolist()
        places = self.room.places.items()
        return next((name for name, one in places if one.bears((x, y, z), self.out(name))), "")

    def drive(self, speed: float, turn_rate: float) -> None:
        self._wanted = np.clip([speed, turn_rate], -_LIMITS, _LIMITS)

    def step(self, duration_s: float) -> None:
        if self.driving:
            change = _ACCELERATIONS * duration_s
            self._commanded = np.clip(
                self._wanted, self._commanded - change, self._commanded + change
            )
            (speed, turn_rate), yaw = self._commanded, self.base_pose.yaw
            self.data.ctrl[-len(_AXES) :] = speed * math.cos(yaw), speed * math.sin(yaw), turn_rate
            self._stir()
        super().step(duration_s)

    def set_down(self, index: int, xy: XY) -> None:
        """Over another place, it starts at that place's height."""
        under = [one for one in self.room.places.values() if one.surface(0.0).gap_to(*xy) < 0]
        if len(under) == 1 and (origin := self.room.places.get(self.location(index))):
            self.data.joint(mujoco_model.object_name(index)).qpos[2] += (
                under[0].height - origin.height
            )
        super().set_down(index, xy)

    def _build(self, layout: Sequence[Placed], camera: str) -> tuple[Any, dict[str, float]]:
        spec = mujoco_model.robot_spec(robot.mobile_description())
        # Most objects lie still most of the time, and their contacts would be most of the work.
        spec.option.enableflags |= mujoco.mjtEnableBit.mjENBL_SLEEP
        _add_wheels(spec)
        _furnish(spec, self.room)
        mujoco_model.add_objects(spec, layout)
        start = self.room.places[self.room.start or next(iter(self.room.places))].pose
        joints = zip((*robot.JOINTS, *_AXES), (*robot.STOW_POSE, *start), strict=True)
        return spec.compile(), dict(joints)


def _add_wheels(spec: Any) -> None:
    kinds = [mujoco.mjtJoint.mjJNT_SLIDE] * 2 + [mujoco.mjtJoint.mjJNT_HINGE]
    for name, kind, axis in zip(_AXES, kinds, np.eye(3), strict=True):
        spec.body(robot.BASE_FRAME).add_joint(name=name, type=kind, axis=axis)
        motor = spec.add_actuator(name=name, target=name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
        motor.set_to_velocity(kv=2000.0 if name == _AXES[-1] else 20000.0)
        motor.forcelimited, motor.forcerange = True, [-_TRACTION, _TRACTION]


def _furnish(spec: Any, room: Room) -> None:
    def add(body: Any, shapes: Sequence[Shape], paint: tuple[float, ...]) -> None:
        for shape in shapes:
            mujoco_model.add_board(body, shape).rgba = paint

    reach = max((math.hypot(*one.xy) + one.radius for one in room.furniture), default=5.0)
    add(spec.worldbody, [block(0, 0, -0.05, 2 * reach, 2 * reach, 0.1)], _FLOOR)
    add(spec.worldbody, [block(*box) for box in room.obstacles], _WALL)
    for name, station in room.places.items():
        own = [station.pose.shape(block(*box)) for box in station.furniture]
        add(spec.worldbody, own, _PAINT[station.kind])
        if station.drawer:
            body = spec.worldbody.add_body(name=name)
            body.add_joint(
                name=name,
                type=mujoco.mjtJoint.mjJNT_SLIDE,
                axis=Planar(0, 0, station.pose.yaw).point((-1, 0, 0)),
                range=[0, station.travel + 0.02],
                limited=True,
                damping=15.0,
                frictionloss=2.0,
            )
            add(body, station.moving_parts(0.0), _DRAWER)
