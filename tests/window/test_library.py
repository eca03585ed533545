"""The library, the generator and test sets, through the real window."""

import re
import unittest

import driver


class Library(unittest.TestCase):
    def test_first_puzzle_in_one_click(self):
        with driver.App() as app:
            app.click("First Puzzle", "push button")
            app.wait_for_text(re.compile(r"^0 moves · Par \d"))
            while app.find_now(re.compile("^Solved in"), "label") is None:
                self.follow_hint(app)

            app.click("Next Puzzle")
            app.wait_for_text(re.compile(r"^0 moves · Par \d"))
            app.press("ctrl+l")
            app.wait_for_text(re.compile("^Your best"))
            app.click("All Packs")
            app.wait_for_text(re.compile(r"^1 of \d+ solved"))

    def follow_hint(self, app):
        """Makes the move that the hint names."""
        rows, columns = map(int, re.findall(r"\d+", app.find(re.compile("^Board, ")).name))
        app.activate("win.hint")
        app.activate("win.hint")
        hint = app.find(re.compile("^Next: Row"), "label").name
        board = app.find_board(rows, columns)
        app.click_square(board, *map(int, re.findall(r"\d+", hint)))
        app.wait_until_gone(hint)

    def test_daily_puzzle_can_be_edited_as_a_copy(self):
        with driver.App() as app:
            app.activate("win.daily-puzzle")
            par = app.find(re.compile(r"^0 moves · Par \d"), "label").name.split()[-1]
            app.activate("win.edit-copy")
            app.wait_for_text(f"{par} moves")
            app.press("ctrl+z")

    def test_generate(self):
        with driver.App() as app:
            app.press("ctrl+g")
            par = app.find(re.compile(r"^Par \d"), "label").name.split()[-1]
            app.click("Use", "push button")
            app.wait_for_text("• Untitled")
            app.wait_for_text(f"{par} moves")
            app.activate("win.undo")


if __name__ == "__main__":
    unittest.main()
