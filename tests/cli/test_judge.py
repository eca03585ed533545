"""Runs the judge command on right, wrong and unruly programs.

Usage: test_judge.py PROGRAM CONTESTANT. How far shrinking gets depends on the machine's speed, so
test-shrink.c checks that.
"""

import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM, CONTESTANT = (Path(argument).resolve() for argument in sys.argv[1:3])
PATIENT = ["--time-limit", "100"]

# It notes its own id, and those of a child and of one that leaves its session.
LEAVES_CHILDREN = """\
sleep 1000 & echo $! >>pids
setsid sh -c 'echo $$ >>pids; : >ready; exec sleep 1000' &
until [ -e ready ]; do sleep 0.01; done; rm ready; echo $$ >>pids
"""


class Judge(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_cli(self, *arguments, text=""):
        return subprocess.run([PROGRAM, *arguments], input=text, text=True, capture_output=True,
                              cwd=self.folder, check=False)

    def judge(self, *arguments):
        result = self.run_cli("judge", "--json", *arguments)
        self.assertEqual(result.stderr, "")
        outcome = json.loads(result.stdout)
        self.assertEqual(result.returncode, int(outcome["verdict"] != "accepted"))
        if result.returncode != 0:
            self.assertEqual(list(outcome), ["verdict", "input", "expected", "got", "mistake"])
            self.assertEqual(self.run_cli("check", "--strict", text=outcome["input"]).returncode, 0)
            self.assertEqual(self.run_cli("solve", text=outcome["input"]).stdout,
                             outcome["expected"])
        return outcome

    def judge_bug(self, rules, bug):
        return self.judge("--rules", rules, *PATIENT, "-o", "saved", "--", CONTESTANT, rules, bug)

    def assert_nothing_is_left(self):
        pids = (self.folder / "pids").read_text().split()
        self.assertGreaterEqual(len(pids), 3)
        self.assertEqual([pid for pid in pids if Path("/proc", pid).exists()], [])

    def test_right_programs_are_accepted_whatever_their_white_space(self):
        for rules in ["knight", "tank"]:
            self.assertEqual(self.judge_bug(rules, "loose-spaces"), {"verdict": "accepted"})
        self.assertFalse((self.folder / "saved").exists())

    def test_known_mistakes_are_named(self):
        bugs = {
            "knight": ["forgets-form", "stands-still", "switches-once", "searches-backwards",
                       "8-bit-distance", "distance-limit", "8-bit-start"],
            "tank": ["plain-queue", "crosses-rivers", "free-shots", "first-board-only",
                     "resets-too-little"],
        }
        for rules, bug in [(rules, bug) for rules in bugs for bug in bugs[rules]]:
            with self.subTest(bug):
                outcome = self.judge_bug(rules, bug)
                self.assertEqual((outcome["verdict"], outcome["mistake"]), ("wrong-answer", bug))
                self.assertEqual((self.folder / "saved").read_text(), outcome["input"])
                self.assertEqual(subprocess.check_output([CONTESTANT, rules, bug], text=True,
                                                         input=outcome["input"]), outcome["got"])

    def test_a_plain_queue_is_named_from_either_end(self):
        self.assertRegex(self.judge_bug("tank", "backwards-plain-queue")["mistake"], "plain-queue$")

    def test_other_mistakes_get_no_name(self):
        for bug in ["unknown", "too-narrow"]:
            self.assertIsNone(self.judge_bug("knight", bug)["mistake"])
        for answer in ["-1", "0", "03", "3 3", ""]:
            for rules in ["knight", "tank"]:
                with self.subTest(answer=answer, rules=rules):
                    outcome = self.judge("--rules", rules, *PATIENT, "--", "echo", answer)
                    self.assertEqual((outcome["verdict"], outcome["got"], outcome["mistake"]),
                                     ("wrong-answer", answer + "\n", None))

    def test_the_report(self):
        report = self.run_cli("judge", "--rules", "tank", *PATIENT, "--", CONTESTANT, "tank",
                              "free-shots").stdout
        self.assertRegex(report, r"^Wrong answer on test 001-sample-1 \(3x4\)")
        self.assertRegex(report, r"\nInput:\n[^$]*\n0 0\n\nExpected: \d+\nGot: +\d+\n")
        self.assertRegex(report, r"An optimal route:\n  0. start at[^$]* fire ")
        self.assertIn("Likely mistake: Does not count shots as turns (free-shots).", report)

        report = self.run_cli("judge", *PATIENT, "--", "echo", "3").stdout
        self.assertRegex(report, r"no route. A \* marks the squares that can be reached:[^$]*S\*")

    def test_crashes(self):
        for script, words in [("kill -SEGV $$", "signal 11"), ("exit 3", "status 3"),
                              (r"printf 'a\033b\n' >&2; exit 1", "standard error:\n  a b\n")]:
            self.assertEqual(self.judge(*PATIENT, "--", "sh", "-c", script)["verdict"], "crash")
            self.assertIn(words, self.run_cli("judge", *PATIENT, "--", "sh", "-c", script).stdout)

    def test_hangs_and_floods(self):
        for script in ["sleep 1000", "exec >&- 2>&-; sleep 1000", "yes >&2"]:
            outcome = self.judge("--time-limit", "0.3", "--", "sh", "-c", script)
            self.assertEqual(outcome["verdict"], "time-limit")

        for command in [["yes"], ["cat", "/dev/zero"], ["cat", "/dev/urandom"]]:
            outcome = self.judge(*PATIENT, "--", *command)
            self.assertEqual(outcome["verdict"], "wrong-answer")
            self.assertLess(len(outcome["got"]), 20000)

    def test_there_is_no_shell(self):
        self.assertEqual(self.judge(*PATIENT, "--", "echo", "$HOME;", "--json", "--", "*")["got"],
                         "$HOME; --json -- *\n")

    def test_no_child_is_left(self):
        outcome = self.judge(*PATIENT, "--", "sh", "-c", LEAVES_CHILDREN + "echo 7")
        self.assertEqual((outcome["verdict"], outcome["got"]), ("wrong-answer", "7\n"))
        self.assert_nothing_is_left()

    def test_no_child_is_left_after_a_signal(self):
        for number in [signal.SIGINT, signal.SIGTERM]:
            (self.folder / "started").unlink(missing_ok=True)
            script = LEAVES_CHILDREN + ": >started; wait"
            with subprocess.Popen([PROGRAM, "judge", *PATIENT, "--", "sh", "-c", script],
                                  cwd=self.folder) as judge:
                while not (self.folder / "started").exists():
                    time.sleep(0.01)
                judge.send_signal(number)
            self.assertEqual(judge.returncode, -number)
            self.assert_nothing_is_left()

    def test_a_child_from_before_is_spared(self):
        script = 'sleep 1000 & echo $! >other; exec "$0" judge -- false'
        subprocess.run(["sh", "-c", script, PROGRAM], cwd=self.folder, stdout=subprocess.DEVNULL,
                       check=False)
        pid = int((self.folder / "other").read_text())
        self.addCleanup(os.kill, pid, signal.SIGKILL)
        self.assertNotIn("zombie", Path(f"/proc/{pid}/status").read_text())

    def test_a_terminal_shows_progress(self):
        ours, theirs = pty.openpty()
        with subprocess.Popen([PROGRAM, "judge", *PATIENT, "--", "sleep", "1000"],
                              stderr=theirs) as judge:
            line = os.read(ours, 100).decode()
            judge.terminate()
        os.close(ours)
        os.close(theirs)
        self.assertIn("Judging… 0 boards done", line)

    def test_what_cannot_be_judged(self):
        (self.folder / "a.out").touch()
        for arguments, status, words in [
            ([], 2, "Name the program"),
            (["--time-limit", "0", "--", "true"], 2, "“0” is not a number of seconds"),
            (["--time-limit", "nan", "--", "true"], 2, "“nan” is not a number of seconds"),
            (["--time-limit", "2s", "--", "true"], 2, "“2s” is not a number of seconds"),
            (["--rules", "ice", "--", "true"], 1, "has no judge"),
            (["--", "./missing"], 1, "./missing"),
            (["--", "a.out"], 1, "write ./a.out"),
            (["--", "./a.out"], 1, "compile it"),
            (["-o", "a.out", "--", "python3", "./a.out"], 2, "a file of its own"),
        ]:
            with self.subTest(arguments):
                result = self.run_cli("judge", "--json", *arguments)
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
