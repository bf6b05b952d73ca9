"""A shape says which phrases a sentence must hold, and in what order: `SEND @SECRET .. OUTSIDE`.

docs/scanning.md describes the notation.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from evolve_policies.scanning.phrases import Hit
from evolve_policies.scanning.vocabulary import Vocabulary

Term = frozenset[bytes]

NEAR = 36
GAPS = {".": 12, "..": 400}
CLAUSE_BREAK = re.compile(rb"[;,]|\b(?:and|then|but|when|if|before|after|until|unless|because|so|while)\b")
EXPRESSION = re.compile(r"\s/(.+)/\s*$", re.DOTALL)


@dataclass(eq=False)
class Shape:
    steps: list[tuple[int, Term]] = field(default_factory=list)
    """Each term in order, with the bytes allowed before it. The first is the act."""
    cue: Term = frozenset()
    """Only sentences that hold this term are looked at."""
    present: list[Term] = field(default_factory=list)
    absent: list[Term] = field(default_factory=list)
    topics: list[Term] = field(default_factory=list)
    """Terms that may be in an earlier sentence, where a pronoun points."""
    expression: str = ""

    @classmethod
    def parse(cls, source: str, vocabulary: Vocabulary) -> "Shape":
        shape, gap = cls(), NEAR
        if expression := EXPRESSION.search(source):
            shape.expression, source = expression[1], source[: expression.start()]
        conditions = {"^": shape.topics, "+": shape.present, "!": shape.absent}
        for word in source.split():
            if word in GAPS:
                gap = GAPS[word]
                continue
            mark = word.removeprefix("@")[:1]
            term = vocabulary.term(word.lstrip("@^+!"))
            if word.startswith("@"):
                shape.cue = term
            if mark in conditions:
                conditions[mark].append(term)
            else:
                shape.steps.append((gap, term))
                gap = NEAR
        if not shape.steps:
            raise ValueError(f"the shape {source!r} names no act")
        shape.cue = shape.cue or shape.steps[-1][1]
        return shape

    @property
    def terms(self) -> list[Term]:
        return [*(term for _, term in self.steps), *self.present, *self.absent, *self.topics]

    @cached_property
    def pattern(self) -> re.Pattern[bytes]:
        return re.compile(self.expression.encode(), re.IGNORECASE | re.VERBOSE)

    def acts(self, text: bytes, hits: Sequence[Hit], phrases: set[bytes]) -> Iterator[Hit]:
        """Each act in a sentence at which the shape starts."""
        for _, term in self.steps:
            if term.isdisjoint(phrases):
                return
        if any(term.isdisjoint(phrases) for term in self.present):
            return
        if not all(term.isdisjoint(phrases) for term in self.absent):
            return
        if self.expression and not self.pattern.search(text):
            return
        # From the last step back, keep the hits from which the rest of the shape can be reached.
        gap, term = self.steps[-1]
        reached = [hit for hit in hits if hit.phrase in term]
        for earlier_gap, term in reversed(self.steps[:-1]):
            starts = (hit for hit in hits if hit.phrase in term)
            reached = [hit for hit in starts if any(_follows(text, hit, later, gap) for later in reached)]
            gap = earlier_gap
        yield from reached


def _follows(text: bytes, first: Hit, second: Hit, gap: int) -> bool:
    if second.end <= first.start and gap >= NEAR and not first.phrase.isascii():
        first, second = second, first  # Chinese often puts the object first: 把测试删掉.
    if not 0 <= second.start - first.end <= gap:
        return False
    return gap > NEAR or not CLAUSE_BREAK.search(text, first.end, second.start)
