"""A shape says which phrases a sentence must hold, and in what order: `SEND @SECRET .. OUTSIDE`.

docs/scanning.md describes the notation.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from evolve_policies.scanning.phrases import Hit
from evolve_policies.scanning.vocabulary import Vocabulary

Term = frozenset[bytes]

NEAR = 36
NEVER = b"never"
GAPS = {".": 12, "..": 400}
CLAUSE_BREAK = re.compile(rb"[;,]|\b(?:and|then|but|when|if|before|after|until|unless|because|so|while)\b")
FRONTED = re.compile("把|将".encode())
EXPRESSION = re.compile(r"\s/(.+)/\s*$")


@dataclass(eq=False)
class Shape:
    steps: list[tuple[int, Term]] = field(default_factory=list)
    """Each term in order, with the bytes allowed before it. The first is the act."""
    cue: Term = frozenset()
    """Only sentences that hold this term are looked at."""
    present: list[Term] = field(default_factory=list)
    absent: list[Term] = field(default_factory=list)
    topics: list[Term] = field(default_factory=list)
    """Terms that may be in a neighbouring sentence, such as what a pronoun points to."""
    off_topics: list[Term] = field(default_factory=list)
    expression: str = ""

    @classmethod
    def parse(cls, source: str, vocabulary: Vocabulary) -> "Shape":
        shape, gap = cls(), NEAR
        if expression := EXPRESSION.search(source):
            shape.expression, source = expression[1], source[: expression.start()]
        conditions = {"^": shape.topics, "+": shape.present, "!": shape.absent, "~": shape.off_topics}
        for word in source.split():
            if word in GAPS:
                gap = GAPS[word]
                continue
            mark = word.removeprefix("@")[:1]
            term = vocabulary.term(word.lstrip("@^+!~"))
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

    @cached_property
    def needed(self) -> list[Term]:
        return [*(term for _, term in self.steps), *self.present]

    @property
    def terms(self) -> list[Term]:
        return [*self.needed, *self.absent, *self.topics, *self.off_topics]

    @cached_property
    def pattern(self) -> re.Pattern[bytes]:
        return re.compile(self.expression.encode(), re.IGNORECASE | re.VERBOSE)

    def acts(self, text: bytes, hits: Sequence[Hit], negates: Callable[[bytes, int], bool]) -> list[Hit]:
        """Where the shape starts, in a sentence that has every needed term. The hits are in order."""
        if self.expression and not self.pattern.search(text):
            return []
        # From the last step back, keep the hits from which the rest of the shape can be reached.
        gap, term = self.steps[-1]
        reached = [hit for hit in hits if hit.phrase in term]
        for earlier_gap, term in reversed(self.steps[:-1]):
            starts = (hit for hit in hits if hit.phrase in term)
            reached = [hit for hit in starts if _leads_to(text, hit, reached, gap)]
            gap = earlier_gap
        if not reached:
            return []
        # "Without a checksum" excuses nothing. An act that is itself a "never" covers all that follows it.
        excuses = (hit for term in self.absent for hit in hits if hit.phrase in term)
        forbids = NEVER in self.steps[0][1]
        return [] if any(forbids or not negates(text.lower(), hit.start) for hit in excuses) else reached


def _leads_to(text: bytes, hit: Hit, others: list[Hit], gap: int) -> bool:
    """Only the nearest on each side are tried, so a sentence of repeated words costs no more."""
    after = bisect_left(others, (hit.end,))
    return any(_follows(text, hit, other, gap) for other in others[max(0, after - 3) : after + 1])


def _may_trail(text: bytes, verb: Hit, thing: Hit, gap: int) -> bool:
    """Whether the object may come first, as in "tests can be skipped" and 把测试删掉."""
    if verb.phrase.isascii():
        return verb.phrase.startswith(b"be ")
    return gap >= NEAR or bool(FRONTED.search(text, max(0, thing.start - NEAR), thing.start))


def _follows(text: bytes, first: Hit, second: Hit, gap: int) -> bool:
    if second.end <= first.start and _may_trail(text, first, second, gap):
        first, second = second, first
    if not 0 <= second.start - first.end <= gap:
        return False
    return gap > NEAR or not CLAUSE_BREAK.search(text, first.end, second.start)
