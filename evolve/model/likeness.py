"""Whether a text is a skill that already exists, under another name."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from heapq import nlargest
from importlib.resources import files
from typing import TypeVar

from evolve.model.manifest import Manifest, slug
from evolve.model.skills import SkillVersion
from evolve.text.tokens import words

Key = TypeVar("Key")

SHORTLIST = 30
SAME_TEXT = 0.6
SAME_STEPS = 0.85
LEAST_TERMS = 4


def terms(text: str) -> frozenset[str]:
    """The words that carry meaning, without their English endings."""
    return frozenset(map(_stem, set(words(text)) - _empty_words()))


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0


def same_skill(new: Manifest, existing: Mapping[Key, Manifest]) -> Key | None:
    """The key of the skill that `new` restates: by its name, in most of its words, or in all its steps."""
    name, steps = slug(new.name), terms(new.body)
    text = steps | terms(new.description)

    def likeness(key: Key) -> float:
        old = existing[key]
        if name and slug(old.name) == name:
            return 2
        old_steps = terms(old.body)
        old_text = old_steps | terms(old.description)
        alike = len(text & old_text) / (len(text | old_text) or 1)
        # One step that two skills have in common does not make them one.
        repeats = len(old_steps) >= LEAST_TERMS and share(old_steps, steps) >= SAME_STEPS
        return alike if alike >= SAME_TEXT or (repeats and 3 * len(old_steps) >= len(steps)) else 0

    best = max(existing, key=likeness, default=None)
    return best if best is not None and likeness(best) else None


def nearest(new: Manifest, skills: Iterable[SkillVersion]) -> list[SkillVersion]:
    """The few whose folders are worth reading for `same_skill`, by name and description, best first."""
    name, about = slug(new.name), terms(f"{new.name} {new.description} {new.body}")

    def closeness(skill: SkillVersion) -> tuple[bool, float]:
        return skill.name == name, share(terms(f"{skill.name} {skill.version.description}"), about)

    return nlargest(SHORTLIST, skills, key=closeness)


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    bare = re.sub("(?<=[a-z]{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", bare)


@cache
def _empty_words() -> frozenset[str]:
    lists = tomllib.loads((files("evolve.serve") / "words.toml").read_text("utf-8"))
    return frozenset(words(lists["empty"]))
