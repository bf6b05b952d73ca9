"""The built-in store, on SQLite or PostgreSQL."""
