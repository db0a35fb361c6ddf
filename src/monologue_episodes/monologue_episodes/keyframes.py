"""Compresses frames in image_transport's formats: those that perception used, without loss."""

import array
import io
from typing import Any

import PIL.Image
from sensor_msgs.msg import CompressedImage, Image

from monologue_ros.images import Colour, Depth, colour_from_msg, depth_from_msg

_FLOAT_PREDICTOR = {317: 3}  # a TIFF tag: store differences, which deflate packs far better


def compress_colour(image: Image) -> CompressedImage:
    data = _encoded(colour_from_msg(image), format="PNG", compress_level=3)
    return CompressedImage(header=image.header, format="rgb8; png compressed bgr8", data=data)


def compress_depth(image: Image) -> CompressedImage:
    """Use TIFF, since the usual `compressedDepth` rounds floats."""
    data = _encoded(
        depth_from_msg(image),
        format="TIFF",
        compression="tiff_adobe_deflate",
        tiffinfo=_FLOAT_PREDICTOR,
    )
    return CompressedImage(header=image.header, format="32FC1; tiff compressed", data=data)


def compress_video(image: Image) -> CompressedImage:
    data = _encoded(colour_from_msg(image), format="JPEG", quality=85)
    return CompressedImage(header=image.header, format="rgb8; jpeg compressed bgr8", data=data)


def _encoded(pixels: Colour | Depth, **options: Any) -> "array.array[int]":
    file = io.BytesIO()
    PIL.Image.fromarray(pixels).save(file, **options)
    return array.array("B", file.getvalue())
