"""One plan, with a worker who is good at routes and one who is good at docs."""

import re
from threading import Barrier

from tests.crew.shop import said, shell, stages, write
from tests.hosts.scenario import FIX, MISTAKE, REPORT

CHECK = """\
import pathlib, runpy
for path in sorted(pathlib.Path().glob("part_*.py")):
    runpy.run_path(path)
"""
SHOP = {"report.py": REPORT, "check.py": CHECK, "prices.py": "def cost(): ...\n", ".gitignore": "*.pyc\n"}
GOOD_AT = {"route": "coder", "docs": "writer"}

PAIRS = 3
CHORES = [f"{type} {number}" for number in range(PAIRS) for type in GOOD_AT]
PLAN = "".join(
    f"## {chore}\ntype: {chore.split()[0]}\nafter: {earlier}\nThen make the report.\n"
    for earlier, chore in zip(["", *CHORES], CHORES, strict=False)
)
PLAN += f"## rename\ntype: route\nafter: {CHORES[-1]}\n## call\ntype: route\nafter: {CHORES[-1]}\n"


def test_routing_and_skills_improve_and_a_clash_of_meaning_is_repaired(shop, model, evolver):
    together, mistaken, served = Barrier(2, timeout=60), [], []

    def moves(request, task):
        if task == "rename":
            yield write("prices.py", "def price(): ...\n")
        elif task == "call":
            yield write("part_call.py", "from prices import cost\n")
        else:
            if "--fast" not in request.instructions:
                yield shell(MISTAKE)
            yield shell(FIX)
            is_good = request.body["model"] == GOOD_AT[task.partition("-")[0]]
            yield write(f"part_{task}.py", "pass\n" if is_good else "raise SystemExit('sloppy work')\n")

    def answer(request):
        task = re.search(r'teammate "(.*?)"', request.instructions)[1]
        turn = sum(message["role"] == "tool" for message in request.body["messages"])
        if "cannot import name 'cost'" in said(request):
            return "Done." if turn else write("part_call.py", "from prices import price\n")
        if not turn and task in ("rename", "call"):
            together.wait()
        elif not turn:
            (served if "--fast" in request.instructions else mistaken).append(task)
        return [*moves(request, task), "Done."][turn]

    model.default = answer
    shop.commit(SHOP)
    for name in GOOD_AT.values():
        shop.hire(name, model=name, base_url=model.url)
    *chores, rename, call = shop.run(PLAN, "--check", "python3 -S check.py")["tasks"]

    # At first someone is tried at the wrong type. In the end the right one is always asked first.
    assert any("check" in stages(task) for task in chores)
    for task in chores[-4:]:
        assert [round["worker"] for round in task["rounds"]] == [GOOD_AT[task["type"]]]

    assert len(mistaken) == 3
    assert served[-1] == chores[-1]["id"]
    assert any("--fast" in evolver.show(skill.ref).folder.files[0].text for skill in evolver.skills())

    assert sorted([stages(rename), stages(call)]) == [["check", "landed"], ["landed"]]
    assert (shop.read("prices.py"), shop.read("part_call.py")) == (
        "def price(): ...",
        "from prices import price",
    )
