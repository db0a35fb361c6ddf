"""Open-vocabulary detection in ViLD's way: find regions first, and then name each."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from monologue_perception.detectors import memory, variants
from monologue_perception.detectors.masks import Splitter
from monologue_perception.detectors.namer import Appearance, Encoder, Namer, Scores
from monologue_perception.detectors.pieces import Region
from monologue_perception.detectors.regions import piles, split
from monologue_perception.geometry import heaps, shapes
from monologue_perception.geometry.cleaning import cleaned
from monologue_perception.geometry.cloud import Points, View
from monologue_perception.geometry.rims import Rim
from monologue_perception.geometry.table import Table
from monologue_perception.sighting import Sighting
from monologue_perception.vocabulary import UNKNOWN, Vocabulary

_PLAIN = 0.8
_CHIP = 300  # pixels


@dataclass
class _Pile:
    regions: list[Region]
    appearances: list[Appearance]
    scores: list[Scores] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)

    @cached_property
    def hues(self) -> list[Points]:
        return [np.median(one.cloud.hues, axis=0) for one in self.regions]


class RegionDetector:
    """See `detector.Detector`. It works only on what has changed: most objects stay put."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        encoder: Encoder,
        table: Table,
        splitter: Splitter | None = None,
    ) -> None:
        """Without a `splitter`, objects are parted by geometry alone."""
        self._vocabulary = vocabulary
        self._namer = Namer(vocabulary, encoder)
        self._table = table
        self._splitter = splitter
        self._memory = memory.Memory[_Pile]()

    def detect(self, view: View) -> list[Sighting]:
        seen = self._piles(view := cleaned(view))
        rims = [one.rim for pile in seen for one in pile.regions if one.rim]
        seen = [pile for pile in seen if not all(_is_chip(one, rims) for one in pile.regions)]
        apart = self._namer.scores([one for pile in seen for one in pile.appearances])
        hues = [hue for pile in seen for hue in pile.hues]
        scores = iter(variants.agreed(apart, hues, self._vocabulary))
        for pile in seen:
            if (own := [next(scores) for _ in pile.regions]) != pile.scores:
                named = list(zip(pile.regions, own, strict=True))
                pile.scores, pile.sightings = own, measure(named, self._vocabulary, view)
        found = (sighting for pile in seen for sighting in pile.sightings)
        return sorted(found, key=lambda sighting: -sighting.pixels)

    def look_for(self, nouns: Sequence[str]) -> None:
        self._namer.nouns = nouns

    def _piles(self, view: View) -> list[_Pile]:
        load = self._table.load(view)
        known = [(cloud, self._memory.recall(cloud, memory.same)) for cloud in piles(load)]
        seen = [pile for _, pile in known if pile]
        changed = [cloud for cloud, pile in known if not pile]
        names = [*self._namer.nouns, *self._vocabulary.kinds]
        parted = split(changed, self._vocabulary, view, self._splitter, names)
        looks = iter(self._namer.appearances([one for some in parted for one in some], view, load))
        for cloud, regions in zip(changed, parted, strict=True):
            seen.append(_Pile(regions, [next(looks) for _ in regions]))
            self._memory.keep(cloud, seen[-1])
        return seen


def _is_chip(region: Region, rims: Sequence[Rim]) -> bool:
    """Holes in the depth can cut a piece of a thin rim off from the rest."""
    points, noise = region.cloud.points, region.cloud.noise
    if region.rim or not noise or len(points) > _CHIP:
        return False
    return any(rim.is_shell(points, noise) and points[:, 2].max() > rim.height / 2 for rim in rims)


def measure(
    named: Sequence[tuple[Region, Scores]], vocabulary: Vocabulary, view: View
) -> list[Sighting]:
    """Return the objects that named regions show. A region may be several, or part of one."""
    parts = [one for each in named for one in _sightings(*each, vocabulary, view)]
    found: list[heaps.Seen] = []
    for sighting, cloud in sorted(parts, key=lambda part: -part[0].pixels):
        if not any(_is_part_of(sighting, larger) for larger, _ in found):
            found.append((sighting, cloud))
    # What has no name may be anything: a part of the arm rests on nothing.
    fixed = {UNKNOWN, *(label for label, kind in vocabulary.labels.items() if kind.size)}
    sized = [seen for seen in found if seen[0].label in fixed or seen[0].shape.hollow]
    unsized = [seen for seen in found if not (seen[0].label in fixed or seen[0].shape.hollow)]
    others = [*(one for one, _ in sized if not one.shape.hollow), *heaps.completed(unsized, sized)]
    return [*(heaps.stood(seen, others) for seen in sized if seen[0].shape.hollow), *others]


def _sightings(
    region: Region, scores: Scores, vocabulary: Vocabulary, view: View
) -> Iterator[heaps.Seen]:
    cloud, mask = region.cloud, region.pixels
    if region.rim:
        shape = shapes.container(region.rim)
        yield Sighting(scores, shape, len(cloud), cloud.box, mask), cloud
        return
    kind = vocabulary.labels.get(max(scores, key=scores.__getitem__))
    size = kind.size if kind and not kind.container else None
    if size and shapes.is_line(cloud):
        return
    parts = shapes.twins(cloud, size) if size else [cloud]
    if len(parts) > 1 and cloud.of_usual_hue.mean() < _PLAIN:  # one name can't be right for all
        parts, scores, size = [cloud], {UNKNOWN: 1.0}, None
    for part in parts:
        shape = shapes.solid(part, view, size)
        yield (
            Sighting(scores, shape, len(part), part.box, mask if part is cloud else part.pixels),
            part,
        )


def _is_part_of(piece: Sighting, whole: Sighting) -> bool:
    """Two solids can't share a space: something in front has cut one object's image in two."""
    if piece.shape.hollow or whole.shape.hollow:
        return False
    return math.dist(piece.shape.center, whole.shape.center) < 0.7 * min(whole.shape.size)
