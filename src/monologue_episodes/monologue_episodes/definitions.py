"""Reads the message definitions that a bag embeds, from what rosidl installed."""

import json
from dataclasses import dataclass
from pathlib import Path

from ament_index_python.packages import get_package_share_directory

from monologue_core.errors import PartFailedError


@dataclass(frozen=True)
class Definition:
    """A type's name, its text with that of all its parts (MCAP's `ros2msg`), and its hash."""

    name: str
    text: str
    type_hash: str


def definition_of(message_class: type) -> Definition:
    name = f"{message_class.__module__.partition('.')[0]}/msg/{message_class.__name__}"
    described = json.loads(_installed(name, "json"))
    hashes = {entry["type_name"]: entry["hash_string"] for entry in described["type_hashes"]}
    sections = [_installed(name, "msg")]
    for part in sorted(hashes.keys() - {name}):
        heading = f"{'=' * 80}\nMSG: {part.replace('/msg/', '/')}"
        sections.append(f"{heading}\n{_installed(part, 'msg')}")
    return Definition(name, "\n".join(sections), hashes[name])


def _installed(name: str, suffix: str) -> str:
    package, _, rest = name.partition("/")
    try:
        return (Path(get_package_share_directory(package)) / f"{rest}.{suffix}").read_text("utf-8")
    except (OSError, KeyError) as error:
        raise PartFailedError(f"the definition of {name} is not installed: {error}") from error
