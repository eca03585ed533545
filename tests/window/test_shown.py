"""Commands and titles follow the board that is on screen, and no other."""

import re
import tempfile
import unittest
from pathlib import Path

import desktop
import driver

FIRST_STEPS = Path(__file__).parents[2] / "data" / "packs" / "1-first-steps.kshift"
TWO_LEAPS = re.search(r"\n(\d+ \d+\n(?:\S+\n)+)", FIRST_STEPS.read_text())[1]
PACK = "# title: Mine\n1 3\nYET\n\n1 4\nYEET\n"


class Shown(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "pack.kshift"
        self.file.write_text(PACK)

    def play_first_puzzle(self, app):
        app.find(re.compile("^Mine, Par"))
        app.activate("win.first-puzzle")
        app.wait_for_text("0 moves · Par 2")

    def test_a_library_puzzle_is_copied_exported_and_saved(self):
        with driver.App(self.file) as app:
            self.play_first_puzzle(app)
            app.find("Two Leaps – Knightshift")
            app.wait_until_gone(re.compile("^Mine, Par"))
            app.wait_for_board(TWO_LEAPS)

            app.press("ctrl+shift+e")
            app.wait_for_text(TWO_LEAPS.strip())
            app.dismiss_dialog()

            app.press("ctrl+s")
            app.choose_file("Save As", self.folder / "kept.kshift")
            app.wait_for_text("Puzzle saved as “kept.kshift”")
            kept = (self.folder / "kept.kshift").read_text()
            self.assertTrue(kept.startswith("# title: Two Leaps\n") and kept.endswith(TWO_LEAPS))
            self.assertEqual(self.file.read_text(), PACK)

            app.press("ctrl+Page_Down")
            app.wait_for_text("First Steps · 2 of 12")
            app.press("ctrl+e")
            app.find("pack.kshift – Knightshift")
            app.find(re.compile("^Mine, Par"))
            app.wait_for_board("1 3\nYET\n0 0\n")

    def test_the_library_offers_what_it_shows(self):
        with driver.App(self.file) as app:
            self.play_first_puzzle(app)
            app.press("ctrl+l")
            app.find("First Steps – Knightshift")
            for action in "copy", "copy-image", "save", "save-as", "export-picture", "edit-copy":
                self.assertFalse(app.is_enabled(action), action)
            app.press("ctrl+p")
            app.wait_for_text("Page 1 of 7")
            app.dismiss_dialog()

            app.click("All Packs")
            app.wait_for_text("Daily Puzzle")
            for action in "print", "export", "go-to-board", "show-boards":
                self.assertFalse(app.is_enabled(action), action)

            app.open_again(self.file)
            app.find("pack.kshift – Knightshift")
            self.assertTrue(app.is_enabled("print") and app.is_enabled("save"))

    def test_equal_boards_have_their_own_tips_and_games(self):
        self.file.write_text("".join(f"# notes: {tip}\n1 2\nYT\n\n" for tip in "ABB"))
        with driver.App(self.file) as app:
            app.wait_for_text("1 move")
            app.press("ctrl+e")
            for tip in "ABB":
                app.wait_for_text(tip)
                app.press("Right")
                app.wait_for_text("Solved in 1 move")
                app.press("n")

    def test_a_hidden_selection_is_not_copied(self):
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            app.press("ctrl+a", "ctrl+e")
            app.wait_for_board("1 3\nYET\n0 0\n")

    def test_a_very_long_title_is_shortened_on_screen_and_kept_whole(self):
        text = "".join(f"# {key}: {'W' * 100_000}\n" for key in ("title", "author", "notes"))
        self.file.write_text(f"# pack: {'P' * 100_000}\n\n{text}1 3\nYET\n\n1 2\nYT\n")
        before = self.file.read_text()
        with driver.App(self.file) as app:
            app.find(re.compile("^W+…, Par 2"))
            app.activate("win.details")
            app.invoke("Apply", "push button")
            app.wait_until_gone("Apply")
            self.assertFalse(app.is_enabled("undo"))
            app.activate("win.switch-mode")
            app.wait_for_text("0 moves · Par 2")
            self.assertLess(max(len(node.name) for node in app.list_widgets()), 1000)
        self.assertEqual(self.file.read_text(), before)


class Gestures(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        self.file.write_text("3 4\nYEEE\nEEEE\nEEET\n")

    def interrupt(self, app, first, second, key):
        desktop.xdotool("mousemove", *first, "mousedown", desktop.LEFT, "mousemove", *second,
                        "key", key, "mouseup", desktop.LEFT)

    def test_undo_and_escape_take_back_only_the_stroke(self):
        painted = "3 4\nYBEE\nEEEE\nEEET\n0 0\n"
        with driver.App(self.file) as app:
            app.wait_for_text("5 moves")
            board = app.find_board(3, 4)
            app.click_square(board, 1, 2)
            for key in "ctrl+z", "Escape":
                app.wait_for_board(painted)
                app.wait_for_text("Board copied as the judge’s text")
                self.interrupt(app, board.at(2, 1), board.at(2, 3), key)
            app.wait_for_board(painted)
            app.press("ctrl+z")

    def test_a_drag_and_a_restart_can_be_taken_back(self):
        with driver.App(self.file) as app:
            app.wait_for_text("5 moves")
            app.press("ctrl+e")
            app.click("Got It")
            app.press("Right")
            app.wait_for_text("1 move · Par 5")
            board = app.find_board(3, 4)
            for key in "Escape", "ctrl+z":
                self.interrupt(app, board.at(1, 2), board.at(1, 3), key)
            app.press("Down")
            app.wait_for_text("2 moves · Par 5")
            app.press("ctrl+r")
            app.wait_for_text("0 moves · Par 5")
            app.press("ctrl+z")
            app.wait_for_text("2 moves · Par 5")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
