"""What a detector reports, and how that travels as a message."""

from dataclasses import dataclass

from monologue_core.scene import Shape
from monologue_interfaces.msg import Detection
from monologue_ros.convert import shape_from_msg, shape_to_msg


@dataclass(frozen=True)
class Sighting:
    """One object in one frame; see Detection.msg."""

    scores: dict[str, float]
    shape: Shape
    pixels: int
    image_box: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def label(self) -> str:
        return max(self.scores, key=self.scores.__getitem__)

    def to_msg(self) -> Detection:
        labels = sorted(self.scores, key=self.scores.__getitem__, reverse=True)
        return Detection(
            labels=labels,
            scores=[self.scores[label] for label in labels],
            shape=shape_to_msg(self.shape),
            pixels=self.pixels,
            image_box=list(self.image_box),
        )

    @classmethod
    def from_msg(cls, found: Detection) -> "Sighting":
        scores = dict(zip(found.labels, found.scores, strict=True))
        return cls(scores, shape_from_msg(found.shape), found.pixels, tuple(found.image_box))
