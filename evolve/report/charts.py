"""The arithmetic behind the charts. Places are percentages, so that a chart fits any width."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from math import ceil, floor, log10
from typing import NamedTuple, Self

from evolve.model.report import Cell, HeatMap, LineChart, Table

NAMED = 5
"""How many failures get a colour of their own."""
SHADES = 6


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) or abs(value) >= 1_000 else f"{value:.4g}"


class Axis(NamedTuple):
    ticks: list[float]

    @classmethod
    def over(cls, values: Collection[float]) -> Self:
        """A few round numbers that span the values, and whole ones if those are."""
        low, high = min(values, default=0), max(values, default=0)
        high += (abs(high) or 1) if high == low else 0
        unit = 10 ** floor(log10((high - low) / 5))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times * 5 >= high - low)
        if all(value == int(value) for value in (low, high, *values)):
            step = max(step, 1)
        first, last = floor(round(low / step, 9)), ceil(round(high / step, 9))
        return cls([n * step for n in range(first, max(last, first + 1) + 1)])

    def place(self, value: float) -> float:
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


class Timeline(NamedTuple):
    starts: list[date]
    days: int
    """The length of each period."""

    @classmethod
    def over(cls, days: Collection[date], today: date) -> Self:
        """At most a year, up to the last of the days, so that one wrong clock cannot flatten the rest."""
        last = min(max(days, default=today), today)
        span = max((age for day in days if (age := (last - day).days) < 364), default=0)
        length = 1 if span < 45 else 7
        periods = max(span // length + 1, 7)
        return cls([last - timedelta(days=n * length - 1) for n in range(periods, 0, -1)], length)

    def tally(self, days: Iterable[date]) -> list[int]:
        counts = Counter((day - self.starts[0]).days // self.days for day in days)
        return [counts[period] for period in range(len(self.starts))]


class Slice(NamedTuple):
    period: int
    series: int
    low: int
    high: int


def stacked(rows: Sequence[Sequence[int]]) -> tuple[list[Slice], Axis]:
    """Rows past the named ones are added up into one."""
    slices = []
    for period, counts in enumerate(zip(*rows, strict=True)):
        total = 0
        for series, count in enumerate((*counts[:NAMED], sum(counts[NAMED:]))):
            if count:
                slices.append(Slice(period, series, total, total + count))
                total += count
    return slices, Axis.over([0, *(each.high for each in slices)])


def sparkline(counts: Sequence[int]) -> str:
    """An SVG path of upright strokes, in a box that is 10 high and 1 wide for each."""
    top = max(counts)
    return "".join(f"M{x}.5 10v-{10 * count / top:.2g}" for x, count in enumerate(counts) if count)


def axes(chart: LineChart) -> tuple[Axis, Axis]:
    points = [point for series in chart.series for point in series.points]
    threshold = [] if chart.threshold is None else [chart.threshold]
    return Axis.over([x for x, _ in points]), Axis.over([*(y for _, y in points), *threshold])


def alignments(table: Table) -> list[str]:
    columns = ([row[index] for row in table.rows] for index in range(len(table.columns)))
    return ["number" if any(isinstance(cell, int | float) for cell in cells) else "" for cells in columns]


def grid(heat: HeatMap) -> tuple[list[str], dict[str, dict[str, Cell]]]:
    """The columns, and each row's cells."""
    rows: dict[str, dict[str, Cell]] = {}
    for cell in heat.cells:
        rows.setdefault(cell.row, {})[cell.column] = cell
    return list(dict.fromkeys(cell.column for cell in heat.cells)), rows


def shade(heat: HeatMap, value: float) -> int:
    share = (value - heat.low) / (heat.high - heat.low or 1)
    return round(min(max(share, 0), 1) * (SHADES - 1))
