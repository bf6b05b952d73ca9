"""The ledger as JSON Lines or CSV."""

import csv
import json
import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TextIO

from evolve.model.ledger import Entry

COLUMNS = ("position", "at", "actor", "action", "subject", "name", "reason", "facts", "detail", "hash")
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def about(entry: Entry) -> str:
    """The subject as a person knows it: by name, where the entry has one."""
    number = "".join(entry.subject.partition("@")[1:])
    return f"{entry.detail['name']}{number}" if "name" in entry.detail else entry.subject


def flat(entry: Entry) -> dict[str, Any]:
    detail = dict(entry.detail)
    named = {"name": detail.pop("name", ""), "reason": detail.pop("reason", ""), "detail": detail}
    fields = entry.model_dump(mode="json") | named | {"actor": str(entry.actor)}
    return {column: fields[column] for column in COLUMNS}


def cell(value: object) -> str:
    """What a terminal would obey is spelled out, and what a spreadsheet would run gets an apostrophe."""
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value)
    text = CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") or text[:1] in tuple("\t\n") else text


def write(entries: Iterable[Entry], format: Format, stream: TextIO) -> None:
    if format is Format.CSV:
        table = csv.writer(stream, quoting=csv.QUOTE_ALL)
        table.writerow(COLUMNS)
        table.writerows(map(cell, flat(entry).values()) for entry in entries)
    else:
        stream.writelines(f"{json.dumps(flat(entry))}\n" for entry in entries)
