"""Reads a plan: Markdown with a `##` section, or else a list item, for each task."""

import re
from collections import Counter
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from textwrap import dedent
from typing import Self
from unicodedata import normalize

from markdown_it import MarkdownIt

from evolve.errors import EvolveError
from evolve.model.ledger import digest
from evolve.model.value import Value
from evolve.text.redaction import redact

MOST_BYTES = 1_000_000
MOST_TASKS = 500

FIELD = re.compile(r"[-*+_` \t]*(id|type|approval|after|needs|depends(?:[ _-]on)?)[*_` ]*:(.*)", re.I)
MARKER = re.compile(r" *(?:#+|[-*+]|\d+[.)])[ \t]+(?:\[([ xX])\])?")
ANSWERS = {"yes": True, "true": True, "required": True, "no": False, "false": False}


class Brief(Value):
    """One task, as the plan gives it."""

    id: str
    title: str
    body: str = ""
    type: str = ""
    after: tuple[str, ...] = ()
    approval: bool = False

    @property
    def text(self) -> str:
        return f"{self.title}\n\n{self.body}".strip()

    def sealed(self) -> Self:
        """For a task that has ended: its words are gone, and an edit to them can still be told."""
        return self.replace(body=digest(self.text))


@dataclass(frozen=True)
class Plan:
    name: str
    preamble: str
    """What stands before the first task. Every worker is given it."""
    briefs: tuple[Brief, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if path.stat().st_size > MOST_BYTES:
                raise EvolveError(f"It is over {MOST_BYTES:,} bytes. Split it.")
            return cls.parse(path.read_text("utf-8-sig"), path.stem)
        except UnicodeError:
            raise EvolveError(f"The plan {path} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise EvolveError(f"Cannot read the plan {path}: {error.strerror}. Check the path.") from None
        except EvolveError as error:
            raise EvolveError(f"Cannot use the plan {path}. {error}") from None

    @classmethod
    def parse(cls, text: str, name: str = "plan") -> Self:
        if "\0" in text:
            raise EvolveError("It holds NUL bytes. Save it as UTF-8.")
        lines = re.split(r"\r\n?|\n", redact(text.replace("\N{NO-BREAK SPACE}", " ")))
        blocks = [(t, t.map[0]) for t in MarkdownIt().disable("inline").parse("\n".join(lines)) if t.map]
        starts = [line for t, line in blocks if t.markup == "##" and t.level == 0]
        starts = starts or [line for t, line in blocks if t.type == "list_item_open" and t.level == 1]
        if not 0 < len(starts) <= MOST_TASKS:
            raise EvolveError(f"It has {len(starts)} tasks. Give it 1 to {MOST_TASKS}, each as `## Title`.")
        ends = [*starts[1:], len(lines)]
        sections = [section(lines[start:end], start + 1) for start, end in zip(starts, ends, strict=True)]
        return cls(slug(name) or "plan", "\n".join(lines[: starts[0]]).strip(), linked(sections))


def slug(text: str) -> str:
    """Letters, digits and hyphens: safe in a branch name and in a path."""
    return "-".join(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))[:48].rstrip("-")


def section(lines: list[str], number: int) -> tuple[Brief, bool]:
    """The task that starts on this line of the plan, and whether it is ticked off."""
    marker = MARKER.match(lines[0])
    title = lines[0][marker.end() :].strip() if marker else ""
    if not (marker and title):
        raise EvolveError(f"The task on line {number} has no title. Give it one.")
    fields: dict[str, str] = {}
    after: list[str] = []
    end = 1
    while end < len(lines) and ((field := FIELD.fullmatch(lines[end])) or not lines[end].strip()):
        if field and field[1].lower() in ("id", "type", "approval"):
            fields[field[1].lower()] = slug(field[2])
        elif field:
            following = "".join(lines[end + 1 : end + 2])
            if not slug(field[2]) and MARKER.match(following) and not FIELD.match(following):
                raise EvolveError(
                    f"Line {number + end} has a list under it. Write `after: ONE, TWO` instead."
                )
            after.append(field[2])
        end += 1
    if (approval := fields.get("approval", "no")) not in ANSWERS:
        raise EvolveError(f"The task on line {number} has `approval: {approval}`. Write yes or no.")
    brief = Brief(
        id=fields.get("id") or slug(title) or f"task-{number}",
        title=title,
        body=dedent("\n".join(lines[end:])).strip(),
        type=fields.get("type", ""),
        after=tuple(after),
        approval=ANSWERS[approval],
    )
    return brief, marker[1] in ("x", "X")


def linked(sections: list[tuple[Brief, bool]]) -> tuple[Brief, ...]:
    """The open tasks, each with the ids of the open tasks that it waits for."""
    briefs = [brief for brief, _ in sections]
    if twice := [id for id, count in Counter(brief.id for brief in briefs).items() if count > 1]:
        raise EvolveError(f"Two tasks have the id {twice[0]!r}. Add a line `id: NAME` under one of them.")
    titles = Counter(slug(brief.title) for brief in briefs)
    ids = {slug(brief.title): brief.id for brief in briefs if titles[slug(brief.title)] == 1}
    ids |= {brief.id: brief.id for brief in briefs}
    todo = {brief.id: brief for brief, ticked in sections if not ticked}
    graph = {
        id: tuple(other for line in brief.after for other in named(line, ids) if other in todo)
        for id, brief in todo.items()
    }
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = " -> ".join(error.args[1])
        raise EvolveError(f"Its tasks form a cycle: {cycle}. Remove one `after`.") from None
    if not todo:
        raise EvolveError("Every task is ticked off. Add one.")
    return tuple(brief.replace(after=graph[id]) for id, brief in todo.items())


def named(line: str, ids: dict[str, str]) -> list[str]:
    """The ids that an `after` line means. Its commas may belong to one title."""
    parts = list(filter(None, map(slug, line.split(","))))
    for names in (parts, [slug(line)]):
        if all(name in ids for name in names):
            return [ids[name] for name in names]
    if parts == ["none"]:
        return []
    unknown = next(name for name in parts if name not in ids)
    raise EvolveError(f"An `after` names {unknown!r}, which is no task, or several. Give one task's id.")
