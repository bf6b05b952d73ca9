"""One round of one task: choose a worker, let it work, check the result, and feed both loops."""

import asyncio
import logging
import shlex
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError
from evolve.serve.episode import LiveEpisode
from evolve.text.redaction import TEXT, clip
from evolve_crew import outside
from evolve_crew.board import Board
from evolve_crew.git import Repository, Worktree
from evolve_crew.landing import Landing
from evolve_crew.prompts import prompt
from evolve_crew.records import HOST, State, Task, Verdict
from evolve_crew.settings import CrewSettings, Worker
from evolve_crew.shift import Shift, ShutdownError, Tokens
from evolve_routing import Router

T = TypeVar("T")

PULSE_SECONDS = 0.5


def attempt(evolver: Evolver, run: str, task: str, halt: Event | None = None) -> None:
    """Safe to repeat: it carries on from where the last attempt died, and leaves a finished task alone."""
    board = Board.find(evolver, run)
    if claimed := board.claim(task):
        with suppress(ConflictError):  # A later attempt has the task.
            asyncio.run(Attempt(board, claimed, halt or Event()).run())


def lessons(verdict: Verdict) -> list[dict[str, str]]:
    """The findings that are about the work. Evolve knows one again by its kind, or else its first line."""
    findings = verdict.findings if verdict.stage in ("check", "review") else ()
    return [{"kind": finding.kind, "message": finding.message.partition("\n")[0]} for finding in findings]


@dataclass
class Attempt:
    board: Board
    task: Task
    halt: Event
    tokens: Tokens = field(default_factory=Tokens)

    def __post_init__(self) -> None:
        self.id = self.task.brief.id
        self.evolver = self.board.evolver
        self.settings = CrewSettings.load(self.evolver.home)
        self.router = Router(self.evolver)

    async def run(self) -> None:
        try:
            self._obey_shutdown()
            self.repository = Repository.of(self.evolver.home, self.board.run)
            verdict = None if self.task.state is State.CHECKING else await self._work()
            self._settle(verdict or await self._land())
        except (EvolveError, OSError) as error:
            self._save("stopped", stopped=clip(str(error), TEXT))
            for request in self.board.pending(self.id, "shutdown"):
                self.board.answer(request, approve=True)

    # Working

    async def _work(self) -> Verdict | None:
        """Leaves the work on the task's branch. Gives a verdict only if the worker did not finish."""
        run, repository = self.board.run, self.repository
        for request in self.board.pending(self.id, "plan"):
            self.board.answer(request, approve=False, reason="The teammate that asked is gone.")
        approved = [r.text for r in self.board.requests(self.id) if (r.kind, r.state) == ("plan", "approved")]
        needs_approval, verdicts = self.task.brief.approval and not approved, self.board.verdicts(self.id)
        worker = self._choose(needs_approval, tried={verdict.worker for verdict in verdicts})

        tip, earlier = repository.tip(run.branch), repository.tip(run.branch_of(self.id))
        with repository.worktree(self.id, earlier or tip) as worktree:
            self.checkpoint = earlier or tip
            conflicts = self._catch_up(worktree, tip) if earlier else []
            quoted = prompt("quoted", approved=approved, verdicts=verdicts)
            shift = Shift(
                board=self.board,
                task=self.task,
                worker=worker,
                folder=worktree.folder,
                episode=self._begin_episode(worker, worktree),
                identity=prompt("identity", run=run, task=self.task, worker=worker),
                situation=prompt("situation", run=run, resumed=earlier, conflicts=conflicts, quoted=quoted),
                quoted=quoted,
                needs_approval=needs_approval,
                tokens=self.tokens,
            )
            try:
                unfinished = await self._watch(self._start(shift), worktree, answers=not worker.command)
            finally:
                worktree.flatten()
                withheld = self._checkpoint(worktree)
        if withheld:
            unfinished = f"{prompt('withheld', files=withheld)}\n{unfinished}".strip()
        if unfinished:
            return Verdict.of("work", unfinished)
        self._save(state=State.CHECKING)
        return None

    def _choose(self, needs_approval: bool, tried: set[str]) -> Worker:
        workers = self.settings.hire(self.board.run.workers)
        for name, worker in workers.items():
            # As one line, in which a flag gives away that the word after it is a secret.
            tools = [shlex.join(worker.command)] if worker.command else []
            self.router.register(name, model=worker.model, prompt=worker.prompt, tools=tools)
        able = [name for name, worker in workers.items() if worker.model or not needs_approval]
        if self.task.rounds_left == 1:  # The last round goes to one who has not failed at it, if any.
            able = [name for name in able if name not in tried] or able
        brief, episode = self.task.brief, f"crew-{self.board.run.key}-{self.id}-{token_hex(3)}"
        choice = self.router.choose(brief.type or None, task=brief.text, candidates=able, episode=episode)
        if choice.unit not in able:
            raise EvolveError(f"Routing gives work to none of: {', '.join(able)}. Is each one retired?")
        self._save(
            "assigned",
            state=State.WORKING,
            worker=choice.unit,
            type=choice.task_type,
            decision=choice.id,
            conversation=episode,
        )
        return workers[choice.unit]

    def _begin_episode(self, worker: Worker, worktree: Worktree) -> LiveEpisode:
        self.evolver.publish()
        return self.evolver.episode(
            self.task.brief.text,
            id=self.task.conversation,
            agent=self.task.worker,
            project=self.board.run.project,
            cwd=str(worktree.folder),
            host=HOST,
            **({"loader": "run `evolve show NAME`"} if worker.command else {}),
        )

    async def _start(self, shift: Shift) -> str:
        if shift.worker.command:
            return await outside.work(shift, self.settings.minutes)
        from evolve_crew.agent.loop import work  # It takes seconds to import, and is an extra.

        return await work(shift)

    def _catch_up(self, worktree: Worktree, tip: str) -> list[str]:
        """Bring in what has landed since. Conflicts are committed as they are, for the worker to resolve."""
        if worktree.git("merge-base", "HEAD", tip) == tip:
            return []
        conflicts = worktree.merge(tip)
        self._checkpoint(worktree, tip)
        worktree.git("reset", self.checkpoint)
        return conflicts

    def _checkpoint(self, worktree: Worktree, *merged: str) -> list[str]:
        """Returns the files that were left out, since they hold a key."""
        worktree.stage()
        withheld = worktree.withhold_keys(self.checkpoint, *merged)
        commit = worktree.commit(f"Checkpoint of {self.id}", self.checkpoint, *merged)
        self._save()
        if commit != self.checkpoint:
            self.repository.push(commit, self.board.run.branch_of(self.id))
            self.checkpoint = commit
        return withheld

    # Checking and learning

    async def _land(self) -> Verdict:
        # One at a time on a machine, since a tree that is checked while another lands must be checked again.
        landing = Landing(
            self.board, self.repository, self.task, self.tokens, self.settings.minutes, self._save
        )
        with self.repository.lock("landing"):
            return await self._watch(landing.land())

    def _settle(self, verdict: Verdict) -> None:
        task = self.task
        # That a teammate was quicker is no fault of the worker: it costs no round, and teaches nothing.
        counts = verdict.stage != "conflict"
        if counts:
            self._save()
            self.router.feedback(
                task.worker,
                task.type,
                verdict.passed,
                findings=lessons(verdict),
                review=task.conversation,
                decision=task.decision,
                episode=task.conversation,
                project=self.board.run.project,
            )
            self._learn()
        left = task.rounds_left - counts
        state = State.MERGED if verdict.passed else State.WAITING if left else State.FAILED
        action = "returned" if state is State.WAITING else state.value
        brief = task.brief if state is State.WAITING else task.brief.sealed()
        self._save(action, verdict, state=state, rounds_left=left, brief=brief)
        if state is not State.WAITING:
            for request in self.board.pending(self.id):
                self.board.answer(request, approve=request.kind == "shutdown", reason="The task has ended.")
        if verdict.passed:
            with suppress(EvolveError):  # A remote may forbid it.
                self.repository.push("", self.board.run.branch_of(self.id))

    def _learn(self) -> None:
        """Before the task unblocks others, so that they are served what it taught."""
        try:
            self.evolver.learn()
        except EvolveError as error:
            logging.getLogger("evolve").warning("The crew could not learn from %s: %s", self.id, error)

    # Staying in charge

    async def _watch(
        self, work: Coroutine[Any, Any, T], worktree: Worktree | None = None, answers: bool = False
    ) -> T:
        """Await the work while the task is ours. Only some work `answers` a shutdown request itself."""
        running, saved = asyncio.create_task(work), monotonic()
        try:
            while not (await asyncio.wait([running], timeout=PULSE_SECONDS))[0]:
                if self.halt.is_set():
                    raise EvolveError("The run was interrupted.")
                if self.board.task(self.id).revision != self.task.revision:
                    raise ConflictError(f"Another attempt has claimed {self.id}.")
                if not answers:
                    self._obey_shutdown()
                if worktree and monotonic() - saved > self.settings.checkpoint_seconds:
                    with suppress(EvolveError):  # A file may vanish as git reads it. The next one will do.
                        self._checkpoint(worktree)
                    saved = monotonic()
            return running.result()
        finally:
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)

    def _obey_shutdown(self) -> None:
        if self.board.pending(self.id, "shutdown"):
            raise ShutdownError

    def _save(self, action: str = "", verdict: Verdict | None = None, **changes: object) -> None:
        """Raises `ConflictError` if the task is no longer ours."""
        task = self.task.replace(
            work_tokens=self.task.work_tokens + self.tokens.work,
            coordination_tokens=self.task.coordination_tokens + self.tokens.coordination,
            **changes,
        )
        self.task = self.board.save(task, action, verdict)
        self.tokens.work = self.tokens.coordination = 0
