"""Read the store as an auditor does; recall, erase and back it up."""
