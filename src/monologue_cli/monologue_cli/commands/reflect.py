"""Try a text or code task, and learn from each failed trial."""

import argparse
import ast
import json
import sys
import tokenize
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from monologue_core.errors import BadInputError

_MAX_TRIALS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("task", metavar="TASK")
    add("--tests", type=Path, metavar="FILE", help="Python to run after the answer's code")
    add("--trials", type=int, default=3, metavar="N", help="the most to try (default: 3)")
    add("--llm-url", metavar="URL", help="an OpenAI-compatible endpoint, in place of a local model")
    add("--model", default="", metavar="NAME", help="a model there; or a hub name or .gguf file")
    add("--json", action="store_true", help="print the result as a JSON object")
    parser.set_defaults(needs_ros=False)


def run(options: argparse.Namespace) -> int:
    from monologue_core.reflexion import run_reflexion
    from monologue_core.reflexion.code_tests import CodeTests

    if not options.task.strip():
        raise BadInputError("the task is empty")
    if not 1 <= options.trials <= _MAX_TRIALS:
        raise BadInputError(f"--trials must be from 1 to {_MAX_TRIALS}")
    tests = CodeTests(_read_tests(options.tests)) if options.tests else None
    with _endpoint(options) as (url, model):
        result = run_reflexion(options.task, tests, options.trials, llm_url=url, model=model)
    for lesson in result.reflections:
        _note(f"Lesson: {lesson}")
    print(json.dumps(asdict(result)) if options.json else _printable(result.answer), flush=True)
    verdict = "Passed at trial" if result.success else "Not passed by trial"
    _note(f"{verdict} {result.trials}, as judged by the {'tests' if tests else 'model'}")
    return 0 if result.success else 1


def _read_tests(path: Path) -> str:
    try:
        with tokenize.open(path) as file:
            source = file.read()
        if not ast.parse(source).body:
            raise BadInputError(f"{path}: it has no tests, so any answer would pass")
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except (SyntaxError, ValueError) as error:
        raise BadInputError(f"{path}: not Python: {error}") from error
    return source


@contextmanager
def _endpoint(options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    if options.llm_url is not None:
        yield options.llm_url, options.model
        return
    from monologue_planner import local_server, weights

    file = weights.gguf_file(options.model or weights.DEFAULT_MODEL, _note)
    server = local_server.LocalServer(file, [[]], threads=0)
    yield server.url, ""


def _note(text: str) -> None:
    print(_printable(text), file=sys.stderr)


def _printable(text: str) -> str:
    """A model's words must not steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)
