"""Which failures count as the same, and which errors a pipe has hidden."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evolve.text.diagnosis import tidy
from evolve.text.fixes import applied, applies
from evolve.text.lint import violations
from evolve.text.shell import parse
from evolve.text.signatures import hidden_failure, signature


def key(command, error, root=""):
    return signature("Bash", {"command": command}, error, root).key


def test_every_host_and_shell_gives_the_same_key():
    reports = [
        ("Bash", {"command": "jq . a"}, "Exit code 127\n/bin/bash: line 1: jq: command not found"),
        ("Bash", {"command": "cd x && jq . b"}, "(eval):1: command not found: jq"),
        ("bash", {"command": "cat c | jq ."}, "sh: 1: jq: not found\r\n"),
        (
            "exec_command",
            {"cmd": "jq"},
            "Process exited with code 127\nOutput:\nzsh:1: command not found: jq",
        ),
        ("shell", {"command": ["bash", "-lc", "jq"]}, "\x1b[31mbash: jq: command not found\x1b[0m"),
    ]

    assert len({signature(*report).key for report in reports}) == 1


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        ("error: cannot lock {}", "/home/ann/x/.git/HEAD", "C:\\work\\y\\HEAD"),
        ("error: job {} was lost", "3f2a9c1e", "0b9e77aa-1c2d-4e5f-8a9b-0c1d2e3f4a5b"),
        ("error: gave up after {}", "1.5s", "300ms"),
        ("error: no answer from {}", "https://a.invalid/x?y=1", "http://b.invalid"),
        ("error: expired at {}", "2026-01-02T10:11:12Z", "2026-03-04T01:02:03Z"),
        ("{}\nfatal: not a git repository", "some output", "other\noutput"),
        ("[lint:{}] a.go:1:2: unchecked (errcheck)", "go", "all"),
    ],
)
def test_volatile_detail_is_masked(template, one, other):
    assert key("tool", template.format(one)) == key("tool", template.format(other))


def test_an_operand_that_the_error_repeats_is_masked():
    assert len({key(f"kubectl logs {pod}", f'Error: pods "{pod}" not found') for pod in ("api", "web")}) == 1


def test_a_missing_path_is_the_same_in_every_checkout():
    reads = [
        signature("Read", {"file_path": f"{root}/a/b.yml"}, "File does not exist.", root)
        for root in ("/x", "/y/z")
    ]

    assert [read.subject for read in reads] == ["a/b.yml", "a/b.yml"]


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        ("bash: {}: command not found", "python2", "python3"),
        ("cat: {}: No such file or directory", "a/x.md", "b/x.md"),
        ("unknown flag: {}", "--stat", "--short"),
        ("gh: request failed (HTTP {})", "401", "404"),
        ("ModuleNotFoundError: No module named '{}'", "yaml", "boto3"),
        ("a.py:1:1: {} something", "F401", "E501"),
    ],
)
def test_unrelated_causes_stay_apart(template, one, other):
    assert key("tool", template.format(one)) != key("tool", template.format(other))


def test_a_silent_failure_is_known_by_its_program():
    assert key("cd a && grep x y", "Exit code 1") == key("grep z", "") != key("diff a b", "")


@pytest.mark.parametrize(
    ("output", "rule"),
    [
        ("a.go:3:1: G304: file inclusion (gosec)", "gosec"),
        ("a.py:1:0: C0114: Missing docstring (missing-module-docstring)", "missing-module-docstring"),
        ("F401 [*] `os` imported but unused\n --> a.py:1:8", "F401"),
        (
            "/x/a.ts\n  3:7  error  'a' is never used  @typescript-eslint/no-unused-vars",
            "@typescript-eslint/no-unused-vars",
        ),
        ("a.ts:27:8 lint/style/useConst  FIXABLE  ━━\n\n  × Use const.", "lint/style/useConst"),
        (
            "error: unneeded `return`\n --> a.rs:2:5\n  = note: `-D clippy::needless-return` implied",
            "needless_return",
        ),
        ("a.rb:1:1: C: [Correctable] Style/StringLiterals: Prefer single quotes.", "Style/StringLiterals"),
        ("In a.sh line 2:\necho $a\n     ^-- SC2086 (info): Double quote this.", "SC2086"),
        ("[ERROR] /x/A.java:4:1: Missing a Javadoc comment. [MissingJavadocType]", "MissingJavadocType"),
        ("Dockerfile:3 DL3008 warning: Pin versions", "DL3008"),
    ],
)
def test_lint_rules_are_read_from_each_linters_format(output, rule):
    assert [violation.rule for violation in violations(tidy(output))] == [rule]


@pytest.mark.parametrize(
    ("command", "output", "hidden"),
    [
        ("pytest | tail", "FAILED tests/a.py::test_b\n1 failed, 3 passed", True),
        ("cargo build 2>&1 | head", "error[E0425]: cannot find value", True),
        ("npm test || true", "npm error Missing script", True),
        ("jq . a | head", "bash: jq: command not found", True),
        ("git show x | head", "fatal: bad object x", True),
        ("pytest | tail", "3 passed, 0 failed", False),
        ("go test -v | tail", "Error: provoked on purpose\nPASS\nok  \tshop", False),
        ("cat build.log | tail", "step 1\nerror: disk full\nFAILED", False),
        ("gh run view 7 --log | grep FAIL", "FAIL tests/a.py", False),
        ("echo 'a | b' && make", "error: only a message", False),
    ],
)
def test_a_pipe_can_hide_a_failure(command, output, hidden):
    assert hidden_failure(command, output) is hidden


def test_quotes_heredocs_and_redirections_are_not_commands():
    line = "cd a && cat > f <<'EOF'\nrm -rf x; y\nEOF\nA=1 git commit -m \"a; $(date)\" 2>&1 | tail # done"

    assert [(part.program, part.writes) for part in parse(line)] == [
        ("cd", ""),
        ("cat", "f"),
        ("git", ""),
        ("tail", ""),
    ]


def test_a_fix_applies_by_whole_words_whatever_its_open_parts():
    assert applies("go test -tags e2e", "Bash", {"command": "go test -v -tags=e2e ./..."})
    assert applies("book date=<YYYY-MM-DD>", "book", {"date": "2026-03-04"})
    assert not applies("python", "Bash", {"command": "python3 a.py"})
    assert not applies("git fetch && git rebase", "Bash", {"command": "git fetch"})
    assert applied(
        "git fetch && git rebase", [("Bash", {"command": f"git {verb}"}) for verb in ("fetch", "rebase")]
    )


@settings(max_examples=150, deadline=None)
@given(st.text("ab -=|&;<>()$'\"\\\n#/İ"), st.text())
def test_any_call_has_a_bounded_one_line_signature(command, error):
    found = signature("Bash", {"command": command}, error)

    assert len(found.message_prefix) <= 100
    assert "\n" not in found.message_prefix
