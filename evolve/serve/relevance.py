"""Whether a skill that a search found is worth an agent's attention."""


def is_relevant(task: set[str], name: set[str], description: set[str]) -> bool:
    return len(task & name) * 2 + len(task & description) >= 4
