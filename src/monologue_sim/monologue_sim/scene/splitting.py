"""Splits a mesh into the convex parts that it collides as.

V-HACD holds the interpreter's lock for seconds, which would silence a node. So it runs in a
process of its own, with this module as the program.
"""

import hashlib
import io
import subprocess
import sys

import numpy as np
import trimesh
from filelock import FileLock

from monologue_core.cache import cache_dir
from monologue_sim.scene.meshes import Points

_CONVEX = 0.9  # of its hull's volume: such a mesh collides as its hull
_OPTIONS = {
    "resolution": 200_000,
    "maxNumVerticesPerCH": 32,
    "minimumVolumePercentErrorAllowed": 4,
    "asyncACD": False,
}


def convex_parts(mesh: trimesh.Trimesh, most: int = 32) -> list[Points]:
    """Return the corners of each part. They are cached."""
    if abs(mesh.volume) > _CONVEX * mesh.convex_hull.volume and mesh.is_watertight:
        return [np.array(mesh.convex_hull.vertices)]
    key = hashlib.sha256(mesh.triangles.tobytes() + repr(_options(most)).encode()).hexdigest()[:16]
    file = cache_dir("meshes") / f"{key}.npz"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            np.savez(packed := io.BytesIO(), vertices=mesh.vertices, faces=mesh.faces)
            command = [sys.executable, "-Pm", __name__, str(most)]
            unfinished = file.with_suffix(".new.npz")
            subprocess.run([*command, unfinished], input=packed.getvalue(), check=True)
            unfinished.replace(file)
    with np.load(file) as stored:
        return list(stored.values())


def _options(most: int) -> dict[str, int]:
    return _OPTIONS | {"maxConvexHulls": most}


def _has_volume(corners: Points) -> bool:
    return len(corners) > 3 and np.linalg.matrix_rank(corners - corners[0], tol=1e-4) == 3


def _split(most: str, file: str) -> None:
    mesh = trimesh.Trimesh(**np.load(io.BytesIO(sys.stdin.buffer.read())), process=False)
    parts = trimesh.decomposition.convex_decomposition(mesh, **_options(int(most)))
    np.savez(file, *(one["vertices"] for one in parts if _has_volume(one["vertices"])))


if __name__ == "__main__":
    _split(*sys.argv[1:])
