"""The words that the loops use, from `wording.toml`."""

import tomllib
from importlib.resources import files

from evolve.model.proposals import Template

_WORDING = tomllib.loads(files("evolve_agents").joinpath("wording.toml").read_text("utf-8"))

FINDING = Template(name="agents.finding", **_WORDING["finding"])
QUOTE: str = _WORDING["quote"]
REVISION: dict[str, str] = _WORDING["revision"]
