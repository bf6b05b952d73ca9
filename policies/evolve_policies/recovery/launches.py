"""Decides whether two commands are attempts at the same job, started in the same way or in another."""

from typing import NamedTuple

from evolve.text import programs
from evolve.text.shell import Command, basename, is_assignment, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import Bearing, Change, Kind, Words, alike, common_start, moved
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import purposes

_RUNNERS = programs.WRAPPERS | programs.INTERPRETERS | programs.LAUNCHERS | {"--", "run", "tool", "x"}
_STARTS_PROGRAMS = ("-m", "bunx", "dlx", "npx", "pnpx", "uvx")
_NOT_THERE = (ErrorType.MISSING_PROGRAM, ErrorType.UNKNOWN_COMMAND)


class Launch(NamedTuple):
    target: Words
    change: Change | None
    old_rest: Words
    """The words after those that start the old command."""
    new_rest: Words
    behind: int = 0


def compare_launches(failure: Failure, old: Command, new: Command) -> Launch | None:
    """None if the new command does another job."""
    asked = programs.QUERY_FLAGS.intersection(new.arguments)
    if not all(any(alike(flag, word) for word in old.arguments) for flag in asked):
        return None  # Asking for help is no retry, unless that was the call.
    (before, old_rest), (after, new_rest) = _split(failure, old), _split(failure, new)
    if before[0] == after[0] and set(before) <= set(new.words) and before[-1] not in after[len(before) :]:
        # The subcommand may now stand behind a flag, as in `make -C api test`.
        rest = [*after, *new_rest]
        others = tuple(word for word in rest if word not in before)
        return Launch(before, None, old_rest, others, max(0, len(before) - len(after)))
    if end := _behind_a_prefix(old, new, (*after, *new_rest)):
        after, new_rest = (*after, *new_rest)[:end], (*after, *new_rest)[end:]
    elif not _stands_in(failure, old, new):
        return None
    if after[1:] and after[-1] in old_rest:  # An operand that only looks like a subcommand.
        after, new_rest = after[:-1], (after[-1], *new_rest)
    if _passes_on_the_script(old, new) and before[-1] not in after:
        before, old_rest = before[:-1], (before[-1], *old_rest)
    return Launch(*_launch_change(failure, before, after), old_rest, new_rest)


def _split(failure: Failure, command: Command) -> tuple[Words, Words]:
    """A wrapper such as `time` comes and goes, so it counts only if it grants rights or was what failed."""
    wrappers = tuple(word for word in command.words[: command.start] if not is_assignment(word))
    if "sudo" not in wrappers and failure.signature.subject not in programs.WRAPPERS:
        wrappers = ()
    return wrappers + command.head, command.words[command.start + len(command.head) :]


def _behind_a_prefix(old: Command, new: Command, words: Words) -> int:
    """Where the old command's head ends in the new one, if something has been put in front to run it."""
    if new.program in programs.WITHOUT_SUBCOMMANDS | {"git"} or "install" in purposes(new) - purposes(old):
        return 0
    for index in range(1, len(words)):
        end = index + len(old.head)
        has_runner = any(basename(word) in _RUNNERS for word in words[:index])
        if words[index:end] == old.head and (
            has_runner or (old.arguments and old.arguments == words[index + 1 :])
        ):
            return end
    return 0


def _stands_in(failure: Failure, old: Command, new: Command) -> bool:
    """Whether another program or subcommand is doing the job of the one that failed."""
    if old.head[-len(new.head) :] == new.head:
        return True  # Only a wrapper or a prefix differs.
    if _passes_on_the_script(old, new):
        return not failure.is_verdict
    shared = len(common_start([old.head, new.head]))
    gone, come = old.head[shared:], new.head[shared:]
    if not gone or not come:
        return False
    if failure.type == ErrorType.MISSING_PATH and failure.names(basename(gone[0])):
        return moved(failure, unquote(gone[0]), unquote(come[0])).kind is Kind.PATH
    if come[0] == "-m" and _module(gone[0]) in come[1:2]:
        return True
    if shared and old.head[shared - 1] in _STARTS_PROGRAMS and not failure.is_verdict:
        return _same_job(old, new) and bool(purposes(old))
    if shared and come == ("run", *gone):
        return not failure.is_verdict  # A script, in the place of the built-in command of that name.
    if shared:
        is_refused = failure.type == ErrorType.UNKNOWN_COMMAND or failure.says_it_is_retired
        return bool(is_refused) and (alike(gone[-1], come[-1]) or _same_job(old, new))
    return _replaces_program(failure, old, new)


def _passes_on_the_script(old: Command, new: Command) -> bool:
    """As from `python app.py` to `uv run app.py`."""
    is_script = len(old.head) == 2 and "." in old.head[1]
    return is_script and new.head[-1] in _RUNNERS and new.arguments[len(new.head) - 1 :][:1] == old.head[1:]


def _replaces_program(failure: Failure, old: Command, new: Command) -> bool:
    if alike(old.program, new.program):
        return purposes(old) == purposes(new) and (len(old.head) == 1 or old.head[-1] in new.words)
    if len(old.head) > 1 and old.head[-1] == new.head[-1] and old.head[-1] not in programs.GROUPS:
        return new.program not in programs.FILE_COMMANDS  # As from `npx jest` to `pnpm exec jest`.
    if failure.is_verdict or not _same_job(old, new):
        return False
    before, after = ({word for word in command.arguments if word[0] != "-"} for command in (old, new))
    if failure.type in _NOT_THERE:
        return bool(purposes(old) or any(alike(one, other) for one in before for other in after))
    return bool(before and before <= after) or "install" in purposes(old)


def _same_job(old: Command, new: Command) -> bool:
    if new.only_looks != old.only_looks or new.program in programs.FILE_COMMANDS:
        return False
    if old.program not in (new.program, "bat") and new.program in ("cat", "git", "head", "which"):
        return False  # Looking at a file by hand is making do, and no way to do the job.
    return bool(purposes(old) & purposes(new)) or not (purposes(old) or purposes(new))


def _module(script: str) -> str:
    return script.removesuffix(".py").replace("/", ".")


def _launch_change(failure: Failure, before: Words, after: Words) -> tuple[Words, Change]:
    """The words that stay, and the change to those in front of them."""
    kept = len(common_start([before[::-1], after[::-1]]))
    old, new, target = before[: len(before) - kept], after[: len(after) - kept], before[len(before) - kept :]
    if old and new and failure.type == ErrorType.MISSING_PATH and old[:-1] == new[:-1]:
        path = moved(failure, unquote(old[-1]), unquote(new[-1]))
        if path.kind is Kind.PATH:
            return old[:-1], path
    if old and new[-2:] == ("-m", _module(old[-1])):
        old, new = (*old[:-1], "<script>"), (*new[:-1], "<module>")
    bearing = Bearing.ELSEWHERE if failure.type == ErrorType.TRANSIENT else Bearing.PLAUSIBLE
    if failure.type == ErrorType.UNKNOWN_COMMAND and old and failure.names(old[-1]):
        bearing = Bearing.NAMED
    if failure.type == ErrorType.MISSING_PROGRAM and failure.signature.subject in map(basename, before):
        # The lesson holds whatever the program is asked to do.
        bearing, target = Bearing.NAMED, () if old and new and "-m" not in old else target[:1]
    return target, Change(Kind.LAUNCH, f"{' '.join(old)} > {' '.join(new)}", old, new, bearing)
