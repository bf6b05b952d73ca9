"""Count failures, and run the reviews that turn them into proposals."""
