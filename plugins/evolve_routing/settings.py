"""`[routing]` in config.toml."""

from pydantic import Field

from evolve.settings import Section

DEFAULT_WORKER = "default"


class RoutingSettings(Section):
    table = "routing"

    strategy: str = Field("pooled", description="`pooled`, `thompson`, `classic`, or a `module:Class`.")
    default: str = Field(DEFAULT_WORKER, description="The worker that takes a task when no unit can.")
