"""What a skill is about, and how far two skills are about the same thing."""

import re
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, Self

from evolve.model.folders import Folder
from evolve.model.skills import Version
from evolve.text.tokens import words

RELATED = 0.2
"""Below this overlap, the gate holds a merge."""

FILLER = frozenset(
    words("""a about all also an and any are as at be been being but by can could do does each for from has
    have how if in instructions into is it its just may more of on one or other over overview should skill so some
    step steps such than that the their them then there these they this those to up us use used user uses
    using was we were what when where which while why will with would you your""")
)


class Topic(NamedTuple):
    purpose: frozenset[str]
    """The terms of its description."""
    terms: frozenset[str]
    signatures: frozenset[str]
    fix: str

    @classmethod
    def of(cls, version: Version, folder: Folder) -> Self:
        purpose = terms(folder.manifest.description)
        return cls(purpose, purpose | terms(folder.manifest.body), frozenset(version.signatures), version.fix)

    def overlap(self, other: Self) -> float:
        """From 0 to 1. Lessons share their template's words, so they are compared by failure and fix."""
        if self.signatures and other.signatures:
            same_fix = bool(self.fix) and self.fix == other.fix
            return (bool(self.signatures & other.signatures) + same_fix) / 2
        # One author's skills often share a layout, so like bodies alone do not make a topic.
        return (cosine(self.purpose, other.purpose) + cosine(self.terms, other.terms)) / 2


def cosine(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (sqrt(len(one) * len(other)) or 1)


def terms(text: str) -> frozenset[str]:
    """The words that carry a text's meaning, without their endings."""
    return frozenset(map(stem, set(words(text)) - FILLER))


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)
