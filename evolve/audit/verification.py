"""Is the record whole, and is the store what the record says?"""

import re
from collections.abc import Iterator

from evolve.errors import StoreError
from evolve.model.ledger import Head, seal
from evolve.model.store import Transaction
from evolve.model.value import Value


class Verification(Value):
    ok: bool
    entries: int
    head: str
    flaw: str | None
    """The first thing that is wrong."""


def verify(tx: Transaction, checkpoint: str | None = None) -> Verification:
    head = Head(position=0, hash="")
    try:
        head = tx.ledger.head()
        flaw = next(filter(None, flaws(tx, checkpoint)), None)
    except (StoreError, ValueError, TypeError) as error:
        flaw = f"A row cannot be read: {str(error).partition(chr(10))[0]}"
    return Verification(ok=flaw is None, entries=head.position, head=head.hash, flaw=flaw)


def flaws(tx: Transaction, checkpoint: str | None) -> Iterator[str | None]:
    yield tx.ledger.flaw()
    if checkpoint is not None and not re.fullmatch("[0-9a-f]{64}", checkpoint):
        yield f"{checkpoint[:80]!a} is not a checkpoint. Give the 64 characters that `audit head` printed."
    if checkpoint is not None and not tx.ledger.passes_through(checkpoint):
        yield "The checkpoint is not in the ledger: its history was cut or rewritten."
    yield from unsealed(tx)
    yield tx.skills.flaw()


def unsealed(tx: Transaction) -> Iterator[str]:
    """Each skill and version must be exactly as its last ledger entry left it."""
    seals = tx.ledger.seals()
    skill = None
    for subject in tx.skills.every():
        rows = [(subject.ref, subject.version.id, seal(subject.version))]
        if subject.skill.id != skill:
            skill = subject.skill.id
            rows.append((f"The skill {subject.name}", skill, seal(subject.skill)))
        for label, id, actual in rows:
            if seals.pop(id, None) != actual:
                yield f"{label} is not as the ledger says: it was changed or added outside Evolve."
    for id in seals:
        *_, last = tx.ledger.entries(subjects=[id])
        yield f"{last.detail['name']} ({id}) is in the ledger, and missing from the store."
