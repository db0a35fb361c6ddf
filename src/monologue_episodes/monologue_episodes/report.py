"""Makes one HTML page of episodes, with no script and nothing to fetch."""

import base64
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources

import jinja2
from PIL import Image

from monologue_core import transcript
from monologue_episodes.reader import Episode, Look

_WIDTH = 640


@dataclass(frozen=True)
class _Picture:
    """A look's frame, with each detection's label and its left, top, width and height in %."""

    source: str
    boxes: list[tuple[str, float, float, float, float]]


def page(episodes: Sequence[tuple[Episode, bytes | None]]) -> str:
    """Return the page for episodes, each with its GIF if it has one."""
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {
        "speaker": transcript.speaker,
        "picture": _picture,
        "gif": lambda content: _address("image/gif", content),
        "indented": lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    }
    template = resources.files(__package__).joinpath("report.html").read_text("utf-8")
    return environment.from_string(template).render(episodes=episodes)


def _picture(look: Look | None) -> _Picture | None:
    if not (look and look.png):
        return None
    try:
        with Image.open(io.BytesIO(look.png), formats=["PNG"]) as file:
            picture = file.convert("RGB")
    except (OSError, SyntaxError):  # torn by a power loss
        return None
    across, down = (100 / side for side in picture.size)
    boxes = [
        (one.labels[0], left * across, top * down, (right - left) * across, (bottom - top) * down)
        for one in look.detections
        for left, top, right, bottom in [one.image_box]
        if one.labels and right > left
    ]
    picture.thumbnail((_WIDTH, _WIDTH))
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return _Picture(_address("image/jpeg", jpeg.getvalue()), boxes)


def _address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
