"""Git, with no shell. Branches move only by a fast-forward push, which is the crew's compare-and-swap."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from filelock import FileLock

from evolve.errors import EvolveError
from evolve.model.actors import HOST_VARIABLES
from evolve.text.redaction import clip
from evolve_crew.records import Run

SETTINGS = ("core.hooksPath=/dev/null", "gc.auto=0", "merge.verifySignatures=false", "rerere.enabled=false")
IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Evolve crew"), ("EMAIL", "crew@evolve.invalid"))
}
NOT_INHERITED = {"GIT_COMMON_DIR", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", *HOST_VARIABLES}
"""These would tie a child to the checkout, or the conversation, from which the crew was started."""


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}


@dataclass(frozen=True)
class Git:
    folder: Path
    variables: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, *arguments: str | Path, stdin: str = "", check: bool = True) -> str:
        ran = subprocess.run(
            ["git", *(word for setting in SETTINGS for word in ("-c", setting)), *arguments],
            cwd=self.folder,
            env={**environment(), **IDENTITY, "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C", **self.variables},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # So that it outlives a kill, and leaves no lock file behind.
        )
        if check and ran.returncode:
            raise EvolveError(f"git {arguments[0]} failed: {clip(ran.stderr.strip(), 600)}")
        return ran.stdout.strip()


class Worktree:
    """A detached checkout. A worker that outlives its claim can spoil this, and no branch."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = Path(Git(folder)("rev-parse", "--absolute-git-dir"), "index")
        self.git = Git(folder, {"GIT_DIR": str(self._index.parent), "GIT_WORK_TREE": str(folder)})

    def merge(self, commit: str) -> list[str]:
        """Merge into the files, and commit nothing. Returns those with conflicts."""
        try:
            self.git("merge", "--no-ff", "--no-commit", commit)
        except EvolveError:
            if conflicts := self.git("diff", "--name-only", "-z", "--diff-filter=U").split("\0")[:-1]:
                return conflicts
            raise
        return []

    def commit(self, message: str, *parents: str) -> str:
        """Commit the files as they are, leaving the worker's own HEAD and index alone."""
        index = shutil.copy2(self._index, self._index.with_name("crew-index"))
        git = Git(self.folder, {**self.git.variables, "GIT_INDEX_FILE": str(index)})
        git("add", "--all")
        tree = git("write-tree")
        if len(parents) == 1 and tree == git("rev-parse", f"{parents[0]}^{{tree}}"):
            return parents[0]
        return git("commit-tree", tree, *(word for p in parents for word in ("-p", p)), stdin=message)


@dataclass(frozen=True)
class Repository:
    """A repository on this machine, and the one that holds the run's branches. They may be the same."""

    git: Git
    meeting_point: str
    folder: Path
    """For the run's worktrees and locks."""

    @classmethod
    def of(cls, home: Path, run: Run) -> Self:
        folder = home.absolute() / "crew" / run.key
        folder.mkdir(parents=True, exist_ok=True)
        self = cls(
            Git(folder / "clone.git" if run.fleet else Path(run.meeting_point)), run.meeting_point, folder
        )
        with self.lock("git"):
            if run.fleet and not self.git.folder.exists():
                unfinished = Path(mkdtemp(dir=folder))
                Git(folder)("clone", "--bare", f"--branch={run.branch}", "--", run.meeting_point, unfinished)
                unfinished.rename(self.git.folder)
        return self

    def lock(self, name: str) -> FileLock:
        return FileLock(self.folder / f"{name}.lock")

    def tip(self, branch: str) -> str:
        """The branch's commit at the meeting point, fetched. Empty if there is no such branch."""
        ref = f"refs/heads/{branch}"
        if self.git.folder == Path(self.meeting_point):
            return self.git("rev-parse", "--quiet", "--verify", ref, check=False)
        commit = self.git("ls-remote", "--", self.meeting_point, ref).partition("\t")[0]
        if commit and not self.git("rev-parse", "--quiet", "--verify", f"{commit}^{{commit}}", check=False):
            self.git("fetch", "--no-tags", "--no-write-fetch-head", "--", self.meeting_point, ref)
        return commit

    def push(self, commit: str, branch: str) -> None:
        """With no commit, this deletes the branch."""
        only_this = ("--no-follow-tags", "--recurse-submodules=no")
        self.git("push", *only_this, "--", self.meeting_point, f"{commit}:refs/heads/{branch}")

    @contextmanager
    def worktree(self, task: str, commit: str) -> Iterator[Worktree]:
        """A new one, in place of any that a dead attempt left."""
        (parent := self.folder / "worktrees").mkdir(exist_ok=True)
        with self.lock("git"):
            for stale in parent.glob(f"{task}.*"):
                self._remove(stale)
            folder = Path(mkdtemp(prefix=f"{task}.", dir=parent))
            self.git("worktree", "add", "--detach", folder, commit)
        try:
            yield Worktree(folder)
        finally:
            with self.lock("git"):
                self._remove(folder)

    def _remove(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self.git("worktree", "remove", "--force", "--force", folder, check=False)
