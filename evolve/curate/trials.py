"""Start trials, enter each episode into its trial once, and act on the conclusion."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from pydantic import AwareDatetime

from evolve.curate.betting import Bets, Conclusion
from evolve.curate.facts import grouped
from evolve.curate.report import Deed
from evolve.curate.settings import TrialSettings
from evolve.errors import EvolveError
from evolve.gate.governance import Governance
from evolve.gate.names import live_version, load
from evolve.model.actors import Actor
from evolve.model.bundles import Synced
from evolve.model.deliveries import Delivery, Layer
from evolve.model.episodes import Episode, StepKind
from evolve.model.skills import Kind, SkillTrustLevel, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Record

JUDGE = Actor.evolve("trial")


class Trial(Record):
    """Keyed by the version's id. It outlasts a stop, so that starting again buys no second chance."""

    namespace = "evolve.trial"

    started_at: AwareDatetime
    until: AwareDatetime | None = None
    """When it ends undecided, if the settings started it."""
    bets: Bets = Bets()

    def summary(self) -> dict[str, Any]:
        arms = {"served": self.bets.served, "withheld": self.bets.withheld}
        return {
            "verdict": self.bets.conclusion,
            "effect": self.bets.effect,
            "episodes": self.bets.episodes,
            "started_at": self.started_at,
        } | {name: {"episodes": arm.episodes, "outcome": arm.mean} for name, arm in arms.items()}

    def __str__(self) -> str:
        served, withheld, effect = self.bets.served, self.bets.withheld, self.bets.effect
        counts = f"{served.episodes} episodes with it and {withheld.episodes} without"
        if effect is None:
            return f"{self.bets.conclusion.capitalize()}: {counts}."
        return (
            f"{self.bets.conclusion.capitalize()}: the outcome was {served.mean:.0%} with it and "
            f"{withheld.mean:.0%} without, an estimated {100 * effect:+.0f} points, over {counts}."
        )


class Observation(Record):
    """An episode's one entry into a trial, keyed `VERSION/EPISODE`."""

    namespace = "evolve.trial.observation"

    outcome: float | None
    """None if there was nothing to judge it by."""


def obstacle(tx: Transaction, subject: SkillVersion) -> str | None:
    """Why it cannot be put on trial."""
    if umbrella := tx.skills.get(subject.skill.merged_into or ""):
        return f"{subject.name} was merged into {umbrella.name}. Run: evolve trial {umbrella.name}"
    if subject.skill.kind is Kind.CHARTER:
        return f"{subject.ref} is a charter, which an agent never goes without. Try a skill or a note."
    if not subject.is_served or subject.skill.kind is Kind.PART:
        return f"{subject.ref} is not served to agents, so there is nothing to withhold. See `evolve list`."
    if places := Synced.holding(tx, subject.skill.id):
        return (
            f"{subject.ref} is copied into {places[0]}, and a skill in a folder cannot be withheld. "
            f"Run `evolve sync {places[0]} --stop`, and serve it by the hooks, MCP or the Python API."
        )
    return None


def start(change: Governance, subject: SkillVersion, share: float, until: datetime | None = None) -> None:
    now, id = change.workspace.now(), subject.version.id
    trial = change.tx.records.get(Trial, id) or Trial(key=id, started_at=now)
    if trial.bets.conclusion is not Conclusion.UNDECIDED:
        trial = trial.replace(started_at=now, bets=Bets())
    change.tx.records.put(trial.replace(until=until))
    if not subject.version.withheld:
        change.withhold(subject.ref, share)


def look(change: Governance, subject: SkillVersion, settings: TrialSettings) -> Deed | None:
    """Take in the episodes that have ended since the last look."""
    tx, now, id = change.tx, change.workspace.now(), subject.version.id
    before = trial = tx.records.get(Trial, id) or Trial(key=id, started_at=now)
    for first, episode in ended(tx, id, now, timedelta(minutes=settings.quiet_minutes)):
        result = outcome(episode, first, subject.version.signatures) if episode.learnable else None
        tx.records.put(Observation(key=f"{id}/{episode.id}", episode=episode.id, outcome=result))
        if result is not None:
            trial = trial.replace(bets=trial.bets.after(result, first.withheld, first.trial))
    if trial != before:
        tx.records.put(trial)
    if trial.bets.conclusion is Conclusion.UNDECIDED and not (trial.until and trial.until <= now):
        return None
    return conclude(change, subject, trial)


def ended(tx: Transaction, version: str, now: datetime, quiet: timedelta) -> list[tuple[Delivery, Episode]]:
    """The episodes that are due to enter, in the order in which they ended, each with its first delivery.

    Only that delivery decides whether an episode is in the trial, since later ones depend on its arm.
    """
    entered = {observation.episode for observation in tx.records.find(Observation, prefix=f"{version}/")}
    deliveries = sorted(tx.records.find(Delivery, prefix=f"{version}/"), key=lambda delivery: delivery.at)
    due = []
    for id, (first, *_) in grouped((each.episode, each) for each in deliveries).items():
        episode = tx.episodes.get(id) if first.trial and id not in entered else None
        if episode and max(episode.ended_at, first.at) + (timedelta() if is_final(episode) else quiet) <= now:
            due.append((first, episode))
    return sorted(due, key=lambda pair: (pair[1].ended_at, pair[1].id))


def is_final(episode: Episode) -> bool:
    """A review's result is not, since the work may be done again and reviewed again."""
    return episode.success is not None and all(step.kind is not StepKind.FEEDBACK for step in episode.steps)


def outcome(episode: Episode, first: Delivery, signatures: Sequence[str]) -> float | None:
    """The reported result, or else how well the failure stayed away once the skill was due."""
    if episode.success is not None:
        return float(episode.success)
    if not signatures:
        return None
    failures = [step.at for step in episode.steps if step.signature and step.signature.key in signatures]
    later = sum(at > first.at for at in failures)
    if first.layer is Layer.FAILURE:
        # The failure that called it up is in both arms, and a host may date it after the delivery.
        return float(not later or len(failures) == 1)
    # A lesson may prevent its failure, or only a repeat of it.
    return max(1 - later / 2, 0)


def conclude(change: Governance, subject: SkillVersion, trial: Trial) -> Deed:
    reason, conclusion = str(trial), trial.bets.conclusion
    facts = {"verdict": conclusion, "effect": trial.bets.effect, "episodes": trial.bets.episodes}
    event = change.workspace.event("trial.concluded", subject.version.id, facts=facts, actor=change.actor)
    change.tx.ledger.append(event)
    subject = change.withhold(subject.ref, 0, reason)
    action = "end-trial"
    if conclusion is Conclusion.HARMS:
        action = "withdraw"
        if earlier := withdraw(change, subject, reason):
            reason += f" {earlier.ref} is served again."
    elif conclusion is Conclusion.HELPS and subject.version.trust < SkillTrustLevel.TRUSTED:
        action = "trust" if change.workspace.settings.auto_trust else "nominate"
        if action == "trust":
            change.trust(subject.ref, reason)
    return Deed(skill=subject.name, action=action, reason=reason)


def withdraw(change: Governance, subject: SkillVersion, reason: str) -> SkillVersion | None:
    """Rejected, so that it is neither proposed again nor rolled back to. Returns the one before it."""
    with suppress(EvolveError):  # There is no earlier version that may be served.
        change.rollback(subject.name, reason)
    subject = load(change.tx, subject.version.id)
    if subject.version.status is VersionStatus.LIVE:
        change.reject(subject.ref, reason)
    elif subject.version.status is VersionStatus.SUPERSEDED:
        change.withdraw(subject, "rejected", reason, status=VersionStatus.REJECTED)
    return live_version(change.tx, load(change.tx, subject.version.id).skill)
