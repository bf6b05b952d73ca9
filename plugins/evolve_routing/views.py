"""Units and choices as the commands, the MCP tools and the report show them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from evolve.model.report import Cell, HeatMap, ReportSection, Table
from evolve_routing.decisions import Choice
from evolve_routing.units import Tally, Unit

UNITS_MAPPED = 40
TYPES_MAPPED = 20
COLUMNS = ("first time", "after fixes", "failed", "unreviewed", "score", "cost", "most found")


def tally_document(tally: Tally) -> dict[str, Any]:
    rates = {"pass_rate": tally.pass_rate, "score": tally.score}
    return {
        key: value for key, value in asdict(tally).items() if key not in ("scored", "score_total")
    } | rates


def unit_document(unit: Unit) -> dict[str, Any]:
    return {
        "name": unit.name,
        **unit.model_dump(
            mode="json", include={"model", "tools", "version", "parent", "generation", "status"}
        ),
        **tally_document(unit.total),
        "types": {name: tally_document(tally) for name, tally in sorted(unit.tallies.items())},
    }


def choice_document(choice: Choice) -> dict[str, Any]:
    return choice.model_dump(mode="json") | {"reason": choice.reason, "fallback": choice.fallback}


def cells(tally: Tally) -> list[str | int | None]:
    """Under `COLUMNS`."""
    return [
        f"{tally.first_passes} of {tally.reviews} ({tally.pass_rate:.0%})" if tally.reviews else None,
        tally.fixed_passes,
        tally.reviews - tally.passes,
        tally.unreviewed,
        None if tally.score is None else f"{tally.score:.1f}",
        f"{tally.cost:,.2f}" if tally.cost else None,
        ", ".join(f"{kind} {count}" for kind, count in Counter(tally.kinds).most_common(3)) or None,
    ]


def section(units: Sequence[Unit]) -> ReportSection:
    busiest = sorted(units, key=lambda unit: -unit.total.reviews)
    reviews: Counter[str] = Counter()
    for unit in busiest:
        reviews.update({name: tally.reviews for name, tally in unit.tallies.items() if name})
    shades = [
        Cell(
            row=unit.name,
            column=name,
            value=tally.pass_rate,
            label=f"{tally.first_passes} of {tally.reviews}",
        )
        for unit in busiest[:UNITS_MAPPED]
        for name, _ in reviews.most_common(TYPES_MAPPED)
        if (tally := unit.tally(name)).pass_rate is not None
    ]
    is_cut = len(busiest) > UNITS_MAPPED or len(reviews) > TYPES_MAPPED
    title = "First-time passes, by unit and task type" + " (the most reviewed)" * is_cut
    table = Table(
        title="Units",
        columns=("unit", "status", "parent", *COLUMNS),
        rows=[(unit.name, unit.status.value, unit.parent, *cells(unit.total)) for unit in busiest],
    )
    blocks = [HeatMap(title=title, cells=shades)] * bool(shades) + [table] * bool(units)
    return ReportSection(name="routing", title="Routing", blocks=blocks)
