"""The commands that change a skill's standing."""

from collections.abc import Callable
from typing import Annotated

import typer

from evolve.cli.kit import AsJson, Name, Yes, confirm, plain, print_json, stderr, suggest
from evolve.cli.views import say_standing
from evolve.errors import EvolveError
from evolve.evolver import Evolver
from evolve.gate.governance import Governance
from evolve.model.skills import Scope, SkillVersion, VersionStatus
from evolve.text.projects import project_of

Reason = Annotated[str, typer.Option(metavar="TEXT", help="Kept in the ledger.", show_default=False)]
Projects = Annotated[
    list[str] | None, typer.Option("--project", metavar="ID", help="A project's id or folder.")
]
Agents = Annotated[
    list[str] | None, typer.Option("--agent", metavar="NAME", help="Serve it to this agent only.")
]


def report(subject: SkillVersion, as_json: bool) -> None:
    if as_json:
        print_json(subject.summary())
        return
    say_standing(subject)
    if subject.version.status is VersionStatus.HELD:
        suggest(f"evolve approve {subject.ref}")


def scope_of(projects: list[str] | None, agents: list[str] | None) -> Scope:
    return Scope(projects=tuple(sorted(map(project_of, projects or ()))), agents=tuple(sorted(agents or ())))


def command(act: Callable[[Governance, str, str], SkillVersion]) -> Callable[..., None]:
    """For what can be undone, and so asks nothing first."""

    def run(name: Name, reason: Reason = "", yes: Yes = False, as_json: AsJson = False) -> None:
        with Evolver.open() as evolver, evolver.change() as change:
            subject = act(change, name, reason)
        report(subject, as_json)

    return run


reject = command(Governance.reject)
rollback = command(Governance.rollback)
restore = command(Governance.restore)
trust = command(Governance.trust)
demote = command(Governance.demote)
archive = command(Governance.archive)
pin = command(Governance.pin)
unpin = command(Governance.unpin)


def approve(name: Name, reason: Reason = "", yes: Yes = False, as_json: AsJson = False) -> None:
    with Evolver.open() as evolver:
        evolver.actor.require_person("approve a version")
        # By number from here on, so that what goes live is what was shown.
        shown = evolver.show(name, VersionStatus.HELD)
        if not yes and shown.version.status is VersionStatus.HELD:
            for file in shown.folder.files:
                stderr.print(plain(file.path, "bold"), plain(file.text), sep="\n")
            for finding in shown.version.open_findings:
                stderr.print(plain(f"Held: {finding.reason}", "yellow"))
            confirm(f"Approve {shown.ref}?", yes)
        report(evolver.approve(shown.ref, reason), as_json)


def waive(
    name: Name,
    finding: Annotated[str, typer.Argument(metavar="RULE[:FILE:LINE]", help="As `evolve show` prints it.")],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver, evolver.change() as change:
        subject = change.waive(name, finding, reason)
    report(subject, as_json)


def scope(
    name: Name,
    projects: Projects = None,
    agents: Agents = None,
    everywhere: Annotated[bool, typer.Option("--everywhere", help="In every project.")] = False,
    reason: Reason = "",
    as_json: AsJson = False,
) -> None:
    if everywhere == bool(projects):
        raise typer.BadParameter("Give --project, once for each, or --everywhere.")
    with Evolver.open() as evolver, evolver.change() as change:
        subject = change.set_scope(name, scope_of(projects, agents), reason)
    report(subject, as_json)


def remember(
    text: Annotated[str, typer.Argument(help="One or two sentences.")],
    projects: Projects = None,
    agents: Agents = None,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        submission = evolver.remember(text, scope_of(projects, agents))
    if submission.subject is None:
        raise EvolveError(submission.error)
    report(submission.subject, as_json)
    raise typer.Exit(not submission.subject.is_served)
