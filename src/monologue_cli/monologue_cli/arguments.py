"""The command line."""

import argparse
from pathlib import Path
from typing import NoReturn

from monologue_cli import commands
from monologue_core.errors import BadInputError

DEMO_INSTRUCTION = "Stack all the blocks"
DEMO_DISTURBANCE = "knock-over"

_MAX_CHARACTERS = 2000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


def parse(words: list[str]) -> argparse.Namespace:
    """Return the command and its options, or raise BadInputError."""
    parser = _Parser(prog="monologue", description="Let a language model run a robot.")
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return choices.add_parser(name, help=does, description=does, allow_abbrev=False)

    demo = command("demo", f"'{DEMO_INSTRUCTION}', with a disturbance to recover from")
    run = command("run", "start a graph, carry out an instruction, record it, and end")
    run.add_argument("instruction", type=_speech, metavar="INSTRUCTION")
    up = command("up", "keep a graph running, for instructions given with tell")
    tell = command("tell", "give an instruction, a remark or an answer to a running graph")
    tell.add_argument("text", type=_speech, metavar="TEXT")
    command("stop", "halt the robot, until resume")
    command("resume", "let a halted robot move again")
    for starter in (demo, run, up):
        _add_graph_options(starter)
    for once in (demo, run):
        once.add_argument("--out", type=_path, metavar="DIR", help="the episode's folder")
        once.add_argument("--json", action="store_true", help="print the result as a JSON object")
    up.add_argument("--console", action="store_true", help="serve a web page to watch and steer")
    for name, module in commands.modules().items():
        apart = command(name, str(module.__doc__).splitlines()[0].rstrip("."))
        module.add_arguments(apart)
        apart.set_defaults(run=module.run)
    parser.set_defaults(out=None, json=False, console=False, run=None)

    options = parser.parse_args(words)
    if options.command == "demo":
        options.instruction = DEMO_INSTRUCTION
        options.disturb = options.disturb or [DEMO_DISTURBANCE]
    return options


def _add_graph_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--graph", default="tabletop", metavar="NAME|FILE", help="the nodes (default: tabletop)")
    add("--profile", action="append", default=[], metavar="NAME|FILE", help="changes to the graph")
    add("--llm-url", metavar="URL", help="an OpenAI-compatible endpoint, in place of a local model")
    add("--model", type=_speech, metavar="NAME", help="a model there; or a hub name or .gguf file")
    add(
        "--answer",
        action="append",
        default=[],
        type=_speech,
        metavar="TEXT",
        help="the reply to the robot's next question; repeatable",
    )
    add("--confirm", action="store_true", default=None, help="ask before each skill moves the arm")
    add("--dry-run", action="store_true", default=None, help="see and plan, but move nothing")
    add("--video", action="store_true", default=None, help="record every camera frame")
    add = parser.add_argument_group("simulation").add_argument
    add("--sim", choices=["mujoco", "gazebo", "none"], help="none is for a real robot")
    add("--scene", type=_path, metavar="FILE", help="the objects on the table")
    add("--seed", type=_seed, metavar="N", help="decides what the scene leaves open (default: 0)")
    add(
        "--disturb",
        action="append",
        metavar="NAME",
        help="drop, knock-over, steal or place-noise; repeatable",
    )
    add("--viewer", action="store_true", default=None, help="show the simulation in a window")
    add("--real-time", action="store_true", default=None, help="run no faster than a real robot")


def _speech(given: str) -> str:
    if any("\ud800" <= character <= "\udfff" for character in given):
        raise argparse.ArgumentTypeError("is not text in this terminal's encoding")
    text = " ".join("".join(c if c.isprintable() else " " for c in given).split())
    if not 0 < len(text) <= _MAX_CHARACTERS:
        raise argparse.ArgumentTypeError(f"must have from 1 to {_MAX_CHARACTERS} characters")
    return text


def _path(given: str) -> Path:
    if not given or not given.isprintable():
        raise argparse.ArgumentTypeError(f"{given!r} is not a usable path")
    return Path(given).absolute()


def _seed(given: str) -> int:
    if not given.isdecimal() or int(given) >= 2**32:
        raise argparse.ArgumentTypeError(f"must be a whole number from 0 to {2**32 - 1}")
    return int(given)
