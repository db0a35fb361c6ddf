"""Have a running graph point the tool at an object, to check the calibration by eye."""

import argparse

from monologue_bringup.options import namespace, speech


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=speech, metavar="NAME", help='the object, like "red block"')
    parser.add_argument("--namespace", type=namespace, help="of a graph launched in one")


def run(options: argparse.Namespace) -> int:
    from monologue_cli.pointing import point_at

    return 0 if point_at(options.name, options.namespace) else 1
