"""Put a plugin together from its parts that may be served, and register it with a host: all, or nothing."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from pydantic_core import from_json

from evolve.errors import EvolveError
from evolve.exchange.additions import Addition, Member
from evolve.exchange.exports import exported, for_claude_code
from evolve.exchange.plugins import DOCUMENTS, as_file
from evolve.model.bundles import PLUGIN_FILE, Bundle, Host, Part, PartKind
from evolve.model.folders import MANIFEST, File
from evolve.model.skills import Authorship, SkillVersion
from evolve.model.store import Transaction

NEEDS = {
    PartKind.HOOKS: {PartKind.BIN, PartKind.FILES},
    PartKind.SERVERS: {PartKind.BIN, PartKind.FILES},
    PartKind.BIN: {PartKind.FILES},
}
"""A hook whose script is missing fails, and a failing hook can block the host. So each waits for these."""

LISTED = {PartKind.SKILL: ("skills", "skills"), **DOCUMENTS}

Served = list[tuple[Member, SkillVersion]]


def served_plugins(tx: Transaction, served: Mapping[str, SkillVersion]) -> dict[str, Served]:
    """Of each plugin whose manifest is served, the parts that are ready."""
    plugins = {}
    for addition in (addition for addition in tx.records.find(Addition) if addition.plugin):
        absent = {member.kind for member in addition.members if member.skill not in served}
        if PartKind.MANIFEST not in absent and any(m.kind is PartKind.MANIFEST for m in addition.members):
            plugins[addition.plugin] = [
                (member, served[member.skill])
                for member in sorted(addition.members, key=lambda member: list(PartKind).index(member.kind))
                if member.skill in served and absent.isdisjoint(NEEDS.get(member.kind, ()))
            ]
    return plugins


def assemble(tx: Transaction, root: Path, members: Served) -> Bundle:
    manifest, *others = (
        Part(kind=member.kind, name=subject.name, place=member.place, files=_files(tx, member, subject))
        for member, subject in members
    )
    document = from_json(manifest.files[0].data) | {"name": root.name}
    for kind, (key, default) in LISTED.items():
        places = [part.place for part in others if part.kind is kind]
        if not all(place.startswith(f"{default}/") for place in places):
            document[key] = [f"./{place}" for place in places]
    manifest = manifest.replace(files=(as_file(PLUGIN_FILE, document),))
    return Bundle(name=root.name, root=root, parts=(manifest, *others))


def _files(tx: Transaction, member: Member, subject: SkillVersion) -> tuple[File, ...]:
    folder = tx.skills.folder(subject.version.digest)
    if member.kind is not PartKind.SKILL:
        return tuple(for_claude_code(file) for file in folder.files if file.path != MANIFEST)
    by_person = subject.version.authorship is Authorship.PERSON
    files = map(for_claude_code, folder.files) if by_person else exported(subject, folder)
    return tuple(file.replace(path=f"{member.place}/{file.path}") for file in files)


class Attachment:
    """The plugins that are registered with one host."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._registered: dict[str, tuple[Bundle, ExitStack]] = {}
        self.errors: dict[str, str] = {}
        """For each plugin that the host refused, why."""

    @property
    def bundles(self) -> list[Bundle]:
        return [bundle for bundle, _ in self._registered.values()]

    def update(self, bundles: Collection[Bundle]) -> None:
        self.errors = {}
        self._undo([name for name, (bundle, _) in self._registered.items() if bundle not in bundles])
        for bundle in (bundle for bundle in bundles if bundle.name not in self._registered):
            try:
                self._registered[bundle.name] = bundle, register(self._host, bundle)
            except Exception as error:
                self.errors[bundle.name] = str(error)

    def _undo(self, names: Iterable[str]) -> None:
        for name in reversed(list(names)):
            try:
                self._registered.pop(name)[1].close()
            except Exception as error:
                self.errors[name] = f"The host failed to let go of {name}: {error!r}"


def register(host: Host, bundle: Bundle) -> ExitStack:
    """Every part, in order; or none, with the earlier ones undone last first."""
    with ExitStack() as undo:
        for part in bundle.parts:
            try:
                undo.callback(host.register(bundle, part))
            except Exception as error:
                raise EvolveError(
                    f"The host refused {part.name} ({error!r}), so nothing of {bundle.name} is registered."
                ) from error
        return undo.pop_all()
