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


def conclude(verification: Verification, done: str, as_json: bool, path: Path | None = None) -> None:
    if as_json:
        print_json(verification.model_dump() | ({"path": path} if path else {}))
    elif not verification.ok:
        say(f"{f'Wrote {path}. ' if path else ''}Verification failed. {verification.flaw}", "bold red")
    elif not verification.entries:
        say("The ledger is empty. If you expected entries, check EVOLVE_HOME and database_url.", "yellow")
    else:
        say(f"{done} {counted(verification.entries, 'ledger entry', 'ledger entries')}.", "green")
        say(f"Head: {verification.head}")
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
        entries = evolver.audit.entries()  # First, so that a failure leaves an earlier export as it is.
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
        typer.Argument(metavar="[restore] [FILE]", help="A folder, or none, gets evolve-DATE-TIME.db."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """A backup is safe while others write. `backup restore FILE` fills an empty store, on either database."""
    with Evolver.open() as evolver:
        dated = f"evolve-{evolver.now():%Y%m%d-%H%M%S}.db"
        match words or [dated]:
            case ["restore", file]:
                conclude(evolver.audit.restore(Path(file)), "Restored", as_json)
            case [file] if file != "restore":
                path = Path(file, dated) if Path(file).is_dir() else Path(file)
                conclude(evolver.audit.back_up(path), f"Wrote {path}, with", as_json, path)
            case _:
                raise typer.BadParameter("Use `evolve backup [FILE]` or `evolve backup restore FILE`.")
