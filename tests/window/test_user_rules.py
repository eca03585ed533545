"""Editing boards under users' rules, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import driver

NAME = "<b>&_%s"
DEFINITION = f"""\
# rules: {NAME}
#   piece mole: fWsW
#   tile .: plain
#   tile S: start
#   tile G: goal
#   tile @: portal
#   tile m {NAME}: costs 4
"""
BOARD = DEFINITION + "2 4\n....\nSmmG\n"


class UserRules(unittest.TestCase):
    def open(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(BOARD)
        return driver.App(file)

    def test_steps_count_the_cost(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.press("period", "period")
            app.wait_for_text("Move 8")

    def test_a_draft_outlives_a_crash_with_its_rules(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.press("Right", "4", "space")
            app.wait_for_text("The portal (@) at row 1, column 2 has no twin")
            self.assertFalse(app.is_enabled("improve"))
            folder = app.home / "knightshift" / "recovery"
            app.wait_for(lambda: any(".@.." in it.read_text() for it in folder.glob("*.kshift")),
                         "the recovery file")
            app.kill()

            app.start()
            app.wait_for_text("The portal (@) at row 1, column 2 has no twin")
            app.wait_for_board(DEFINITION + "2 4\n.@..\nSmmG\n")
            app.press("ctrl+w")
            app.click("Discard")
            app.wait_for_exit()

    def test_there_is_no_judge(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.show-judge-checks")
            app.activate("win.show-panel")
            app.activate("win.panel-page", "'insights'")
            app.wait_for_text("Matters")
            self.assertIsNone(app.find_now("Wrong Solutions"))
            self.assertIsNone(app.find_now("Outside the Judge’s Limits"))
            app.activate("win.export-test-set")
            app.wait_for_text(re.compile(f"^The puzzle “{NAME}” has no judge"))
            app.dismiss_dialog()

    def test_turning_says_when_it_changes_the_puzzle(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.transform", "'left-right'")
            app.wait_for_board(DEFINITION + "2 4\n....\nGmmS\n")
            self.assertIsNone(app.find_now(re.compile("changes the puzzle")))
            app.activate("win.transform", "'top-bottom'")
            app.wait_for_text(re.compile("changes the puzzle"))
            app.wait_for_text("9 moves")
            app.press("ctrl+z", "ctrl+z")

    def test_a_new_board_has_the_same_rules(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.add-board")
            app.click("Add", "push button")
            app.wait_for_text("4 moves")
            app.wait_for_board(DEFINITION + "2 4\n...G\nS...\n")
            app.press("ctrl+z")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
