"""Open-vocabulary detection in ViLD's way: find regions first, and then name each."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.special import softmax

from monologue_perception import memory, shapes
from monologue_perception.cloud import View, above_table
from monologue_perception.memory import Memory
from monologue_perception.regions import Region, piles, propose
from monologue_perception.sighting import Sighting
from monologue_perception.vocabulary import Vocabulary

Logits = Callable[[Sequence[Image.Image]], NDArray[np.float64]]
"""Scores each crop against each of the vocabulary's labels, in their order."""

Scores = dict[str, float]

_BACKDROP = 255
_BORDER = 1.3
_SHADE = 1.3


class Detector:
    """Works only on what has changed since its last looks: most objects stay put."""

    def __init__(
        self, vocabulary: Vocabulary, logits: Logits, workspace: tuple[float, ...], floor: float
    ) -> None:
        """Anything lower than `floor` is taken for the table."""
        self._labels = vocabulary.labels
        self._logits = logits
        self._workspace = workspace
        self._floor = floor
        self._piles: Memory[list[Sighting]] = Memory(memory.same)
        self._names: dict[bool, Memory[Scores]] = {
            hollow: Memory(memory.part_of) for hollow in (False, True)
        }

    def detect(self, view: View) -> list[Sighting]:
        found: list[Sighting] = []
        changed = []
        for pile in piles(above_table(view, self._workspace, self._floor)):
            if (known := self._piles.recall(pile)) is None:
                changed.append((pile, propose(pile)))
            found += known or []
        scores = iter(self._name([region for _, regions in changed for region in regions]))
        for pile, regions in changed:
            parts = [one for part in regions for one in self._sightings(part, next(scores), view)]
            self._piles.keep(pile, wholes := _wholes(parts))
            found += wholes
        return sorted(found, key=lambda sighting: -sighting.pixels)

    def _name(self, regions: list[Region]) -> list[Scores]:
        """An object that has been partly covered keeps the name from when it was seen better."""
        known = [self._names[bool(region.rim)].recall(region.cloud) for region in regions]
        new = [_crop(region) for region, scores in zip(regions, known, strict=True) if not scores]
        rows = iter(self._logits(new) if new else ())
        return [
            scores or self._learn(region, next(rows))
            for region, scores in zip(regions, known, strict=True)
        ]

    def _learn(self, region: Region, logits: NDArray[np.float64]) -> Scores:
        fits = np.array([kind.container == bool(region.rim) for kind in self._labels.values()])
        likely = softmax(np.where(fits, logits, -np.inf) if fits.any() else logits)
        scores = {label: float(p) for label, p in zip(self._labels, likely, strict=True) if p > 0}
        self._names[bool(region.rim)].keep(region.cloud, scores)
        return scores

    def _sightings(self, region: Region, scores: Scores, view: View) -> Iterator[Sighting]:
        cloud = region.cloud
        if region.rim:
            yield Sighting(scores, shapes.container(region.rim), len(cloud), cloud.box)
            return
        size = self._labels[max(scores, key=scores.__getitem__)].size
        for part in shapes.twins(cloud, size) if size else [cloud]:
            yield Sighting(scores, shapes.solid(part, view, size), len(part), part.box)


def _crop(region: Region) -> Image.Image:
    """Return the object alone on a plain square, so that its neighbours don't colour its name."""
    cloud = region.cloud
    left, top, right, bottom = cloud.box
    canvas = Image.new("RGB", (right - left, bottom - top), (_BACKDROP,) * 3)
    if region.rim:  # its floor is too low to be among the points, and its contents are left out
        usual, lit = np.median(cloud.colours, axis=0), np.quantile(cloud.colours.sum(axis=1), 0.85)
        floor = np.minimum(usual * min(lit / (usual.sum() + 1), _SHADE), 255).astype(int).tolist()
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
    topless = not region.rim and np.quantile(np.abs(region.cloud.normals[:, 2]), 0.75) < 0.5
    return _SHADE if topless else 1.0


def _wholes(sightings: list[Sighting]) -> list[Sighting]:
    found: list[Sighting] = []
    for sighting in sorted(sightings, key=lambda sighting: -sighting.pixels):
        if not any(_is_part_of(sighting, larger) for larger in found):
            found.append(sighting)
    return found


def _is_part_of(piece: Sighting, whole: Sighting) -> bool:
    """Two solids can't share a space: something in front has cut one object's image in two."""
    if piece.shape.hollow or whole.shape.hollow:
        return False
    return math.dist(piece.shape.center, whole.shape.center) < 0.7 * min(whole.shape.size)
