"""One JSON object to a line, on stderr."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from evolve.text.redaction import redact


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        return json.dumps({key: redact(v) if isinstance(v, str) else v for key, v in fields.items()})


@contextmanager
def structured_logs() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.getLogger("evolve").setLevel(logging.INFO)
    # Procrastinate's records quote a job's arguments, and a parcel is one.
    logging.getLogger("procrastinate").setLevel(logging.CRITICAL)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
