"""`evolve route`."""

import json
import shlex
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from evolve import Evolver
from evolve.cli.kit import AsJson, counted, print_json, print_table, say, suggest
from evolve.errors import EvolveError
from evolve_routing import portable
from evolve_routing.inputs import read_text, type_name
from evolve_routing.outcomes import read_tasks
from evolve_routing.registry import Registry
from evolve_routing.replay import RUNS, replay
from evolve_routing.requests import Requests
from evolve_routing.reviews import Finding
from evolve_routing.router import Router
from evolve_routing.units import ROUTABLE, Status, Unit
from evolve_routing.views import COLUMNS, cells, choice_document, unit_document

app = typer.Typer(no_args_is_help=True)

UnitName = Annotated[str, typer.Argument(metavar="UNIT", show_default=False)]
Model = Annotated[str | None, typer.Option(help="The model's name.")]
Prompt = Annotated[str | None, typer.Option(help="The system prompt.")]
PromptFile = Annotated[Path | None, typer.Option(help="A file that holds the system prompt.")]
Toolchain = Annotated[list[str] | None, typer.Option("--tool", help="A tool that it has. Repeat for more.")]
File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]
SEVERITIES = (
    "blocker",
    "critical",
    "major",
    "minor",
    "nit",
    "high",
    "medium",
    "low",
    "error",
    "warning",
    "info",
)


@app.command()
def register(
    name: UnitName,
    model: Model = None,
    prompt: Prompt = None,
    prompt_file: PromptFile = None,
    tools: Toolchain = None,
    parent: Annotated[str | None, typer.Option(help="The unit whose record it starts from.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a unit: a model, a system prompt and tools. Changing any of them makes a new unit."""
    prompt = prompt_of(prompt, prompt_file)
    with Evolver.open() as evolver:
        unit = Requests(Router(evolver)).register(name, model or "", prompt or "", tools or (), parent)
    announce(unit, as_json)


@app.command()
def clone(
    parent: UnitName,
    name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)],
    model: Model = None,
    prompt: Prompt = None,
    prompt_file: PromptFile = None,
    tools: Toolchain = None,
    as_json: AsJson = False,
) -> None:
    """Add a unit that is like its parent except as given, and starts from the parent's record."""
    with Evolver.open() as evolver:
        unit = Requests(Router(evolver)).clone(parent, name, model, prompt_of(prompt, prompt_file), tools)
    announce(unit, as_json)


def prompt_of(prompt: str | None, file: Path | None) -> str | None:
    if file and prompt is not None:
        raise typer.BadParameter("Give --prompt or --prompt-file, not both.")
    return read_text(file) if file else prompt


def announce(unit: Unit, as_json: bool) -> None:
    if as_json:
        return print_json(unit_document(unit))
    descent = (
        f", generation {unit.generation}, starting from the record of {unit.parent}" if unit.parent else ""
    )
    say(f"{unit.name} is {unit.status}{descent}.")
    return suggest("evolve route choose TYPE" if unit.status in ROUTABLE else "evolve route stats")


@app.command()
def choose(
    task_type: Annotated[
        str | None, typer.Argument(metavar="[TYPE]", help="A label, or a sentence.", show_default=False)
    ] = None,
    task: Annotated[str, typer.Option(help="The task's text. Without a type, it gives one.")] = "",
    among: Annotated[list[str] | None, typer.Option(help="A unit that is free. Repeat for more.")] = None,
    override: Annotated[str | None, typer.Option(help="Take this unit, whatever the scores.")] = None,
    strategy: Annotated[str | None, typer.Option(help="Default: the setting.")] = None,
    as_json: AsJson = False,
) -> None:
    """Choose the unit for a task, and store the decision."""
    with Evolver.open() as evolver:
        if override:
            evolver.actor.require_person("override a choice")
        router = Router(evolver, strategy=strategy)
        choice = router.choose(task_type, task=task, candidates=among, override=override)
        if as_json:
            return print_json(Requests(router).assignment(choice))
    say(choice.unit, "bold")
    say(choice.reason + " The type was inferred from the task." * choice.inferred)
    return suggest(f"evolve route feedback PASS --decision {choice.id}" if choice.id else "evolve doctor")


@app.command()
def feedback(
    verdict: Annotated[str, typer.Argument(metavar="PASS|NEEDS_CHANGES", show_default=False)],
    decision: Annotated[int | None, typer.Option(help="The decision whose work was reviewed.")] = None,
    unit: Annotated[str, typer.Option(help="Who did the work, if no decision is given.")] = "",
    task_type: Annotated[str, typer.Option("--type", help="Its type, if no decision is given.")] = "",
    review: Annotated[str, typer.Option(help="An id, which counts once. Default: the decision.")] = "",
    findings: Annotated[
        list[str] | None, typer.Option("--finding", help="SEVERITY:KIND:MESSAGE, KIND:MESSAGE or a message.")
    ] = None,
    fix_rounds: Annotated[int, typer.Option(help="Rounds of fixes that the work took.")] = 0,
    score: Annotated[float | None, typer.Option(help="The reviewer's score.")] = None,
    cost: Annotated[float, typer.Option(help="What the work cost.")] = 0.0,
    episode: Annotated[str | None, typer.Option(help="The episode in which it was done.")] = None,
    project: Annotated[str | None, typer.Option(help="Default: the working directory's.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count a review, and hand its findings on to be learned from."""
    with Evolver.open() as evolver:
        router = Router(evolver)
        unit, task_type, review = Requests(router).subject(decision, unit, task_type, review)
        reviewed = router.feedback(
            unit,
            task_type,
            verdict,
            review=review,
            findings=[finding_of(text) for text in findings or ()],
            fix_rounds=fix_rounds,
            score=score,
            cost=cost,
            decision=decision,
            episode=episode,
            project=project,
        )
    if as_json:
        return print_json(reviewed)
    if reviewed.counted:
        status = (
            "" if reviewed.status in (Status.ACTIVE, Status.STANDBY) else f" Its status is {reviewed.status}."
        )
        say(f"Counted: {reviewed.unit} {reviewed.outcome} on {reviewed.task_type}.{status}")
    else:
        say("This review was counted before, so nothing changed. A further review needs its own --review id.")
    return suggest("evolve learn" if findings else f"evolve route stats {shlex.quote(reviewed.unit)}")


def finding_of(text: str) -> Finding:
    """A label is one word before a colon, so the colons of a sentence stay in the message."""
    labels = {}
    head, colon, rest = text.partition(":")
    if colon and head.strip().lower() in SEVERITIES:
        labels["severity"], text = head, rest
        head, colon, rest = text.partition(":")
    if colon and head.strip().replace("-", "_").isidentifier():
        labels["kind"], text = head, rest
    return Finding(message=text.strip(), **labels)


@app.command()
def stats(
    name: Annotated[str | None, typer.Argument(metavar="[UNIT]", show_default=False)] = None,
    as_json: AsJson = False,
) -> None:
    """Show each unit's record, by task type."""
    with Evolver.open() as evolver:
        units = [Router(evolver).unit(name)] if name else Router(evolver).units()
    if as_json:
        return print_json([unit_document(unit) for unit in units])
    if not units:
        say("No unit is registered.")
        return suggest("evolve route register NAME --model MODEL --prompt-file FILE")
    show(
        ("unit", "status", "type", *COLUMNS),
        (
            (unit.name, unit.status, task_type or None, *cells(unit.tally(task_type)))
            for unit in units
            for task_type in sorted(unit.tallies) or [""]
        ),
    )
    ripe = next((unit.name for unit in units if unit.status is Status.CLONE_CANDIDATE), None)
    return suggest(f"evolve route clone {shlex.quote(ripe)} NAME" if ripe else "evolve route choose TYPE")


def show(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Without the columns that are empty, so that it fits a terminal."""
    columns = [column for column in zip(headers, *rows, strict=True) if set(column[1:]) != {None}]
    kept, *body = zip(*columns, strict=True)
    print_table(kept, (["-" if cell is None else cell for cell in row] for row in body))


@app.command()
def why(
    id: Annotated[int | None, typer.Argument(metavar="[DECISION]", show_default=False)] = None,
    as_json: AsJson = False,
) -> None:
    """Explain a decision; by default, the latest."""
    with Evolver.open() as evolver:
        choice = Router(evolver).why(id)
    if as_json:
        return print_json(choice_document(choice))
    say(choice.reason, "bold")
    say(f"Decision {choice.id}, {choice.at.astimezone():%Y-%m-%d %H:%M}. Outcome: {choice.outcome}.")
    if choice.task:
        say(f"Task{' (the type was inferred from it)' * choice.inferred}: {choice.task}")
    if choice.contenders:
        say()
        print_table(
            ("", "unit", "score", "first time", *choice.contenders[0].factors),
            (
                (
                    "*" * (each.unit == choice.unit),
                    each.unit,
                    f"{each.score:.2f}",
                    f"{each.first_passes} of {each.reviews}",
                    *(f"{factor:.2f}" for factor in each.factors.values()),
                )
                for each in choice.contenders
            ),
        )
    awaited = choice.outcome == "unknown"
    return suggest(f"evolve route feedback PASS --decision {choice.id}" if awaited else "evolve route stats")


@app.command("replay")
def replay_file(
    path: File,
    strategies: Annotated[
        list[str] | None, typer.Option("--strategy", help="Default: the built-in ones.")
    ] = None,
    runs: Annotated[int, typer.Option(help="How many orders of the tasks to average.")] = RUNS,
    as_json: AsJson = False,
) -> None:
    """Compare strategies on a CSV file: a task_type column, and a column of 1 and 0 for each unit."""
    done = replay(read_tasks(path), strategies or (), runs)
    if as_json:
        return print_json(done)
    best = max(done.results, key=lambda result: result.pass_rate)
    say(f"{best.strategy} passes the most of {counted(done.tasks, 'task')}, over {counted(runs, 'run')}.")
    say(f"Units: {', '.join(done.units)}.\n")
    routed = [
        (
            each.strategy,
            f"{each.pass_rate:.1%}",
            None if each.gap_closed is None else f"{each.gap_closed:.0%}",
        )
        for each in done.results
    ]
    bounds = [
        ("random", f"{done.random:.1%}", None),
        (f"always {done.best_unit}", f"{done.best:.1%}", None),
    ]
    show(("choice", "passes", "gap closed"), routed + bounds)
    return suggest("evolve route choose TYPE --strategy NAME")


@app.command()
def pin(
    task_type: Annotated[str, typer.Argument(metavar="TYPE", show_default=False)],
    name: Annotated[str | None, typer.Argument(metavar="[UNIT]", show_default=False)] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Let the scores decide again.")] = False,
    as_json: AsJson = False,
) -> None:
    """Send every task of a type to one unit, whoever asks."""
    if bool(name) == clear:
        raise typer.BadParameter("Name a unit, or give --clear.")
    with Evolver.open() as evolver, Router(evolver).change() as registry:
        pinned = registry.pin(task_type, name).pinned
    if as_json:
        return print_json({"task_type": type_name(task_type), "pinned": pinned})
    say(f"{type_name(task_type)} now goes to {pinned or 'the unit with the best score'}.")
    return suggest(f"evolve route choose {shlex.quote(type_name(task_type))}")


def govern(act: str, change: Callable[[Registry], Unit], as_json: bool) -> None:
    with Evolver.open() as evolver:
        evolver.actor.require_person(act)
        with Router(evolver).change() as registry:
            unit = change(registry)
    if as_json:
        return print_json(unit_document(unit))
    say(f"{unit.name} is {unit.status}, with {counted(unit.total.reviews, 'review')} on its record.")
    return suggest("evolve route stats")


@app.command()
def expire(
    name: UnitName,
    task_type: Annotated[str | None, typer.Option("--type", help="Default: every type.")] = None,
    as_json: AsJson = False,
) -> None:
    """Start a unit's record afresh, as when its environment has changed."""
    govern("expire a record", lambda registry: registry.expire(name, task_type), as_json)


@app.command()
def retire(name: UnitName, as_json: AsJson = False) -> None:
    """Stop routing to a unit. It keeps its record."""
    govern("retire a unit", lambda registry: registry.retire(name), as_json)


@app.command()
def reinstate(name: UnitName, as_json: AsJson = False) -> None:
    """Route to a retired unit again."""
    govern("reinstate a unit", lambda registry: registry.reinstate(name), as_json)


@app.command("import")
def import_file(path: File, as_json: AsJson = False) -> None:
    """Add the units of an agent-registry.json. Those that are registered already stay as they are."""
    units = portable.read_units(path)
    with Evolver.open() as evolver:
        evolver.actor.require_person("import a registry")
        with Router(evolver).change() as registry:
            imported = portable.add(registry, units)
    if as_json:
        return print_json(imported._asdict())
    say(f"Added {counted(len(imported.added), 'unit')}.")
    if imported.kept:
        say(f"Already registered, and left unchanged: {', '.join(imported.kept)}.")
    return suggest("evolve route stats")


@app.command()
def export(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the units as agent-registry.json."""
    with Evolver.open() as evolver:
        document = portable.exported(Router(evolver).units())
    if not output:
        return print_json(document)
    if output.exists() and not force:
        raise EvolveError(f"{output} exists. Name another file, or add --force to replace it.")
    output.write_text(json.dumps(document, indent=2, ensure_ascii=False) + "\n", "utf-8")
    units = len(document["agents"])
    return (
        print_json({"path": output, "units": units})
        if as_json
        else say(f"Wrote {counted(units, 'unit')} to {output}.")
    )


@app.command()
def skill(as_json: AsJson = False) -> None:
    """Print the path of the skill that teaches an orchestrating agent these commands, for `evolve add`."""
    path = Path(__file__).with_name("route-tasks")
    print_json({"path": path}) if as_json else say(path)
