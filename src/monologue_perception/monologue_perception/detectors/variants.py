"""Gives objects of one hue one colour's name, where the image model is torn between two.

In tinted light, a pink bowl can pass for purple while a block of the same paint stays pink.
"""

from collections.abc import Sequence

import numpy as np

from monologue_core.files import plain
from monologue_perception.detectors.namer import Scores
from monologue_perception.geometry.cloud import ONE_HUE, Points
from monologue_perception.vocabulary import Vocabulary

_TORN = 0.2  # the least probability of a second name


def agreed(frame: Sequence[Scores], hues: Sequence[Points], vocabulary: Vocabulary) -> list[Scores]:
    """Return the scores, with an object's first two swapped where all of its hue favour that."""
    parts = {
        label: (label.removesuffix(plain(noun)), plain(noun))
        for noun in vocabulary.kinds
        for label in vocabulary.labels_of(noun)
    }

    def support(variant: str, voters: Sequence[Scores]) -> float:
        labels = [label for label, (its, _) in parts.items() if its == variant]
        return sum(one.get(label, 0.0) for one in voters for label in labels)

    settled = list(frame)
    for at, scores in enumerate(frame):
        two = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
        if len(two) < 2 or not parts.keys() >= {*two} or scores[two[1]] < _TORN:
            continue
        (first, noun), (second, same) = map(parts.__getitem__, two)
        near = np.linalg.norm(np.subtract(hues, hues[at]), axis=1) < ONE_HUE / 2
        alike = [one for one, is_near in zip(frame, near, strict=True) if is_near]
        if noun == same and support(second, alike) > support(first, alike):
            settled[at] = scores | {two[0]: scores[two[1]], two[1]: scores[two[0]]}
    return settled
