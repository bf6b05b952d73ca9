"""What the curator keeps, merges, demotes and archives."""
