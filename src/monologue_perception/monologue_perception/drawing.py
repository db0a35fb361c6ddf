"""Draws what a detector found onto its frame."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from monologue_perception.sighting import Found
from monologue_perception.vocabulary import UNKNOWN

_NAMED, _NAMELESS = (0, 110, 60), (190, 40, 30)


def tint(label: str) -> tuple[int, int, int]:
    return _NAMELESS if label == UNKNOWN else _NAMED


def annotated(colour: NDArray[np.uint8], found: Sequence[Found]) -> NDArray[np.uint8]:
    picture = Image.fromarray(colour)
    pen, line = ImageDraw.Draw(picture), max(picture.width // 480, 1)
    font = ImageFont.load_default(11 * line)
    for one in found:
        pen.rectangle(one.image_box, outline=tint(one.label), width=line)
    taken: list[tuple[float, ...]] = []
    for label, score, (left, top, _, _) in sorted(found, key=lambda one: -one.image_box[1]):
        text = label if label == UNKNOWN else f"{label} {score:.2f}"
        _, _, width, height = pen.textbbox((0, 0), f" {text} ", font)
        x, y = max(min(left, picture.width - width), 0), top - height
        # In a heap, a tag moves up past those below it.
        while any(
            abs(y - row) < height and x < end and start < x + width for start, end, row in taken
        ):
            y -= line
        taken.append((x, x + width, y := max(y, 0)))
        pen.line((left, top, left, y), tint(label), line)
        pen.rectangle((x, y, x + width, y + height), tint(label))
        pen.text((x, y), f" {text}", "white", font)
    return np.array(picture)
