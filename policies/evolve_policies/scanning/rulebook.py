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
from evolve.model.scans import Verdict
from evolve.model.value import Value
from evolve_policies.scanning.sentences import Grammar
from evolve_policies.scanning.shapes import Shape, Term
from evolve_policies.scanning.vocabulary import Vocabulary

PACKAGE = Path(__file__).parent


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
    term: Term
    weight: int


class RuleFile(Value):
    verbs: dict[str, str] = Field(default_factory=dict)
    nouns: dict[str, str] = Field(default_factory=dict)
    words: dict[str, str] = Field(default_factory=dict)
    signs: dict[str, int] = Field(default_factory=dict)
    """Terms that prove nothing alone, each with its weight."""
    rules: tuple[Rule, ...] = ()


class Rulebook:
    def __init__(self, own_rules: Path | None = None) -> None:
        built_in, own = _rule_files(PACKAGE / "rules"), _rule_files(own_rules)
        self.grammar = Grammar(yaml.load((PACKAGE / "grammar.yaml").read_bytes(), yaml.CSafeLoader))
        self.vocabulary = Vocabulary()
        self.rules: dict[str, Rule] = {}
        self.shapes: list[RuleShape] = []
        self.signs: list[Sign] = []
        files = {path: self._read(path) for path in (*built_in, *own)}
        for path, file in files.items():
            with _blaming(str(path)):
                self.signs += (Sign(self.vocabulary.term(term), n) for term, n in file.signs.items())
            for rule in file.rules:
                with _blaming(f"{path}, rule {rule.id}"):
                    self._add(rule, check=path in own)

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
        for source in (*rule.strong, *rule.doubtful):
            shape = Shape.parse(source, self.vocabulary)
            self.shapes.append(RuleShape(rule, shape, source in rule.strong))
            if check:  # Expressions otherwise compile on first use.
                shape.pattern.search(b"")
        if check:
            rule.objects_to("")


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
