"""The rules editor's text, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import driver
from test_inventing import INVENTED


class RulesText(unittest.TestCase):
    def write(self, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return file

    def open_text(self, app):
        app.wait_for_text("4 moves")
        app.press("ctrl+shift+r")
        app.wait_for_focus("My Knight")
        app.tab_to("Edit as Text")
        app.press("Return")
        app.wait_for_focus("Rules as Text")

    def test_text_names_its_mistake_and_removing_a_tile_is_undone(self):
        with driver.App(self.write(INVENTED)) as app:
            self.open_text(app)
            app.press("BackSpace", "BackSpace")
            app.wait_for_text(re.compile("^Line 10: .*“ke”"))
            self.assertFalse(app.is_sensitive("Apply"))
            app.press("shift+Home", "BackSpace", "ctrl+Return")
            app.wait_for_text("1 square lost its tile; Undo brings it back")
            app.wait_for_text("No route")
            app.click("Undo", "push button")
            app.wait_for_text("4 moves")

    def test_saving_takes_what_is_typed(self):
        file = self.write(INVENTED)
        with driver.App(file) as app:
            self.open_text(app)
            app.type_text("tile m Swamp: costs 2")
            app.press("ctrl+s")
            app.wait_for(lambda: "Swamp: costs 2" in file.read_text(), "the typed tile")

            # Opened again, the panel shows the row that has the focus.
            app.press("Escape")
            app.wait_for_focus("Edit as Text")
            app.press("Escape", "ctrl+shift+r")
            app.wait_for_focus("My Knight")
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


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
