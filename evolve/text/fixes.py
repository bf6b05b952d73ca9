"""Whether a call does what a lesson recommends."""

from collections.abc import Mapping

from evolve.text.shell import command_line


def applies(fix: str, tool: str, arguments: Mapping[str, object]) -> bool:
    call = command_line(tool, arguments) or f"{tool} {arguments}"
    return all(word in call for word in fix.split())
