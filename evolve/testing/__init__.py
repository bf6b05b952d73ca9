"""Contract tests for your own store, trigger, policy or scanner. Subclass one, and supply its fixture."""

import pytest

pytest.register_assert_rewrite("evolve.testing.providers", "evolve.testing.store")

from evolve.testing.providers import PolicyContract, ScannerContract, TriggerContract  # noqa: E402
from evolve.testing.store import StoreContract  # noqa: E402

__all__ = ["PolicyContract", "ScannerContract", "StoreContract", "TriggerContract"]
