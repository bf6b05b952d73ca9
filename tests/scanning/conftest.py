import pytest

from evolve.model.folders import File, Folder
from evolve.model.scans import Candidate, Verdict
from evolve_policies.scanning.scanner import RuleScanner


@pytest.fixture
def objections():
    """What the rule scanner holds against a skill with this body and these other files."""

    def scan(body="Run the tests.", level="learned", files=None, own_rules=None, **candidate):
        others = (File(path=path, data=data) for path, data in (files or {}).items())
        folder = Folder.of("lesson", "A lesson.", body, *others)
        findings = RuleScanner(own_rules).scan(Candidate(folder=folder, level=level, **candidate))
        return [finding for finding in findings if finding.verdict is not Verdict.PASS]

    return scan


@pytest.fixture
def skill(tmp_path):
    """Writes a skill's folder."""

    def write(name="notes", body="Run the tests.", files=None):
        manifest = f"---\nname: {name}\ndescription: Notes.\n---\n\n{body}\n".encode()
        for path, data in {"SKILL.md": manifest, **(files or {})}.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(data)
        return tmp_path / name

    return write
