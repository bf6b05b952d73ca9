"""Each kind of repair becomes one live lesson, whose name says what to do."""

import pytest

from tests.recovery.scripts import (
    EDIT,
    MISSING,
    NO_DATABASE,
    NO_MODULE,
    NO_PYTHON,
    NO_TAG,
    REJECTED,
    ROOT,
    WORDS,
    Call,
    learn,
    read,
)

LESSONS = {
    "use-python3-instead-of-python": [
        ("python scripts/@.py", NO_PYTHON),
        "which python3",
        "python3 scripts/@.py",
    ],
    "use-uv-run-pytest-instead-of-pytest": [
        ("pytest tests/test_@.py -q", "zsh: command not found: pytest"),
        "uv run pytest tests/test_@.py -v | tail",
    ],
    "use-python-m-pytest-instead-of-pytest": [
        ("pytest tests/test_@.py", NO_MODULE),
        "python -m pytest tests/test_@.py",
    ],
    "use-docker-compose-exec-web-rails-instead-of-rails": [
        ("rails generate model @", "bash: rails: command not found"),
        "docker compose exec web rails generate model @",
    ],
    "use-docker-compose-without-a-hyphen": [
        ("docker-compose up -d @", "bash: docker-compose: command not found"),
        "docker compose up -d @",
    ],
    "use-mvnw-instead-of-mvn": [
        ("mvn test -Dtest=@Test", "bash: mvn: command not found"),
        "./mvnw test -Dtest=@Test",
    ],
    "use-grep-rn-instead-of-rg": [("rg @ src", "bash: rg: command not found"), "grep -rn @ src"],
    "use-gtimeout-instead-of-timeout": [
        ("timeout 60 ./run-@.sh", "zsh: command not found: timeout"),
        "gtimeout 60 ./run-@.sh",
    ],
    "use-pnpm-install-instead-of-npm-install": [
        (
            "npm install",
            'npm error code EUNSUPPORTEDPROTOCOL\nnpm error Unsupported URL Type "workspace:": workspace:*',
        ),
        "cat package.json",
        "pnpm install",
    ],
    "use-npm-run-test-unit-instead-of-npm-test": [
        ("npm test -- @", 'npm error Missing script: "test"'),
        "npm run",
        "npm run test:unit -- @",
    ],
    "use-shipit-release-instead-of-shipit-deploy": [
        ("shipit deploy @", 'Error: unknown command "deploy" for "shipit"'),
        "shipit --help",
        "shipit release @",
    ],
    "use-npx-tsx-instead-of-node": [
        (
            "node scripts/@.ts",
            'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts"',
        ),
        "npx tsx scripts/@.ts",
    ],
    "use-python-m-module-instead-of-python-script": [
        ("python shop/@.py", "ImportError: attempted relative import with no known parent package"),
        "python -m shop.@",
    ],
    "set-pythonpath-for-pytest": [
        ("pytest tests/test_@.py", NO_MODULE),
        "PYTHONPATH=src pytest tests/test_@.py",
    ],
    "pass-tags-e2e-to-go-test": [("go test ./e2e/@", NO_TAG), "go test -v -tags=e2e ./e2e/@"],
    "pass-n-staging-to-kubectl-logs": [
        ("kubectl logs @", 'Error from server (NotFound): pods "@" not found'),
        "kubectl logs -n staging @",
    ],
    "pass-u-origin-to-git-push": [
        (
            "git push",
            "fatal: The current branch @ has no upstream branch.\nuse\n git push --set-upstream origin @",
        ),
        "git push -u origin @",
    ],
    "pass-features-sqlite-to-cargo-run": [
        ("cargo run --bin @", "error: target `@` in package `shop` requires the features: `sqlite`"),
        "cargo run --bin @ --features sqlite",
    ],
    "pass-c-api-to-make-test": [
        ("make test", "make: *** No rule to make target 'test'.  Stop."),
        "make -C api test",
    ],
    "do-not-pass-no-stat-to-git-show": [
        ("git show --no-stat @", "fatal: unrecognized argument: --no-stat"),
        "git show @",
    ],
    "use-name-only-instead-of-stat-with-gh-pr-diff": [
        ("gh pr diff @ --stat", "unknown flag: --stat\n\nUsage: gh pr diff"),
        "gh pr diff @ --name-only",
    ],
    "use-version-instead-of-verison-with-git": [
        ("git --verison", "unknown option: --verison"),
        "git --version",
    ],
    "use-e-instead-of-p-with-grep": [
        ("cat @.log | grep -P 'a+'", "grep: invalid option -- P"),
        "cat @.log | grep -E 'a+'",
    ],
    "use-env-stage-instead-of-env-staging-with-shipit": [
        ("shipit --env staging @", "error: invalid value 'staging' for '--env'"),
        "shipit --env stage @",
    ],
    "use-main-instead-of-master-with-git-checkout": [
        ("git checkout master", "error: pathspec 'master' did not match any file(s) known to git"),
        "git branch -a",
        "git checkout main",
    ],
    "quote-the-argument-of-gh-api": [
        ("gh api repos/shop/@?page=2", "zsh: no matches found: repos/shop/@?page=2"),
        "gh api 'repos/shop/@?page=2'",
    ],
    "run-npm-test-from-web": [
        (
            "npm test",
            "npm error enoent ENOENT: no such file or directory, open '/home/dev/shop/package.json'",
        ),
        "ls",
        f"cd {ROOT}/web && npm test",
    ],
    "run-cargo-build-from-engine": [
        ("cargo build", "error: could not find `Cargo.toml` in `/home/dev/shop` or any parent directory"),
        "cd engine",
        "cargo build",
    ],
    "use-app-yaml-instead-of-app-yml": [
        read("conf/app.yml", MISSING),
        read("README.md"),
        read("conf/app.yaml"),
    ],
    "find-manage-py-in-src": [
        (
            "python manage.py test @",
            "python: can't open file '/home/dev/shop/manage.py': [Errno 2] No such file or directory",
        ),
        "python src/manage.py test @",
    ],
    "find-seed-sh-in-tools": [
        ("./scripts/seed.sh @", "bash: ./scripts/seed.sh: No such file or directory"),
        "./tools/seed.sh @",
    ],
    "run-git-pull-rebase-origin-before-git-push": [
        ("git add . && git commit -m @ && git push origin @", REJECTED),
        "git status",
        "git pull --rebase origin @",
        "git push origin @",
    ],
    "run-git-fetch-git-rebase-origin-main-before-git-push": [
        ("git push", REJECTED),
        "git fetch",
        "git rebase origin/main",
        "git push",
    ],
    "run-docker-compose-up-d-db-before-pytest": [
        ("pytest tests/test_@.py", NO_DATABASE),
        "docker ps",
        "docker compose up -d db && sleep 5",
        "pytest tests/test_@.py",
    ],
    "run-source-venv-bin-activate-before-pytest": [
        ("pytest -k @", "bash: pytest: command not found"),
        "source .venv/bin/activate && pytest -k @",
    ],
    "run-npx-prisma-generate-before-npm-run-build": [
        ("npm run build", "src/db.ts(1,10): error TS2305: Module has no exported member 'Order'."),
        "npx prisma generate",
        "npm run build",
    ],
    "run-chmod-x-gradlew-before-gradlew-build": [
        ("./gradlew build", "bash: ./gradlew: Permission denied"),
        "chmod +x ./gradlew",
        "./gradlew build",
    ],
    "run-cargo-fmt-before-cargo-fmt": [
        ("cargo fmt --check", "Diff in /home/dev/shop/src/@.rs:3:"),
        "cargo fmt",
        "cargo fmt --check",
    ],
    "pass-team-eng-to-create-issue": [
        Call("mcp__tracker__create_issue", {"title": "@"}, "team is required"),
        Call("mcp__tracker__create_issue", {"title": "@", "team": "ENG"}),
    ],
    "pass-order-id-to-refund": [
        Call("refund", {"reason": "late"}, "Error: missing required field order_id"),
        Call("refund", {"reason": "late", "order_id": "@"}),
    ],
    "use-query-instead-of-q-with-search": [
        Call("search", {"q": "@"}, "TypeError: search() got an unexpected keyword argument 'q'"),
        Call("search", {"query": "@"}),
    ],
    "use-state-opened-instead-of-state-open-with-list-issues": [
        Call("list_issues", {"label": "@", "state": "open"}, "Invalid state 'open'"),
        Call("list_issues", {"label": "@", "state": "opened"}),
    ],
    "use-limit-100-instead-of-limit-500-with-list-issues": [
        Call("list_issues", {"label": "@", "limit": 500}, "limit must be at most 100"),
        Call("list_issues", {"label": "@", "limit": 100}),
    ],
    "use-users-instead-of-user-with-sql": [
        Call("sql", {"query": "select @ from user"}, 'relation "user" does not exist'),
        Call("sql", {"query": "select @ from users"}),
    ],
    "pass-date-yyyy-mm-dd-to-book": [
        Call("book", {"date": "03/04/2026", "room": "@"}, "Error: could not parse the date"),
        Call("book", {"date": "2026-03-04", "room": "@"}),
    ],
    "pass-labels-list-to-tag": [
        Call("tag", {"labels": "@"}, "labels: expected an array"),
        Call("tag", {"labels": ["@"]}),
    ],
    "pass-channel-value-to-post": [
        Call("post", {"channel": "@"}, "channel_not_found"),
        Call("post", {"channel": "#@"}),
    ],
    "call-connect-before-run-report": [
        Call("run_report", {"name": "@"}, "Error: not connected"),
        Call("list_reports", {}),
        Call("connect", {}),
        Call("run_report", {"name": "@"}),
    ],
    "there-is-no-commit-skill": [
        Call("Skill", {"skill": "commit"}, "<tool_use_error>Unknown skill: commit</tool_use_error>"),
        "git commit -m @",
    ],
    "use-review-instead-of-team-review": [
        Call("Skill", {"skill": "team:review"}, "Unknown skill: team:review"),
        Call("Skill", {"skill": "review"}),
    ],
    "there-is-no-multiedit-tool": [
        Call(
            "MultiEdit",
            {"edits": []},
            "<tool_use_error>Error: No such tool available: MultiEdit</tool_use_error>",
        ),
        "ls",
    ],
    "use-search-docs-instead-of-web-lookup": [
        Call("web_lookup", {"query": "@"}, "Error: Tool 'web_lookup' not found. Tools: search_docs"),
        Call("search_docs", {"query": "@"}),
    ],
    "pass-runinband-to-npm-test": [
        ("npm test -- @", "Error: Jest worker ran out of memory"),
        "npm test -- --runInBand @",
    ],
    "use-author-instead-of-actor-with-gh-pr-view": [
        ("gh pr view @ --json title,actor", 'Unknown JSON field: "actor"'),
        "gh pr view @ --json title,author",
    ],
    "mind-the-spelling-of-i-with-sed": [
        ("sed -i s/a/@/ f.txt", "sed: 1: invalid command code f"),
        "sed -i '' s/a/@/ f.txt",
    ],
    "use-uv-run-instead-of-python3": [("python3 tools/@.py", NO_MODULE), "uv run tools/@.py"],
    "use-shasum-a-256-instead-of-sha256sum": [
        ("sha256sum @.bin", "zsh: command not found: sha256sum"),
        "shasum -a 256 @.bin",
    ],
    "use-oe-instead-of-op-with-grep": [("grep -oP a @.log", "grep: invalid option -- P"), "grep -oE a @.log"],
    "do-not-pass-cov-to-pytest": [("pytest --cov=@", "error: unrecognized arguments: --cov=@"), "pytest"],
    "pass-shop-sln-to-dotnet-build": [
        ("dotnet build", "MSBUILD : error MSB1011: Specify which project or solution file to use."),
        "dotnet build Shop.sln",
    ],
    "pass-s-to-git-commit": [("git commit -m @", "missing Signed-off-by line"), "git commit -s -m @"],
    "set-cgo-enabled-for-go-build": [
        ("go build ./@", 'cgo: exec: "gcc": executable file not found in $PATH'),
        "CGO_ENABLED=0 go build ./@",
    ],
    "use-web-instead-of-frontend": [
        ("cd frontend && npm test @", "bash: cd: frontend: No such file or directory"),
        "cd web && npm test @",
    ],
    "use-p-5433-instead-of-p-5432-with-psql": [
        ("psql -p 5432 @", "psql: error: connection to port 5432 failed: Connection refused"),
        "psql -p 5433 @",
    ],
    "use-py-instead-of-python": [
        Call("runCommand", {"command": "bash -lc 'python @.py'"}, NO_PYTHON),
        Call("runCommand", {"command": "bash -lc 'py @.py'"}),
    ],
    "pass-path-absolute-path-to-open": [
        Call("open", {"path": "src/@.py"}, "Error: the path must be absolute"),
        Call("open", {"path": f"{ROOT}/src/@.py"}),
    ],
    "pass-event-zone-utc-to-book": [
        Call("book", {"event": {"title": "@"}}, "Error: zone is required"),
        Call("book", {"event": {"title": "@", "zone": "UTC"}}),
    ],
    "use-email-instead-of-mail-with-search": [
        Call("search", {"q": "@", "fields": ["name", "mail"]}, "Error: unknown field mail"),
        Call("search", {"q": "@", "fields": ["name", "email"]}),
    ],
    "use-search-v2-instead-of-search-v1": [
        Call("search_v1", {"q": "@"}, "Error: search_v1 is deprecated"),
        Call("search_v2", {"q": "@"}),
    ],
    "call-get-order-before-cancel-order": [
        Call("cancel_order", {"id": "@"}, "Error: look the order up before you change it"),
        Call("get_order", {"id": "@"}),
        Call("cancel_order", {"id": "@"}),
    ],
    "give-npm-run-build-a-longer-timeout": [
        ("npm run build", "Command timed out after 2m 0s"),
        Call("Bash", {"command": "npm run build", "timeout": 600000}),
    ],
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_repair_becomes_a_live_lesson(cli, tmp_path, name):
    (skill,) = learn(cli, tmp_path, LESSONS[name])["skills"]

    assert (skill["name"], skill["trust"]) == (name, "VALIDATED")
    assert not any(word in skill["description"] for word in (*WORDS, "/home/"))


def test_a_flag_for_the_script_keeps_its_dashes(cli, tmp_path):
    (skill,) = learn(cli, tmp_path, LESSONS["pass-runinband-to-npm-test"])["skills"]

    assert skill["description"].startswith("Pass `-- --runInBand` to `npm test`.")


def test_an_option_is_shown_where_it_must_stand(cli, tmp_path):
    (skill,) = learn(cli, tmp_path, LESSONS["pass-c-api-to-make-test"])["skills"]

    assert "as in `make -C api test`" in skill["description"]


def test_a_long_error_is_quoted_up_to_a_whole_sentence(cli, tmp_path):
    error = "error: could not tell which binary to run. " + "Name one of them with the right option. " * 3
    (skill,) = learn(cli, tmp_path, [("cargo run", error), "cargo run --bin shop"])["skills"]

    assert skill["description"].endswith("with the right option`.")


def test_a_stash_is_followed_by_getting_the_work_back(cli, tmp_path):
    script = [("git pull", "error: Please commit or stash them."), "git stash && git pull && git stash pop"]

    (skill,) = learn(cli, tmp_path, script)["skills"]

    assert "`git stash pop`" in skill["description"]


def test_a_call_that_gets_as_far_as_a_failing_test_is_repaired(cli, tmp_path):
    hidden = Call("Bash", {"command": "go test ./e2e/@ 2>&1 | tail"}, output=f"{NO_TAG}\nFAIL")
    script = [
        hidden,
        ("go test -tags e2e ./e2e/@", "--- FAIL: Test@ (0.1s)"),
        EDIT,
        "go test -tags e2e ./e2e/@",
    ]

    assert [skill["name"] for skill in learn(cli, tmp_path, script)["skills"]] == ["pass-tags-e2e-to-go-test"]
