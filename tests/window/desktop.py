"""The X display that run-headless provides: its pointer, keyboard, clipboard and pixels."""

import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Point = tuple[int, int]
Color = tuple[int, int, int]

PATIENCE_SECONDS = float(os.environ.get("KS_PATIENCE", "30"))
POLL_SECONDS = 0.05
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        """The point at these fractions of the width and the height."""
        return int(self.x + across * self.width), int(self.y + down * self.height)


def wait_for(probe: Callable[[], T | None], what: str, seconds: float = PATIENCE_SECONDS) -> T:
    """Polls until the probe gives something other than None or False, and returns that."""
    deadline = time.monotonic() + seconds
    while (found := probe()) is None or found is False:
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(POLL_SECONDS)
    return found


def wait_until_steady(probe: Callable[[], T | None], what: str) -> T:
    """Polls until the probe gives the same thing twice running."""
    seen: list[T | None] = [None]

    def repeated() -> T | None:
        seen.append(probe())
        return seen[-1] if seen[-1] == seen[-2] else None

    return wait_for(repeated, what)


def run(*command: object) -> bytes:
    words = [str(word) for word in command]
    done = subprocess.run(words, check=True, stdout=subprocess.PIPE, timeout=PATIENCE_SECONDS)
    return done.stdout


def xdotool(*arguments: object) -> str:
    return run("xdotool", *arguments).decode().strip()


def press(*keys: str) -> None:
    """Presses keys in turn, named as xdotool names them: "3", "ctrl+shift+e", "Return"."""
    xdotool("key", *keys)


def type_text(text: str) -> None:
    xdotool("type", "--", text)


def hover(point: Point) -> None:
    xdotool("mousemove", *point)


def click(point: Point, button: int = LEFT) -> None:
    xdotool("mousemove", *point, "click", button)


def drag(*points: Point, button: int = LEFT) -> None:
    """Presses at the first point, passes through the others and releases at the last."""
    moves = [word for point in points[1:] for word in ("mousemove", *point)]
    xdotool("mousemove", *points[0], "mousedown", button, *moves, "mouseup", button)


def drag_and_drop(pid: int, start: Point, end: Point,
                  is_accepted: Callable[[], bool] = lambda: True) -> None:
    """Drags something out of a process's window, and lets go once the drop would be accepted."""
    windows = set(find_windows(pid))
    shifts = cycle(range(4))

    # A drag has an icon, and a window off the screen for its messages.
    def find_icon() -> Rectangle | None:
        areas = map(get_geometry, set(find_windows(pid)) - windows)
        return next((area for area in areas if area.y > 0), None)

    # GTK starts a drag only at a motion that comes some time after the press.
    def has_started() -> bool:
        hover((start[0] + next(shifts), start[1] + 20))
        return find_icon() is not None

    def move_icon() -> bool:
        before = find_icon()
        hover((end[0] + next(shifts), end[1]))
        return wait_for(lambda: find_icon() != before, "the icon to follow the pointer")

    xdotool("mousemove", *start, "mousedown", LEFT)
    try:
        wait_for(has_started, "the drag to start")
        # Within one process, the offer and its answer each take a turn through the X server.
        for _ in range(3):
            move_icon()
        wait_for(lambda: move_icon() and is_accepted(), "the drop to be accepted")
    finally:
        xdotool("mouseup", LEFT)


def get_clipboard(selection: str = "clipboard") -> str | None:
    command = ["xclip", "-out", "-selection", selection]
    done = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS)
    return done.stdout.decode() if done.returncode == 0 else None


def set_clipboard(text: str) -> None:
    # xclip stays behind to serve the text, and must not hold our output open.
    subprocess.run(["xclip", "-in", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for(lambda: get_clipboard() == text, "the clipboard to take the text")


def find_windows(pid: int) -> list[int]:
    """The X ids of a process's visible windows."""
    command = ["xdotool", "search", "--onlyvisible", "--pid", str(pid)]
    return [int(word) for word in subprocess.run(command, capture_output=True).stdout.split()]


def get_geometry(window: int) -> Rectangle:
    fields = dict(line.split("=") for line in xdotool("getwindowgeometry", "-s", window).split())
    return Rectangle(*(int(fields[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))


def _import(area: Rectangle, target: str) -> bytes:
    crop = f"{area.width}x{area.height}{area.x:+}{area.y:+}"
    return run("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-depth", 8,
               target)


def save_screenshot(area: Rectangle, path: Path | str) -> None:
    _import(area, f"png:{path}")


@dataclass(frozen=True)
class Picture:
    """The pixels of a part of the screen, addressed in screen coordinates."""

    area: Rectangle
    rgb: bytes

    @staticmethod
    def take(area: Rectangle) -> "Picture":
        rgb = _import(area, "rgb:-")
        assert len(rgb) == 3 * area.width * area.height, f"{area} is partly off the screen"
        return Picture(area, rgb)

    def pixel(self, point: Point) -> Color:
        start = 3 * ((point[1] - self.area.y) * self.area.width + point[0] - self.area.x)
        return self.rgb[start], self.rgb[start + 1], self.rgb[start + 2]

    def find_block(self) -> Rectangle | None:
        """The bounds of the one large shape on a flat background. Text does not count."""
        x, y, width, height = self.area
        xs, ys = range(x, x + width), range(y, y + height)
        rows = [[(i, j) for i in xs] for j in ys[2::height // 40 + 1]]
        columns = [[(i, j) for j in ys] for i in xs[2::width // 40 + 1]]
        rim = [line[end] for line in rows + columns for end in (2, -3)]
        background = Counter(map(self.pixel, rim)).most_common(1)[0][0]
        across = [point[0] for point in self._ends_of_long_runs(rows, background)]
        down = [point[1] for point in self._ends_of_long_runs(columns, background)]
        if not across or not down:
            return None
        left, top = min(across), min(down)
        return Rectangle(left, top, max(across) - left + 1, max(down) - top + 1)

    def _ends_of_long_runs(self, lines: list[list[Point]], background: Color) -> list[Point]:
        # No one run need cross the shape, as what is drawn on it may have the background's colour.
        runs = [list(points) for line in lines
                for blank, points in groupby(line, lambda point: self.pixel(point) == background)
                if not blank]
        longest = max(map(len, runs), default=0)
        return [points[end] for points in runs if 4 * len(points) >= longest for end in (0, -1)]
