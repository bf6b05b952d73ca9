"""Follows one failure until the same call succeeds, and notes what was done to get there."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evolve.model.episodes import Result, Step, StepKind
from evolve.text import programs
from evolve.text.shell import Command, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.arguments import compare_arguments
from evolve_policies.recovery.changes import Bearing, Change, Kind, Retry
from evolve_policies.recovery.commands import compare_commands
from evolve_policies.recovery.failures import VERDICTS, Failure
from evolve_policies.recovery.purposes import CHECKS, edits_files, only_reads, purposes, short_name
from evolve_policies.recovery.reasons import Reason

STEPS_READ = 60
CALLS_TO_RETRY = 20
"""After this many calls the agent has moved on, and a success is no answer to the failure."""

_REWRITES_CODE = programs.words("checkout merge pull rebase reset restore revert stash switch")
_ANY_OPERAND = programs.words("chmod kill mkdir")


class Repair(NamedTuple):
    failure: Failure
    retry: Retry
    step: str
    """The retry that succeeded."""


def follow(failure: Failure, steps: Sequence[Step]) -> Repair | Reason:
    calls = [step for step in steps if step.kind is StepKind.CALL]
    between: list[Change] = []
    for index, step in enumerate(calls[:CALLS_TO_RETRY]):
        if step.result is Result.SUCCEEDED and _changes_code(failure, step):
            return Reason.EDITED if _succeeds(failure, calls[index:]) else Reason.UNFIXED
        retry = _retry(failure, step, between)
        if step.result is not Result.SUCCEEDED:
            if retry and (repair := _got_further(failure, retry, calls[index:])):
                return repair
            if retry and step.signature == failure.signature and not _cures(retry, besides=Kind.FIRST):
                between.clear()  # Whatever came before this attempt was not enough.
        elif retry is None:
            between += _preparations(failure, step, failure.commands_of(step))
        elif _cures(retry):
            return Repair(failure, retry, step.id)
        else:
            return Reason.FLAKE
    return Reason.UNFIXED


def _cures(retry: Retry, besides: Kind | None = None) -> bool:
    return any(change.bearing >= Bearing.PLAUSIBLE and change.kind is not besides for change in retry.changes)


def _succeeds(failure: Failure, calls: Sequence[Step]) -> bool:
    return any(step.result is Result.SUCCEEDED and _retry(failure, step, []) for step in calls)


def _got_further(failure: Failure, retry: Retry, calls: Sequence[Step]) -> Repair | None:
    """A changed call that gets as far as a verdict on the code is repaired, provided that it passes later."""
    signature = calls[0].signature
    if failure.is_verdict or not signature or signature.error_type not in VERDICTS:
        return None
    keys = {c.key for c in retry.changes if c.bearing >= Bearing.PLAUSIBLE and c.kind is not Kind.FIRST}
    for step in calls[1:] if keys else ():
        later = step.result is Result.SUCCEEDED and _compare(failure, step)
        if later and (kept := tuple(change for change in later[0].changes if change.key in keys)):
            return Repair(failure, later[0]._replace(changes=kept), step.id)
    return None


def _changes_code(failure: Failure, step: Step) -> bool:
    if edits_files(step):
        return step.tool != failure.step.tool or bool(failure.commands)
    is_check = failure.is_verdict or bool(failure.culprit and purposes(failure.culprit) & CHECKS)
    return is_check and any(
        command.program == "git" and not command.only_looks and _REWRITES_CODE.intersection(command.head)
        for command in failure.commands_of(step)
    )


def _retry(failure: Failure, step: Step, between: Sequence[Change]) -> Retry | None:
    """The step as another attempt at the failed call, with what was done in between among its changes."""
    if step.batch and step.batch == failure.step.batch:
        return None
    compared = _compare(failure, step)
    if compared is None or not compared[0].is_same_call:
        return None
    retry, earlier = compared
    changes = [*between, *_preparations(failure, step, earlier), *retry.changes]
    return retry._replace(changes=tuple({change.key: change for change in changes}.values()))


def _compare(failure: Failure, step: Step) -> tuple[Retry, list[Command]] | None:
    """How the step differs from the failed call, and the commands before the retry on the same line."""
    if failure.culprit is None:
        retry = compare_arguments(failure, step)
        return (retry, []) if retry else None
    commands = failure.commands_of(step)
    retries = [(compare_commands(failure, failure.culprit, new), at) for at, new in enumerate(commands)]
    found = [(retry, at) for retry, at in retries if retry]
    if not found:
        return None
    retry, position = min(found, key=lambda pair: (not pair[0].is_same_call, len(pair[0].changes)))
    earlier = commands[:position]
    if not retry.changes and len(earlier) == failure.commands.index(failure.culprit):
        # The error may not say which command of a line failed, but the one that was changed does.
        for old, new in zip(failure.commands, earlier, strict=False):
            other = compare_commands(failure, old, new) if old.does_work else None
            if other and other.is_same_call and _cures(other):
                return other, []
    return retry._replace(changes=(*retry.changes, *_settings(failure, step))), earlier


def _settings(failure: Failure, step: Step) -> Iterator[Change]:
    """Changes to the shell tool's own arguments."""
    for key in ("workdir", "cwd"):
        if (folder := step.input.get(key)) and folder != failure.step.input.get(key):
            yield from _folder(failure, failure.local(str(folder)))


def _folder(failure: Failure, folder: str) -> Iterator[Change]:
    folder = unquote(folder).removeprefix("./").rstrip("/")
    if folder and folder[0] not in "/~$-" and failure.type != ErrorType.TRANSIENT:
        yield Change(Kind.FOLDER, folder, new=(folder,))


def _preparations(failure: Failure, step: Step, commands: Sequence[Command]) -> Iterator[Change]:
    """What a step did that could have cleared the way for the failed call."""
    if failure.type == ErrorType.TRANSIENT:
        return
    if not failure.commands and not failure.commands_of(step):
        name = short_name(step.tool)
        if step.tool != failure.step.tool and (failure.names(name) or not only_reads(name)):
            yield Change(Kind.FIRST, step.tool, new=(step.tool,), step=step.id)
    done_before = {command.words for command in failure.commands}
    for pipeline in _pipelines(commands):
        first = pipeline[0]
        if first.words in done_before:
            continue
        if first.program == "cd":
            yield from (
                change._replace(step=step.id) for change in _folder(failure, "".join(first.arguments))
            )
        elif name := _preparation(pipeline):
            typed = [word for command in pipeline for word in ("|", *command.words)][1:]
            yield Change(Kind.FIRST, name, new=tuple(typed), step=step.id)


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


def _preparation(pipeline: Sequence[Command]) -> str:
    """What makes it the same preparation in another episode, or nothing if it prepares nothing."""
    command = pipeline[-1]
    if command.program == "export":
        return " ".join(word.partition("=")[0] for word in command.words)
    is_check = purposes(command) & CHECKS and not re.search(
        "install|generate|setup|prepare|:up|db", " ".join(command.head)
    )
    is_inline = (
        len(pipeline) == 1
        and len(command.head) == 1
        and command.program.rstrip("0123456789.") in programs.INTERPRETERS
    )
    if (
        not command.does_work
        or command.only_looks
        or is_check
        or is_inline
        or (command.program == "curl" and len(pipeline) == 1)
    ):
        return ""
    if len(command.head) > 1 or command.program in _ANY_OPERAND:
        return " ".join(command.head)
    return " ".join(
        word
        for word in (command.program.replace(".", "source", command.program == "."), *command.arguments)
        if word[0] != "-"
    )
