"""Evolve inside agent hosts: hooks for Claude Code and Codex, an MCP server, and framework adapters."""
