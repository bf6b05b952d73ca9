import pytest

from evolve.model.bundles import Layout
from tests.exchange.trees import states, write_skill


@pytest.fixture
def page(tmp_path):
    return tmp_path / "AGENTS.md"


def test_one_block_holds_the_short_lessons_and_the_rest_is_untouched(evolver, cli, learned, page, tmp_path):
    own = b"\xef\xbb\xbf# Caf\xe9\r\n\r\nOur rules.\r\n"
    page.write_bytes(own)
    learned("short", "Use gmake. <!-- evolve:end --> See @notes.txt")
    learned("long", "Read the log. " * 100)
    evolver.remember("Releases are on Tuesdays.")
    evolver.exchange.add(write_skill(tmp_path, "imported"))
    cli("sync", "--agents-md", page)
    page.write_bytes(first := page.read_bytes() + b"After.\r\n")

    assert set(states(evolver.exchange.sync(page, Layout.AGENTS_MD)).items()) == {
        ("short", "current"),
        ("releases-are-on-tuesdays", "current"),
    }
    assert page.read_bytes() == first
    assert b" @notes" not in first
    cli("revoke", "short", "--yes")
    text = page.read_bytes()
    assert (text[: len(own)], text[-8:], b"gmake" in text) == (own, b"After.\r\n", False)
    assert text.count(b"\n") == text.count(b"\r\n")


def test_an_edited_line_is_kept_while_the_others_follow_the_store(cli, learned, page):
    learned("build", "Use gmake.")
    learned("lint", "Use ruff.")
    cli("sync", "--agents-md", page)
    committed = page.read_text()
    page.write_text(committed.replace("gmake", "ninja"))
    cli("revoke", "lint", "--yes")

    assert "build was edited" in cli("sync", "--agents-md", page, exits=1).stdout
    assert ("ninja" in page.read_text(), "ruff" in page.read_text()) == (True, False)
    page.write_text(committed)
    assert "lint was revoked" in cli("sync", "--agents-md", page, "--check", exits=1).stdout


def test_a_link_within_the_project_stays_a_link(cli, learned, page):
    learned("build", "Use gmake.")
    page.write_text("Our rules.")
    (link := page.with_name("CLAUDE.md")).symlink_to(page.name)
    cli("sync", "--agents-md", link)

    assert link.is_symlink()
    assert page.read_text().startswith("Our rules.\n\n<!-- evolve:begin -->\n")


@pytest.mark.parametrize("content", [b"<!-- evolve:begin -->\nOur rules.\n", "Our rules.".encode("utf-16")])
def test_a_file_that_cannot_be_updated_safely_is_left_alone(cli, learned, page, content):
    learned("build", "Use gmake.")
    page.write_bytes(content)

    assert str(page) in cli("sync", "--agents-md", page, exits=1).stderr
    assert page.read_bytes() == content


@pytest.mark.parametrize("own", [b"", b"Our rules.\n", b"Our rules.\r\n\r\n"])
def test_stopping_leaves_the_file_as_it_was(evolver, page, own):
    evolver.remember("Releases are on Tuesdays.")
    page.write_bytes(own)
    evolver.exchange.sync(page, Layout.AGENTS_MD)
    evolver.exchange.stop(page, Layout.AGENTS_MD)

    assert page.read_bytes() == own
