"""Reads the YAML files that people write, and says where one is wrong."""

import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from monologue_core.errors import BadInputError

MAX_BYTES = 1_000_000
_MAX_VALUES = 100_000  # with aliases expanded


class Record(pydantic.BaseModel):
    """A map in a file. Keys may be in any letter case; unknown ones are refused."""

    model_config = pydantic.ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError(f"expected a map with {', '.join(cls.model_fields)}")
        values = {}
        for key, value in given.items():
            name = plain(str(key))
            if name not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}; {suggest(name, list(cls.model_fields))}")
            if name in values:
                raise ValueError(f"the key '{name}' is given twice")
            values[name] = value
        return values


R = TypeVar("R", bound=Record)


def plain(name: str) -> str:
    """Return a name in lower case, with single spaces."""
    return " ".join(name.casefold().split())


def suggest(wrong: str, known: Sequence[str]) -> str:
    """Return the second half of a message about a name that isn't known."""
    close = difflib.get_close_matches(wrong, known, n=1, cutoff=0.7)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known)}"


def load(path: Path, record: type[R]) -> R:
    """Read a file as a `record`, or raise BadInputError with the file, line and cause."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    return parse(content, record, str(path))


def parse(content: bytes | str, record: type[R], source: str) -> R:
    """Like `load`, for content already read; `source` names it in messages."""
    if len(content) > MAX_BYTES:
        raise BadInputError(f"{source}: larger than the limit of {MAX_BYTES} bytes")
    try:
        tree = yaml.compose(content, yaml.SafeLoader)
        _check_tree(tree, source)
        values = yaml.safe_load(content)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInputError(f"{source}, line {line}: not YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise BadInputError(f"{source}: not text in UTF-8 or UTF-16") from error
    except (RecursionError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets these out for a value that doesn't fit its tag, like `!!bool maybe`.
        raise BadInputError(f"{source}: can't be read: {error}") from error
    try:
        return record.model_validate(values)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = [f"{source}, line {_line(tree, first['loc'])}"]
        place += [key for key in first["loc"][-1:] if isinstance(key, str)]
        cause = first["msg"].removeprefix("Value error, ")
        raise BadInputError(" ".join(": ".join([*place, cause]).splitlines())) from error


def _check_tree(tree: yaml.Node | None, source: str) -> None:
    """Refuse what YAML lets through: a repeated key loses a value, and aliases can explode."""
    waiting = [tree]
    for _ in range(_MAX_VALUES):
        if not waiting:
            return
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                line = key.start_mark.line + 1
                if not isinstance(key, yaml.ScalarNode):
                    raise BadInputError(f"{source}, line {line}: a key must be a plain word")
                if key.value in seen:
                    raise BadInputError(f"{source}, line {line}: {key.value!r} is given twice")
                seen.add(key.value)
                waiting.append(value)
    raise BadInputError(f"{source}: more than {_MAX_VALUES} values once aliases are expanded")


def _line(node: yaml.Node | None, path: Sequence[int | str]) -> int:
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step] if step < len(node.value) else node
        elif isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if plain(key.value) == step), node)
    return node.start_mark.line + 1 if node else 1
