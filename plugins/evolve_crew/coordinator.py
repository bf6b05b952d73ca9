"""Starts or resumes a run, and hands out ready tasks until none is left. It holds no state of its own."""

import logging
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_hex
from threading import Event
from time import monotonic, sleep

from filelock import FileLock, Timeout

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.home import create
from evolve.model.ledger import digest
from evolve.text.projects import project_of
from evolve.text.redaction import redact
from evolve.text.shell import parse
from evolve_crew.attempt import PULSE_SECONDS, attempt
from evolve_crew.board import Board, ready, runs
from evolve_crew.git import Git, Repository
from evolve_crew.landing import reviewer
from evolve_crew.plan import Plan
from evolve_crew.records import Run
from evolve_crew.settings import CrewSettings

REQUEUE_SECONDS = 60

log = logging.getLogger("evolve")

Watcher = Callable[[Board], None]


@dataclass(frozen=True)
class Coordinator:
    """An option that is not given stays as it was when the plan was last run."""

    evolver: Evolver
    plan: Plan
    folder: Path
    workers: Sequence[str] = ()
    check: str | None = None
    review: bool | None = None
    remote: str = ""

    def run(self, watch: Watcher = lambda board: None) -> Board:
        """`watch` is called about twice a second."""
        repository, base = self._locate()
        create(self.evolver.home)
        repository.folder.mkdir(exist_ok=True)
        lock = FileLock(repository.folder / f"{digest(repository.meeting_point, self.plan.name)[:16]}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            raise EvolveError(f"{self.plan.name} is already being run. See: evolve crew status") from None
        with held:
            tip = repository.tip(f"crew/{self.plan.name}")
            board = Board(self.evolver, self._describe(repository, base, tip))
            self._refuse_what_cannot_work(board.run, repository)
            board.post(self.plan)
            if not tip:
                self._branch_off(repository, board.run)
            (queue_jobs if self.remote else work_here)(board, watch)
            watch(board)
        return board

    def _locate(self) -> tuple[Repository, str]:
        """The user's repository, and the commit that it is at."""
        if not shutil.which("git"):
            raise EvolveError("The crew needs git, which is not on PATH. Install it.")
        git = Git(self.folder)
        if not (self.folder.is_dir() and git("rev-parse", "--git-dir", check=False)):
            raise EvolveError(f"{self.folder} is not in a git repository. Go to one, or name it with --repo.")
        if not (base := git("rev-parse", "--quiet", "--verify", "HEAD", check=False)):
            raise EvolveError(f"The repository at {self.folder} has no commit to start from. Make one.")
        meeting_point = git("rev-parse", "--path-format=absolute", "--git-common-dir")
        if self.remote:
            url = git("ls-remote", "--get-url", "--", self.remote)
            if redact(url) != url:
                raise EvolveError("The remote's URL holds a secret. Use SSH or a credential helper instead.")
            path = Path(git("rev-parse", "--show-toplevel"), url)
            meeting_point = str(path.resolve()) if path.exists() else url
        return Repository(git, meeting_point, self.evolver.home / "crew"), base

    def _describe(self, repository: Repository, base: str, tip: str) -> Run:
        """The run to resume, or a new one if there is no integration branch."""
        settings, place = CrewSettings.load(self.evolver.home), (repository.meeting_point, self.plan.name)
        earlier = next((run for run in runs(self.evolver) if (run.meeting_point, run.name) == place), None)
        if tip and not earlier:
            raise EvolveError(f"The branch crew/{self.plan.name} is not this crew's. Choose another --name.")
        run = (
            earlier
            if tip and earlier
            else Run(
                key=token_hex(4),
                name=self.plan.name,
                project=project_of(self.folder),
                meeting_point=repository.meeting_point,
                fleet=bool(self.remote),
                base=base,
                started_at=self.evolver.now(),
            )
        )
        return run.replace(
            preamble=self.plan.preamble,
            workers=tuple(self.workers or run.workers or settings.workers),
            check=run.check if self.check is None else self.check,
            review=run.review if self.review is None else self.review,
            rounds=settings.rounds,
        )

    def _branch_off(self, repository: Repository, run: Run) -> None:
        if run.fleet:
            repository.push(run.base, run.branch)
        else:  # Some versions of git hang if a partial clone pushes to itself.
            repository.git("update-ref", f"refs/heads/{run.branch}", run.base, "")
        if repository.git("--no-optional-locks", "status", "--porcelain", "-uno", check=False):
            log.warning("The crew starts from your last commit, without the changes made since.")

    def _refuse_what_cannot_work(self, run: Run, repository: Repository) -> None:
        if repository.tip("crew"):
            raise EvolveError(f"Git cannot make {run.branch} while a branch is named crew. Rename that one.")
        if not run.fleet and repository.git("branch", "--list", "--format=%(worktreepath)", run.branch):
            raise EvolveError(f"{run.branch} is checked out, so nothing can land. Switch to another branch.")
        workers = CrewSettings.load(self.evolver.home).hire(run.workers, here=not run.fleet)
        asking = next((brief.id for brief in self.plan.briefs if brief.approval), None)
        if asking and not any(worker.model for worker in workers.values()):
            raise EvolveError(
                f"{asking} needs approval, which only a worker with a model can ask for. Add one."
            )
        if run.review:
            reviewer(self.evolver)
        if redact(run.check) != run.check:
            raise EvolveError("The check holds a secret, and would be stored. Pass it in a variable instead.")
        if run.fleet:
            from evolve_fleet import Fleet

            Fleet(self.evolver).depths()  # Raises if there is no queue.
        elif program := missing_program(run.check):
            raise EvolveError(f"The check needs the program {program!r}, which was not found. Correct it.")


def missing_program(check: str) -> str:
    """A misspelt check would count against every worker. A path is let be, since a task may create it."""
    program = next((command.words[0] for command in parse(check)), "")
    if not program.replace("-", "").isalnum():
        return ""
    found = subprocess.run(["sh", "-c", 'command -v "$0"', program], capture_output=True).stdout
    return "" if found else program


def work_here(board: Board, watch: Watcher) -> None:
    """Each idle thread claims the next ready task."""
    seats, halt = CrewSettings.load(board.evolver.home).parallel, Event()
    running: dict[Future[None], str] = {}
    # The run's clone borrows the user's objects, so it is not kept for longer than it is needed.
    tidy = partial(shutil.rmtree, board.evolver.home / "crew" / board.run.key, ignore_errors=True)
    tidy()
    with ThreadPoolExecutor(seats) as pool:
        try:
            while (ids := [task.brief.id for task in ready(board.tasks())]) or running:
                for id in [id for id in ids if id not in running.values()][: seats - len(running)]:
                    running[pool.submit(attempt, board.evolver, board.run.key, id, halt)] = id
                watch(board)
                for future in wait(running, PULSE_SECONDS, FIRST_COMPLETED).done:
                    del running[future]
                    future.result()
        finally:
            halt.set()
            wait(running)
            tidy()


def queue_jobs(board: Board, watch: Watcher) -> None:
    """Each round is a job. Queueing one again is harmless, and revives one that the fleet gave up on."""
    from evolve_crew.job import ATTEMPT
    from evolve_fleet import Fleet

    fleet = Fleet(board.evolver)
    if not fleet.workers():
        log.warning("No worker is alive, so the tasks wait. Start one: evolve worker")
    due: dict[tuple[str, int], float] = {}
    while tasks := ready(board.tasks()):
        rounds = Counter(verdict.task for verdict in board.verdicts())
        for task in tasks:
            if due.get(round := (task.key, rounds[task.brief.id]), 0) <= monotonic():
                fleet.defer(ATTEMPT, lock=task.key, run=board.run.key, task=task.brief.id)
                due[round] = monotonic() + REQUEUE_SECONDS
        watch(board)
        sleep(PULSE_SECONDS)
