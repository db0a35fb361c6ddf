"""Replaces a link's meshes by ones that are quick to draw, and convex ones to collide with."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import trimesh
from filelock import FileLock

from monologue_core.cache import cache_dir
from monologue_sim.scene import meshes
from monologue_sim.scene.splitting import convex_parts

_FACES = 2500  # of each colour of a mesh: without a GPU, triangles are most of a frame's time
_PARTS = 12  # of each mesh of a hand

_Piece = tuple[trimesh.Trimesh, str]
"""With its rgba, if the file gives one."""


def simplify(link: Element, *, grips: bool) -> None:
    """A link that `grips` keeps its hollows. Any other collides as the hull of each mesh."""
    for part in list(link):
        if (mesh := part.find("geometry/mesh")) is None:
            continue
        link.remove(part)
        use = "visual" if part.tag == "visual" else "parts" if grips else "hull"
        for file, rgba in _cached(Path(mesh.attrib["filename"]), mesh.get("scale", "1 1 1"), use):
            link.append(new := deepcopy(part))
            new.attrib.pop("name", None)
            next(new.iterfind("geometry/mesh")).attrib = {"filename": f"file://{file}"}
            if rgba and new.find("material") is None:
                SubElement(SubElement(new, "material", name=file.stem), "color", rgba=rgba)


def _cached(source: Path, scale: str, use: str) -> list[tuple[Path, str]]:
    recipe = f"{scale} {use} {_FACES} {_PARTS}".encode()
    key, folder = hashlib.sha256(source.read_bytes() + recipe).hexdigest()[:16], cache_dir("meshes")
    index = folder / f"{key}.json"
    with FileLock(index.with_suffix(".lock")):
        if not index.exists():
            stretch = np.diag([*map(float, scale.split()), 1.0])
            pieces = [one.apply_transform(stretch) for one in meshes.read(source)]
            colours: list[str] = []
            for mesh, rgba in _visuals(pieces) if use == "visual" else _hulls(pieces, use):
                mesh.export(folder / f"{key}-{len(colours)}.stl")
                colours.append(rgba)
            (unfinished := index.with_suffix(".new")).write_text(json.dumps(colours))
            unfinished.replace(index)
    colours = json.loads(index.read_text())
    return [(folder / f"{key}-{number}.stl", rgba) for number, rgba in enumerate(colours)]


def _visuals(pieces: list[trimesh.Trimesh]) -> Iterator[_Piece]:
    by_colour = defaultdict(list)
    for piece in pieces:
        rgba = " ".join(f"{part:.2f}" for part in (*meshes.colour_of(piece), 1))
        by_colour[rgba if piece.visual.defined else ""].append(piece)
    for rgba, alike in by_colour.items():
        if len((mesh := meshes.bare(alike)).vertices) > 3:  # MuJoCo refuses a lone triangle
            yield _decimated(mesh) if len(mesh.faces) > _FACES else mesh, rgba


def _decimated(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    import open3d

    vertices = open3d.utility.Vector3dVector(np.array(mesh.vertices))
    faces = open3d.utility.Vector3iVector(np.array(mesh.faces))
    fewer = open3d.geometry.TriangleMesh(vertices, faces).simplify_quadric_decimation(_FACES)
    return trimesh.Trimesh(np.asarray(fewer.vertices), np.asarray(fewer.triangles))


def _hulls(pieces: list[trimesh.Trimesh], use: str) -> Iterator[_Piece]:
    mesh = meshes.bare(pieces)
    for corners in convex_parts(mesh, _PARTS) if use == "parts" else [mesh.vertices]:
        yield meshes.coarse_hull(corners), ""
