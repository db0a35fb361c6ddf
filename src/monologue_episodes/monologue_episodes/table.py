"""Finds the table in a frame of a bag whose transforms don't say where it is."""

from dataclasses import replace

import numpy as np
from tf2_msgs.msg import TFMessage

from monologue_core.errors import PartFailedError
from monologue_episodes.looks import seconds
from monologue_episodes.shots import Shot
from monologue_ros.images import depth_from_msg
from monologue_ros.lens import Lens
from monologue_ros.transforms import Matrix, transform_to_msg

_SAMPLES = 5000
_ON_PLANE_M = 0.005
_LEAST_POINTS = 100
_GRAZING = 0.1  # the cosine between the line of sight and the plane's normal


def with_table(shot: Shot, frame: str) -> Shot:
    """Add `frame` on the largest plane in the middle of the view.

    Its origin is where the camera points, and its x is up the image. A shot with no such plane is
    left as it is, for the detector to say what it lacks.
    """
    if not (shot.colour and shot.depth and (info := shot.depth_info or shot.info)):
        return shot
    try:
        depth, lens = depth_from_msg(shot.depth), Lens.from_msg(info)
    except PartFailedError:
        return shot
    if depth.shape != (lens.height, lens.width):
        return shot
    rows, columns = (slice(side // 4, -side // 4) for side in depth.shape)
    points = (lens.rays() * lens.straighten(depth, np.nan))[:, rows, columns].reshape(3, -1).T
    if (pose := _pose(points[np.isfinite(points[:, 2])])) is None:
        return shot
    stamps = sorted({seconds(image.header.stamp) for image in (shot.colour, shot.depth)})
    edges = [transform_to_msg(shot.depth.header.frame_id, frame, pose, stamp) for stamp in stamps]
    return replace(shot, moving=TFMessage(transforms=[*shot.moving.transforms, *edges]))


def _pose(points: Matrix) -> Matrix | None:
    import open3d  # seconds of importing, which other replays are spared

    if len(points) < _LEAST_POINTS:
        return None
    sample = points[:: max(len(points) // _SAMPLES, 1)]
    open3d.utility.random.seed(0)
    cloud = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(sample))
    plane, _ = cloud.segment_plane(_ON_PLANE_M, 3, 300)
    up, height = plane[:3] * np.sign(plane[3]), abs(plane[3])
    if -up[2] < _GRAZING:
        return None
    ahead = np.cross(up, [1.0, 0.0, 0.0])
    ahead /= np.linalg.norm(ahead)
    pose = np.eye(4)
    pose[:3] = np.column_stack([ahead, np.cross(up, ahead), up, [0, 0, height / -up[2]]])
    return pose
