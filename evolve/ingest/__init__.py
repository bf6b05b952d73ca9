"""Read, redact and store episodes."""
