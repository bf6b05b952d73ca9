"""The kinds of evidence that the core can check."""

from evolve.model.episodes import Result, StepKind
from evolve.model.skills import Evidence, Version, VersionStatus
from evolve.model.store import Transaction
from evolve.text.fixes import applied


def missing(evidence: Evidence, tx: Transaction) -> str | None:
    episode = tx.episodes.get(evidence.episode or "", steps=False)
    if episode is None:
        return "The cited episode is not in the store."
    if not episode.learnable:
        return "The cited episode is an evaluation or Evolve's own work."
    if not evidence.refs or len(tx.episodes.steps(episode.id, evidence.refs)) < len(set(evidence.refs)):
        return "A cited step is not in its episode."
    return None


class FailureVerifier:
    name = "failure"

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        if reason := missing(evidence, tx):
            return reason
        failure, *fixes = tx.episodes.steps(evidence.episode or "", evidence.refs)
        if failure.id != evidence.refs[0]:
            return "The cited fix came before the failure."
        if failure.signature is None or failure.signature.key not in version.signatures:
            return "The cited step is not the failure that this answers."
        if any(step.kind is not StepKind.CALL or step.result is not Result.SUCCEEDED for step in fixes):
            return "The cited fix did not succeed."
        if fixes and version.fix and not applied(version.fix, [(step.tool, step.input) for step in fixes]):
            return "The cited steps do not use the fix that this recommends."
        return None


class EpisodeVerifier:
    name = "episode"

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        if reason := missing(evidence, tx):
            return reason
        steps = tx.episodes.steps(evidence.episode or "", evidence.refs)
        if all(step.kind is StepKind.CALL and step.result is not Result.SUCCEEDED for step in steps):
            return "Every cited attempt failed, so there is no evidence that this works."
        return None


class ParentsVerifier:
    name = "parents"

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        parents = [tx.skills.version(parent) for parent in version.parents]
        if len(parents) < 2 or not all(p and p.version.status is VersionStatus.LIVE for p in parents):
            return "It does not merge skills that are live."
        return None
