"""Connect Evolve to agent hosts."""
