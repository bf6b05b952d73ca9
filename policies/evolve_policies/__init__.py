"""Evolve's built-in judgement. Each module registers as a plugin of its own."""
