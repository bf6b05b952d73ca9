"""`evolve-hook`: a host's payload on stdin, the answer on stdout, and always exit 0.

It runs on every prompt and after tool calls, so each event imports only what it needs.
"""

from __future__ import annotations

import gc
import json
import os
import sys

from evolve.home import locate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, NoReturn

    from evolve.serve.episode import LiveEpisode

USAGE = """\
usage: evolve-hook [--home FOLDER] [--host NAME]             answer the hook payload on stdin
       evolve-hook [--home FOLDER] --host NAME load SKILL    print a skill for the agent that asks
`evolve install` makes a host run it."""

MAX_PAYLOAD = 1 << 24
MAX_CONTEXT = 9500
"""Bytes. The hosts cut at 10,000: Claude Code counts UTF-16 units, and Codex counts bytes."""
BUDGET = 2200
"""Tokens, of at most four characters each."""
REFRESH_SECONDS = 60
SESSION_VARIABLES = {"claude-code": "CLAUDE_CODE_SESSION_ID", "codex": "CODEX_THREAD_ID"}


def main() -> NoReturn:
    gc.disable()  # The process is over before any garbage matters.
    try:
        sys.stdout.buffer.write(run(sys.argv[1:]).encode(errors="replace"))
        sys.stdout.flush()
    except Exception as error:
        from evolve.text.redaction import redact

        print(redact(f"evolve-hook did nothing. {type(error).__name__}: {error}"), file=sys.stderr)
    finally:
        os._exit(0)  # All is written, and taking the interpreter down would cost a tenth of the run.


def run(arguments: list[str]) -> str:
    options = {"--home": "", "--host": ""}
    while len(arguments) > 1 and arguments[0] in options:
        options[arguments[0]], arguments = arguments[1], arguments[2:]
    home, host = options.values()
    if len(arguments) == 2 and arguments[0] == "load" and host in SESSION_VARIABLES:
        session = {"session_id": os.environ.get(SESSION_VARIABLES[host])}
        return Event(session, home, host).episode().load_skill(arguments[1]) + "\n"
    if arguments or not sys.stdin or sys.stdin.isatty():
        print(USAGE, file=sys.stderr)
        return ""
    if os.environ.get("EVOLVE_OWN_WORK") == "1":
        return ""
    data = sys.stdin.buffer.read(MAX_PAYLOAD + 1)
    if len(data) > MAX_PAYLOAD:
        raise ValueError(f"the payload is past the limit of {MAX_PAYLOAD:,} bytes")
    payload = json.loads(data.decode(errors="replace").removeprefix("\ufeff"))
    if not isinstance(payload, dict):
        raise ValueError("the payload is not a JSON object")
    return Event(payload, home, host).answer()


def shell_command(program: str, home: str, host: str) -> str:
    """How a host runs this program. The home is named only if it is not the default."""
    return " ".join(map(quoted, [program, *(["--home", home] if home else []), "--host", host]))


def quoted(word: str) -> str:
    if word.replace("/", "").replace("-", "").replace("_", "").replace(".", "").isalnum():
        return word  # As nearly always, which spares the import.
    from shlex import quote

    return quote(word)


class Event:
    def __init__(self, payload: dict[str, Any], home: str, host: str) -> None:
        self._payload = payload
        self._named_home = home
        self._home = locate(home)
        self._transcript = self._text("transcript_path")
        is_codex = "turn_id" in payload or os.path.basename(self._transcript).startswith("rollout-")
        self._host = host or ("codex" if is_codex else "claude-code")
        self._messages: list[str] = []

    def answer(self) -> str:
        name = self._text("hook_event_name")
        handlers: dict[str, Callable[[], str | None]] = {
            "SessionStart": self._started,
            "UserPromptSubmit": self._prompted,
            "PostToolUse": self._ran,
            "PostToolUseFailure": self._failed,
            "PostToolBatch": self._batch_ran,
            "SessionEnd": self._ended,
        }
        answer: dict[str, object] = {}
        if name in handlers and (context := handlers[name]()):
            answer["hookSpecificOutput"] = {"hookEventName": name, "additionalContext": capped(context)}
        if self._messages:
            answer["systemMessage"] = "\n".join(self._messages)
        return json.dumps(answer, ensure_ascii=False) + "\n" if answer else ""

    def episode(self) -> LiveEpisode:
        """Named as ingest names the same conversation, so that its deliveries join it."""
        from evolve.serve.episode import LiveEpisode

        program = shell_command(os.path.abspath(sys.argv[0]), self._named_home, self._host)
        return LiveEpisode(
            self._home,
            id=self._text("session_id"),
            host=self._host,
            agent=self._host,
            cwd=self._text("cwd"),
            thread=self._text("agent_id"),
            transcribed=True,
            budget=BUDGET,
            loader=f"run `{program} load NAME`",
        )

    def _started(self) -> str:
        episode = self.episode()
        if self._text("source") in ("compact", "clear"):
            episode.compacted()
        context = episode.context()
        self._keep_up(episode, starting=True)
        return context

    def _prompted(self) -> str | None:
        prompt = self._text("prompt")
        if prompt.startswith("<task-notification>"):  # The host wrote it.
            return None
        episode = self.episode()
        context = episode.prompted(prompt)
        self._keep_up(episode)
        return context

    def _failed(self) -> str | None:
        if self._payload.get("is_interrupt"):
            return None
        return self.episode().tool_failed(*call_of(self._payload), self._text("error"))

    def _ran(self) -> str | None:
        """Codex has no event for a failure, and does not say here whether the command failed."""
        tool, arguments = call_of(self._payload)
        output = output_of(self._payload)
        if self._host == "codex" and tool == "Bash":
            from evolve_hosts.transcripts import exit_code

            code = exit_code(self._transcript, self._text("tool_use_id"))
            # With no code to go by, only the words of a known error bring a lesson.
            if code or (code is None and output.strip()):
                return self.episode().tool_failed(tool, arguments, f"Exit code {code or 1}\n{output}")
        return self.episode().tool_succeeded(tool, arguments, output) if is_piped(arguments) else None

    def _batch_ran(self) -> str:
        return "\n\n".join(filter(None, self._lessons_for_batch()))

    def _lessons_for_batch(self) -> Iterator[str | None]:
        """For the failures that Claude Code does not count as such: refused calls, and errors in a pipe."""
        for call in self._payload.get("tool_calls") or ():
            (tool, arguments), output = call_of(call), output_of(call)
            if output.startswith("<tool_use_error>"):
                yield self.episode().tool_failed(tool, arguments, output)
            elif is_piped(arguments) and not output.startswith("Exit code "):
                yield self.episode().tool_succeeded(tool, arguments, output)

    def _ended(self) -> None:
        from evolve_hosts.conversations import Conversations

        Conversations(self._home).end(self._conversation())

    def _keep_up(self, episode: LiveEpisode, *, starting: bool = False) -> None:
        """Note that the conversation is going on, and gather what the person should hear."""
        from evolve.errors import EvolveError
        from evolve.serve.catalog import Catalog
        from evolve_hosts.conversations import Conversations
        from evolve_hosts.news import News

        try:
            conversations = Conversations(self._home)
            conversations.heard_from(self._conversation())
            if starting:
                conversations.end_idle()
            if Catalog(self._home).age() > REFRESH_SECONDS:
                conversations.wake_learner()  # It brings the replica up to date.
            self._messages = [episode.problem] if episode.problem else News(self._home).take()
        except (OSError, EvolveError) as error:  # The agent still gets its skills.
            self._messages = [episode.problem or f"Evolve cannot learn: {error}. Run `evolve doctor`."]

    def _conversation(self) -> dict[str, Any]:
        return {
            "id": self._text("session_id"),
            "host": self._host,
            "cwd": self._text("cwd"),
            "transcript": self._transcript and os.path.abspath(os.path.expanduser(self._transcript)),
        }

    def _text(self, key: str) -> str:
        value = self._payload.get(key)
        return value if isinstance(value, str) else ""


def call_of(call: dict[str, Any]) -> tuple[str, object]:
    return str(call.get("tool_name")), call.get("tool_input")


def output_of(call: dict[str, Any]) -> str:
    match call.get("tool_response"):
        case str(text):
            return text
        case {"stdout": str(out), "stderr": str(err)}:
            return "\n".join(filter(None, (out, err)))
    return ""


def is_piped(arguments: object) -> bool:
    return isinstance(arguments, dict) and "|" in str(arguments.get("command"))


def capped(context: str) -> str:
    """Only a charter, or the lessons for many calls at once, can be this long."""
    data = context.encode(errors="replace")
    if len(data) <= MAX_CONTEXT:
        return context
    start = data[: MAX_CONTEXT - 100].decode(errors="ignore")
    return f"{start.rpartition(chr(10))[0] or start}\n\n[The rest is past this host's limit.]"
