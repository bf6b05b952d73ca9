"""A rejection outlasts `forget`, as digests, so that erasing a bad lesson does not let it back in."""

from collections.abc import Iterable

from evolve.model.skills import Version, VersionStatus
from evolve.model.store import Transaction
from evolve.model.transcripts import fingerprint
from evolve.model.value import Record


class Rejection(Record):
    namespace = "gate.rejections"


def remember(tx: Transaction, version: Version) -> None:
    if version.status in (VersionStatus.REJECTED, VersionStatus.REVOKED):
        for key in keys(version.digest, version.signatures, version.fix):
            if not tx.records.get(Rejection, key):
                tx.records.put(Rejection(key=key))


def is_remembered(tx: Transaction, digest: str, signatures: Iterable[str], fix: str) -> bool:
    return any(tx.records.get(Rejection, key) for key in keys(digest, signatures, fix))


def keys(digest: str, signatures: Iterable[str], fix: str) -> list[str]:
    return [fingerprint(digest), *(fingerprint(signature, fix) for signature in signatures)]
