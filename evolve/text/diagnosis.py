"""Finds the telling line of an error, and what kind of failure it reports."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from evolve.text import symptoms
from evolve.text.lint import violations
from evolve.text.shell import Command, unquote
from evolve.text.symptoms import ErrorType, Symptom
from evolve.text.tuples import NamedTuple

# An error is judged by this many characters from each end, which is what the store keeps of it.
_END = 2000
_LONGEST_LINE = 400
_LINES_TRIED = 20

_COLOUR = r"\x1b\[[0-9;?]*[A-Za-z]"
_TASK_LABEL = r"\n(?:\[(?!err|warn)[a-z][\w:-]*\]|[@\w/.-]++[: ](?:lint|test|build|check)[\w-]*+(?::\w+)?:) +"
_HOST_TAG = "<tool_use_error>"
_ESCAPES = {"n": "\n", "r": "", "t": "\t", "u001b": "\x1b"}
_WHAT_WENT_WRONG = r"\* What went wrong:\n(.+(?:\n> .+)*)"
_SPEAKER = r"^(?:E +|(?:\S*sh|\(eval\)):(?: ?(?:line )?\d+:)? |Error: )"
_ENVELOPE = (
    r"(?i)(?:\s|<tool_use_error>|error: (?=exit code)|(?:process exited with|exit) code:? -?\d+\b"
    r"|(?:chunk id|wall time|original token count|total output lines): .*|output:\n)*+"
)


class Diagnosis(NamedTuple):
    error_type: ErrorType
    line: str
    name: str = ""
    """The program, path, tool or lint rule that the line is about."""


def tidy(output: str) -> str:
    """The two ends of an output, without colours, indentation, or what a host or a task runner adds."""
    envelope = re.match(_ENVELOPE, output)
    text = output[envelope.end() if envelope else 0 :].replace("</tool_use_error>", "")
    if len(text) > 2 * _END:
        text = f"{text[:_END]}\n{text[-_END:]}"
    if "\x1b" in text:
        text = re.sub(_COLOUR, "", text)
    lines = [line.strip(" \t│╷╵")[:_LONGEST_LINE] for line in text.splitlines()]
    return re.sub(_TASK_LABEL, "\n", "\n".join(["", *lines])).strip()


def diagnose(error: str, *, in_shell: bool) -> Diagnosis:
    found = _diagnose(tidy(error), in_shell=in_shell and not error.startswith(_HOST_TAG))
    if in_shell and error.startswith(_HOST_TAG) and found.error_type is ErrorType.OTHER:
        found = found._replace(error_type=ErrorType.HOST)  # The command was never run.
    return found._replace(line=re.sub(_SPEAKER, "", " ".join(found.line.split())))


def _diagnose(text: str, *, in_shell: bool) -> Diagnosis:
    if not text:
        return Diagnosis(ErrorType.SILENT, "no output")
    if text[0] == "{":
        text = _unwrapped(text, in_shell=in_shell) or text
    if gradle := re.search(_WHAT_WENT_WRONG, text):
        text = f"{text[: gradle.start()]}\nError: {gradle[1].splitlines()[-1].removeprefix('> ')}"
    causes = symptoms.CAUSES if in_shell else symptoms.OF_HOSTS + symptoms.CAUSES
    found = _first(causes, text) or _lint(text) or _first(symptoms.VERDICTS + symptoms.COMPLAINTS, text)
    if found and (in_shell or found.error_type is not ErrorType.OTHER):
        return found
    # A tool's answer is all about its error, whereas a program's complaint comes after its other output.
    lines = text.split("\n") if in_shell else []
    said = [line for line in lines if line and not re.search(symptoms.BOILERPLATE, line)]
    sentences = [line for line in said if line.count(" ") > 1]
    return Diagnosis(ErrorType.OTHER, (sentences or said or [text[:_LONGEST_LINE]])[-1])


def _unwrapped(text: str, *, in_shell: bool) -> str:
    """The messages in a JSON answer, which may have been cut."""
    keys = "stdout|stderr|output|error|message" if in_shell else "error|message|msg|detail"
    said = re.findall(rf'"(?:{keys})": ?"((?:[^"\\]|\\.)+)', text)
    joined = ("\n" if in_shell else ": ").join(said)
    return tidy(re.sub(r"\\(u001b|[^u])", lambda match: _ESCAPES.get(match[1], match[1]), joined))


def culprit(commands: Sequence[Command], diagnosis: Diagnosis) -> Command | None:
    """The command of a line that most likely failed: the one that the error names, or else the last."""
    named = set(re.findall(r"[\w./-]*\w", diagnosis.line))

    def suspicion(command: Command) -> tuple[bool, ...]:
        words = {unquote(word).partition("=")[0] for word in command.words}
        return (
            diagnosis.name in words or any(word.startswith("-") for word in words & named),
            command.program in named and (command.does_work or diagnosis.line.startswith(command.program)),
            command.does_work,
            not command.only_looks,
        )

    return max(reversed(commands), key=suspicion, default=None)


def _lint(text: str) -> Diagnosis | None:
    first = next(violations(text), None)
    return Diagnosis(ErrorType.LINT, f"lint rule {first.rule}", first.rule) if first else None


def _first(table: Sequence[Symptom], text: str) -> Diagnosis | None:
    # Searching for plain phrases first means that few patterns are ever compiled or run.
    text = f"\n{text}\n"
    lowered = text.replace("İ", "I").lower()  # The one letter that grows, which would shift every position.
    for symptom in table:
        lines = [
            line
            for phrase in _phrases(symptom)
            if phrase in lowered
            for line in _lines(phrase, lowered, text)
        ]
        # In a chain of exceptions the last is the one that stopped the program.
        for line in reversed(lines) if symptom.error_type is ErrorType.EXCEPTION else lines:
            if found := _confirm(symptom, line):
                return found
    return None


@cache
def _phrases(symptom: Symptom) -> list[str]:
    return symptom.phrases.replace("^", "\n").split("|")


def _lines(phrase: str, lowered: str, text: str) -> Iterator[str]:
    end = 0
    for _ in range(_LINES_TRIED):
        if (position := lowered.find(phrase, end)) < 0:
            return
        end = text.index("\n", position + 1)
        yield text[text.rindex("\n", 0, position + 1) + 1 : end]


def _confirm(symptom: Symptom, line: str) -> Diagnosis | None:
    match = re.search(symptom.pattern, line, re.IGNORECASE)
    if not match or re.search(
        symptoms.BOILERPLATE if symptom.error_type is ErrorType.OTHER else symptoms.TRACE, line
    ):
        return None
    return Diagnosis(symptom.error_type, line, next(filter(None, match.groupdict().values()), ""))
