"""The objects that can lie on the simulated table. One is named by colour and kind: "red bowl"."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    width: float
    height: float
    mass: float
    hollow: bool


KINDS = {
    "block": Kind(width=0.04, height=0.04, mass=0.05, hollow=False),
    "bowl": Kind(width=0.13, height=0.04, mass=0.15, hollow=True),
}

BOWL_FLOOR_RADIUS = 0.054
BOWL_THICKNESS = 0.003

COLOURS = {
    "blue": (0.08, 0.18, 0.90),
    "red": (0.88, 0.06, 0.06),
    "green": (0.10, 0.62, 0.14),
    "orange": (1.00, 0.48, 0.03),
    "yellow": (0.98, 0.90, 0.08),
    "purple": (0.50, 0.12, 0.72),
    "pink": (1.00, 0.52, 0.72),
    "cyan": (0.08, 0.88, 0.90),
    "brown": (0.42, 0.25, 0.13),
    "gray": (0.50, 0.50, 0.50),
}

NAMES = tuple(f"{colour} {kind}" for kind in KINDS for colour in COLOURS)


def kind_of(name: str) -> Kind:
    return KINDS[name.split()[-1]]


def colour_of(name: str) -> tuple[float, float, float]:
    return COLOURS[name.split()[0]]
