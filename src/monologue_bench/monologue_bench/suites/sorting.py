"""Sorting a heap of fruits and bottles onto two plates."""

from functools import partial

from monologue_bench.clutter import add_arguments, episodes
from monologue_bench.clutter.episodes import report

__all__ = ["add_arguments", "report", "run"]

run = partial(episodes.run, "sorting")
