"""Time every feature through every interface, then compare with each peer whose data is named."""

import argparse
import subprocess
import sys

COMPARISONS = {
    "features": "",
    "verifying": "",
    "learning": "{logs}",
    "scanning": "{skills} --cisco {cisco} --hermes {hermes}",
    "serving": "{tasks} {skills} --chats {chats}",
    "hook": "{skills}",
    "routing": "{pools}",
}
DATA = {
    "logs": "Claude Code transcripts",
    "skills": "a folder of real skills",
    "tasks": "SkillsBench's tasks folder",
    "chats": "tau-bench's gpt-4o-airline.json",
    "pools": "CSV files of agents' outcomes",
    "cisco": "a Python that has cisco-ai-skill-scanner",
    "hermes": "a Python that has hermes-agent",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, argument_default=argparse.SUPPRESS
    )
    for name, meaning in DATA.items():
        parser.add_argument(f"--{name}", help=meaning)
    given = vars(parser.parse_args())
    for benchmark, words in COMPARISONS.items():
        print(f"\n## {benchmark}\n", flush=True)
        try:
            arguments = [word.format(**given) for word in words.split()]
        except KeyError as missing:
            print(f"Left out. It needs --{missing.args[0]}.")
            continue
        subprocess.run([sys.executable, "-m", f"benchmarks.{benchmark}", *arguments], check=True)


if __name__ == "__main__":
    main()
