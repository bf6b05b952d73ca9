"""The `evolve` command. A command parses, calls `Evolver` and prints."""
