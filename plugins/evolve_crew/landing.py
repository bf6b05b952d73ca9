"""Checks finished work from cheap to dear, and puts what passes on the integration branch, once."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.language import LanguageModel
from evolve.text.redaction import NAME, TEXT, clip
from evolve.text.signatures import signature
from evolve.text.tokens import count_tokens
from evolve_crew.board import Board
from evolve_crew.git import Repository, Worktree
from evolve_crew.processes import execute
from evolve_crew.prompts import prompt
from evolve_crew.records import Finding, Task, Verdict
from evolve_crew.shift import Tokens

LONGEST_DIFF = 60_000


class Review(BaseModel):
    findings: list[Finding]


def reviewer(evolver: Evolver) -> LanguageModel:
    if not (model := evolver.plugins.model):
        raise EvolveError(
            "A review needs a model. Name one under [model] in config.toml, or use --no-review."
        )
    return model


@dataclass(frozen=True)
class Landing:
    board: Board
    repository: Repository
    task: Task
    tokens: Tokens
    minutes: float
    confirm_claim: Callable[[], None]

    async def land(self) -> Verdict:
        run, repository, id = self.board.run, self.repository, self.task.brief.id
        trailer = f"Crew-Task: {run.key}/{id}"
        while True:
            if not (tip := repository.tip(run.branch)):
                raise EvolveError(f"The branch {run.branch} is gone.")
            # Git, not the store, knows whether an attempt died just after its push.
            if repository.git("rev-list", f"--grep=^{trailer}$", f"{run.base}..{tip}"):
                return Verdict(stage="landed")
            with repository.worktree(id, tip) as worktree:
                if conflicts := worktree.merge(repository.tip(run.branch_of(id)) or tip):
                    return Verdict.of("conflict", f"Merging gave conflicts in: {', '.join(conflicts)}")
                message = f"{self.task.brief.title}\n\nCrew-Worker: {self.task.worker}\n{trailer}\n"
                worktree.stage()
                merged = worktree.commit(message, tip)
                worktree.git("reset", merged)
                if refusal := await self._examine(worktree, tip, merged):
                    return refusal
            self.confirm_claim()
            try:
                repository.push(merged, run.branch)
            except EvolveError:
                # If another machine landed first, the tree that was checked is not the one that would land.
                if repository.tip(run.branch) == tip:
                    raise
            else:
                return Verdict(stage="landed")

    async def _examine(self, worktree: Worktree, tip: str, merged: str) -> Verdict | None:
        run = self.board.run
        if merged == tip:
            return Verdict.of("merge", "No file was changed.")
        if marked := marked_files(worktree, tip, merged):
            return Verdict.of("merge", f"Conflict markers are left in: {', '.join(marked)}")
        if run.check:
            ran = await execute(["sh", "-c", run.check], worktree.folder, "crew-check", self.minutes)
            if ran.failure:
                output = ran.output.replace(f"{worktree.folder}/", "")
                # The telling line goes first, since that is how Evolve knows a finding again.
                cause = signature("shell", {"command": run.check}, output, "").message_prefix
                told = f"{cause}\nThe check {ran.failure} on the merged tree:\n{output}"
                return Verdict.of("check", told.strip())
        if run.review:
            diff = clip(worktree.git("diff", "--no-ext-diff", "--no-color", tip, merged), LONGEST_DIFF)
            data = {"plan": run.preamble, "task": self.task.brief.text, "diff": diff}
            review = reviewer(self.board.evolver).ask("crew-review", prompt("review"), data, Review)
            self.tokens.coordination += count_tokens(f"{prompt('review')}{data}{review}")
            if review.findings:
                findings = [
                    Finding(message=clip(f.message, TEXT), kind=clip(f.kind, NAME)) for f in review.findings
                ]
                return Verdict(stage="review", findings=tuple(findings))
        return None


def marked_files(worktree: Worktree, tip: str, merged: str) -> list[str]:
    """Those to which the change adds the marker that a merge by the crew leaves."""
    return worktree.git("diff", "--name-only", "-z", "-G^>{7} [0-9a-f]{40}", tip, merged).split("\0")[:-1]
