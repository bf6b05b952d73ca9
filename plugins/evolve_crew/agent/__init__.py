"""The built-in worker. The loop is pydantic-ai's, and each mechanism is a capability attached to it."""
