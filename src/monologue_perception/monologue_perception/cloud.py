"""Turns an RGB-D frame into the points that stand above the table."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import open3d
from numpy.typing import NDArray

from monologue_core.errors import PartFailedError

Points = NDArray[np.float64]

_MARGIN = 0.09  # around the workspace: an object whose middle is inside reaches past its edge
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
        known = self.depth[np.isfinite(self.depth)]
        pixel = np.median(known) / self.intrinsics[0, 0] if known.size else _FINEST
        step = int(np.clip(np.ceil(_FINEST / pixel), 1, 4))
        intrinsics = self.intrinsics / [[step], [step], [1]]
        return View(self.colour[::step, ::step], self.depth[::step, ::step], intrinsics, self.pose)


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


def above_table(view: View, workspace: tuple[float, ...], min_height: float) -> Cloud:
    """Return the points over the workspace, or raise PartFailedError if no table is in view."""
    cloud = back_project(view)
    x_min, x_max, y_min, y_max = workspace
    low = (x_min - _MARGIN, y_min - _MARGIN, -_TABLE_BAND)
    high = (x_max + _MARGIN, y_max + _MARGIN, _CEILING)
    cloud = cloud[np.flatnonzero(((cloud.points > low) & (cloud.points < high)).all(axis=1))]
    near_table = cloud.points[cloud.points[:, 2] < _TABLE_BAND][::20]
    if len(near_table) < _MIN_TABLE_POINTS:
        raise PartFailedError("the table is not where the camera's transform says it is")
    open3d.utility.random.seed(0)
    plane, _ = to_open3d(near_table).segment_plane(min_height / 3, 3, 100)
    heights = (cloud.points @ plane[:3] + plane[3]) * np.sign(plane[2])
    return cloud[heights > min_height]


def upness(points: Points) -> Points:
    """Return the cosine of the surface's slope at each point."""
    cloud = to_open3d(points)
    cloud.estimate_normals(open3d.geometry.KDTreeSearchParamKNN(16))
    return np.asarray(np.abs(cloud.normals))[:, 2]


def to_open3d(points: Points) -> Any:
    return open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points))


def back_project(view: View) -> Cloud:
    if view.depth.shape != view.colour.shape[:2]:
        raise PartFailedError("the depth image is not aligned to the colour image")
    height, width = view.depth.shape
    known = np.isfinite(view.depth)
    cloud = open3d.geometry.PointCloud.create_from_depth_image(
        open3d.geometry.Image(np.where(known, view.depth, np.float32(0))),
        open3d.camera.PinholeCameraIntrinsic(width, height, view.intrinsics),
        np.linalg.inv(view.pose),
        depth_scale=1.0,
    )
    return Cloud(np.asarray(cloud.points), view.colour[known], np.argwhere(known))
