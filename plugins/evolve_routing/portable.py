"""`agent-registry.json`, in and out."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from evolve.errors import EvolveError
from evolve.text.redaction import clip
from evolve_routing.inputs import LONGEST, checking, read_text, type_name
from evolve_routing.registry import Registry, drafted
from evolve_routing.reviews import Amount, Count
from evolve_routing.units import NO_REVIEWS, ROUTABLE, UNTYPED, Evidence, Status, Tally, Unit

SCHEMA = "1.0"

Rate = Annotated[float, Field(ge=0, le=1)]


class Domain(BaseModel):
    count: Count
    rate: Rate


class Stats(BaseModel):
    total_tasks: Count = 0
    success_rate: Rate | None = None
    avg_review_score: Amount | None = None
    domains: dict[str, Domain] = Field(default_factory=dict)


class Agent(BaseModel):
    system_prompt: str
    parent: str | None = None
    generation: Count = 0
    stats: Stats = Field(default_factory=Stats)
    # Evolve's additions to the schema.
    model: str = ""
    tools: list[str] = Field(default_factory=list)
    status: str = Status.ACTIVE


class Document(BaseModel):
    agents: dict[str, Agent]


class Imported(NamedTuple):
    added: list[str]
    kept: list[str]
    """Names that were registered already. Their own records stand."""


def exported(units: Iterable[Unit]) -> dict[str, Any]:
    return {"_schema": SCHEMA} | Document(agents={unit.name: agent_of(unit) for unit in units}).model_dump()


def agent_of(unit: Unit) -> Agent:
    total = unit.total
    domains = {
        name: Domain(count=tally.reviews, rate=tally.pass_rate)
        for name, tally in sorted(unit.tallies.items())
        if name != UNTYPED and tally.pass_rate is not None
    }
    return Agent(
        system_prompt=unit.prompt,
        parent=unit.parent,
        generation=unit.generation,
        stats=Stats(
            total_tasks=total.reviews,
            success_rate=total.pass_rate or 0.0,
            avg_review_score=total.score or 0.0,
            domains=domains,
        ),
        model=unit.model,
        tools=list(unit.tools),
        status=unit.status.value,
    )


def read_units(path: Path) -> list[Unit]:
    try:
        document = json.loads(read_text(path), object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as error:
        raise EvolveError(f"{path} is not valid JSON: {error}. Nothing was changed.") from None
    schema = document.get("_schema") if isinstance(document, dict) else None
    if str(schema) != SCHEMA:
        found = "no _schema" if schema is None else f"the schema version {clip(str(schema), LONGEST)!r}"
        raise EvolveError(f"{path} has {found}, and Evolve reads {SCHEMA!r}. Nothing was changed.")
    with checking(str(path)):
        agents = Document.model_validate(document).agents
    return [unit_of(name, agent) for name, agent in agents.items()]


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {clip(key, LONGEST)!r} stands twice in one object")
        fields[key] = value
    return fields


def unit_of(name: str, agent: Agent) -> Unit:
    tallies = tallies_of(agent.stats)
    unit = drafted(name, agent.model, agent.system_prompt, agent.tools)
    return unit.knowing(
        {key: Evidence.of(tally.first_passes, tally.reviews) for key, tally in tallies.items()},
        tallies=tallies,
        parent=clip(agent.parent, 2 * LONGEST) if agent.parent else None,
        generation=agent.generation,
        status=Status(agent.status) if agent.status in set(Status) - ROUTABLE else Status.ACTIVE,
    )


def tallies_of(stats: Stats) -> dict[str, Tally]:
    tallies: dict[str, Tally] = {}
    for name, domain in stats.domains.items():
        tally = Tally(reviews=domain.count, first_passes=round(domain.count * domain.rate))
        tallies[type_name(name)] = tallies.get(type_name(name), NO_REVIEWS) + tally
    typed = sum(tallies.values(), NO_REVIEWS)
    if (rest := stats.total_tasks - typed.reviews) > 0 and stats.success_rate is not None:
        passes = round(stats.total_tasks * stats.success_rate) - typed.first_passes
        tallies[UNTYPED] = Tally(reviews=rest, first_passes=min(max(passes, 0), rest))
    score = stats.avg_review_score
    return {
        name: replace(tally, scored=tally.reviews, score_total=score * tally.reviews) if score else tally
        for name, tally in tallies.items()
        if tally.reviews
    }


def add(registry: Registry, units: Iterable[Unit]) -> Imported:
    imported = Imported([], [])
    for unit in units:
        if registry.find(unit.name):
            imported.kept.append(unit.name)
        else:
            imported.added.append(registry.save(registry.judged(unit), "imported").name)
    return imported
