"""Takes out of a message what differs from one run, person or machine to the next."""

import re

_SYSTEM_FOLDERS = ("/bin/", "/etc/", "/opt/", "/usr/")

_VOLATILE = r"""(?x)
    (?P<url>   \b[a-z][a-z+]{1,10}://[^\s'"`)]+ )
  | (?P<email> (?<![\w.+-])[\w.+-]++@[\w-]+\.[a-z][\w.:/-]+ )
  | (?P<kept>  (?i:http|status|status[ ]code|error):?[ ][45]\d\d\b | \b[A-Z]{1,4}(?:/[A-Z]{1,4})+\b
             | (?<=error[ ])[A-Z]{2,7}\d{3,5}\b )
  | (?P<n>     (?<![a-zA-Z\d])\d++(?:[.,:/T-]\d++)*+(?:[a-zA-Z]{1,2}\b)?(?![a-zA-Z\d]|-[\da-f]{4}-) )
  | (?P<path>  (?<![\w.~@+-])(?: (?:[A-Z]:)?[\w.~@+-]*+(?:[/\\][\w.~@+\[\]-]++)++/?
                               | [\w.-]+\.[a-z]{1,4}(?=[:(]\d) )(?::\d+)* )
  | (?P<id>    \b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b
             | (?<![a-zA-Z\d])(?: [a-zA-Z]*+\d(?:\d\d|\d*+[a-zA-Z]++\d)[a-zA-Z\d]*+
                                | (?=[a-f]*\d)[a-f\d]{6,}\b ) )
"""


def mask(text: str) -> str:
    return re.sub(_VOLATILE, lambda match: match[0] if match["kept"] else f"<{match.lastgroup}>", text)


def relative(path: str, root: str) -> str:
    """A path as it would be in any checkout of the project. Of one outside it, the name is all that lasts."""
    path, root = path.replace("\\", "/").rstrip("/"), root.replace("\\", "/").rstrip("/")
    if root and f"{path}/".startswith(f"{root}/"):
        return path[len(root) + 1 :] or "."
    if path.startswith(("/", "~")) or path[1:3] == ":/":
        return path if path.startswith(_SYSTEM_FOLDERS) else path.rpartition("/")[2]
    return path.removeprefix("./")
