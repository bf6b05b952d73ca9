"""Conversations, and what a model might say about them."""

FIX = "go test -tags integration ./api/..."

SKILL = {
    "action": "skill",
    "name": "Run the API tests",
    "description": "Use when running the Go API tests.",
    "steps": ["Start the database with `make db`.", f"Run `{FIX}` from the repository root."],
    "evidence": [2, 3],
}


def struggle(evolver, task="run the API tests", *, project="shop", fix=FIX, **options):
    """Three steps: the task, a failure, and the call that worked."""
    with evolver.episode(task=task, project=project, **options) as episode:
        error = "Error: build constraints exclude all Go files in api"
        episode.tool_failed("bash", {"command": "go test ./api/..."}, error)
        episode.tool_succeeded("bash", {"command": fix}, "ok")


def reflections(server):
    return [request for request in server.requests if not request.is_review]


def tasks(server):
    return [request.data["steps"][0]["user"] for request in reflections(server)]


def reasons(subject):
    return {finding.rule: finding.reason for finding in subject.version.open_findings}
