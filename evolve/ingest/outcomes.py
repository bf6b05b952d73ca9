"""Whether a call failed, for logs that do not say."""

import re

from evolve.model.episodes import Result
from evolve.text.diagnosis import diagnose
from evolve.text.pipes import shows_failure
from evolve.text.shell import parse
from evolve.text.symptoms import ErrorType

_END = 300
_BRIEF = 1000
"""An output up to this long is about the call itself, whereas a longer one may only mention an error."""

_EXIT = re.compile(
    r"""(?ix) (?: ^[^\w\n]{0,8} (?:(?:the\ )?(?:command|process)\ [a-z ]{1,30}?)? | [{,]\s*["'] | > < )
    (?: exit[_ ]?(?:code|status) | return[_ ]?code | exited\ with(?:\ code|\ status)? )
    ["':=>\ ]{1,4} (?P<code>-?\d{1,10}) \b""",
    re.MULTILINE,
)
_OPENS_AS_AN_ERROR = re.compile(
    r"""(?ix) \s*+(?:
        \[?(?:(?:mcp|tool|api|http|validation)\ )?(?:error|fatal|exception|failed|failure)
        (?:\]|\s*[:!]|\s+(?:executing|calling|while|in|code|-?\d+)\b)
      | traceback\ \(most\ recent | (?-i:[\w.]{1,60}(?:Error|Exception))[:(] | <tool_use_error> | <error>
      | an\ error\ occurred | (?:failed|unable)\ to\s | [^\n]{0,100}:\ command\ not\ found
      | \d+\ validation\ errors?\ for | missing\ required | invalid\ (?:argument|param|input|value)
      | http\ [45]\d\d\b | (?:unknown|no\ such)\ (?:tool|skill|function)\b
      | (?:tool|skill|function|agent\ type)\ \S{1,80}\ (?:not\ found|does\ not\ exist)
      | \{\s*["']errors?["']\s*:\s*+(?!null|none|false|""|''|\{\}|\[\]|0)
      | \{[^{}]{0,2000}?["']
        (?: (?:success|ok)["']:\s*false | is_?error["']:\s*true | status["']:\s*["']error["']
          | (?:exit|return)_?code["']:\s*-?[1-9] ) )"""
)
_COMPLAINT = re.compile(
    r"(?i)(?<!\b0 )(?<!\bno )\b(?:error|fatal|failed|cannot|can't|could not|couldn't|unable to|not found"
    r"|no such|must|required|requires|invalid|unsupported|denied|refus(?:ed|ing)|missing)\b(?!:? 0)"
)
_UNTELLING = (ErrorType.OTHER, ErrorType.SILENT)


def outcome(command: str, output: str) -> Result:
    """`command` is empty for a call that is not to a shell."""
    stated = _EXIT.search(output[:_END]) or _EXIT.search(output[-_END:]) if command else _EXIT.match(output)
    if stated:
        return Result.FAILED if int(stated["code"]) else Result.SUCCEEDED
    if _OPENS_AS_AN_ERROR.match(output):
        return Result.FAILED
    failed = command and (shows_failure(command, output) or _complains(command, output))
    return Result.SUSPECTED if failed else Result.SUCCEEDED


def _complains(command: str, output: str) -> bool:
    if all(part.only_looks or not part.does_work for part in parse(command)):
        return False
    error_type = diagnose(output, in_shell=True).error_type
    if len(output) > _BRIEF:
        return error_type is ErrorType.LINT
    # A program often repeats what it was told, such as a commit's message.
    return error_type not in _UNTELLING or any(word not in command for word in _COMPLAINT.findall(output))
