"""Git, with no shell. Branches move only by a fast-forward push, which is the crew's compare-and-swap."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from filelock import FileLock

from evolve.errors import EvolveError
from evolve.model.actors import HOST_VARIABLES
from evolve.text.redaction import clip
from evolve.text.secrets import unmistakable
from evolve_crew.records import Run

SETTINGS = (
    *("core.hooksPath=/dev/null", "gc.auto=0", "merge.verifySignatures=false", "push.gpgSign=false"),
    *(
        "push.followTags=false",
        "push.recurseSubmodules=no",
        "rerere.enabled=false",
        "clone.defaultRemoteName=origin",
    ),
)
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
        self._staged = Git(folder, {**self.git.variables, "GIT_INDEX_FILE": f"{self._index}.crew"})

    def merge(self, commit: str) -> list[str]:
        """Merge into the files, and commit nothing. Returns those with conflicts."""
        try:
            self.git("merge", "--no-ff", "--no-commit", commit)
        except EvolveError:
            if conflicts := self.git("diff", "--name-only", "-z", "--diff-filter=U").split("\0")[:-1]:
                return conflicts
            raise
        return []

    def flatten(self) -> None:
        """Make plain folders of the repositories that a worker made in here. Git would drop their files."""
        for name in self.git("ls-files", "--others", "--exclude-standard", "-z").split("\0"):
            if name.endswith("/"):
                shutil.rmtree(self.folder / name / ".git", ignore_errors=True)

    def stage(self) -> None:
        """Take the files as they are, leaving the worker's own HEAD and index alone."""
        shutil.copy2(self._index, f"{self._index}.crew")
        self._staged("add", "--all")

    def withhold_keys(self, *parents: str) -> list[str]:
        """Unstage the files with a key that no parent has, and name them."""
        diff = self._staged("diff-index", "--cached", "--unified=0", parents[0])
        added = "\n".join(line[1:] for line in diff.split("\n") if line.startswith("+"))
        names: set[str] = set()
        for key in {max(added[start:end].splitlines(), key=len) for start, end in unmistakable(added)}:
            find = partial(self._staged, "grep", "-lzF", "-f", "-", stdin=key, check=False)
            if not find(*parents):
                names.update(find("--cached").split("\0")[:-1])
        if names:
            self._staged("--literal-pathspecs", "reset", parents[0], "--", *names)
        return sorted(names)

    def commit(self, message: str, *parents: str) -> str:
        """What is staged, or the one parent itself if nothing has changed."""
        tree = self._staged("write-tree")
        if len(parents) == 1 and tree == self.git("rev-parse", f"{parents[0]}^{{tree}}"):
            return parents[0]
        return self.git("commit-tree", tree, *(word for p in parents for word in ("-p", p)), stdin=message)


@dataclass(frozen=True)
class Repository:
    """A repository on this machine, and the one that holds the run's branches."""

    git: Git
    meeting_point: str
    folder: Path
    """For the run's worktrees and locks."""

    @classmethod
    def of(cls, home: Path, run: Run) -> Self:
        """The run's own clone, since a worktree can change its repository's branches, config and hooks."""
        folder = home.absolute() / "crew" / run.key
        folder.mkdir(parents=True, exist_ok=True)
        clone = folder / "clone.git"
        self = cls(Git(folder, {"GIT_DIR": str(clone)}), run.meeting_point, folder)
        with self.lock("git"):
            if not clone.exists():
                cloned(run, Path(mkdtemp(dir=folder))).rename(clone)
        return self

    def lock(self, name: str) -> FileLock:
        return FileLock(self.folder / f"{name}.lock")

    def tip(self, branch: str) -> str:
        """The branch's commit at the meeting point, fetched. Empty if there is no such branch."""
        ref = f"refs/heads/{branch}"
        commit = self.git("ls-remote", "--", self.meeting_point, ref).partition("\t")[0]
        if commit and not self.git("rev-parse", "--quiet", "--verify", f"{commit}^{{commit}}", check=False):
            self.git("fetch", "--no-tags", "--no-write-fetch-head", "--", self.meeting_point, ref)
        return commit

    def push(self, commit: str, branch: str) -> None:
        """With no commit, this deletes the branch."""
        self.git("push", "--", self.meeting_point, f"{commit}:refs/heads/{branch}")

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


def cloned(run: Run, folder: Path) -> Path:
    how = ["--bare"] if run.fleet else ["--mirror", "--shared"]
    Git(folder.parent)("clone", *how, "--template=", "--", run.meeting_point, folder)
    config = partial(Git(folder.parent), "config", "--file", folder / "config")
    config("--remove-section", "remote.origin")
    config("evolve.project", run.project)
    excluded = b"__pycache__/\n"
    if not run.fleet:  # The user's own settings, such as filters, are read and cannot be written.
        config("lfs.storage", Path(run.meeting_point, "lfs"))
        config("include.path", Path(run.meeting_point, "config"))
        with suppress(FileNotFoundError):
            excluded += Path(run.meeting_point, "info/exclude").read_bytes()
    (folder / "info").mkdir(exist_ok=True)
    (folder / "info/exclude").write_bytes(excluded)
    return folder
