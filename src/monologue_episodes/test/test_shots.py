import io
import struct
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest
from sensor_msgs.msg import CompressedImage

from monologue_core.errors import BadInputError
from monologue_episodes import perception, shots
from monologue_episodes.reader import Episode
from monologue_ros.images import depth_from_msg


def png(values):
    PIL.Image.fromarray(np.array([values], np.uint16)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("form", "data"),
    [
        ("16UC1; png compressed", png([500, 2000, 0])),
        ("16UC1; compressedDepth png", bytes(12) + png([500, 2000, 0])),
        ("32FC1; compressedDepth", struct.pack("<iff", 0, 1e4, -1e3) + png([19000, 4000, 0])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_compressed_depth_comes_out_in_metres(form, data):
    image = shots.uncompress(CompressedImage(format=form, data=data), depth=True)
    np.testing.assert_allclose(depth_from_msg(image), [[0.5, 2.0, np.nan]])
    with pytest.raises(BadInputError, match=form):
        shots.uncompress(CompressedImage(format=form, data=data[:20]), depth=True)


def test_each_look_has_its_images_and_the_transforms_around_it(kept):
    episode = Episode(kept)
    for look, shot in zip(episode.looks(), shots.of_episode(episode), strict=True):
        assert (shot.colour.encoding, shot.depth.encoding) == ("rgb8", "32FC1")
        assert len(shot.detections.detections) == len(look.detections)
        stamps = [shots.seconds(edge.header.stamp) for edge in shot.moving.transforms]
        assert min(stamps) <= look.stamp <= max(stamps)


def test_detections_are_compared_by_place(kept):
    bowl, blue, red = sorted(
        Episode(kept).looks()[0].detections, key=lambda one: one.labels[0] != "green bowl"
    )

    def shifted(one, metres):
        x, y, z = one.shape.center
        return replace(one, shape=replace(one.shape, center=(x + metres, y, z)))

    assert perception.differences([bowl, blue, red], [red, shifted(bowl, 0.005), blue]) == []
    now = [replace(bowl, labels=("plate",)), shifted(blue, 0.02), shifted(red, 0.5)]
    renamed, moved, lost, found = perception.differences([bowl, blue, red], now)
    assert renamed.endswith("is now a plate")
    assert moved.endswith("is 2.0 cm away")
    assert lost.startswith(f"lost the {red.labels[0]}")
    assert found.startswith(f"found a {red.labels[0]}")
