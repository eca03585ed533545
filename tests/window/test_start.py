"""Where the window starts, what a pack says of itself, and Help."""

import re
import tempfile
import unittest
from pathlib import Path

import driver

PACK = "# title: One\n1 3\nYBT\n\n# title: Two\n1 2\nYT\n"


class Start(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "pack.kshift"
        self.file.write_text(PACK)

    def restart(self, app):
        app.quit()
        app.start(plain=True)

    def test_a_plain_start_returns(self):
        with driver.App(self.file) as app:
            app.click("Two", "label")
            app.wait_for_text("1 move")
            self.restart(app)
            app.wait_for_text("1 move")

            app.click("Library")
            app.wait_for_text("First Steps")
            self.restart(app)
            app.wait_for_text("First Steps")
            app.click("Edit")
            app.wait_for_text("1 move")

            app.quit()
            self.file.unlink()
            app.start(plain=True)
            app.wait_for_text("First Steps")
            self.assertIsNone(app.find_now(role="dialog"))

    def test_details_make_a_pack_to_send(self):
        with driver.App(self.file) as app:
            app.wait_for_text("Par 3 · Easy")
            app.press("F2")
            app.find_dialog()
            app.press("Tab")
            app.type_text("Ann")
            app.wait_for_text("Open in Play")
            switches = [node for node in app.list_widgets()
                        if driver.get_role(node) in ("check box", "switch")]
            switches[-1].queryAction().doAction(0)
            app.invoke("Apply", "push button")
            app.wait_for_text("• pack.kshift")
            app.activate("win.save")
            app.wait_for_text("pack.kshift")
            self.assertEqual(self.file.read_text(),
                             "# open: play\n\n" + re.sub("(One|Two)", r"\1\n# author: Ann", PACK))
            app.quit()

            app.start()
            app.wait_for_text("0 moves · Par 3")
            app.press("ctrl+e", "F9")
            app.wait_for_text("The Route Is Hidden")
            app.click("Show Route", "push button")
            app.wait_for_text("Fire right")

    def test_play_option(self):
        other = self.folder / "other.kshift"
        other.write_text("1 5\nYEEET\n")
        with driver.App("--play", self.file) as app:
            app.wait_for_text("0 moves · Par 3")
            app.press("shift+Right", "Right", "Right")
            app.find("Won at par")
            app.open_again("--play", other)
            app.wait_for_text("0 moves · Par 4")

    def test_help_hands_the_manual_to_a_browser(self):
        copy = self.folder / "seen.html"
        with driver.App() as app:
            (app.home / "applications").mkdir()
            (app.home / "applications" / "browser.desktop").write_text(
                f"[Desktop Entry]\nType=Application\nName=Browser\nExec=cp %f {copy}\n")
            (app.home / "mimeapps.list").write_text(
                "[Default Applications]\ntext/html=browser.desktop\n")
            app.press("F1")
            app.wait_for(lambda: copy.exists() and "</html>" in copy.read_text(), "the manual")
        for part in '<a href="#format/saving"', 'id="format/saving"', 'src="data:image/png':
            self.assertTrue(part in copy.read_text(), part)


if __name__ == "__main__":
    unittest.main()
