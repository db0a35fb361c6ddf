"""Reads the YAML files that people write, and says where one is wrong."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from monologue_core.errors import BadInputError

MAX_BYTES = 1_000_000
_MAX_VALUES = 50_000  # with aliases expanded
_MAX_DEPTH = 32
_MAX_MESSAGE = 600
_NO_BREAK = re.compile(r"[ -]*(\w[\w ]*:)?[\xa0\u202f]")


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
            values[name] = 1 if name == "version" and str(value).strip() == "1" else value
        return values


R = TypeVar("R", bound=Record)


class _Loader(yaml.SafeLoader):
    """Gives up on a file that is past a limit as soon as that shows."""

    _values = _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._values += 1
        self._depth += 1
        _check_limits(self._values, self._depth, self.get_mark())
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


class _RefusedError(yaml.MarkedYAMLError):
    """It is YAML, but not such as we read."""

    def __init__(self, problem: str, mark: Any) -> None:
        super().__init__(problem=problem, problem_mark=mark)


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
        loader = _Loader(content)
        tree = loader.get_single_node()
        _check_tree(tree)
        values = tree and loader.construct_document(tree)
    except yaml.MarkedYAMLError as error:
        line, cause = _explained(error)
        raise BadInputError(f"{source}, line {line}: {cause}") from error
    except yaml.reader.ReaderError as error:
        cause = "not text in UTF-8 or UTF-16; save it as UTF-8"
        raise BadInputError(f"{source}, character {error.position + 1}: {cause}") from error
    except (ValueError, LookupError, AttributeError) as error:
        # PyYAML lets these out for a value that doesn't fit its tag, like `!!bool maybe`.
        raise BadInputError(f"{source}: can't be read: {error}") from error
    try:
        return record.model_validate(values)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = [f"{source}, line {_line(tree, first['loc'])}"]
        place += [key for key in first["loc"][-1:] if isinstance(key, str)]
        cause = first["msg"].removeprefix("Value error, ")[:_MAX_MESSAGE]
        raise BadInputError(" ".join(": ".join([*place, cause]).splitlines())) from error


def _explained(error: yaml.MarkedYAMLError) -> tuple[int, str]:
    """Return the line and the cause. One that can't be seen shows only some lines later."""
    mark = error.problem_mark
    line = mark.line + 1 if mark else 1
    if isinstance(error, _RefusedError):
        return line, str(error.problem)
    for number, text in enumerate(((mark and mark.buffer) or "").splitlines()[:line], 1):
        if _NO_BREAK.match(text):
            return number, "not YAML: a no-break space stands where a plain one must"
    return line, f"not YAML: {error.problem}"


def _check_tree(tree: yaml.Node | None) -> None:
    """Refuse what YAML lets through: a repeated key loses a value, and aliases can explode."""
    waiting, values = [(tree, 1)] if tree else [], 0
    while waiting:
        node, depth = waiting.pop()
        inner = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            _check_keys([key for key, _ in node.value])
            inner = [value for _, value in node.value]
        values += len(inner)
        _check_limits(values, depth, node.start_mark, " once aliases are expanded")
        waiting += [(one, depth + 1) for one in inner]


def _check_keys(keys: list[yaml.Node]) -> None:
    seen = set()
    for key in keys:
        if not isinstance(key, yaml.ScalarNode):
            raise _RefusedError("a key must be a plain word", key.start_mark)
        if key.value.strip() in seen:
            raise _RefusedError(f"{key.value!r} is given twice", key.start_mark)
        seen.add(key.value.strip())


def _check_limits(values: int, depth: int, mark: Any, when: str = "") -> None:
    if values > _MAX_VALUES:
        raise _RefusedError(f"more than {_MAX_VALUES} values{when}", mark)
    if depth > _MAX_DEPTH:
        raise _RefusedError(f"nested more than {_MAX_DEPTH} deep{when}", mark)


def _line(node: yaml.Node | None, path: Sequence[int | str]) -> int:
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step] if step < len(node.value) else node
        elif isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if plain(key.value) == step), node)
    return node.start_mark.line + 1 if node else 1
