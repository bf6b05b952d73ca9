"""Finds the rules that a linter reported, in the output formats of the common linters."""

import re
from collections.abc import Iterator

from evolve.text.tuples import NamedTuple

_PLACE = r"\S+\.\w+:\d+(?::\d+)?:?"

# Each format has a piece of text that its reports contain, which saves compiling and running the rest.
_FORMATS = (
    # golangci-lint, Staticcheck, ktlint, SwiftLint
    (")", r"\S+\.(?:go|kts?|swift):\d+(?::\d+)?: (?P<message>.+) \((?P<rule>[a-z][\w:-]{2,}|[A-Z]+\d{4})\)$"),
    # Pylint
    (".py:", rf"{_PLACE} [CRWEF]\d{{4}}: (?P<message>.+) \((?P<rule>[a-z-]+)\)$"),
    # Ruff, Flake8, markdownlint, Hadolint
    (":", r"\S+:\d+(?::\d+)?:? (?:error )?(?P<rule>[A-Z]{1,5}\d{3,4})\b\S* (?:\[\*\] )?(?P<message>.+)"),
    ("--> ", r"(?P<rule>[A-Z]{1,5}\d{3,4}) (?:\[\*\] )?(?P<message>.+)\n *--> "),
    # ESLint, Stylelint, yamllint
    ("  ", r"\d+:\d+ +(?:[Ee]rror|[Ww]arning|✖):? +(?P<message>\S.*\S)  +\(?(?P<rule>[@a-z][\w/@-]+)\)?$"),
    ("[Error/", rf"{_PLACE} (?P<message>.+) \[Error/(?P<rule>[\w/@-]+)\]$"),
    # Biome, Oxlint
    (" lint/", rf"{_PLACE} (?P<rule>lint/\w+/\w+).*(?:\n+[×✖!] (?P<message>.+))?"),
    ("): ", r"[×x!⚠] [\w-]+\((?P<rule>[a-z-]+)\): (?P<message>.+)"),
    # Clippy
    (
        "clippy",
        r"(?:error|warning): (?P<message>.+)\n(?:(?!error|warning).*\n){1,30}?"
        r".*(?:clippy::|rust-clippy/\S+#)(?P<rule>[a-z_-]+)",
    ),
    # RuboCop
    (".rb:", rf"{_PLACE} [CWE]: (?:\[Correctable\] )?(?P<rule>\w+/\w+): (?P<message>.+)"),
    # ShellCheck
    ("SC", r"\^[-^]* (?P<rule>SC\d{4})(?: \(\w+\))?: (?P<message>.+)"),
    ("[SC", rf"{_PLACE} \w+: (?P<message>.+) \[(?P<rule>SC\d{{4}})\]$"),
    # The analysers of .NET
    ("): ", r".+\(\d+,\d+\): (?:error|warning) (?P<rule>(?:CA|IDE|RCS|SA|S)\d{3,4}): (?P<message>[^(\[\n]+)"),
    # Detekt
    (".kt:", rf"{_PLACE} (?P<message>.+) \[(?P<rule>[A-Z]\w+)\]$"),
    # The Dart analyser
    (".dart:", r"(?:info|warning) - \S+ - (?P<message>.+) - (?P<rule>[a-z_]+)$"),
    # TFLint
    (".tf line", r"(?:Notice|Warning|Error): (?P<message>.+) \((?P<rule>[a-z]+_[a-z_\d]+)\)$"),
    # Checkstyle, as Gradle and Maven print it
    (".java:", r"(?:\[\S+\] ){1,2}\S+\.java:[\d:]+ (?P<message>.+) \[(?P<rule>[A-Z]\w+)\]$"),
    (".java:[", r"\[\w+\] \S+\.java:\[[\d,]+\] \(\w+\) (?P<rule>[A-Z]\w+): (?P<message>.+)"),
)

# Linters pass these on from the compiler or the parser.
_NOT_RULES = frozenset({"E902", "E999", "compile", "syntax-error", "typecheck"})


class Violation(NamedTuple):
    rule: str
    message: str


def violations(output: str) -> Iterator[Violation]:
    """`output` is as `diagnosis.tidy` leaves it."""
    if not re.search(r"[:(]\d| SC\d|\.tf line", output):
        return
    for mark, pattern in _FORMATS:
        if mark not in output:
            continue
        found = [match for match in re.finditer(f"(?m)^{pattern}", output) if match["rule"] not in _NOT_RULES]
        for match in found:
            # Clippy spells a rule with hyphens in one note and with underscores in the next.
            rule = match["rule"].replace("-", "_") if mark == "clippy" else match["rule"]
            yield Violation(rule, match["message"] or "")
        if found:
            return
