"""Turns an RGB-D frame into the points that stand above the table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import open3d
from numpy.typing import NDArray
from scipy import ndimage

from monologue_core.errors import PartFailedError

Points = NDArray[np.float64]

_MARGIN = 0.09  # around the workspace: an object whose middle is inside reaches past its edge
_STRAY = 0.25  # around the workspace: how far an object that falls or rolls is followed
_CELL = 0.01
_EDGE = 3  # pixels
_CEILING = 0.33
_TABLE_BAND = 0.03  # the calibration may be this far out
_MIN_TABLE_POINTS = 200
_FINEST = 0.001  # metres a pixel


@dataclass(frozen=True)
class View:
    """A frame and its geometry. `pose` takes points from the optical frame to the scene's."""

    colour: NDArray[np.uint8]
    depth: NDArray[np.float32]
    intrinsics: Points
    pose: Points

    @property
    def viewpoint(self) -> Points:
        return self.pose[:3, 3]

    def beyond(self, distance: float) -> "View":
        """Drop the depths that are nearer: a camera on the wrist sees the tool."""
        return replace(self, depth=np.where(self.depth < distance, np.float32("nan"), self.depth))

    def thinned(self) -> "View":
        """Drop pixels finer than the detector can use: its work grows with their square."""
        sample = self.depth[::4, ::4]
        known = sample[np.isfinite(sample)]
        pixel = np.median(known) / self.intrinsics[0, 0] if known.size else _FINEST
        return self.every(int(np.clip(np.ceil(_FINEST / pixel), 1, 4)))

    def every(self, step: int) -> "View":
        intrinsics = self.intrinsics / [[step], [step], [1]]
        return View(self.colour[::step, ::step], self.depth[::step, ::step], intrinsics, self.pose)

    def rays(self, pixels: NDArray[np.int64]) -> Points:
        """Return, for each (row, column), the way from the viewpoint to a depth of one metre."""
        to_scene = self.pose[:3, :3] @ np.linalg.inv(self.intrinsics)
        return np.asarray(pixels[:, ::-1] @ to_scene[:, :2].T + to_scene[:, 2], float)

    def heights(self, plane: Points) -> Points:
        """Return how far each pixel is above a plane, without making points of them all."""
        origin, down, right = self.rays(np.array([[0, 0], [1, 0], [0, 1]])) @ plane[:3]
        rows, columns = np.ogrid[: self.depth.shape[0], : self.depth.shape[1]]
        slopes = (origin + rows * (down - origin)) + columns * (right - origin)
        heights: Points = self.depth * slopes + (self.viewpoint @ plane[:3] + plane[3])
        return heights


@dataclass(frozen=True)
class Cloud:
    """Points in the scene's frame, each with its colour and its (row, column) in the image."""

    points: Points
    colours: NDArray[np.uint8]
    pixels: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, chosen: NDArray[Any]) -> "Cloud":
        return Cloud(self.points[chosen], self.colours[chosen], self.pixels[chosen])

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom in the image."""
        (top, left), (bottom, right) = self.pixels.min(axis=0), self.pixels.max(axis=0) + 1
        return int(left), int(top), int(right), int(bottom)

    @cached_property
    def normals(self) -> Points:
        """Unit vectors, which may point into the surface or out of it."""
        cloud = to_open3d(self.points)
        cloud.estimate_normals(open3d.geometry.KDTreeSearchParamKNN(12))
        return np.array(cloud.normals)


def above_table(view: View, workspace: tuple[float, ...], min_height: float) -> Cloud:
    """Return the points over the workspace, or raise PartFailedError if no table is in view."""
    if view.depth.shape != view.colour.shape[:2]:
        raise PartFailedError("the depth image is not aligned to the colour image")
    sparse = back_project(view.every(5)).points
    table = sparse[(_outside(sparse, workspace) < _MARGIN) & (np.abs(sparse[:, 2]) < _TABLE_BAND)]
    if len(table) < _MIN_TABLE_POINTS:
        raise PartFailedError("the table is not where the camera's transform says it is")
    open3d.utility.random.seed(0)
    plane, _ = to_open3d(table).segment_plane(min_height / 3, 3, 100)
    cloud = back_project(view, view.heights(plane * np.sign(plane[2])) > min_height)
    cloud = cloud[(_outside(cloud.points, workspace) < _STRAY) & (cloud.points[:, 2] < _CEILING)]
    return _without_fixtures(cloud, _outside(cloud.points, workspace), view.depth.shape)


def to_open3d(points: Points) -> Any:
    return open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points))


def back_project(view: View, chosen: NDArray[np.bool_] | None = None) -> Cloud:
    """Return the points of the chosen pixels, by default all that have a depth."""
    pixels = np.argwhere(np.isfinite(view.depth) if chosen is None else chosen)
    points = view.viewpoint + view.rays(pixels) * view.depth[*pixels.T][:, None]
    return Cloud(points, view.colour[*pixels.T], pixels)


def _outside(points: Points, workspace: tuple[float, ...]) -> Points:
    x_min, x_max, y_min, y_max = workspace
    x, y, _ = points.T
    return np.asarray(np.max([x_min - x, x - x_max, y_min - y, y - y_max], axis=0))


def _without_fixtures(cloud: Cloud, outside: Points, image: tuple[int, ...]) -> Cloud:
    """Beside the workspace, what goes on out of sight is no loose object: the arm, or a wall."""
    if not len(cloud):
        return cloud
    cells = ((cloud.points[:, :2] - cloud.points[:, :2].min(axis=0)) // _CELL).astype(int).T
    occupied = np.zeros(cells.max(axis=1) + 1, bool)
    occupied[*cells] = True
    islands = ndimage.label(occupied, np.ones((3, 3)))[0][*cells]
    cut_off = ((cloud.pixels < _EDGE) | (cloud.pixels >= np.subtract(image, _EDGE))).any(axis=1)
    cut_off |= (outside > _STRAY - _CELL) | (cloud.points[:, 2] > _CEILING - _CELL)
    return cloud[(outside < _MARGIN) | ~np.isin(islands, islands[cut_off])]
