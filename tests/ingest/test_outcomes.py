"""A log that flags no errors still shows them."""

import pytest

from evolve.ingest.outcomes import outcome
from evolve.text.signatures import signature

ERROR = "shipit: there is no profile called dev"
STATED = [
    f"<returncode>2</returncode>\n<output>\n{ERROR}\n</output>",
    f"{ERROR}\n[The command completed with exit code 2.]\n[Current working directory: /shop]",
    f"Command: shipit\n{ERROR}\nError: (none)\nExit Code: 2\nProcess Group PGID: 12",
    f'{{"stdout": "{{}}\\n", "stderr": "{ERROR}\\n", "exit_code": 2}}',
]


@pytest.mark.parametrize("output", STATED)
def test_an_exit_code_is_found_in_any_envelope_and_the_error_inside(output):
    assert outcome("shipit", output) == "failed"
    assert signature("bash", {"command": "shipit"}, output).message_prefix == ERROR


@pytest.mark.parametrize(
    ("command", "output", "result"),
    [
        ("make check", "make: *** No rule to make target 'check'.  Stop.", "suspected"),
        ("npm test", "> jest\nsh: 1: jest: not found", "suspected"),
        ("cat a.yml", "cat: a.yml: No such file or directory", "suspected"),
        ("aws s3 sync a b", "You must specify a region.", "suspected"),
        ("make", "error: a warning, really\nExit code: 0", "succeeded"),
        ("pytest", "12 passed, 0 failed", "succeeded"),
        ("git commit -m 'fix failed login'", "[main 3f2a] fix failed login", "succeeded"),
        ("cat build.log", "building\nsh: 1: jest: not found", "succeeded"),
        ("", "MCP error -32602: Invalid arguments", "failed"),
        ("", "The docs say that a missing key cannot be read.", "succeeded"),
    ],
)
def test_without_an_exit_code_the_output_decides(command, output, result):
    assert outcome(command, output) == result
