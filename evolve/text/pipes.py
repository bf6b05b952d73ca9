"""Spots a failure whose exit code was replaced by that of a later command, as in `make | tail`."""

import re

from evolve.text.shell import parse

_END = 1500

# Each pattern starts at a line break, which lets the search skip from line to line.
_VERDICT = (
    r"\n(?:FAIL(?:ED|URE)?\b|--- FAIL|\(fail\) |test result: FAILED|panic: |Traceback \(most|error\[E\d"
    r"|BUILD FAIL|\[ERROR\] |\[\S+\] ERROR |npm (?:ERR!|error) |make\S*: \*\*\* | ?! \[rejected\]"
    r"|Found [1-9]\d* error|✖ \d+ problems? \([1-9]"
    r"|[= ]*(?:Tests?:? +)?[1-9]\d* (?:fail(?:ed|ing)?|errors?)\b"
    r"|[\w./-]++[:(]\d+[:,]\d+\)?:? (?!warning|note))"
)
_COMPLAINT = (
    r"\n(?:(?:fatal|[Ee]rror|ERROR|(?:E +)?\w+(?:Error|Exception)): |[Uu]nknown (?:flag|option|command)"
    r"|(?:[\w./-]++|\(eval\)):.*(?:error:|[Nn]o such file|No module named|(?:command|:) not found"
    r"|no matches found|Permission denied|(?:illegal|invalid|unrecognized) option))"
)
_OF_THE_SHELL = ("fatal:", "unknown ", "(eval):", "zsh:", "bash:", "sh:", "/bin/")
_PASSED = r"\n(?:ok\s|PASS\b|BUILD SUCCESS|test result: ok|.*\b\d+ pass(?:ed|ing)?\b)"


def hidden_failure(command: str, output: str) -> bool:
    """Whether a call that looked successful printed an error."""
    if ("|" not in command and ";" not in command) or not shows_failure(command, output):
        return False
    return any(part.joiner not in ("", "&&") for part in parse(command))


def shows_failure(command: str, output: str) -> bool:
    """Whether the output has an error of the command's own."""
    ends = f"\n{output}" if len(output) <= 2 * _END else f"\n{output[:_END]}\n{output[-_END:]}"
    verdict, complaint = re.search(_VERDICT, ends), re.search(_COMPLAINT, ends)
    if not (verdict or complaint):
        return False
    commands = parse(command)
    if all(part.only_looks or not part.does_work for part in commands):
        # The errors in a log or a file that is being shown are not the call's own.
        own = (*_OF_THE_SHELL, *(f"{part.program}:" for part in commands))
        return bool(complaint and complaint.start() == 0 and output.startswith(own))
    # Passing tests often log the errors that they provoke.
    return bool(verdict) or not re.search(_PASSED, ends[-300:])
