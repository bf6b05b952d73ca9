"""How one answer is marked on one dimension, from 0 to 100. A check that breaks raises; it never passes."""

import json
import re
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, field_validator

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.language import UnusableAnswerError
from evolve.model.value import Value
from evolve_training.programs import Program
from evolve_training.prompts import ask

FULL = 100.0
FENCE = re.compile(r"\A```\w*\n(.*)\n```\Z", re.DOTALL)


class Attempt(NamedTuple):
    input: str
    expected: str | None
    output: str
    rubric: str


class Exact(Value):
    kind: Literal["exact"] = "exact"
    ignore_case: bool = False
    field: str = ""
    """Compare only this key of two JSON objects."""

    def mark(self, evolver: Evolver, attempt: Attempt) -> float:
        wanted = self.comparable(attempt.expected or "")
        return FULL * (wanted is not None and self.comparable(attempt.output) == wanted)

    def comparable(self, text: str) -> str | None:
        """JSON objects and arrays are compared whatever their spacing or order of keys."""
        try:
            value = _json(text)
            if self.field or isinstance(value, dict | list):
                text = json.dumps(
                    value[self.field] if self.field else value, sort_keys=True, ensure_ascii=False
                )
        except (ValueError, LookupError, TypeError):
            if self.field:
                return None
        return text.casefold() if self.ignore_case else text


class Pattern(Value):
    kind: Literal["pattern"] = "pattern"
    pattern: str
    absent: bool = False

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        try:
            return re.compile(pattern).pattern
        except re.error as error:
            raise ValueError(f"not a regular expression ({error})") from None

    def holds(self, text: str) -> bool:
        return bool(re.search(self.pattern, text)) != self.absent

    def mark(self, evolver: Evolver, attempt: Attempt) -> float:
        return FULL * self.holds(attempt.output)


class Schema(Value):
    kind: Literal["schema"] = "schema"
    shape: dict[str, Any]

    @field_validator("shape")
    @classmethod
    def _is_a_schema(cls, shape: dict[str, Any]) -> dict[str, Any]:
        from jsonschema import SchemaError, validators

        try:
            validators.validator_for(shape).check_schema(shape)
        except SchemaError as error:
            raise ValueError(f"not a JSON schema ({error.message})") from None
        return shape

    def mark(self, evolver: Evolver, attempt: Attempt) -> float:
        from jsonschema import validators
        from referencing import Registry
        from referencing.exceptions import Unresolvable

        # An empty registry fetches no `$ref`.
        validator = validators.validator_for(self.shape)(self.shape, registry=Registry())
        try:
            return FULL * validator.is_valid(_json(attempt.output))
        except ValueError:
            return 0
        except Unresolvable as error:
            raise EvolveError(f"The schema refers to {error.ref}. Write that part into it.") from None


class Command(Value):
    """Reads `{input, expected, output}` as JSON. It prints a score, or is silent and exits with 0 or 1."""

    kind: Literal["command"] = "command"
    program: Program

    def mark(self, evolver: Evolver, attempt: Attempt) -> float:
        finished = self.program.run(evolver, json.dumps(attempt._asdict()))
        said = finished.output.strip()
        if finished.code == 0 and re.fullmatch(r"(?:100(?:\.0*)?|\d\d?(?:\.\d*)?)?", said):
            return float(said or FULL)
        if finished.code == 1 and not said and not finished.errors.strip():
            return 0
        raise EvolveError(
            f"The check `{self.program}` gave no mark ({finished.complaint}). "
            "It must print a number from 0 to 100, or print nothing and exit with 0 or 1."
        )


class Mark(BaseModel):
    reason: str
    score: float = Field(ge=0, le=FULL, strict=True)


class Judge(Value):
    kind: Literal["judge"] = "judge"

    def mark(self, evolver: Evolver, attempt: Attempt) -> float:
        # A judge that likes anything is as useless as one that cannot be read.
        control = Attempt("Reply to the request.", None, "Lorem ipsum dolor sit amet.", attempt.rubric)
        try:
            if (score := ask(evolver, "judge", control._asdict(), Mark).score) >= FULL / 2:
                raise UnusableAnswerError(f"It gave {score:g} of 100 to filler text.")
            return ask(evolver, "judge", attempt._asdict(), Mark).score
        except UnusableAnswerError as error:
            raise EvolveError(f"The judge returns nonsense. {error} Name a better model.") from None


Check = Annotated[Exact | Pattern | Schema | Command | Judge, Field(discriminator="kind")]


def _json(text: str) -> Any:
    try:
        return json.loads(FENCE.sub(r"\1", text))
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
