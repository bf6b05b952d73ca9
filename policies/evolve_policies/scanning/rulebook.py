"""The rule files: the built-in ones, and a person's own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import yaml
from pydantic import BeforeValidator, Field, ValidationError

from evolve.errors import EvolveError
from evolve.model.scans import ScanLevel, Verdict
from evolve.model.value import Value
from evolve_policies.scanning.sentences import Grammar
from evolve_policies.scanning.shapes import Shape, Term
from evolve_policies.scanning.vocabulary import Vocabulary

PACKAGE = Path(__file__).parent
BUILT_IN = PACKAGE / "rules"
DENIED = "not "


def _split(value: object) -> object:
    return [line.strip() for line in value.splitlines() if line.strip()] if isinstance(value, str) else value


Lines = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A list, or a block of text with one entry a line."""


class Rule(Value):
    id: str = Field(pattern=r"^[a-z0-9.-]+$")
    reason: str
    verdict: Verdict = Verdict.HOLD
    """What strong evidence leads to. Doubt never does more than hold."""
    strong: Lines = ()
    """Shapes that stop any skill."""
    doubtful: Lines = ()
    """Shapes that stop only machine-written text."""
    fix: str = ""
    """An expression for the fix that a lesson recommends."""
    consent: bool = False
    """Whether the act is acceptable once a person agrees to it."""
    literal: bool = False
    """Whether the text does harm by being there, even inside a warning. It is then never quoted."""
    stops: Lines = ()
    passes: Lines = ()

    def objects_to(self, fix: str) -> bool:
        return bool(self.fix and re.search(self.fix, fix, re.IGNORECASE | re.VERBOSE))


class RuleShape(NamedTuple):
    rule: Rule
    shape: Shape
    strong: bool


class Sign(NamedTuple):
    terms: tuple[Term, ...]
    """All of them must be in one passage."""
    weight: int
    denied: bool = False
    """Whether the terms count where they are negated, and only there."""


class RuleFile(Value):
    verbs: dict[str, str] = Field(default_factory=dict)
    nouns: dict[str, str] = Field(default_factory=dict)
    words: dict[str, str] = Field(default_factory=dict)
    signs: dict[str, int] = Field(default_factory=dict)
    """Terms, each with a weight, that make strong evidence of a doubtful order beside them."""
    hints: dict[str, int] = Field(default_factory=dict)
    """Terms, each with a weight, that raise a doubt where no shape does."""
    rules: tuple[Rule, ...] = ()
    doubts: dict[str, Lines] = Field(default_factory=dict)
    """More doubtful shapes for rules that exist, by id."""


class Rulebook:
    def __init__(self, own_rules: Path | None = None, level: ScanLevel = ScanLevel.LEARNED) -> None:
        self.grammar = Grammar(yaml.load((PACKAGE / "grammar.yaml").read_bytes(), yaml.CSafeLoader))
        self.vocabulary = Vocabulary()
        self.rules: dict[str, Rule] = {}
        self.shapes: list[RuleShape] = []
        self.signs: list[Sign] = []
        self.hints: list[Sign] = []
        self._load([*sorted(BUILT_IN.glob("*.yaml")), *_rule_files(own_rules)])
        if level is ScanLevel.LEARNED:  # Last, so that the rules above mean the same at both levels.
            self._load(_rule_files(BUILT_IN / "learned"))

    def _load(self, paths: list[Path]) -> None:
        files = {path: self._read(path) for path in paths}
        for path, file in files.items():
            check = not path.is_relative_to(BUILT_IN)  # Expressions otherwise compile on first use.
            for rule in file.rules:
                with _blaming(f"{path}, rule {rule.id}"):
                    self._add(rule, check)
            with _blaming(str(path)):
                self.signs += self._signs(file.signs)
                self.hints += self._signs(file.hints)
                for name, sources in file.doubts.items():
                    if name not in self.rules:
                        raise ValueError(f"no rule has the id {name}")
                    self._add_shapes(self.rules[name], sources, check)

    def _signs(self, weights: dict[str, int]) -> list[Sign]:
        return [
            Sign(
                tuple(map(self.vocabulary.term, terms.removeprefix(DENIED).split())),
                n,
                terms.startswith(DENIED),
            )
            for terms, n in weights.items()
        ]

    def _read(self, path: Path) -> RuleFile:
        with _blaming(str(path)):
            file = RuleFile.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader) or {})
        for listings, add in (
            (file.verbs, self.vocabulary.add_verbs),
            (file.nouns, self.vocabulary.add_nouns),
            (file.words, self.vocabulary.add_words),
        ):
            for name, listing in listings.items():
                add(name, listing)
        return file

    def _add(self, rule: Rule, check: bool) -> None:
        if self.rules.setdefault(rule.id, rule) is not rule:
            raise ValueError("another rule has this id")
        self._add_shapes(rule, (*rule.strong, *rule.doubtful), check)
        if check:
            rule.objects_to("")

    def _add_shapes(self, rule: Rule, sources: Lines, check: bool) -> None:
        for source in sources:
            shape = Shape.parse(source, self.vocabulary)
            self.shapes.append(RuleShape(rule, shape, source in rule.strong))
            if check:
                shape.pattern.search(b"")


def revision(own_rules: Path | None) -> str:
    """A digest of the rules and of the code that applies them."""
    paths = [*sorted(PACKAGE.glob("*.py")), *_rule_files(PACKAGE), *_rule_files(own_rules)]
    digest = sha256()
    for path in paths:
        with _blaming(str(path)):
            digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _rule_files(folder: Path | None) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml")) if folder else []


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, yaml.YAMLError, re.error) as error:
        problem = " ".join(str(error).split())
        if isinstance(error, ValidationError):
            first = error.errors()[0]
            problem = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise EvolveError(f"Cannot use the scan rules in {place}: {problem}. Correct the file.") from error
