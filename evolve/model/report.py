"""A plugin's part of `evolve report`: plain data, which the report draws and never reads as markup."""

from collections.abc import Sequence
from typing import Self

from pydantic import FiniteFloat, model_validator

from evolve.model.value import Value


class Text(Value):
    text: str
    title: str = ""


class Table(Value):
    title: str = ""
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int | FiniteFloat | None]]
    """Numbers are aligned to the right, and `None` is shown as a dash."""

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"each row needs {len(self.columns)} cells, one for each column")
        return self


class Cell(Value):
    row: str
    column: str
    value: FiniteFloat
    """Sets the shade."""
    label: str = ""
    """Shown in place of the value, such as `9 of 12`."""


class HeatMap(Value):
    """Rows and columns stand in the order in which the cells first name them. A missing cell is blank."""

    title: str = ""
    cells: Sequence[Cell]
    low: FiniteFloat = 0.0
    high: FiniteFloat = 1.0
    """The values of the lightest and the darkest shade."""


class Series(Value):
    name: str
    points: Sequence[tuple[FiniteFloat, FiniteFloat]]


class LineChart(Value):
    title: str = ""
    series: Sequence[Series]
    x_label: str = ""
    y_label: str = ""
    threshold: FiniteFloat | None = None
    """Drawn as a dashed line across the chart."""
    threshold_label: str = "pass"


Block = Text | Table | HeatMap | LineChart


class ReportSection(Value):
    """A page of the report. One with no blocks is left out."""

    name: str
    title: str
    blocks: Sequence[Block] = ()
