"""Builds the MuJoCo model from the robot's description and a layout."""

import math
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from monologue_description import objects, robot
from monologue_sim.layout import Placed

WIDTH, HEIGHT, FIELD_OF_VIEW_DEG = 640, 480, 45.0

_WALL_PLANKS = 20
_VISIBLE, _INVISIBLE = 1, 3  # geometry groups
_ARM, _OBJECT = 1, 2  # contact bits: the arm's neighbouring shapes overlap, so it skips itself


def build(layout: Sequence[Placed]) -> Any:
    """Return the model. An object's body, joint and weld are all called `object_name(index)`."""
    spec = mujoco.MjSpec.from_file(str(robot.URDF))
    spec.compiler.degree = False
    spec.option.timestep = 0.002
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    for geom in spec.geoms:
        if geom.contype:
            geom.group, geom.contype, geom.conaffinity = _INVISIBLE, _ARM, _OBJECT
            _stiffen(geom)
    for geom in spec.body(robot.TABLE_FRAME).geoms:
        if geom.contype:
            geom.contype, geom.conaffinity = _OBJECT, _ARM | _OBJECT
    for body in spec.bodies[1:]:
        body.gravcomp = 1.0  # as a real arm's controller does
    _add_servos(spec)
    _add_tool(spec)
    _add_camera_and_light(spec)
    _add_bowl_mesh(spec)
    for index, placed in enumerate(layout):
        _add_object(spec, object_name(index), placed)
    return spec.compile()


def object_name(index: int) -> str:
    return f"object_{index}"


def _add_servos(spec: Any) -> None:
    for name in robot.JOINTS:
        stiffness, damping = (4000.0, 80.0) if "wrist" in name else (30000.0, 600.0)
        spec.joint(name).armature = 0.3 if "wrist" in name else 1.5
        servo = spec.add_actuator(name=name, target=name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
        servo.set_to_position(kp=stiffness, kv=damping)


def _add_tool(spec: Any) -> None:
    """The cup is sprung, as real ones are, so that force builds up slowly enough to react to."""
    cup = spec.body(robot.CUP_FRAME)
    cup.add_joint(
        name="plunger",
        type=mujoco.mjtJoint.mjJNT_SLIDE,
        axis=[0, 0, 1],
        range=[-0.035, 0],
        limited=True,
        stiffness=700,
        springref=0.002,
        damping=15,
        armature=0.05,
        solref_limit=[0.005, 1],
    )
    spec.body("suction_tube").add_site(name="wrist", group=_INVISIBLE)
    sensors = {"force": mujoco.mjtSensor.mjSENS_FORCE, "torque": mujoco.mjtSensor.mjSENS_TORQUE}
    for name, kind in sensors.items():
        spec.add_sensor(name=name, type=kind, objtype=mujoco.mjtObj.mjOBJ_SITE, objname="wrist")


def _add_camera_and_light(spec: Any) -> None:
    # An optical frame looks along +z with y down; MuJoCo's cameras along -z with y up.
    mount = spec.body(robot.CAMERA_FRAME)
    mount.add_camera(name="camera", quat=[0, 1, 0, 0], fovy=FIELD_OF_VIEW_DEG)
    spec.visual.global_.offwidth, spec.visual.global_.offheight = WIDTH, HEIGHT
    spec.visual.quality.offsamples = 0  # smoothed edges would have colours that no object has
    spec.visual.headlight.ambient = [0.5] * 3
    spec.visual.headlight.diffuse = [0.15] * 3
    spec.visual.headlight.specular = [0.0] * 3
    spec.worldbody.add_light(
        type=mujoco.mjtLightType.mjLIGHT_DIRECTIONAL,
        dir=[0.55, -0.35, -1],
        diffuse=[0.42] * 3,
        specular=[0.0] * 3,
        castshadow=False,  # six times slower without a GPU
    )


def _add_object(spec: Any, name: str, placed: Placed) -> None:
    kind = objects.kind_of(placed.name)
    body = spec.worldbody.add_body(name=name, pos=placed.center, quat=_turn("z", placed.yaw))
    body.add_freejoint(name=name)
    colour = [*objects.colour_of(placed.name), 1.0]
    if kind.hollow:
        body.add_geom(
            type=mujoco.mjtGeom.mjGEOM_MESH,
            meshname="bowl",
            rgba=colour,
            group=_VISIBLE,
            contype=0,
            conaffinity=0,
            mass=0,
        )
        parts = _add_bowl_parts(body, kind)
    else:
        size = [kind.width / 2, kind.width / 2, kind.height / 2]
        parts = [body.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=size, mass=kind.mass)]
    for part in parts:
        part.rgba, part.contype, part.conaffinity = colour, _OBJECT, _ARM | _OBJECT
        _stiffen(part)
    spec.add_equality(
        name=name,
        type=mujoco.mjtEq.mjEQ_WELD,
        objtype=mujoco.mjtObj.mjOBJ_BODY,
        name1=robot.CUP_FRAME,
        name2=name,
        active=False,
        solref=[0.005, 1],
    )


def _add_bowl_parts(body: Any, kind: objects.Kind) -> list[Any]:
    """MuJoCo collides convex shapes only, so a bowl is a disc in a ring of planks."""
    half = objects.BOWL_THICKNESS / 2
    low, high = objects.BOWL_FLOOR_RADIUS + half, kind.width / 2 - half
    floor = body.add_geom(
        type=mujoco.mjtGeom.mjGEOM_CYLINDER,
        size=[low, half, 0],
        pos=[0, 0, half - kind.height / 2],
        mass=kind.mass / 2,
        group=_INVISIBLE,
    )
    lean, middle = math.atan2(high - low, kind.height), (low + high) / 2
    planks = [
        body.add_geom(
            type=mujoco.mjtGeom.mjGEOM_BOX,
            size=[half, high * math.pi / _WALL_PLANKS, kind.height / 2 - half / 2],
            pos=[middle * math.cos(angle), middle * math.sin(angle), half],
            quat=_turn("yz", [lean, angle]),
            mass=kind.mass / 2 / _WALL_PLANKS,
            group=_INVISIBLE,
        )
        for angle in np.linspace(0, math.tau, _WALL_PLANKS, endpoint=False)
    ]
    return [floor, *planks]


def _add_bowl_mesh(spec: Any) -> None:
    """What the camera sees of a bowl: its profile, turned about the axis."""
    kind, wall, floor = objects.KINDS["bowl"], objects.BOWL_THICKNESS, objects.BOWL_FLOOR_RADIUS
    rim, top = kind.width / 2, kind.height / 2
    corners = [(1e-4, -top), (floor + wall, -top), (rim, top), (rim - wall, top)]
    corners += [(floor, wall - top), (1e-4, wall - top)]
    profile = np.repeat(corners, 2, axis=0)[1:-1]  # unshared vertices keep the edges sharp
    around = 40
    angles = np.linspace(0, math.tau, around, endpoint=False)
    vertices = [(r * math.cos(a), r * math.sin(a), z) for r, z in profile for a in angles]
    faces = []
    for ring in range(0, len(profile), 2):
        for step in range(around):
            here, beside = ring * around + step, ring * around + (step + 1) % around
            faces += [here, beside, beside + around, here, beside + around, here + around]
    spec.add_mesh(name="bowl", uservert=np.ravel(vertices), userface=faces)


def _stiffen(geom: Any) -> None:
    """With MuJoCo's soft default, towers sag and creep."""
    geom.solref = [0.005, 1]
    geom.friction = [0.7, 0.005, 0.0001]


def _turn(axes: str, angles: float | list[float]) -> list[float]:
    x, y, z, w = Rotation.from_euler(axes, angles).as_quat()
    return [w, x, y, z]
