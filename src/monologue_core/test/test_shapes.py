"""The distance between footprints."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monologue_core.world.scene import Shape


def box(x, y, length, width, yaw):
    return Shape((x, y, 0.01), (length, width, 0.02), yaw, False, (x, y, 0.02))


def outline(shape):
    first, second, fourth, third = shape.corners
    sides = [(first, second), (second, third), (third, fourth), (fourth, first)]
    return np.concatenate([np.linspace(*side, 200) for side in sides])


PLACES, SIDES = st.floats(-0.1, 0.1), st.floats(0.01, 0.2)
BOXES = st.builds(box, PLACES, PLACES, SIDES, SIDES, st.floats(-math.pi, math.pi))


def test_two_rods_that_cross_away_from_their_middles_overlap():
    rod, across = box(0, 0, 0.2, 0.01, 0), box(0.05, 0.05, 0.2, 0.01, math.pi / 2)
    assert rod.gap(across) == pytest.approx(-0.055)
    assert across.raised(0.03).overhangs(rod)
    assert not rod.overhangs(across.raised(0.03))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(BOXES, BOXES)
def test_the_gap_is_that_between_the_outlines(first, second):
    pairs = (first, second), (second, first)
    least = min(other.gap_to(*point) for one, other in pairs for point in outline(one))
    assert first.gap(second) == pytest.approx(second.gap(first))
    assert max(first.gap(second), 0) == pytest.approx(max(least, 0), abs=0.001)
