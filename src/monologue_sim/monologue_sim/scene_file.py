"""The file in which a person says what lies on the simulated table."""

from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from monologue_core import files
from monologue_description import objects

MAX_OBJECTS = 64


class Entry(files.Record):
    """An object, and where it is: at a location, on or in another, at [x, y], or anywhere."""

    name: str
    at: str | tuple[float, float] | None = None
    mass: Annotated[float, pydantic.Field(ge=0.01, le=20.0)] | None = None

    @pydantic.field_validator("name")
    @classmethod
    def _known(cls, given: str) -> str:
        if (name := _spelled(given)) not in objects.NAMES:
            raise ValueError(f"there is no '{given}'; {files.suggest(name, objects.NAMES)}")
        return name

    @pydantic.field_validator("at", mode="wrap")
    @classmethod
    def _place(cls, given: Any, validate: pydantic.ValidatorFunctionWrapHandler) -> Any:
        try:
            place = validate(given)
        except pydantic.ValidationError:
            raise ValueError(f"expected a location, an object or [x, y], not {given}") from None
        return _spelled(place) if isinstance(place, str) else place


class SceneFile(files.Record):
    version: Annotated[Literal[1], pydantic.BeforeValidator(lambda v: 1 if v == "1" else v)] = 1
    objects: Annotated[list[Entry], pydantic.Field(max_length=MAX_OBJECTS)]


def check(path: Path | str) -> SceneFile:
    """Read a scene file, or raise BadInputError. Whether it fits the table is `layout`'s matter."""
    return files.load(Path(path), SceneFile)


def _spelled(name: str) -> str:
    return files.plain(name).replace("grey ", "gray ")
