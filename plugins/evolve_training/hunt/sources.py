"""The built-in sources. A plugin offers more from its hook `evolve_sources`, each named by its function."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from evolve import Evolver, open_source
from evolve.errors import EvolveError, NotFoundError
from evolve.model.episodes import StepKind
from evolve_training.documents import TABLES, read_text
from evolve_training.hunt import web
from evolve_training.hunt.pieces import Lead, Piece, Skipped, Source, pieces_of

DOCUMENTS = ".md", ".markdown", ".txt", ".rst"
MAX_FILES = 1_000
MAX_EPISODES = 50
REMOTE = re.compile(r"[\w+.-]+(?:://|::)|[\w.-]+@[\w.-]+:")


def folder(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    return _pieces_under(_existing(lead.directory, lead.target), str)


def git(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    url, mark, branch = lead.target.partition("#")
    if not REMOTE.match(url):
        url = _existing(lead.directory, url).as_uri()
    elif not url.startswith("file:"):
        evolver.actor.require_person("list a remote repository as a source")
    with open_source(url + mark + branch, redirects=False) as clone:
        yield from _pieces_under(clone.root, clone.address_of)


def _existing(directory: Path, target: str) -> Path:
    if not (path := (directory / Path(target).expanduser()).resolve()).exists():
        raise NotFoundError(f"Cannot reach {path}: it does not exist.")
    return path


def _pieces_under(root: Path, address_of: Callable[[Path], str]) -> Iterator[Piece | Skipped]:
    paths = [root] if root.is_file() else [p for p in root.rglob("*") if _is_readable(p.relative_to(root))]
    if len(paths) > MAX_FILES:
        raise EvolveError(
            f"{address_of(root)} is past the limit of {MAX_FILES:,} files. Name a smaller part."
        )
    for path in sorted(paths):
        source = address_of(path)
        if not path.is_file() or not path.resolve().is_relative_to(root):
            yield Skipped(source, "it is no plain file inside the folder")
            continue
        try:
            yield from pieces_of(read_text(path), source)
        except EvolveError as error:
            if path.suffix.lower() in TABLES:  # Half of the examples would make another benchmark.
                raise
            yield Skipped(source, str(error))


def _is_readable(path: Path) -> bool:
    hidden = any(part.startswith(".") or part == "node_modules" for part in path.parts)
    return not hidden and path.suffix.lower() in DOCUMENTS + TABLES


def episodes(evolver: Evolver, lead: Lead) -> list[Piece]:
    """An agent's latest episodes, rated by their outcome."""
    with evolver.read() as tx:
        ids = [e.id for e in tx.episodes.all() if e.learnable and e.agent == lead.target][-MAX_EPISODES:]
        found = list(filter(None, map(tx.episodes.get, ids)))
    if not found:
        raise NotFoundError(f"Cannot reach episodes of {lead.target!r}: the store has none.")
    return [
        Piece(
            source=episode_source(episode.id),
            text="\n".join(
                f"{step.tool} {step.input} {step.result}: {step.text}"
                if step.kind is StepKind.CALL
                else f"{step.kind}: {step.text}"
                for step in episode.steps
            ),
            rating=episode.success,
            episode=episode.id,
        )
        for episode in found
    ]


def episode_source(id: str) -> str:
    return f"episode {id}"


BUILT_IN: dict[str, Source] = {
    "folder": folder,
    "git": git,
    "url": web.page,
    "site": web.page,
    "search": web.search,
    "episodes": episodes,
}


def source_for(evolver: Evolver, kind: str) -> Source:
    sources = BUILT_IN | {source.__name__: source for source in evolver.plugins.collect("sources")}
    if kind not in sources:
        raise NotFoundError(f"No source is named {kind!r}. There are: {', '.join(sources)}.")
    return sources[kind]
