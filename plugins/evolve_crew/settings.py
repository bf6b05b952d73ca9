"""The `[crew]` table, and the workers that it names."""

import shutil
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Self

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, model_validator

from evolve.errors import EvolveError, missing_extra
from evolve.model.value import Value
from evolve.settings import Section

ALLOWED = (
    *("cat", "cp", "diff", "echo", "grep", "head", "ls", "mkdir", "mv", "pwd", "rg", "rm", "tail", "wc"),
    *("git diff", "git grep", "git log", "git show", "git status"),
    *("cargo", "go", "make", "mypy", "node", "npm run", "npm test", "pytest", "python", "python3", "ruff"),
)


class Worker(Value):
    """An outside `command`, or the built-in agent on a `model`."""

    command: tuple[str, ...] = ()
    model: str = ""
    base_url: str = ""
    api_key: SecretStr = SecretStr("")
    prompt: str = ""
    allow: tuple[str, ...] = ALLOWED
    calls: PositiveInt = 100
    subagent_calls: PositiveInt = 20
    compact_tokens: PositiveInt = 80_000

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.command) == bool(self.model):
            raise ValueError("each worker needs either a command or a model")
        return self


CLIENTS = {
    "claude-code": Worker(command=("claude", "-p", "--output-format=json", "--permission-mode=acceptEdits")),
    "codex": Worker(command=("codex", "exec", "--json", "--sandbox=workspace-write", "-")),
}


class CrewSettings(Section):
    table = "crew"

    workers: dict[str, Worker] = Field({}, description="A table for each worker: see [the crew](crew.md).")
    parallel: PositiveInt = Field(3, description="Tasks that one coordinator works on at once.")
    rounds: PositiveInt = Field(3, description="Times that a task is tried before it has failed.")
    minutes: PositiveFloat = Field(30, description="How long a worker's command, or the check, may run.")
    checkpoint_seconds: PositiveFloat = Field(10, description="How often work in progress is committed.")

    def hire(self, names: Sequence[str], *, here: bool = True) -> dict[str, Worker]:
        """The named workers, once it is known that they can run `here`, if they are to."""
        known = CLIENTS | self.workers
        if not names:
            raise EvolveError(
                "There are no workers. Add --worker claude-code or --worker codex, "
                "or describe one under [crew.workers.NAME] in config.toml."
            )
        for name in names:
            if name not in known:
                raise EvolveError(f"No worker is named {name!r}. Choose from: {', '.join(known)}.")
            command = known[name].command
            if here and command and not shutil.which(command[0]):
                raise EvolveError(
                    f"The worker {name} needs the program {command[0]!r}, which was not found. "
                    "Install it, or leave the worker out."
                )
            if here and not command and not find_spec("pydantic_ai_harness"):
                raise missing_extra("crew", f"The worker {name}")
        return {name: known[name] for name in names}
