"""Insights and locks, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import driver

BLOCKED_BOARD = "2 3\nYST\nESE\n0 0\n"


class Insights(unittest.TestCase):
    def test_improve_goes_around_locks(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(BLOCKED_BOARD)
        with driver.App(file) as app:
            app.activate("win.show-panel")
            app.wait_for_text("Steps")
            board = app.find_board(2, 3)
            app.activate("win.panel-page", "'insights'")
            app.find("Make Solvable", "push button")
            self.assertIsNone(app.find_now("Make Unique"))
            self.assertIsNone(app.find_now("Wrong Solutions"))

            app.press("k")
            app.drag_squares(board, (1, 2), (2, 2))
            app.wait_for_text("Row 2, column 2: Steel, locked")
            app.invoke("Make Solvable", "push button")
            app.wait_for_text(re.compile("Locked squares were left alone"))

            app.press("space")
            app.wait_for_text("Row 2, column 2: Steel")
            app.invoke("Make Solvable", "push button")
            app.wait_for_text("Changed 1 square: No route → 4 moves")

            app.invoke("Unlock All", "push button")
            app.wait_until_gone("Unlock All")
            app.press("ctrl+z", "ctrl+z")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
