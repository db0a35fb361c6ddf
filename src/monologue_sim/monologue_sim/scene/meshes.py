"""Reads mesh files."""

import codecs
import io
import re
import warnings
from pathlib import Path

import numpy as np
import trimesh
from numpy.typing import NDArray
from PIL import Image

from monologue_core.errors import BadInputError
from monologue_description.objects import Colour

Points = NDArray[np.float64]

FORMATS = (".obj", ".stl", ".ply", ".dae", ".glb", ".gltf")
_MAX_BYTES, _MAX_FACES = 100_000_000, 1_000_000


class _Assets(trimesh.resolvers.FilePathResolver):
    """Finds a mesh's materials and textures. trimesh passes over a missing one in silence."""

    def __init__(self, file: Path) -> None:
        super().__init__(str(file))
        self.missing: list[str] = []

    def get(self, name: str) -> bytes:
        """The name may be a path on the exporter's computer, in Windows' case, or after options."""
        folder, path = Path(self.parent), Path(name.strip().replace("\\", "/"))
        spellings = {path.name.casefold(), *path.name.casefold().split()[-1:]}
        beside = (one for one in sorted(folder.iterdir()) if one.name.casefold() in spellings)
        if found := next(filter(Path.is_file, [folder / path, *beside]), None):
            return found.read_bytes().removeprefix(codecs.BOM_UTF8)
        self.missing.append(name.strip())
        raise FileNotFoundError(name)


def read(file: Path, *, painted: bool = False) -> list[trimesh.Trimesh]:
    """Return a file's pieces, each of one material, or raise BadInputError.

    If it is to be `painted` as the file says, its materials and textures must be there.
    """
    content, assets = _content(file), _Assets(file)
    try:
        with warnings.catch_warnings(action="ignore"):
            scene = trimesh.load_scene(io.BytesIO(content), file.suffix.lower()[1:], assets)
            everything = scene.dump()
    except Exception as error:  # each format's reader has its own
        cause = f"{assets.missing[0]} is missing" if assets.missing else error
        raise BadInputError(f"{file} can't be read as a mesh: {cause}") from error
    pieces = [one for one in everything if isinstance(one, trimesh.Trimesh) and len(one.faces)]
    if not pieces:
        cause = "it is a point cloud; mesh it first" if everything else "is it cut short?"
        raise BadInputError(f"{file} has no triangles; {cause}")
    if (faces := sum(len(one.faces) for one in pieces)) > _MAX_FACES:
        raise BadInputError(f"{file} has {faces} triangles; decimate it to at most {_MAX_FACES}")
    if painted and assets.missing:
        raise BadInputError(
            f"{file} needs {assets.missing[0]}; put that beside it, or give the object a `color`"
        )
    return [one.convert_units("meters") if one.units else one for one in pieces]  # DAE has a unit


def _content(file: Path) -> bytes:
    if not file.is_file():
        raise BadInputError(f"there is no mesh file {file}")
    if file.suffix.lower() not in FORMATS:
        raise BadInputError(f"{file} is not a mesh in one of the formats {', '.join(FORMATS)}")
    if file.stat().st_size > _MAX_BYTES:
        raise BadInputError(f"{file} is larger than {_MAX_BYTES // 10**6} MB; decimate the mesh")
    try:
        content = file.read_bytes()
    except OSError as error:
        raise BadInputError(f"{file}: {error.strerror}") from error
    if content.startswith(b"version https://git-lfs"):
        raise BadInputError(f"{file} is only a Git LFS pointer; run git lfs pull")
    if file.suffix.lower() != ".obj":
        return content
    if re.search(rb"(?m)^v\s+-?\d+,\d", content):
        raise BadInputError(f"{file} has decimal commas; export it with decimal points")
    if re.search(rb"\nv\s[^\n#]*(?i:nan|inf)", content):
        raise BadInputError(f"{file} has a vertex that is not a finite number; remove it")
    # trimesh would pass over an indented line, and so lose a face or shift the vertices.
    content = re.sub(rb"\n +", b"\n", content.removeprefix(codecs.BOM_UTF8).replace(b"\t", b" "))
    return re.sub(rb"(\n(?:v[tn]?|f) [^\n#]*)#[^\r\n]*", rb"\1", content).lstrip()


def bare(pieces: list[trimesh.Trimesh]) -> trimesh.Trimesh:
    """Return them as one surface, without colours."""
    return trimesh.Trimesh(**trimesh.triangles.to_kwargs(np.vstack([p.triangles for p in pieces])))


def texture_of(piece: trimesh.Trimesh) -> Image.Image | None:
    if getattr(piece.visual, "uv", None) is None:
        return None
    material = piece.visual.material
    picture = getattr(material, "image", None) or getattr(material, "baseColorTexture", None)
    return picture.convert("RGB") if picture else None


def colour_of(piece: trimesh.Trimesh) -> Colour:
    red, green, blue = getattr(piece.visual, "material", piece.visual).main_color[:3] / 255
    return float(red), float(green), float(blue)


def coarse_hull(points: Points) -> trimesh.Trimesh:
    """Return the hull of the points that lie farthest in some 160 directions."""
    directions = trimesh.creation.icosphere(2).vertices
    return trimesh.convex.convex_hull(points[np.unique(np.argmax(points @ directions.T, axis=0))])
