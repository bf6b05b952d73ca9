"""A failed call, taken apart for comparison with the calls after it."""

import re
from functools import cached_property

from evolve.model.episodes import Sighting, Step
from evolve.model.skills import Evidence
from evolve.text.diagnosis import culprit, diagnose
from evolve.text.shell import Command, basename, command_line, parse, unquote
from evolve.text.signatures import Signature
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.purposes import CHECKS, purposes

VERDICTS = (ErrorType.TEST, ErrorType.BUILD, ErrorType.LINT, ErrorType.FORMAT)

_RETIRED = r"(?i)instead|deprecated|renamed|removed|no longer|did you mean|replaced|not supported|unsupported"


class Failure:
    def __init__(self, sighting: Sighting, signature: Signature) -> None:
        self.sighting = sighting
        self.signature = signature
        self.step = sighting.step
        self.type = signature.error_type
        self.commands = self.commands_of(self.step)
        self._diagnosis = diagnose(self.step.text, in_shell=bool(self.commands))
        self.line = self._diagnosis.line

    @cached_property
    def culprit(self) -> Command | None:
        return culprit(self.commands, self._diagnosis)

    @property
    def is_verdict(self) -> bool:
        """Whether the call ran as it should, and found fault with the code."""
        return self.type in VERDICTS

    @property
    def is_check(self) -> bool:
        return self.is_verdict or bool(self.culprit and purposes(self.culprit) & CHECKS)

    @property
    def never_started(self) -> bool:
        """Whether the program itself is missing, as against one that it runs."""
        program = self.culprit.program if self.culprit else self.signature.subject
        return self.type == ErrorType.MISSING_PROGRAM and program == basename(self.signature.subject)

    @property
    def says_it_is_retired(self) -> bool:
        return bool(re.search(_RETIRED, self.line))

    @property
    def asks_for_a_step(self) -> bool:
        return bool(re.search(r"(?i)\b(?:first|before)\b", self.line))

    def names(self, word: str) -> bool:
        """Whether the telling line mentions a flag, a value or an argument's name."""
        if re.fullmatch(r"-\w+", word) and (letter := re.search(r"option -- '?(\w)\b", self.line)):
            return letter[1] in word  # One of several that were run together.
        spellings = re.escape(unquote(word).strip("-=")).replace("_", "[_ ]?")
        return bool(spellings and re.search(rf"(?i)(?<!\w){spellings}(?!\w)", self.line))

    def commands_of(self, step: Step) -> list[Command]:
        return parse(self.local(command_line(step.tool, step.input)))

    def local(self, text: str) -> str:
        """Text with its paths as they would be in anyone's checkout."""
        if root := self.sighting.cwd.rstrip("/\\"):
            text = re.sub(rf"(?<![\w.]){re.escape(root)}(?:[/\\](?=[\w.])|(/?)(?![\w.-]))", _inside, text)
        return re.sub(r"(?<![\w.])/(?:(?:home|Users)/[^/\s'\"]+|root\b)", "~", text)

    def evidence(self, *fixes: str) -> Evidence:
        return Evidence(kind="failure", episode=self.sighting.episode, refs=(self.step.id, *fixes))


def _inside(match: re.Match[str]) -> str:
    return "" if match[1] is None else "."
