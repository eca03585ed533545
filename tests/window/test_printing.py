"""A pack on paper, by way of GTK's Print to File, and of a print portal that fails."""

import re
import subprocess
import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import desktop
import driver

FIRST_STEPS = Path(__file__).parents[2] / "data" / "packs" / "1-first-steps.kshift"
PACK = "# pack: Five\n" + "".join(f"\n# title: Road {n}\n1 {n + 2}\nY{'E' * n}T\n"
                                  for n in range(5))


@contextmanager
def print_through_portal(failing_method: str) -> Iterator[driver.App]:
    # GTK itself warns when Print fails, so warnings are not fatal here. GTK 4.8 reads a pointer
    # that it has just freed after the portal's dialog, which Meson's MALLOC_PERTURB_ would spoil.
    env = {"GDK_DEBUG": "gl-disable,portals", "G_DEBUG": "fatal-criticals", "MALLOC_PERTURB_": "0"}
    command = [sys.executable, str(Path(__file__).with_name("print_portal.py")), failing_method]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as portal:
        try:
            assert portal.stdout is not None and portal.stdout.readline() == b"ready\n"
            with driver.App(env=env) as app:
                yield app
                app.kill()  # Quitting would fail the test for that warning.
        finally:
            portal.terminate()


class Printing(unittest.TestCase):
    def test_pack_with_its_answers(self):
        with driver.App() as app:
            app.set_clipboard(PACK)
            app.press("ctrl+v")
            app.wait_for_text("Road 4")
            app.press("ctrl+p")
            app.wait_for_text("Page 1 of 4")
            app.click("With the Solution", "label")
            app.wait_for_text("Page 1 of 7")
            app.invoke("Next Page", "push button")
            app.wait_for_text("Page 2 of 7")

            app.click("Print…", "push button")
            app.click("Print to File")
            app.wait_for_text(re.compile("^Output format"))
            app.press("alt+p")
            printed = app.home / "output.pdf"
            app.wait_for(lambda: printed.exists() and b"%%EOF" in printed.read_bytes(), "the file")
            pages = desktop.run("pdftotext", printed, "-").decode().split("\f")[:-1]

            self.assertEqual(["Answers" in page for page in pages], [False] * 4 + [True] * 3)
            for once in "fewest moves", "Shots fly over rivers", "Jump over holes", "Empty":
                self.assertEqual([page.count(once) for page in pages], [1] + [0] * 6, once)
            for page in pages[3], pages[6]:
                self.assertIn("Road 4", page)
                self.assertIn("Par 5", page)
            app.activate("win.undo")

    def test_a_library_puzzle_prints_alone(self):
        with driver.App(FIRST_STEPS) as app:
            app.wait_for_text("2 moves")
            app.activate("win.first-puzzle")
            app.wait_for_text("0 moves · Par 2")
            app.press("ctrl+p")
            app.wait_for_text("Page 1 of 1")
            app.dismiss_dialog()

    def test_a_portal_that_fails_is_reported(self):
        for method in "PreparePrint", "Print":
            with self.subTest(method), print_through_portal(method) as app:
                for _ in range(2):
                    app.press("ctrl+p")
                    app.click("Print…", "push button")
                    app.wait_for_text("Could Not Print")
                    app.wait_for_text(f"No printer for {method}")
                    app.dismiss_dialog()
                    app.wait_until_gone("Could Not Print")


if __name__ == "__main__":
    unittest.main()
