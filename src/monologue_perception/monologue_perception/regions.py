"""Splits the points above the table into objects, without knowing what any of them is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from monologue_perception.cloud import Cloud, Points, to_open3d
from monologue_perception.rims import Rim, find_rim

_CLUSTER_GAP = 0.02  # bridges the places where a bowl's wall is seen edge-on
_APART = 6  # pixels
_VOXEL = 0.005
_SURFACE_GAP = 0.0055
_COLOUR_EDGE = 0.045
_ONE_HUE = 0.09
_PLAIN_RIM, _ANY_RIM = 0.42, 0.62  # of the way round
_MIN_PIXELS = 30


@dataclass(frozen=True)
class Region:
    """The visible part of one object. A container has a rim."""

    cloud: Cloud
    rim: Rim | None = None


def piles(cloud: Cloud) -> list[Cloud]:
    """Return the groups of objects that neither touch nor hide those of another group."""
    if not len(cloud):
        return []
    cells = (cloud.pixels // _APART).T
    occupied = np.zeros(cells.max(axis=1) + 1, bool)
    occupied[*cells] = True
    return list(_parts(cloud, ndimage.label(occupied, np.ones((3, 3)))[0][*cells]))


def propose(cloud: Cloud) -> list[Region]:
    containers: list[Region] = []
    # A container claims points outside its cluster too: its contents can cut off part of its rim.
    for cluster in list(_clusters(cloud)):
        while rim := _rim(cluster):
            if (own := rim.owns(cloud.points)).sum() >= _MIN_PIXELS:
                containers.append(Region(cloud[own], rim))
            cloud, cluster = cloud[~own], cluster[~rim.owns(cluster.points)]
    return [*containers, *map(Region, _surfaces(cloud))]


def _rim(cluster: Cloud) -> Rim | None:
    """A heap in a bowl hides half its rim, and makes half a ring itself, but not of one hue."""
    rest = cluster
    while len(rest) > len(cluster) / 8:
        hues = _hues(rest)
        alike = cdist(hues[:: len(rest) // 20 + 1], hues) < _ONE_HUE
        commonest = alike[alike.sum(axis=1).argmax()]
        if rim := find_rim(rest.points[commonest], _PLAIN_RIM):
            return rim
        rest = rest[~commonest]
    return find_rim(cluster.points, _ANY_RIM)


def _hues(cloud: Cloud) -> Points:
    """Shading changes only the brightness, which these leave out."""
    hues: Points = cloud.colours / (cloud.colours.sum(axis=1, keepdims=True) + 1.0)
    return hues


def _clusters(cloud: Cloud) -> Iterator[Cloud]:
    if len(cloud):
        sparse = to_open3d(cloud.points).voxel_down_sample(_VOXEL)
        labels = np.array(sparse.cluster_dbscan(_CLUSTER_GAP, min_points=1))
        yield from _parts(cloud, labels[KDTree(np.asarray(sparse.points)).query(cloud.points)[1]])


def _surfaces(cloud: Cloud) -> Iterator[Cloud]:
    """Part a cluster at gaps and at changes of hue."""
    if len(cloud):
        first, second = KDTree(cloud.points).query_pairs(_SURFACE_GAP, output_type="ndarray").T
        hues = _hues(cloud)
        alike = np.linalg.norm(hues[first] - hues[second], axis=1) < _COLOUR_EDGE
        links = coo_array((alike[alike], (first[alike], second[alike])), (len(cloud),) * 2)
        yield from _parts(cloud, connected_components(links, directed=False)[1])


def _parts(cloud: Cloud, labels: NDArray[np.int64]) -> Iterator[Cloud]:
    for label in np.flatnonzero(np.bincount(labels) >= _MIN_PIXELS):
        yield cloud[labels == label]
