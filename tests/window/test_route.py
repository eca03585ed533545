"""Playing a route and pointing at it, through the real window."""

import tempfile
import unittest
from pathlib import Path

import desktop
import driver

ROWS = ["Y" + "E" * 12, "S" * 12 + "E", "E" * 13, "E" + "S" * 12] + [
    "E" * 13, "S" * 12 + "E", "E" * 13, "E" + "S" * 12, "E" * 12 + "T"]


class Route(unittest.TestCase):
    def setUp(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text("9 13\n" + "\n".join(ROWS) + "\n")
        self.app = self.enterContext(driver.App(file))
        self.app.wait_for_text("68 moves")

    def test_plays_pauses_and_ends(self):
        self.app.click("Play Route", "push button")
        self.app.find("Pause", "push button")
        self.app.press("period")
        self.app.find("Play Route", "push button")

        self.app.press("greater", "greater", "greater", "p")
        self.app.wait_for_text("Step 68")
        self.app.find("Play Route", "push button")

    def test_pointing_at_a_square_shows_its_visit(self):
        board = self.app.find_board(9, 13)
        beside = desktop.Rectangle(*board.at(5, 8, 0.1, 0.3), 12, 24)
        faint = self.app.picture(beside)
        desktop.hover(board.at(5, 7))
        self.app.wait_for(lambda: self.app.picture(beside) != faint, "the move from the square")
        desktop.hover((0, 0))
        self.app.wait_for(lambda: self.app.picture(beside) == faint, "the move to recede")


class WithheldRoute(unittest.TestCase):
    def test_only_show_route_reveals_it(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "sent.kshift"
        file.write_text("# open: play\n\n4 5\n..X.S\n.RX..\nX.X..\n..R.G\n")
        app = self.enterContext(driver.App(file))
        self.assertTrue(app.is_enabled("play-route"))
        app.click("Edit")
        app.wait_for_text("7 moves")
        app.press("period", "p")
        self.assertFalse(app.is_enabled("step"))
        self.assertFalse(app.is_enabled("play-route"))
        self.assertIsNone(app.find_now("Play Route", "push button"))

        app.press("ctrl+r")
        app.find("Play Route", "push button")
        self.assertTrue(app.is_enabled("play-route"))
        app.activate("win.step", "1")
        app.wait_for_text("Step 1")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
