"""Settings come from `EVOLVE_*` variables, then `config.toml` in the home; never from a project."""

import tomllib
from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError

from evolve.errors import EvolveError


class Section(BaseSettings):
    """One table of `config.toml`. `budget` under `[model]` is also `EVOLVE_MODEL_BUDGET`."""

    model_config = SettingsConfigDict(frozen=True, extra="forbid", env_ignore_empty=True, defer_build=True)

    table: ClassVar[str] = ""

    @classmethod
    def load(cls, home: Path) -> Self:
        path = home / "config.toml"
        prefix = f"EVOLVE_{cls.table.upper()}_" if cls.table else "EVOLVE_"
        try:
            config = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
            top_level = {key: value for key, value in config.items() if not isinstance(value, dict)}
            return cls(_env_prefix=prefix, **(config.get(cls.table, {}) if cls.table else top_level))
        except ValidationError as error:
            first = error.errors()[0]
            key = str(first["loc"][0]) if first["loc"] else ""
            raise EvolveError(
                f"The setting {'.'.join(filter(None, (cls.table, key)))} is wrong: {first['msg']}. "
                f"Change it in {path} or in {prefix}{key.upper()}."
            ) from None
        except (OSError, UnicodeError, TypeError, tomllib.TOMLDecodeError, SettingsError) as error:
            raise EvolveError(f"Cannot read the settings in {path} and {prefix}*: {error}") from error

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


class Settings(Section):
    database_url: str = Field("", description="Where the store is. Empty means `evolve.db` in the home.")
    approval: Literal["auto", "always"] = Field("auto", description="`always` holds everything for a person.")
    auto_trust: bool = Field(False, description="Grant TRUSTED to a version that a trial shows to help.")
    disabled: frozenset[str] = Field(frozenset(), description="Plugins and providers to switch off, by name.")
    pattern_episodes: PositiveInt = Field(3, description="Episodes in which a failure must recur.")
    pattern_days: PositiveInt = Field(30, description="Days within which it must recur.")
    queue_limit: PositiveInt = Field(200, description="Machine-written versions that may wait for a person.")
    queue_days: PositiveInt = Field(60, description="Days for which one of them waits before it expires.")
    retention_days: PositiveInt = Field(
        90, description="Days for which a step that no skill cites keeps its text."
    )
    review_minutes: PositiveInt = Field(30, description="When a review on another machine counts as dead.")
    plugin_seconds: PositiveFloat = Field(600, description="When a plugin that gives no answer has failed.")
