"""From a source to proposals: one for each skill in it, and one for each part of each plugin."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from evolve.errors import EvolveError, NotFoundError
from evolve.exchange.folders import read_folder, survey
from evolve.exchange.marketplaces import Listing, Omission, find_plugins
from evolve.exchange.plugins import Plugin
from evolve.exchange.sources import Source, legible
from evolve.model.bundles import PLUGIN_FILE, PartKind
from evolve.model.folders import MANIFEST, Folder
from evolve.model.proposals import Proposal
from evolve.model.scans import Finding
from evolve.model.skills import Kind
from evolve.text.redaction import redact


class Item(NamedTuple):
    """A proposal, or the reason why there is none."""

    name: str
    source: str
    proposal: Proposal | None = None
    error: str = ""
    remote: bool = False
    plugin: str = ""
    plugin_source: str = ""
    part: PartKind = PartKind.SKILL
    place: str = ""

    @property
    def key(self) -> str:
        """That of the addition to which it belongs."""
        return redact(self.plugin_source or self.source)

    @property
    def digest(self) -> str:
        """Of its files as they were read."""
        return (
            self.proposal.content.digest
            if self.proposal and isinstance(self.proposal.content, Folder)
            else ""
        )


def items_in(source: Source) -> list[Item]:
    skills, unread = survey(source.root)
    items = [Item(path.name, source.address_of(path), error=why.reason) for path, why in unread.items()]
    found = list(find_plugins(source.root))
    roots = {listing.root for listing in found if isinstance(listing, Listing)}
    loose, loaded = set(skills), set()
    for listing in found:
        if isinstance(listing, Omission):
            address = source.address_of(listing.root)
            items.append(Item(listing.name, address, error=listing.reason, remote=listing.remote))
            continue
        try:
            plugin = Plugin(listing, skills, roots)
        except (EvolveError, OSError) as error:
            name = str(listing.entry.get("name", listing.root.name))
            reason = f"Nothing of this plugin was added. {error}"
            items.append(Item(name, source.address_of(listing.root), error=reason))
            loose -= {skill for skill in skills if skill.is_relative_to(listing.root)}
            continue
        loose -= set(plugin.skills)
        if (plugin.root, plugin.name) not in loaded:
            loaded.add((plugin.root, plugin.name))
            items += sorted(_parts(source, plugin), key=lambda item: list(PartKind).index(item.part))
    items += [_skill(source, path) for path in sorted(loose)]
    if not items:
        raise NotFoundError(f"{source.address} holds no {MANIFEST} and no plugin. Name a folder that does.")
    return items


def _skill(source: Source, path: Path, plugin: Plugin | None = None) -> Item:
    item = Item(path.name, source.address_of(path))
    try:
        if not path.name.isprintable():
            raise EvolveError("Its folder's name is not plain text. Rename it.")
        folder, concerns = read_folder(path)
        if not (manifest := folder.get(MANIFEST)):
            cause = next((concern.reason for concern in concerns if concern.file == MANIFEST), "")
            raise EvolveError(f"Its {MANIFEST} is missing. {cause}")
        if not manifest.text.strip():
            raise EvolveError(f"Its {MANIFEST} is empty. Write the skill, or take the file out.")
        if "\0" in manifest.text:
            raise EvolveError(f"Its {MANIFEST} is not UTF-8 text. Save it as UTF-8.")
    except EvolveError as error:
        return item._replace(error=str(error))
    if plugin:
        concerns += tuple(plugin.concerns(plugin.place_of(path), folder))
    if plugin and path == plugin.root:
        # The plugin's other parts are governed on their own, and must not ride along in this one.
        others = {f.path for p in plugin.pieces if p.kind is not PartKind.FILES for f in p.folder.files}
        folder = Folder(files=tuple(f for f in folder.files if f.path not in others - {MANIFEST}))
    if folder.get(PLUGIN_FILE):
        reason = "A host may load this skill's folder as a plugin, with its hooks and servers."
        concerns += (Finding(rule="plugin.nested", reason=reason, file=PLUGIN_FILE),)
    proposal = Proposal(content=folder, name=path.name, source=item.source, concerns=concerns)
    return item._replace(proposal=proposal)


def _parts(source: Source, plugin: Plugin) -> Iterator[Item]:
    # The name tells apart the plugins of a marketplace that share one folder.
    key = f"{source.address_of(plugin.root)}/#{plugin.name}"
    for path in plugin.skills:
        place = plugin.place_of(path) if path != plugin.root else f"skills/{plugin.name}"
        yield _skill(source, path, plugin)._replace(
            plugin=plugin.name, plugin_source=key, place=legible(place)
        )
    for kind, place, folder, concerns in plugin.pieces:
        address = f"{source.address_of(plugin.root)}/{'' if place == '.' else place}#{plugin.name}"
        proposal = Proposal(content=folder, kind=Kind.PART, source=address, concerns=concerns)
        yield Item(place, address, proposal, plugin=plugin.name, plugin_source=key, part=kind, place=place)
