"""Runs the console examples of every page in a folder, and reports in TAP.

Usage: test_docs.py DOCS PROGRAM PAGE..., naming the pages that must have examples. The commands of
a page share a scratch folder and `$?`. Below each stands all that it prints, errors too.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
HERE_DOCUMENT = re.compile(r"""(?<!<)<<\s*['"]?(\w+)""")


def find_examples(page: Path) -> Iterator[tuple[str, str]]:
    """Yields each command with its output."""
    for block in BLOCK.findall(page.read_text(encoding="utf-8")):
        lines = re.findall(r".*\n", block)
        while lines:
            command, output = lines.pop(0), ""
            if not command.startswith("$ "):
                raise ValueError(f"{page.name}: {command!r} follows no command")
            while command.endswith("\\\n"):
                command += lines.pop(0)
            if document := HERE_DOCUMENT.search(command):
                while not command.endswith(f"\n{document[1]}\n"):
                    command += lines.pop(0)
            while lines and not lines[0].startswith("$ "):
                output += lines.pop(0)
            yield command.removeprefix("$ "), output


def run_page(page: Path) -> Iterator[tuple[bool, str]]:
    """Yields whether each example holds, and what to say about it."""
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        for command, expected in find_examples(page):
            result = subprocess.run(
                ["sh", "-c", f"(exit {status})\n{command}"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                check=False,
            )
            status = result.returncode
            holds = result.stdout == expected.encode()
            if not holds:
                printed = result.stdout.decode(errors="replace")
                print(f"{command}printed:\n{printed}", file=sys.stderr)
            yield holds, f"{page.name}: {command.splitlines()[0].replace('#', '')}"


def main() -> int:
    docs, program = (Path(argument).resolve() for argument in sys.argv[1:3])
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"

    results = [(any(find_examples(docs / name)), f"{name} has examples") for name in sys.argv[3:]]
    for page in sorted(docs.glob("*.md")):
        results.extend(run_page(page))

    print(f"1..{len(results)}")
    for number, (holds, name) in enumerate(results, 1):
        print("ok" if holds else "not ok", number, name)
    return 0 if all(holds for holds, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main())
