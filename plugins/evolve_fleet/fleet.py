"""The queue, as the code that fills it and the person who watches it see it."""

from importlib.resources import files
from typing import Any, NamedTuple

from procrastinate import App, SyncPsycopgConnector
from psycopg import sql
from psycopg.types.json import Jsonb

from evolve import Evolver
from evolve.errors import EvolveError
from evolve_fleet import Job
from evolve_fleet.database import connect, has_queue, row
from evolve_fleet.settings import FleetSettings

INIT_LOCK = int.from_bytes(b"fleet")
LONGEST_ROLE = 63
LONGEST_LOCK = 500
"""In characters. More might not fit into an index, and a cut name only makes more jobs take turns."""

# A job is put off while it, or an earlier one under its lock, waits to be tried again.
DEPTHS = """
    SELECT queue_name,
        count(*) FILTER (WHERE status = 'todo' AND NOT put_off),
        count(*) FILTER (WHERE status = 'doing'),
        count(*) FILTER (WHERE status = 'todo' AND put_off),
        count(*) FILTER (WHERE status = 'failed')
    FROM (
        SELECT queue_name, status,
            bool_or(status = 'todo' AND coalesce(scheduled_at > now(), false))
                OVER (PARTITION BY lock ORDER BY id) AS put_off
        FROM procrastinate_jobs
    ) AS jobs GROUP BY queue_name ORDER BY queue_name
"""
WAITS = "SELECT EXISTS (SELECT FROM procrastinate_jobs WHERE lock = %s AND status = 'todo' AND args = %s)"


class Depth(NamedTuple):
    queue: str
    ready: int
    running: int
    retrying: int
    failed: int


class Roles(NamedTuple):
    agent: str
    reader: str
    operator: str


class Fleet:
    def __init__(self, evolver: Evolver) -> None:
        self._evolver = evolver

    def init(self) -> Roles:
        """Create the queue and the roles, or bring the roles' rights up to date."""
        evolver = self._evolver
        evolver.actor.require_person("set up a fleet")
        with connect(evolver) as connection:
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [INIT_LOCK])
            database, schema = row(connection, "SELECT current_database(), current_schema()")
            roles = Roles(*(f"{database}_{role}" for role in Roles._fields))
            if len(roles.operator.encode()) > LONGEST_ROLE:
                raise EvolveError(f"The name {roles.operator} is too long for a role. Rename the database.")
            for role in roles:
                if row(connection, "SELECT NOT EXISTS (SELECT FROM pg_roles WHERE rolname = %s)", role)[0]:
                    connection.execute(sql.SQL("CREATE ROLE {} NOLOGIN").format(sql.Identifier(role)))
            if not has_queue(connection):
                connection.execute(App(connector=SyncPsycopgConnector()).schema_manager.get_schema())
            rights = sql.SQL(files(__package__).joinpath("roles.sql").read_text("utf-8"))
            names = roles._asdict() | {"schema": schema}
            connection.execute(rights.format(**{key: sql.Identifier(name) for key, name in names.items()}))
        with evolver.write() as tx:
            tx.ledger.append(evolver.event("fleet.initialised", "fleet"))
        return roles

    def defer(self, job: Job, /, *, lock: str, **arguments: Any) -> None:
        """Jobs of one name and lock run in turn. One that already waits is not added again."""
        # Not Procrastinate's queueing lock, under which a job cannot be retried while its twin waits.
        lock = f"{job.name}:{lock}"[:LONGEST_LOCK]
        with connect(self._evolver) as connection:
            if not row(connection, WAITS, lock, Jsonb(arguments))[0]:
                task = App(connector=SyncPsycopgConnector()).configure_task(
                    job.name, queue=job.name, lock=lock, connection=connection
                )
                task.defer(**arguments)

    def depths(self) -> list[Depth]:
        with connect(self._evolver) as connection:
            return [Depth(*counts) for counts in connection.execute(DEPTHS)]

    def workers(self) -> int:
        """How many are alive."""
        silence = FleetSettings.load(self._evolver.home).dead_seconds
        alive = "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - %s * interval '1s'"
        with connect(self._evolver) as connection:
            return int(row(connection, alive, silence)[0])

    def retry(self) -> int:
        """Give each failed job its attempts back, and count them."""
        again = (
            "UPDATE procrastinate_jobs SET status = 'todo', attempts = 0, scheduled_at = NULL "
            "WHERE status = 'failed'"
        )
        with connect(self._evolver) as connection:
            return connection.execute(again).rowcount
