"""Evidence of whether each skill helps, and the upkeep of the library."""
