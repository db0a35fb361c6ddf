import json

import pytest

from monologue_cli import arguments
from monologue_core.errors import BadInputError


@pytest.fixture
def lessons(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        options = arguments.parse(["lessons", *words])
        assert options.run(options) == 0
        return capsys.readouterr().out

    return run


def test_lessons_are_added_listed_and_removed(lessons):
    assert lessons() == ""
    lessons("add", "Use the green bowl.")
    listed = lessons("add", "It is too heavy.", "--leave", "red block")
    assert listed == "  1  Use the green bowl.\n  2  It is too heavy.\n       leave: red block\n"
    lessons("remove", "1")
    (left,) = json.loads(lessons("--json", "list"))["lessons"]
    assert (left["lesson"], left["leave"], left["retired"]) == ("It is too heavy.", "red block", 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["remove", "1", "2"], "no lesson 2"),
        (["remove", "0"], "no lesson 0"),
        (["add", "One. Two. Three."], "one or two plain sentences"),
        (["--lessons", "typo.yaml"], "no such file"),
        (["--lessons", ".", "add", "Hello."], "Is a directory"),
    ],
)
def test_a_mistake_changes_nothing(lessons, words, cause):
    before = lessons("add", "Use the green bowl.")
    with pytest.raises(BadInputError, match=cause):
        lessons(*words)
    assert lessons() == before
