from pydantic import Field, PositiveInt

from evolve.settings import Section


class AgentSettings(Section):
    table = "agents"

    memory_budget: PositiveInt = Field(
        1000, description="Tokens of its own notes that an agent's context has."
    )
    bottleneck_days: PositiveInt = Field(14, description="Days of work that the bottleneck check looks at.")
    bottleneck_tasks: PositiveInt = Field(5, description="Tasks that a stage needs before it is compared.")
