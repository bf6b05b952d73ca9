"""Skills on their way in from disk and out to it."""
