"""A plugin's part of `evolve report`."""

from evolve.model.value import Value


class ReportSection(Value):
    name: str
