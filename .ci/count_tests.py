"""Prints how many test cases passed and failed in Meson's testlog.json. A skip is a failure.

usage: count_tests.py LOG EXIT_STATUS
"""

import json
import re
import sys
from pathlib import Path


def count(result: str, output: str) -> tuple[int, int]:
    """A program that reports its cases in TAP counts for each of them, any other for one."""
    cases = re.findall(r"^(?:not )?ok \d+.*", output, re.MULTILINE)
    passed = sum(case.startswith("ok") and "# SKIP" not in case for case in cases)
    failed = len(cases) - passed
    if result != "OK":
        return passed, max(failed, 1)
    return (passed, failed) if cases else (1, 0)


def main() -> None:
    log = Path(sys.argv[1])
    programs = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    counts = [count(program["result"], program.get("stdout", "")) for program in programs]
    passed, failed = sum(good for good, _ in counts), sum(bad for _, bad in counts)

    # A run that failed to build, or that ran nothing, is a failure too.
    print(passed, max(failed, int(sys.argv[2] != "0" or passed == 0)))


if __name__ == "__main__":
    main()
