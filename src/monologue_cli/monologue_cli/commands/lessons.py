"""List, add or remove the lessons that the robot has learnt."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from monologue_bringup.options import LESSONS, path, speech
from monologue_core.errors import BadInputError

if TYPE_CHECKING:
    from monologue_core.reflexion.lessons import Lesson


def add_arguments(parser: argparse.ArgumentParser) -> None:
    verbs = parser.add_subparsers(dest="verb", metavar="VERB")
    listing = verbs.add_parser("list", help="number and show them (the default)")
    adding = verbs.add_parser("add", help="teach one")
    add = adding.add_argument
    add("text", type=speech, metavar="TEXT", help="one or two plain sentences")
    add("--leave", type=speech, metavar="OBJECT", help="not to be moved, if another will do")
    add("--avoid", type=speech, metavar="TARGET", help="not to be a target, if another will do")
    add("--prefer", type=speech, metavar="NAME", help="to be chosen, where there is a choice")
    add("--task", type=speech, metavar="INSTRUCTION", help="one that it is always recalled for")
    removing = verbs.add_parser("remove", help="forget some")
    removing.add_argument("numbers", nargs="+", type=int, metavar="N", help="as listed")
    for one in (parser, listing, adding, removing):
        add, unset = one.add_argument, argparse.SUPPRESS  # so that they may stand on either side
        add("--lessons", type=path, default=unset, metavar="FILE", help=f"(default: {LESSONS})")
        add("--json", action="store_true", default=unset, help="print the list as a JSON object")
    parser.set_defaults(needs_ros=False, lessons=None, json=False)


def run(options: argparse.Namespace) -> int:
    from monologue_core.reflexion.store import LessonFile

    file = LessonFile(options.lessons or path(LESSONS))
    if options.verb == "add":
        file.keep(_taught(options))
    elif options.verb == "remove":
        for lesson in file.remove(options.numbers):
            print(f"Removed: {_lines(lesson)[0]}", file=sys.stderr)
    elif options.lessons and not file.path.exists():
        raise BadInputError(f"{file.path}: there is no such file")
    lessons = file.read()
    if options.json:
        rows = [one.model_dump() | {"retired": one.retired} for one in lessons]
        print(json.dumps({"lessons": rows}))
    elif not lessons:
        print(f"No lessons in {file.path}.", file=sys.stderr)
    else:
        for number, lesson in enumerate(lessons, 1):
            print(f"{number:3}  " + "\n       ".join(_lines(lesson)))
    return 0


def _taught(options: argparse.Namespace) -> "Lesson":
    from monologue_core.reflexion.lessons import Lesson, brief

    if brief(options.text) != options.text:
        raise BadInputError("a lesson is one or two plain sentences, of at most 300 characters")
    details = {key: getattr(options, key) for key in ("leave", "avoid", "prefer", "task")}
    return Lesson(lesson=options.text, **details)


def _lines(lesson: "Lesson") -> list[str]:
    from monologue_core.reflexion.lessons import brief
    from monologue_core.transcript import one_line

    details = lesson.model_dump(exclude={"lesson"}, exclude_defaults=True)
    if (read := brief(lesson.lesson)) != " ".join(lesson.lesson.split()):
        details["the model reads only"] = read or "(nothing)"
    lines = ["(retired) " * lesson.retired + lesson.lesson]
    return list(map(one_line, lines + [f"{key}: {value}" for key, value in details.items()]))
