"""Files that are slow to open, or that change while they are open."""

import os
import re
import tempfile
import unittest
from pathlib import Path

import driver

THREE_BOARDS = "1 3\nYET\n1 4\nYEET\n1 5\nYEEET\n0 0\n"


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "input.txt"
        self.file.write_text(THREE_BOARDS)

    def test_export_over_the_open_file(self):
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            app.press("ctrl+shift+e")
            app.click("Export…", "push button")
            self.assertEqual(app.read_suggested_name("Export To"), "input (copy).txt")
            app.set_clipboard(str(self.file))
            app.press("ctrl+a", "ctrl+v")
            app.wait_for(lambda: app.find_now(re.compile("^_?Replace")) or app.press("Return"),
                         "the question")
            app.press("alt+r")
            app.wait_for_text("“input.txt” has changed on disk.")
            app.wait_for_text("• input.txt")
            self.assertEqual(self.file.read_text(), "1 3\nYET\n0 0\n")

            app.click("Reload", "push button")
            app.wait_for_text("“input.txt” changed on disk, and now has 2 boards fewer.")
            app.click("Undo", "push button")
            app.wait_for_text("• input.txt")
            app.press("ctrl+s")
            app.wait_for_text("input.txt")
            self.assertEqual(self.file.read_text().count("Y"), 3)

    def test_export_as_a_web_page(self):
        page = self.file.with_suffix(".html")
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            app.activate("win.export", "'html'")
            app.wait_for_text(re.compile("^One File of .*kB$"))
            self.assertIsNone(app.find_now("With the Solution"))
            app.click("Export…", "push button")
            self.assertEqual(app.read_suggested_name("Export To"), page.name)
            app.set_clipboard(str(page))
            app.press("ctrl+a", "ctrl+v")
            app.wait_for(lambda: page.exists() or app.press("Return"), "the file")
            app.wait_for_text("Exported")
        self.assertIn('"title":"Board 3"', page.read_text())

    def test_a_change_on_disk_never_replaces_edits_unasked(self):
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            self.file.write_text(THREE_BOARDS.replace("YET", "YRT"))
            app.wait_for_text("No route")

            app.press("Right", "space")
            app.wait_for_text("3 moves")
            self.file.write_text(THREE_BOARDS)
            app.wait_for_text("“input.txt” has changed on disk.")
            app.wait_for_text("3 moves")
            app.click("Reload", "push button")
            app.wait_for_text("2 moves")

            self.file.unlink()
            app.wait_for_text("“input.txt” was moved or deleted.")
            app.wait_for_text("• input.txt")
            app.click("Save", "push button")
            app.wait_for_text("input.txt")
            self.assertEqual(self.file.read_text().count("Y"), 3)

    def open_pipe(self, app):
        pipe = self.folder / "slow"
        os.mkfifo(pipe)
        app.wait_for_text("2 moves")
        app.activate("win.open-uri", repr(pipe.as_uri()))
        app.wait_for_text("Opening “slow”…")
        return pipe

    def test_an_edit_outlasts_a_slow_load(self):
        with driver.App(self.file) as app:
            pipe = self.open_pipe(app)
            app.press("Right", "space")
            app.wait_for_text("3 moves")
            pipe.write_text("1 2\nYT\n")
            app.wait_for_text("“slow” is ready to open.")
            app.wait_for_board("1 3\nYBT\n0 0\n")

            app.click("Open", "push button")
            app.click("Discard")
            app.wait_for_text("1 move")

    def test_a_game_outlasts_a_slow_load(self):
        with driver.App(self.file) as app:
            pipe = self.open_pipe(app)
            app.activate("win.first-puzzle")
            app.wait_for_text("0 moves · Par 2")
            pipe.write_text("1 2\nYT\n")
            app.click("Open", "push button")
            app.wait_for_text("1 move")

    def test_a_slow_load_is_cancelled_or_left_behind(self):
        with driver.App(self.file) as app:
            pipe = self.open_pipe(app)
            app.click("Cancel", "push button")
            app.wait_until_gone("Opening “slow”…")
            pipe.unlink()
            self.open_pipe(app)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
