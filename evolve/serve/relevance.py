"""Whether a task calls for a skill.

A search always has a best match, and its BM25 score grows with the library. So the measures here compare
the task with the one skill alone, and weigh words by a fixed list.
"""

from __future__ import annotations

from math import hypot, log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    Counts = Mapping[str, int]
    Vector = Mapping[str, float]

WEIGHTS = {"empty": 0.0, "common": 0.5}
"""Of the two lists in words.toml. Any other word weighs 1."""

PARTICLES = frozenset("的了是我你在和吗呢请把给个这那或与及就也都のをはがにてでともかすまし")

BODY_WORD = 0.25
"""Against 1 for a word of the description, and 2 for one of the name."""

PAIR = 1.85
"""Half of all pairs of characters straddle two words and match nothing, so a match counts for more."""

OVERLAP = 1.22
COSINE = 0.36


def is_pair(term: str) -> bool:
    """Whether it is from a script that is written without spaces."""
    return term >= "\u3040"


def weight_of(term: str) -> float:
    """For a term that is on neither list."""
    if term.isdigit():
        return WEIGHTS["common" if len(term) > 2 else "empty"]
    if is_pair(term):
        return float(PARTICLES.isdisjoint(term))
    return 1.0 if len(term) > 2 else WEIGHTS["common"]


def profile_of(name: Counts, description: Counts, body: Counts, weights: Vector) -> dict[str, float]:
    """How much each of a skill's terms stands for it."""
    emphasis = dict.fromkeys(body, BODY_WORD) | {term: 1 + log(n) / 2 for term, n in description.items()}
    emphasis |= {term: max(emphasis.get(term, 1), 1) + 1 for term in name}
    return {term: round(times * weights[term], 4) for term, times in emphasis.items() if weights[term]}


def overlap(task: Vector, profile: Vector) -> float:
    """Like a cosine, but length is only partly discounted: one skill serves one part of a long task."""
    product = _product(task, profile, PAIR)
    return product and float(product / _size(task) ** 0.4 / _size(profile) ** 0.5)


def is_relevant(task: Vector, profile: Vector, weights: Vector, skills: int) -> bool:
    """Either they have a lot in common, or what they have in common is most of both."""
    # A word that only the skill's body has counts half.
    words_shared = sum(min(weights[term], 2 * profile[term]) for term in task.keys() & profile.keys())
    if words_shared >= 1.5 and overlap(task, profile) >= OVERLAP:
        return True
    # A single word can carry this, and each further skill is one more chance of such a coincidence.
    cosine = COSINE + 0.03 * log(max(skills, 1))
    return words_shared >= 1 and _product(task, profile) >= cosine * _size(task) * _size(profile)


def _product(task: Vector, profile: Vector, pair: float = 1) -> float:
    shared = task.keys() & profile.keys()
    return sum(task[term] * profile[term] * (pair if is_pair(term) else 1) for term in shared)


def _size(vector: Vector) -> float:
    return hypot(*vector.values())
