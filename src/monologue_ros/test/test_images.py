"""Images in each form that drivers send, and the lenses that they come through."""

import io

import numpy as np
import pytest
from PIL import Image as Picture
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from monologue_core.errors import PartFailedError
from monologue_ros.images import colour_from_msg, depth_from_msg, image_to_msg
from monologue_ros.lens import Lens, register

COLOUR = np.full((6, 8, 3), (200, 100, 30), np.uint8)
INTRINSICS = np.array([[300.0, 0, 160], [0, 310, 120], [0, 0, 1]])


def message(pixels, encoding, padding=0, **fields):
    rows = [row.tobytes() + b"\xff" * padding for row in pixels]
    height, width = pixels.shape[:2]
    size = {"height": height, "width": width, "step": len(rows[0])}
    return Image(encoding=encoding, data=b"".join(rows), **size, **fields)


def compressed(kind):
    Picture.fromarray(COLOUR).save(file := io.BytesIO(), kind)
    return CompressedImage(format=f"rgb8; {kind} compressed bgr8", data=file.getvalue())


@pytest.mark.parametrize("padding", [0, 5])
@pytest.mark.parametrize("order", ["rgb", "bgr", "rgba", "bgra"])
def test_colour_comes_out_as_rgb(order, padding):
    pixels = COLOUR[..., ["rgb".find(channel) for channel in order]]
    assert (colour_from_msg(message(pixels, f"{order}8", padding)) == COLOUR).all()


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_compressed_colour_comes_out_as_rgb(kind):
    assert np.allclose(colour_from_msg(compressed(kind)), COLOUR, atol=3)


@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize("ends", "<>")
@pytest.mark.parametrize(
    ("encoding", "code", "values"),
    [
        ("32FC1", "f4", [[1.25, np.nan], [np.inf, -np.inf]]),
        ("16UC1", "u2", [[1250, 0], [0, 0]]),
        ("mono16", "u2", [[1250, 0], [0, 0]]),
    ],
)
def test_depth_comes_out_as_metres_or_nan(encoding, code, values, ends, padding):
    sent = message(np.array(values, ends + code), encoding, padding, is_bigendian=int(ends == ">"))
    depth = depth_from_msg(sent)
    np.testing.assert_allclose(depth, [[1.25, np.nan], [np.nan, np.nan]], rtol=1e-6)
    np.testing.assert_array_equal(depth_from_msg(image_to_msg(depth, Header())), depth)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (Image(), "empty"),
        (message(COLOUR, "bayer_rggb8"), "must be rgb8, .* not 'bayer_rggb8'"),
        (message(COLOUR, "rgba8"), "8x6 image has 144 bytes"),
        (Image(width=9000, height=9000, encoding="rgb8", data=b"1"), "over the limit"),
        (CompressedImage(), "no whole JPEG or PNG"),
        (CompressedImage(data=compressed("jpeg").data[:-40]), "no whole JPEG or PNG"),
    ],
)
def test_a_broken_image_is_refused_with_the_cause(image, cause):
    with pytest.raises(PartFailedError, match=cause):
        colour_from_msg(image)


@pytest.mark.parametrize(
    ("model", "distortion", "bent"),
    [  # where OpenCV's projectPoints puts the ray of the pixel (290, 30)
        ("plumb_bob", (-0.3, 0.1, 0.02, -0.03, 0.2), (273.54, 41.39)),
        ("rational_polynomial", (0.5, -2.6, 0.01, 0.02, 1.5, 0.2, -2.4, 1.4), (303.02, 22.96)),
        ("equidistant", (0.3, -0.2, 0.1, 0.05), (287.02, 32.06)),
    ],
)
def test_straightening_undoes_each_distortion(model, distortion, bent):
    lens = Lens.from_msg(Lens(320, 240, INTRINSICS, model, distortion).to_msg(Header()))
    positions = np.dstack(np.indices((240, 320))[::-1])
    assert lens.straighten(positions, -1)[30, 290] == pytest.approx(bent, abs=0.5)


def test_an_unknown_distortion_is_not_taken_for_none():
    with pytest.raises(PartFailedError, match="'mirror'"):
        Lens.from_msg(Lens(320, 240, INTRINSICS, "mirror", (0.1,)).to_msg(Header()))


def card_before_a_slope(lens, eye):
    """The depth of the plane z = 1 + y / 2, with a 10 cm card at z = 0.5, from x = `eye`."""
    x, y, _ = lens.rays()
    on_card = (abs(eye + 0.5 * x) < 0.05) & (abs(0.5 * y) < 0.05)
    return np.where(on_card, 0.5, 1 / (1 - y / 2)).astype(np.float32)


@pytest.mark.parametrize("focal_length", [100, 250, 400])
def test_registered_depth_is_what_the_other_camera_would_measure(focal_length):
    target = Lens(320, 240, INTRINSICS)
    source = Lens(480, 360, np.array([[focal_length, 0, 240], [0, focal_length, 180], [0, 0, 1]]))
    offset = np.eye(4)
    offset[0, 3] = 0.05
    depth = register(card_before_a_slope(source, 0.05), source, target, offset)
    errors = abs(depth - card_before_a_slope(target, 0.0))
    assert (errors < 0.0002).mean() > 0.96
    assert (errors > 0.0002).mean() < 0.003
    assert np.isnan(depth[120, 118:127]).all()  # the card hides this from the depth camera
