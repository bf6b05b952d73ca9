"""A host's JSON settings, changed so that the person's own text and its layout come back."""

import json
import os
import re
import shutil
from codecs import BOM_UTF8
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from evolve.errors import EvolveError

Document = dict[str, Any]


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = path.read_bytes() if path.exists() else None

    def parse(self) -> Document:
        try:
            document = json.loads((self.data or b"").decode("utf-8-sig").strip() or "{}")
        except (ValueError, RecursionError) as error:
            raise self.unusable(f"it is not valid JSON in UTF-8 ({error})") from error
        if not isinstance(document, dict):
            raise self.unusable("it is not a JSON object")
        return document

    def unusable(self, reason: str) -> EvolveError:
        return EvolveError(f"Cannot use {self.path}: {reason}. It was not changed. Fix it, and try again.")

    def render(self, document: Document) -> bytes:
        """With this file's indentation, line endings and byte order mark."""
        data = self.data or b""
        indent = re.search(rb"\n([ \t]+)\S", data)
        text = json.dumps(document, indent=indent[1].decode() if indent else 2, ensure_ascii=False) + "\n"
        text = text.replace("\n", "\r\n") if b"\r\n" in data else text
        return (BOM_UTF8 if data.startswith(BOM_UTF8) else b"") + text.encode(errors="backslashreplace")


def require_writable(path: Path) -> None:
    """A rename would replace even a file that its owner has made read-only."""
    target = path.resolve()
    if any(each.exists() and not os.access(each, os.W_OK) for each in (target, target.parent)):
        raise EvolveError(f"Cannot change {path}: {target} is read-only. Make it writable, and try again.")


def write(path: Path, data: bytes) -> None:
    """All or nothing. A link stays a link, and the file keeps its mode and owner; a new one is private."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    require_writable(path)
    with NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}.", delete=False) as file:
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, file.name)
                if os.geteuid() == 0:
                    os.chown(file.name, target.stat().st_uid, target.stat().st_gid)
            os.replace(file.name, target)
        finally:
            Path(file.name).unlink(missing_ok=True)
