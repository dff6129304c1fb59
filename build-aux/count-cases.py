# SPDX-License-Identifier: GPL-3.0-or-later

"""Lists the skipped and failed cases in the JSON log of `meson test`, and totals all of them.

Meson's own summary counts programs, which hides a skipped case beside one that passed.
"""

import collections
import json
import re
import sys
from typing import Any

TAP_CASE = re.compile(r"^(not )?ok \d+ *(# SKIP|-)? *(.*)$", re.MULTILINE)
PROGRAM_OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def cases_of(program: dict[str, Any]) -> list[tuple[str, str]]:
    cases = [
        ("skipped" if mark == "# SKIP" else "failed" if negated else "passed", name)
        for negated, mark, name in TAP_CASE.findall(program["stdout"] or "")
    ]
    outcome = PROGRAM_OUTCOMES.get(program["result"], "failed")
    # A crash, a leak or a time-out fails the program without failing any of its cases.
    if not cases or (outcome == "failed" and all(case[0] != "failed" for case in cases)):
        cases.append((outcome, f"the whole program ({program['result']})"))
    return cases


def main(log_path: str) -> int:
    totals: collections.Counter[str] = collections.Counter()
    with open(log_path, encoding="utf-8") as log:
        for program in map(json.loads, log):
            for outcome, name in cases_of(program):
                totals[outcome] += 1
                if outcome != "passed":
                    print(f"{outcome.upper():8}{program['name']}: {name}")
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    return 1 if totals["failed"] or not totals else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
