"""`audit verify`, `audit head`, `audit export` and `backup`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from evolve.audit import export as formats
from evolve.audit.verification import Verification
from evolve.cli.kit import AsJson, counted, print_json, say
from evolve.evolver import Evolver

app = typer.Typer(no_args_is_help=True)


def conclude(verification: Verification, done: str, as_json: bool) -> None:
    if as_json:
        print_json(verification)
    elif verification.ok:
        say(f"{done} {counted(verification.entries, 'ledger entry', 'ledger entries')}.", "green")
        say(f"Head: {verification.head}")
    else:
        say(f"Verification failed. {verification.flaw}", "bold red")
    raise typer.Exit(not verification.ok)


@app.command()
def verify(
    head: Annotated[str | None, typer.Option(metavar="HASH", help="A checkpoint from `audit head`.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check the chain, every stored file, and that the store and the catalog are what the ledger says."""
    with Evolver.open() as evolver:
        conclude(evolver.audit.verify(head and head.strip().lower()), "All is well after", as_json)


@app.command()
def head(as_json: AsJson = False) -> None:
    """Print a checkpoint, to keep where the store's users cannot change it."""
    with Evolver.open() as evolver:
        checkpoint = evolver.audit.head()
    if as_json:
        print_json({"head": checkpoint.hash, "entries": checkpoint.position})
    else:
        say(checkpoint.hash)


@app.command()
def export(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
    format: Annotated[
        formats.Format | None, typer.Option(help="Default: by the file's name, else jsonl.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write the ledger as JSON Lines or CSV."""
    is_csv = format is formats.Format.CSV if format else bool(output and output.suffix.lower() == ".csv")
    format = formats.Format.CSV if is_csv else formats.Format.JSONL
    with Evolver.open() as evolver:
        entries = evolver.audit.entries()
        if output:
            # Spreadsheets need the byte-order mark to read UTF-8.
            with output.open("w", encoding="utf-8-sig" if is_csv else "utf-8", newline="") as file:
                formats.write(entries, format, file)
            print_json({"path": output, "format": format}) if as_json else say(f"Wrote {output}.")
        elif as_json:
            print_json([formats.flat(entry) for entry in entries])
        else:
            formats.write(entries, format, sys.stdout)


def backup(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[restore] [FILE]", help="Default: evolve-DATE-TIME.db, in this folder."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """A backup is safe while others write. `backup restore FILE` fills an empty store, on either database."""
    with Evolver.open() as evolver:
        match words or [f"evolve-{evolver.now():%Y%m%d-%H%M%S}.db"]:
            case ["restore", file]:
                verification, done = evolver.audit.restore(Path(file)), "Restored"
            case [file] if file != "restore":
                verification, done = evolver.audit.back_up(Path(file)), f"Wrote {file}, with"
            case _:
                raise typer.BadParameter("Use `evolve backup [FILE]` or `evolve backup restore FILE`.")
    conclude(verification, done, as_json)
