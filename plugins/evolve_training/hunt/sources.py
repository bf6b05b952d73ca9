"""The built-in sources. A plugin offers more from its hook `evolve_sources`, each named by its function."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from evolve import Evolver
from evolve.errors import EvolveError, NotFoundError
from evolve.model.episodes import StepKind
from evolve.text.redaction import clip, redact
from evolve_training.documents import MAX_BYTES, TABLES, read_text
from evolve_training.hunt import web
from evolve_training.hunt.pieces import MAX_FILES, Lead, Piece, Skipped, Source, is_readable, pieces_of
from evolve_training.settings import TrainingSettings

MAX_EPISODES = 50
REMOTE = re.compile(r"[\w+.-]+(?:://|::)|[\w.-]+@[\w.-]+:")
GIT_OPTIONS = "http.followRedirects=false", f"core.hooksPath={os.devnull}"


def folder(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    root = (lead.directory / Path(lead.target).expanduser()).resolve()
    if not root.exists():
        raise NotFoundError(f"Cannot reach {root}: it does not exist.")
    paths = (
        [root]
        if root.is_file()
        else [p for p in root.rglob("*") if is_readable(p.relative_to(root).as_posix())]
    )
    _limit(len(paths), root)
    for path in sorted(paths):
        if not path.is_file() or not path.resolve().is_relative_to(root):
            yield Skipped(str(path), "it is no plain file inside the folder")
            continue
        try:
            yield from pieces_of(read_text(path), str(path))
        except EvolveError as error:
            if path.suffix.lower() in TABLES:  # Half of the examples would make another benchmark.
                raise
            yield Skipped(str(path), str(error))


def git(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    """Read from a bare clone, so that no file of the repository is checked out or run."""
    url, _, branch = lead.target.partition("#")
    if not REMOTE.match(url):
        url = str((lead.directory / Path(url).expanduser()).resolve())
    elif not url.startswith("file:"):
        evolver.actor.require_person("list a remote repository as a source")
    address = redact(re.sub(r"(?<=://)[^/]*@", "", url))
    timeout = TrainingSettings.load(evolver.home).timeout
    environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith("GIT_SS")}
    environment |= {"GIT_ALLOW_PROTOCOL": "https:ssh:file", "GIT_TERMINAL_PROMPT": "0"}
    with TemporaryDirectory(prefix="evolve-hunt-") as clone:

        def run(*arguments: str) -> str:
            command = ["git", *(part for option in GIT_OPTIONS for part in ("-c", option)), *arguments]
            try:
                ran = subprocess.run(
                    command, cwd=clone, env=environment, capture_output=True, timeout=timeout
                )
            except (OSError, subprocess.TimeoutExpired):
                raise EvolveError(f"Cannot reach {address}: git is missing, or took too long.") from None
            if ran.returncode:
                said = clip(ran.stderr.decode(errors="replace").replace(url, address), 200)
                raise EvolveError(f"Cannot reach {address}: {' '.join(said.split())}")
            return ran.stdout.decode("utf-8-sig", "replace")

        run(
            "clone",
            "--quiet",
            "--bare",
            "--depth=1",
            *([f"--branch={branch}"] if branch else []),
            "--",
            url,
            ".",
        )
        commit = run("--git-dir=.", "rev-parse", "--short=12", "HEAD").strip()
        listing = re.findall(
            r"(?:^|\0)100\d+ blob (\w+) +(\d+)\t([^\0]+)", run("--git-dir=.", "ls-tree", "-rlz", "HEAD")
        )
        files = [entry for entry in listing if is_readable(entry[2])]
        _limit(len(files), address)
        for blob, size, name in files:
            source = f"{address}@{commit}:{name}"
            if int(size) > MAX_BYTES:
                yield Skipped(source, f"it is past the limit of {MAX_BYTES:,} bytes")
            else:
                yield from pieces_of(run("--git-dir=.", "cat-file", "blob", blob), source)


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


def _limit(files: int, where: object) -> None:
    if files > MAX_FILES:
        raise EvolveError(f"{where} is past the limit of {MAX_FILES:,} files. Name a smaller part of it.")
