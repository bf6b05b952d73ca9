"""Skills and plugins on their way in, and hosts' folders kept in step."""

from os import PathLike
from pathlib import Path

from evolve.exchange.folders import find_skills, read_folder
from evolve.gate.gate import Gate
from evolve.model.proposals import Proposal, Submission
from evolve.workspace import Workspace


class Exchange:
    def __init__(self, workspace: Workspace, gate: Gate) -> None:
        self._workspace = workspace
        self._gate = gate

    def add(self, *sources: str | PathLike[str]) -> list[Submission]:
        proposals = []
        for path in (path for source in sources for path in find_skills(Path(source).resolve())):
            folder, concerns = read_folder(path)
            proposals.append(Proposal(content=folder, name=path.name, source=str(path), concerns=concerns))
        return self._gate.submit(proposals)
