"""The scenes of the manual's pictures. make-screenshots runs this on a private desktop."""

import re
import sys
from pathlib import Path

import desktop
import driver

TANK_BOARD = "5 8\nYEBEESEE\nSEREBSES\nEEBEREBE\nESSBRESE\nEEEEBEBT\n"
FIRST_STEPS = Path(__file__).parent.parent / "data" / "packs" / "1-first-steps.kshift"


def shoot(app: driver.App, name: str) -> None:
    desktop.hover((0, 0))
    app.screenshot(Path(sys.argv[1]) / f"{name}.png")


def show_editor() -> None:
    with driver.App() as app:
        app.click("Dismiss")
        app.wait_until_gone("Dismiss")
        shoot(app, "editor")

        app.activate("win.show-panel")
        app.activate("win.panel-page", "'insights'")
        app.activate("win.layer", "'what-if'")
        app.wait_for_text(re.compile("Shorter"))
        shoot(app, "insights")


def show_inventing() -> None:
    with driver.App() as app:
        app.click("Dismiss")
        app.click("Edit Rules")
        app.click("The floor is ice", "label")
        app.click("Add a Tile", "push button")
        app.click("Key and Locked Goal", "push button")
        app.wait_for_text("No route")
        app.click_square(app.find_board(6, 8), 5, 6)
        app.click("Add a Tile", "push button")
        app.wait_for_text("Your Own Tile")
        shoot(app, "inventing")
        app.press("ctrl+z", "ctrl+z", "ctrl+z")


def show_pack() -> None:
    with driver.App(FIRST_STEPS) as app:
        app.click("Across the Water", "label")
        app.wait_for_text("9 moves")
        shoot(app, "pack")

        app.activate("win.print")
        app.wait_for_text("Page 1 of 7")
        app.invoke("Next Page", "push button")
        app.wait_for_text("Page 2 of 7")
        shoot(app, "printing")
        app.dismiss_dialog()


def show_long_route() -> None:
    with driver.App() as app:
        app.click("Dismiss")
        app.set_clipboard(FIRST_STEPS.with_name("5-expert.kshift").read_text().split("\n\n")[-1])
        app.press("ctrl+v")
        app.wait_for_text("• Untitled")
        app.activate("win.show-panel")
        app.activate("win.step", "20")
        app.wait_for_text("Step 20")
        shoot(app, "route")
        app.activate("win.undo")


def show_game() -> None:
    with driver.App(dark=True) as app:
        app.set_clipboard(TANK_BOARD)
        app.press("ctrl+v")
        app.wait_for_text("• Untitled")
        app.activate("win.mode", "'play'")
        app.activate("win.move", "2")
        app.wait_for_text("How to Play")
        shoot(app, "playing")

        app.activate("win.mode", "'edit'")
        app.activate("win.undo")


def show_review() -> None:
    with driver.App() as app:
        app.click("First Puzzle", "push button")
        app.wait_for_text("How to Play")
        board = app.find_board(3, 5)
        for square in (1, 2), (3, 3), (1, 4), (3, 5):
            app.click_square(board, *square)
        app.click("Review", "push button")
        app.wait_for_text("Mistake 1 of 1")
        shoot(app, "review")

        app.activate("win.show-library")
        app.wait_for_text("Roll Out")
        shoot(app, "library")


if __name__ == "__main__":
    show_editor()
    show_inventing()
    show_pack()
    show_long_route()
    show_game()
    show_review()
