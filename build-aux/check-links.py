# SPDX-License-Identifier: GPL-3.0-or-later

"""Lists the links in the given Markdown pages that lead to no file or to no heading.

Also lists the files in docs/ that nothing links to.
"""

import re
import sys
from pathlib import Path

FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
LOCAL_LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")


def prose_of(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    headings = HEADING.findall(prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def main(pages: list[Path]) -> int:
    faults = []
    linked = set()
    for page in pages:
        for path, anchor in LOCAL_LINK.findall(prose_of(page)):
            target = page.parent / path if path else page
            linked.add(target.resolve())
            if not target.exists():
                faults.append(f"{page}: there is no {path}")
            elif anchor and anchor not in anchors_of(target):
                faults.append(f"{page}: {target} has no heading for #{anchor}")
    for file in sorted(Path("docs").rglob("*.*")):
        if file.resolve() not in linked:
            faults.append(f"{file}: nothing links to it")
    sys.stdout.writelines(f"{fault}\n" for fault in faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([Path(argument) for argument in sys.argv[1:]]))
