"""What makes two failures the same failure."""

from hashlib import sha256
from typing import NamedTuple


class Signature(NamedTuple):
    error_type: str
    tool: str
    message_prefix: str
    subject: str = ""

    @property
    def key(self) -> str:
        return sha256("\0".join(self).encode()).hexdigest()[:16]
