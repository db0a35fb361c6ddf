import pytest

from monologue_core.errors import BadInputError
from monologue_episodes import folder
from monologue_episodes.recorder import Destination


def test_a_new_or_empty_folder_is_free_and_is_left_as_it_is(tmp_path):
    folder.check_free(tmp_path)
    folder.check_free(tmp_path / "a" / "b")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "isn't empty"),
        ("file", "not a folder"),
        ("file/below", "not a folder"),
        ("dangling", "not a folder"),
        ("x" * 300, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_take_an_episode(tmp_path, name, cause):
    (tmp_path / "file").touch()
    (tmp_path / "dangling").symlink_to("nowhere")
    with pytest.raises(BadInputError, match=cause):
        folder.check_free(tmp_path / name)


def test_episodes_of_one_second_get_folders_of_their_own(tmp_path):
    assert len({folder.make_under(tmp_path / "all") for _ in range(5)}) == 5


def test_a_folder_taken_since_the_start_is_spared_with_a_warning(tmp_path):
    (tmp_path / "notes.txt").touch()
    warnings = []
    assert Destination(tmp_path / "all", tmp_path).make(warnings.append).parent == tmp_path / "all"
    assert "isn't empty" in warnings[0]
