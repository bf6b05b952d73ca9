"""Keep a folder of skills, or of plugins, equal to what is served there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from evolve.errors import EvolveError
from evolve.exchange.copies import Copy, fingerprints, read_list, remove_files, replace_folder, write_list
from evolve.exchange.exports import exported
from evolve.exchange.folders import find_skills, read_folder
from evolve.exchange.registration import Served, assemble, served_plugins
from evolve.exchange.sources import legible
from evolve.exchange.standings import Line, Standings, State
from evolve.model.bundles import Layout
from evolve.model.folders import File
from evolve.model.skills import Kind, SkillVersion
from evolve.model.store import Transaction


class Wanted(NamedTuple):
    subjects: Sequence[SkillVersion]
    files: Callable[[], Sequence[File]]
    """Read from the store only when the copy has to change."""

    @property
    def versions(self) -> dict[str, str]:
        return {subject.version.digest: subject.ref for subject in self.subjects}


class Mirror:
    def __init__(self, folder: Path, layout: Layout, standings: Standings) -> None:
        if folder.exists() and not folder.is_dir():
            raise EvolveError(f"{folder} is not a folder. For a Markdown file, use --agents-md.")
        self._folder = folder
        self._standings = standings
        self._copies = read_list(folder)
        self._wanted = dict(self._want(standings.tx, layout)) if standings.tx else {}

    @property
    def digests(self) -> set[str]:
        return {digest for copy in self._copies.values() for digest in copy.versions}

    def check(self) -> Iterator[Line]:
        for name, copy in self._copies.items():
            found = fingerprints(self._folder / name)
            edited = sorted({path for path, _ in found.items() ^ copy.files.items()})
            state = self._standings.of(copy.versions)
            if found:
                is_edit = edited and state is not State.REVOKED
                yield Line(name=name, state=State.EDITED if is_edit else state, files=tuple(edited))
        for name in (name for name in self._wanted if not (self._folder / name).exists()):
            yield Line(name=name, state=State.MISSING)
        for path in find_skills(self._folder) if self._standings.tx and self._folder.exists() else ():
            # A revoked skill may also have been copied in by hand.
            name = path.relative_to(self._folder).as_posix()
            if (
                name.partition("/")[0] not in self._copies
                and self._standings.of(_digest(path)) is State.REVOKED
            ):
                yield Line(name=legible(name), state=State.REVOKED)

    def sync(self) -> Iterator[Line]:
        before = dict(self._copies)
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            # Withdrawals come first, so that a full disk cannot keep one from happening.
            for name in sorted(before.keys() - self._wanted.keys()) + sorted(self._wanted):
                yield self._sync(name, self._copies.get(name), self._wanted.get(name))
        finally:
            if self._copies != before:
                write_list(self._folder, self._copies)

    def _sync(self, name: str, copy: Copy | None, wanted: Wanted | None) -> Line:
        folder = self._folder / name
        found = fingerprints(folder)
        if copy and wanted and (copy.versions, copy.files) == (wanted.versions, found):
            return Line(name=name, state=State.CURRENT)
        standing = self._standings.of(copy.versions) if copy else State.UNKNOWN
        written = copy.files if copy and standing is not State.UNKNOWN else {}
        edited = tuple(sorted(path for path in found if found[path] != written.get(path)))
        if wanted:
            files = wanted.files()
            new = Copy.of(wanted.versions, files)
            # An edit that has been added to the store is safe there.
            if not edited or found == new.files or (written and wanted.versions.keys() & _digest(folder)):
                if found != new.files:
                    replace_folder(folder, files)
                self._copies[name] = new
                return Line(name=name, state=State.WRITTEN)
        if standing is State.UNKNOWN:
            return Line(name=name, state=State.TAKEN if wanted else State.UNKNOWN)
        if not wanted or standing in (State.REVOKED, State.WITHDRAWN):
            remove_files(folder, found.keys() - edited)
        if edited:
            return Line(
                name=name, state=standing if standing is State.REVOKED else State.EDITED, files=edited
            )
        del self._copies[name]
        return Line(name=name, state=State.REMOVED)

    def _want(self, tx: Transaction, layout: Layout) -> Iterator[tuple[str, Wanted]]:
        def skill_files(subject: SkillVersion) -> list[File]:
            return exported(subject, tx.skills.folder(subject.version.digest))

        def plugin_files(name: str, members: Served) -> list[File]:
            parts = assemble(tx, self._folder / name, members).parts
            return list({file.path: file for part in reversed(parts) for file in part.files}.values())

        served = self._standings.served
        if layout is Layout.PLUGINS:
            for name, members in served_plugins(tx, served).items():
                yield name, Wanted([subject for _, subject in members], partial(plugin_files, name, members))
        else:
            for subject in (subject for subject in served.values() if subject.skill.kind is Kind.SKILL):
                yield subject.name, Wanted([subject], partial(skill_files, subject))


def _digest(path: Path) -> list[str]:
    """The digest that the folder would have as a version, if it can be read in full."""
    with suppress(EvolveError):
        folder, unread = read_folder(path)
        return [] if unread or path.is_symlink() else [folder.digest]
    return []
