"""Playing, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import desktop
import driver


class Playing(unittest.TestCase):
    def write(self, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return file

    def test_knight_by_pointer(self):
        text = "4 4\n...G\n.RR.\n.RR.\nS...\n"
        with driver.App(self.write(text)) as app:
            app.wait_for_text("3 moves")
            app.press("ctrl+e")
            app.wait_for_text("0 moves · Par 3")
            board = app.find_board(4, 4)

            app.click_square(board, 3, 1)
            app.wait_for_text(re.compile("A knight jumps two squares"))
            app.click_square(board, 2, 2)
            app.wait_for_text("1 move · Par 3")
            app.drag_squares(board, (2, 2), (3, 3))
            app.click_square(board, 1, 4)
            app.wait_for_text("Solved in 3 moves")
            app.wait_for_text("Perfect: that is par")

            app.press("ctrl+e")
            app.wait_for_board(text)

    def test_tank_by_keys_across_a_restart(self):
        with driver.App(self.write("3 4\nYBEB\nEERE\nSSTE\n")) as app:
            app.wait_for_text("8 moves")
            app.press("ctrl+e", "Down", "Up", "shift+Right", "shift+Right")
            app.wait_for_text("4 moves · Par 8")
            app.quit()

            app.start()
            app.click("Continue", "push button")
            app.wait_for_text("4 moves · Par 8")
            app.press("Right", "Right", "Right", "Down", "Down", "Left")
            app.wait_for_text("Solved in 10 moves")
            app.press("v")
            app.wait_for_text("Move 1 wasted 2 moves")
            app.wait_for_text("Mistake 1 of 1")
            app.press("Escape")
            app.click("Review", "push button")
            app.click("Retry", "push button")
            app.wait_for_text("0 moves · Par 8")

    def test_the_arrows_play_on_after_the_menu(self):
        with driver.App(self.write("1 4\nYEET\n")) as app:
            app.wait_for_text("3 moves")
            app.press("ctrl+e")
            app.wait_for_text("0 moves · Par 3")
            app.open_menu("Main Menu", "About Knightshift")
            app.press("Escape")
            app.wait_until_gone("About Knightshift", "menu item")
            app.press("Right", "Right", "Right")
            app.wait_for_text("Solved in 3 moves")

    def test_a_narrow_window_has_the_rules_in_its_panel_and_room_for_a_tip(self):
        tip = "A depot fills you up to three shells. A brick takes one every time."
        with driver.App(self.write(f"# notes: {tip}\n1 4\nYEET\n")) as app:
            app.wait_for_text("3 moves")
            app.resize(360, 640)
            app.press("ctrl+e")
            app.click("Got It", "push button")
            app.wait_until_gone("Got It", "push button")
            canvas = app.find(re.compile(r"^Board\b"), "image")
            area = app.locate(canvas)
            two_lines = app.locate(app.find(tip, "label")).height
            app.press("Right")
            one_line = app.locate(app.find("Arrows move, and Shift+arrow fires", "label")).height
            self.assertGreater(two_lines, 1.5 * one_line)
            self.assertEqual(app.locate(canvas), area)
            app.press("F9")
            app.find("Got It", "push button")

    def test_key_1_plays_a_hinted_shot_or_move(self):
        with driver.App(self.write("1 3\nYBT\n")) as app:
            app.wait_for_text("3 moves")
            app.press("ctrl+e")
            app.wait_for_text("0 moves · Par 3")
            for hint in ("Fire right", "Row 1, column 2", "Row 1, column 3"):
                app.press("h", "h")
                app.wait_for_text(f"Next: {hint}")
                app.press("1")
            app.wait_for_text("Solved in 3 moves")

    def test_a_plan_is_drawn_and_wiped_and_mistakes_are_visited(self):
        with driver.App(self.write("2 4\nYEET\nEEEE\n")) as app:
            app.wait_for_text("3 moves")
            app.activate("win.mode", "'play'")
            app.wait_for_text("0 moves · Par 3")
            board = app.find_board(2, 4)
            middle = board.at(2, 3)
            plain = app.pixel(middle)
            app.drag_squares(board, (2, 2), (2, 4), button=desktop.RIGHT)
            app.wait_for(lambda: app.pixel(middle) != plain, "the arrow")
            app.click_square(board, 2, 4)
            app.wait_for(lambda: app.pixel(middle) == plain, "the arrow to go")

            desktop.xdotool("keydown", "shift")
            app.click_square(board, 1, 2)
            desktop.xdotool("keyup", "shift")
            app.press("Right", "Down", "Up", "Right", "Right")
            app.wait_for_text("Solved in 6 moves")
            app.press("v")
            app.wait_for_text("Move 1 wasted 1 move")
            app.press("Down")
            app.wait_for_text("Mistake 2 of 2")
            app.press("Escape")
            app.click("Try for Par", "push button")
            app.wait_for_text("0 moves · Par 3")


if __name__ == "__main__":
    unittest.main()
