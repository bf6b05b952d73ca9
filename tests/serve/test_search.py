"""Finding skills, and staying silent."""

import pytest

from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.model.skills import Scope

LIBRARY = {
    "rotate-database-password": "Rotate the production database credentials without downtime.",
    "release-notes": "Write release notes from the merged pull requests.",
    "fix-build": "What to do when the build fails.",
    "pdf": "Extract text and tables from PDF documents, and fill in forms.",
    "qianyi": "执行数据库迁移，并在失败时回滚。",
    "sauvegarde": "Créer une sauvegarde chiffrée du dépôt.",
}
CALLED_FOR = {
    "our prod database credential leaked, it needs rotating today": "rotate-database-password",
    "summarise the merged PRs as notes for the 2.1 release": "release-notes",
    "fix the build": "fix-build",
    "read this PDF and give me its tables": "pdf",
    "帮我做一下数据库迁移": "qianyi",
    "je veux une SAUVEGARDE chiffree": "sauvegarde",
}
UNRELATED = [
    "thanks, go ahead",
    "write a poem about the sea",
    "who invented the relational database, and which prize did he win?",
    "fix the typo in the title",
    "今天晚饭吃什么",
    "je veux une recette de crêpes",
]


def stock(evolver, skills):
    evolver.submit(*(Proposal(content=Folder.of(name, text, f"Steps of {name}.")) for name, text in skills))


@pytest.mark.parametrize("others", [0, 150])
def test_field_report_18_a_reworded_task_gets_the_skill_unasked_in_a_library_of_any_size(evolver, others):
    stock(evolver, LIBRARY.items())
    stock(evolver, ((f"service-{n}", f"Operate the database of service s{n}.") for n in range(others)))
    for task, name in CALLED_FOR.items():
        assert f"Steps of {name}." in evolver.episode(task).context(), task
    for prompt in UNRELATED:
        assert evolver.episode().prompted(prompt) is None, prompt


def test_a_library_of_one_skill_speaks_and_stays_silent(evolver):
    task, name = next(iter(CALLED_FOR.items()))
    stock(evolver, [(name, LIBRARY[name])])
    assert name in evolver.episode().prompted(task)
    assert not any(evolver.episode().prompted(prompt) for prompt in UNRELATED)


@pytest.mark.parametrize("task", ["please run the unit tests", "can you get this deployed on staging?"])
def test_a_short_task_finds_a_short_skill_of_plain_words(evolver, task):
    stock(
        evolver,
        [("run-tests", "How to run the tests."), ("deploy-staging", "Deploy the service to staging.")],
    )
    assert evolver.episode().prompted(task).count("Steps of") == 1


def test_a_request_is_found_after_a_huge_paste(evolver):
    stock(evolver, LIBRARY.items())
    assert "release-notes" in evolver.episode().prompted("1 2 3\n" * 500_000 + "write the release notes")


def test_the_command_searches_every_scope(evolver, add, cli):
    stock(evolver, LIBRARY.items())
    add("release-checklist", "Tag a release.", scope=Scope(projects=("elsewhere",)))
    found = cli("search", "tagging", "releases", "--json").json
    assert [skill["name"] for skill in found] == ["release-checklist", "release-notes"]
    assert found[0].items() >= {"version": 1, "trust": "VALIDATED", "status": "active"}.items()
    assert "evolve show qianyi" in cli("search", "迁移").stdout


@pytest.mark.parametrize("text", ["", '"', "NEAR(zz", "zz* OR ^yy", "name_words:zz", "\0", "\udc80", "😀"])
def test_a_query_is_only_text(evolver, add, text):
    add("pdf", "Extract tables.", "Extract them.")
    assert evolver.search(text) == []
    assert [skill["name"] for skill in evolver.search(f"{text} pdf")] == ["pdf"]


def test_a_long_task_is_decided_by_details_deep_in_the_body(evolver, add):
    padding = "Mind the usual things. " * 60
    for name, details in {
        "mesh-a": "Smooth each vertex.",
        "mesh-b": "Sum each tetrahedron by density.",
    }.items():
        add(name, "Work on a mesh.", padding + details)
    add("materials", "Look up the density of a tetrahedron.")

    found = [skill["name"] for skill in evolver.search("weigh the mesh by each tetrahedron's density")]
    assert found.index("mesh-b") < found.index("mesh-a")


@pytest.mark.parametrize(
    "fields", [{"disable-model-invocation": True}, {"metadata": {"disable-model-invocation": "true"}}]
)
def test_a_skill_that_is_only_for_use_by_name_is_never_offered(evolver, fields):
    evolver.submit(Proposal(content=Folder.of("deploy", "Deploy to production.", "Push it.", **fields)))
    episode = evolver.episode("deploy to production")

    assert episode.context() == ""
    assert episode.load_skill("deploy") == "Push it."
