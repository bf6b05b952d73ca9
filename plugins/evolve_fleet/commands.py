"""`evolve worker` and `evolve fleet`."""

import signal
from contextlib import suppress
from typing import Annotated

import typer

import evolve_fleet
from evolve import Evolver
from evolve.cli.kit import AsJson, counted, print_json, print_table, say, suggest
from evolve.model.actors import Actor
from evolve_fleet.logs import structured_logs

app = typer.Typer(no_args_is_help=True)


def worker(
    queue: Annotated[
        list[str] | None, typer.Option(metavar="JOB", help="Take only these jobs. Default: all.")
    ] = None,
    concurrency: Annotated[int, typer.Option(min=1, help="Jobs to run at once, in threads.")] = 1,
    until_idle: Annotated[bool, typer.Option("--until-idle", help="Stop when no job is ready.")] = False,
    as_json: AsJson = False,
) -> None:
    """It logs JSON lines on stderr, and on SIGTERM finishes the jobs in hand."""
    plugins = [evolve_fleet.Telemetry()]
    with structured_logs(), Evolver.open(actor=Actor.evolve("worker"), plugins=plugins) as evolver:
        running = evolve_fleet.Worker(evolver, queue or (), concurrency)
        running.run(until_idle=until_idle)
    if as_json:
        print_json({"done": running.done})


@app.command()
def init(as_json: AsJson = False) -> None:
    """Create the queue and the database roles. Run it as the database's owner, and after each upgrade."""
    with Evolver.open() as evolver:
        roles = evolve_fleet.Fleet(evolver).init()
    if as_json:
        print_json({"roles": roles._asdict()})
        return
    say("The queue and three roles are ready. Give each machine a login in one of them:\n")
    say("  -- sends episodes and reads what is served", "dim")
    say(f"  CREATE ROLE laptop LOGIN PASSWORD '...' IN ROLE \"{roles.agent}\";")
    say("  -- reads everything, as an auditor or a CI check does", "dim")
    say(f"  CREATE ROLE ci LOGIN PASSWORD '...' IN ROLE \"{roles.reader}\";")
    say("  -- also reviews and approves, and can only add to the ledger", "dim")
    say(f"  CREATE ROLE worker LOGIN PASSWORD '...' IN ROLE \"{roles.operator}\";")
    suggest("evolve worker")


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show the workers, and the jobs in each queue."""
    with Evolver.open() as evolver:
        fleet = evolve_fleet.Fleet(evolver)
        workers, depths = fleet.workers(), fleet.depths()
    if as_json:
        print_json({"workers": workers, "queues": [depth._asdict() for depth in depths]})
        return
    say(f"{counted(workers, 'worker is', 'workers are')} alive.{'' if depths else ' No job waits.'}")
    if depths:
        print_table(("Job", "Ready", "Running", "To retry", "Failed"), depths)
    if any(depth.failed for depth in depths):
        suggest("find the cause in the workers' logs, then: evolve fleet retry")
    elif not workers:
        suggest("evolve worker")


@app.command()
def retry(as_json: AsJson = False) -> None:
    """Queue the failed jobs again."""
    with Evolver.open() as evolver:
        count = evolve_fleet.Fleet(evolver).retry()
    if as_json:
        print_json({"retried": count})
    else:
        say(f"Queued {counted(count, 'failed job')} again.")
        suggest("evolve fleet status")


@app.command()
def follow(as_json: AsJson = False) -> None:
    """Keep this machine's catalog current and send its episodes, until SIGTERM."""
    with structured_logs(), Evolver.open() as evolver:
        evolve_fleet.require_postgresql(evolver)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), evolve_fleet.Follower(evolver):
            signal.pause()
    if as_json:
        print_json({"stopped": True})
