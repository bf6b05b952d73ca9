"""Compares a failed shell command with a later one, word by word."""

from collections import Counter
from collections.abc import Iterator

from evolve.text.programs import words
from evolve.text.shell import Command, is_assignment, unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import ELSEWHERE, Bearing, Change, Kind, Retry, Words, option, revalued
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.launches import compare_launches

# These change what is printed, and so cure nothing unless the error is about them.
_COSMETIC = words("""
    --color --debug --info --no-color --no-header --no-pager --nocapture --quiet --reporter --silent
    --stacktrace --tb --verbose -count -q -v -vv -vvv -xvs CI DEBUG FORCE_COLOR NO_COLOR RUST_BACKTRACE
    RUST_LOG
""")
# With these a check looks at less, so its passing says nothing about the failure.
_SELECTING = words("""
    --collect-only --filter --grep --last-failed --lf --lib --test --testNamePattern --testPathPattern --tests
    -Dtest -g -k -m -run -t
""")
_SELECTING_A_PART = words("--example --package --project --tag --workspace -p -pl")
_NEVER_RAN = (ErrorType.UNKNOWN_COMMAND, ErrorType.USAGE)
_ANOTHER_JOB = words("--abort --check --continue --dry-run --fix --skip --write")


def compare_commands(failure: Failure, old: Command, new: Command) -> Retry | None:
    launch = compare_launches(failure, old, new)
    if launch is None:
        return None
    changes = [launch.change] if launch.change else []
    changes += _variables(failure, old, new)
    for change in _words(failure, _tokens(launch.old_rest), _tokens(launch.new_rest)):
        if change.name in _ANOTHER_JOB and failure.type != ErrorType.UNKNOWN_OPTION:
            return None
        if change.bearing is Bearing.NAMED:
            changes.append(change)
        elif change.kind is Kind.ADD and _narrows(failure, change.name):
            changes.append(ELSEWHERE)
        elif change.bearing is Bearing.INCIDENTAL:
            # It may complete a replacement, as `-r` does for `grep` in the place of `rg`.
            is_complete = change.kind is Kind.DROP or (launch.change and len(new.head) > 1)
            changes += [] if is_complete or _is_cosmetic(failure, change) else [change]
        elif not _is_cosmetic(failure, change):
            changes.append(change)
    return Retry(launch.target, tuple(changes), launch.behind)


def _is_cosmetic(failure: Failure, change: Change) -> bool:
    """`-s` and `-x` mean little to a test runner, but much in `git commit -s` and `gradle -x test`."""
    is_bare = change.name in ("-s", "-x") and not change.new[1:]
    return change.name in _COSMETIC or (is_bare and failure.is_check)


def _narrows(failure: Failure, flag: str) -> bool:
    if flag in _SELECTING_A_PART:
        return failure.is_verdict
    return flag in _SELECTING and failure.is_check and failure.type not in _NEVER_RAN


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
    """What only `tokens` has: flags with their values, and other words with any flag before each."""
    flags: list[Words] = []
    values: list[tuple[Words, str]] = []
    open_flag = -1
    for index in _only_in(tokens, others):
        token, previous = tokens[index], tokens[index - 1] if index else ""
        if _is_flag(token):
            flags.append((token,))
            open_flag = index
        elif flags and open_flag == index - 1:
            flags[-1] += (token,)
            open_flag = -1 if previous.endswith("=") else index
        else:
            values.append(((previous,) if _is_flag(previous) else (), token))
    return flags, values


def _words(failure: Failure, old: list[str], new: list[str]) -> Iterator[Change]:
    # `npm test -- --flag` hands the flag on, so the dashes belong to it.
    handed_on = new[new.index("--") + 1 :] if "--" in new else []
    if failure.type != ErrorType.UNKNOWN_OPTION:
        old, new = ([token for token in tokens if token != "--"] for tokens in (old, new))
    (dropped, gone), (added, come) = _differences(old, new), _differences(new, old)
    yield from (option(failure, Kind.DROP, flag) for flag in dropped)
    for flag in added:
        # Without knowing the program, a word after a new flag may be its value or a replaced operand.
        if flag[1:] and not flag[0].endswith("=") and (len(gone) > len(come) or flag[0] in _COSMETIC):
            come.append(((), flag[-1]))
            flag = flag[:-1]
        change = option(failure, Kind.ADD, flag)
        yield change._replace(new=("--", *flag)) if flag[0] in handed_on else change
    for (label, before), (new_label, after) in zip(gone, come, strict=False):
        if before == unquote(after) or unquote(before) != unquote(after):
            yield revalued(failure, label if label == new_label else (), before, after)
    yield from _operands(failure, [word for _, word in gone[len(come) :]], come[len(gone) :])


def _operands(failure: Failure, dropped: list[str], added: list[tuple[Words, str]]) -> Iterator[Change]:
    """Fewer or more operands make it another call, unless the error was about just that."""
    if dropped and failure.type == ErrorType.UNKNOWN_OPTION and failure.names(dropped[0]):
        yield option(failure, Kind.DROP, (dropped[0],))
    elif added and failure.type == ErrorType.USAGE:
        yield Change(Kind.ADD, "operand", new=tuple(word for _, word in added))
    elif added and (label := added[0][0]) and not unquote(added[0][1]):
        yield Change(Kind.VALUE, f"{label[0]} empty", label, (*label, "''"))  # As BSD `sed -i` wants.
    elif dropped:
        yield ELSEWHERE
    elif added and _completes(failure, word := added[0][1]):
        yield Change(Kind.ADD, word, new=(word,))
    elif added and failure.is_check:
        yield ELSEWHERE


def _completes(failure: Failure, operand: str) -> bool:
    """Whether a new operand is what the call lacked, as `check` is in `ruff check src`."""
    is_asked_for = failure.type == ErrorType.OTHER and failure.names(operand.lstrip("+"))
    return is_asked_for or failure.type == ErrorType.UNKNOWN_COMMAND
