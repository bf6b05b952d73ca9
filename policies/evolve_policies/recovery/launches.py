"""Decides whether two commands are attempts at the same job, started in the same way or in another."""

import re
from typing import NamedTuple

from evolve.text import programs
from evolve.text.shell import Command, basename, is_assignment, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import Bearing, Change, Kind, Words, alike, common_start, moved
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import purposes

_RUNNERS = programs.WRAPPERS | programs.INTERPRETERS | programs.LAUNCHERS | {"--", "run", "tool", "x"}
_NOT_THERE = (ErrorType.MISSING_PROGRAM, ErrorType.UNKNOWN_COMMAND)
_REPLACED = (
    r"(?i)instead|deprecated|renamed|removed|no longer|did you mean|replaced|not supported|unsupported"
)


class Launch(NamedTuple):
    """What is left of each command once the words that start it are set aside."""

    target: Words
    change: Change | None
    old_rest: Words
    new_rest: Words


def compare_launches(failure: Failure, old: Command, new: Command) -> Launch | None:
    """None if the new command does another job."""
    if not programs.QUERY_FLAGS.isdisjoint(set(new.arguments) - set(old.arguments)):
        return None
    (before, old_rest), (after, new_rest) = _split(old), _split(new)
    if failure.signature.subject not in before and old.head[0] == new.head[0] and "sudo" not in after:
        before, after = old.head, new.head  # A wrapper such as `time` comes and goes.
    if len(common_start([before, after])) == min(len(before), len(after)) and not _prefixed(old, new):
        # The subcommand may have moved behind a new flag, as in `make -C api test`.
        if set(before) <= set(new.words):
            rest = [*after, *new_rest]
            for word in before:
                rest.remove(word)
            return Launch(before, None, old_rest, tuple(rest))
        return None
    if cut := _prefixed(old, new):
        whole = (*_split(new)[0], *new_rest)
        after, new_rest = whole[:cut], whole[cut:]
    elif not _stands_in(failure, old, new):
        return None
    return Launch(*_launch_change(failure, before, after), old_rest, new_rest)


def _split(command: Command) -> tuple[Words, Words]:
    first = next((index for index, word in enumerate(command.words) if not is_assignment(word)), 0)
    end = command.start + len(command.head)
    return command.words[first:end], command.words[end:]


def _prefixed(old: Command, new: Command) -> int:
    """Where the old command's head ends in the new one, if something has been put in front to run it."""
    words = [word for part in _split(new) for word in part]
    head = list(old.head)
    for index in range(1, len(words)):
        if words[index : index + len(head)] != head or new.head[0] == head[0]:
            continue
        prefix, end = {basename(word) for word in words[:index]}, index + len(head)
        is_chore = new.program in programs.WITHOUT_SUBCOMMANDS or prefix & {"add", "install", "git"}
        same_arguments = old.arguments and old.arguments == tuple(words[index + 1 :])
        if not is_chore and (prefix & _RUNNERS or same_arguments):
            return end
    return 0


def _stands_in(failure: Failure, old: Command, new: Command) -> bool:
    """Whether another program or subcommand is doing the job of the one that failed."""
    shared = len(common_start([old.head, new.head]))
    gone, come = old.head[shared:], new.head[shared:]
    if not gone or not come or old.head[-len(new.head) :] == new.head:
        return True  # Only a wrapper or a prefix differs.
    if failure.type == ErrorType.MISSING_PATH and failure.names(basename(gone[0])):
        return moved(failure, unquote(gone[0]), unquote(come[0])).kind is Kind.PATH
    if not shared and alike(old.program, new.program):
        return purposes(old) == purposes(new) and _same_subcommand(old, new)
    if come[0] == "-m":
        return basename(gone[0]).removesuffix(".py") == come[-1].rpartition(".")[2] or _same_job(old, new)
    if shared:
        is_refused = failure.type == ErrorType.UNKNOWN_COMMAND or re.search(_REPLACED, failure.line)
        return bool(is_refused) and (alike(gone[-1], come[-1]) or _same_job(old, new))
    if failure.is_verdict or not _same_job(old, new):
        return False
    operands = [{word for word in command.arguments if word[0] != "-"} for command in (old, new)]
    if failure.type in _NOT_THERE:
        return bool(purposes(old) or operands[0] & operands[1] or any(map(alike, operands[0], operands[1])))
    same_operands = operands[0] - set(old.head[1:]) == operands[1] - set(new.head[1:])
    return bool(operands[0] and operands[0] <= operands[1]) or (same_operands and "install" in purposes(old))


def _same_subcommand(old: Command, new: Command) -> bool:
    return len(old.head) == 1 or old.head[-1] in new.words


def _same_job(old: Command, new: Command) -> bool:
    if new.only_looks != old.only_looks or new.program in programs.FILE_COMMANDS:
        return False
    if old.program != new.program and new.program in ("cat", "git", "head", "which") and old.program != "bat":
        return False  # Looking at a file by hand is making do, and no way to do the job.
    return bool(purposes(old) & purposes(new)) or not (purposes(old) or purposes(new))


def _launch_change(failure: Failure, before: Words, after: Words) -> tuple[Words, Change]:
    kept = len(common_start([before[::-1], after[::-1]]))
    old, new, target = before[: len(before) - kept], after[: len(after) - kept], before[len(before) - kept :]
    if (
        old[-1:]
        and old[-1].endswith(".py")
        and new[-2:-1] == ("-m",)
        and alike(old[-1][:-3].replace("/", "."), new[-1])
    ):
        old, new = (*old[:-1], "<script>"), (*new[:-1], "<module>")
    is_missing = failure.type == ErrorType.MISSING_PROGRAM and failure.signature.subject in map(
        basename, before
    )
    if is_missing:
        # The lesson holds whatever the program is asked to do.
        target = () if old and new else target[:1]
    bearing = Bearing.NAMED if is_missing else Bearing.PLAUSIBLE
    if failure.type == ErrorType.TRANSIENT:
        bearing = Bearing.ELSEWHERE
    return target, Change(Kind.LAUNCH, f"{' '.join(old)} > {' '.join(new)}", old, new, bearing)
