"""Runs answer.py and then tests.py in one namespace, and writes report.json; see `code_tests`."""

import ast
import json
import resource
import sys
import traceback
import types
from pathlib import Path
from typing import Any

_MEMORY_BYTES = 2**31
_OUTPUT_BYTES = 2**20
_CPU_S = 60  # should the parent be killed


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_FSIZE, (_OUTPUT_BYTES, _OUTPUT_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_S, _CPU_S))
    report, tests = Path("report.json").absolute(), _statements(Path("tests.py").read_text())
    module = sys.modules["answer"] = types.ModuleType("answer")
    if error := _attempt(Path("answer.py").read_text(), "answer.py", vars(module)):
        report.write_text(json.dumps([-1, [f"The code fails before any test: {error}"]]))
        return
    module.__name__, sys.modules["__main__"] = "__main__", module  # for the tests' own main
    failures = []
    for statement in tests:
        if error := _attempt(ast.Module([statement], []), "tests.py", vars(module)):
            failures.append(f"Failed: {' '.join(ast.unparse(statement).split())[:200]} ({error})")
    report.write_text(json.dumps([len(tests) - len(failures), failures]))


def _statements(source: str) -> list[ast.stmt]:
    """Return the file's statements, and a call to each test function that it never uses."""
    tree = ast.parse(source)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    defined = [one.name for one in tree.body if isinstance(one, ast.FunctionDef)]
    idle = [name for name in defined if name.startswith("test") and name not in used]
    return [*tree.body, *(ast.parse(f"{name}()").body[0] for name in idle)]


def _attempt(code: str | ast.Module, file: str, namespace: dict[str, Any]) -> str:
    try:
        exec(compile(code, file, "exec"), namespace)
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        by_the_answer = any(frame.filename == "answer.py" for frame in frames)
        if by_the_answer or not (isinstance(error, SystemExit) and not error.code):
            return " ".join(traceback.format_exception_only(error)[-1].split())[:200]
    return ""


if __name__ == "__main__":
    main()
