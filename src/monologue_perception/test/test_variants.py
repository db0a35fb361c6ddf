"""Colours on which the objects of one hue agree."""

import numpy as np
import pytest

from monologue_perception.detectors.variants import agreed
from monologue_perception.vocabulary import UNKNOWN, Kind, Vocabulary

KIND = Kind(variants=["pink", "purple"])
VOCABULARY = Vocabulary(version=1, kinds={"block": KIND, "bowl": KIND})
PINK, PURPLE = (0.45, 0.23, 0.32), (0.37, 0.09, 0.54)
TORN = {"purple bowl": 0.54, "pink bowl": 0.43}
BLOCK = {"pink block": 0.75, "purple block": 0.24}


@pytest.mark.parametrize(
    ("bowl", "hue", "block", "names"),
    [
        (TORN, PINK, BLOCK, ["pink bowl", "pink block"]),
        (TORN, PURPLE, BLOCK, ["purple bowl", "pink block"]),
        (TORN, PINK, {"pink block": 0.51, "purple block": 0.49}, ["purple bowl", "purple block"]),
        (TORN, PINK, {UNKNOWN: 1.0}, ["purple bowl", UNKNOWN]),
        ({"purple bowl": 0.85, "pink bowl": 0.15}, PINK, {"pink block": 1.0}, None),
        ({"purple bowl": 0.54, "pink block": 0.43}, PINK, BLOCK, None),
        ({UNKNOWN: 0.54, "pink bowl": 0.43}, PINK, BLOCK, None),
    ],
)
def test_only_a_torn_colour_follows_the_objects_of_its_hue(bowl, hue, block, names):
    scores = agreed([bowl, block], np.array([hue, PINK]), VOCABULARY)
    if names:
        assert [max(one, key=one.get) for one in scores] == names
    else:
        assert scores == [bowl, block]


def test_an_empty_frame_has_no_scores():
    assert agreed([], [], VOCABULARY) == []
