"""What a screen reader gets, through AT-SPI."""

import re
import tempfile
import unittest
from pathlib import Path

import desktop
import driver

BORDER = 5  # that GTK draws round a window without a compositor
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "slider",
            "spin button", "page tab", "text", "menu item", "check menu item", "radio menu item",
            "switch"}


class Accessibility(unittest.TestCase):
    def setUp(self):
        self.roles_found = set()
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "pack.kshift"
        self.file.write_text("4 4\n...G\n.RR.\n.RR.\nS...\n\n1 3\nYBT\n")

    def assert_controls_have_names(self, app):
        widgets = [(driver.get_role(node), node) for node in app.list_widgets()]
        controls = [(role, node.name) for role, node in widgets if role in CONTROLS]
        roles = {role for role, _ in controls}
        self.assertIn("push button", roles)
        self.roles_found |= roles
        self.assertGreater(len(controls), 5)

        # Without a name, GTK gives that of the widget's type. An underscore is a raw mnemonic.
        nameless = [(role, name) for role, name in controls if re.match("$|Gtk|Adw|Ks|.*_", name)]
        self.assertEqual(nameless, [])

    def hear(self, app, words):
        app.wait_for(lambda: words in app.find(re.compile("^Board, ")).description, words)

    def test_every_control_has_a_name(self):
        with driver.App(self.file) as app:
            app.wait_for_text("3 moves")
            for action, parameter, sign in [("win.show-panel", None, "Becomes Knight"),
                                            ("win.panel-page", "'insights'", "Make Unique"),
                                            ("win.mode", "'play'", "How to Play"),
                                            ("win.show-library", None, "Daily Puzzle")]:
                app.activate(action, parameter)
                app.wait_for_text(sign)
                self.assert_controls_have_names(app)
        self.assertLessEqual({"check box", "combo box", "page tab", "slider"}, self.roles_found)

    def test_dialogs_and_menus_have_names_and_fit_a_narrow_window(self):
        with driver.App(self.file) as app:
            app.wait_for_text("3 moves")
            app.resize(300, 680)
            width = desktop.get_geometry(app.window).width
            self.assertLessEqual(width, 360 + 2 * BORDER)

            for action, parameter, button in [("win.new", None, "Create"),
                                              ("win.add-board", None, "Add"),
                                              ("win.resize", None, "Resize"),
                                              ("win.scatter", None, "Scatter"),
                                              ("win.details", None, "Apply"),
                                              ("win.generate", None, "Use"),
                                              ("win.export", "'png'", "Export…"),
                                              ("win.export-test-set", None, "Export…"),
                                              ("win.print", None, "Next Page")]:
                app.activate(action, parameter)
                app.find(button, "push button")
                self.assert_controls_have_names(app)
                self.assertLessEqual(desktop.get_geometry(app.find_dialog()).width, width, action)
                app.dismiss_dialog()

            for menu, item in [("Main Menu", "About Knightshift"), ("Board Menu", "Resize…")]:
                app.open_menu(menu, item)
                self.assert_controls_have_names(app)
                app.press("Escape")
                app.wait_until_gone(item, "menu item")

            app.open_menu("Main Menu", "Help")
            app.invoke("Help", "menu item")
            app.find("How to Play", "check menu item")
            self.assert_controls_have_names(app)
            app.press("Escape")
            app.wait_until_gone("How to Play", "check menu item")
        self.assertLessEqual({"check menu item", "spin button", "text"}, self.roles_found)

    def test_editing_and_playing_are_heard(self):
        with driver.App(self.file) as app:
            app.wait_for_text("3 moves")
            app.press("Down", "Right")
            self.hear(app, "Row 2, column 2: Red")
            app.press("Delete")
            self.hear(app, "Row 2, column 2: Plain")
            self.hear(app, "2 moves")

            app.press("ctrl+z", "ctrl+e", "1")
            self.hear(app, "Row 2, column 2. Becomes Mini-bishop")
            app.press("Down", "Right")
            self.hear(app, "Row 3, column 3: Red")
            app.press("Return", "1")
            self.hear(app, "Solved in 3 moves")


if __name__ == "__main__":
    unittest.main()
