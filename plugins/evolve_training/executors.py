"""What does a task with a skill: the model, a command, or a Python callable."""

import inspect
import re
import secrets
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, Self

from pydantic import Field

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.transcripts import OWN_WORK
from evolve.model.value import Value
from evolve.text.redaction import clip
from evolve_training.programs import OPTION, Program
from evolve_training.prompts import model_for

Function = Callable[[str, str], str]
"""From a skill's instructions and a task, to the answer."""

SKILL = "{skill}"
TEXTS = "{instructions}", "{prompt}"
SHUT_OUT = re.compile(
    r"(?:invalid|incorrect|missing) (?:x-)?api[ -]key|run /login|not logged in|authentication_error"
    r"|401 unauthori[sz]ed|credit balance is too low|usage limit reached|token has expired\W+please"
    r"|\Aapi error\b|(?:rate_limit|overloaded)_error|insufficient_quota",
    re.IGNORECASE,
)
_handed_over: dict[str, Function] = {}


class ModelExecutor(Value):
    kind: Literal["model"] = "model"
    model: str

    def run(self, evolver: Evolver, skill: Folder, instructions: str, task: str) -> str:
        model = model_for(evolver, "The executor")
        if model.name != self.model:
            raise EvolveError(f"The run uses {self.model}, and this home names {model.name}. Name the same.")
        return model.reply("rollout", instructions, task)


class CommandExecutor(Value):
    """The task is on standard input, and the answer on standard output."""

    kind: Literal["command"] = "command"
    program: Program
    revision: str = ""
    """For what the command depends on and does not name."""

    @classmethod
    def of(cls, program: Program, revision: str) -> Self:
        bare = [OPTION.sub("", argument) for argument in program.arguments]
        if any(text in argument and text != argument for argument in bare for text in TEXTS):
            raise EvolveError(
                f"In `{program}`, make {' or '.join(TEXTS)} an argument of its own. Inside another, "
                "the text could be read as code."
            )
        if not any(slot in argument for argument in bare for slot in (SKILL, *TEXTS)):
            raise EvolveError(
                f"`{program}` is never given the skill, so its score would say nothing about it. "
                f"Add one of these arguments: {SKILL}, {', '.join(TEXTS)}"
            )
        return cls(program=program, revision=revision)

    def run(self, evolver: Evolver, skill: Folder, instructions: str, task: str) -> str:
        texts = dict(zip(TEXTS, (instructions, f"{OWN_WORK}\n{instructions}\n\n{task}"), strict=True))

        def fill(argument: str) -> str:
            slot = OPTION.sub("", argument)
            return argument.replace(slot, texts[slot]) if slot in texts else argument.replace(SKILL, folder)

        with TemporaryDirectory(prefix="evolve-skill-") as folder:
            write_folder(skill, Path(folder))
            finished = self.program.run(evolver, task, fill)
        if finished.code or (not finished.output.strip() and SHUT_OUT.search(finished.errors)):
            raise EvolveError(f"`{self.program}` failed with {finished.complaint}")
        return finished.output


class FunctionExecutor(Value):
    kind: Literal["function"] = "function"
    target: str
    revision: str

    @classmethod
    def of(cls, function: Function, revision: str = "") -> Self:
        """Stored answers are reused while the `revision` stays the same.

        For a module's own function, so must the module's source. A closure or an object has state that
        cannot be seen from here, so without a `revision` nothing of it is reused.
        """
        named = function if hasattr(function, "__qualname__") else type(function)
        target = f"{named.__module__}:{named.__qualname__}"
        executor = cls(target=target, revision=revision + _source(function) or secrets.token_hex(16))
        _handed_over[digest(executor.target, executor.revision)] = function
        return executor

    def run(self, evolver: Evolver, skill: Folder, instructions: str, task: str) -> str:
        function = _handed_over.get(digest(self.target, self.revision))
        if function is None:
            raise EvolveError(f"{self.target} was not handed to this process. Use a command as the executor.")
        try:
            answer = function(instructions, task)
        except Exception as error:
            raise EvolveError(f"{self.target} failed: {clip(repr(error), 300)}") from error
        if not isinstance(answer, str):
            raise EvolveError(f"{self.target} returned {type(answer).__name__}. It must return text.")
        return answer


Executor = Annotated[ModelExecutor | CommandExecutor | FunctionExecutor, Field(discriminator="kind")]


def refuse_login_error(answer: str, known: str) -> None:
    """Some clients print a login error and exit with 0. Words of the skill or the task are no such error."""
    if len(answer) < 500 and (error := SHUT_OUT.search(answer)) and error[0].lower() not in known.lower():
        raise EvolveError(
            f"The executor is shut out: {' '.join(answer.split())!r}. Log in, check its key, or wait."
        )


def write_folder(skill: Folder, place: Path) -> None:
    for file in skill.files:
        path = place / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        path.chmod(0o700 if file.executable else 0o600)


def _source(function: Function) -> str:
    if not inspect.isfunction(function) or "<" in function.__qualname__:
        return ""
    try:
        return digest(Path(inspect.getfile(function)).read_bytes())
    except OSError:  # Typed at a prompt.
        return ""
