"""What users hand in: names, task types and files, tidied or refused in plain words."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unicodedata import normalize

from pydantic import ValidationError

from evolve.errors import EvolveError, NotFoundError
from evolve.text.redaction import redact

LONGEST = 100
LARGEST_FILE = 20_000_000


def unit_name(text: str) -> str:
    name = label(text, "unit's name", "Give it a short name, such as careful.")
    if re.search(r"@\d+$", name):
        raise EvolveError(f"{name!r} is how an earlier version of a unit is named. Choose another name.")
    return name


def type_name(text: str) -> str:
    """Case and spacing do not part one type's record in two."""
    advice = "Give a short label, such as api-route, or give the task's text as the task."
    return label(text, "task type", advice).lower()


def label(text: str, what: str, advice: str) -> str:
    tidy = normalize("NFC", " ".join(text.split()))
    if not (0 < len(tidy) <= LONGEST and tidy.isprintable()):
        raise EvolveError(f"A {what} needs 1 to {LONGEST} printable characters. {advice}")
    if redact(tidy) != tidy:
        raise EvolveError(f"That {what} seems to hold a secret. {advice}")
    return tidy


@contextmanager
def checking(what: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = redact(".".join(map(str, first["loc"]))) or "form"
        raise EvolveError(f"{what} has a bad {where}: {first['msg']}. Nothing was changed.") from None


def read_text(path: Path) -> str:
    if not path.is_file():
        raise NotFoundError(f"There is no file at {path}. Check the path.")
    if path.stat().st_size > LARGEST_FILE:
        raise EvolveError(f"{path} is over the limit of {LARGEST_FILE // 10**6} MB. Give a part of it.")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise EvolveError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
