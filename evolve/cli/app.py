"""The entry point. Only the command that was typed is imported."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from inspect import getdoc
from pkgutil import resolve_name
from typing import Annotated

import typer

from evolve.cli.commands import COMMANDS, GROUPS
from evolve.errors import EvolveError
from evolve.model.commands import Command


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(500_000)  # A command is short and makes few cycles, so most collections find nothing.
    atexit.register(gc.freeze)  # Nor would those at exit.
    sys.stdin = sys.stdin or io.StringIO()  # None when the descriptor is closed.
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        build(next(iter(arguments), ""))(arguments or ["--help"], prog_name="evolve")
    except (EvolveError, OSError, UnicodeEncodeError) as error:
        from evolve.cli.kit import plain, print_json, stderr

        message = (
            f"{error.object!a:.80} is not UTF-8 text."
            if isinstance(error, UnicodeEncodeError)
            else str(error)
        )
        if "--json" in arguments:
            print_json({"error": message})
        stderr.print(plain(f"Error: {message}", "red"), soft_wrap=True)
        sys.exit(1)


def build(wanted: str | None = None) -> typer.Typer:
    """With `wanted`, the other commands are only listed."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)
    app.callback()(root)
    for command in [command for command in COMMANDS if command.name == wanted] or every_command():
        target = resolve_name(command.target) if wanted in (None, command.name) else lambda: None
        if isinstance(target, typer.Typer):
            app.add_typer(target, name=command.name, help=command.help, rich_help_panel=command.group)
        else:
            help = "\n\n".join(filter(None, (command.help, getdoc(target))))
            app.command(command.name, help=help, rich_help_panel=command.group)(target)
    return app


def every_command() -> list[Command]:
    from evolve.evolver import Evolver

    commands = {command.name: command for command in (*Evolver.open().plugins.commands, *COMMANDS)}
    place = {name: index for index, name in enumerate((*GROUPS, *(command.name for command in COMMANDS)))}
    last = len(place)
    return sorted(commands.values(), key=lambda c: (place.get(c.group, last), place.get(c.name, last)))


def print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("evolve-governance"))
        raise typer.Exit


def root(
    version: Annotated[
        bool, typer.Option("--version", callback=print_version, help="Show the version.")
    ] = False,
) -> None:
    """Let AI agents learn from their own work, and stay in control of what they learn."""
