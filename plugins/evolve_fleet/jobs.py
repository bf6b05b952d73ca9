"""What workers do: the same calls that `evolve learn` and `evolve daemon` make in their own process."""

import logging
from collections.abc import Iterator
from datetime import date
from importlib.metadata import entry_points

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.actors import Actor
from evolve.model.relays import Parcel
from evolve.model.value import Record
from evolve_fleet import Job
from evolve_fleet.fleet import Fleet

log = logging.getLogger("evolve.fleet")


class Swept(Record):
    """How far the steps had come at the last sweep."""

    namespace = "fleet.sweep"

    key: str = "steps"
    position: int = 0
    day: date | None = None


def receive(evolver: Evolver, parcel: str, sender: str) -> None:
    news = Parcel.model_validate_json(parcel)
    evolver.receive(news, Actor.agent(sender))
    if news.episode and news.episode.learnable:
        ask_for_review(evolver, news.episode.agent)


def review(evolver: Evolver, agent: str) -> None:
    # The job's lock keeps workers apart, so a review that is the fleet's and not this job's is dead.
    reviewed = evolver.review(agent, holder="fleet")
    if reviewed.unfinished:
        raise EvolveError(" ".join(reviewed.problems) or f"Another process is reviewing {agent}.")
    for problem in reviewed.problems:
        log.warning(problem)


def sweep(evolver: Evolver, timestamp: int = 0) -> None:
    """Queue the reviews that no parcel has asked for. Once a day, those of all, since some had to wait."""
    today = evolver.now().date()
    unfinished = [agent.key for agent in evolver.status().agents if agent.unfinished]
    with evolver.read() as tx:
        swept = tx.records.get(Swept, "steps") or Swept()
        active = tx.episodes.agents(swept.position if swept.day == today else 0)
        position = tx.episodes.position()
    for agent in dict.fromkeys(active + unfinished):
        ask_for_review(evolver, agent)
    with evolver.write() as tx:
        tx.records.put(swept.replace(position=position, day=today))
    Fleet(evolver).defer(CURATE, lock="all")


def curate(evolver: Evolver) -> None:
    evolver.gate.rescan()
    evolver.curation.judge_trials()
    evolver.expire()
    if report := evolver.curation.run_if_due():
        for problem in (*report.problems, *run_daemon_jobs(evolver)):
            log.warning(problem)


def run_daemon_jobs(evolver: Evolver) -> Iterator[str]:
    for job in evolver.plugins.jobs:
        try:
            yield from job.run() or ()
        except (
            Exception
        ) as error:  # A retry would find no curation due, so the others must have their turn now.
            yield f"The job {job.name} failed: {error or repr(error)}"


def ask_for_review(evolver: Evolver, agent: str) -> None:
    Fleet(evolver).defer(REVIEW, lock=agent, agent=agent)


RECEIVE, REVIEW, SWEEP, CURATE = OWN = [Job(work.__name__, work) for work in (receive, review, sweep, curate)]


def installed() -> list[Job]:
    jobs = list(OWN)
    for entry_point in entry_points(group="evolve_fleet.jobs"):
        try:
            jobs.append(entry_point.load())
        except Exception as error:  # Such as a missing extra, which other workers may have.
            log.warning("This worker takes no %s jobs: %s", entry_point.name, error)
    return jobs
