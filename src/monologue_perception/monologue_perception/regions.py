"""Splits the points above the table into objects, without knowing what any of them is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from monologue_perception.cloud import Cloud, to_open3d
from monologue_perception.rims import Rim, find_rim

_CLUSTER_GAP = 0.02  # bridges the places where a bowl's wall is seen edge-on
_VOXEL = 0.005
_SURFACE_GAP = 0.0055
_COLOUR_EDGE = 0.045
_MIN_PIXELS = 60


@dataclass(frozen=True)
class Region:
    """The visible part of one object. A container has a rim."""

    cloud: Cloud
    rim: Rim | None = None


def propose(cloud: Cloud) -> list[Region]:
    containers = []
    # A container claims points outside its cluster too: its contents can cut off part of its rim.
    for cluster in list(_clusters(cloud)):
        while rim := find_rim(cluster.points):
            if (own := rim.owns(cloud.points)).sum() >= _MIN_PIXELS:
                containers.append(Region(cloud[own], rim))
            cloud, cluster = cloud[~own], cluster[~rim.owns(cluster.points)]
    return [*containers, *map(Region, _surfaces(cloud))]


def _clusters(cloud: Cloud) -> Iterator[Cloud]:
    if len(cloud):
        sparse = to_open3d(cloud.points).voxel_down_sample(_VOXEL)
        labels = np.array(sparse.cluster_dbscan(_CLUSTER_GAP, min_points=1))
        yield from _parts(cloud, labels[KDTree(np.asarray(sparse.points)).query(cloud.points)[1]])


def _surfaces(cloud: Cloud) -> Iterator[Cloud]:
    """Part a cluster at gaps and at changes of hue. Shading changes only the brightness."""
    if len(cloud):
        first, second = KDTree(cloud.points).query_pairs(_SURFACE_GAP, output_type="ndarray").T
        hues = cloud.colours / (cloud.colours.sum(axis=1, keepdims=True) + 1.0)
        alike = np.linalg.norm(hues[first] - hues[second], axis=1) < _COLOUR_EDGE
        links = coo_array((alike[alike], (first[alike], second[alike])), (len(cloud),) * 2)
        yield from _parts(cloud, connected_components(links, directed=False)[1])


def _parts(cloud: Cloud, labels: NDArray[np.int64]) -> Iterator[Cloud]:
    for label in np.flatnonzero(np.bincount(labels) >= _MIN_PIXELS):
        yield cloud[labels == label]
