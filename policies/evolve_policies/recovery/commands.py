"""Compares a failed shell command with a later one, word by word."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from evolve.text.programs import words
from evolve.text.shell import Command, is_assignment, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import ELSEWHERE, Bearing, Change, Kind, Retry, Words, option, revalued
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.launches import compare_launches
from evolve_policies.recovery.purposes import CHECKS, purposes

# These change what is printed, and so cure nothing unless the error is about them.
_COSMETIC = words("""
    --color --debug --info --no-color --no-header --no-pager --nocapture --quiet --reporter --silent
    --stacktrace --tb --verbose -count -q -s -v -vv -vvv -x -xvs CI DEBUG FORCE_COLOR NO_COLOR RUST_BACKTRACE
    RUST_LOG
""")
# With these a check looks at less, so its passing says nothing about the failure.
_SELECTING = words("""
    --collect-only --filter --grep --last-failed --lf --lib --test --testNamePattern --testPathPattern --tests
    -Dtest -g -k -m -run -t
""")
_ANOTHER_JOB = words("--abort --continue --dry-run --skip")


def compare_commands(failure: Failure, old: Command, new: Command) -> Retry | None:
    launch = compare_launches(failure, old, new)
    if launch is None:
        return None
    changes = [launch.change] if launch.change else []
    changes += _variables(failure, old, new)
    is_check = failure.is_verdict or bool(purposes(old) & CHECKS)
    for change in _words(failure, _tokens(launch.old_rest), _tokens(launch.new_rest)):
        if change.bearing is Bearing.NAMED:
            changes.append(change)
        elif change.kind is Kind.ADD and change.name in _ANOTHER_JOB:
            return None
        elif is_check and change.kind is Kind.ADD and change.name in _SELECTING:
            changes.append(ELSEWHERE)
        elif change.name not in _COSMETIC:
            changes.append(change)
    return Retry(launch.target, tuple(changes))


def _variables(failure: Failure, old: Command, new: Command) -> Iterator[Change]:
    for word in filter(is_assignment, new.words[: new.start]):
        name, _, value = word.partition("=")
        if word not in old.words and (name not in _COSMETIC or failure.names(name)):
            change = option(failure, Kind.VARIABLE, (f"{name}=", value))
            yield change._replace(bearing=Bearing.NAMED) if name == "PATH" else change


def _tokens(typed: Words) -> list[str]:
    tokens = []
    for word in typed:
        name, equals, value = word.partition("=")
        tokens += [name + equals, value] if value and (word[0] == "-" or is_assignment(word)) else [word]
    return tokens


def _is_flag(token: str) -> bool:
    return token.endswith("=") or (token.startswith("-") and len(token) > 1)


def _only_in(tokens: list[str], others: list[str]) -> list[int]:
    """The positions of the tokens that have no partner, whatever the order."""
    partners = Counter(token.rstrip("=") for token in others)
    alone = []
    for index, token in enumerate(tokens):
        partners[token.rstrip("=")] -= 1
        if partners[token.rstrip("=")] < 0:
            alone.append(index)
    return alone


def _differences(tokens: list[str], others: list[str]) -> tuple[list[Words], list[tuple[Words, str]]]:
    """The flags that only `tokens` has, with their values; and its other words, each with any flag before it."""
    flags: list[Words] = []
    values: list[tuple[Words, str]] = []
    alone = _only_in(tokens, others)
    taken: set[int] = set()
    for index in alone:
        if _is_flag(tokens[index]):
            after = list(
                takewhile(lambda at: at in alone and not _is_flag(tokens[at]), range(index + 1, len(tokens)))
            )
            after = after[:1] if tokens[index].endswith("=") else after
            taken.update(after)
            flags.append((tokens[index], *(tokens[at] for at in after)))
        elif index not in taken:
            has_label = index > 0 and _is_flag(tokens[index - 1])
            values.append(((tokens[index - 1],) if has_label else (), tokens[index]))
    return flags, values


def _words(failure: Failure, old: list[str], new: list[str]) -> Iterator[Change]:
    (dropped, gone), (added, come) = _differences(old, new), _differences(new, old)
    # Without knowing the program, a word after a new flag may be its value or a replaced operand.
    for index, flag in enumerate(added):
        if len(flag) > 1 and not flag[0].endswith("=") and (len(gone) > len(come) or flag[0] in _COSMETIC):
            added[index] = flag[:-1]
            come.append(((), flag[-1]))
    yield from (option(failure, Kind.DROP, flag) for flag in dropped)
    passed_on = ("--",) in added and len(added) > 1
    for flag in added:
        if flag[0] == "--" and flag[1:]:
            come += [((), word) for word in flag[1:]]
        elif not (passed_on and flag == ("--",)):
            change = option(failure, Kind.ADD, flag)
            yield change._replace(new=("--", *flag)) if passed_on else change
    for (label, before), (new_label, after) in zip(gone, come, strict=False):
        if before == unquote(after) or unquote(before) != unquote(after):
            yield revalued(failure, label if label == new_label else (), before, after)
    yield from _operands(failure, [word for _, word in gone[len(come) :]], [w for _, w in come[len(gone) :]])


def _operands(failure: Failure, dropped: list[str], added: list[str]) -> Iterator[Change]:
    """Fewer or more operands make it another call, unless the error was about just that."""
    if dropped and failure.type == ErrorType.UNKNOWN_OPTION and failure.names(dropped[0]):
        yield option(failure, Kind.DROP, (dropped[0],))
    elif added and failure.type == ErrorType.USAGE:
        yield Change(Kind.ADD, "operand", new=tuple(added))
    elif dropped or (added and failure.culprit and purposes(failure.culprit) & CHECKS):
        yield ELSEWHERE
