"""What a skill is about, and how far two skills are about the same thing."""

from math import sqrt
from typing import NamedTuple, Self

from evolve.model.folders import Folder
from evolve.model.likeness import terms
from evolve.model.skills import Version

RELATED = 0.2
"""Below this overlap, the gate holds a merge."""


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
