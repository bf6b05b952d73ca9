"""`evolve train` and `evolve benchmark`."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from evolve import Evolver
from evolve.cli.kit import AsJson, Yes, confirm, plain, print_json, print_table, say, stderr, suggest
from evolve.errors import NotAllowedError
from evolve.model.skills import SkillVersion, VersionStatus
from evolve_agents import Agents
from evolve_training.benchmark import Dimension, Split
from evolve_training.benchmark_file import dimension_fields
from evolve_training.documents import validated
from evolve_training.journal import LOG
from evolve_training.overview import summary
from evolve_training.runs import Run, Stop
from evolve_training.standards import (
    Amendment,
    Consent,
    Standard,
    decide_dimension,
    propose_dimension,
    standard_of,
)
from evolve_training.trainer import Trainer

Who = Annotated[str, typer.Argument(metavar="NAME", help="An agent, or a skill.", show_default=False)]
Which = Annotated[str, typer.Argument(metavar="DIMENSION", show_default=False)]

LIMITS = {Stop.BUDGET: "--evaluations", Stop.ITERATIONS: "--iterations"}

benchmark = typer.Typer(no_args_is_help=True)


def train(
    name: Who,
    plan: Annotated[Path | None, typer.Argument(help="A plan in YAML. By default, the last one.")] = None,
    evaluations: Annotated[int | None, typer.Option(min=1, help="The most that the run may use.")] = None,
    iterations: Annotated[int | None, typer.Option(min=1, help="The most edits and breedings.")] = None,
    prepare: Annotated[bool, typer.Option("--prepare", help="Stop after Hunt and Digest.")] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Run it again to resume. It exits with 1 unless the trainee graduates."""
    with Evolver.open() as evolver:
        trainer = Trainer(evolver, _asking(yes), _progress, evaluations, iterations)
        if prepare:
            _show(trainer.prepare(name, plan), as_json)
            return
        run, skill = trainer.train(name, plan)
        agent = Agents(evolver).find(name)
    if as_json:
        more = {"skill": skill and skill.summary(), "agent": agent and agent.status, "versions": run.trials}
        print_json(summary(run) | more)
    else:
        _tell_result(run)
        if agent:
            say(f"The agent's status is {agent.status}.")
        if skill:
            _tell_gate(skill)
        elif run.stop in LIMITS and not run.exam:
            suggest(f"evolve train {name} {LIMITS[run.stop]} N")
        else:
            suggest(f"evolve benchmark show {name}")
    if skill is None or skill.version.status not in (VersionStatus.LIVE, VersionStatus.HELD):
        raise typer.Exit(1)


@benchmark.command()
def show(name: Who, as_json: AsJson = False) -> None:
    """Show the dimensions that an agent or a skill is scored on, and those that were proposed."""
    with Evolver.open() as evolver:
        _show(standard_of(evolver, name), as_json)


@benchmark.command()
def add(
    name: Who,
    dimension: Which,
    feedback: Annotated[str, typer.Option(help="What a review asked for. It becomes the rubric.")],
    weight: Annotated[float, typer.Option(help="Its share of 100. The others make room.")] = 15,
    pattern: Annotated[str, typer.Option(help="Check with this regular expression, and no judge.")] = "",
    absent: Annotated[bool, typer.Option("--absent", help="The pattern must not match.")] = False,
    command: Annotated[str, typer.Option(help="Check with this command, and no judge.")] = "",
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Add a dimension from feedback. Unless you are a person or the superior, it waits for one."""
    check = {
        key: value
        for key, value in {"pattern": pattern, "absent": absent, "command": command}.items()
        if value
    }
    fields = dimension_fields({"name": dimension, "weight": weight, "rubric": feedback} | check, Path.cwd())
    added = validated(Dimension, fields, "The dimension")
    with Evolver.open() as evolver:
        amendment = propose_dimension(evolver, name, added, feedback)
        with suppress(NotAllowedError):
            amendment = decide_dimension(evolver, name, added.name, accept=True, consent=_asking(yes))
    _tell_amendment(name, amendment, as_json)


@benchmark.command()
def accept(name: Who, dimension: Which, yes: Yes = False, as_json: AsJson = False) -> None:
    """Accept a proposed dimension. A new version must then pass the old benchmark and the new."""
    with Evolver.open() as evolver:
        _tell_amendment(
            name, decide_dimension(evolver, name, dimension, accept=True, consent=_asking(yes)), as_json
        )


@benchmark.command()
def decline(name: Who, dimension: Which, as_json: AsJson = False) -> None:
    """Turn down a proposed dimension, or take out one that was added."""
    with Evolver.open() as evolver:
        _tell_amendment(name, decide_dimension(evolver, name, dimension, accept=False), as_json)


def _asking(yes: bool) -> Consent:
    def ask(question: str) -> bool:
        confirm(question, yes)
        return True

    return ask


def _progress(line: str) -> None:
    stderr.print(plain(line, "dim"), soft_wrap=True)


def _tell_result(run: Run) -> None:
    if run.exam and run.exam.passed:
        say(f"{run.key} graduated with {run.exam}.", "bold green")
    else:
        exam = f" The exam gave {run.exam}, and the pass line is {run.pass_line:g}." if run.exam else ""
        say(f"{run.key} needs help.{exam} {run.reason}", "bold yellow")
    if best := run.best:
        gain = f", {best.result} at v{best.number}" if best.number else ", which no version beat"
        say(f"On the selection tasks: {run.trials[0].result} at v0{gain}.")
    say(f"It used {run.evaluations:,} evaluations, {run.paid:,} of them new. See {Path(run.folder) / LOG}")


def _tell_gate(skill: SkillVersion) -> None:
    if skill.is_served:
        say(f"{skill.ref} is live.")
        suggest(f"evolve show {skill.ref}")
    elif skill.version.status is VersionStatus.HELD and not skill.outdated:
        say(f"\n{skill.ref} waits for a person, and is not served yet. The gate says:")
        for finding in skill.version.open_findings:
            say(f"  {finding.reason}")
        suggest(f"evolve show {skill.ref}, and then evolve approve {skill.ref}")
    else:
        say(f"{skill.ref} is not served: it is {'outdated' if skill.outdated else skill.version.status}.")
        suggest(f"evolve why {skill.ref}")


def _tell_amendment(name: str, amendment: Amendment, as_json: bool) -> None:
    if as_json:
        print_json(amendment)
    elif amendment.status == "proposed":
        say(f"{amendment.dimension.name} is proposed, and waits for the superior or a person.")
        suggest(f"evolve benchmark accept {name} {shlex.quote(amendment.dimension.name)}")
    else:
        say(f"{amendment.dimension.name} is {amendment.status}.")
        suggest(f"evolve train {name}")


def _show(standard: Standard, as_json: bool) -> None:
    bar = standard.bars[-1]
    sizes = {split: len(bar.split(split)) for split in Split}
    if as_json:
        fields = bar.model_dump(exclude={"tasks"})
        print_json({"name": standard.key, **fields, "tasks": sizes, "amendments": standard.amendments})
        return
    tasks = ", ".join(f"{size} to {split}" for split, size in sizes.items())
    say(f"{standard.key} must score {bar.pass_line:g} on unseen tasks. Tasks: {tasks}.\n", "bold")
    rows = ((d.name, f"{d.weight:.3g}", d.check.kind, d.rubric) for d in bar.dimensions)
    print_table(("Dimension", "Weight", "Check", "Rubric"), rows)
    for each in standard.amendments:
        say(f"{each.dimension.name}, from {each.by}, is {each.status}: {each.feedback}")
    suggest(f"evolve train {standard.key}")
