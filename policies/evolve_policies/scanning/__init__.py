"""The rule scanner."""
