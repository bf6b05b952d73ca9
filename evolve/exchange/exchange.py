"""Skills and plugins on their way in, and hosts' folders kept in step."""

import logging
import os
import socket
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path

from evolve.errors import EvolveError, NotFoundError
from evolve.exchange import additions, edits
from evolve.exchange.additions import Added
from evolve.exchange.block import Block
from evolve.exchange.intake import Item, items_in
from evolve.exchange.mirror import Mirror
from evolve.exchange.places import real_place
from evolve.exchange.registration import Attachment, assemble, served_plugins
from evolve.exchange.sources import open_source
from evolve.exchange.standings import Line, Report, Standings, State
from evolve.gate.gate import Gate
from evolve.gate.names import resolve
from evolve.model.bundles import Host, Layout, Synced
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.proposals import Decision, Submission
from evolve.model.skills import Scope, SkillVersion, VersionStatus
from evolve.workspace import Workspace

Place = str | PathLike[str]

log = logging.getLogger(__name__)


class Exchange:
    def __init__(self, workspace: Workspace, gate: Gate) -> None:
        self._workspace = workspace
        self._gate = gate
        self._machine = digest(socket.gethostname(), workspace.home)[:16]
        self._attachments: list[Attachment] = []

    # In

    def add(self, *sources: Place, scope: Scope | None = None) -> list[Added]:
        """Each source is a skill, a tree of skills, a plugin or a marketplace, at a path or a git URL."""
        items = []
        for source in sources:
            with open_source(os.fspath(source)) as tree:
                items += items_in(tree)
        self._gate.rescan()
        copies = self._copies_among(items)
        items, scope = [item for item in items if item.source not in copies], scope or Scope()
        with self._workspace.read() as tx:
            answers = additions.unchanged(tx, items) if scope == Scope() else {}
        proposals = {
            item.source: item.proposal.replace(scope=scope)
            for item in items
            if item.proposal and item.source not in answers
        }
        answers |= zip(proposals, self._gate.submit(list(proposals.values())), strict=True)
        results = [
            (
                item,
                answers[item.source]
                if item.proposal
                else Submission(decision=Decision.INVALID, error=item.error),
            )
            for item in items
        ]
        with self._gate.change() as change:
            return additions.record(change, results) + list(copies.values())

    def remove(self, *targets: Place) -> list[SkillVersion]:
        """Undo an add, named by its plugin, its skill, or its path or URL. Adding it again brings it back."""
        with self._gate.change() as change:
            return additions.remove(change, [os.fspath(target) for target in targets])

    def edit(self, ref: str, folder: Folder) -> Submission:
        """Put a person's rewording of a version in the queue. It is scanned, and then waits for approval."""
        self._workspace.actor.require_person("edit a version")
        with self._workspace.read() as tx:
            base = resolve(tx, ref, VersionStatus.HELD)
        concerns = tuple(dict.fromkeys((*base.version.concerns, edits.EDITED)))
        return self._gate.submit([edits.patch(base, folder, concerns)])[0]

    # Out

    def sync(self, path: Place, layout: Layout = Layout.SKILLS, *, project: str | None = None) -> Report:
        """Make a place equal to what is served there, and keep it so from now on."""
        self._gate.rescan()
        return self._sync(self._place(path, layout, project))

    def sync_all(self) -> list[Report]:
        """Every place that this machine has synced, and every attached host. A fault stops only its own."""
        self._gate.rescan()
        return self._refresh(self._places())

    def follow(self, skills: Collection[str]) -> None:
        """Bring at once up to date the places that a change to these skills may have left behind."""
        touched = set(skills)
        places = [p for p in self._places() if p.layout is Layout.PLUGINS or touched & set(p.copies.values())]
        for report in self._refresh(places):
            if report.error or any(line.state is State.REVOKED for line in report.lines):
                log.warning("%r may still hold what is no longer served. Run `evolve sync`.", report.path)

    def stop(self, path: Place, layout: Layout = Layout.SKILLS) -> Report:
        """Take out what a sync wrote, apart from edits, and sync the place no more."""
        place = self._place(path, layout)
        if not place.revision:
            raise NotFoundError(f"{place.path} is not synced. `evolve sync` lists the places that are.")
        return self._sync(place, serving=False)

    def check(self, path: Place, layout: Layout = Layout.SKILLS, *, project: str | None = None) -> Report:
        """Change nothing, and find the copies that were edited or, if there is a store, are not served."""
        if not os.path.exists(path):
            raise NotFoundError(f"{path} does not exist. Run `evolve sync` without --check to write it.")
        place = self._place(path, layout, project)
        with self._workspace.read() if self._has_store else nullcontext() as tx:
            standings = Standings(tx, place)
            lines = tuple(_keeper(place, standings).check())
        report = Report(path=place.path, project=standings.project, lines=lines, store=tx is not None)
        states = {line.state for line in lines} - {State.MISSING}
        if self._workspace.settings.database_url and states == {State.UNKNOWN}:
            return report.replace(
                error="This store knows none of these copies. Check database_url and its role."
            )
        return report

    def check_all(self) -> list[Report]:
        return [self.check(p.path, p.layout) for p in self._places() if os.path.exists(p.path)]

    @contextmanager
    def attach(self, host: Host) -> Iterator[Attachment]:
        """Register each plugin with a host of your own, and keep it in step until the block ends.

        A change through this Evolver reaches the host at once; one by another process, at `sync_all`.
        """
        attachment = Attachment(host)
        self._attachments.append(attachment)
        try:
            self.sync(self._workspace.home / "plugins", Layout.PLUGINS)
            yield attachment
        finally:
            self._attachments.remove(attachment)
            attachment.update([])

    @property
    def _has_store(self) -> bool:
        return bool(self._workspace.settings.database_url) or (self._workspace.home / "evolve.db").exists()

    def _places(self) -> list[Synced]:
        if not self._has_store:
            return []
        with self._workspace.read() as tx:
            return tx.records.find(Synced, prefix=f"{self._machine}:")

    def _place(self, path: Place, layout: Layout, project: str | None = None) -> Synced:
        given = Path(os.path.abspath(Path(path).expanduser()))
        real = str(real_place(given))
        if not f"{given}{real}".isprintable():
            raise EvolveError(f"Cannot sync {real!r}, whose name is not plain text. Rename it.")
        place = next((place for place in self._places() if place.path == real), None)
        if place and place.layout is not layout:
            raise EvolveError(f"{real} is synced as {place.layout}. Choose another place for {layout}.")
        place = place or Synced(key=f"{self._machine}:{real}", path=real, layout=layout, given=str(given))
        return place.replace(project=project or place.project)

    def _sync(self, place: Synced, *, serving: bool = True) -> Report:
        workspace = self._workspace
        # The writer's lock keeps a revocation from falling between what is read and what is recorded.
        with workspace.write() as tx:
            stored = tx.records.get(Synced, place.key)
            place = stored.replace(project=place.project) if stored else place
            standings = Standings(tx, place, serving=serving)
            keeper = _keeper(place, standings)
            report = Report(path=place.path, project=standings.project)
            if workspace.rehearsing:
                return report.replace(lines=tuple(keeper.check()))
            try:
                if serving or os.path.exists(place.path):
                    report = report.replace(lines=tuple(keeper.sync()))
            except OSError as error:
                report = report.replace(
                    error=f"Cannot write {place.path}: {error.strerror}. Check its rights."
                )
            place = place.replace(copies=standings.skills(keeper.digests))
            if not serving and not report.error:
                tx.records.delete(place)
            elif place != stored:
                tx.records.put(place)
            if place != stored or not serving:
                facts = {"layout": place.layout, "copies": len(place.copies)}
                action, subject = "place.synced" if serving else "place.left", digest(place.key)[:16]
                tx.ledger.append(workspace.event(action, subject, facts=facts, detail={"path": place.path}))
        if place.path == os.path.realpath(workspace.home / "plugins"):
            self._register(place, report.lines)
        return report

    def _refresh(self, places: list[Synced]) -> list[Report]:
        reports = []
        for place in places:
            path = Path(place.path)
            try:
                if os.path.realpath(path) != place.path:
                    raise EvolveError(
                        f"{path} has become a link. To sync where it leads, name that directly."
                    )
                if path.exists():
                    reports.append(self._sync(place))
                else:  # A deleted worktree is not made again; a branch without the folder may be left again.
                    reports.append(Report(path=place.path, lines=(Line(name=".", state=State.MISSING),)))
            except (EvolveError, OSError) as error:
                reports.append(Report(path=place.path, error=str(error)))
        return reports

    def _register(self, place: Synced, lines: Collection[Line]) -> None:
        if not self._attachments:
            return
        sound = {line.name for line in lines if line.state in (State.CURRENT, State.WRITTEN)}
        with self._workspace.read() as tx:
            plugins = served_plugins(tx, Standings(tx, place).served)
            bundles = [
                assemble(tx, Path(place.path, name), plugins[name]) for name in plugins if name in sound
            ]
        for attachment in self._attachments:
            attachment.update(bundles)

    def _copies_among(self, items: list[Item]) -> dict[str, Added]:
        """A copy that a sync wrote is the skill that it came from, and an edit to it is a patch."""
        folders = {place.path for place in self._places() if place.layout is Layout.SKILLS}
        found = {}
        for item in (item for item in items if os.path.dirname(item.source) in folders):
            with self._workspace.read() as tx:
                original = edits.original(tx, Path(item.source))
            if original and item.proposal and isinstance(folder := item.proposal.content, Folder):
                base, edited = original
                submission = Submission(decision=Decision.UNCHANGED, subject=base)
                if edited:
                    submission = self._gate.submit([edits.patch(base, folder, item.proposal.concerns)])[0]
                found[item.source] = Added(**dict(submission), name=base.name, source=item.source)
        return found


def _keeper(place: Synced, standings: Standings) -> Block | Mirror:
    path = Path(place.path)
    return (
        Block(path, standings) if place.layout is Layout.AGENTS_MD else Mirror(path, place.layout, standings)
    )
