"""Redaction, signatures and tokens. Standard library only, because hooks load it."""
