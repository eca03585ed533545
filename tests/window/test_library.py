"""The library, the generator and test sets, through the real window."""

import re
import unittest
from pathlib import Path

import pyatspi

import desktop
import driver

ROOT = Path(__file__).parents[2]


class Library(unittest.TestCase):
    def test_first_puzzle_in_one_click(self):
        with driver.App() as app:
            app.click("First Puzzle", "push button")
            app.wait_for_text(re.compile(r"^0 moves · Par \d"))
            while app.find_now(re.compile("^Solved in"), "label") is None:
                self.follow_hint(app)

            app.click("Next Puzzle")
            app.wait_for_text(re.compile(r"^0 moves · Par \d"))
            app.press("ctrl+l")
            app.wait_for_text("Your best: 2 · Assisted")
            app.click("All Packs")
            app.wait_for_text(re.compile(r"^1 of \d+ solved"))

    def test_finishing_a_pack_of_ones_own(self):
        with driver.App() as app:
            pack = app.home / "own.kshift"
            pack.write_text("# pack: <b> & co\n\n# title: Roll Out\n1 2\nYT\n\n2 1\nY\nT\n")
            app.press("ctrl+l")
            app.click("Play Your Own…", "push button")
            app.choose_file("Play a Pack", pack)
            app.click("Roll Out", "label")
            app.wait_for_text("<b> & co · 1 of 2")
            app.press("Right")
            app.click("Next Puzzle", "push button")
            app.wait_for_text("<b> & co · 2 of 2")
            self.assertIsNone(app.find_now(re.compile("^Well done")))

            app.press("Down")
            app.wait_for_text("Well done! You have solved all of “<b> & co”.")
            app.click("All Packs", "push button")
            app.wait_for_text("2 of 2 solved")

            app.invoke("Take “<b> & co” Off the List", "push button")
            app.wait_until_gone("2 of 2 solved", "label")
            self.assertTrue(pack.exists())
            app.invoke("Undo", "push button")
            app.wait_for_text("2 of 2 solved")

    def wait_for_focus(self, app, name):
        app.wait_for(lambda: any(node.getState().contains(pyatspi.STATE_FOCUSED)
                                 and re.match(name, node.name) for node in app.list_widgets()),
                     f"the focus on {name}")

    def test_by_keys_alone_across_a_restart(self):
        with driver.App() as app:
            app.press("ctrl+l")
            self.wait_for_focus(app, "First Steps")
            app.press("Return")
            self.wait_for_focus(app, "Two Leaps, Par 2")
            app.press("Return", "2")
            app.wait_for_text("1 move · Par 2")
            app.press("ctrl+l")
            self.wait_for_focus(app, "Two Leaps, Par 2, Unfinished")
            app.press("Escape")
            self.wait_for_focus(app, "First Steps")
            app.press("Escape")
            app.wait_for_text("1 move · Par 2")
            app.quit()

            app.start()
            self.wait_for_focus(app, "Continue")
            app.wait_for_text("Two Leaps · First Steps")
            app.press("Return")
            app.wait_for_text("First Steps · 1 of 12")
            app.wait_for_text("1 move · Par 2")
            app.press("2")
            app.find("Next Puzzle")
            app.press("Tab", "Tab")
            self.wait_for_focus(app, "Next Puzzle")
            app.press("Return")
            self.wait_for_focus(app, "Board, Knight, 3 by 4")
            app.press("ctrl+l")
            self.wait_for_focus(app, "A Touch of Red")
            app.wait_for_text("★ Perfect")
            self.assertIsNone(app.find_now("GtkLabel"))

    def test_a_won_puzzle_begins_again_when_it_is_picked(self):
        with driver.App() as app:
            app.click("First Puzzle", "push button")
            app.wait_for_text("0 moves · Par 2")
            app.press("2", "2", "2")  # The first only shows the keys.
            app.wait_for_text("Solved in 2 moves")
            app.press("ctrl+l")
            self.wait_for_focus(app, "Two Leaps")
            app.press("Return")
            app.wait_for_text("0 moves · Par 2")

    def test_editor_is_drawn_after_it_was_widened_out_of_sight(self):
        with driver.App() as app:
            app.resize(360, 640)
            app.click("First Puzzle", "push button")
            app.wait_for_text("0 moves · Par 2")
            app.resize(900, 700)
            app.click("Edit")
            app.find_board(6, 8)

    def follow_hint(self, app):
        """Makes the move that the hint names."""
        rows, columns = map(int, re.findall(r"\d+", app.find(re.compile("^Board, ")).name))
        app.activate("win.hint")
        app.activate("win.hint")
        hint = app.find(re.compile("^Next: Row"), "label").name
        board = app.find_board(rows, columns)
        app.click_square(board, *map(int, re.findall(r"\d+", hint)))
        app.wait_until_gone(hint)

    def test_daily_puzzle_can_be_edited_as_a_copy(self):
        with driver.App() as app:
            app.activate("win.daily-puzzle")
            par = app.find(re.compile(r"^0 moves · Par \d"), "label").name.split()[-1]
            app.activate("win.edit-copy")
            app.wait_for_text(f"{par} moves")
            app.press("ctrl+z")

    def test_an_earlier_day_is_played_and_continued(self):
        with driver.App() as app:
            app.activate("win.play-day", "'9999-01-01'")
            app.wait_for_text("There is no daily puzzle for that day")
            app.activate("win.play-day", "'2024-12-27'")  # It is the tank's turn.
            app.wait_for_text("Dec 27, 2024")
            app.wait_for_text(re.compile(r"^0 moves · Par \d"))
            app.press("shift+Right")
            app.wait_for_text(re.compile(r"^1 move · Par \d"))
            app.press("ctrl+l")
            app.wait_for_text("Daily Puzzle · Dec 27, 2024")
            app.activate("win.mode", "'edit'")
            app.quit()

            app.start()
            app.wait_for_text("You left “Daily Puzzle · Dec 27, 2024” unfinished.")
            app.invoke("Continue", "push button")
            app.wait_for_text("Dec 27, 2024")

    def test_every_pack_is_listed_in_order(self):
        paths = sorted((ROOT / "data" / "packs").iterdir(),
                       key=lambda path: int(path.name.split("-")[0]))
        with driver.App() as app:
            app.resize(360, 640)
            app.press("ctrl+l")
            for path in paths:
                title = re.search("^# pack: (.*)", path.read_text(), re.MULTILINE)[1]
                self.wait_for_focus(app, title + "$")
                if path != paths[-1]:
                    app.press("Down")

    def choose_puzzle(self, app, *keys):
        app.click("Puzzle", "combo box")
        app.find(re.compile("^Ice, On ice you skid"), "list item")
        app.press(*keys, "Return")
        app.wait_until_gone(re.compile("^Ice, "), "list item")

    def test_endless_under_shipped_rules(self):
        with driver.App() as app:
            app.press("ctrl+l")
            app.click("Options for Endless")
            self.choose_puzzle(app, "Down", "Down", "Down")
            app.wait_for_text("Ice · Easy")
            app.quit()

            app.start()
            app.click("Ice · Easy", "label")
            app.find(re.compile("^Board, Ice, 6 by 6"))

    def test_new_offers_the_boards_own_rules_beside_the_shipped(self):
        with driver.App(ROOT / "tests" / "rules" / "cases" / "rink.kshift") as app:
            app.find(re.compile("^Board, "))
            app.press("ctrl+n")

            # GTK 4.22 reports the rows of this dialog half a row too high.
            desktop.click(app.locate(app.find("Puzzle", "combo box")).at(0.5, 0.85))
            app.find(re.compile(", The rules of this board.$"), "list item")
            app.press("Down", "Down", "Down", "Return")
            app.invoke("Create", "push button")
            app.find(re.compile("^Board, Keys, "))

    def test_generate(self):
        with driver.App() as app:
            app.press("ctrl+g")
            app.wait_for_text("6 boards")
            app.wait_for_text("Allow Holes")
            app.click("Puzzle", "combo box")
            app.find(re.compile("^Tank, Drive"), "list item")
            app.press("Down", "Return")
            app.wait_until_gone("Allow Holes", "label")
            par = app.find(re.compile(r" · Par \d"), "label").name.split()[-1]
            app.click("Use", "push button")
            app.wait_for_text("• Untitled")
            app.wait_for_text(f"{par} moves")
            app.activate("win.undo")

            app.press("ctrl+g")
            app.wait_for_text("6 boards")
            self.assertIsNone(app.find_now("Allow Holes"))
            app.dismiss_dialog()


if __name__ == "__main__":
    unittest.main()
