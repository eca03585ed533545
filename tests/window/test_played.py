"""Games that are copied, pasted and opened as text."""

import re
import tempfile
import unittest
from pathlib import Path

import driver

BOARD = "2 3\nYBT\nESS\n"
PACK = f"# title: Wall\n{BOARD}\n1 4\nYEET\n"
FRIENDS_WIN = f"# played: 2,1 1,1 fire-right 1,2 1,3\r\n# title: Wall\r\n{BOARD}"
STORED = Path(__file__).parents[1] / "stored" / "pack-3-played.kshift"
ADD = "Add This Board to Your Pack"


def review_pasted(app, text):
    app.set_clipboard(text)
    app.press("ctrl+v")
    app.click("Review Game", "push button")
    app.find_dialog()
    app.wait_for_text("Pasted Game")


class Played(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "pack.kshift"
        self.file.write_text(PACK)

    def test_copy_my_moves(self):
        with driver.App("--play", self.file) as app:
            app.wait_for_text("0 moves · Par 3")
            self.assertFalse(app.is_enabled("copy-moves"))
            app.press("shift+Right", "Right")
            app.wait_for_text("2 moves · Par 3")
            app.open_menu("Main Menu", "Copy and Paste")
            app.invoke("Copy and Paste", "menu item")
            app.invoke("Copy My Moves", "menu item")
            app.wait_for_text("Moves copied with the board")
            self.assertEqual(app.get_clipboard(),
                             f"# title: Wall\n# played: fire-right 1,2\n{BOARD}")

            app.activate("win.first-puzzle")
            app.wait_for_text("0 moves · Par 2")
            self.assertFalse(app.is_enabled("copy-moves"))
            app.press("h", "h")
            app.wait_for_text(re.compile("^Next: "))
            app.press("1")
            app.wait_for_text("1 move · Par 2")
            app.activate("win.copy-moves")
            app.wait_for(lambda: re.search(r"(?s)Two Leaps\n.*# played: \d,\d\n",
                                           app.get_clipboard()), "the library's game")
            app.press("ctrl+e")
            app.wait_for(lambda: not app.is_enabled("copy-moves"), "the command to go")

    def test_a_damaged_game_says_why_its_board_was_pasted(self):
        with driver.App(self.file) as app:
            app.wait_for_text("3 moves")
            app.set_clipboard("# played: 1,2 1,4\n1 5\nYEEET\n")
            app.press("ctrl+v")
            app.wait_for_text(re.compile("^Those moves are no legal game"))
            app.wait_for_text("4 moves")
            app.press("ctrl+z")
            app.wait_for_text("3 moves")

    def test_a_review_leaves_the_users_own_game_and_progress(self):
        with driver.App("--play", self.file) as app:
            app.wait_for_text("0 moves · Par 3")
            app.press("shift+Right", "Right", "ctrl+z")
            app.wait_for_text("1 move · Par 3")

            review_pasted(app, FRIENDS_WIN)
            app.wait_for_text("Solved in 5 moves · Wall")
            app.wait_for_text("Mistake 1 of 1")
            app.wait_for_text("Move 1 wasted 2 moves")
            self.assertIsNone(app.find_now(ADD))
            app.press("ctrl+r", "ctrl+z", "v", "Right")
            app.wait_for_text("Move 2 wasted nothing")
            app.dismiss_dialog()

            app.press("ctrl+shift+z")
            app.wait_for_text("2 moves · Par 3")
            app.quit()
            progress = (app.home / "knightshift" / "progress.ini").read_text()
            self.assertIn("\nmoves=", progress)
            self.assertNotIn("best", progress)
            self.assertNotIn("played", progress)

    def test_a_review_leaves_unsaved_edits_and_their_history(self):
        with driver.App(self.file) as app:
            board = app.find_board(2, 3)
            app.press("1")
            app.click_square(board, 1, 2)
            app.wait_for_board("2 3\nYET\nESS\n0 0\n")

            review_pasted(app, FRIENDS_WIN)
            app.wait_for_text("Move 1 wasted 2 moves")
            app.click("End Review", "push button")
            app.wait_until_gone("Pasted Game")
            app.wait_for_board("2 3\nYET\nESS\n0 0\n")
            app.press("ctrl+z")
            app.find("pack.kshift – Knightshift")
            self.assertFalse(app.is_enabled("undo"))

    def test_an_unfinished_game_in_the_library_and_its_board(self):
        with driver.App(self.file) as app:
            app.press("ctrl+l")
            app.wait_for_text("Daily Puzzle")
            app.set_clipboard("# played: 1,1\n1 3\nYET\n")
            app.press("ctrl+v")
            app.wait_for_text(re.compile("^That text has no game"))

            review_pasted(app, "# played: 1,3 1,2\n1 4\nEYET\n")
            app.wait_for_text("Unfinished after 2 moves")
            app.wait_for_text("Move 2 wasted 2 moves")
            app.click(ADD, "push button")
            app.wait_until_gone("Pasted Game")
            app.press("ctrl+s")
            app.find("pack.kshift – Knightshift")
            self.assertEqual(self.file.read_text(), PACK.replace("1 4\n", "1 4\nEYET\n\n1 4\n"))

    def test_a_file_offers_the_game_of_each_board(self):
        with driver.App(STORED) as app:
            app.wait_for_text("Your pack has a recorded game of 6 moves.")
            app.press("ctrl+Page_Down")
            app.wait_for_text("Your pack has a recorded game of 5 moves.")
            for _ in range(2):
                app.click("Review Game", "push button")
                app.wait_for_text("Recorded Game")
                app.wait_for_text("Move 1 wasted 2 moves")
                app.dismiss_dialog()

            app.activate("win.open-uri", repr(self.file.as_uri()))
            app.find("pack.kshift – Knightshift")
            app.wait_until_gone("Review Game", "push button")

    def test_quitting_from_the_review_of_a_long_game(self):
        with driver.App(self.file) as app:
            app.find_board(2, 3)
            review_pasted(app, "# played:" + " 2,1 1,1" * 5000 + "\n" + BOARD)
            app.wait_for_text("Mistake 1 of 5000")
            app.quit()


if __name__ == "__main__":
    unittest.main()
