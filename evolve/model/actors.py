"""Who does a thing."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from evolve.errors import NotAllowedError

HOST_VARIABLES = {
    "CLAUDECODE": "claude-code",
    "CLAUDE_CODE_SESSION_ID": "claude-code",
    "CODEX_THREAD_ID": "codex",
    "CODEX_SANDBOX": "codex",
    "CODEX_SANDBOX_NETWORK_DISABLED": "codex",
    "CURSOR_AGENT": "cursor",
    "GEMINI_CLI": "gemini-cli",
    "OPENCODE": "opencode",
}


class ActorKind(StrEnum):
    PERSON = "person"
    AGENT = "agent"
    EVOLVE = "evolve"


class Actor(NamedTuple):
    kind: ActorKind
    name: str

    @classmethod
    def person(cls, name: str) -> Self:
        return cls(ActorKind.PERSON, name)

    @classmethod
    def agent(cls, name: str) -> Self:
        return cls(ActorKind.AGENT, name)

    @classmethod
    def evolve(cls, part: str) -> Self:
        return cls(ActorKind.EVOLVE, part)

    @classmethod
    def from_environment(cls, environ: Mapping[str, str], user: str) -> Self:
        """A process that an agent host started acts as that agent."""
        hosts = (host for variable, host in HOST_VARIABLES.items() if environ.get(variable))
        agent = environ.get("EVOLVE_AGENT") or next(hosts, None)
        return cls.agent(agent) if agent else cls.person(user)

    @property
    def is_person(self) -> bool:
        return self.kind is ActorKind.PERSON

    def require_person(self, act: str) -> None:
        if not self.is_person:
            raise NotAllowedError(
                f"Only a person may {act}, and this runs as {self}. Run it in a terminal of your own."
            )

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"
