"""How a skill looks in a terminal."""

from collections.abc import Iterable
from textwrap import shorten

from rich.padding import Padding

from evolve.cli.kit import counted, plain, say, stdout
from evolve.model.episodes import Step
from evolve.model.scans import Finding
from evolve.model.skills import Scope, SkillVersion, VersionStatus


def standing(subject: SkillVersion) -> str:
    if subject.outdated:
        return "outdated"
    live = subject.version.status is VersionStatus.LIVE
    return subject.skill.status if live else subject.version.status


def place(scope: Scope) -> str:
    projects = counted(len(scope.projects), "project") if len(scope.projects) > 1 else "".join(scope.projects)
    return (f"in {projects}" if projects else "everywhere") + (
        f" to {', '.join(scope.agents)}" if scope.agents else ""
    )


def say_indented(text: object, style: str = "", indent: int = 4) -> None:
    stdout.print(Padding(plain(text, style), (0, 0, 0, indent), expand=False))


def say_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        say_indented(f"{finding.reason} [{finding.key}]", "yellow")


def say_standing(subject: SkillVersion) -> None:
    served = f", and served {place(subject.scope)}" if subject.is_served else ", and not served"
    say(f"{subject.ref} is {standing(subject)} ({subject.version.trust.name}){served}.", "bold")
    say_findings(subject.version.open_findings)


def step_line(step: Step) -> str:
    call = step.input.get("command") or f"{step.tool} {step.input or step.text}"
    return f"{step.result:<9}  {shorten(str(call), 140)}"


def say_diff(diff: str) -> None:
    for line in diff.split("\n"):
        say(line, {"+": "green", "-": "red", "@": "cyan"}.get(line[:1], ""))
