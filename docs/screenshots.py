"""The scenes of the manual's pictures. make-screenshots runs this on a private desktop."""

import re
import sys
from pathlib import Path

import desktop
import driver

TANK_BOARD = "5 8\nYEBEESEE\nSEREBSES\nEEBEREBE\nESSBRESE\nEEEEBEBT\n"


def shoot(app: driver.App, name: str) -> None:
    desktop.hover((0, 0))
    app.screenshot(Path(sys.argv[1]) / f"{name}.png")


def main() -> None:
    with driver.App() as app:
        app.click("Dismiss")
        app.wait_until_gone("Dismiss")
        shoot(app, "editor")

        app.activate("win.show-panel")
        app.activate("win.panel-page", "'insights'")
        app.activate("win.layer", "'what-if'")
        app.wait_for_text(re.compile("Shorter"))
        shoot(app, "insights")
        app.activate("win.show-panel")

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


if __name__ == "__main__":
    main()
