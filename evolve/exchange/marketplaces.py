"""Find the plugins in a tree: those that a marketplace lists, and those with a manifest of their own."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from evolve.errors import EvolveError
from evolve.exchange.folders import NOT_SEARCHED
from evolve.model.bundles import HOOKS_FILE, MCP_FILE, PLUGIN_FILE
from evolve.model.folders import MANIFEST

MARKETPLACE_FILE = ".claude-plugin/marketplace.json"
MAX_JSON = 4 * 2**20
MAX_NESTING = 32

SIGNS = ("commands/*.md", "agents/*.md", "output-styles/*.md", HOOKS_FILE, MCP_FILE)


class Listing(NamedTuple):
    root: Path
    entry: dict[str, Any]
    """What its marketplace says about it."""


class Omission(NamedTuple):
    root: Path
    name: str
    reason: str
    remote: bool = False


def find_plugins(tree: Path) -> Iterator[Listing | Omission]:
    listed: set[Path] = set()
    for folder, inner, _ in os.walk(tree):
        root, marked = Path(folder), ".claude-plugin" in inner
        inner[:] = sorted(set(inner) - NOT_SEARCHED)
        if marked and os.path.lexists(root / MARKETPLACE_FILE):
            for found in _entries(root):
                listed |= {found.root} if isinstance(found, Listing) else set()
                yield found
        is_plugin = marked and os.path.lexists(root / PLUGIN_FILE)
        if root not in listed and (is_plugin or (root == tree and not marked and _looks_like_one(root))):
            yield Listing(root, {})


def inside(root: Path, path: object) -> Path:
    """Where a path in a plugin's or a marketplace's settings leads, which must be within its folder."""
    if not isinstance(path, str) or not path.isprintable():
        raise EvolveError(f"{path!r} is not a path. Write one such as ./skills.")
    target = Path(os.path.realpath(root / path))
    if not target.is_relative_to(root) or ".git" in target.relative_to(root).parts:
        raise EvolveError(f"The path {path} leads outside the folder. Put a copy of it inside.")
    if not os.path.exists(target):
        raise EvolveError(f"The path {path} does not exist. Correct it, or take it out.")
    return target


def read_json(root: Path, path: str) -> dict[str, Any]:
    file = inside(root, path)
    if not file.is_file() or file.stat().st_size > MAX_JSON:
        raise EvolveError(f"{path} must be a file of at most {MAX_JSON:,} bytes.")
    try:
        document = json.loads(file.read_bytes())
        _check_nesting(document)
    except (ValueError, RecursionError, OSError) as error:
        raise EvolveError(f"{path} cannot be read as JSON: {error}. Correct it.") from error
    if not isinstance(document, dict):
        raise EvolveError(f"{path} must hold a JSON object. Correct it.")
    return document


def _check_nesting(value: object, depth: int = 0) -> None:
    if depth > MAX_NESTING:
        raise ValueError(f"it is past the limit of {MAX_NESTING} levels")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_nesting(inner, depth + 1)


def _looks_like_one(root: Path) -> bool:
    """A plugin needs no manifest. But a host's own folder, a skill and a project have such files too."""
    if root.name.startswith(".") or any((root / name).exists() for name in (MANIFEST, ".claude", ".agents")):
        return False
    signs = {sign for sign in (*SIGNS, f"skills/*/{MANIFEST}") if any(root.glob(sign))}
    return len(signs) > 1 or bool(signs & {HOOKS_FILE, "commands/*.md", "agents/*.md"})


def _entries(root: Path) -> Iterator[Listing | Omission]:
    try:
        marketplace = read_json(root, MARKETPLACE_FILE)
        if not isinstance(entries := marketplace.get("plugins"), list):
            raise EvolveError(f"{MARKETPLACE_FILE} has no list of `plugins`. Correct it.")
    except EvolveError as error:
        yield Omission(root, root.name, str(error))
        return
    metadata = marketplace.get("metadata")
    base = metadata.get("pluginRoot", ".") if isinstance(metadata, dict) else "."
    for entry in (entry if isinstance(entry, dict) else {} for entry in entries):
        name, source = str(entry.get("name", root.name)), entry.get("source")
        if isinstance(source, dict):
            where = next((source[key] for key in ("url", "repo", "package") if key in source), "elsewhere")
            yield Omission(root, name, f"It is remote: {where}", remote=True)
            continue
        try:
            bare = isinstance(source, str) and not source.startswith(("./", "/"))
            yield Listing(inside(root, f"{base}/{source}" if bare else source), entry)
        except EvolveError as error:
            yield Omission(root, name, f"Its source in {MARKETPLACE_FILE} is wrong. {error}")
