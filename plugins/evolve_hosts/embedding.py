"""What the framework adapters and the MCP server share."""

import logging
from dataclasses import dataclass
from os import PathLike

from evolve.serve.episode import DEFAULT_AGENT, LiveEpisode
from evolve_hosts.conversations import Conversations


@dataclass(frozen=True)
class Embedding:
    host: str
    agent: str = DEFAULT_AGENT
    project: str | PathLike[str] | None = None
    home: str | PathLike[str] | None = None
    learn: bool = True

    def episode(self, id: str | None = None, task: str = "") -> LiveEpisode:
        return LiveEpisode(
            self.home, id=id, task=task, agent=self.agent, project=self.project, host=self.host
        )

    def begin_run(self, id: str | None, task: str) -> LiveEpisode:
        episode = self.episode(id, task)
        episode.compacted()  # A framework writes its instructions anew for each run of a conversation.
        return episode

    def end_run(self) -> None:
        try:
            if self.learn:
                Conversations(self.home).end({})
        except OSError as error:
            logging.getLogger("evolve").warning("Evolve cannot learn: %s. Run `evolve doctor`.", error)


def joined(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
