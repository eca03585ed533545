"""Editing boards under users' rules, through the real window."""

import re
import tempfile
import unittest
from pathlib import Path

import pyatspi

import driver

NAME = "<b>&_%s"
DEFINITION = f"""\
# rules: {NAME}
#   piece mole: fWsW
#   tile .: plain
#   tile S: start
#   tile G: goal
#   tile @: portal
#   tile m {NAME}: costs 4
"""
BOARD = DEFINITION + "2 4\n....\nSmmG\n"
KNIGHT = "3 3\nS..\n..G\n...\n"
MANY_TILES = DEFINITION + "".join(f"#   tile {letter} Bog {letter}: costs 2\n"
                                  for letter in "ABCDEFHIJKLMNOPQRTU")


class UserRules(unittest.TestCase):
    def open(self, text=BOARD):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(text)
        return driver.App(file)

    def test_steps_count_the_cost(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.press("period", "period")
            app.wait_for_text("Move 8")

    def test_all_24_tiles_are_in_reach_in_a_narrow_window(self):
        def is_set(name, state):
            return app.find(name).getState().contains(state)

        with self.open(MANY_TILES + "1 3\nS.G\n") as app:
            app.wait_for_text("2 moves")
            app.resize(360, 640)
            window = app.picture().area
            self.assertLessEqual(window.width, 360)
            for name in ("Bog C", "Bog L", "Bog U"):
                button = app.locate(app.find(name))
                self.assertLessEqual(button.x + button.width, window.x + window.width)

            board = app.find_board(1, 3)
            for keys, row in ((["1", "bracketleft"], "SUG"), (["9", "bracketright"], "SEG")):
                app.press(*keys)
                app.click_square(board, 1, 2)
                app.wait_for_board(f"{MANY_TILES}1 3\n{row}\n")

            def tab_to_palette():
                app.press("shift+Tab")
                return is_set("Bog E", pyatspi.STATE_FOCUSED)

            app.wait_for(tab_to_palette, "the chosen tile to have the focus")
            app.press("Down", "Right", "space")
            app.wait_for(lambda: is_set("Bog O", pyatspi.STATE_FOCUSED), "the tile below")
            app.click_square(board, 1, 2)
            app.wait_for_board(MANY_TILES + "1 3\nSOG\n")
            app.press("ctrl+z", "ctrl+z", "ctrl+z")

    def test_a_draft_says_what_to_do(self):
        with self.open(DEFINITION + "1 4\nS@.G\n") as app:
            app.click("What to Do")
            app.wait_for_text("Paint a second one, where the piece is to come out.")
            app.press("Escape")
            app.click("Portal")
            app.click_square(app.find_board(1, 4), 1, 3)
            app.wait_for_text("2 moves")
            app.wait_until_gone("What to Do")
            app.press("ctrl+z")

    def test_copies_keep_their_rules_in_a_mixed_pack(self):
        def copy_to(key, moves):
            app.press("ctrl+c", key)
            app.wait_for_text(moves)
            app.press("ctrl+v")

        with self.open(KNIGHT + "\n" + BOARD) as app:
            app.wait_for_text("1 move")
            copy_to("ctrl+Page_Down", "9 moves")  # These letters would fit the mole's rules too.
            app.wait_for_text("1 move")
            app.wait_for_board(KNIGHT)
            app.press("ctrl+z")
            app.wait_for_text("9 moves")

            copy_to("ctrl+Page_Up", "1 move")
            app.wait_for_text("9 moves")
            app.wait_for_board(BOARD)
            app.press("ctrl+z")

    def test_copied_squares_go_only_where_the_rules_have_their_tiles(self):
        edited = DEFINITION.replace("#   tile @: portal\n", "")
        pack = BOARD + "\n# rules: knight\n" + KNIGHT + "\n" + edited + "2 4\n....\nS..G\n"
        with self.open(pack) as app:
            app.wait_for_text("9 moves")
            board = app.find_board(2, 4)
            app.press("s")
            app.drag_squares(board, (2, 2), (2, 3))
            app.press("ctrl+c")
            app.click_square(board, 1, 1)
            app.press("ctrl+v")
            app.wait_for(lambda: app.is_enabled("undo"), "the paste")
            app.press("ctrl+Page_Down")
            app.wait_for_text("1 move")
            app.press("ctrl+v")
            app.wait_for_text("Those squares have a tile that these rules lack")
            app.press("ctrl+Page_Down")
            app.wait_for_text("3 moves")
            app.click_square(app.find_board(2, 4), 1, 3)
            app.press("ctrl+v")
            app.wait_for(lambda: app.find_now(re.compile("column 3: <b>")), "the paste")
            app.press("Escape")
            app.wait_for_board(edited + "2 4\n..mm\nS..G\n")
            app.press("ctrl+z")
            app.press("ctrl+Page_Up")
            app.press("ctrl+Page_Up")
            app.wait_for_board(DEFINITION + "2 4\nmm..\nSmmG\n")
            app.press("ctrl+z")

    def test_a_draft_outlives_a_crash_with_its_rules(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.press("Right", "4", "space")
            app.wait_for_text("The portal (@) at row 1, column 2 has no twin")
            self.assertFalse(app.is_enabled("improve"))
            folder = app.home / "knightshift" / "recovery"
            app.wait_for(lambda: any(".@.." in it.read_text() for it in folder.glob("*.kshift")),
                         "the recovery file")
            app.kill()

            app.start()
            app.wait_for_text("The portal (@) at row 1, column 2 has no twin")
            app.wait_for_board(DEFINITION + "2 4\n.@..\nSmmG\n")
            app.press("ctrl+w")
            app.click("Discard")
            app.wait_for_exit()

    def test_there_is_no_judge(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.show-judge-checks")
            app.activate("win.show-panel")
            app.activate("win.panel-page", "'insights'")
            app.wait_for_text("Matters")
            self.assertIsNone(app.find_now("Wrong Solutions"))
            self.assertIsNone(app.find_now("Outside the Judge’s Limits"))
            app.activate("win.export-test-set")
            app.wait_for_text(re.compile(f"^The puzzle “{NAME}” has no judge"))
            app.dismiss_dialog()

    def test_turning_says_when_it_changes_the_puzzle(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.transform", "'left-right'")
            app.wait_for_board(DEFINITION + "2 4\n....\nGmmS\n")
            self.assertIsNone(app.find_now(re.compile("changes the puzzle")))
            app.activate("win.transform", "'top-bottom'")
            app.wait_for_text(re.compile("changes the puzzle"))
            app.wait_for_text("9 moves")
            app.press("ctrl+z", "ctrl+z")

    def test_a_new_board_has_the_same_rules(self):
        with self.open() as app:
            app.wait_for_text("9 moves")
            app.activate("win.add-board")
            app.click("Add", "push button")
            app.wait_for_text("4 moves")
            app.wait_for_board(DEFINITION + "2 4\n...G\nS...\n")
            app.press("ctrl+z")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
