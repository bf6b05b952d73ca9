"""Code that training runs. None of it runs before a person has approved these very files."""

import os
import re
import shlex
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple, Self

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import HOST_VARIABLES
from evolve.model.ledger import digest
from evolve.model.value import Record, Value
from evolve.text.redaction import clip, redact
from evolve_training.settings import TrainingSettings

MAX_OUTPUT = 1_000_000
MAX_SCRIPT = 2_000_000
"""A larger file on a command line is an interpreter or a model, and is known by its name and size."""
OPTION = re.compile(r"^--?[\w-]+=")


class Approval(Record):
    namespace = "training.approval"


class Finished(NamedTuple):
    code: int
    output: str
    errors: str

    @property
    def complaint(self) -> str:
        return f"exit code {self.code}: {' '.join(clip(self.errors or self.output, 300).split())}"


class Program(Value):
    arguments: tuple[str, ...]
    directory: str
    fingerprint: str
    """Of the command line and the scripts that it names."""

    @classmethod
    def of(cls, command: object, directory: Path) -> Self:
        try:
            arguments = shlex.split(command) if isinstance(command, str) else command
        except ValueError as error:
            raise EvolveError(f"Cannot read the command {redact(str(command))!r}: {error}.") from None
        if not isinstance(arguments, list | tuple) or not arguments or dict in map(type, arguments):
            raise EvolveError('A command is a line, or a list of words with "{skill}" in quotes. Correct it.')
        words = tuple(map(str, arguments))
        if redact(line := shlex.join(words)) != line:
            raise EvolveError(f"The command {redact(line)} holds a secret. Pass it in a variable instead.")
        directory = directory.resolve()
        return cls(arguments=words, directory=str(directory), fingerprint=_fingerprint(words, directory))

    def __str__(self) -> str:
        return shlex.join(self.arguments)

    def as_it_is_now(self) -> Self:
        return self.replace(fingerprint=_fingerprint(self.arguments, Path(self.directory)))

    def is_approved(self, evolver: Evolver) -> bool:
        with evolver.read() as tx:
            return tx.records.get(Approval, self.fingerprint) is not None

    def approve(self, evolver: Evolver) -> None:
        evolver.actor.require_person(f"approve the command `{self}`")
        with evolver.write() as tx:
            if not tx.records.get(Approval, self.fingerprint):
                tx.records.put(Approval(key=self.fingerprint))
                detail = {"command": str(self), "directory": self.directory}
                tx.ledger.append(evolver.event("program.approved", self.fingerprint, detail=detail))

    def require_approval(self, evolver: Evolver) -> None:
        if self.as_it_is_now() != self:
            raise EvolveError(f"The files of `{self}` have changed or are missing. Run `evolve train` again.")
        if not self.is_approved(evolver):
            raise NotAllowedError(f"No person has approved `{self}`. `evolve train` asks for that.")

    def run(self, evolver: Evolver, given: str, fill: Callable[[str], str] = str) -> Finished:
        """With no shell, and with each argument as `fill` returns it."""
        self.require_approval(evolver)
        timeout = TrainingSettings.load(evolver.home).timeout
        environment = {name: value for name, value in os.environ.items() if name not in HOST_VARIABLES}
        # It is no person, and hosts must not learn from what it does with a draft.
        environment |= {"EVOLVE_AGENT": "trainee", "EVOLVE_OWN_WORK": "1"}
        with TemporaryFile() as output, TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    list(map(fill, self.arguments)),
                    cwd=self.directory,
                    env=environment,
                    stdin=subprocess.PIPE,
                    stdout=output,
                    stderr=errors,
                    start_new_session=True,
                )
            except (OSError, ValueError) as error:
                raise EvolveError(f"Cannot start `{self}`: {error}. Check the command.") from None
            try:
                process.communicate(given.encode(), timeout)
            except subprocess.TimeoutExpired:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
                raise EvolveError(f"`{self}` took over {timeout:g} s. Raise training.timeout.") from None
            if output.tell() > MAX_OUTPUT:
                raise EvolveError(f"`{self}` printed over {MAX_OUTPUT:,} bytes. Print only the answer.")
            output.seek(0)
            errors.seek(max(errors.tell() - MAX_OUTPUT, 0))
            return Finished(
                process.returncode, *(f.read().decode(errors="replace") for f in (output, errors))
            )


def _fingerprint(arguments: tuple[str, ...], directory: Path) -> str:
    names = [OPTION.sub("", argument) for argument in arguments]
    modules = (module.replace(".", "/") for option, module in pairwise(arguments) if option == "-m")
    names += (module + end for module in modules for end in (".py", "/__main__.py"))
    paths = filter(os.path.isfile, (directory / name for name in names))
    return digest(directory, arguments, *map(_identity, paths))


def _identity(path: Path) -> str:
    size = path.stat().st_size
    return sha256(path.read_bytes()).hexdigest() if size <= MAX_SCRIPT else str(size)
