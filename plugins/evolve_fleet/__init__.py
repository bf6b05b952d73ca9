"""Run Evolve on many machines that share one PostgreSQL store."""
