"""An agent's machine may do one thing to the database: queue a parcel for the workers to store."""

from functools import cached_property

from evolve import Evolver
from evolve.model.relays import Parcel
from evolve.model.transcripts import fingerprint


class QueueRelay:
    name = "queue"

    def __init__(self, evolver: Evolver) -> None:
        self._evolver = evolver

    def is_needed(self) -> bool:
        return self._sees_only_a_part

    def send(self, parcel: Parcel) -> None:
        from evolve_fleet.database import connect

        with connect(self._evolver) as connection:
            # Not the id itself: one that the database refuses would hold up all that this machine sends.
            connection.execute(
                "SELECT evolve_send(%s, %s)", [fingerprint(parcel.id), parcel.model_dump_json()]
            )

    @cached_property
    def _sees_only_a_part(self) -> bool:
        # The store comes first: it creates the tables, and names the extra if the driver is missing.
        with self._evolver.read():
            from evolve_fleet.database import connect, row

        with connect(self._evolver) as connection:
            return not row(connection, "SELECT has_table_privilege('steps', 'SELECT')")[0]


def erase_parcels(evolver: Evolver, episode: str) -> None:
    """Those that still wait, and the bytes that the others left in the queue's files."""
    from evolve_fleet.database import connect, has_queue

    with connect(evolver, autocommit=True) as connection:
        if has_queue(connection):
            waiting = "DELETE FROM procrastinate_jobs WHERE lock = %s AND status <> 'doing'"
            connection.execute(waiting, [f"receive:{fingerprint(episode)}"])
            connection.execute("VACUUM FULL procrastinate_jobs")
