"""Train an agent or a skill on a benchmark: hunt, digest, evolve."""
