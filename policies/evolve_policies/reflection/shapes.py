"""The answers that a model is asked for. Fields come in the order in which it should think of them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, model_validator

# These limits steer a server that enforces the schema. A wordier model's answer is still an answer.
Sentence = Annotated[str, Field(json_schema_extra={"maxLength": 300})]
Lines = Annotated[list[Sentence], Field(json_schema_extra={"maxItems": 8})]
Number = Annotated[int, Field(json_schema_extra={"minimum": 1, "maximum": 99_999})]
Numbers = Annotated[list[Number], Field(json_schema_extra={"maxItems": 8})]


def _ask_for_every_field(schema: dict[str, Any]) -> None:
    schema["required"] = list(schema["properties"])
    for field in schema["properties"].values():
        field.pop("default", None)


class Recollection(BaseModel, json_schema_extra=_ask_for_every_field):
    reason: Sentence = ""
    action: Literal["nothing", "note"]
    name: Sentence = ""
    description: Sentence = ""
    evidence: Numbers = []

    @model_validator(mode="before")
    @classmethod
    def _null_is_empty(cls, fields: Any) -> Any:
        return {k: v for k, v in fields.items() if v is not None} if isinstance(fields, dict) else fields


class Reflection(Recollection):
    action: Literal["nothing", "patch", "skill", "note"]  # type: ignore[assignment]
    steps: Lines = []
    remove: Lines = []
