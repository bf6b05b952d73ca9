"""A plain tool loop that learns if Evolve is installed, and runs unchanged if it is not.

It never imports Evolve: it looks in the entry-point group `agent_episodes`. Run it three times, then
`evolve learn`, and the fourth run is told the lesson. `model` stands in for a call to a real one.
"""

import subprocess
from importlib.metadata import entry_points


class NoEpisode:
    """What the loop needs from a plugin, doing nothing."""

    def __init__(self, **about):
        pass

    def context(self):
        return ""

    def tool_failed(self, tool, arguments, error):
        return None

    def tool_succeeded(self, tool, arguments, output):
        return None

    def finish(self, success):
        pass


def bash(command):
    ran = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if ran.returncode:
        raise RuntimeError(ran.stdout)
    return ran.stdout


def model(system, results):
    """It gets a flag wrong the first time, every time. Returns its next call, or None when it is done."""
    commands = ["git version --build-info", "git version --build-options"][len(results) :]
    return ("bash", {"command": commands[0]}) if commands else None


def run(task):
    plugin = next((point.load() for point in entry_points(group="agent_episodes")), NoEpisode)
    episode = plugin(task=task, agent="tool-loop")
    system = f"You are a careful engineer.\n\n{episode.context()}".strip()
    tools = {"bash": bash}
    if hasattr(episode, "load_skill"):
        tools["load_skill"] = episode.load_skill

    results = []
    while call := model(system, results):
        name, arguments = call
        try:
            result = tools[name](**arguments)
            lesson = episode.tool_succeeded(name, arguments, result)
        except Exception as error:
            result = str(error)
            lesson = episode.tool_failed(name, arguments, result)
        results.append(f"{result}\n{lesson}" if lesson else result)
    episode.finish(success=True)
    return [system, *results]


if __name__ == "__main__":
    print(*run("How was git built?"), sep="\n\n")
