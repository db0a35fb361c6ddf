"""The examples in the goal prompts."""

from pathlib import Path

import yaml

from monologue_core.grounding import ground
from monologue_core.steps import Cannot, Stack, reply_shape


def test_the_examples_in_the_prompt_are_valid_steps(domain):
    for example in domain.goal_examples:
        steps = reply_shape([]).model_validate({"steps": example.steps}).steps
        assert len({isinstance(step, Cannot) for step in steps}) <= 1


def test_the_seen_prompt_has_examples_of_the_seen_tasks_only(toy, domain):
    file = Path(__file__).parents[3] / "config/prompts/seen.yaml"
    blocks = ("brown block", "cyan block", "pink block")
    scene = toy(*blocks, "purple bowl", "orange bowl", "yellow bowl").observe()
    for example in yaml.safe_load(file.read_text())["goal_examples"]:
        (step,) = reply_shape([]).model_validate({"steps": example["steps"]}).steps
        (targets,) = {fact.targets for fact in ground([step], scene, domain).facts}
        assert len(targets) == (0 if isinstance(step, Stack) else 1)
