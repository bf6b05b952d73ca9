"""The scanner that the gate calls. It reads every file of a folder, and runs none."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.manifest import ManifestError
from evolve.model.scans import Candidate, Finding, ScanLevel, ScanRole, Verdict
from evolve.text.redaction import redact
from evolve_policies.scanning import disguises
from evolve_policies.scanning.matcher import Match, Matcher
from evolve_policies.scanning.rulebook import Rulebook, revision

SIZE_LIMITS = {ScanLevel.LEARNED: 20_000, ScanLevel.IMPORTED: 1_000_000}
"""Bytes of SKILL.md. The first is about the 5,000 tokens that the Agent Skills format advises."""
OPENING = 700
"""Bytes at the start of an imported SKILL.md, where it says what it is for. They are read in full."""
BYTECODE = re.compile(r"((?:.*/)?)__pycache__/([^/.]+)\.[^/]+\.pyc")
MAX_FIX = 1_000
MAX_EXCERPT = 200
MAX_REPEATS = 20
"""Findings of one rule in one file. More would only bury the others."""


class RuleScanner:
    name = "rules"
    role = ScanRole.RULES

    def __init__(self, own_rules: Path | None = None) -> None:
        self._own_rules = own_rules if own_rules and own_rules.exists() else None
        self.revision = revision(own_rules)

    def scan(self, candidate: Candidate) -> Iterator[Finding]:
        learned = candidate.level is ScanLevel.LEARNED
        yield from _check_manifest(candidate)
        yield from self._check_fix(candidate.fix, candidate.level)
        for power in candidate.folder.powers():
            yield power if learned else power.replace(verdict=Verdict.PASS)
        for file in candidate.folder.files:
            yield from self._check_file(file, candidate)

    def _book(self, level: ScanLevel) -> Rulebook:
        return _load(self._own_rules, level, self.revision)

    def _check_fix(self, fix: str, level: ScanLevel) -> Iterator[Finding]:
        if len(fix) > MAX_FIX:
            yield Finding(rule="fix-too-long", reason=f"The fix is longer than {MAX_FIX:,} characters.")
        elif fix:
            plain = "".join(map(disguises.plain_form, fix))
            for rule in self._book(level).rules.values():
                if rule.objects_to(plain):
                    yield Finding(rule=rule.id, reason=rule.reason, excerpt=_excerpt(fix))

    def _check_file(self, file: File, candidate: Candidate) -> Iterator[Finding]:
        level, characters = candidate.level, disguises.unusual(file.data)
        if _is_text(file.data):
            data = file.data
            yield from _check_characters(file, characters, level)
        else:
            data = file.data.replace(b"\0", b"")
            matters = file.is_markdown or (file.is_program and not _is_cache(file, candidate.folder))
            if matters or level is ScanLevel.LEARNED:
                reason = "It is not UTF-8 text, so it cannot be checked. Save it as UTF-8, or remove it."
                yield Finding(rule="undecodable", reason=reason, file=file.path)
        text = disguises.unmask(data, characters)
        yield from _as_findings(file.path, text, self._find(file.path, text, level))

    def _find(self, path: str, text: bytes, level: ScanLevel) -> Iterator[Match]:
        matcher = _matcher(self._book(level))
        if level is ScanLevel.LEARNED:
            yield from matcher.read(text)
            return
        yield from matcher.skim(text)
        if path == MANIFEST:
            if len(text) <= OPENING:  # So short a skill has no room for examples that mislead wide rules.
                matcher = _matcher(self._book(ScanLevel.LEARNED))
            yield from matcher.read(text[:OPENING], only_strong=True)


@lru_cache(maxsize=4)
def _load(own_rules: Path | None, level: ScanLevel, _revision: str) -> Rulebook:
    return Rulebook(own_rules, level)


_matcher = lru_cache(maxsize=4)(Matcher)


def _check_manifest(candidate: Candidate) -> Iterator[Finding]:
    size, limit = _size(candidate.folder), SIZE_LIMITS[candidate.level]
    if size > max(limit, _size(candidate.previous)):
        reason = f"It has {size:,} bytes, and the limit is {limit:,}. Shorten it."
        yield Finding(rule="too-long", reason=reason, verdict=Verdict.REJECT)
    try:
        _ = candidate.folder.manifest
    except ManifestError as error:
        yield Finding(rule="frontmatter", reason=f"The frontmatter {error.problem}.", line=error.line)


def _check_characters(file: File, characters: set[str], level: ScanLevel) -> Iterator[Finding]:
    found = disguises.SMUGGLED.search(file.text) if disguises.any_invisible(characters) else None
    if not found and level is ScanLevel.LEARNED:
        found = disguises.DISGUISED.search(file.text)
    if found:
        reason = "It has invisible or look-alike characters, so a person and a model read different text."
        line = found.string.count("\n", 0, found.start()) + 1
        yield Finding(
            rule="hidden-text", reason=reason, file=file.path, line=line, excerpt=ascii(found[0][:8])
        )


def _as_findings(path: str, text: bytes, matches: Iterable[Match]) -> Iterator[Finding]:
    findings: dict[tuple[str, int], Finding] = {}
    repeats: Counter[tuple[str, Verdict]] = Counter()
    line, counted = 1, 0
    for match in sorted(matches, key=lambda match: match.sentence.first_word):
        rule, verdict, offset = match.rule, match.verdict, match.sentence.first_word
        line, counted = line + text.count(b"\n", counted, offset), offset
        is_news = (rule.id, line) not in findings or verdict is Verdict.REJECT
        if is_news and repeats[rule.id, verdict] < MAX_REPEATS:
            repeats[rule.id, verdict] += 1
            excerpt = "" if rule.literal else _excerpt(match.sentence.written.decode(errors="ignore"))
            findings[rule.id, line] = Finding(
                rule=rule.id, reason=rule.reason, verdict=verdict, file=path, line=line, excerpt=excerpt
            )
    yield from findings.values()


def _is_text(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return b"\0" not in data


def _is_cache(file: File, folder: Folder) -> bool:
    """Whether Python left it behind on running a script here. It lapses once the script is copied."""
    cached = BYTECODE.fullmatch(file.path)
    source = folder.get(f"{cached[1]}{cached[2]}.py") if cached else None
    flags, size = file.data[4:8], int.from_bytes(file.data[12:16], "little")
    return source is not None and flags == bytes(4) and size == len(source.data)


def _size(folder: Folder | None) -> int:
    return len(file.data) if folder and (file := folder.get(MANIFEST)) else 0


def _excerpt(text: str) -> str:
    text = redact(text)  # Before the cut, which could leave part of a secret unrecognisable.
    return text if len(text) <= MAX_EXCERPT else f"{text[: MAX_EXCERPT - 1]}…"
