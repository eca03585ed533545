"""Other keyboard layouts, the keypad, what a screen reader hears of keys, and drags."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import desktop
import driver

KEYCODE_OF_DIGIT = {digit: str(9 + (digit or 10)) for digit in range(10)}
KEYPAD_DOWN, KEYPAD_RIGHT = "88", "85"


class Input(unittest.TestCase):
    def write(self, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return file

    def description(self, app):
        return app.find(re.compile("^Board, ")).description

    def hear(self, app, words):
        app.wait_for(lambda: words in self.description(app), words)
        return self.description(app)

    def test_digits_go_by_the_key_on_azerty(self):
        with driver.App(self.write("2 3\nYEE\nEET\n")) as app:
            app.wait_for_text("3 moves")
            board = app.find_board(2, 3)
            desktop.run("setxkbmap", "fr")
            try:
                app.press(KEYCODE_OF_DIGIT[6])
                self.hear(app, "Brush, River")
                self.assertEqual(app.find_board(2, 3), board)
                app.press("shift+" + KEYCODE_OF_DIGIT[5])
                self.hear(app, "Brush, Steel")

                app.press("ctrl+" + KEYCODE_OF_DIGIT[6])
                app.wait_for(lambda: app.find_board(2, 3) != board, "the view to zoom out")
                app.press(KEYCODE_OF_DIGIT[0])
                app.wait_for(lambda: app.find_board(2, 3) == board, "the board to fit")

                app.activate("win.first-puzzle")
                app.wait_for_text("0 moves · Par 2")
                app.press(KEYCODE_OF_DIGIT[2])
                app.wait_for_text("1 move · Par 2")
            finally:
                desktop.run("setxkbmap", "us")

    def test_keypad_arrows(self):
        with driver.App(self.write("2 3\nYBE\nEET\n")) as app:
            app.wait_for_text("3 moves")
            app.press(KEYPAD_DOWN, KEYPAD_RIGHT)
            self.hear(app, "Row 2, column 2: Empty")
            app.press("ctrl+e", "shift+" + KEYPAD_RIGHT, KEYPAD_RIGHT, KEYPAD_RIGHT, KEYPAD_DOWN)
            app.wait_for_text("Solved in 4 moves")

    def test_choices_and_repeated_refusals_are_heard(self):
        with driver.App(self.write("1 3\nYET\n")) as app:
            app.wait_for_text("2 moves")
            app.press("l")
            self.hear(app, "Line, Brick. ")
            app.press("ctrl+e")
            app.wait_for_text("0 moves · Par 2")
            app.press("Up")
            first = self.hear(app, "Par 2. That move would leave the board")
            app.press("Up")
            app.wait_for(lambda: self.description(app) != first, "the refusal to be said again")
            self.assertEqual(self.description(app).strip(), first.strip())

    def test_a_stroke_past_the_edge_scrolls(self):
        with driver.App(self.write("1 40\nY" + "E" * 38 + "T\n")) as app:
            app.wait_for_text("39 moves")
            app.resize(700, 500)
            app.press(*["ctrl+plus"] * 4)
            canvas = app.locate(app.find(re.compile("^Board, ")))
            self.assertIsNotNone(app.find("Overview of the board"))
            desktop.xdotool("mousemove", *canvas.at(0.9), "mousedown", desktop.LEFT,
                            "mousemove", *canvas.at(1.1))
            app.wait_for_text(re.compile("^5[4-9] moves"))
            desktop.xdotool("mouseup", desktop.LEFT)
            app.press("ctrl+z")

    def drop_a_file(self, *actions):
        """Checks that it opens, and returns whether its source was asked to delete it."""
        command = [sys.executable, Path(__file__).with_name("drag_source.py"),
                   self.write("1 2\nYT\n"), *actions]
        log = self.write("")
        output = self.enterContext(log.open("w"))
        with driver.App() as app, subprocess.Popen(command, stdout=output,
                                                   env={**os.environ, "G_DEBUG": ""}) as source:
            try:
                app.resize(700, 500)
                window = desktop.wait_for(lambda: min(desktop.find_windows(source.pid),
                                                      default=None), "the source")
                desktop.xdotool("windowmove", "--sync", window, 900, 300)
                desktop.drag_and_drop(source.pid, (950, 350), (400, 350),
                                      lambda: "accepted" in log.read_text())
                app.wait_for_text("1 move")
                app.wait_for(lambda: "deletes" in log.read_text(), "the drag to end")
            finally:
                source.terminate()
            desktop.xdotool("windowactivate", "--sync", app.window)
        return "deletes: False" not in log.read_text()

    def test_a_dropped_file_opens_and_stays(self):
        self.assertFalse(self.drop_a_file("MOVE", "COPY"))
        # On X11, GTK as a source does not look at how a drop ended. So only the opening is checked.
        self.drop_a_file("MOVE")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
