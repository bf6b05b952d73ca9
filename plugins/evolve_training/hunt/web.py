"""Pages and searches. Only an address that a person listed may be private; no link or redirect may."""

import ipaddress
import json
import socket
import ssl
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from html.parser import HTMLParser
from http.client import HTTPConnection, HTTPException, HTTPResponse
from string import punctuation
from typing import NamedTuple
from urllib.parse import SplitResult, quote, urldefrag, urlencode, urljoin, urlsplit

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.text.redaction import redact
from evolve_training.documents import MAX_BYTES
from evolve_training.hunt.pieces import Lead, Piece, Skipped, pieces_of
from evolve_training.settings import TrainingSettings

MAX_REDIRECTS = 5
MAX_LINKS = 10
PORTS = {"http": 80, "https": 443}
CARRY_IPV4 = tuple(map(ipaddress.IPv6Network, ("::/96", "::ffff:0:0/96", "64:ff9b::/96")))


class Page(NamedTuple):
    url: str
    text: str
    links: tuple[str, ...] = ()


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if any(ip in network for network in CARRY_IPV4):
            return is_public(str(ipaddress.IPv4Address(ip.packed[-4:])))
        if ip.sixtofour or ip.teredo or ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


def resolve(host: str, port: int, *, listed: bool) -> list[str]:
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not listed and not all(map(is_public, addresses)):
        raise ValueError(f"{host} is a private address, which only a person may list")
    return addresses


def fetch(url: str, timeout: float, *, listed: bool = False) -> Page:
    first, deadline = url, time.monotonic() + timeout
    try:
        for _ in range(MAX_REDIRECTS + 1):
            parts = urlsplit(url)
            with closing(_connect(parts, timeout, listed)) as connection:
                path = quote(parts._replace(scheme="", netloc="", fragment="").geturl() or "/", punctuation)
                connection.request("GET", path, headers={"Host": parts.netloc, "User-Agent": "evolve-hunt"})
                response = connection.getresponse()
                if not (300 <= response.status < 400 and (location := response.getheader("Location"))):
                    return _page(url, response, deadline)
            url, listed = urljoin(url, location), False
        raise ValueError("it redirects too often")
    except (OSError, ValueError, LookupError, HTTPException) as error:
        raise EvolveError(redact(f"Cannot reach {first}: {error}.")) from None


def page(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    """One page; as a `site`, also the first pages on the same host that it links to."""
    timeout = TrainingSettings.load(evolver.home).timeout
    found = fetch(lead.target, timeout, listed=evolver.actor.is_person)
    yield from pieces_of(found.text, found.url)
    if lead.kind == "site":
        home = urljoin(found.url, "/")
        yield from _follow(
            (link for link in found.links if link.startswith(home) and link != found.url), timeout
        )


def search(evolver: Evolver, lead: Lead) -> Iterator[Piece | Skipped]:
    settings = TrainingSettings.load(evolver.home)
    if not settings.search_url:
        raise EvolveError("No search provider is named. Set training.search_url to a SearXNG server.")
    query = urlencode({"q": redact(lead.target), "format": "json"})
    answer = fetch(f"{settings.search_url}?{query}", settings.timeout, listed=True)
    try:
        links = [str(result["url"]) for result in json.loads(answer.text)["results"]]
    except (ValueError, LookupError, TypeError):
        raise EvolveError("The search provider gave no list of results. Turn on its JSON format.") from None
    return _follow(links, settings.timeout)


def _follow(links: Iterable[str], timeout: float) -> Iterator[Piece | Skipped]:
    for link in list(dict.fromkeys(links))[:MAX_LINKS]:
        try:
            found = fetch(link, timeout)
            yield Piece(source=found.url, text=found.text)
        except EvolveError as error:
            yield Skipped(link, str(error))


def _connect(parts: SplitResult, timeout: float, listed: bool) -> HTTPConnection:
    """To the very address that was checked, so that a second look-up cannot give another."""
    if parts.scheme not in PORTS or not parts.hostname or "@" in parts.netloc:
        raise ValueError("it is not an http or https address without a password")
    port = parts.port or PORTS[parts.scheme]
    connection = HTTPConnection(parts.hostname, port)
    *others, last = resolve(parts.hostname, port, listed=listed)
    for address in others:
        try:
            connection.sock = socket.create_connection((address, port), timeout)
            break
        except OSError:
            continue
    else:
        connection.sock = socket.create_connection((last, port), timeout)
    if parts.scheme == "https":
        connection.sock = ssl.create_default_context().wrap_socket(
            connection.sock, server_hostname=parts.hostname
        )
    return connection


def _page(url: str, response: HTTPResponse, deadline: float) -> Page:
    kind = response.headers.get_content_type()
    if response.status != 200:
        raise ValueError(f"it answered {response.status}")
    if not kind.startswith("text/") and not any(word in kind for word in ("json", "html")):
        raise ValueError(f"it is {kind}, not text")
    data = bytearray()
    while chunk := response.read1(2**16):
        data += chunk
        if len(data) > MAX_BYTES or time.monotonic() > deadline:
            raise ValueError(f"it is past the limit of {MAX_BYTES:,} bytes, or of training.timeout")
    text = data.decode(response.headers.get_content_charset("utf-8"), "replace").removeprefix("\ufeff")
    if "html" not in kind:
        return Page(url, text)
    reader = _Html(url)
    reader.feed(text)
    reader.close()
    lines = (" ".join(line.split()) for line in "".join(reader.text).splitlines())
    return Page(url, "\n".join(filter(None, lines)), tuple(reader.links))


class _Html(HTMLParser):
    BLOCKS = frozenset({"p", "div", "br", "li", "tr", "pre", "title", "h1", "h2", "h3", "h4"})

    def __init__(self, url: str) -> None:
        super().__init__()
        self.url, self.in_code = url, False
        self.text: list[str] = []
        self.links: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.in_code = tag in ("script", "style")
        self.text.append("\n" * (tag in self.BLOCKS))
        if tag == "a" and (href := dict(attrs).get("href")):
            with suppress(ValueError):
                self.links.append(urldefrag(urljoin(self.url, href)).url)

    def handle_endtag(self, tag: str) -> None:
        self.in_code = False
        self.text.append("\n" * (tag in self.BLOCKS))

    def handle_data(self, data: str) -> None:
        if not self.in_code:
            self.text.append(data)
