"""The rules editor, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import driver

BOARD = "3 5\n.....\n.....\nS...G\n"
INVENTED = """\
# rules: My Knight
#   piece walker: W
#   piece mini-bishop: F
#   item key
#   tile .: ice
#   tile R Red: swaps
#   tile S: start
#   tile G: goal, needs key
#   tile X: hole
#   tile k Key: gives key
3 5
..k..
.....
S...G
"""


class Inventing(unittest.TestCase):
    def write(self, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return file

    def test_invent_paint_save_open_and_win(self):
        file = self.write(BOARD)
        with driver.App(file) as app:
            app.wait_for_text("2 moves")
            app.click("Edit Rules")
            app.click("Jumps 2 squares one way and 1 sideways.", "label")
            app.click("Choose another piece", "label")
            app.click("Walker", "push button")
            app.wait_for_text("4 moves")
            app.click("Back", "push button")
            app.click("The floor is ice", "label")
            app.wait_for_text("1 move")
            app.click("Add a Tile", "push button")
            app.click("Key and Locked Goal", "push button")
            app.wait_for_text("No square gives the key that “Goal” needs")
            app.click_square(app.find_board(3, 5), 1, 3)
            app.wait_for_text("4 moves")
            app.press("ctrl+s")
            app.wait_for(lambda: file.read_text() == INVENTED, "the saved file")

        with driver.App(file, "--play") as app:
            app.wait_for_text(re.compile("Par 4"))
            app.press("Up", "Right", "Right", "Down")
            app.wait_for_text("Perfect: that is par")

    def test_by_keyboard_in_a_narrow_window(self):
        with driver.App(self.write(BOARD)) as app:
            app.wait_for_text("2 moves")
            app.resize(300, 700)
            app.press("ctrl+shift+r")
            app.wait_for_focus("Knight")
            app.press("Tab", "Tab", "Return")
            app.wait_for_text("Choose another piece")
            app.press("Tab", "Down", "Down", "Down", "Right", "Right")
            app.wait_for_focus("1 left")
            app.press("space")
            app.wait_for_text("My Knight · 3 × 5")
            app.press("Tab")
            app.wait_for_focus("A click sets all directions")
            app.find_board(3, 5)

            # A name counts even if Enter is not pressed.
            app.tab_to("Add More Moves")
            app.press("Tab", "ctrl+a")
            app.type_text("centaur")
            app.press("Escape")
            app.wait_for_focus("Centaur")
            app.press("Escape")
            app.wait_until_gone("Close the Rules")
            app.press("ctrl+c")
            app.wait_for(lambda: "piece centaur: WN\n" in (app.get_clipboard() or ""), "the moves")
            app.press("ctrl+z", "ctrl+z")

    def test_the_grid_keeps_its_size_and_f6_leaves_it(self):
        with driver.App(self.write(BOARD)) as app:
            app.click("Edit Rules")
            app.click("Jumps 2 squares one way and 1 sideways.", "label")
            app.click("3 up, 1 left")
            app.wait_for_text("My Knight · 3 × 5")
            self.assertIsNone(app.find_now("4 up"))
            app.click("Grid size", "label")
            app.wait_for_text("9 × 9")
            app.press("Down", "Return")
            app.find("4 up")

            app.press("F6", "Right")
            app.wait_for_text(re.compile("^Row "))
            app.press("F6")
            app.wait_for_focus("Knight")
            app.press("ctrl+z")

    def test_the_tank_is_edited_without_its_shots(self):
        with driver.App(self.write("1 3\nYBT\n")) as app:
            app.wait_for_text("3 moves")
            app.press("ctrl+shift+r")
            app.click("Edit a Copy Without Shots", "push button")
            app.wait_for_text("Costs 2 moves to enter.")
            app.wait_for_text("3 moves")
            app.click("Costs 2 moves to enter.", "label")
            app.click("Costs", "label")
            app.wait_for_text("9")
            app.press("End", "Return")
            app.wait_for_text("10 moves")
            app.press("ctrl+z", "ctrl+z")
            app.wait_for_text("Shots Cannot Be Edited")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
