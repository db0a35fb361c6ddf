"""Reads scenarios in the form of Liang et al. 2024, and gives their things the kitchen's names."""

import re
from dataclasses import dataclass
from pathlib import Path

from monologue_bench import data
from monologue_core import files
from monologue_core.errors import BadInputError

_KEYS = ("Task", "Scene objects", "User intent (object)", "User intent (location)", "Task category")


class Words(files.Record):
    names: dict[str, str]
    objects: dict[str, tuple[str, ...]]
    places: tuple[str, ...]


WORDS = files.load(Path(__file__).with_name("words.yaml"), Words)


@dataclass(frozen=True)
class Scenario:
    say: str
    objects: tuple[str, ...]
    wanted: tuple[str, ...]
    """Any one of these will do."""
    to: str
    """A place, or the object that it should be next to."""
    category: str

    @property
    def spelt_out(self) -> str:
        if self.to == "user":
            return f"Bring me the {self.wanted[0]}"
        where = "next to" if self.to in self.objects else "in"
        return f"Put the {self.wanted[0]} {where} the {self.to}"


def load(file: Path) -> list[Scenario]:
    blocks = re.split(r"\n\s*\n", data.text(file).strip())
    return [_read(block, f"{file}, scenario {at}") for at, block in enumerate(blocks, 1)]


def _read(block: str, source: str) -> Scenario:
    pairs = (line.partition(":") for line in block.splitlines())
    values = {key.strip(): value.strip() for key, _, value in pairs}
    if missing := [key for key in _KEYS if not values.get(key)]:
        raise BadInputError(f"{source}: there is no line '{missing[0]}: ...'")
    say, scene, wanted, where, category = (values[key] for key in _KEYS)
    objects, to = tuple(one for one in _names(scene) if one not in WORDS.places), _names(where)[0]
    return Scenario(say, objects, _names(wanted), to, category.removesuffix("_task"))


def _names(listed: str) -> tuple[str, ...]:
    return tuple(WORDS.names.get(name, name) for name in map(files.plain, listed.split(",")))
