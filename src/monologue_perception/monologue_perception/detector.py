"""What a detector is, and the choice of one by its model."""

from collections.abc import Sequence
from typing import Protocol

from monologue_core.errors import BadInputError
from monologue_perception.cloud import View
from monologue_perception.region_detector import RegionDetector
from monologue_perception.sighting import Sighting
from monologue_perception.table import Table
from monologue_perception.text_detector import TextDetector
from monologue_perception.vocabulary import Vocabulary


class Detector(Protocol):
    def detect(self, view: View) -> list[Sighting]:
        """Return what is in a frame, or raise PartFailedError if the frame is of no use."""

    def look_for(self, nouns: Sequence[str]) -> None:
        """From now on, use these names beside the vocabulary's, in place of the last ones."""


def load(model: str, vocabulary: Vocabulary, table: Table, *, depth: bool = True) -> Detector:
    """`depth` says whether the frames will have any."""
    from monologue_perception import models  # takes seconds

    if models.finds_boxes(model):
        return TextDetector(vocabulary, models.ZeroShotFinder(model), table)
    if not depth:
        raise BadInputError(f"{model} needs depth; without, use a zero-shot detector")
    return RegionDetector(vocabulary, models.ClipEncoder(model), table)
