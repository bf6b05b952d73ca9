"""The `[model]` table."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr

from evolve.model.language import Budget
from evolve.settings import Section


class ModelSettings(Section):
    table = "model"

    name: str = Field(
        "", description="`claude-code[:MODEL]`, `codex[:MODEL]`, `PROVIDER:MODEL`, or a name at `base_url`."
    )
    base_url: str = Field("", pattern=r"^(https?://\S+)?$", description="An OpenAI-compatible server.")
    api_key: SecretStr = Field(SecretStr(""), description="The key for `base_url`, if it needs one.")
    calls: NonNegativeInt = Field(100, description="Model calls allowed in a UTC day.")
    tokens: NonNegativeInt = Field(500_000, description="Tokens allowed in a UTC day, in and out.")
    timeout: PositiveFloat = Field(120, description="Seconds that one call may take.")
    excerpt_tokens: int = Field(6000, ge=500, description="How much of an episode one call is shown.")
    answer_tokens: PositiveInt = Field(4000, description="The longest answer, reasoning included.")

    @property
    def budget(self) -> Budget:
        return Budget(self.table, self.calls, self.tokens)
