"""From names and ids to what the store has."""

from evolve.errors import NotFoundError
from evolve.model.episodes import Episode
from evolve.model.manifest import MAX_NAME, slug
from evolve.model.skills import Skill, SkillVersion, Version, VersionStatus, version_id
from evolve.model.store import Transaction


def resolve(tx: Transaction, ref: str, *prefer: VersionStatus) -> SkillVersion:
    """A bare name means the newest version with a preferred status, else the live one, else the newest."""
    name, at, number = ref.partition("@")
    skill = tx.skills.named(name) if name.isprintable() else None
    if skill is None:
        raise NotFoundError(f"No skill is named {name!r}. `evolve list --all` shows the names.")
    versions = tx.skills.history(skill.id)[::-1]
    if not versions:  # An agent's database role sees only what is live.
        raise NotFoundError(f"{name} is not served, and this machine sees only what is.")
    if at:
        found = [version for version in versions if str(version.number) == number]
    else:
        found = [
            v for status in (*prefer, VersionStatus.LIVE) for v in versions if v.status is status
        ] + versions
    if not found:
        raise NotFoundError(f"{name} has no version {number!r}. Its newest is {versions[0].number}.")
    return SkillVersion(skill=skill, version=found[0])


def successor(tx: Transaction, ref: str) -> SkillVersion:
    """As `resolve`, but the bare name of a skill that was merged away leads to its umbrella."""
    subject = resolve(tx, ref)
    umbrella = None if "@" in ref else tx.skills.get(subject.skill.merged_into or "")
    return successor(tx, umbrella.name) if umbrella else subject


def load(tx: Transaction, id: str) -> SkillVersion:
    if (subject := tx.skills.version(id)) is None:
        raise NotFoundError(f"Version {id} is no longer in the store.")
    return subject


def live_version(tx: Transaction, skill: Skill) -> SkillVersion | None:
    return load(tx, version_id(skill.id, skill.live)) if skill.live else None


def free_name(tx: Transaction, wanted: str) -> str:
    name, clashes = wanted, 1
    while tx.skills.named(name):
        clashes += 1
        suffix = f"-{clashes}"
        name = slug(wanted, MAX_NAME - len(suffix)) + suffix
    return name


def cited(tx: Transaction, version: Version) -> list[Episode]:
    """The episodes that a version cites, each with only the cited steps."""
    refs: dict[str, list[str]] = {}
    for evidence in version.evidence:
        refs.setdefault(evidence.episode or "", []).extend(evidence.refs)
    episodes = filter(None, (tx.episodes.get(id, steps=False) for id in refs))
    return [e.replace(steps=tuple(tx.episodes.steps(e.id, refs[e.id]))) for e in episodes]
