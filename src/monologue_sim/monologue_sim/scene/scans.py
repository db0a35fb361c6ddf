"""An object that a user gives as a mesh: how large it is, how it looks and how it collides."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from monologue_core.errors import BadInputError
from monologue_description.objects import BOWL_THICKNESS, LARGEST, SMALLEST, Colour, Kind, Mesh
from monologue_sim.scene import meshes
from monologue_sim.scene.looks import Look
from monologue_sim.scene.splitting import convex_parts

_TEXTURE = 1024  # pixels, at most
_UNITS = "if it is in millimetres, give `scale: 0.001`; in centimetres, 0.01; in inches, 0.0254"
_SHADES = 16  # of each of red, green and blue, for a mesh with a colour at each vertex
_DEEP = 0.5  # of its height: a container's floor is lower
_ROUND = 0.82  # of its box's footprint, at most; a circle covers 0.79


@dataclass(frozen=True)
class Scan:
    """It stands upright, turned so that the smallest box round it is square to the axes."""

    source: Mesh
    pieces: list[trimesh.Trimesh]
    surface: trimesh.Trimesh

    @property
    def size(self) -> tuple[float, float, float]:
        length, width, height = self.surface.extents.tolist()
        return length, width, height

    @property
    def round(self) -> bool:
        length, width, _ = self.size
        outline = trimesh.convex.ConvexHull(self.surface.vertices[:, :2])
        return bool(outline.volume < _ROUND * length * width and length < 1.1 * width)

    @cached_property
    def floor_radius(self) -> float:
        """How far from its axis it stays low, if it is a container; or else 0."""
        points, _ = trimesh.sample.sample_surface(self.surface, 20_000, seed=0)[:2]
        high = points[points[:, 2] > (_DEEP - 0.5) * self.size[2], :2]
        sectors = np.floor(np.arctan2(high[:, 1], high[:, 0]) / math.tau * 12)
        radius = float(np.hypot(*high.T).min()) - BOWL_THICKNESS
        return radius if len(set(sectors)) == 12 and radius > self.size[1] / 8 else 0.0

    @cached_property
    def parts(self) -> list[meshes.Points]:
        return convex_parts(self.surface)

    @cached_property
    def hulls(self) -> list[trimesh.Trimesh]:
        return [meshes.coarse_hull(part) for part in self.parts]

    def contains(self, point: tuple[float, float, float]) -> bool:
        """Return whether a point is in one of its convex parts."""
        outward = ((one.triangles_center - point) * one.face_normals for one in self.hulls)
        return any((faces.sum(axis=1) >= 0).all() for faces in outward)

    def looks(self, colour: Colour | None) -> list[Look]:
        """Return each piece with its texture or its own colour, unless one is given."""
        return [_look(piece, colour) for piece in self.pieces]


def scan_of(mesh: Mesh) -> Scan:
    """Read a mesh, or raise BadInputError."""
    changed = mesh.file.stat().st_mtime_ns if mesh.file.is_file() else 0
    return _read(replace(mesh, turn=0.0), changed)


def prepare(kinds: Iterable[Kind]) -> None:
    """Split the meshes among these now, so that a world is quick to make."""
    for kind in kinds:
        if isinstance(kind.form, Mesh):
            _ = scan_of(kind.form).parts


@lru_cache(maxsize=64)
def _read(mesh: Mesh, _changed: int) -> Scan:
    pieces, scale = meshes.read(mesh.file, painted=mesh.painted), mesh.scale
    for one in pieces if mesh.up == "y" else ():
        one.apply_transform(trimesh.transformations.rotation_matrix(math.pi / 2, (1, 0, 0)))
    surface = meshes.bare(pieces)
    _check_size(mesh.file, surface.extents, scale)
    level, _ = trimesh.bounds.oriented_bounds_2D(surface.vertices[:, :2])
    turn = -math.atan2(level[1, 0], level[0, 0])
    pose = trimesh.transformations.rotation_matrix(-turn, (0, 0, 1)) @ np.diag([scale] * 3 + [1])
    pose[:3, 3] = -surface.copy().apply_transform(pose).bounds.mean(axis=0)
    for one in (surface, *pieces):
        one.apply_transform(pose)
    return Scan(replace(mesh, turn=turn), pieces, surface)


def _check_size(file: Path, extents: meshes.Points, scale: float) -> None:
    sides = extents * scale
    measured = f"{file} measures {' by '.join(f'{side:.3g}' for side in sides)} m"
    if sides.max() > LARGEST:
        hint = _UNITS if scale == 1 else "check its `scale`"
        raise BadInputError(f"{measured}, and the limit is {LARGEST:g} m; {hint}")
    if sides.min() < SMALLEST:
        raise BadInputError(f"{measured}, and no side may be under {SMALLEST} m; check its `scale`")


def _look(piece: trimesh.Trimesh, colour: Colour | None) -> Look:
    if not colour and piece.visual.kind in {"vertex", "face"}:
        return _tinted(piece)
    picture = meshes.texture_of(piece)
    if picture and not colour:
        picture.thumbnail((_TEXTURE, _TEXTURE))
        spots = np.array(piece.visual.uv) * (1, -1) + (0, 1)
    else:
        red, green, blue = (round(255 * part) for part in colour or meshes.colour_of(piece))
        picture = Image.new("RGB", (4, 4), (red, green, blue))
        piece = meshes.bare([piece]).smooth_shaded  # a CAD part's edges stay sharp
        spots = np.zeros((len(piece.vertices), 2))
    vertices, normals = np.array(piece.vertices), np.array(piece.vertex_normals)
    return Look(vertices, normals, spots, np.array(piece.faces), picture)


def _tinted(piece: trimesh.Trimesh) -> Look:
    """Neither simulator takes vertex colours, so each triangle gets a spot on a palette."""
    shades = np.linspace(0, 255, _SHADES).round()
    palette = np.array([*itertools.product(shades, repeat=3)], np.uint8).reshape(-1, _SHADES**2, 3)
    red, green, blue = np.round(piece.visual.face_colors[:, :3] / 255 * (_SHADES - 1)).T
    spots = np.column_stack([(green * _SHADES + blue + 0.5) / _SHADES**2, (red + 0.5) / _SHADES])
    corners = np.array(piece.faces).ravel()
    vertices, normals = np.array(piece.vertices)[corners], np.array(piece.vertex_normals)[corners]
    faces = np.arange(len(corners)).reshape(-1, 3)
    return Look(vertices, normals, spots.repeat(3, axis=0), faces, Image.fromarray(palette))
