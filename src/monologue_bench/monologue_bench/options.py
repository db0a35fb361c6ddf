"""The options that suites share. Every command imports this, so it imports nothing slow."""

import argparse
from collections.abc import Iterable

from monologue_bringup.options import path, speech

_MAX_EPISODES = 10_000
_MAX_SEED = 2**32 - 1 - _MAX_EPISODES


def add_common(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--episodes", type=_episodes, metavar="N", help="for each task (default: %(default)s)")
    add("--seed", type=_seed, default=0, metavar="S", help="the first episode's (default: 0)")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="run part I of N, from 1")
    add("--out", type=path, metavar="DIR", help="for records and the report; resumes what is there")
    add("--json", action="store_true", help="print the report as a JSON object")


def add_choice(parser: argparse.ArgumentParser, name: str, choices: Iterable[str]) -> None:
    """Add a repeatable option such as `--task`; its value is None if it isn't given."""
    names = list(choices)
    hint = f"{', '.join(names)}; repeatable"
    parser.add_argument(name, action="append", choices=names, metavar="NAME", help=hint)


def add_model(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--llm-url", metavar="URL", help="an OpenAI-compatible endpoint, in place of a local model")
    add("--model", type=speech, metavar="NAME", help="a model there; or a hub name or .gguf file")


def add_graph(parser: argparse.ArgumentParser) -> None:
    """Add the options that `graphs.assemble` reads."""
    add_model(parser)
    add = parser.add_argument
    add("--sim", choices=["mujoco", "gazebo"], help="the simulator (default: mujoco)")
    add("--profile", action="append", default=[], metavar="NAME|FILE", help="changes to the graph")


def _whole(given: str, least: int, most: int) -> int:
    if not given.isdecimal() or not least <= int(given) <= most:
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
    return int(given)


def _episodes(given: str) -> int:
    return _whole(given, 1, _MAX_EPISODES)


def _seed(given: str) -> int:
    return _whole(given, 0, _MAX_SEED)


def _shard(given: str) -> tuple[int, int]:
    index, _, shards = given.partition("/")
    if not (index.isdecimal() and shards.isdecimal() and 1 <= int(index) <= int(shards)):
        raise argparse.ArgumentTypeError("must be like 1/4: from part 1 to part 4 of 4")
    return int(index), int(shards)
