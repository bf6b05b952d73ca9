"""Reach a model through the user's own Claude Code or Codex, which needs no API key.

A client is an agent, and the text that it is shown is untrusted. So it runs in an empty folder, and without
tools, hooks, MCP servers or a saved session.
"""

import json
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evolve.errors import EvolveError, ReviewBlockedError
from evolve.model.actors import HOST_VARIABLES
from evolve.model.transcripts import OWN_WORK
from evolve_policies.reflection.settings import ModelSettings
from evolve_policies.reflection.transport import BusyError, Reply, Request, Transport

BUSY = re.compile(
    r"\b(?:429|529)\b|rate.?limit|usage limit|hit your .{0,20}limit|overloaded|at capacity", re.I
)
BLOCKED = re.compile(
    r"\b40[1-4]\b|/login|not logged in|api key|credit balance|quota exceeded|missing environment variable"
    r"|unknown (?:option|configuration)|unexpected argument",
    re.I,
)

CLAUDE_FLAGS = (
    *("--print", "--output-format=json", "--max-turns=1", "--tools", ""),
    *("--safe-mode", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"),
)
CLAUDE_VARIABLES = {
    "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # Or an `@path` in a transcript would send that file.
    "CLAUDE_CODE_MAX_RETRIES": "0",
}

CODEX_FLAGS = ("exec", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox=read-only")
CODEX_FEATURES_OFF = (
    *("apps", "browser_use", "code_mode", "code_mode_only", "computer_use", "goals", "hooks"),
    *("image_generation", "memories", "multi_agent", "multi_agent_v2", "plugins", "shell_snapshot"),
    *("shell_tool", "sleep_tool", "tool_suggest", "unbounded_connection_retries", "view_image"),
)
CODEX_SETTINGS = (
    *("agents.enabled=false", "approval_policy=never", 'developer_instructions=""', "notify=[]"),
    *("include_environment_context=false", "include_permissions_instructions=false"),
    *("project_doc_max_bytes=0", "skills.include_instructions=false", "web_search=disabled"),
    *("tools.experimental_request_user_input.enabled=false", "tools.update_plan.enabled=false"),
    *(f"features.{feature}=false" for feature in CODEX_FEATURES_OFF),
)
CODEX_NO_TOOLS: dict[str, object] = {
    "apply_patch_tool_type": None,
    "experimental_supported_tools": [],
    "tool_mode": None,
}
"""Codex takes these tools from its catalog of models, and has no switch for them."""
WORD_JOINER = "\u2060"


class Client:
    """One call's use of a client."""

    def __init__(self, program: str, folder: Path, settings: ModelSettings, request: Request) -> None:
        if not (path := shutil.which(program)):
            raise ReviewBlockedError(f"`{program}` is not on PATH. Install it, or change model.name.")
        self._path = os.path.abspath(path)
        self._folder = folder
        self._timeout = settings.timeout
        model = settings.name.partition(":")[2]
        self.model_flags = [f"--model={model}"] if model else []
        self.instructions = self.file("instructions.md", request.instructions or "Answer the message.")
        self.prompt = (
            request.prompt if request.prompt.startswith(OWN_WORK) else f"{OWN_WORK}\n{request.prompt}"
        )
        (folder / "empty").mkdir()

    def file(self, name: str, text: str) -> str:
        (self._folder / name).write_text(text, "utf-8", errors="replace")
        return str(self._folder / name)

    def run(self, *arguments: str, stdin: str = "", variables: Mapping[str, str] = {}) -> tuple[str, str]:
        """Its stdout and stderr. The exit code is not asked, since a client may fail and exit 0."""
        inherited = {name: value for name, value in os.environ.items() if name not in HOST_VARIABLES}
        with subprocess.Popen(
            [self._path, *arguments],
            cwd=self._folder / "empty",
            env={**inherited, **variables, "EVOLVE_OWN_WORK": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process:
            try:
                return process.communicate(stdin, self._timeout)
            except subprocess.TimeoutExpired:
                raise TimeoutError from None
            finally:
                if process.returncode is None:  # npm's launcher has the client itself as a child.
                    os.killpg(process.pid, signal.SIGKILL)

    def query(self, *arguments: str) -> Any:
        stdout, stderr = self.run(*arguments)
        try:
            return json.loads(stdout)
        except ValueError:
            raise failure(stdout + stderr) from None


@contextmanager
def client(program: str, settings: ModelSettings, request: Request) -> Iterator[Client]:
    try:
        with TemporaryDirectory(prefix="evolve-model-") as folder:
            yield Client(program, Path(folder), settings, request)
    except TimeoutError:
        raise
    except (OSError, LookupError, TypeError) as error:
        raise EvolveError(f"`{program}` did not run or answer as expected: {error!r}") from error


def claude_code(settings: ModelSettings, request: Request) -> Reply:
    with client("claude", settings, request) as claude:
        stdout, stderr = claude.run(
            *(*CLAUDE_FLAGS, *claude.model_flags, f"--system-prompt-file={claude.instructions}"),
            stdin=claude.prompt,
            variables=CLAUDE_VARIABLES | {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(settings.answer_tokens)},
        )
        result = events(stdout).get("result", {})
        if result.get("is_error", True):
            raise failure(result.get("result") or stdout + stderr)
        usage = result["usage"]
        return Reply(result["result"], sum(usage[key] or 0 for key in usage if key.endswith("_tokens")))


def codex(settings: ModelSettings, request: Request) -> Reply:
    with client("codex", settings, request) as codex:
        # The user's config.toml stays in force, because it says which provider may see their data.
        servers = codex.query("mcp", "list", "--json", "--config=features.plugins=false")
        disabled = ",".join(f"{json.dumps(server['name'])}={{enabled=false}}" for server in servers)
        models = [model | CODEX_NO_TOOLS for model in codex.query("debug", "models")["models"]]
        overrides = (
            *CODEX_SETTINGS,
            f"mcp_servers={{{disabled}}}",
            f"model_catalog_json={codex.file('models.json', json.dumps({'models': models}))}",
            f"model_instructions_file={codex.instructions}",
        )
        stdout, stderr = codex.run(
            *(*CODEX_FLAGS, *codex.model_flags, *(f"--config={override}" for override in overrides), "-"),
            # Codex would take `$name` as a call for the user's skill of that name.
            stdin=codex.prompt.replace("$", f"${WORD_JOINER}"),
        )
        seen = events(stdout)
        if not {"turn.completed", "agent_message"} <= seen.keys():
            raise failure(seen.get("error", {}).get("message") or stdout + stderr)
        usage = seen["turn.completed"]["usage"]
        text = seen["agent_message"]["text"].replace(WORD_JOINER, "")
        return Reply(text, usage["input_tokens"] + usage["output_tokens"])


def events(stdout: str) -> dict[str, Any]:
    """The last event or item of each type."""
    last = {}
    for line in stdout.split("\n"):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            parsed = json.loads(line)
            # Claude Code prints a list when its `verbose` setting is on.
            for event in parsed if isinstance(parsed, list) else [parsed.get("item", parsed)]:
                last[event["type"]] = event
    return last


def failure(message: str) -> EvolveError:
    if BUSY.search(message):
        return BusyError(message)
    kind = ReviewBlockedError if BLOCKED.search(message) else EvolveError
    return kind(message.strip() or "it printed nothing")


CLIENTS: dict[str, Transport] = {"claude-code": claude_code, "codex": codex}
