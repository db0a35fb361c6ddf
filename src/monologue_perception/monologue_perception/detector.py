"""Open-vocabulary detection in ViLD's way: find regions first, and then name each."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.special import softmax

from monologue_perception import shapes
from monologue_perception.cloud import Cloud, View, above_table, upness
from monologue_perception.regions import Region, propose
from monologue_perception.sighting import Sighting
from monologue_perception.vocabulary import Vocabulary

Logits = Callable[[Image.Image], NDArray[np.float64]]
"""Scores a crop against each of the vocabulary's labels, in their order."""

_BACKDROP = 255
_BORDER = 1.3
_SHADE = 1.3


class Detector:
    def __init__(
        self, vocabulary: Vocabulary, logits: Logits, workspace: tuple[float, ...], floor: float
    ) -> None:
        """Anything lower than `floor` is taken for the table."""
        self._labels = vocabulary.labels
        self._logits = logits
        self._workspace = workspace
        self._floor = floor

    def detect(self, view: View) -> list[Sighting]:
        cloud = above_table(view, self._workspace, self._floor)
        regions = sorted(propose(cloud), key=lambda region: -len(region.cloud))
        found: list[Sighting] = []
        for region in regions:
            for sighting in self._sightings(region, view):
                if not any(_is_part_of(sighting, larger) for larger in found):
                    found.append(sighting)
        return found

    def _sightings(self, region: Region, view: View) -> Iterator[Sighting]:
        logits = self._logits(_crop(region))
        fits = np.array([kind.container == bool(region.rim) for kind in self._labels.values()])
        likely = softmax(np.where(fits, logits, -np.inf) if fits.any() else logits)
        scores = {label: float(p) for label, p in zip(self._labels, likely, strict=True) if p > 0}
        if region.rim:
            yield Sighting(
                scores, shapes.container(region.rim), len(region.cloud), _box(region.cloud)
            )
            return
        size = self._labels[max(scores, key=scores.__getitem__)].size
        for part in shapes.twins(region.cloud, size) if size else [region.cloud]:
            shape = shapes.solid(part.points, view.viewpoint, size)
            yield Sighting(scores, shape, len(part), _box(part))


def _crop(region: Region) -> Image.Image:
    """Return the object alone on a plain square, so that its neighbours don't colour its name."""
    cloud = region.cloud
    left, top, right, bottom = _box(cloud)
    canvas = Image.new("RGB", (right - left, bottom - top), (_BACKDROP,) * 3)
    if region.rim:  # its floor is too low to be among the points, and its contents are left out
        floor = np.quantile(cloud.colours, 0.9, axis=0).astype(int).tolist()
        ImageDraw.Draw(canvas).ellipse((1, 1, canvas.width - 2, canvas.height - 2), tuple(floor))
    painted = np.array(canvas)
    painted[*(cloud.pixels - (top, left)).T] = np.minimum(cloud.colours * _gain(region), 255)
    cut_out = Image.fromarray(painted)
    side = round(max(cut_out.size) * _BORDER)
    crop = Image.new("RGB", (side, side), (_BACKDROP,) * 3)
    crop.paste(cut_out, ((side - cut_out.width) // 2, (side - cut_out.height) // 2))
    return crop


def _gain(region: Region) -> float:
    """Light comes from above, so an object whose top is covered looks darker: orange as brown."""
    topless = not region.rim and np.quantile(upness(region.cloud.points), 0.75) < 0.5
    return _SHADE if topless else 1.0


def _box(cloud: Cloud) -> tuple[int, int, int, int]:
    (top, left), (bottom, right) = cloud.pixels.min(axis=0), cloud.pixels.max(axis=0) + 1
    return int(left), int(top), int(right), int(bottom)


def _is_part_of(piece: Sighting, whole: Sighting) -> bool:
    """Two solids can't share a space: something in front has cut one object's image in two."""
    if piece.shape.hollow or whole.shape.hollow:
        return False
    return math.dist(piece.shape.center, whole.shape.center) < 0.7 * min(whole.shape.size)
