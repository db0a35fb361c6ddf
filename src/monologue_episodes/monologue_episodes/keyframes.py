"""Compresses frames in image_transport's formats: those that perception used, without loss."""

import array
import io
from typing import Any

import PIL.Image
from sensor_msgs.msg import CompressedImage, Image

from monologue_ros.images import Colour, Depth, colour_from_msg, depth_from_msg

# A TIFF tag. Smooth floats pack best as differences, and whole millimetres as they are.
_PREDICTORS = ({317: 3}, {317: 1})


def compress_colour(image: Image) -> CompressedImage:
    data = _encoded(colour_from_msg(image), format="PNG", compress_level=3)
    return CompressedImage(header=image.header, format="rgb8; png compressed bgr8", data=data)


def compress_depth(image: Image) -> CompressedImage:
    """Use TIFF, since the usual `compressedDepth` rounds floats."""
    metres, deflate = depth_from_msg(image), "tiff_adobe_deflate"
    data = min(
        (_encoded(metres, format="TIFF", compression=deflate, tiffinfo=one) for one in _PREDICTORS),
        key=len,
    )
    return CompressedImage(header=image.header, format="32FC1; tiff compressed", data=data)


def compress_video(image: Image) -> CompressedImage:
    data = _encoded(colour_from_msg(image), format="JPEG", quality=85)
    return CompressedImage(header=image.header, format="rgb8; jpeg compressed bgr8", data=data)


def _encoded(pixels: Colour | Depth, **options: Any) -> "array.array[int]":
    file = io.BytesIO()
    PIL.Image.fromarray(pixels).save(file, **options)
    return array.array("B", file.getvalue())
