"""One number for how much a skill is used, and how lately."""

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from evolve.model.curation import Score
from evolve.settings import Section


class SkillQualityScorer(Section):
    """Its parameters are also the `[score]` settings."""

    table = "score"

    use_weight: NonNegativeFloat = Field(0.6, description="The most that uses add to a score.")
    max_uses: PositiveInt = Field(100, description="Uses past this add nothing.")
    recency_weight: NonNegativeFloat = Field(0.4, description="The most that a recent use adds.")
    half_life_days: PositiveFloat = Field(15, description="Idle days in which that part halves.")

    def score(self, uses: int, idle_days: float) -> float:
        use = self.use_weight * min(uses, self.max_uses) / self.max_uses
        return use + self.recency_weight * float(0.5 ** (idle_days / self.half_life_days))

    def explain(self, uses: int, idle_days: int) -> Score:
        value = self.score(uses, idle_days)
        explanation = (
            f"{value:.2f} = {self.use_weight:g} * min({uses} uses, {self.max_uses}) / {self.max_uses}"
            f" + {self.recency_weight:g} * 0.5 ^ ({idle_days} idle days / {self.half_life_days:g})"
        )
        return Score(value=value, uses=uses, idle_days=idle_days, explanation=explanation)
