"""Code that training runs. None of it runs before a person has approved these very files."""

import os
import shlex
import signal
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple, Self

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import HOST_VARIABLES
from evolve.model.ledger import digest
from evolve.model.value import Record, Value
from evolve.text.redaction import clip, redact

MAX_OUTPUT = 1_000_000
MAX_SCRIPT = 2_000_000
"""A larger file on a command line is an interpreter or a model, and is known by its name alone."""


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
        if not isinstance(arguments, list | tuple) or not arguments:
            raise EvolveError("A command is a line, or a list of words. Correct it.")
        words = tuple(map(str, arguments))
        if redact(line := shlex.join(words)) != line:
            raise EvolveError(f"The command {redact(line)} holds a secret. Pass it in a variable instead.")
        directory = directory.resolve()
        return cls(arguments=words, directory=str(directory), fingerprint=_fingerprint(words, directory))

    def __str__(self) -> str:
        return shlex.join(self.arguments)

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
        if _fingerprint(self.arguments, Path(self.directory)) != self.fingerprint:
            raise EvolveError(f"The files of `{self}` have changed or are missing. Run `evolve train` again.")
        if not self.is_approved(evolver):
            raise NotAllowedError(f"No person has approved `{self}`. `evolve train` asks for that.")

    def run(self, evolver: Evolver, given: str, timeout: float, slots: Mapping[str, str]) -> Finished:
        """With no shell. A slot fills only an argument that is exactly its `{name}`."""
        self.require_approval(evolver)
        environment = {name: value for name, value in os.environ.items() if name not in HOST_VARIABLES}
        # It is no person, and hosts must not learn from what it does with a draft.
        environment |= {"EVOLVE_AGENT": "trainee", "EVOLVE_OWN_WORK": "1"}
        with TemporaryFile() as output, TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    [slots.get(argument, argument) for argument in self.arguments],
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
    paths = (directory / argument for argument in arguments)
    scripts = (path for path in paths if os.path.isfile(path) and path.stat().st_size <= MAX_SCRIPT)
    return digest(directory, arguments, *(sha256(path.read_bytes()).hexdigest() for path in scripts))
