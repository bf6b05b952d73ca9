"""One run's task graph, verdicts, requests, mail and transcripts."""

from collections.abc import Iterable
from dataclasses import dataclass
from secrets import token_hex
from typing import Literal, Self, TypeVar

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError, NotFoundError
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten, fingerprint
from evolve.model.value import Record
from evolve.text.redaction import TEXT, clip
from evolve_crew.plan import Plan
from evolve_crew.records import Letter, Passage, Request, Run, State, Task, Verdict

R = TypeVar("R", bound=Record)


def ready(tasks: list[Task]) -> list[Task]:
    """The open tasks whose dependencies have all been merged."""
    merged = {task.brief.id for task in tasks if task.state is State.MERGED}
    return [task for task in tasks if task.is_open and merged.issuperset(task.brief.after)]


def runs(evolver: Evolver) -> list[Run]:
    """The latest first."""
    with evolver.read() as tx:
        return sorted(tx.records.find(Run), key=lambda run: run.started_at, reverse=True)


@dataclass(frozen=True)
class Board:
    evolver: Evolver
    run: Run

    @classmethod
    def find(cls, evolver: Evolver, name: str | None = None) -> Self:
        """The latest run, or the latest with this name or id."""
        for run in runs(evolver):
            if name in (None, run.name, run.key):
                return cls(evolver, run)
        raise NotFoundError(f"There is no run {name or 'yet'}. Start one with: evolve crew run PLAN")

    def post(self, plan: Plan) -> None:
        """Store the run, with the plan as it now stands. What failed or was stopped gets another go."""
        with self.evolver.write() as tx:
            known = {task.brief.id: task for task in self._tasks(tx)}
            merged = {id: task.brief.body for id, task in known.items() if task.state is State.MERGED}
            same = [merged[brief.id] == brief.sealed().body for brief in plan.briefs if brief.id in merged]
            if not all(same) or (merged and known.keys().isdisjoint(brief.id for brief in plan.briefs)):
                raise EvolveError(
                    f"{self.run.branch} holds tasks that were merged from a different plan. "
                    "Start a new run with --name NAME, or delete that branch."
                )
            tx.records.put(self.run)
            for position, brief in enumerate(plan.briefs):
                task = known.pop(brief.id, None)
                fresh = {"brief": brief, "position": position, "rounds_left": self.run.rounds}
                if task is None:
                    tx.records.put(Task.model_validate({"key": self._key(brief.id), **fresh}))
                elif task.state is State.FAILED or (task.brief != brief and brief.id not in merged):
                    tx.records.put(task.replace(**fresh, state=State.WAITING, stopped=""))
                elif task.stopped:
                    tx.records.put(task.replace(stopped=""))
            for request in tx.records.find(Request, prefix=self._key("")):
                if (request.kind, request.state) == ("shutdown", "pending"):
                    tx.records.put(request.replace(state="rejected", reason="The plan was run again."))
            for id in known.keys() - merged.keys():
                tx.records.delete(known[id])
            tx.ledger.append(self.evolver.event("crew.started", self.run.key, detail={"name": self.run.name}))

    # Tasks

    def tasks(self) -> list[Task]:
        with self.evolver.read() as tx:
            return self._tasks(tx)

    def task(self, id: str) -> Task:
        with self.evolver.read() as tx:
            if task := tx.records.get(Task, self._key(id)):
                return task
        raise NotFoundError(f"The run {self.run.name} has no task {id!r}. See: evolve crew status")

    def claim(self, id: str) -> Task | None:
        """Take a ready task, from whoever may have had it."""
        with self.evolver.write() as tx:
            return next((tx.records.put(t) for t in ready(self._tasks(tx)) if t.brief.id == id), None)

    def save(self, task: Task, action: str = "", verdict: Verdict | None = None) -> Task:
        """Raises `ConflictError` if the task has been claimed since."""
        id = task.brief.id
        with self.evolver.write() as tx:
            if action:
                detail = {"task": id, "worker": task.worker}
                tx.ledger.append(self.evolver.event(f"crew.{action}", self.run.key, detail=detail))
            if verdict:
                keep(tx, task, verdict.replace(key=self._next_key(id), task=id, worker=task.worker))
            return tx.records.put(task)

    def verdicts(self, task: str = "") -> list[Verdict]:
        return self._find(Verdict, task)

    # Requests

    def requests(self, task: str = "") -> list[Request]:
        return self._find(Request, task)

    def pending(self, task: str = "", kind: str = "") -> list[Request]:
        return [r for r in self.requests(task) if r.state == "pending" and kind in ("", r.kind)]

    def ask(self, task: Task, kind: Literal["plan", "shutdown"], text: str = "") -> Request:
        id, name = token_hex(4), task.brief.id
        request = Request(key=self._key(name, id), id=id, task=name, kind=kind, text=clip(text, 4 * TEXT))
        with self.evolver.write() as tx:
            tx.ledger.append(self.evolver.event("crew.asked", self.run.key, facts={"id": id, "kind": kind}))
            return keep(tx, task, request) if text else tx.records.put(request)

    def answer(self, request: Request, approve: bool, reason: str = "") -> Request:
        if request.state != "pending":
            raise ConflictError(f"The request {request.id} is already {request.state}.")
        state = "approved" if approve else "rejected"
        with self.evolver.write() as tx:
            tx.ledger.append(self.evolver.event(f"crew.{state}", self.run.key, facts={"id": request.id}))
            return tx.records.put(request.replace(state=state, reason=clip(reason, TEXT)))

    # Mail and transcripts

    def send(self, sender: Task, recipient: str, text: str, reply_to: str | None = None) -> Letter:
        letter = Letter(
            key=self._next_key(recipient),
            sender=sender.brief.id,
            text=clip(text, 4 * TEXT),
            sent_at=self.evolver.now(),
            reply_to=reply_to,
        )
        with self.evolver.write() as tx:
            return keep(tx, sender, letter)

    def mail(self, task: str) -> list[Letter]:
        return self._find(Letter, task)

    def discard(self, keys: Iterable[str]) -> None:
        with self.evolver.write() as tx:
            for letter in filter(None, [tx.records.get(Letter, key) for key in keys]):
                tx.records.delete(letter)

    def transcribe(self, task: Task, messages: Iterable[tuple[str, str]]) -> None:
        key = self._next_key(task.brief.id)
        with self.evolver.write() as tx:
            for number, (role, text) in enumerate(messages):
                keep(tx, task, Passage(key=f"{key}-{number:04}", role=role, text=clip(text, 10**6)))

    def transcript(self, task: str) -> list[Passage]:
        return self._find(Passage, task)

    def _find(self, kind: type[R], task: str) -> list[R]:
        """One task's records, or with no name, every task's."""
        with self.evolver.read() as tx:
            return tx.records.find(kind, prefix=self._key(task and f"{task}/"))

    def _tasks(self, tx: Transaction) -> list[Task]:
        return sorted(tx.records.find(Task, prefix=self._key("")), key=lambda task: task.position)

    def _key(self, *parts: str) -> str:
        return "/".join((self.run.key, *parts))

    def _next_key(self, task: str) -> str:
        """These sort by time."""
        return self._key(task, f"{self.evolver.now().timestamp():.6f}-{token_hex(2)}")


def keep(tx: Transaction, task: Task, said: R) -> R:
    """Store it as a part of the task's current episode, unless a person has had that forgotten."""
    if tx.records.get(Forgotten, fingerprint(task.conversation)):
        return said
    return tx.records.put(said.replace(episode=task.conversation))
