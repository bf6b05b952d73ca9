"""Which project a folder belongs to. Hooks call this, so it reads git's files and starts no process."""

import os
import re

_WORKTREES = r"[/\\]\.(?:claude[/\\]worktrees|worktrees)[/\\].*"


def project_of(directory: str | os.PathLike[str], remote: str = "") -> str:
    """Git's `evolve.project`, else its normalised remote, else its main folder, else the folder itself.

    `remote` is what a transcript recorded. It counts where the folder is not a repository on this machine.
    """
    folder = os.fspath(directory)
    if not os.path.isdir(folder):
        folder = re.sub(_WORKTREES, "", folder)
    if not os.path.isdir(folder):
        return _normalised(remote) or folder
    folder = os.path.realpath(folder)
    common = _common_directory(folder)
    if not common:
        return _normalised(remote) or folder
    config = _config(common)
    remotes = [
        url for (section, key), url in config.items() if key == "url" and section.startswith("[remote ")
    ]
    remote = config.get(('[remote "origin"]', "url")) or next(iter(remotes), "")
    return config.get(("[evolve]", "project")) or _normalised(remote) or common.removesuffix(os.sep + ".git")


def _common_directory(folder: str) -> str:
    """The git directory that all the worktrees of the enclosing repository share."""
    while not os.path.exists(git := os.path.join(folder, ".git")):
        if folder == os.path.dirname(folder):
            return ""
        folder = os.path.dirname(folder)
    if link := _text(git):
        git = os.path.join(folder, link.removeprefix("gitdir:").strip())
    return os.path.normpath(os.path.join(git, _text(os.path.join(git, "commondir"))))


def _config(common: str) -> dict[tuple[str, str], str]:
    """The first value of each key, by section."""
    values: dict[tuple[str, str], str] = {}
    section = ""
    for line in _text(os.path.join(common, "config")).splitlines():
        key, _, value = (part.strip() for part in line.partition("="))
        if key.startswith("["):
            section = key
        else:
            values.setdefault((section, key.lower()), value.strip('"'))
    return values


def _normalised(remote: str) -> str:
    """`host/owner/name`, however the URL is spelled, with no credentials. A local remote names no project."""
    scheme, separator, address = remote.strip().rpartition("://")
    host, slash, path = address.rpartition("@")[2].partition("/" if separator else ":")
    if not (host and slash) or scheme == "file" or "/" in host or len(host) == 1:
        return ""
    path = path.partition("?")[0].strip("/").removesuffix(".git")
    return f"{host.partition(':')[0]}/{path}".lower()


def _text(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(1 << 20).replace("\0", "").strip()
    except OSError:
        return ""
