from pathlib import Path

import pytest

from evolve.errors import EvolveError
from evolve_crew.plan import Plan

PLAN = """\
# A shop

Prices are in pence.

## Add the café's menu
- **Type:** API route
- id: menu

```md
## Not a task
```

## 支付
Depends on: Add the café's menu

type: data
Take payments.
after: lunch
"""


@pytest.mark.parametrize("saved", [PLAN.encode(), PLAN.replace("\n", "\r\n").encode("utf-8-sig")])
def test_sections_are_tasks(tmp_path, saved):
    (path := tmp_path / "Spring Sale.md").write_bytes(saved)
    plan = Plan.read(path)
    assert (plan.name, plan.preamble) == ("spring-sale", "# A shop\n\nPrices are in pence.")
    assert [(b.id, b.type, b.after, b.body) for b in plan.briefs] == [
        ("menu", "api-route", (), "```md\n## Not a task\n```"),
        ("支付", "data", ("menu",), "Take payments.\nafter: lunch"),
    ]


def test_without_sections_list_items_are_tasks_and_ticked_ones_are_done():
    plan = Plan.parse("- [x] Build\n- [ ] Paint\n  after: build\n  - twice\n\n1. Open\n   needs: paint")
    assert [(b.id, b.after, b.body) for b in plan.briefs] == [
        ("paint", (), "- twice"),
        ("open", ("paint",), ""),
    ]


@pytest.mark.parametrize("line", ["after: Salt, pepper and oil", "`after` : salt-pepper-and-oil"])
def test_a_dependency_is_read_as_people_write_it(line):
    plan = Plan.parse(f"## Salt, pepper and oil\nafter: none\n## Toss\n{line}")
    assert [brief.after for brief in plan.briefs] == [(), ("salt-pepper-and-oil",)]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"Just prose.", "0 tasks"),
        (b"## A\n## a", "Two tasks"),
        (b"## A\nafter: a", "cycle"),
        (b"## A\n## B\nafter:\n- a", "Line 3 has a list"),
        (b"## A\nid: x\n## A\nid: y\n## B\nafter: A", "or several"),
        (b"##\n", "no title"),
        (b"## A\napproval: maybe", "yes or no"),
        (b"- [x] A", "ticked off"),
        ("## A".encode("utf-16"), "UTF-8"),
        (b"- a\n" * 501, "501 tasks"),
        (b"a" * 1_000_001, "Split it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_plan_is_named_with_its_fault(tmp_path, saved, message):
    (path := tmp_path / "bad.md").write_bytes(saved)
    with pytest.raises(EvolveError, match=f"bad.md.*{message}"):
        Plan.read(path)


def test_the_example_is_a_plan(cli):
    tasks = cli(
        "crew", "run", Path(__file__).parents[2] / "examples/crew/plan.md", "--dry-run", "--json"
    ).json
    assert [len(task["after"]) for task in tasks["tasks"]] == [0, 0, 2, 1]
