"""The executor: it writes a changelog line for the note on standard input.

It knows no labels and no style. Both come from the worked examples in the skill that it is handed.
"""

import re
import sys
from pathlib import Path

skill = Path(sys.argv[1], "SKILL.md").read_text("utf-8")
note = sys.stdin.read().strip()
verb, _, rest = note.partition(" ")

labels = {
    known.lower(): label
    for known, label in re.findall(r"^user\n(\w+) .*\nassistant\n(\w+): ", skill, re.MULTILINE)
}
label = labels.get(verb.lower())
print(f"{label}: {rest}." if label else note)
