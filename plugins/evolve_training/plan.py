"""A plan: what to train for, what does the tasks, and where to hunt."""

from pathlib import Path
from typing import Self

from pydantic import Field

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.value import Value
from evolve_training.benchmark import Benchmark
from evolve_training.documents import parse_yaml, read_text, validated
from evolve_training.executors import CommandExecutor, Executor, Function, FunctionExecutor, ModelExecutor
from evolve_training.hunt.pieces import Lead
from evolve_training.programs import Program
from evolve_training.prompts import model_for


class Plan(Value):
    goal: str = ""
    """What the skill is for. With nothing else to start from, it is the first version."""
    skill: Path | None = None
    """A SKILL.md to start from, in place of the live version."""
    executor: str | list[str] | FunctionExecutor | Function | None = None
    """`model`, a command, or a callable. By default the last run's, else the model."""
    revision: str = ""
    """Any text. Stored answers of a command or a callable are reused only while it stays the same."""
    sources: tuple[dict[str, str], ...] = ()
    benchmark: Path | Benchmark | None = None
    use_model: bool = True
    """Whether a model, if one is named, does Digest and writes edits."""
    directory: Path = Field(default_factory=Path.cwd)
    """Where relative paths start, and commands run."""

    @classmethod
    def read(cls, path: Path) -> Self:
        fields = parse_yaml(read_text(path), path, verbatim=True)
        given = {key: value for key, value in fields.items() if value is not None}
        if "executor" in given:
            Program.of(given["executor"], path.parent)  # It says what is wrong with a command.
        if not isinstance(given.get("benchmark", ""), str):
            raise EvolveError(f"{path}: `benchmark` is the name of a file. Correct it.")
        return validated(cls, given | {"directory": path.resolve().parent}, path)

    @property
    def leads(self) -> list[Lead]:
        return [
            Lead(kind, target, self.directory) for source in self.sources for kind, target in source.items()
        ]

    def chosen_executor(self, evolver: Evolver, last: Executor | None) -> Executor:
        match self.executor:
            case None if isinstance(last, CommandExecutor):
                return last.replace(program=last.program.as_it_is_now())
            case None if isinstance(last, FunctionExecutor):
                return last
            case None | "model":
                return ModelExecutor(
                    model=model_for(evolver, "A plan with no command as its `executor`").name
                )
            case str() | list():
                return CommandExecutor.of(Program.of(self.executor, self.directory), self.revision)
            case FunctionExecutor():
                return self.executor
            case function:
                return FunctionExecutor.of(function, self.revision)
