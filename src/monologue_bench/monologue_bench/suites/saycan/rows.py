"""Reads the instructions of Ahn et al. 2022, and says whether the truth fulfils one."""

import csv
import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import PositiveInt

from monologue_bench import data
from monologue_bench.played import Setup
from monologue_core import files
from monologue_core.errors import BadInputError

BUILT_IN = Path(__file__).with_name("criteria.yaml")


class Row(NamedTuple):
    number: int
    family: str
    query: str
    key: str
    """Stands for the query and its start states, so that criteria need not quote them."""


class Delivery(files.Record):
    any: tuple[str, ...]
    at: str
    count: PositiveInt = 1


class Criterion(files.Record):
    scene: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    start: str = ""
    holding: str = ""
    end: tuple[Delivery, ...] = ()
    visit: tuple[str, ...] = ()

    @property
    def objects(self) -> list[tuple[str, str]]:
        return [(name, place) for place, names in self.scene.items() for name in names]

    def setup(self, instruction: str, seed: int) -> Setup:
        steps = [f"pick up the {self.holding}"] * bool(self.holding)
        steps += [f"go to the {self.start}"] * bool(self.start)
        objects = [{"name": name, "at": place} for name, place in self.objects]
        return Setup(instruction, objects, seed, prelude=", then ".join(steps).capitalize())

    def fault(self, places: Sequence[str], visited: Collection[str]) -> str:
        """Return what is wrong, or nothing. `places` has where each of `objects` has ended."""
        counts: Counter[Delivery] = Counter()
        for (name, began), ended in zip(self.objects, places, strict=True):
            if wanted := [one for one in self.end if name in one.any and ended == one.at]:
                counts[wanted[0]] += 1
            elif ended != began:
                return f"the {name} is at the {ended}"
        for one in self.end:
            if counts[one] != one.count:
                return f"{counts[one]} of {', '.join(one.any)} at the {one.at}, not {one.count}"
        return next((f"it was never at the {one}" for one in self.visit if one not in visited), "")


class Criteria(files.Record):
    version: Literal[1]
    rows: dict[str, Criterion]


def load(file: Path) -> list[Row]:
    """A family's name holds until the next one."""
    header, *lines = [
        *csv.reader(data.text(file).splitlines(), "excel-tab", quoting=csv.QUOTE_NONE)
    ] or [[]]
    if [files.plain(name) for name in header[:2]] != ["task family", "query"]:
        raise BadInputError(f"{file}: its first two columns must be 'Task Family' and 'Query'")
    rows: list[Row] = []
    for family, *cells in (line for line in lines if "".join(line[1:2]).strip()):
        key = hashlib.sha256(files.plain(" ".join(cells[:3])).encode()).hexdigest()[:8]
        family = family.strip() or (rows[-1].family if rows else "all")
        rows.append(Row(len(rows) + 1, family, cells[0].strip(), f"row-{key}"))
    return rows
