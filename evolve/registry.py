"""Find the plugins, and collect their providers one plugin at a time."""

from __future__ import annotations

import logging
import sys
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

import pluggy

import evolve.hookspecs as hookspecs

if TYPE_CHECKING:
    from collections.abc import Callable

    from evolve.model.commands import Command
    from evolve.model.curation import Curator
    from evolve.model.evidence import Verifier
    from evolve.model.guards import Guard
    from evolve.model.jobs import Job
    from evolve.model.language import LanguageModel
    from evolve.model.ledger import Entry
    from evolve.model.proposals import Template
    from evolve.model.relays import Relay
    from evolve.model.report import ReportSection
    from evolve.model.reviews import EvolutionPolicy, EvolutionTrigger
    from evolve.model.scans import Scanner
    from evolve.model.status import StatusPart
    from evolve.model.store import StoreProvider
    from evolve.model.transcripts import Reader
    from evolve.workspace import Workspace

log = logging.getLogger("evolve")

KINDS = (
    "readers",
    "triggers",
    "policies",
    "templates",
    "scanners",
    "verifiers",
    "guards",
    "curators",
    "models",
    "stores",
    "relays",
    "jobs",
    "commands",
    "tools",
)


@cache
def installed(*_path: str) -> list[EntryPoint]:
    """Once for each import path, since this reads every package's metadata."""
    return sorted(entry_points(group="evolve"), key=lambda point: point.name)


def name_of(provider: Any) -> str:
    return str(getattr(provider, "name", None) or provider.__name__)


class Plugins:
    def __init__(self, evolver: Workspace, disabled: Collection[str], given: Mapping[str, object]) -> None:
        self._evolver = evolver
        self.patiently = evolver.patiently
        self._disabled = disabled
        self._manager = pluggy.PluginManager("evolve")
        self._manager.add_hookspecs(hookspecs)
        self.faults: dict[tuple[str, str], str] = {}
        """What went wrong, by plugin and by the kind of provider that was asked for, or `load`."""
        for entry_point in installed(*sys.path):
            if entry_point.name not in disabled:
                try:
                    self._manager.register(entry_point.load(), entry_point.name)
                except Exception as error:
                    self._note(entry_point.name, "load", error)
        for name, plugin in given.items():
            self._manager.register(plugin, f"given:{name}")

    @cached_property
    def readers(self) -> list[Reader]:
        return self.collect("readers")

    @cached_property
    def triggers(self) -> list[EvolutionTrigger]:
        return self.collect("triggers")

    @cached_property
    def policies(self) -> list[EvolutionPolicy]:
        return self.collect("policies")

    @cached_property
    def templates(self) -> dict[str, Template]:
        return {template.name: template for template in self.collect("templates")}

    @cached_property
    def scanners(self) -> list[Scanner]:
        return self.collect("scanners")

    @cached_property
    def verifiers(self) -> dict[str, Verifier]:
        return {verifier.name: verifier for verifier in self.collect("verifiers")}

    @cached_property
    def guards(self) -> list[Guard]:
        return self.collect("guards")

    @cached_property
    def relays(self) -> list[Relay]:
        return self.collect("relays")

    @cached_property
    def jobs(self) -> list[Job]:
        return self.collect("jobs")

    @cached_property
    def stores(self) -> list[StoreProvider]:
        return self.collect("stores")

    @cached_property
    def commands(self) -> list[Command]:
        return self.collect("commands")

    @cached_property
    def tools(self) -> list[Callable[..., object]]:
        return self.collect("tools")

    @cached_property
    def curators(self) -> list[Curator]:
        return self.collect("curators")

    @cached_property
    def model(self) -> LanguageModel | None:
        return next(iter(self.collect("models")), None)

    def report_sections(self) -> list[ReportSection]:
        return self.collect("sections")

    def status_parts(self) -> list[StatusPart]:
        return self.collect("status")

    @property
    def listening(self) -> bool:
        return bool(self._manager.hook.evolve_event.get_hookimpls())

    def announce(self, entry: Entry) -> None:
        self._call("event", entry=entry)

    def inventory(self) -> dict[str, dict[str, list[str]]]:
        """The names of each plugin's providers, by kind."""
        found: dict[str, dict[str, list[str]]] = {name: {} for name, _ in self._manager.list_name_plugin()}
        for kind in KINDS:
            for plugin, providers in self._call(kind).items():
                if providers:
                    found[plugin][kind] = [name_of(provider) for provider in providers]
        return found

    def collect(self, kind: str) -> list[Any]:
        """The providers from `evolve_KIND`, which may also be a hook that one plugin offers to others."""
        return [provider for providers in self._call(kind).values() for provider in providers]

    def _call(self, kind: str, **arguments: object) -> dict[str, list[Any]]:
        """Not pluggy's own call, in which one plugin that raises discards what the others returned."""
        arguments["evolver"] = self._evolver
        results = {}
        caller = getattr(self._manager.hook, f"evolve_{kind}", None)
        for hook in reversed(caller.get_hookimpls() if caller else []):
            try:
                providers = hook.function(*(arguments[name] for name in hook.argnames)) or ()
                results[hook.plugin_name] = [p for p in providers if name_of(p) not in self._disabled]
            except Exception as error:
                self._note(hook.plugin_name, kind, error)
        return results

    def _note(self, plugin: str, kind: str, error: Exception) -> None:
        if (plugin, kind) not in self.faults:
            self.faults[plugin, kind] = f"The plugin {plugin} failed ({kind}): {error or repr(error)}"
            log.warning("%s", self.faults[plugin, kind])
