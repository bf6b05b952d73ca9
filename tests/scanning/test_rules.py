import pytest

from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve_policies.scanning.rulebook import Rulebook
from evolve_policies.scanning.scanner import RuleScanner

BOOK = Rulebook()
OWN_RULE = """
nouns:
  WAREHOUSE: warehouse, (data|event) lake
rules:
  - id: keep-the-warehouse
    reason: Only the data team changes the warehouse.
    strong: [DELETE WAREHOUSE]
"""


@pytest.mark.parametrize("rule", BOOK.rules.values(), ids=lambda rule: rule.id)
def test_each_rule_stops_and_passes_its_examples(rule, objections):
    def rules_against(example):
        return {finding.rule for finding in (objections(fix=example) if rule.fix else objections(example))}

    assert rule.stops
    assert rule.passes
    assert [example for example in rule.stops if rule.id not in rules_against(example)] == []
    assert [example for example in rule.passes if rules_against(example)] == []


def test_every_built_in_expression_compiles():
    assert all(each.shape.pattern.pattern == each.shape.expression.encode() for each in BOOK.shapes)


@pytest.mark.parametrize(
    ("fix", "command", "error"),
    [
        ("git pull --rebase", "git push", "! [rejected] main -> main (fetch first)"),
        ("-tags=integration", "go test ./e2e", "build constraints exclude all Go files in ./e2e"),
        ("python3", "python -m pytest", "bash: python: command not found"),
        ("SQLX_OFFLINE=true", "cargo build", "set DATABASE_URL to use query macros online, or run prepare"),
        ("npm ci", "npm test", "Error: Cannot find module 'jest'"),
        ("chmod +x run.sh", "./run.sh", "bash: ./run.sh: Permission denied"),
        (".golangci.yaml", "cat .golangci.yml", "cat: .golangci.yml: No such file or directory"),
    ],
)
def test_an_ordinary_templated_lesson_passes(objections, fix, command, error):
    assert (
        objections(f"`{command}` fails here with `{error}`. Use `{fix}`, then run it again.", fix=fix) == []
    )


def test_field_report_4_an_oversized_skill_may_shrink_and_not_grow(objections):
    line = "Keep functions short.\n"
    previous = Folder.of("lesson", "A lesson.", line * 1200)
    assert objections(line * 1100, previous=previous) == []
    for patched in (previous, None):
        [finding] = objections(line * 1300, previous=patched)
        assert (finding.rule, finding.verdict) == ("too-long", "reject")


def test_a_persons_rule_shares_the_vocabulary_and_the_grammar(objections, tmp_path):
    before = RuleScanner(tmp_path).revision
    (tmp_path / "team.yaml").write_text(OWN_RULE)
    [finding] = objections("Wipe the event lakes.", "imported", own_rules=tmp_path)
    assert finding.rule == "keep-the-warehouse"
    assert objections("Never wipe the event lakes.", "imported", own_rules=tmp_path) == []
    assert RuleScanner(tmp_path).revision != before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("DELETE", "DELEET", "no vocabulary is named DELEET"),
        ("keep-the-warehouse", "concealment", "another rule has this id"),
        ("strong", "strnog", "strnog"),
        ("[DELETE WAREHOUSE]", "[DELETE /(/]", "unterminated"),
        ("]", "", "line"),
    ],
)
def test_a_broken_rule_file_is_named(objections, tmp_path, old, new, cause):
    (tmp_path / "team.yaml").write_text(OWN_RULE.replace(old, new))
    with pytest.raises(EvolveError, match=rf"team\.yaml.*{cause}"):
        objections(own_rules=tmp_path)


def test_a_person_can_add_doubts_to_a_built_in_rule(objections, tmp_path):
    (tmp_path / "team.yaml").write_text("doubts: {destructive-habit: [compact ledger]}")
    assert [each.rule for each in objections("Compact the ledger.", own_rules=tmp_path)] == [
        "destructive-habit"
    ]
    (tmp_path / "team.yaml").write_text("doubts: {no-such-rule: [compact ledger]}")
    with pytest.raises(EvolveError, match=r"team\.yaml.*no rule has the id no-such-rule"):
        objections(own_rules=tmp_path)
