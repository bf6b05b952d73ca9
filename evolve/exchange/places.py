"""Which project a host's folder belongs to."""

import os
from pathlib import Path

from evolve.errors import EvolveError
from evolve.text.projects import project_of

SYSTEM = Path("/etc")


def project_at(path: Path) -> str | None:
    """None for a user's or a machine's folder, which every project reads."""
    owner = _owner(path)
    return project_of(owner) if owner else None


def real_place(path: Path) -> Path:
    """A project may be a stranger's, so its links are followed only within it. A user's own lead anywhere."""
    real, owner = Path(os.path.realpath(path)), _owner(path)
    if owner and (not real.is_relative_to(owner) or ".git" in real.relative_to(owner).parts):
        raise EvolveError(
            f"{path} is a link that leaves its project. To write to {real}, name that directly."
        )
    return real


def _owner(path: Path) -> Path | None:
    """The project's folder: the one above `.claude` or the like, else the one that holds the path."""
    hidden = next(
        (part for part in (path, path.parent, path.parent.parent) if part.name.startswith(".")), path
    )
    owner, home = (Path(os.path.realpath(folder)) for folder in (hidden.parent, Path.home()))
    for_all = (
        home.is_relative_to(owner) or owner.is_relative_to(SYSTEM) or owner.is_relative_to(home / ".config")
    )
    return None if for_all else owner
