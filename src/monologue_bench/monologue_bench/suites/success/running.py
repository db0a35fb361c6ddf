"""Runs the tabletop's detector, tracker and both success detectors in here, a scene an episode."""

import functools
import random
from argparse import Namespace
from pathlib import Path

from monologue_bench import provenance
from monologue_bench.attempts import table, tabletop
from monologue_bench.campaign import Campaign, cross
from monologue_bench.store import Case, Record
from monologue_bench.suites.success import PLAIN, TASKS
from monologue_bringup import graph
from monologue_core import files
from monologue_core.domain import Domain
from monologue_core.errors import BadInputError
from monologue_core.scene import Thing
from monologue_perception import detector, detector_node, success, success_node
from monologue_perception.clip_success.encoder import PatchEncoder
from monologue_perception.clip_success.judge import Judge, locate
from monologue_perception.table import Table
from monologue_perception.vocabulary import Vocabulary


def run(options: Namespace, campaign: Campaign) -> None:
    heads = locate(options.heads)

    @functools.cache
    def parts() -> tuple[Judge, detector.Detector]:
        campaign.show("loading the models")
        return Judge(heads, PatchEncoder), _detector()

    def play(case: Case) -> Record:
        judge, loaded = parts()
        plain = case.task == PLAIN
        colours = (*table.SEEN, *table.HELD_OUT) if plain else table.HELD_OUT
        chance = random.Random(f"{case.task} {case.seed}")  # no training scene's, at any seed
        staged = tabletop.stage(chance, colours, loaded.detect, plain=plain)
        attempts = [_judged(one, judge) for one in staged]
        wrong = sum((one["probability"] >= 0.5) != one["worked"] for one in attempts)
        reason = f"{wrong} of {len(attempts)} attempts misjudged" if wrong else ""
        return {"success": not wrong, "reason": reason, "attempts": attempts}

    tasks = list(dict.fromkeys(options.task or TASKS))
    fixed = {"seed": options.seed, "heads": provenance.fingerprint(heads)}
    campaign.run(fixed, cross(["default"], tasks, options.seed, options.episodes), play)


def _judged(staged: tabletop.Staged, judge: Judge) -> Record:
    attempt, after = staged.attempt, staged.scene_after
    if not (opinion := judge.opinion(attempt)):
        raise BadInputError(f"these heads have not learnt to judge {attempt.form}")
    now = [after[one.id] if isinstance(one, Thing) else one for one in attempt.call.arguments]
    return {
        "form": attempt.form,
        "fate": staged.fate,
        "worked": staged.worked,
        "foresight": round(opinion.foresight, 4),
        "probability": round(opinion.probability, 4),
        "rule": success.judge(now, success_node.Settings.tolerance).succeeded,
    }


def _detector() -> detector.Detector:
    given = graph.resolve([graph.read("graph", "tabletop")])["detector"].parameters
    settings = detector_node.Settings(domain=given["domain"], vocabulary=given["vocabulary"])
    surface = Table(files.load(Path(settings.domain), Domain).workspace, settings.min_height)
    return detector.load(settings.model, files.load(Path(settings.vocabulary), Vocabulary), surface)
