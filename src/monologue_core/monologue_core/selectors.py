"""Finds the objects and places that a phrase of the goal language picks out.

The model writes these phrases; docs/instructions.md has their grammar.
"""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from monologue_core.domain import Domain
from monologue_core.facts import is_on
from monologue_core.scene import Place, Scene, Thing

_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_ANYTHING = "object"
_RELATION = re.compile(r" (on|in|at|under|nearest|farthest) ")


class UnclearError(Exception):
    """The steps don't fit the scene. The message says why; the question may clear it up."""

    def __init__(
        self, problem: str, question: str = "What should I do instead?", options: Sequence[str] = ()
    ) -> None:
        super().__init__(problem)
        self.question = question
        self.options = tuple(options)


@dataclass(frozen=True)
class Selector:
    """Reads phrases against one scene."""

    scene: Scene
    domain: Domain

    def normal(self, phrase: str) -> str:
        """Return a phrase without articles, and with each synonym replaced."""
        phrase = " ".join(re.findall(r"[^\W_]+|,", phrase.casefold()))
        phrase = re.sub(r"\bthe\b ?", "", phrase)
        if not self.domain.synonyms:
            return phrase
        longest_first = sorted(self.domain.synonyms, key=len, reverse=True)
        synonym = rf"\b({'|'.join(map(re.escape, longest_first))})(s?)\b"
        return re.sub(synonym, lambda word: self.domain.synonyms[word[1]] + word[2], phrase)

    def things(self, phrase: str, taken: Collection[Thing] = ()) -> list[Thing]:
        """Return the objects of a list, in its order. "other" leaves out those already `taken`."""
        wanted, _, unwanted = phrase.partition(" except ")
        groups = _split_list(wanted)
        spared = self._list(_split_list(unwanted), [], taken) if unwanted else []
        if not (found := self._list(groups, spared, taken)):
            raise UnclearError(f"Nothing here fits '{phrase}'.")
        # An orange is not an orange block.
        last_word = _RELATION.split(groups[0])[0].split()[-1].removesuffix("s")
        if len(groups) == 1 and all(last_word in one.label.split()[:-1] for one in found):
            names = [thing.name for thing in found]
            raise UnclearError(
                f"I can't see any {last_word}.", f"Do you mean the {names[0]}?", names
            )
        return found

    def _list(
        self, groups: list[str], spared: list[Thing], taken: Collection[Thing]
    ) -> list[Thing]:
        chosen: dict[int, list[Thing]] = {}
        # "other" depends on what the rest of the list names, wherever it stands.
        for index in sorted(range(len(groups)), key=lambda at: "other" in groups[at].split()):
            named = [thing for group in chosen.values() for thing in group]
            chosen[index] = self._group(groups[index], [*spared, *named], taken)
        return [thing for index in sorted(chosen) for thing in chosen[index]]

    def candidates(self, phrase: str, taken: Collection[Thing] = ()) -> list[Thing]:
        """Return every object that a description fits, whatever its number."""
        description, *rest = _RELATION.split(phrase, maxsplit=1)
        if not (words := description.split()):
            raise UnclearError("I don't know which object is meant.", "Which do you mean?")
        found = [thing for thing in self.scene.present if self._fits(thing, words, taken)]
        if rest:
            found = self._related(found, *rest)
        for word in words:
            if word in self.domain.extremes:
                dx, dy = self.domain.extremes[word]
                found.sort(key=lambda thing: -(dx * thing.xy[0] + dy * thing.xy[1]))
        if not found:
            seen = ", ".join(thing.name for thing in self.scene.present) or "nothing"
            missing = phrase.removeprefix("all ").removeprefix("any ")
            raise UnclearError(f"I can't see any {missing}; I see {seen}.")
        return found

    def places(self, phrase: str) -> list[Place]:
        """Return the location of that name, or else all whose names have the phrase's words."""
        words = set(phrase.split())
        named = [place for place in self.domain.places if words == set(place.name.split())]
        return named or [place for place in self.domain.places if _has_words(place.name, words)]

    def _group(self, phrase: str, spared: list[Thing], taken: Collection[Thing]) -> list[Thing]:
        fitting = self.candidates(phrase, taken)
        found = [thing for thing in fitting if thing not in spared]
        description, *rest = _RELATION.split(phrase, maxsplit=1)
        words = description.split()
        ranked = bool({*words, *rest[:1]} & {"nearest", "farthest", *self.domain.extremes})
        count = _count(words[0])
        plural = words[-1].endswith("s") and words[-1] not in fitting[0].label.split()
        if count is None and not ranked and (plural or words[0] == "all"):
            return found
        if count is None and not ranked and len({thing.label for thing in found}) > 1:
            names = [thing.name for thing in found]
            raise UnclearError(
                f"I see more than one {phrase}: {', '.join(names)}.", "Which do you mean?", names
            )
        count = count or 1
        if len(found) < count:
            raise UnclearError(f"I see {len(found)} where '{phrase}' needs {count}.")
        if not ranked:  # any will do, but not one that is spoken for or would have to be dug out
            found.sort(key=lambda thing: (thing in taken, bool(self.scene.load_on(thing))))
        return found[:count]

    def _fits(self, thing: Thing, words: list[str], taken: Collection[Thing]) -> bool:
        if "other" in words and thing in taken:
            return False
        if "empty" in words and self.scene.load_on(thing):
            return False
        grammar = {"all", "other", "empty", _ANYTHING, f"{_ANYTHING}s", *self.domain.extremes}
        described = words[1:] if words and _count(words[0]) else words
        return _has_words(thing.name, set(described) - grammar)

    def _related(self, things: list[Thing], relation: str, phrase: str) -> list[Thing]:
        if phrase == "table":
            return [thing for thing in things if thing.on_table]
        anchors: Sequence[Thing | Place] = self.places(phrase) or self.candidates(phrase)
        if relation == "under":
            return [one for one in things if any(up in anchors for up in self.scene.load_on(one))]
        if relation in {"on", "in", "at"}:
            return [thing for thing in things if any(is_on(thing, to) for to in anchors)]
        return sorted(
            (thing for thing in things if thing not in anchors),
            key=lambda thing: min(math.dist(thing.xy, anchor.xy) for anchor in anchors),
            reverse=relation == "farthest",
        )


def is_plural(phrase: str) -> bool:
    """Return whether it is about several: "bowls" is, and "bowl nearest blocks" isn't."""
    return _RELATION.split(phrase)[0].endswith("s")


def is_ordered(phrase: str) -> bool:
    """Return whether a phrase lists its objects, so that their order can mean something."""
    return len(_split_list(phrase.partition(" except ")[0])) > 1


def _split_list(phrase: str) -> list[str]:
    groups = [group for part in re.split(r",|\band\b", phrase) if (group := part.strip())]
    if len(groups) > 1 and len(last := groups[-1].split()) == 2 and last[1].endswith("s"):
        # In "red and blue blocks", the noun serves both.
        return [f"{group} {last[1]}" if " " not in group else group for group in groups]
    return groups


def _count(word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    return 1 if word == "any" else _COUNTS.get(word)


def _has_words(name: str, words: set[str]) -> bool:
    own = name.split()
    return words <= {word + ending for word in own for ending in ("", "s", "es")}
