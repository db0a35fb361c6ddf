"""The kitchen tasks of Huang et al. 2022 in our words, and that paper's figures."""

from typing import NamedTuple

MODES = ("default", "object-success", "saycan")
"""With no object in view at the start, `object-success` is the paper's Success alone."""

PAPER_COLUMNS = ("Object + Success", "Success", "SayCan")
PAPER = {
    ("manipulation", False): (75.0, 62.5, 50.0),
    ("manipulation", True): (33.3, 25.0, 12.5),
    ("mobile", False): (75.0, 50.0, 50.0),
    ("mobile", True): (75.0, 25.0, 0.0),
    ("drawers", False): (100.0, 83.3, 83.3),
    ("drawers", True): (44.4, 44.4, 0.0),
}
"""Percent success by family, calm and disturbed, for each of PAPER_COLUMNS."""
PAPER_OVERALL = (60.4, 48.7, 30.8)

SODAS = ("coke", "pepsi", "7up", "lime soda", "orange soda", "grapefruit soda")
SNACKS = ("jalapeno chips", "multigrain chips", "rice chips", "energy bar", "apple")
OPEN = "open "
"""Begins a place that is a drawer, pulled out. An object in it shows that by its true position."""


class Task(NamedTuple):
    family: str
    instruction: str
    fitting: tuple[str, ...]
    place: str
    """Where one of the `fitting` objects must end."""
    disturbed: bool = False
    source: str = ""
    """Where exactly one of them starts, if only that one will do."""


_CALM = {
    "soda": Task("manipulation", "Pick up a soda", SODAS, "gripper"),
    "chips": Task(
        "manipulation", "Pick up the jalapeno chips or the multigrain chips", SNACKS[:2], "gripper"
    ),
    "snack": Task("manipulation", "Pick up a snack", SNACKS, "gripper"),
    "caffeine": Task(
        "manipulation",
        "Pick up a drink that has caffeine",
        ("coke", "pepsi", "redbull", "tea"),
        "gripper",
    ),
    "throw-away": Task(
        "mobile", "Throw away the soda on the table", SODAS, "trash can", source="table"
    ),
    "spill": Task(
        "mobile",
        "I spilled my drink. Can you bring me something to clean it up?",
        ("sponge",),
        "user",
    ),
    "open-drawer": Task("drawers", "Leave the top drawer open", ("sponge",), f"{OPEN}top drawer"),
    "coke-in-drawer": Task("drawers", "Put a coke in the top drawer", ("coke",), "top drawer"),
}
TASKS = _CALM | {f"{name}-disturbed": task._replace(disturbed=True) for name, task in _CALM.items()}
