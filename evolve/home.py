"""Where Evolve keeps its state. Plain strings, because hooks cannot afford to import pathlib."""

import os


def locate(home: str | os.PathLike[str] | None = None) -> str:
    """The given folder, else `$EVOLVE_HOME`, else `~/.evolve`."""
    return os.path.abspath(os.path.expanduser(home or os.environ.get("EVOLVE_HOME") or "~/.evolve"))


def create(home: str | os.PathLike[str]) -> None:
    os.makedirs(home, mode=0o700, exist_ok=True)


def sqlite_url(path: str | os.PathLike[str]) -> str:
    """With the two characters escaped that would end or change a URL's path."""
    return "sqlite:///" + os.fspath(path).replace("%", "%25").replace("?", "%3F")
