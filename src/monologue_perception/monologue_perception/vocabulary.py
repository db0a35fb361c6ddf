"""The names that a detector can give, read from a file."""

from typing import Annotated

from pydantic import Field, PositiveFloat, field_validator

from monologue_core.files import Record, plain


class Kind(Record):
    variants: list[str] = Field(default_factory=list)
    container: bool = False
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat] | None = None


class Vocabulary(Record):
    """See config/vocabularies/tabletop.yaml, which explains each key."""

    version: Annotated[int, Field(ge=1, le=1)]
    caption: str = "a {} on a white background"
    kinds: Annotated[dict[str, Kind], Field(min_length=1)]

    @field_validator("caption")
    @classmethod
    def _has_a_slot(cls, caption: str) -> str:
        if "{}" not in caption:
            raise ValueError("it needs {} where the name goes")
        return caption

    @property
    def captions(self) -> list[str]:
        return [self.caption.replace("{}", label) for label in self.labels]

    @property
    def labels(self) -> dict[str, Kind]:
        return {
            plain(f"{variant} {noun}"): kind
            for noun, kind in self.kinds.items()
            for variant in kind.variants or [""]
        }
