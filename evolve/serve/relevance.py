"""Whether a task calls for a skill.

A search always has a best match, and its BM25 score grows with the library. So the decision to stay silent
looks at the task and the one skill alone, and weighs words by a fixed list.
"""

from __future__ import annotations

from math import hypot, log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    Counts = Mapping[str, int]

WEIGHTS = {"empty": 0.0, "common": 0.5}
"""Of the two lists in words.toml. Any other word weighs 1."""

PARTICLES = frozenset("的了是我你在和吗呢请把给个这那或与及就也都のをはがにてでともかすまし")

BODY_WORD = 0.25
LEAST_SHARED = 1.5
"""One word in common is a coincidence, unless it is the skill's whole name."""
THRESHOLD = 1.15


def weight_of(term: str) -> float:
    """For a term that is on neither list."""
    if term.isdigit():
        return WEIGHTS["common" if len(term) > 2 else "empty"]
    if term >= "\u3040":
        # A pair of characters may straddle two words.
        return 0.8 if PARTICLES.isdisjoint(term) else 0.0
    return 1.0 if len(term) > 2 else WEIGHTS["common"]


def relevance(
    task: Counts, name: Counts, description: Counts, body: Counts, weights: Mapping[str, float]
) -> float:
    """A cosine, except that a long task is only partly discounted: one skill serves one part of it."""
    emphasis = dict.fromkeys(body, BODY_WORD) | {term: 1 + log(n) / 2 for term, n in description.items()}
    emphasis |= {term: max(emphasis.get(term, 1), 1) + 1 for term in name}
    skill = {term: times * weights[term] for term, times in emphasis.items() if weights[term]}
    asked = {term: (1 + log(n)) * weights[term] for term, n in task.items() if weights[term]}
    shared = skill.keys() & asked.keys()
    evidence = sum(weights[term] / (1 if emphasis[term] >= 1 else 2) for term in shared)
    named = bool(shared & name.keys()) and all(term in shared for term in name if weights[term])
    if evidence < LEAST_SHARED and not named:
        return 0.0
    overlap = sum(skill[term] * asked[term] for term in shared)
    return float(overlap / hypot(*asked.values()) ** 0.4 / hypot(*skill.values()) ** 0.5)
