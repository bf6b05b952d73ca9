"""What teaches nothing, and the reason that `patterns` gives."""

import pytest

from tests.recovery.scripts import (
    ASSERTION,
    EDIT,
    MISSING,
    NO_MODULE,
    NO_PYTHON,
    REJECTED,
    ROOT,
    Call,
    learn,
    read,
)

NOT_LEARNED = {
    "a test fixed in the code": ("fixed by editing code", [("pytest", ASSERTION), EDIT, "pytest"]),
    "an edit and a new flag": ("fixed by editing code", [("pytest", ASSERTION), EDIT, "pytest --maxfail 2"]),
    "an edit by sed": (
        "fixed by editing code",
        [("pytest", ASSERTION), "sed -i s/1/2/ src/cart.py", "pytest"],
    ),
    "an edit on a line that failed": (
        "fixed by editing code",
        [
            ("pytest", ASSERTION),
            ("sed -i s/1/2/ a.py && ruff check", "Error: no config for @"),
            "pytest --maxfail 2",
        ],
    ),
    "an edit by heredoc": (
        "fixed by editing code",
        [("pytest", ASSERTION), "cat > src/cart.py <<'EOF'\nx = 2\nEOF", "pytest"],
    ),
    "an edit stashed away": ("fixed by editing code", [("pytest", ASSERTION), "git stash && pytest"]),
    "an edit and a build": (
        "fixed by editing code",
        [("make test", ASSERTION), EDIT, "make build", "make test"],
    ),
    "a file that was then written": (
        "fixed by editing code",
        [read("NOTES.md", MISSING), Call("Write", {"file_path": f"{ROOT}/NOTES.md"}), read("NOTES.md")],
    ),
    "fewer tests": ("never fixed", [("pytest", ASSERTION), "pytest -k smoke", "pytest tests/unit"]),
    "another suite": ("never fixed", [("npm test", "FAIL a.test.js"), "npm run test:unit", "npm run lint"]),
    "a flake": (
        "passed later with no change",
        [("pytest", ASSERTION), "git status", "sleep 5", "pytest -x -v"],
    ),
    "a flake and a check": (
        "passed later with no change",
        [("npm test", "FAIL a.test.js"), "npm run lint", "npm test"],
    ),
    "a flake and a commit": (
        "passed later with no change",
        [("pytest", ASSERTION), "git add -A && git commit -m wip", "pytest"],
    ),
    "a flake and a word to the customer": (
        "passed later with no change",
        [Call("book", {}, "Error: no luck"), Call("send_message", {"text": "Wait"}), Call("book", {})],
    ),
    "an edit by a script": ("fixed by editing code", [("pytest", ASSERTION), "python /tmp/fix.py", "pytest"]),
    "an edit by a copy": ("fixed by editing code", [("pytest", ASSERTION), "cp a.py src/a.py", "pytest"]),
    "an edit in PowerShell": (
        "fixed by editing code",
        [("pytest", ASSERTION), "Set-Content a.py x", "pytest"],
    ),
    "an edit by a subagent": (
        "fixed by editing code",
        [("pytest", ASSERTION), Call("Task", {"prompt": "Fix it"}), "make build", "pytest"],
    ),
    "other inline code": (
        "never fixed",
        [("python -c 'print(load()[a])'", "NameError: a"), "python -c 'print(load()[b])'"],
    ),
    "a file that has come since": (
        "what was missing has worked since",
        [read("app.yml", MISSING), read("app.yaml"), "git pull", read("app.yml")],
    ),
    "a look at the folder above": (
        "never fixed",
        [("ls src/old", "ls: src/old: No such file or directory"), "ls src"],
    ),
    "an outage": (
        "passed later with no change",
        [("npm ci", "npm error network ETIMEDOUT"), "npm cache verify", "npm ci"],
    ),
    "the host's advice": (
        "the host's own error says what to do",
        [
            EDIT._replace(error="File has not been read yet. Read it first before writing to it."),
            read("src/@.py"),
            EDIT,
        ],
    ),
    "the host's advice on an argument": (
        "the host's own error says what to do",
        [
            Call(
                "Read",
                {"file_path": "big"},
                "File content (30000 tokens) exceeds maximum allowed tokens (25000).",
            ),
            Call("Read", {"file_path": "big", "limit": 100}),
        ],
    ),
    "no output": ("the call failed without a message", [("grep @ src", ""), "grep -i @ src"]),
    "never fixed": (
        "never fixed",
        [("make deploy", "Error: no credentials"), ("make deploy ENV=dev", "Error: no credentials")],
    ),
    "a look around": (
        "never fixed",
        [("jq . @.json", "bash: jq: command not found"), "which jq", "jq --version", "cat @.json"],
    ),
    "an install with no retry": (
        "never fixed",
        [("pytest", "bash: pytest: command not found"), "pip install pytest"],
    ),
    "a pull with no push": ("never fixed", [("git push", REJECTED), "git pull"]),
    "another script": (
        "never fixed",
        [("npm run lint", 'npm error Missing script: "lint"'), "npm run build", "npm test"],
    ),
    "another file": ("never fixed", [read("README.md", MISSING), read("package.json")]),
    "a fix that hides its failure": (
        "never fixed",
        [("python a.py", NO_PYTHON), Call("Bash", {"command": "python3 a.py | tail"}, output=NO_MODULE)],
    ),
    "another fix each time": (
        "not fixed the same way twice",
        [("make", "Error: not configured"), "./configure-@.sh", "make"],
    ),
    "one customer's id": (
        "not fixed the same way twice",
        [
            Call("pay", {"payment_id": "card_1234"}, "Error: payment method not found"),
            Call("pay", {"payment_id": "gift_9876"}),
        ],
    ),
    "another request": (
        "not fixed the same way twice",
        [Call("book", {"cabin": "business"}, "Error: not enough seats"), Call("book", {"cabin": "economy"})],
    ),
}


@pytest.mark.parametrize("case", NOT_LEARNED)
def test_nothing_is_learned_and_the_reason_is_given(cli, evolver, tmp_path, case):
    reason, script = NOT_LEARNED[case]

    assert learn(cli, tmp_path, script)["skills"] == []
    assert {pattern.reason for pattern in evolver.patterns()} == {reason}
