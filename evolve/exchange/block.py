"""One marked block of short lessons in AGENTS.md or CLAUDE.md. The rest of the file stays byte for byte."""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

from evolve.errors import EvolveError
from evolve.exchange.copies import fingerprint, is_plain, replace_file
from evolve.exchange.exports import inert, without_homes
from evolve.exchange.folders import MAX_BYTES
from evolve.exchange.sources import legible
from evolve.exchange.standings import Line, Standings, State
from evolve.model.folders import Folder
from evolve.model.skills import Authorship, Kind, SkillTrustLevel, SkillVersion

BEGIN, END = "<!-- evolve:begin -->", "<!-- evolve:end -->"
HEADING = "## Lessons from earlier work"
MAX_LESSON = 600
MAX_BLOCK = 8_000

TAG = re.compile(r"(?P<name>[^\s@]+)@\d+ (?P<digest>[0-9a-f]{12}) (?P<seal>[0-9a-f]{8}) -->")
OPEN_TAG = " <!-- "


class Block:
    """Each line ends in a comment with its version and its own fingerprint, so an edit shows by itself."""

    def __init__(self, path: Path, standings: Standings) -> None:
        self._path = path
        self._standings = standings
        self._text = _read(path)
        self._newline = "\r\n" if "\r\n" in self._text else "\n"
        self._before, self._lines, self._after = self._split()
        self._wanted, self._omitted = self._want()
        self.digests: set[str] = set()

    def check(self) -> Iterator[Line]:
        present = [self._judge(line) for line in self._lines]
        yield from present
        names = {line.name for line in present}
        yield from (Line(name=name, state=State.MISSING) for name in self._wanted if name not in names)

    def sync(self) -> Iterator[Line]:
        judged = {line: self._judge(line) for line in self._lines}
        kept = {
            line: said for line, said in judged.items() if said.state is State.UNKNOWN or not _is_sealed(line)
        }
        taken = {said.name for said in kept.values()}
        new = {line: name for name, line in self._wanted.items() if name not in taken}
        self._write([*new, *kept])
        self.digests = {digest for line in (*new, *kept) if (digest := self._digest(line))}
        yield from kept.values()
        for line, name in new.items():
            yield Line(name=name, state=State.CURRENT if line in judged else State.WRITTEN)
        for name in sorted({said.name for said in judged.values()} - taken - self._wanted.keys()):
            yield Line(name=name, state=State.REMOVED)
        yield from (Line(name=name, state=State.OMITTED) for name in self._omitted)

    def _judge(self, line: str) -> Line:
        if not (tag := _tag(line)):
            return Line(name=shorten(legible(line), 60), state=State.EDITED)
        digest = self._digest(line)
        state = self._standings.of([digest]) if digest else State.UNKNOWN
        return Line(
            name=legible(tag["name"]),
            state=state if _is_sealed(line) or state is State.REVOKED else State.EDITED,
        )

    def _digest(self, line: str) -> str | None:
        tag = _tag(line)
        return self._standings.complete(tag["name"], tag["digest"]) if tag else None

    def _want(self) -> tuple[dict[str, str], list[str]]:
        """The lines by name, and the names that did not fit: notes first, then what is trusted."""
        lines, omitted, room = {}, [], MAX_BLOCK
        tx, subjects = self._standings.tx, filter(_is_lesson, self._standings.served.values())
        for subject in sorted(subjects, key=_precedence):
            if tx and (text := _wording(tx.skills.folder(subject.version.digest))):
                if len(text) > room:
                    omitted.append(subject.name)
                    continue
                room -= len(text)
                tag = f"{subject.ref} {subject.version.digest[:12]} {_seal(f'- {text}')} -->"
                lines[subject.name] = f"- {text}{OPEN_TAG}{tag}"
        return lines, omitted

    def _split(self) -> tuple[str, list[str], str]:
        marks = list(re.finditer(rf"(?:^|(?<=\ufeff))({BEGIN}|{END})(?=[ \t\r]*$)", self._text, re.MULTILINE))
        if not marks:
            return self._text, [], ""
        if [mark[1] for mark in marks] != [BEGIN, END]:
            raise EvolveError(
                f"{self._path} must have one line {BEGIN} and, below it, one line {END}. Correct the marks."
            )
        begin, end = marks
        lines = (line.rstrip() for line in self._text[begin.end() : end.start()].split("\n"))
        return (
            self._text[: begin.start()],
            [x for x in lines if x not in ("", HEADING)],
            self._text[end.end() :],
        )

    def _write(self, lines: list[str]) -> None:
        before, after, newline = self._before, self._after, self._newline
        block = newline.join([BEGIN, *([HEADING, "", *lines] if lines else []), END])
        if not (lines or self._standings.serving):  # The marks go, with the line breaks that came with them.
            gap = newline if before.endswith(2 * newline) else ""
            text = before.removesuffix(gap) + after.removeprefix(newline) if before != self._text else before
        elif lines == self._lines and self._path.exists():
            return
        elif before == self._text:
            ending = "" if before.endswith("\n") else newline
            text = (before and before + ending + newline) + block + newline
        else:
            text = before + block + after
        replace_file(self._path, text.encode(errors="surrogateescape"))


def _read(path: Path) -> str:
    if path.exists() and not is_plain(path):
        raise EvolveError(f"{path} is not a file of at most {MAX_BYTES:,} bytes. Name a Markdown file.")
    text = path.read_bytes().decode(errors="surrogateescape") if path.exists() else ""
    if "\0" in text:
        raise EvolveError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    return text


def _is_lesson(subject: SkillVersion) -> bool:
    learned = subject.skill.kind is Kind.SKILL and subject.version.authorship is not Authorship.PERSON
    return learned or subject.skill.kind is Kind.NOTE


def _precedence(subject: SkillVersion) -> tuple[bool, bool, str]:
    return subject.skill.kind is not Kind.NOTE, subject.version.trust < SkillTrustLevel.TRUSTED, subject.name


def _wording(folder: Folder) -> str:
    """The whole lesson on one line, or nothing if it is not that short."""
    description, body = (
        " ".join(text.split()) for text in (folder.manifest.description, folder.manifest.body)
    )
    text = body if description in body else f"{description} {body}".strip()
    if len(text) > MAX_LESSON or len(folder.files) > 1 or "```" in text:
        return ""
    return inert(without_homes(text)).replace("<!--", "<! --")


def _tag(line: str) -> re.Match[str] | None:
    return TAG.fullmatch(line.rpartition(OPEN_TAG)[2])


def _seal(text: str) -> str:
    return fingerprint(text.encode(errors="surrogateescape"))[:8]


def _is_sealed(line: str) -> bool:
    return bool((tag := _tag(line)) and tag["seal"] == _seal(line.rpartition(OPEN_TAG)[0]))
