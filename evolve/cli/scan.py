"""`evolve scan`: put skills on disk through the scanners, and store nothing."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from evolve.cli.kit import AsJson, counted, print_json, say, suggest
from evolve.evolver import Evolver
from evolve.exchange.scans import Report, as_sarif, scan_paths
from evolve.model.scans import ScanLevel, Verdict

STYLES = {Verdict.PASS: "dim", Verdict.HOLD: "yellow", Verdict.REJECT: "red"}


def scan(
    paths: Annotated[list[Path], typer.Argument(help="Skills, or folders of skills.", show_default=False)],
    origin: Annotated[
        ScanLevel, typer.Option(help="`learned` holds on any doubt; `imported` needs strong evidence.")
    ] = ScanLevel.IMPORTED,
    sarif: Annotated[bool, typer.Option("--sarif", help="Print SARIF 2.1.0, for code scanning.")] = False,
    as_json: AsJson = False,
) -> None:
    """Exits 1 unless every skill passes."""
    if sarif and as_json:
        raise typer.BadParameter("choose one of --sarif and --json")
    with Evolver.open() as evolver:
        reports = scan_paths(evolver.plugins, paths, origin)
    if sarif or as_json:
        print_json(as_sarif(reports) if sarif else reports)
    else:
        show(reports, origin)
    if any(report.verdict is not Verdict.PASS for report in reports):
        raise typer.Exit(1)


def show(reports: list[Report], origin: ScanLevel) -> None:
    verdicts = Counter(report.verdict for report in reports)
    say(
        f"Scanned {counted(len(reports), 'skill')} as {origin}: {verdicts[Verdict.PASS]:,} passed, "
        f"{verdicts[Verdict.HOLD]:,} held, {verdicts[Verdict.REJECT]:,} rejected.",
        "bold",
    )
    stopped = [report for report in reports if report.verdict is not Verdict.PASS]
    for report in stopped:
        say(f"\n{report.verdict.upper()} {report.path}", STYLES[report.verdict])
        for finding in report.objections:
            say(f"  {report.path / finding.file}:{finding.line}  {finding.rule}: {finding.reason}")
            if finding.excerpt:
                say(f"    {finding.excerpt}", "dim")
    if remarked := sum(len(report.findings) > len(report.objections) for report in reports):
        say(f"\n{counted(remarked, 'skill')} can run programs or grant rights; --json says where.", "dim")
    suggest(
        "change those lines, or `evolve add PATH` and then `evolve review`" if stopped else "evolve add PATH"
    )
