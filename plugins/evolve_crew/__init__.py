"""A reference host: a coordinator, and workers in git worktrees."""
