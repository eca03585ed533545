"""The main job, through the real window: paint a board, read its optimum, export it."""

import re
import tempfile
import unittest
from pathlib import Path

import desktop
import driver

PLAIN_BOARD = "4 4\n...G\n....\n....\nS...\n"
RED_BOARD = "4 4\n...G\n.RR.\n.RR.\nS...\n"


class Editing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "board.kshift"
        self.file.write_text(PLAIN_BOARD)

    def save(self, app):
        before = self.file.read_text()
        app.press("ctrl+s")
        app.wait_for(lambda: self.file.read_text() != before, "the file to be saved")

    def test_paint_export_and_open_again(self):
        exported = self.folder / "judge.txt"

        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            board = app.find_board(4, 4)
            app.press("2")
            app.drag_squares(board, (2, 2), (2, 3))
            app.drag_squares(board, (3, 3), (3, 2))
            app.wait_for_text("3 moves")

            app.press("ctrl+shift+e")
            app.wait_for_text(RED_BOARD.strip())
            app.click("Export…", "push button")
            app.choose_file("Export To", exported)
            app.wait_for_text("Exported")
            self.assertEqual(exported.read_text(), RED_BOARD)
            self.save(app)
            app.quit()

            app.start()
            app.wait_for_text("3 moves")
            app.wait_for_board(RED_BOARD)

    def test_keys_work_after_a_submenu(self):
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            app.click("Board Menu")
            app.invoke("Rotate and Flip", "menu item")
            app.invoke("Rotate Right", "menu item")
            app.wait_for_board("4 4\nS...\n....\n....\n...G\n")
            app.press("ctrl+z")
            app.wait_for_board(PLAIN_BOARD)

    def test_board_stays_put_when_it_leaves_the_judges_limits(self):
        with driver.App(self.file) as app:
            app.activate("win.show-judge-checks")
            app.activate("win.show-panel")
            app.wait_for_text("Steps")
            board = app.find_board(4, 4)
            app.press("5")
            app.click_square(board, 2, 3)
            app.wait_for_text("Outside the judge’s limits")
            self.assertEqual(app.find_board(4, 4), board)
            app.press("ctrl+z")

    def test_picking_and_dragging_the_boards_of_a_pack(self):
        boards = {"One": "1 2\nYT\n", "Two": "1 3\nYET\n", "Three": "1 4\nYEET\n"}
        self.file.write_text("".join(f"# title: {name}\n{text}\n" for name, text in boards.items()))
        with driver.App(self.file) as app:
            x, y = app.locate(app.find(re.compile("^One, Par"))).at()
            app.drag_and_drop((x, y), (x, y + 350))
            app.wait_for_text("• board.kshift")
            self.save(app)
            titles = re.findall("title: (.*)", self.file.read_text())
            self.assertEqual(titles, ["Two", "Three", "One"])

            app.resize(360, 640)
            app.click("Boards")
            app.click("Three", "label")
            app.wait_for_text("3 moves")

    def test_own_board_becomes_a_test(self):
        tests = self.folder / "tests"
        tests.mkdir()
        with driver.App(self.file) as app:
            app.set_clipboard("3 4\nYBEB\nEERE\nSSTE\n0 0\n")
            app.press("ctrl+v")
            app.activate("win.show-panel")
            app.activate("win.panel-page", "'insights'")
            app.activate("win.show-judge-checks")
            app.wait_for_text(re.compile("^This board catches .*crosses-rivers"))

            app.activate("win.export-test-set")
            app.invoke("Export…", "push button")
            app.choose_file("Folder for the Tests", tests)
            app.wait_for_text(re.compile("^The tests are in “tests”"))
            app.dismiss_dialog()
            self.assertEqual([file.read_text() for file in tests.rglob("*.out")], ["8\n"])
            app.activate("win.undo")

    def test_bad_and_doubtful_text(self):
        with driver.App(self.file) as app:
            app.wait_for_text("2 moves")
            app.set_clipboard("2 3\nS.G\n.Q.\n")
            app.press("ctrl+v")
            app.wait_for_text(re.compile("Line 3, column 2"))
            app.wait_for_text(".Q. ")
            app.press("Escape")
            app.wait_until_gone(".Q. ")
            app.wait_for_board(PLAIN_BOARD)

            app.set_clipboard("1 2\nYT\n0 0\nmore\n")
            app.press("ctrl+v")
            app.wait_for_text(re.compile("Line 4, column 1"))
            app.wait_for_text("1 move")
            app.press("ctrl+z")

    def test_paste_erase_and_undo(self):
        with driver.App(self.file, dark=True) as app:
            app.wait_for_text("2 moves")
            app.set_clipboard("3 4\nYBEB\nEERE\nSSTE\n0 0\n")
            app.press("ctrl+v")
            app.wait_for_text("8 moves")

            board = app.find_board(3, 4)
            app.click_square(board, 2, 3, desktop.RIGHT)
            app.wait_for_text("4 moves")
            app.press("5")
            app.drag_squares(board, (2, 3), (2, 4))
            app.wait_for_text("No route")

            app.press("ctrl+z", "ctrl+z")
            app.wait_for_text("8 moves")
            app.press("ctrl+shift+z")
            app.wait_for_text("4 moves")
            self.save(app)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
