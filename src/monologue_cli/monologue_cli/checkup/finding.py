"""What a check comes to."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "problem", "skipped"]
    found: str
    fix: str = ""


def ok(check: str, found: str) -> Finding:
    return Finding(check, "ok", found)


def problem(check: str, found: str, fix: str) -> Finding:
    return Finding(check, "problem", found, fix)


def skipped(check: str, why: str) -> Finding:
    return Finding(check, "skipped", why)
