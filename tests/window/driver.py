"""Drives the real window with a real pointer and keys, and reads it as a screen reader would.

    with driver.App("board.kshift", dark=True) as app:
        app.press("2")
        app.click_square(app.find_board(rows=3, columns=4), 1, 2)
        app.wait_for_text("3 moves")
        app.screenshot("shot.png")

Run such a script through run-headless, under the Python that has pyatspi.
"""

import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pyatspi
from gi.repository import Atspi, GLib

import desktop
from desktop import Color, Picture, Point, Rectangle

T = TypeVar("T")
Accessible = Any  # pyatspi has no type information.
Name = str | re.Pattern[str] | None  # the whole name, a pattern to search for, or any

APPLICATION_ID = "org.knightshift.Knightshift"
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|Sanitizer|runtime error")

# G_DEBUG is meant for the program. Here, pyatspi warns if it meets one that is still starting.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)


@dataclass(frozen=True)
class Board:
    """Where a board is on the screen. Rows and columns count from 1, as users see them."""

    area: Rectangle
    rows: int
    columns: int

    def at(self, row: int, column: int, across: float = 0.5, down: float = 0.5) -> Point:
        return self.area.at((column - 1 + across) / self.columns, (row - 1 + down) / self.rows)


def _walk(node: Accessible, depth: int = 0) -> Iterator[tuple[Accessible, int]]:
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
            yield child, depth
            yield from _walk(child, depth + 1)


def get_role(node: Accessible) -> str:
    """The role's name, the same with every AT-SPI: newer ones call a push button a "button"."""
    return "push button" if node.getRole() == pyatspi.ROLE_PUSH_BUTTON else str(node.getRoleName())


def has_focus(node: Accessible) -> bool:
    return bool(node.getState().contains(pyatspi.STATE_FOCUSED))


def _matches(node: Accessible, name: Name, role: str | None) -> bool:
    if isinstance(name, str) and node.name != name:
        return False
    if isinstance(name, re.Pattern) and not name.search(node.name):
        return False
    return role is None or role == get_role(node)


def _extents(node: Accessible) -> Rectangle:
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return Rectangle(box.x, box.y, box.width, box.height)


def _toplevel(node: Accessible) -> Accessible:
    return node if node.parent.getRoleName() == "application" else _toplevel(node.parent)


def _call(group: str, method: str, *arguments: str) -> str:
    path = "/" + APPLICATION_ID.replace(".", "/") + {"app": "", "win": "/window/1"}[group]
    return desktop.run("gdbus", "call", "--session", "--dest", APPLICATION_ID, "--object-path",
                       path, "--method", f"org.gtk.Actions.{method}", *arguments).decode()


def _happens_soon(probe: Callable[[], bool]) -> bool:
    try:
        return desktop.wait_for(probe, "it", seconds=2)
    except TimeoutError:
        return False


class App:
    """The running program. Leaving a `with` block quits it and checks that it ended well."""

    press = staticmethod(desktop.press)
    type_text = staticmethod(desktop.type_text)
    get_clipboard = staticmethod(desktop.get_clipboard)
    set_clipboard = staticmethod(desktop.set_clipboard)

    def __init__(self, *arguments: Path | str, dark: bool = False,
                 env: dict[str, str] | None = None) -> None:
        scheme = "prefer-dark" if dark else "prefer-light"
        self._command = [os.environ["KNIGHTSHIFT"], *map(str, arguments)]
        # GTK 4.8 leaks a stream whenever another X client, such as xclip, owns the clipboard.
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        # Nothing that one test leaves behind may greet the next.
        self.home = Path(tempfile.mkdtemp(dir=os.environ["HOME"]))
        shutil.copytree(Path(os.environ["XDG_CONFIG_HOME"]) / "gtk-4.0", self.home / "gtk-4.0")
        (self.home / "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{self.home}"\n')
        folders = {f"XDG_{kind}_HOME": str(self.home) for kind in ("CONFIG", "DATA", "STATE")}
        self._env = {**os.environ, **folders, "ADW_DEBUG_COLOR_SCHEME": scheme,
                     "ASAN_OPTIONS": sanitizer, **(env or {})}
        self._log = tempfile.TemporaryFile("a+")
        self._roles_found: set[str | None] = {None}
        self.start()

    def __enter__(self) -> "App":
        return self

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        try:
            if failure is None:
                self.quit()
            else:
                print(self.describe(), self.read_log(), sep="\n", file=sys.stderr)
        finally:
            self.kill()
            self._log.close()

    # The process

    def start(self, plain: bool = False) -> None:
        """Starts the program, again after quit() or kill(), and waits for its window."""
        command = self._command[:1] if plain else self._command
        self._process = subprocess.Popen(command, env=self._env, stderr=self._log)
        try:
            self.window = self.wait_for(lambda: min(self._windows(), default=None), "a window")
            desktop.xdotool("windowactivate", "--sync", self.window)
            self.find()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """Ends the program as a crash would."""
        self._process.kill()
        self._process.wait()

    def quit(self) -> None:
        """Presses Ctrl+Q, so there must be no unsaved work."""
        if self._process.poll() is None:
            self.press("ctrl+q")
            self.wait_for_exit()

    def wait_for_exit(self) -> None:
        status = self._process.wait(desktop.PATIENCE_SECONDS)
        log = self.read_log()
        assert status == 0 and not COMPLAINT.search(log), f"Exit status {status}:\n{log}"

    def read_log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def wait_for(self, probe: Callable[[], T | None], what: str) -> T:
        """Polls as desktop.wait_for() does, but fails at once if the program has ended."""

        def attempt() -> T | None:
            status = self._process.poll()
            assert status is None, f"Exit status {status} before {what}:\n{self.read_log()}"
            try:
                return probe()
            except (GLib.Error, LookupError, subprocess.CalledProcessError):
                return None  # A widget or a window went away while we looked at it.

        return desktop.wait_for(attempt, what)

    def activate(self, action: str, parameter: str | None = None) -> None:
        """Activates "app.NAME", or "win.NAME" in the first window. A parameter is GVariant text."""
        group, name = action.split(".", 1)
        _call(group, "Activate", name, "[]" if parameter is None else f"[<{parameter}>]", "{}")

    def is_enabled(self, action: str) -> bool:
        """Whether "win.ACTION" is, in the first window."""
        return _call("win", "Describe", action).startswith("((true")

    def open_again(self, *arguments: Path | str) -> None:
        """Runs the program a second time, which hands the file to this one."""
        subprocess.run([self._command[0], *arguments], env=self._env, check=True)

    def send_signal(self, number: int) -> None:
        self._process.send_signal(number)

    def limit_file_size(self, size: int) -> None:
        """As `ulimit -f` would. RLIM_INFINITY lifts the limit."""
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    # Widgets

    def _tree(self) -> Iterator[tuple[Accessible, int]]:
        # Without a main loop, the library never learns that what it has cached is out of date.
        # Clearing the cache instead can crash it, once widgets have been moved about.
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self._process.pid:
                application.set_cache_mask(Atspi.Cache.NONE)
                yield from _walk(application)

    def describe(self) -> str:
        """The visible widgets' roles and names, as an outline."""
        return "\n".join(f"{' ' * depth}{get_role(node)} {node.name!r}"
                         for node, depth in self._tree())

    def list_widgets(self) -> list[Accessible]:
        return [node for node, _ in self._tree()]

    def get_focus(self) -> Accessible | None:
        return next((node for node, _ in self._tree() if has_focus(node)), None)

    def wait_for_focus(self, name: Name) -> None:
        self.wait_for(lambda: (node := self.get_focus()) is not None and _matches(node, name, None),
                      f"the focus on {name!r}")

    def tab_to(self, name: str) -> None:
        """The number of stops differs between versions of GTK. Each must have a name."""
        focus: Accessible = self.wait_for(self.get_focus, "the focus")
        for _ in range(30):
            self.press("Tab")
            self.wait_for(lambda: not has_focus(focus), "the focus to move")
            focus = self.wait_for(self.get_focus, "the focus")
            assert not re.match("$|Gtk|Adw|Ks", focus.name), f"A stop is called {focus.name!r}"
            if focus.name == name:
                return
        raise AssertionError(f"Tab does not reach {name}")

    def find_now(self, name: Name = None, role: str | None = None) -> Accessible | None:
        return next((node for node, _ in self._tree() if _matches(node, name, role)), None)

    def find(self, name: Name = None, role: str | None = None) -> Accessible:
        """Waits for a visible widget. Roles are AT-SPI's: "push button", "label", "dialog"."""
        what = f"{role or 'a widget'} {name!r}"
        node: Accessible = self.wait_for(lambda: self.find_now(name, role), what)
        self._roles_found.add(role)
        return node

    def wait_for_text(self, text: Name) -> None:
        self.find(text, "label")

    def wait_until_gone(self, name: Name = None, role: str | None = None) -> None:
        assert role in self._roles_found, f"No {role} was ever found, so none can be seen to go"
        self.wait_for(lambda: self.find_now(name, role) is None, f"{role} {name!r} to go")

    def _windows(self) -> list[int]:
        return desktop.find_windows(self._process.pid)

    def _locate_now(self, node: Accessible) -> Rectangle | None:
        # Accessibles know their place in their window only, less its border, and not which X
        # window that is. It is the one that fits their toplevel best.
        inner, box = _extents(_toplevel(node)), _extents(node)
        outer = min(map(desktop.get_geometry, self._windows()), default=None,
                    key=lambda it: abs(it.width - inner.width) + abs(it.height - inner.height))
        if outer is None or box.width <= 0:
            return None

        # Newer GTK counts the border in the toplevel, which so starts left of and above zero. It
        # then shifts every widget in it by as much again.
        return box._replace(x=outer.x + (outer.width - inner.width) // 2 + box.x - 2 * inner.x,
                            y=outer.y + (outer.height - inner.height) // 2 + box.y - 2 * inner.y)

    def locate(self, node: Accessible) -> Rectangle:
        """Where a widget is on the screen, once it has stopped moving."""
        return desktop.wait_until_steady(lambda: self._locate_now(node), "a widget to be laid out")

    def click(self, name: Name, role: str | None = None, button: int = desktop.LEFT) -> None:
        desktop.click(self.locate(self.find(name, role)).at(), button)

    def open_menu(self, button: str, item: str) -> None:
        """Opens the menu that has this item. A click is lost while another menu is closing."""

        def opened() -> bool:
            self.click(button)
            return _happens_soon(lambda: self.find_now(item, "menu item") is not None)

        self.wait_for(opened, f"{button} to open")
        self.find(item, "menu item")

    def drag_and_drop(self, start: Point, end: Point) -> None:
        desktop.drag_and_drop(self._process.pid, start, end)

    def invoke(self, name: Name, role: str | None = None) -> None:
        """Presses a button as a screen reader would. GTK 4.22 misplaces some within padding."""
        self.find(name, role).queryAction().doAction(0)

    def is_sensitive(self, button: str) -> bool:
        return bool(self.find(button, "push button").getState().contains(pyatspi.STATE_SENSITIVE))

    def _find_chooser(self, title: str) -> int:
        def find_chooser() -> int | None:
            dialog = self._active_dialog()
            is_chooser = dialog is not None and desktop.xdotool("getwindowname", dialog) == title
            return dialog if is_chooser else None

        return self.wait_for(find_chooser, "the file chooser")

    def read_suggested_name(self, title: str) -> str:
        """The name in the file chooser with this title, which is open or about to be."""
        def copy() -> str | None:
            self.press("ctrl+a", "ctrl+c")
            return text if (text := self.get_clipboard()) != "Nothing was copied" else None

        self.set_clipboard("Nothing was copied")
        self._find_chooser(title)
        return self.wait_for(copy, "the suggested name")

    def choose_file(self, title: str, path: Path | str) -> None:
        """Answers the file chooser with this title, which is open or about to be."""
        chooser = self._find_chooser(title)

        def selects_path() -> bool:
            self.press("ctrl+a")
            return desktop.get_clipboard("primary") in (str(path), f"{path}/")

        # As a path is typed, completion slips letters in, and in GTK 4.22 fails an assertion.
        def pasted() -> bool:
            self.press("ctrl+l", "ctrl+a", "ctrl+v")
            return _happens_soon(selects_path)

        # The chooser ignores Return until it has looked at the folder.
        def accepted() -> bool:
            if self._active_dialog() == chooser:
                self.press("Return")
            return _happens_soon(lambda: chooser not in self._windows())

        self.set_clipboard(str(path))
        self.wait_for(pasted, "the file chooser to take the path")
        self.wait_for(accepted, "the file chooser to close")

    def find_dialog(self) -> int:
        """The X id of the dialog that is open or about to be."""
        return self.wait_for(self._active_dialog, "a dialog")

    def dismiss_dialog(self) -> None:
        dialog = self.find_dialog()
        self.press("Escape")
        self.wait_for(lambda: dialog not in self._windows(), "the dialog to close")
        desktop.xdotool("windowactivate", "--sync", self.window)

    def _active_dialog(self) -> int | None:
        active = int(desktop.xdotool("getactivewindow"))
        return active if active != self.window and active in self._windows() else None

    # The window and its pixels

    def resize(self, width: int, height: int) -> None:
        """Asks for a size. The window stops at its minimum."""
        desktop.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.picture()

    def picture(self, area: Rectangle | None = None) -> Picture:
        """The window's pixels, or some of them, once they have stopped changing."""
        return desktop.wait_until_steady(
            lambda: Picture.take(area or desktop.get_geometry(self.window)), "a still picture")

    def screenshot(self, path: Path | str) -> None:
        desktop.save_screenshot(self.picture().area, path)

    def pixel(self, point: Point) -> Color:
        return Picture.take(Rectangle(*point, 1, 1)).pixel(point)

    # The board

    def find_board(self, rows: int, columns: int) -> Board:
        """Finds a board that is wholly in view. The answer holds until it is zoomed or moved."""

        def measure() -> Board | None:
            canvas = self.find(re.compile(r"^Board\b"), "image")
            area = self.picture(self.locate(canvas)).find_block()
            if area is None or abs(area.width * rows / (area.height * columns) - 1) > 0.1:
                return None
            return Board(area, rows, columns)

        return self.wait_for(measure, f"a board of {rows} × {columns} squares")

    def click_square(self, board: Board, row: int, column: int, button: int = desktop.LEFT) -> None:
        desktop.click(board.at(row, column), button)

    def drag_squares(self, board: Board, *squares: tuple[int, int],
                     button: int = desktop.LEFT) -> None:
        desktop.drag(*(board.at(*square) for square in squares), button=button)

    def wait_for_board(self, text: str) -> None:
        """Copies the board until its text is this."""

        def copied() -> bool:
            self.press("ctrl+c")
            return self.get_clipboard() == text

        self.set_clipboard("Nothing was copied")
        self.wait_for(copied, f"the board to be {text!r}")
