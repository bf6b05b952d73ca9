"""The one facade. Its imports are local, so that a live episode loads only the standard library."""

from __future__ import annotations

from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from evolve.errors import EvolveError, NotFoundError, StoreError
from evolve.home import create, sqlite_url
from evolve.workspace import Workspace

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from contextlib import AbstractContextManager
    from datetime import datetime
    from os import PathLike

    from evolve.audit.audit import Audit
    from evolve.curate.curation import Curation
    from evolve.exchange.exchange import Exchange
    from evolve.gate.gate import Gate
    from evolve.gate.governance import Governance
    from evolve.ingest.pipeline import Intake
    from evolve.learn.overview import Explained, Learned, Shown, Status
    from evolve.learn.reviewer import Reviewed
    from evolve.learn.tracker import FailurePatternTracker
    from evolve.model.actors import Actor
    from evolve.model.proposals import Proposal, Submission
    from evolve.model.relays import Parcel
    from evolve.model.skills import Scope, SkillVersion, VersionStatus
    from evolve.serve.episode import LiveEpisode


class Evolver(Workspace):
    @classmethod
    def open(
        cls,
        home: str | PathLike[str] | None = None,
        *,
        actor: Actor | None = None,
        plugins: Sequence[object] = (),
        clock: Callable[[], datetime] | None = None,
    ) -> Self:
        """Nothing is read or created until it is needed. `plugins` join the installed ones."""
        return cls(home, actor=actor, plugins=plugins, clock=clock)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def rehearsal(self) -> Iterator[Self]:
        """A dry run: an Evolver that sees its own changes, and leaves none."""
        from tempfile import TemporaryDirectory

        with ExitStack() as stack:
            url = self.database_url
            if not self.settings.database_url and not (self.home / "evolve.db").exists():
                url = sqlite_url(Path(stack.enter_context(TemporaryDirectory()), "evolve.db"))
            store = self._open_store(url)
            stack.callback(store.close)
            twin = type(self)(self.home, actor=self._actor, plugins=self._given, clock=self.now)
            twin.rehearsing = True
            twin._store = stack.enter_context(store.rehearsal())
            yield twin

    # Serving

    def episode(
        self,
        task: str = "",
        *,
        agent: str = "default",
        project: str | PathLike[str] | None = None,
        **options: Any,
    ) -> LiveEpisode:
        """One conversation of an agent. `options` are those of `LiveEpisode`."""
        from evolve.serve.episode import LiveEpisode

        return LiveEpisode(self.home, task=task, agent=agent, project=project, **options)

    def search(self, text: str, limit: int = 10) -> list[dict[str, Any]]:
        """The served skills that best match, across scopes. This counts as no delivery."""
        from evolve.serve.catalog import Catalog

        self.publish()
        return Catalog(self.home).search(text, limit)

    def publish(self) -> None:
        """Bring this machine's catalog up to the store."""
        create(self.home)
        self.gate.publisher.republish()

    # Learning

    @cached_property
    def tracker(self) -> FailurePatternTracker:
        from evolve.learn.tracker import FailurePatternTracker

        return FailurePatternTracker(
            self.settings.pattern_episodes, timedelta(days=self.settings.pattern_days)
        )

    def learn(
        self,
        *paths: str | PathLike[str],
        project: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Learned:
        """Read any transcripts at the paths, drain the spool, and run the reviews that are due."""
        from evolve.learn.overview import Learned

        intake = self._take_in([Path(path) for path in paths], project, progress)
        if self.relay:
            return Learned(intake=intake, relayed=True)
        submissions = self.gate.rescan()
        with self.read() as tx:
            agents = tx.episodes.agents()
        reviews = [self.review(agent) for agent in agents]
        verdicts = self.curation.judge_trials()
        self.expire()
        submissions += [submission for review in reviews for submission in review.submissions]
        with self.read() as tx:
            # Read again, since a later review may have patched what an earlier one made.
            latest = {
                s.subject.skill.id: tx.skills.version(s.subject.version.id) for s in submissions if s.subject
            }
        return Learned(
            intake=intake,
            skills=tuple(filter(None, latest.values())),
            problems=tuple(problem for review in reviews for problem in review.problems),
            trials=tuple(f"{deed.action} {deed.skill}: {deed.reason}" for deed in verdicts),
            failed=any(review.failed for review in reviews),
        )

    def drain(self) -> Intake:
        """Move live episodes and deliveries from the spool into the store."""
        return self._take_in([])

    def receive(self, parcel: Parcel, sender: Actor) -> None:
        """Store what another machine's relay has sent."""
        from evolve.ingest.pipeline import Ingest
        from evolve.ingest.spool import store_deliveries

        as_sender = Ingest(Workspace(self.home, actor=sender, clock=self.now))
        with self.write() as tx:
            as_sender.store(tx, [parcel.episode] if parcel.episode else [])
            store_deliveries(tx, parcel.deliveries)

    def review(self, agent: str, *, holder: str = "") -> Reviewed:
        """Run one agent's review, if a trigger fires or a retry is due.

        Callers that share a `holder` promise to take turns, so one can take over from another that died.
        """
        from evolve.learn.reviewer import Reviewer

        return Reviewer(self, self.gate, self.tracker, agent, holder).run()

    def expire(self) -> None:
        """Blank the text of old steps that no skill cites."""
        from evolve.audit.erasure import expire

        expire(self, before=self.curation.note_uses)

    def resume(self, agent: str | None = None) -> list[str]:
        """Let a stopped agent's reviews run again, or every stopped agent's. Returns their names."""
        from evolve.learn.progress import Progress, advance
        from evolve.learn.states import Signal

        self.actor.require_person("resume an agent")
        with self.write() as tx:
            stopped = [p for p in tx.records.find(Progress) if p.stopped and agent in (None, p.key)]
            if agent and not stopped:
                raise NotFoundError(f"No stopped agent is named {agent!r}. `evolve status` lists the agents.")
            return [advance(self, tx, progress, Signal.RESUME, error="").key for progress in stopped]

    # Looking

    def skills(self, *, all: bool = False) -> list[SkillVersion]:
        """What is served, across scopes; or with `all`, every skill."""
        with self.read() as tx:
            return [subject for subject in tx.skills.current() if all or subject.is_served]

    def held(self) -> list[SkillVersion]:
        """The versions that wait for a person, oldest first."""
        from evolve.model.skills import VersionStatus

        self.require_whole_view("list the held versions")
        with self.read() as tx:
            return tx.skills.having(VersionStatus.HELD)

    def show(self, ref: str, *prefer: VersionStatus) -> Shown:
        from evolve.gate.names import cited, resolve
        from evolve.learn.overview import Shown

        with self.read() as tx:
            subject = resolve(tx, ref, *prefer)
            umbrella = tx.skills.get(subject.skill.merged_into or "")
            return Shown(
                **vars(subject),
                folder=tx.skills.folder(subject.version.digest),
                episodes=() if self.relay else tuple(cited(tx, subject.version)),
                history=tuple(tx.skills.history(subject.skill.id)),
                merged_into=umbrella.name if umbrella else None,
            )

    def patterns(self) -> list[Explained]:
        from evolve.learn.overview import explain

        with self.read() as tx:
            return explain(tx, self.tracker)

    def status(self) -> Status:
        from evolve.learn.overview import status

        self.drain()
        with self.read() as tx:
            return status(tx)

    # Governing

    @cached_property
    def gate(self) -> Gate:
        from evolve.gate.gate import Gate

        return Gate(self, lambda skills: self.exchange.follow(skills))

    def submit(self, *proposals: Proposal, actor: Actor | None = None) -> list[Submission]:
        return self.gate.submit(proposals, actor)

    def remember(self, text: str, scope: Scope | None = None, *, actor: Actor | None = None) -> Submission:
        """Keep a memory note: a very short skill that is always in context."""
        from evolve.model.proposals import note

        if not text.strip():
            raise EvolveError("The note is empty. Say what to remember.")
        return self.submit(note(text, scope), actor=actor)[0]

    def change(self, actor: Actor | None = None) -> AbstractContextManager[Governance]:
        """One transaction in which to approve, reject, waive, trust, revoke, roll back, archive and so on."""
        return self.gate.change(actor)

    def approve(self, ref: str, reason: str = "") -> SkillVersion:
        with self.change() as change:
            return change.approve(ref, reason)

    def reject(self, ref: str, reason: str = "") -> SkillVersion:
        with self.change() as change:
            return change.reject(ref, reason)

    def revoke(self, ref: str, reason: str = "") -> SkillVersion:
        with self.change() as change:
            return change.revoke(ref, reason)

    def rollback(self, ref: str, reason: str = "") -> SkillVersion:
        with self.change() as change:
            return change.rollback(ref, reason)

    # The larger areas, each with a facade of its own

    @cached_property
    def exchange(self) -> Exchange:
        """Add skills and plugins, and keep hosts' folders in step."""
        from evolve.exchange.exchange import Exchange

        return Exchange(self, self.gate)

    @cached_property
    def curation(self) -> Curation:
        """Measure, try and curate skills."""
        from evolve.curate.curation import Curation

        return Curation(self, self.gate)

    @cached_property
    def audit(self) -> Audit:
        """Lineage, verification, recall, erasure and backup."""
        from evolve.audit.audit import Audit

        return Audit(self, self.gate)

    def _take_in(
        self,
        paths: Sequence[Path],
        project: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Intake:
        from evolve.ingest.outbox import Outbox
        from evolve.ingest.pipeline import Ingest
        from evolve.ingest.spool import drain

        def into(workspace: Workspace) -> Intake:
            return Ingest(workspace).read(paths, project=project, progress=progress) + drain(workspace)

        if not (relay := self.relay):
            return into(self)
        with closing(Outbox(self)) as outbox:
            intake = into(outbox)
            outbox.empty_into(relay)
        return intake

    def _opened(self) -> None:
        try:
            self.publish()
        except StoreError as error:
            # Reading goes on, or a damaged store could not even be audited.
            from logging import getLogger

            getLogger("evolve").warning("%s", error)
