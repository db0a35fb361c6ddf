"""Writes episodes as JSON Lines, an animation or a web page."""

import io
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np
from PIL import Image

from monologue_core import transcript
from monologue_core.errors import BadInputError
from monologue_episodes import folder, report
from monologue_episodes.animation import CAPTIONED, Animation
from monologue_episodes.reader import Episode


def write(episodes: Sequence[Episode], path: Path) -> None:
    """Write a new file, in the format that its suffix names; or raise BadInputError."""
    if not (render := _FORMATS.get(path.suffix.lower())):
        raise BadInputError(f"can't export to {path}: end its name in {', '.join(_FORMATS)}")
    content = render(episodes)
    try:
        file = path.open("xb")
    except OSError as error:
        raise BadInputError(f"can't export to {path}: {error.strerror}") from error
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise


def animation(episode: Episode) -> bytes | None:
    """Return the recorder's GIF or, if it was killed before making one, one of the bag's frames."""
    path = episode.path / folder.ANIMATION
    with suppress(OSError):
        if not path.is_symlink() and (content := path.read_bytes()).startswith(b"GIF8"):
            return content
    made = Animation()
    events = iter(episode.events())
    for stored in episode.messages():
        if stored.type == "monologue_interfaces/msg/Event":
            if (event := next(events, None)) and event.kind in CAPTIONED and event.text:
                made.say(*transcript.lines([event]))
        elif stored.topic.endswith("/color/image_raw/compressed") and (image := stored.decode()):
            file = io.BytesIO(image.data)
            with (
                suppress(OSError, SyntaxError),
                Image.open(file, formats=["PNG", "JPEG"]) as picture,
            ):
                made.see(np.asarray(picture.convert("RGB")))
    return None if made.empty else made.gif()


def _jsonl(episodes: Sequence[Episode]) -> bytes:
    lines = (
        json.dumps({"episode": episode.description["episode"], **asdict(event)})
        for episode in episodes
        for event in episode.events()
    )
    return "".join(f"{line}\n" for line in lines).encode()


def _gif(episodes: Sequence[Episode]) -> bytes:
    if len(episodes) != 1:
        raise BadInputError(f"an animation is of one episode, not {len(episodes)}: try --last 1")
    if not (content := animation(episodes[0])):
        raise BadInputError(f"{episodes[0].path} has no images to animate")
    return content


def _html(episodes: Sequence[Episode]) -> bytes:
    page = report.page([(episode, animation(episode)) for episode in episodes])
    return page.encode(errors="replace")


_FORMATS: dict[str, Callable[[Sequence[Episode]], bytes]] = {
    ".jsonl": _jsonl,
    ".gif": _gif,
    ".html": _html,
}
