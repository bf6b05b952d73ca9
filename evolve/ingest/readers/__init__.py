"""The transcript formats that Evolve knows."""

from evolve.ingest.readers.atif import AtifReader
from evolve.ingest.readers.chat import ChatReader
from evolve.ingest.readers.claude_code import ClaudeCodeReader
from evolve.ingest.readers.codex import CodexReader
from evolve.model.transcripts import Reader


def built_in() -> list[Reader]:
    return [ClaudeCodeReader(), CodexReader(), AtifReader(), ChatReader()]
