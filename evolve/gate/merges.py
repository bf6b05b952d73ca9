"""Join skills with no new words, and notice a merge that loses a step or takes in a stranger."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any

from evolve.gate.lessons import MAX_DESCRIPTION
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.likeness import terms
from evolve.model.scans import Finding
from evolve.model.topics import RELATED, Topic

KEPT = 0.75
"""The share of a step's terms that one paragraph or list item of a rewrite must keep."""
INVENTED = 0.4
"""The share of a rewrite's terms that may come from none of its parents."""

FENCED = re.compile(r"^[ \t]*(?:```|~~~).*\n((?:.*\n)*?)[ \t]*(?:```|~~~|\Z)", re.MULTILINE)
MARKER = re.compile(r"^\s*(?:[-*+]|\d+[.)]|step \d+[.:)]?)\s+", re.IGNORECASE)
NEGATION = re.compile(r"\b(?:no|not|never|avoid|without|unless)\b|n['’]t\b", re.IGNORECASE)


def join(name: str, parents: Mapping[str, Folder]) -> Folder:
    sections: dict[str, str] = {}
    files: dict[str, File] = {}
    frontmatter: dict[str, Any] = {}
    for parent, folder in parents.items():
        body, own = folder.manifest.body, [file for file in folder.files if file.path != MANIFEST]
        if any(files.get(file.path, file) != file for file in own):
            # All of them move, so that they still find each other.
            paths = "|".join(re.escape(file.path) for file in own)
            body = re.sub(rf"(?<![\w-])(?=(?:{paths})(?![\w-]))(?<!\w/)", f"{parent}/", body)
            own = [file.replace(path=f"{parent}/{file.path}") for file in own]
        files |= {file.path: file for file in own}
        sections.setdefault(f"{folder.manifest.description}\n\n{body}", parent)
        frontmatter = folder.manifest.extra | frontmatter
    descriptions = dict.fromkeys(folder.manifest.description for folder in parents.values())
    description = shorten(" ".join(descriptions), MAX_DESCRIPTION, break_on_hyphens=False)
    body = "\n\n".join(f"## {parent}\n\n{text}" for text, parent in sections.items())
    return Folder.of(name, description, body, *files.values(), **frontmatter)


def strangers(parents: Mapping[str, Topic]) -> Iterator[Finding]:
    """The parents of a merge that no chain of related ones links to the first."""
    first, *apart = parents
    reached = [first]
    for name in reached:
        reached += [other for other in apart if parents[name].overlap(parents[other]) >= RELATED]
        apart = [other for other in apart if other not in reached]
    for name in apart:
        yield Finding(rule="gate.merge-unrelated", reason=f"It joins {name} to {first}, an unrelated skill.")


def losses(merged: Folder, parents: Mapping[str, Folder]) -> Iterator[Finding]:
    """How a rewritten merge departs from its parents."""
    kept = {(file.data, file.executable) for file in merged.files}
    rewrite = Rewrite(merged.manifest.body)
    for parent, folder in parents.items():
        for file in folder.files:
            if file.path != MANIFEST and (file.data, file.executable) not in kept:
                reason = f"It drops this file of {parent}."
                yield Finding(rule="gate.merge-loss", file=file.path, reason=reason)
        if step := next(rewrite.missing(folder.manifest.body), None):
            yield Finding(rule="gate.merge-loss", reason=f"It drops a step of {parent}.", excerpt=step[:200])
    known = terms(" ".join(f"{n} {f.manifest.description} {f.manifest.body}" for n, f in parents.items()))
    said = terms(merged.manifest.body)
    if len(said - known) > INVENTED * len(said):
        yield Finding(rule="gate.merge-unrelated", reason="Much of it comes from none of the merged skills.")


class Rewrite:
    def __init__(self, body: str) -> None:
        self._text = " ".join(body.split())
        self._blocks: dict[str, list[int]] = defaultdict(list)
        self._negated = set()
        for number, block in enumerate(blocks(body)):
            for term in terms(block):
                self._blocks[term].append(number)
            if NEGATION.search(block):
                self._negated.add(number)

    def missing(self, body: str) -> Iterator[str]:
        """Code must be kept to the letter. A sentence may be reworded a little."""
        prose = FENCED.sub("\n", body + "\n")
        code = [line for block in FENCED.findall(body + "\n") for line in block.splitlines()]
        for snippet in (*code, *re.findall(r"`([^`\n]+)`", prose)):
            if " ".join(snippet.split()) not in self._text:
                yield snippet
        for block in blocks(prose):
            if not block.startswith("#"):
                yield from (step for step in re.split(r"(?<=[.!?。])\s+", block) if not self._says(step))

    def _says(self, step: str) -> bool:
        wanted = terms(step)
        shared = Counter(number for term in wanted for number in self._blocks.get(term, ()))
        close = {number for number, count in shared.items() if count >= KEPT * len(wanted)}
        return not wanted or bool(close & self._negated if NEGATION.search(step) else close)


def blocks(text: str) -> Iterator[str]:
    """Headings, paragraphs and list items, each as one line."""
    lines: list[str] = []
    for line in (*text.splitlines(), ""):
        if lines and (not line.strip() or MARKER.match(line) or "#" in (line[0], lines[0][:1])):
            yield " ".join(lines)
            lines = []
        if line.strip():
            lines.append(MARKER.sub("", line).strip())
