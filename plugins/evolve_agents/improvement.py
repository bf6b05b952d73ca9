"""L2: a new version of one of the agent's own skills, from feedback or by variants."""

from collections.abc import Sequence

from pydantic import BaseModel

from evolve.errors import EvolveError
from evolve.model.deliveries import Delivery
from evolve.model.folders import MANIFEST, File
from evolve.model.proposals import Proposal, Submission
from evolve.model.skills import Kind, SkillVersion
from evolve_agents.boundary import over_own
from evolve_agents.breeders import Breeder
from evolve_agents.history import cite, episodes_of, findings_in
from evolve_agents.office import Office
from evolve_agents.roster import Agent
from evolve_agents.tables import Loop
from evolve_agents.wording import REVISION

MOST_EPISODES = 20
MOST_FINDINGS = 20


class Revision(BaseModel):
    body: str


def from_feedback(office: Office, name: str, skill: str, body: str, ids: Sequence[str]) -> Submission:
    agent, base = own_skill(office, name, skill)
    if not (ids or body):
        ids = reviewed_with(office, name, base)
    episodes = episodes_of(office, name, ids)
    folder, writer = office.evolver.show(base.ref).folder, ""
    if not body:
        found = dict.fromkeys(" ".join(step.text.split()) for e in episodes for step in findings_in(e))
        if not (findings := list(found)[-MOST_FINDINGS:]):
            raise EvolveError(
                "No review of those episodes found anything, so there is nothing to improve on."
            )
        body, writer = revise(office, folder.manifest.body, findings)
    manifest = File(path=MANIFEST, data=folder.manifest.replace(body=body).render().encode())
    content = folder.replace(files=(manifest, *(file for file in folder.files if file.path != MANIFEST)))
    proposal = Proposal(content=content, base=base.ref, evidence=cite(episodes), model=writer)
    return office.of(agent).submit(proposal)


def by_variants(office: Office, name: str, skill: str) -> Submission | None:
    agent, base = own_skill(office, name, skill)
    breeders: list[Breeder] = office.evolver.plugins.collect("breeders")
    if not breeders:
        raise EvolveError("No plugin breeds variants. Check with `evolve plugins` that `training` is on.")
    best = next(filter(None, (breeder.breed(agent, base) for breeder in breeders)), None)
    return office.of(agent).submit(best.replace(base=base.ref)) if best else None


def own_skill(office: Office, name: str, skill: str) -> tuple[Agent, SkillVersion]:
    """The gate would refuse another's skill too, but only after the model or the variants were paid for."""
    office.enter(name, Loop.SKILLS)
    base = office.evolver.show(skill)
    agent = office.check(Loop.SKILLS, name, lambda _, agent: over_own(agent, base))
    if base.skill.kind is not Kind.SKILL or not base.is_served:
        raise EvolveError(f"{base.ref} is not a skill that is served. See: evolve agent show {name}")
    return agent, base


def reviewed_with(office: Office, name: str, skill: SkillVersion) -> list[str]:
    """The agent's latest episodes that were given this version, and in which a review found something."""
    office.evolver.drain()
    with office.evolver.read() as tx:
        deliveries = sorted(tx.records.find(Delivery, prefix=f"{skill.version.id}/"), key=lambda d: d.at)
        given = dict.fromkeys(d.episode for d in deliveries if d.episode and not d.withheld)
        episodes = filter(None, map(tx.episodes.get, given))
        ids = [e.id for e in episodes if e.agent == name and e.learnable and findings_in(e)]
    if not ids:
        raise EvolveError(
            f"No review has found anything in work done with {skill.ref}, so there is nothing to improve on. "
            "Try --variants."
        )
    return ids[-MOST_EPISODES:]


def revise(office: Office, body: str, findings: list[str]) -> tuple[str, str]:
    """The new body, and the model that wrote it. With no model, the findings are listed at its end."""
    if model := office.evolver.plugins.model:
        data = {"body": body, "findings": findings}
        if revised := model.ask("improve", REVISION["instructions"], data, Revision).body.strip():
            return revised, model.name
        raise EvolveError(f"{model.name} returned an empty skill, so nothing was changed. Try again.")
    heading = "" if REVISION["heading"] in body else f"\n\n{REVISION['heading']}\n"
    return body + heading + "".join(f"\n- {finding}" for finding in findings if finding not in body), ""
