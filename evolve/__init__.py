"""Evolve lets AI agents learn from their own work, and keeps people in control of what they learn."""

# A hook imports this package on every prompt, so names load on first use and `typing` not at all.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from evolve.curate.daemon import CuratorDaemon as CuratorDaemon
    from evolve.curate.scorer import SkillQualityScorer as SkillQualityScorer
    from evolve.errors import EvolveError as EvolveError
    from evolve.evolver import Evolver as Evolver
    from evolve.exchange.sources import open_source as open_source
    from evolve.hookspecs import hookimpl as hookimpl
    from evolve.learn.states import EvolutionState as EvolutionState
    from evolve.learn.states import EvolutionStateMachine as EvolutionStateMachine
    from evolve.learn.tracker import FailurePatternTracker as FailurePatternTracker
    from evolve.model.reviews import EvolutionPolicy as EvolutionPolicy
    from evolve.model.reviews import EvolutionTrigger as EvolutionTrigger
    from evolve.model.scans import Scanner as Scanner
    from evolve.model.skills import SkillTrustLevel as SkillTrustLevel
    from evolve.model.store import EvolvedSkillStore as EvolvedSkillStore
else:
    from evolve.lazy import exports

    _MODULES = {
        "CuratorDaemon": "curate.daemon",
        "EvolutionPolicy": "model.reviews",
        "EvolutionState": "learn.states",
        "EvolutionStateMachine": "learn.states",
        "EvolutionTrigger": "model.reviews",
        "EvolveError": "errors",
        "EvolvedSkillStore": "model.store",
        "Evolver": "evolver",
        "FailurePatternTracker": "learn.tracker",
        "Scanner": "model.scans",
        "SkillQualityScorer": "curate.scorer",
        "SkillTrustLevel": "model.skills",
        "hookimpl": "hookspecs",
        "open_source": "exchange.sources",
    }
    __all__ = list(_MODULES)
    __getattr__ = exports(__name__, _MODULES)
