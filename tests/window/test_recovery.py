"""Unsaved work outlives a kill, in the real window."""

import re
import resource
import signal
import tempfile
import unittest
from pathlib import Path

import driver
import session


def folder(app):
    return app.home / "knightshift" / "recovery"


def recovery_text(app):
    return "".join(file.read_text() for file in folder(app).glob("*.kshift"))


class Recovery(unittest.TestCase):
    def test_draft_without_a_name(self):
        with driver.App() as app:
            app.set_clipboard("2 4\nS...\n....\n")
            app.press("ctrl+v")
            app.wait_for_text("The board has no goal (G)")
            app.press("Down", "shift+Right")
            app.wait_for(lambda: "S...\nRR..\n" in recovery_text(app), "the recovery file")
            app.kill()

            app.start()
            app.wait_for_text("Your unsaved work was recovered.")
            app.wait_for_text("• Untitled")
            app.wait_for_text("The board has no goal (G)")
            app.press("ctrl+w")
            app.click("Discard")
            app.wait_for_exit()
            self.assertEqual(list(folder(app).iterdir()), [])

    def test_the_last_edit_outlives_a_signal(self):
        for number in signal.SIGTERM, signal.SIGHUP:
            with self.subTest(number), driver.App() as app:
                app.activate("win.duplicate-board")
                app.send_signal(number)
                app.wait_for_exit()
                self.assertEqual(recovery_text(app).count("\n6 8\n"), 2)

    def test_a_failed_write_is_told_and_tried_again(self):
        with driver.App() as app:
            app.limit_file_size(10)
            app.activate("win.duplicate-board")
            app.wait_for_text(re.compile("^Unsaved work would not survive a crash"))
            app.limit_file_size(resource.RLIM_INFINITY)
            app.send_signal(signal.SIGTERM)
            app.wait_for_exit()
            self.assertEqual(recovery_text(app).count("\n6 8\n"), 2)

    def test_the_desktop_hears_of_unsaved_work(self):
        env = {"GDK_DEBUG": "gl-disable,portals"}
        with session.Session() as desktop, driver.App(env=env) as app:
            app.activate("win.duplicate-board")
            app.wait_for(lambda: desktop.reasons == ["There are unsaved boards"], "a reason")
            app.activate("win.undo")
            app.wait_for(lambda: desktop.reasons == [], "the reason to go")

    def test_file_that_changed_meanwhile(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text("1 3\nYET\n")
        with driver.App(file) as app:
            app.wait_for_text("2 moves")
            app.press("Right", "space")
            app.wait_for(lambda: "YBT" in recovery_text(app), "the recovery file")
            app.kill()
            file.write_text("1 2\nYT\n")

            app.start()
            app.wait_for_text("3 moves")
            app.press("ctrl+s")
            app.wait_for_text("The File Has Changed")
            self.assertEqual(file.read_text(), "1 2\nYT\n")
            app.click("Overwrite")
            app.wait_for_text("board.kshift")
            self.assertEqual(file.read_text(), "1 3\nYBT\n")


if __name__ == "__main__":
    unittest.main()
