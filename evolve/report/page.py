"""One HTML file, which a browser may neither add to nor leave by itself."""

import re
import shlex
import unicodedata
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from evolve.audit.export import about
from evolve.report import charts, graphs
from evolve.report.contents import Contents

UNUSUAL = re.compile("[^\t\n -~\u200c\u200d]")  # Some scripts, and emoji, need the two joiners.
UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def render(contents: Contents) -> str:
    style, script = (asset(name) for name in ("report.css", "report.js"))
    policy = (
        f"default-src 'none'; style-src {fingerprint(style)}; script-src {fingerprint(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    environment = Environment(
        loader=PackageLoader("evolve.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(about=about, shell=shlex.quote, number=charts.number)
    environment.globals.update(charts=charts, graphs=graphs)
    page = environment.get_template("report.html").render(
        contents._asdict(),
        style=Markup(style),
        script=Markup(script),
        policy=policy,
        waiting=contents.waiting,
        icon_data=b64encode(asset("logo.svg").encode()).decode(),
    )
    return UNUSUAL.sub(visible, page.replace("\r\n", "\n"))


def asset(name: str) -> str:
    return (files("evolve.report") / "templates" / name).read_text(encoding="utf-8")


def fingerprint(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def visible(found: re.Match[str]) -> str:
    """A character that would hide or reorder text is spelled out, so a reader sees what a model would."""
    return ascii(found[0])[1:-1] if unicodedata.category(found[0]) in UNSEEN else found[0]
