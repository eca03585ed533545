"""Both programs speak Japanese, with the catalogue that they find in the build folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import driver

LOCALE = "ja_JP.UTF-8"


class Japanese(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # gettext translates nothing in the C locale, and the system may have no other.
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run(["localedef", "-i", "ja_JP", "-f", "UTF-8", cls.folder / LOCALE], check=True)
        cls.env = {"LOCPATH": str(cls.folder), "LC_ALL": LOCALE, "LANGUAGE": "ja"}

    def test_window_counts_moves(self):
        file = self.folder / "board.kshift"
        file.write_text("2 4\nRRS.\nRRGR\n")
        with driver.App(file, env=self.env) as app:
            app.wait_for_text("7 手")

    def test_built_in_packs_are_translated(self):
        with driver.App(env=self.env) as app:
            app.click("最初のパズル", "push button")
            app.wait_for_text("二回の跳躍")
            app.wait_for_text("はじめの一歩 · 1 / 12")
            app.wait_for_text("2 マス進んで 1 マス横へ跳びます。")

    def test_translated_pieces_keep_their_pictures(self):
        file = self.folder / "pawn.kshift"
        file.write_text("2 4\nRRS.\nRRGR\n")
        with driver.App(file, env=self.env) as app:
            app.click("ルールを編集")
            app.click("駒を追加", "push button")
            app.click("ポーン", "push button")
            app.press("ctrl+s")
            app.wait_for(lambda: "looks pawn" in file.read_text(), "the pawn's picture")
        self.assertIn("N, looks knight", file.read_text())

    def test_command_line_explains_an_error(self):
        program = Path(os.environ["KNIGHTSHIFT"]).parent / "cli" / "knightshift-cli"
        result = subprocess.run([program, "dance"], env={**os.environ, **self.env},
                                capture_output=True, encoding="utf-8")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("「dance」というコマンドはありません", result.stderr)


if __name__ == "__main__":
    unittest.main()
