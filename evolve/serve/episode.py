"""A conversation that is going on now. It touches only the catalog and the spool, and never raises."""

from __future__ import annotations

import os
import time

from evolve.errors import EvolveError
from evolve.serve.catalog import Catalog, NewHomeError
from evolve.serve.courier import Courier
from evolve.serve.journal import Journal, checksum, new_id
from evolve.text.projects import project_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, Self

DEFAULT_AGENT = "default"
LONGEST_NAME = 200


class Shield:
    """Turns an error into a message for the person, so that the agent carries on without skills."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._warned = False

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Exception):
            self.complain(error)
        return isinstance(error, Exception)

    def complain(self, error: Exception) -> None:
        is_news = self.problem is None or not isinstance(error, NewHomeError)
        if is_news and not self._warned:
            import logging

            from evolve.text.redaction import redact

            expected = isinstance(error, EvolveError)
            self.problem = redact(
                f"Evolve is serving no skills. {error}"
                if expected
                else f"Evolve skipped a step ({type(error).__name__}: {error}). Run `evolve doctor`."
            )
            # Every first run meets a new home, which is no cause for a warning.
            self._warned = not isinstance(error, NewHomeError)
            logging.getLogger("evolve").log(logging.WARNING if self._warned else logging.INFO, self.problem)


class LiveEpisode:
    """Safe to share between threads and tasks. Another process resumes it by giving the same `id`.

    `project` is any id, or a path; the default is the working directory. The last five are for hosts:

    - `cwd` is where the agent works, if that is not the project's path.
    - `thread` names a subagent, which has a context of its own.
    - `transcribed` says that prompts and calls reach the store by a transcript, and are not to be recorded.
    - `budget` lowers the tokens of one answer. A token is at most four characters.
    - `loader` completes "To read one, ..." in what the agent is told.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        task: str = "",
        agent: str = DEFAULT_AGENT,
        project: str | os.PathLike[str] | None = None,
        id: str | None = None,
        host: str = "python",
        learnable: bool = True,
        cwd: str | None = None,
        thread: str = "",
        transcribed: bool = False,
        budget: int | None = None,
        loader: str = "call load_skill with its name",
    ) -> None:
        catalog = Catalog(home)
        self.id = identity(str(id)) if id else new_id()
        self.task = task
        self._transcribed = transcribed
        self._shield = Shield()
        self._journal = Journal(catalog.home, self.id, identity(thread), self._shield.complain)
        self._courier = Courier(catalog, self._journal, loader, budget)
        with self._shield:
            self._begin(identity(host), identity(str(agent)), project, cwd, learnable)
            if task and not transcribed:
                from evolve.serve.steps import prompt_step

                self._record(prompt_step(task) | {"id": f"{self.id}/task/{checksum(task)}"})

    @property
    def problem(self) -> str | None:
        """The first thing that went wrong, in words for a person. The `evolve` logger has it too."""
        return self._shield.problem

    def context(self) -> str:
        """For the system prompt: charters, notes, the index, and the skills that match the task.

        It is the same text on every call, so that prompt caches hold, unless a skill in it has changed.
        """
        with self._shield:
            return self._courier.opening(self.task or "")
        return ""

    def prompted(self, text: str) -> str | None:
        """A later message from the user. Returns the skills that match it and are not in context yet."""
        with self._shield:
            if not self._transcribed:
                from evolve.serve.steps import prompt_step

                self._record(prompt_step(text))
            return self._courier.matches(text) or None
        return None

    def search(self, query: str, limit: int = 5) -> str:
        """Find skills for a task. Gives the name and description of each."""
        with self._shield:
            return self._courier.listing(query, limit) or "No skill matches."
        return "No skills are available now."

    def load_skill(self, name: str, file: str = "") -> str:
        """Read a skill's instructions, or with `file`, one of the files that they refer to."""
        with self._shield:
            name = name.strip()
            if file and file != "SKILL.md":
                text = self._courier.file(name, file)
                return f"No skill named {name!r} has a file {file!r}." if text is None else text
            return self._courier.whole(name) or f"No skill named {name!r} is available."
        return "No skills are available now."

    def tool_failed(self, tool: str, arguments: object, error: object) -> str | None:
        """Returns what was learned from this failure, if anything, to attach to the tool's result."""
        return self._called(tool, arguments, error, "failed")

    def tool_succeeded(self, tool: str, arguments: object, output: object = "") -> str | None:
        """Returns a lesson only if the output shows a known failure that a pipe hid."""
        return self._called(tool, arguments, output, "succeeded")

    def feedback(
        self, passed: bool, findings: Iterable[str | Mapping[str, Any]] = (), id: str | None = None
    ) -> None:
        """A review of the work, which sets the outcome. One with an `id` counts once in this episode.

        A finding is a message, or a mapping with `message`, `kind` and `severity`.
        """
        with self._shield:
            from evolve.serve.steps import feedback_steps

            review = new_id() if id is None else checksum(str(id))
            if self._journal.has_review(review):
                return
            steps = feedback_steps(passed, findings)
            named = (step | {"id": f"{self.id}/review/{review}/{n}"} for n, step in enumerate(steps))
            self._record(*named, success=bool(passed))
            self._journal.keep_review(review)

    def compacted(self) -> None:
        """The agent has lost its context, so what it was given may be given again."""
        with self._shield:
            self._journal.clear_context()

    def finish(self, success: bool | None = None) -> None:
        """Record the outcome. Without one it stays unknown, as it does after an exception."""
        with self._shield:
            if success is not None:
                self._record(success=bool(success))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """Everything was spooled as it happened."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        pass

    def _begin(
        self, host: str, agent: str, project: str | os.PathLike[str] | None, cwd: str | None, learnable: bool
    ) -> None:
        """A resumed episode keeps what its first caller said, except where this one says otherwise."""
        earlier = self._journal.earlier_header()
        if earlier and project is not None and not self._transcribed:
            here = storable(place(project, cwd)["project"])
            if here != earlier["project"]:  # Two customers may both have a conversation "1".
                self.id = self._journal.id = id_within(self.id, here)
                earlier = self._journal.earlier_header()
        header = earlier or {"host": host, "agent": agent, "learnable": True}
        # A transcript is placed by its first directory, so a `cd` further in moves nothing here either.
        if not earlier or project is not None or (cwd and not is_within(cwd, earlier["cwd"])):
            header = header | {key: storable(text) for key, text in place(project, cwd).items()}
        self._journal.header = header | {
            "agent": header["agent"] if agent == DEFAULT_AGENT else agent,
            "learnable": header["learnable"] and bool(learnable),
        }
        if not earlier:
            self._journal.keep_header()

    def _called(self, tool: str, arguments: object, outcome: object, result: str) -> str | None:
        with self._shield:
            if self._transcribed and result == "succeeded" and "|" not in str(arguments):
                return None  # Before the imports, which a hook would feel.
            from evolve.serve.steps import call_step, failure_key

            step = call_step(tool, arguments, outcome, result)
            if not self._transcribed:
                self._record(step)
            if key := failure_key(step, self._journal.header["cwd"]):
                return self._courier.lessons(key) or None
        return None

    def _record(self, *steps: dict[str, Any], success: bool | None = None) -> None:
        common = {"at": time.time(), "thread": self._journal.thread}
        self._journal.tell(steps=[{"id": new_id(), **common, **step} for step in steps], success=success)


def storable(text: str) -> str:
    """Databases refuse a NUL, and the half surrogates that stand for a file name's odd bytes."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def identity(name: str) -> str:
    """One that a database can index, or it would hold up the whole spool. Different names stay apart."""
    fitted = storable(name)[:LONGEST_NAME]
    return name if fitted == name else f"{fitted[: LONGEST_NAME // 2]}-{checksum(name)}"


def id_within(id: str, project: str) -> str:
    """For an episode whose id is taken in another project."""
    return f"{id}@{checksum(project)}"


def place(project: object, cwd: str | None) -> dict[str, str]:
    if not (project is None or isinstance(project, os.PathLike)):
        project = str(project)  # A customer's key may be a number or a UUID.
    if isinstance(project, str) and project and not looks_like_a_path(project):
        if "@" in project or "=" in project:  # A remote's URL may carry a password.
            from evolve.text.redaction import redact

            project = redact(project)
        return {"project": project, "cwd": cwd or working_directory()}
    given = project or cwd
    folder = os.path.abspath(os.path.expanduser(given)) if given else working_directory()
    return {"project": project_of(folder), "cwd": cwd or folder}


def is_within(folder: str, outer: str) -> bool:
    return bool(outer) and os.path.join(folder, "").startswith(os.path.join(outer, ""))


def working_directory() -> str:
    try:
        return os.getcwd()
    except FileNotFoundError:  # A worktree may be deleted under a running agent.
        return ""


def looks_like_a_path(project: str) -> bool:
    """A bare word is an id, even if the working directory happens to have a folder of that name."""
    relative = project.split("/")[0] in (".", "..", "~") or (os.sep in project and os.path.isdir(project))
    return relative or os.path.isabs(project)
