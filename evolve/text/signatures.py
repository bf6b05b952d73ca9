"""What makes two failures the same failure."""

import re
from _blake2 import blake2b  # As in hashlib, which also loads OpenSSL and so slows every hook.
from collections.abc import Iterable, Mapping

from evolve.text.diagnosis import Diagnosis, culprit, diagnose
from evolve.text.masks import mask, relative
from evolve.text.pipes import hidden_failure
from evolve.text.shell import command_line, is_shell, parse, unquote
from evolve.text.symptoms import ErrorType
from evolve.text.tuples import NamedTuple

__all__ = ["REVIEW_TOOL", "Signature", "hidden_failure", "signature"]

PREFIX_LENGTH = 100
REVIEW_TOOL = "review"

# In these errors the word that the call supplied is the cause, so it is not masked as an operand.
_ABOUT_A_WORD = (ErrorType.UNKNOWN_OPTION, ErrorType.UNKNOWN_COMMAND, ErrorType.MISSING_MODULE)
_BRANCH = r"(?<=current branch )\S+|(?<=rejected\] )\S+ -> \S+(?: \((?:fetch first|non-fast-forward)\))?"


class Signature(NamedTuple):
    error_type: str
    tool: str
    message_prefix: str
    subject: str = ""

    @property
    def key(self) -> str:
        """The same whatever a host calls its shell."""
        tool = "shell" if is_shell(self.tool) else self.tool.lower()
        text = "\0".join(self._replace(tool=tool))
        return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def signature(tool: str, arguments: Mapping[str, object], error: str, root: str = "") -> Signature:
    """The signature of a failed call. `root` is the episode's working directory."""
    if tool == REVIEW_TOOL and arguments.keys() <= {"kind", "severity"}:
        kind = "-".join(re.findall(r"[^\W_]+", str(arguments.get("kind") or "").lower()))[:PREFIX_LENGTH]
        return Signature(ErrorType.REVIEW.value, tool, kind or _prefix(error.lower()).rstrip("."), kind)
    line = command_line(tool, arguments)
    found = diagnose(error, in_shell=bool(line))
    message, subject = _named(found, tool, arguments, root) or _described(found, line, arguments)
    return Signature(found.error_type.value, tool, message[:PREFIX_LENGTH], subject[: 2 * PREFIX_LENGTH])


def _named(found: Diagnosis, tool: str, arguments: Mapping[str, object], root: str) -> tuple[str, str] | None:
    """The message and subject of an error about one thing, which each shell or host words in its own way."""
    match found.error_type:
        case ErrorType.MISSING_PROGRAM:
            program = relative(found.name, root)
            return f"{program}: command not found", program
        case ErrorType.UNKNOWN_TOOL:
            return _prefix(re.split(r"[.,;] ", found.line)[0]), found.name or tool
        case ErrorType.LINT:
            return found.line, found.name
        case ErrorType.MISSING_PATH:
            given = (value for key, value in arguments.items() if "path" in key or "file" in key)
            name = found.name or str(next(given, ""))
            # A bare word before the complaint may be no path at all, as in "connect failed: No such file".
            if name and ("." in name or "/" in name or name in str(arguments)):
                path = relative(name, root)
                is_ref = "pathspec" in found.line
                return _prefix(found.line) if is_ref else f"{path}: no such file or directory", path
    return None


def _described(found: Diagnosis, line: str, arguments: Mapping[str, object]) -> tuple[str, str]:
    command = culprit(parse(line), found)
    operands: Iterable[object]
    words = list(map(unquote, command.words[command.start + len(command.head) :])) if command else []
    values = [word.partition("=")[2] for word in words]
    if found.error_type in _ABOUT_A_WORD:
        operands = values
    else:
        operands = [*words, *values] if command else arguments.values()
    return _prefix(found.line, operands), command.program if command else ""


def _prefix(line: str, operands: Iterable[object] = ()) -> str:
    text = mask(re.sub(_BRANCH, "<branch>", " ".join(line[: 4 * PREFIX_LENGTH].split())))
    for operand in operands:
        if isinstance(operand, str) and len(operand) > 1 and operand[0] != "-":
            text = _without(mask(operand[: 4 * PREFIX_LENGTH]), text)
    return text[:PREFIX_LENGTH]


def _without(operand: str, text: str) -> str:
    """Masks an operand that the error repeats, so that calls which differ only in it fail alike."""
    if operand not in text or re.fullmatch(r"<\w+>", operand):
        return text
    return re.sub(rf"(?<![\w<-]){re.escape(operand)}(?![\w>-])", "<value>", text)
