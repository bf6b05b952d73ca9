"""`evolve mcp`: skills for any MCP client. It acts as an agent, in one project, and approves nothing."""

import inspect
import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.actors import Actor
from evolve.serve.episode import LiveEpisode, place
from evolve_hosts.conversations import Conversations, last_active
from evolve_hosts.embedding import Embedding
from evolve_hosts.hook import SESSION_VARIABLES
from evolve_hosts.proposing import propose
from evolve_hosts.transcripts import files_of

INSTRUCTIONS = (
    "Evolve keeps what was learned from earlier work in this project. start_task gives the notes and skills "
    "for a task. After a tool call fails, report_call gives the lesson for that failure, if there is one; "
    "report the call that then works too, so that the fix is learned. report_outcome ends the task."
)
READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)


def serve(agent: str, project: str) -> None:
    hosted = Actor.from_environment(os.environ, "mcp").name
    with Evolver.open(actor=Actor.agent(agent or hosted)) as evolver:
        tools = Tools(evolver, project)
        try:
            server_of(tools, evolver).run()
        finally:
            tools.end_task()


def server_of(tools: "Tools", evolver: Evolver) -> MCPServer:
    server = MCPServer("evolve", instructions=INSTRUCTIONS, log_level="WARNING")
    offered: list[tuple[Callable[..., object], ToolAnnotations | None]] = [
        (tools.start_task, READS),
        (tools.search_skills, READS),
        (tools.load_skill, READS),
        (tools.report_call, ADDS),
        (tools.report_outcome, ADDS),
        (tools.propose_skill, ADDS),
    ]
    try:
        offered += [(function, None) for function in evolver.plugins.tools]
        evolver.publish()
    except (EvolveError, OSError) as error:  # Serving needs neither the settings nor a writable store.
        logging.getLogger("evolve").warning("%s", error)
    for function, annotations in offered:
        server.add_tool(telling_errors(function), annotations=annotations, structured_output=False)
    return server


class Tools:
    """The docstrings of the public methods are what the agent reads."""

    def __init__(self, evolver: Evolver, project: str) -> None:
        self._evolver = evolver
        self._project = place(project or None, None)["project"]
        self._embedding = Embedding("mcp", evolver.actor.name, project or None, evolver.home)
        self._own: LiveEpisode | None = None
        self._lock = threading.RLock()

    def start_task(self, task: str) -> str:
        """Begin a task. Gives the notes, the list of skills, and the skills that match the task."""
        with self._lock:
            self.end_task()
            episode = self._episode(task)
        return episode.context() or episode.problem or "Nothing has been learned here yet."

    def search_skills(self, query: str) -> str:
        """Find skills for a task. Gives the name and description of each."""
        return self._episode().search(query)

    def load_skill(self, name: str, file: str = "") -> str:
        """Read a skill's instructions, or with `file`, one of the files that they refer to."""
        return self._episode().load_skill(name, file)

    def report_call(self, tool: str, arguments: dict[str, Any], output: str, failed: bool) -> str:
        """Report a tool call exactly as it happened. A failure that is known gives its lesson.

        A shell call has its command line under `command`. `output` is its error, if it failed.
        """
        episode = self._episode()
        report = episode.tool_failed if failed else episode.tool_succeeded
        return report(tool, arguments, output) or episode.problem or "Recorded."

    def report_outcome(self, success: bool) -> str:
        """Say whether the task was done. This ends it."""
        with self._lock:
            episode = self._episode()
            episode.finish(success)
            self.end_task()
        return episode.problem or "Recorded."

    def propose_skill(self, name: str, description: str, body: str, evidence: list[str]) -> str:
        """Propose a skill for this project, or a new text for one that exists. It is checked before use.

        `description` says when to use it, and `body` is the whole instructions, in Markdown. `evidence`
        quotes, word for word, the commands of this task that show it to work. Propose before report_outcome.
        """
        if hooked := self._hooked():
            self._evolver.learn(*files_of(hooked))
        else:
            self._evolver.drain()
        return propose(self._evolver, self._project, self._episode().id, name, description, body, evidence)

    def end_task(self) -> None:
        if self._own:
            self._own = None
            self._embedding.end_run()

    def _episode(self, task: str = "") -> LiveEpisode:
        if hooked := self._hooked():
            return self._evolver.episode(
                task, agent=self._embedding.agent, id=hooked["id"], host=hooked["host"], transcribed=True
            )
        with self._lock:
            self._own = self._own or self._embedding.episode(task=task)
            return self._own

    def _hooked(self) -> dict[str, Any] | None:
        """The conversation that is calling, if its host runs Evolve's hooks. It must not be counted twice."""
        agent = self._embedding.agent
        session = os.environ.get(SESSION_VARIABLES.get(agent, ""))
        here = (
            conversation
            for conversation in Conversations(self._evolver.home).open.notes().values()
            if conversation.get("host") == agent
            and place(None, conversation["cwd"])["project"] == self._project
        )
        return max(here, key=lambda each: (each["id"] == session, last_active(each)), default=None)


def telling_errors(function: Callable[..., Any]) -> Callable[..., Any]:
    """The SDK hides the message of any error but its own."""

    @contextmanager
    def told() -> Iterator[None]:
        try:
            yield
        except EvolveError as error:
            raise ToolError(str(error)) from error

    @wraps(function)
    async def awaited(**arguments: Any) -> Any:
        with told():
            return await function(**arguments)

    return awaited if inspect.iscoroutinefunction(function) else told()(function)
