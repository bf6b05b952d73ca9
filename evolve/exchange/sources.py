"""Where an add reads from: a path, or a git repository from which nothing is run."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from evolve.errors import EvolveError, NotFoundError
from evolve.exchange.folders import MANIFEST_SPELLINGS
from evolve.text.redaction import redact

MAX_FILES = 100_000
MAX_BYTES = 2**30
MAX_SECONDS = 300

TRANSPORTS = "https", "ssh", "file"
URL = re.compile(r"[A-Za-z][\w+.-]*(?:://|::)|\w[\w.-]*@\w[\w.-]*:")
CREDENTIALS = re.compile(r"(?<=^https://)[^/]*@")
VERBATIM = "* -filter -text -ident -working-tree-encoding\n"
"""Outranks a repository's own .gitattributes, which could name a filter for git to run."""


class Source(NamedTuple):
    root: Path
    address: str

    def address_of(self, path: Path) -> str:
        """The stable identity of something in it."""
        return legible("/".join((self.address, *path.relative_to(self.root).parts)))


def legible(text: str) -> str:
    """A file's name may have bytes that are no text, which neither a store nor JSON can hold."""
    return text.encode(errors="backslashreplace").decode()


def address_of(source: str) -> str:
    """An absolute path; or a URL, without credentials or a `#branch`."""
    if URL.match(source):
        return redact(CREDENTIALS.sub("", source)).partition("#")[0].rstrip("/")
    path = Path(source).expanduser()
    return os.path.realpath(path.parent if path.name in MANIFEST_SPELLINGS else path)


@contextmanager
def open_source(source: str, *, redirects: bool = True) -> Iterator[Source]:
    """A path as it is; or `URL[#BRANCH]`, cloned into a folder that is removed afterwards."""
    address = address_of(source)
    if URL.match(source):
        with TemporaryDirectory(prefix="evolve-") as scratch:
            name = re.findall(r"[^/:\\]*$", address)[0].removesuffix(".git").strip(".") or "repository"
            yield Source(_clone(source, Path(scratch).resolve() / name, redirects), address)
    elif source and os.path.lexists(Path(source).expanduser()):
        yield Source(Path(address), address)
    else:
        raise NotFoundError(f"{source!r} does not exist. Name a folder, or give a git URL in full.")


def _clone(source: str, into: Path, redirects: bool) -> Path:
    url, _, branch = source.partition("#")
    address = address_of(source)
    if "::" in url.partition("/")[0] or ("://" in url and url.partition("://")[0] not in TRANSPORTS):
        raise EvolveError(f"Cannot clone {address}. Use one of these transports: {', '.join(TRANSPORTS)}.")
    # Inside a git hook, these would point every command at the caller's own repository.
    local = re.compile("GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)")
    environment = {name: value for name, value in os.environ.items() if not local.fullmatch(name)}
    environment |= {"GIT_ALLOW_PROTOCOL": ":".join(TRANSPORTS), "GIT_TERMINAL_PROMPT": "0"}
    git = ["git", "-c", f"core.hooksPath={os.devnull}", "-c", "core.fsmonitor=false"]
    git += [] if redirects else ["-c", "http.followRedirects=false"]

    def run(*arguments: str | Path) -> None:
        subprocess.run(
            [*git, *arguments], env=environment, capture_output=True, check=True, timeout=MAX_SECONDS
        )

    try:
        options = ["--quiet", "--depth=1", "--no-checkout", "--no-recurse-submodules", "--template="]
        run("clone", *options, *([f"--branch={branch}"] if branch else []), "--", url, into)
        _measure([*git, "-C", str(into), "ls-tree", "-rtl", "HEAD"], environment, address)
        (into / ".git/info").mkdir(exist_ok=True)
        (into / ".git/info/attributes").write_text(VERBATIM)
        run("-C", into, "reset", "--quiet", "--hard", "--no-recurse-submodules")
    except FileNotFoundError as error:
        raise EvolveError(f"Cannot clone {address}: git is not installed. Install it.") from error
    except subprocess.TimeoutExpired:
        raise EvolveError(f"Cloning {address} took over {MAX_SECONDS} s. Add a local clone of it.") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").replace(url, address).strip().partition("\n")[0]
        raise EvolveError(
            f"Cannot clone {address} ({redact(said)}). Check the URL and your access."
        ) from None
    return into


def _measure(command: list[str], environment: dict[str, str], address: str) -> None:
    """A small repository can check out to any size, so add it up first."""
    size = 0
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as git:
        for count, line in enumerate(git.stdout or (), 1):
            size += int(field) if (field := line.split()[3]).isdigit() else 0
            if count > MAX_FILES or size > MAX_BYTES:
                git.kill()
                raise EvolveError(
                    f"{address} is past the limit of {MAX_FILES:,} files or {MAX_BYTES:,} bytes. "
                    "Clone it yourself, and add the folder that you want."
                )
