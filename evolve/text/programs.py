"""What common programs and their subcommands are for. An unlisted program is taken to do work."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = words("! { } do done elif else fi if then until while")
WRAPPERS = words("command env exec gtimeout nice nohup sudo time timeout")
SCENERY = words(": [ [[ cd clear echo exit export false for popd printf pushd set sleep test true wait")
INTERPRETERS = words("bash node perl php py python ruby sh ts-node tsx zsh")

VIEWERS = words("""
    ack ag awk base64 basename bat cat cmp column comm cut date df diff dig dirname du egrep env exa eza fd
    fdfind file find free gawk ggrep grep gsed head hexdump hostname id jq less locate ls lsof man md5 md5sum
    more netstat nl nslookup od pgrep ping printenv ps pwd readlink realpath rg sed sha256sum shasum sort ss
    stat strings tac tail tee tr tree type uname uniq wc whereis which whoami xxd yq
    Get-ChildItem Get-Command Get-Content Get-Item Get-Location Get-Process Select-Object Select-String
    Test-Path Where-Object dir findstr where
""")
FILE_COMMANDS = words("""
    . chmod chown cp kill ln mkdir mv open pkill rm rmdir source tar touch unzip
    Copy-Item Move-Item New-Item Remove-Item Stop-Process
""")
WITHOUT_SUBCOMMANDS = (
    VIEWERS
    | FILE_COMMANDS
    | SCENERY
    | words("""
    black curl eslint flake8 gofmt isort jest mocha mypy prettier psql pylint pyright pytest rspec rubocop
    scp sqlite3 ssh tsc wget
""")
)

LAUNCHERS = words("-m aws az bunx dlx exec gcloud gh glab npx pnpx uvx")
"""The word after one of these has subcommands of its own."""
GROUPS = words("""
    buildx cache compose config container db dlx env exec image migrate mod network pip remote run run-script
    stash submodule system tool volume workspace worktree
""")
"""Subcommands that take a further one."""

QUERIES = words("""
    blame cat-file checks describe diff doctor freeze get grep help history images info inspect list log logs
    ls ls-files ls-remote ls-tree outdated ps reflog rev-list rev-parse search shortlog show status tree
    version view whoami why
""")
"""Subcommands that only report."""
QUERY_FLAGS = words("--help --list --show-current --version -version")
