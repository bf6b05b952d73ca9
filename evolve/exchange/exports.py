"""A version as it leaves the store: strictly valid, marked with its origin, and with no home path."""

import json
import re
from pathlib import Path
from typing import Any

from evolve.model.bundles import CLAUDE_ROOT, EVOLVE_ROOT
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.manifest import Manifest
from evolve.model.skills import Authorship, Origin, SkillVersion

MAX_DESCRIPTION = 1024
STANDARD_KEYS = {"license": None, "compatibility": 500, "allowed-tools": None}
"""The spec's other top-level keys, and how long each may be."""
ON_REQUEST = "Use only when the user asks for this skill by name."

SERVICE_ACCOUNTS = "app|appuser|jovyan|linuxbrew|node|nonroot|runner|vscode|Public|Shared"
"""Their homes are the same on every machine, and name nobody."""
NAME_ENDS = r"(?![\w-]|\.\w)"
ANY_HOME = (
    r"(?:(?:/var|/usr|/mnt/[a-z]|/[a-z])?/(?:home|Users)/|[A-Za-z]:(?:\\{1,2}|/)Users(?:\\{1,2}|/))"
    rf"(?!(?:{SERVICE_ACCOUNTS}){NAME_ENDS})"
    r"(?:[^\W\d][\w-]*+ [A-Z]\w*+(?=[/\\])|[^\W\d][\w-]*+(?:\.[\w-]++)*+)"
)
PATH_STARTS = r"(?:(?<![\w./~}-])|(?<=file://)|(?<=\s-[A-Za-z])|(?<=:-))"

RUNS = re.compile(r"(?<=!)(?=`)|(?:(?<=```)|(?<=~~~))(?=!)")
EXPANDS = re.compile(r"(?<!\\)\$(?=ARGUMENTS|\d)|(?<!\S)@(?=\S)")
HOST_VARIABLE = re.compile(r"\$\{((?:CLAUDE_|user_config\.)\w+)\}")


def exported(subject: SkillVersion, folder: Folder) -> list[File]:
    """For a skill folder, which any host may read and a person may commit."""
    machine = subject.version.authorship is not Authorship.PERSON
    files = []
    for file in folder.files:
        if file.path == MANIFEST:
            files.append(file.replace(data=_strict(subject, folder.manifest, machine).render().encode()))
        else:
            files.append(_without_homes(file))
    return [for_claude_code(file) for file in files]


def for_claude_code(file: File) -> File:
    if b"\0" in file.data:
        return file
    return file.replace(data=file.data.replace(EVOLVE_ROOT.encode(), CLAUDE_ROOT.encode()))


def without_homes(text: str, placeholder: str = "~") -> str:
    own = str(Path.home())
    if own not in text and "home/" not in text and "Users" not in text:
        return text
    homes = f"{ANY_HOME}|{re.escape(own)}{NAME_ENDS}" if len(own) > 1 else ANY_HOME
    return re.sub(f"{PATH_STARTS}(?:{homes})", placeholder, text)


def inert(text: str) -> str:
    """Claude Code treats a skill as a template: it runs commands, fills in variables and attaches files."""
    text = RUNS.sub(" ", text.replace(EVOLVE_ROOT, CLAUDE_ROOT))
    return EXPANDS.sub(r"\\\g<0>", HOST_VARIABLE.sub(r"$\1", text))


def marked(subject: SkillVersion, manifest: Manifest) -> Manifest:
    """With the origin that tells a store whether a machine wrote it."""
    metadata = manifest.extra.get("metadata")
    metadata = metadata if isinstance(metadata, dict) else {"metadata": metadata} if metadata else {}
    relayed = subject.version.authorship is Authorship.RELAYED
    origin = metadata.get("evolve-origin", Origin.LEARNED.value) if relayed else subject.version.origin.value
    return manifest.replace(extra=manifest.extra | {"metadata": metadata | {"evolve-origin": origin}})


def _strict(subject: SkillVersion, manifest: Manifest, machine: bool) -> Manifest:
    extra = dict(marked(subject, manifest).extra)
    metadata = extra.pop("metadata")
    fields: dict[str, Any] = {
        key: _scalar(extra.pop(key))[:limit] for key, limit in STANDARD_KEYS.items() if extra.get(key)
    }
    fields["metadata"] = {_scalar(key): _scalar(value) for key, value in (extra | metadata).items()}
    description = manifest.description or manifest.body.partition("\n")[0].lstrip("# ") or subject.name
    if _scalar(extra.get("disable-model-invocation")).lower() == "true":
        description = f"{ON_REQUEST} {description}"  # A host does not read the key inside `metadata`.
    body = without_homes(manifest.body)
    return Manifest(
        name=subject.name,
        description=_scalar(description)[:MAX_DESCRIPTION],
        body=inert(body) if machine else body,
        extra=fields,
    )


def _scalar(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = " ".join(value)
    elif isinstance(value, bool | dict | list):
        value = json.dumps(_with_text_keys(value), ensure_ascii=False, default=str)
    # Some readers end the frontmatter at the first three hyphens, wherever they stand.
    return re.sub("---+", "--", " ".join(without_homes("" if value is None else str(value)).split()))


def _with_text_keys(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _with_text_keys(inner) for key, inner in value.items()}
    return list(map(_with_text_keys, value)) if isinstance(value, list) else value


def _without_homes(file: File) -> File:
    if b"\0" in file.data:
        return file
    text = without_homes(file.data.decode(errors="surrogateescape"), "$HOME" if file.is_program else "~")
    return file.replace(data=text.encode(errors="surrogateescape"))
