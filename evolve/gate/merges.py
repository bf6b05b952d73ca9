"""Join skills with no new words, and notice when a rewritten merge has lost something."""

import re
from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any

from evolve.gate.lessons import MAX_DESCRIPTION
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.scans import Finding


def join(name: str, parents: Mapping[str, Folder]) -> Folder:
    sections: list[str] = []
    files: dict[str, File] = {}
    frontmatter: dict[str, Any] = {}
    for parent, folder in parents.items():
        body = folder.manifest.body
        for file in folder.files:
            if file.path != MANIFEST and files.setdefault(file.path, file) != file:
                moved = f"{parent}/{file.path}"
                files[moved] = file.replace(path=moved)
                body = body.replace(file.path, moved)
        sections.append(f"## {parent}\n\n{folder.manifest.description}\n\n{body}")
        frontmatter = folder.manifest.extra | frontmatter
    descriptions = dict.fromkeys(folder.manifest.description for folder in parents.values())
    description = shorten(" ".join(descriptions), MAX_DESCRIPTION, break_on_hyphens=False)
    return Folder.of(name, description, "\n\n".join(sections), *files.values(), **frontmatter)


def losses(merged: Folder, parents: Mapping[str, Folder]) -> Iterator[Finding]:
    kept = {(file.data, file.executable) for file in merged.files}
    for parent, folder in parents.items():
        for file in folder.files:
            if file.path != MANIFEST and (file.data, file.executable) not in kept:
                yield Finding(
                    rule="gate.merge-loss", file=file.path, reason=f"It drops this file of {parent}."
                )
        for code in re.findall(r"`([^`\n]+)`", folder.manifest.body):
            if code not in merged.manifest.body:
                yield Finding(rule="gate.merge-loss", reason=f"It drops a step of {parent}.", excerpt=code)
