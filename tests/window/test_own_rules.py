"""Playing under rules that a user defined, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import desktop
import driver

CASES = Path(__file__).parent.parent / "rules" / "cases"
TILES = "# tile .: plain\n# tile S: start\n# tile G: goal\n"
STABLE_ROUTE = [(3, 6), (5, 5), (6, 3), (4, 2), (6, 1), (5, 3), (4, 1), (2, 2), (1, 4), (3, 5),
                (5, 6), (6, 4), (5, 2), (3, 1), (1, 2), (3, 1), (5, 2), (6, 4), (5, 6), (3, 5),
                (1, 4), (2, 2), (4, 1), (5, 3), (6, 1), (4, 2), (2, 1), (1, 3), (2, 5), (4, 6)]


class OwnRules(unittest.TestCase):
    def write(self, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return file

    def hear(self, app, words):
        app.wait_for(lambda: words in app.find(re.compile("^Board, ")).description, words)

    def test_the_locked_stable_by_pointer(self):
        with driver.App(CASES / "locked-stable.kshift") as app:
            app.wait_for_text("30 moves")
            app.activate("win.mode", "'play'")
            app.wait_for_text("0 moves · Par 30")
            app.wait_for_text("Closed unless you have the key.")
            app.wait_for_text("Key: 0")
            board = app.find_board(6, 6)

            for square in STABLE_ROUTE:
                app.click_square(board, *square)
            app.wait_for_text("Solved in 30 moves")
            app.wait_for_text("Perfect: that is par")
            app.wait_for_text("Key: 1")

    def test_arrows_and_the_cursor_across_a_restart(self):
        text = ("# rules: A&B\n# piece <b>: W, D spends <i>\n# item <i>\n" + TILES +
                "# tile +: gives <i>, costs 2\n# tile *: star\n# tile #: wall\n1 5\nS+#G*\n")
        with driver.App(self.write(text)) as app:
            app.wait_for_text("5 moves")
            app.press("ctrl+e")
            app.wait_for_text("<i>: 0")
            app.wait_for_text("Stars left: 1")
            app.press("shift+Right", "Right", "Return")
            app.wait_for_text("That move needs a <i>")
            app.press("Escape", "Right")
            app.wait_for_text("2 moves · Par 5")
            self.hear(app, "Picks up the <i> · 2 moves. <i>: 1 · Stars left: 1")
            app.quit()

            app.start()
            app.click("Continue", "push button")
            app.wait_for_text("2 moves · Par 5")
            app.press("shift+Right", "Right", "Return")
            app.wait_for_text("The goal counts once you have every star")
            app.press("Right", "Left")
            app.wait_for_text("Solved in 5 moves")

    def test_a_skid_is_shown_before_it_is_played_and_heard_in_the_review(self):
        text = ("# rules: Rink\n# piece skater: W\n# item key\n" + TILES + "# tile ~: ice\n"
                "# tile k: gives key\n# tile D: spends key\n2 5\nS~~k.\nD..DG\n")
        with driver.App(self.write(text)) as app:
            app.wait_for_text("3 moves")
            app.activate("win.mode", "'play'")
            app.wait_for_text("Takes the key each time you enter, and is closed without it.")
            self.assertIn("Door. Takes the key", app.find("Got It", "push button").description)
            board = app.find_board(2, 5)

            key = desktop.Rectangle(*board.at(1, 4, 0.3, 0.3), 20, 20)
            unmarked = app.picture(key)
            desktop.hover(board.at(1, 2))
            app.wait_for(lambda: app.picture(key) != unmarked, "a faint piece where the skid ends")

            app.click_square(board, 2, 1)
            self.hear(app, "The door needs a key")
            app.press("shift+Down")
            self.hear(app, "Row 2, column 1: Door · Closed")
            app.click_square(board, 1, 4)
            self.hear(app, "ending on row 1, column 4. Skids · Picks up the key. Key: 1. 1 move")

            app.press("Down", "Right")
            app.wait_for_text("Solved in 3 moves")
            app.wait_for_text("Key: 0")
            app.press("v")
            app.wait_for_text("No mistakes")
            app.press("Right")
            app.wait_for_text("Key: 1")
            self.hear(app, "Picks up the key. Key: 1. 3 moves · Par 3")

    def test_changed_rules_start_afresh(self):
        def play(moves, score):
            file.write_text(f"# rules: Walk\n# piece walker: {moves}\n{TILES}1 5\nS...G\n")
            app.quit()
            app.start()
            app.wait_for_text("4 moves")
            app.press("ctrl+e")
            app.wait_for_text(f"{score} · Par 4")

        file = self.write("1 2\nSG\n")
        with driver.App(file) as app:
            play("W", "0 moves")
            app.press("Right")
            app.wait_for_text("1 move · Par 4")
            play("K", "0 moves")
            play("W", "1 move")

    def test_a_board_past_the_limits_starts_no_game(self):
        items = "".join(f"# item <{name}>: 0 of 99\n" for name in "abcd")
        text = f"# rules: Hoard\n# piece walker: W\n{items}{TILES}1 2\nSG\n"
        with driver.App(self.write(text)) as app:
            app.find(re.compile(r"^Board\b"), "image")
            app.activate("win.mode", "'play'")
            app.wait_for_text("Too Large to Play")
            app.wait_for_text(re.compile("positions.*<a>"))


if __name__ == "__main__":
    unittest.main()
