"""`[routing]` in config.toml."""

from pydantic import Field

from evolve.settings import Section


class RoutingSettings(Section):
    table = "routing"

    strategy: str = Field("pooled", description="`pooled`, `thompson`, `classic`, or a `module:Class`.")
    default: str = Field("default", description="The worker that takes a task when no unit can.")
