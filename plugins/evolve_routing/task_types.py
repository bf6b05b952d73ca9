"""Task types: what is known of each, and which one a task's text belongs to."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Self
from zlib import crc32

from pydantic import Field

from evolve.model.value import Record
from evolve.text.tokens import words

GENERAL = "general"
TERMS_KEPT = 300
NAME_WEIGHT = 2.0
LEAST_MATCH = 0.5


class TaskType(Record):
    """Its key is its name."""

    namespace = "routing.types"

    pinned: str | None = None
    examples: int = 0
    terms: Mapping[int, int] = Field(default_factory=dict)
    """In how many examples each word stood. Words are kept as checksums, so no task can be read here."""

    def taught(self, task: str) -> Self:
        new = terms_of(task)
        # Ties go to the newer word, or a full vocabulary could never change.
        counts = Counter(new) + Counter(self.terms)
        return self.replace(examples=self.examples + 1, terms=dict(counts.most_common(TERMS_KEPT)))


def infer(task: str, known: Iterable[TaskType]) -> str:
    """The type whose name, topic and earlier tasks share the most telling words with this one."""
    types = {each.key: vocabulary(each) for each in known}
    # A built-in topic stands for itself only while none of the user's own types stands for it.
    named = set().union(*map(terms_of, types))
    types |= {name: dict.fromkeys(terms, 1.0) for name, terms in topics().items() if not terms & named}
    matches = dict.fromkeys(types, 0.0)
    for term in terms_of(task):
        weights = {name: weights[term] for name, weights in types.items() if term in weights}
        total = sum(weights.values())
        for name, weight in weights.items():
            matches[name] += weight * weight / total
    best = max(matches, key=matches.__getitem__)
    return best if matches[best] >= LEAST_MATCH else GENERAL


def vocabulary(task_type: TaskType) -> dict[int, float]:
    name = terms_of(task_type.key)
    weights = Counter({term: 1.0 for terms in topics().values() if terms & name for term in terms})
    weights.update(dict.fromkeys(name, NAME_WEIGHT))
    weights.update({term: count / (task_type.examples + 1) for term, count in task_type.terms.items()})
    return dict(weights)


def terms_of(text: str) -> set[int]:
    common = lexicon()["common"]
    telling = (word for word in words(text) if word not in common and not word.isdigit())
    return {crc32(stem(word).encode()) for word in telling}


def stem(word: str) -> str:
    """Enough to join test, tests and testing; or migrate and migration."""
    for ending in ("s", "ing", "ion", "ed", "e"):
        if len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
    return word


@cache
def lexicon() -> dict[str, frozenset[str]]:
    table = tomllib.loads(files("evolve_routing").joinpath("topics.toml").read_text("utf-8"))
    return {name: frozenset(text.split()) for name, text in table.items()}


@cache
def topics() -> dict[str, set[int]]:
    return {name: terms_of(" ".join(each)) for name, each in lexicon().items() if name != "common"}
