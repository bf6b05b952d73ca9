"""Frozen values and the protocols that providers implement. No I/O."""
