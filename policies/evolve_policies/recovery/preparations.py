"""What was done between a failure and its retry that could have cleared the way."""

import re
from collections.abc import Iterator, Sequence

from evolve.model.episodes import Step
from evolve.text import programs
from evolve.text.shell import Command, name_words, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import Change, Kind
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import (
    CHECKS,
    is_throwaway,
    only_reads,
    only_talks,
    purposes,
    runs_inline_code,
    short_name,
)

_SETS_UP = (
    r"install|generate|setup|prepare|fmt|format|seed|fixture|init|start|refresh|service"
    r"|\b(?:up|db|data|env)\b"
)
_BOOKKEEPING = (("git", "add"), ("git", "commit"), ("git", "push"))
_ANY_OPERAND = programs.words("chmod kill mkdir")


def preparations(failure: Failure, step: Step, commands: Sequence[Command]) -> Iterator[Change]:
    """`commands` are those of the step that came before any retry on its line."""
    if failure.type == ErrorType.TRANSIENT:
        return
    is_another_tool = step.tool != failure.step.tool and not (failure.commands or failure.commands_of(step))
    if is_another_tool and _clears_the_way(failure, step.tool):
        yield Change(Kind.FIRST, step.tool, new=(step.tool,), step=step.id)
    done_before = {command.words for command in failure.commands}
    for pipeline in _pipelines(commands):
        if pipeline[0].words in done_before:
            continue
        if pipeline[0].program == "cd":
            yield from change_of_folder("".join(pipeline[0].arguments), step)
        elif _prepares(failure, pipeline):
            typed = [word for command in pipeline for word in ("|", *command.words)][1:]
            yield Change(Kind.FIRST, _identity(pipeline[-1]), new=tuple(typed), step=step.id)


def change_of_folder(folder: str, step: Step) -> Iterator[Change]:
    """Only a folder in the project is one that another episode could use."""
    folder = unquote(folder).removeprefix("./").rstrip("/")
    if folder and folder[0] not in "/~$-" and not folder.startswith(".."):
        yield Change(Kind.FOLDER, folder, new=(folder,), step=step.id)


def _pipelines(commands: Sequence[Command]) -> list[list[Command]]:
    """Each pipeline, without the filters that only trim its output."""
    pipelines: list[list[Command]] = []
    for command in commands:
        if command.joiner != "|" or not pipelines:
            pipelines.append([])
        pipelines[-1].append(command)
    for pipeline in pipelines:
        while len(pipeline) > 1 and pipeline[-1].only_looks:
            pipeline.pop()
    return pipelines


def _clears_the_way(failure: Failure, tool: str) -> bool:
    """A tool that changes nothing counts only if the error asks for it."""
    if failure.names(short_name(tool)) or not (only_reads(tool) or only_talks(tool)):
        return True
    hints = name_words(tool) - (frozenset() if failure.asks_for_a_step else name_words(failure.step.tool))
    return any(map(failure.names, hints))


def _prepares(failure: Failure, pipeline: Sequence[Command]) -> bool:
    command = pipeline[-1]
    if command.program == "export":
        return True
    if is_throwaway(command) or (command.head in _BOOKKEEPING and not _is_about_git(failure)):
        return False
    if len(pipeline) == 1 and (runs_inline_code(command) or command.program == "curl"):
        return False  # A probe, most likely, and its words do not tell.
    is_check = purposes(command) & CHECKS and not re.search(_SETS_UP, " ".join(command.head))
    return command.does_work and not command.only_looks and not is_check


def _is_about_git(failure: Failure) -> bool:
    return bool(re.search(r"(?i)\bgit\b|commit|push|dirty|tracked", failure.line)) or any(
        command.program in ("git", "gh", "glab") for command in failure.commands
    )


def _identity(command: Command) -> str:
    """What makes it the same preparation in another episode."""
    if len(command.head) > 1 or command.program in _ANY_OPERAND or "format" in purposes(command):
        return " ".join(command.head)
    program = "source" if command.program == "." else command.program
    return " ".join([program, *(word.partition("=")[0] for word in command.arguments if word[0] != "-")])
