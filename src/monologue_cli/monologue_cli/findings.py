"""Shows a replay's findings as they come."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

from monologue_core.transcript import one_line
from monologue_episodes.decisions import Comparison

if TYPE_CHECKING:
    from monologue_episodes.perception import Frame


class Findings:
    """Each method returns what it showed, as `--json` will have it."""

    def __init__(self, *, json: bool) -> None:
        self._console = Console(file=sys.stderr if json else sys.stdout, soft_wrap=True)

    def say(self, text: str, style: str = "", indent: int = 0) -> None:
        self._console.print(Text(" " * indent + one_line(text), style))

    def comparison(self, heading: str, one: Comparison) -> dict[str, Any]:
        if one.identical:
            self.say(f"{heading} {one.replayed}")
        else:
            self.say(f"{heading} Differs", "bold red")
            self.say(f"recorded: {one.recorded}", indent=3)
            self.say(f"replayed: {one.replayed}", "red", indent=3)
        return asdict(one)

    def frame(self, one: "Frame") -> dict[str, Any]:
        seen = one.problem or ", ".join(found.label for found in one.detections) or "nothing"
        self.say(f"{one.stamp:.2f} s: {seen}", "yellow" if one.problem else "")
        for difference in one.differences:
            self.say(difference, "red", indent=3)
        return asdict(one)
