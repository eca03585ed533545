"""The view, through the real window: fast strokes, zooming, panning and the minimap."""

import tempfile
import unittest
from pathlib import Path

import desktop
import driver

MINIMAP = "Overview of the board"
PLAIN_BOARD = "6 8\n.......G\n" + "........\n" * 4 + "S.......\n"
ZIGZAG = [(2, 2), (5, 2), (5, 4), (2, 4), (2, 6), (5, 6), (5, 8)]
ZIGZAG_BOARD = "6 8\n.......G\n.R.RRR..\n.R.R.R..\n.R.R.R..\n.RRR.RRR\nS.......\n"
DOTTED_BOARD = "6 8\n.......G\n..R.....\n" + "........\n" * 3 + "S.......\n"


def zoom(point, button, notches):
    desktop.xdotool("mousemove", *point, "keydown", "ctrl", "click", "--repeat", notches, button,
                    "keyup", "ctrl")


class View(unittest.TestCase):
    def setUp(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.kshift"
        file.write_text(PLAIN_BOARD)
        self.app = self.enterContext(driver.App(file))
        self.board = self.app.find_board(6, 8)
        self.app.press("2")

    def expect_edit(self, text):
        """Checks that one edit made this board, and undoes it."""
        self.app.wait_for_board(text)
        self.app.press("ctrl+z")
        self.app.wait_for_board(PLAIN_BOARD)

    def test_fast_drag_keeps_every_corner(self):
        self.app.drag_squares(self.board, *ZIGZAG)
        self.expect_edit(ZIGZAG_BOARD)

    def test_zoom_keeps_the_square_under_the_pointer(self):
        self.assertIsNone(self.app.find_now(MINIMAP))
        zoom(self.board.at(2, 3), desktop.WHEEL_UP, 5)
        self.app.find(MINIMAP)
        self.app.click_square(self.board, 2, 3)
        self.expect_edit(DOTTED_BOARD)

    def test_middle_drag_pans(self):
        self.app.drag_squares(self.board, (3, 3), (4, 5), button=desktop.MIDDLE)
        self.app.click_square(self.board, 3, 5)
        self.expect_edit(DOTTED_BOARD)

    def test_scrolling_leaves_a_board_that_fits(self):
        desktop.xdotool("mousemove", *self.board.at(2, 3), "click", "--repeat", 5,
                        desktop.WHEEL_DOWN)
        self.app.click_square(self.board, 2, 3)
        self.expect_edit(DOTTED_BOARD)

    def test_minimap_moves_the_view_and_paints_nothing(self):
        zoom(self.board.at(5, 7), desktop.WHEEL_UP, 8)
        minimap = self.app.locate(self.app.find(MINIMAP))
        canvas = self.app.locate(self.app.find(MINIMAP).parent)
        desktop.click(minimap.at(), desktop.RIGHT)
        desktop.drag(minimap.at(), minimap.at(-0.5, -0.5))

        # The view is now in the top left corner, and a square is 224 pixels wide.
        desktop.click((canvas.x + 560, canvas.y + 336))
        self.expect_edit(DOTTED_BOARD)
        self.app.activate("win.zoom-fit")
        self.app.wait_until_gone(MINIMAP)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what is deprecated.
