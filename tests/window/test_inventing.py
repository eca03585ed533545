"""The rules editor, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import pyatspi

import driver

FOCUSED = pyatspi.STATE_FOCUSED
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

    def get_focus(self, app):
        return next((it for it in app.list_widgets() if it.getState().contains(FOCUSED)), None)

    def wait_for_focus(self, app, name):
        app.wait_for(lambda: (focus := self.get_focus(app)) is not None and focus.name == name,
                     f"the focus on {name}")

    def tab_to(self, app, name):
        """The number of stops differs between versions of GTK. Each must have a name."""
        for _ in range(30):
            before = self.get_focus(app)
            app.press("Tab")
            app.wait_for(lambda: self.get_focus(app) not in (before, None), "the focus to move")
            reached = self.get_focus(app).name
            self.assertNotRegex(reached, "^($|Gtk|Adw|Ks)")
            if reached == name:
                return
        self.fail(f"Tab does not reach {name}")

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
            self.wait_for_focus(app, "Knight")
            app.press("Tab", "Tab", "Return")
            app.wait_for_text("Choose another piece")
            app.press("Tab", "Down", "Down", "Down", "Right", "Right")
            self.wait_for_focus(app, "1 left")
            app.press("space")
            app.wait_for_text("My Knight · 3 × 5")
            app.press("Tab")
            self.wait_for_focus(app, "A click sets all directions")
            app.find_board(3, 5)

            # A name counts even if Enter is not pressed.
            self.tab_to(app, "Add More Moves")
            app.press("Tab", "ctrl+a")
            app.type_text("centaur")
            app.press("Escape")
            self.wait_for_focus(app, "Centaur")
            app.press("Escape")
            app.wait_until_gone("Close the Rules")
            app.press("ctrl+c")
            app.wait_for(lambda: "piece centaur: WN\n" in (app.get_clipboard() or ""), "the moves")
            app.press("ctrl+z", "ctrl+z")

    def test_text_names_its_mistake_and_removing_a_tile_is_undone(self):
        with driver.App(self.write(INVENTED)) as app:
            app.wait_for_text("4 moves")
            app.press("ctrl+shift+r")
            self.wait_for_focus(app, "My Knight")
            self.tab_to(app, "Edit as Text")
            app.press("Return")
            self.wait_for_focus(app, "Rules as Text")
            app.press("BackSpace", "BackSpace")
            app.wait_for_text(re.compile("^Line 10: .*“ke”"))
            self.assertFalse(app.is_sensitive("Apply"))
            app.press("shift+Home", "BackSpace", "ctrl+Return")
            app.wait_for_text("1 square lost its tile; Undo brings it back")
            app.wait_for_text("No route")
            app.click("Undo", "push button")
            app.wait_for_text("4 moves")

    def open_text(self, app):
        app.wait_for_text("4 moves")
        app.press("ctrl+shift+r")
        self.wait_for_focus(app, "My Knight")
        self.tab_to(app, "Edit as Text")
        app.press("Return")
        self.wait_for_focus(app, "Rules as Text")

    def test_saving_takes_what_is_typed(self):
        file = self.write(INVENTED)
        with driver.App(file) as app:
            self.open_text(app)
            app.type_text("tile m Swamp: costs 2")
            app.press("ctrl+s")
            app.wait_for(lambda: "Swamp: costs 2" in file.read_text(), "the typed tile")

            # Opened again, the panel shows the row that has the focus.
            app.press("Escape")
            self.wait_for_focus(app, "Edit as Text")
            app.press("Escape", "ctrl+shift+r")
            self.wait_for_focus(app, "My Knight")
            app.click("Rename, or start from other rules", "label")
            app.wait_for_text("Start From")
            app.type_text("Marsh")
            app.press("ctrl+s")
            app.wait_for(lambda: "# rules: Marsh" in file.read_text(), "the typed name")

    def test_a_text_with_a_mistake_is_kept_until_it_is_discarded(self):
        file = self.write(INVENTED)
        with driver.App(file) as app:
            self.open_text(app)
            app.type_text("tile m Swamp: cots 2")
            app.press("Escape")
            app.wait_for_text("Your text is not applied. Show it")
            app.press("F6", "ctrl+shift+r", "ctrl+shift+r")
            app.click("The floor is ice", "label")
            app.press("ctrl+s")
            app.wait_for_text("The rules that you typed are not saved")
            app.wait_for(lambda: "tile .: plain" in file.read_text(), "the saved file")

            app.press("ctrl+q")
            app.wait_for_text("Discard the Rules That You Typed?")
            app.dismiss_dialog()
            app.wait_for_text(re.compile("^Line 11: .*“cots”"))
            app.press("Left", "Left", "Left", "Left", "s")
            app.wait_for_text(re.compile("^The rules have changed"))
            app.click("Revert", "push button")
            app.wait_until_gone(re.compile("^The rules have changed"))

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
            self.wait_for_focus(app, "Knight")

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
