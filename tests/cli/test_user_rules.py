"""Runs the commands on users' rules.

Usage: test_user_rules.py PROGRAM CASES, where the folder CASES has examples and their results.
"""

import configparser
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAM, CASES = (Path(argument).resolve() for argument in sys.argv[1:3])
DATA = Path(__file__).resolve().parents[2] / "data"

MAZE = """\
# rules: Maze
#   piece walker: W
#   tile .: plain
#   tile S: start
#   tile G: goal
#   tile #: wall
#   tile *: star
#   tile @: portal
#   tile ~: ice
#   tile + Slick star: ice, star
"""

# Its one optimal route has a skid into a portal, a key, a change of form, a ride and a star.
EVERYTHING = """\
# rules: Everything
#   piece imp: W
#   piece rook: R
#   item key
#   tile .: plain
#   tile S: start
#   tile G: goal, needs key
#   tile #: wall
#   tile ~: ice
#   tile @: portal
#   tile k Key: gives key, becomes rook, costs 3
#   tile *: star
#   tile m Mud: costs 2
1 12
S~~@#@k.m.*G
"""


class Commands(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "maze").write_text(MAZE, encoding="utf-8")

    def run_script(self, script: str, text: str, status: int) -> tuple[str, str]:
        """In @script, "cli" is the program, and the file "maze" defines MAZE."""
        result = subprocess.run(
            ["sh", "-c", f'cli () {{ "$0" "$@"; }}; {script}', PROGRAM],
            cwd=self.folder,
            input=text.encode(),
            capture_output=True,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout.decode(), result.stderr.decode()

    def output(self, script: str, text: str = "") -> str:
        output, errors = self.run_script(script, text, 0)
        self.assertEqual(errors, "")
        return output

    def refusal(self, script: str, text: str = "", status: int = 1) -> str:
        output, errors = self.run_script(script, text, status)
        self.assertEqual(output, "")
        return errors

    def parse(self, command: str, text: str) -> Any:
        return json.loads(self.output(f"cli {command} --json", text))

    def test_examples(self) -> None:
        expected = configparser.ConfigParser()
        expected.read(CASES / "expected.ini", encoding="utf-8")
        paths = sorted(CASES.glob("*.kshift"))
        self.assertGreaterEqual(len(paths), 12)

        for path in paths:
            with self.subTest(path.name):
                text = path.read_text(encoding="utf-8")
                moves = expected.getint(path.name, "moves")
                facts = self.parse("analyze", text)
                for key in ("moves", "routes", "specials", "reachable", "moves_plain"):
                    is_null = key == "specials" and moves < 0
                    self.assertEqual(
                        facts[key], None if is_null else expected.getint(path.name, key), key
                    )
                self.assertIsNone(facts["catches"])
                self.assertIsInstance(facts["difficulty_score"], type(None) if moves < 0 else int)

                route = self.parse("solve", text)["route"]
                self.assertEqual(sum(step.get("cost", 1) for step in route) - 1, moves)
                self.assertEqual(self.output("cli export | cli solve", text), f"{moves}\n")
                self.assertEqual(self.output("cli check", text), "<stdin>: ok, 1 board\n")
                for to in ("png", "svg", "pdf"):
                    self.output(f"cli export --to {to} --solution -o out && test -s out", text)

    def test_route_in_json(self) -> None:
        self.assertEqual(
            self.output("cli solve --json", EVERYTHING),
            '{"rules":"Everything","rows":1,"columns":12,"moves":6,"route":['
            '{"action":"start","row":1,"column":1,"form":"imp","items":{"key":0},"stars":1},'
            '{"action":"move","row":1,"column":6,"form":"imp","aim":{"row":1,"column":2},'
            '"items":{"key":0},"stars":1},'
            '{"action":"move","row":1,"column":7,"form":"rook","cost":3,'
            '"items":{"key":1},"stars":1},'
            '{"action":"move","row":1,"column":11,"form":"rook","items":{"key":1},"stars":0},'
            '{"action":"move","row":1,"column":12,"form":"rook","items":{"key":1},"stars":0}]}\n',
        )

    def test_route_in_words(self) -> None:
        self.assertEqual(
            self.output("cli solve --route", EVERYTHING),
            "6\n"
            "  0. start at (1,1) as the imp; key: 0; 1 star left\n"
            "  1. move to (1,2), skid to (1,4), through the portal to (1,6) as the imp\n"
            "  4. move to (1,7), becoming the rook; costs 3; key: 1\n"
            "  5. move to (1,11) as the rook; 0 stars left\n"
            "  6. move to (1,12) as the rook\n",
        )

    def test_tiles_that_matter(self) -> None:
        self.assertEqual(
            self.parse("analyze", EVERYTHING)["matters"],
            {"G": False, "~": True, "@": True, "k": True, "*": True, "m": False},
        )
        words = self.output("cli analyze", EVERYTHING)
        self.assertIn("  Tile k (Key): matters\n  Tile *: matters\n", words)
        self.assertIn("  Tile m (Mud): does not matter\n", words)
        self.assertNotIn("Wrong solutions", words)

    def test_why_there_is_no_route(self) -> None:
        on_goal = "  On the goal, but never with every star: after 1 move\n"
        for rows, why in (
            ("1 6\n*SG#**", on_goal + "  Stars out of reach: (1,5) (1,6)\n"),
            ("1 6\nGS+.#*", on_goal + "  Stars out of reach: (1,6)\n"),
            ("1 4\n*S#G", "to the goal: (1,2), after 0 moves\n  Stars out of reach: none\n"),
        ):
            self.assertIn(why, self.output("cli analyze --rules maze", rows))

    def test_names_stay_text(self) -> None:
        text = (
            '# rules: "%s\\ é\n# piece 騎%n\\: W\n# item 鍵%d\\\n# tile .: plain\n# tile S: start\n'
            "# tile G: goal\n# tile \\ a\t%s: gives 鍵%d\\\n1 3\nS\\G\n"
        )
        answer = self.parse("solve", text)
        self.assertEqual(answer["rules"], '"%s\\ é')
        self.assertEqual(answer["route"][1]["form"], "騎%n\\")
        self.assertEqual(answer["route"][1]["items"], {"鍵%d\\": 1})
        self.assertEqual(self.parse("analyze", text)["matters"], {"\\": False})
        self.assertIn("Tile \\ (a %s):", self.output("cli analyze", text))

    def test_no_control_characters(self) -> None:
        for word in ("Maze", "walker", "Slick", "portal"):
            text = MAZE.replace(word, "a\x1b[2J\x9b2J") + "1 3\nS+G\n"
            for command in ("solve --route", "solve --json", "analyze", "check --strict"):
                printed = self.output(f"cli {command} 2>&1; :", text)
                self.assertRegex(printed, r"\A[^\x1b\x9b]+\Z")

    def test_rules_option(self) -> None:
        for rows in ("2 3\nS#G\n...\n", "S#G\n...\n", "# rules: Maze\n2 3\nS#G\n...\n"):
            self.assertEqual(self.output("cli solve --rules maze", rows), "4\n")
        self.assertEqual(self.output("cli check --rules maze", "S*G\n"), "<stdin>: ok, 1 board\n")
        self.assertEqual(self.output("cli export --rules maze", "S*G\n"), MAZE + "1 3\nS*G\n")
        self.assertEqual(self.output("cp maze tank; cli solve --rules tank", "1 2 YT"), "1\n")

    def test_shipped_rules_by_name(self) -> None:
        for name in ("Ice", "ice", "ICE"):
            self.assertEqual(self.output(f"cli solve --rules {name}", "S~~~G\n"), "1\n")
        self.assertEqual(self.output("cp maze ice; cli solve --rules ice", "S~~~G\n"), "1\n")
        self.assertIn("# rules: Maze", self.output("cli export --rules ./ice", "SG\n"))

        whole = self.output("cli export --rules ice", "S~G\n")
        self.assertRegex(whole, r"\A# rules: Ice\n#   piece skater: W\n(#   tile .*\n){5}1 3\n")
        self.assertEqual(self.output("cli export", "# rules: Ice\n1 3\nS~G\n"), whole)

    def test_generate_repeats_under_a_shipped_name(self) -> None:
        pack = self.output("cli generate --rules ice --size 4x4 --seed 3")
        command = pack.splitlines()[0].replace("# knightshift-cli", "cli")
        self.assertIn("--rules Ice ", command)
        self.assertEqual(self.output(command), pack)

    def test_every_shipped_name_is_offered(self) -> None:
        names = self.output("cli solve --help").split("Rule sets:")[1].split("Examples:")[0]
        names = names.lower().replace(",", " ").split()
        files = [path.stem for path in (DATA / "rules").glob("*.kshift")]
        self.assertCountEqual(names, ["knight", "tank", *files])

        script = '. "$0"; compopt () { :; }; _knightshift_cli cli "" --rules; echo ${COMPREPLY[*]}'
        completed = subprocess.check_output(
            ["bash", "-c", script, DATA / "completions" / "knightshift-cli.bash"],
            cwd=self.folder,
            text=True,
        )
        self.assertCountEqual(completed.split(), [*names, "maze"])
        self.assertIn(", ".join(names), (DATA / "man" / "knightshift-cli.1").read_text("utf-8"))

    def test_wrong_rules_option(self) -> None:
        self.assertIn("no file called “go”", self.refusal("cli solve --rules go", status=2))
        self.assertIn("no file called “”", self.refusal("cli solve --rules ''", status=2))
        self.assertIn("defines no rules", self.refusal("echo 1 2 SG >f; cli solve --rules f"))
        self.assertRegex(self.refusal("cli solve --rules ."), r"^\.: ")

        self.output("sed s/wall/wal/ maze >wrong")
        for command in ("solve", "check", "export", "analyze", "generate", "testset -o set"):
            self.assertRegex(self.refusal(f"cli {command} --rules wrong"), "^wrong:6:13: .*“wall”")
        self.refusal("cli check --kattis --rules wrong", status=43)

    def test_no_judge(self) -> None:
        for script, status in (
            ("cli check --strict", 1),
            ("cli check --kattis", 43),
            ("cli check --strict --rules knight", 1),
            ("echo 1 2 SG | cli check --strict --rules maze", 1),
            ("cli testset -o set -", 1),
            ("cli testset -o set --rules maze", 1),
        ):
            errors = self.refusal(script, "# title: T\n" + MAZE + "1 2\nSG\n", status)
            self.assertIn("The puzzle “Maze” has no judge", errors)
        self.assertEqual(os.listdir(self.folder), ["maze"])

    def test_drafts_and_limits(self) -> None:
        def make_large(n_stars: int) -> str:
            return "512 512\n" + ("SG" + "*" * n_stars).ljust(512, ".") + ("\n" + "." * 512) * 511

        # A sanitizer reserves more addresses than any cap allows.
        cap = "" if b"san_init" in PROGRAM.read_bytes() else "ulimit -v 200000;"
        for rows, why in (
            ("1 3\nS@G", "The portal (@) at row 1, column 2 has no twin"),
            ("1 5\nS@@@G", "The board has 3 portals"),
            (make_large(13), "The board has 13 stars, and the limit is 12"),
            (make_large(12), "262144 squares × 4096 for 12 stars"),
        ):
            text = MAZE + rows + "\n"
            for command in ("solve", "solve --json", "analyze", "check"):
                errors = self.refusal(f"{cap} cli {command}", text)
                self.assertTrue(errors.startswith("<stdin>:11:1: ") and why in errors, errors)
            self.assertEqual(self.output(f"{cap} cli export", text), text)
            _, errors = self.run_script("cli export --to png --solution -o board.png", text, 0)
            self.assertRegex(errors, "Board 1 is (a draft|too large to solve)")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
