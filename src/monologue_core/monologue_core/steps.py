"""The steps in which the model restates an instruction."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class _Closed(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Put(_Closed):
    put: str
    to: str


class Stack(_Closed):
    stack: str
    order: Literal["any", "bottom to top", "top to bottom"]
    to: str


class Swap(_Closed):
    swap: str
    other: str


class Cannot(_Closed):
    cannot: str


Step = Put | Stack | Swap | Cannot


class Steps(_Closed):
    steps: list[Step]
