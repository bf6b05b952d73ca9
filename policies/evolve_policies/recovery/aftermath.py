"""Follows one failure until the same call succeeds, and notes what was done to get there."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evolve.model.episodes import Result, Step, StepKind
from evolve.text import programs
from evolve.text.shell import Command
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.arguments import compare_arguments
from evolve_policies.recovery.changes import Bearing, Change, Kind, Retry
from evolve_policies.recovery.commands import compare_commands
from evolve_policies.recovery.failures import VERDICTS, Failure
from evolve_policies.recovery.preparations import change_of_folder, preparations
from evolve_policies.recovery.purposes import delegates, edits_files, is_throwaway
from evolve_policies.recovery.reasons import Reason

STEPS_READ = 60
CALLS_TO_RETRY = 20
"""After this many calls the agent has moved on, and a success is no answer to the failure."""

_REWRITES_CODE = programs.words("checkout merge pull rebase reset restore revert stash switch")


class Repair(NamedTuple):
    failure: Failure
    retry: Retry
    step: str
    """The retry that succeeded."""


def follow(failure: Failure, steps: Sequence[Step]) -> Repair | Reason:
    calls = [step for step in steps if step.kind is StepKind.CALL]
    between: list[Change] = []
    for index, step in enumerate(calls[:CALLS_TO_RETRY]):
        retry = _retry(failure, step, between)
        retries_an_edit = retry and edits_files(failure.step) and not failure.is_check
        if _changes_code(failure, step) and not retries_an_edit:
            return Reason.EDITED if _succeeds(failure, calls[index:]) else Reason.UNFIXED
        if step.result is not Result.SUCCEEDED:
            if retry and (repair := _got_further(failure, retry, calls[index:])):
                return repair
            if retry and step.signature == failure.signature and not _cures(retry, besides=Kind.FIRST):
                between.clear()  # Whatever came before this attempt was not enough.
        elif retry is None:
            between += preparations(failure, step, failure.commands_of(step))
        elif _cures(retry):
            return Repair(failure, retry, step.id)
        else:
            return Reason.FLAKE
    is_about_arguments = not failure.commands and failure.type != ErrorType.MISSING_PATH
    used_again = any(step.tool == failure.step.tool and step.result is Result.SUCCEEDED for step in calls)
    return Reason.VARIED if is_about_arguments and used_again else Reason.UNFIXED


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
    commands = failure.commands_of(step)
    # A command line that fails may have made its edit first.
    if step.result is Result.DENIED or not (commands or step.result is Result.SUCCEEDED):
        return False
    if edits_files(step) or (failure.is_verdict and delegates(step.tool)):
        return True
    return failure.is_check and any(_rewrites_code(failure, command) for command in commands)


def _rewrites_code(failure: Failure, command: Command) -> bool:
    if command.program == "git":
        return not command.only_looks and not _REWRITES_CODE.isdisjoint(command.head)
    return failure.is_verdict and (command.program in ("cp", "mv") or is_throwaway(command))


def _retry(failure: Failure, step: Step, between: Sequence[Change]) -> Retry | None:
    """The step as another attempt at the failed call, with what was done in between among its changes."""
    if step.batch and step.batch == failure.step.batch:
        return None
    compared = _compare(failure, step)
    if compared is None or not compared[0].is_same_call:
        return None
    retry, earlier = compared
    changes = [*between, *preparations(failure, step, earlier), *retry.changes]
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
    if position and commands[position].joiner == "|" and commands[position - 1].program == "yes":
        return None  # Answering every question with yes is no lesson.
    earlier = commands[:position]
    if not retry.changes and len(earlier) == failure.commands.index(failure.culprit):
        # The error may not say which command of a line failed, but the one that was changed does.
        for old, new in zip(failure.commands, earlier, strict=False):
            other = compare_commands(failure, old, new) if old.does_work else None
            if other and other.is_same_call and _cures(other):
                return other, []
    return retry._replace(changes=(*retry.changes, *_settings(failure, step))), earlier


def _settings(failure: Failure, step: Step) -> list[Change]:
    """Changes to the shell tool's own arguments. Those that lift its sandbox are never a lesson."""
    changes: list[Change] = []
    for key, value in step.input.items():
        if value == failure.step.input.get(key):
            continue
        if key in ("workdir", "cwd"):
            changes += change_of_folder(failure.local(str(value)), step)
        elif key.startswith("timeout") and re.match("(?i)command timed out", failure.line):
            changes.append(Change(Kind.PATIENCE, key, new=(f"{key}=", str(value))))
    return changes
