"""Exports web pages, and plays them in headless Chromium with a real pointer and keys."""

# Some of Selenium has no types.
# mypy: allow-untyped-calls

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KS_BUILD_DIR", ROOT / "build"))
PATIENCE_SECONDS = 60
DESKTOP = (1280, 800)
PHONE = (360, 740)
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def run_cli(*arguments: str, text: str, env: dict[str, str] | None = None) -> str:
    return subprocess.run([BUILD / "app/cli/knightshift-cli", *arguments], input=text.encode(),
                          env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", **(env or {})},
                          capture_output=True, check=True).stdout.decode()


def solve(text: str) -> list[Any]:
    lines = run_cli("solve", "--json", "--route", text=text).splitlines()
    return [json.loads(line) for line in lines]


def find_program(name: str) -> str:
    path = shutil.which(name)
    assert path is not None, f"{name} is not on the PATH"
    return path


class Browser:
    """A new profile, which downloads into its folder."""

    def __init__(self, refuses_storage: bool = False) -> None:
        self._temporary = tempfile.TemporaryDirectory()
        self._n_pages = 0
        self.folder = Path(self._temporary.name)

        options = webdriver.ChromeOptions()
        options.binary_location = find_program("chromium")
        for flag in ["--headless=new", "--disable-background-networking", "--disable-sync",
                     "--disable-component-update", "--no-first-run", "--disable-dev-shm-usage",
                     *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        options.add_experimental_option("prefs", {
            "download.default_directory": str(self.folder),
            "profile.default_content_setting_values.cookies": 2 if refuses_storage else 1,
        })
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        service = Service(find_program("chromedriver"))
        self.driver = webdriver.Chrome(service=service, options=options)
        self.driver.set_script_timeout(10 * PATIENCE_SECONDS)
        self.set_screen(DESKTOP)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *exception: object) -> None:
        self.driver.quit()
        self._temporary.cleanup()

    def set_screen(self, size: tuple[int, int], is_dark: bool = False) -> None:
        command = self.driver.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": size[0], "height": size[1], "deviceScaleFactor": 1,
                 "mobile": size != DESKTOP})
        command("Emulation.setTouchEmulationEnabled", {"enabled": size != DESKTOP})
        command("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if is_dark else "light"}]})

    def open(self, text: str, env: dict[str, str] | None = None) -> Path:
        """Exports the boards of a text, and opens the file."""
        self._n_pages += 1
        page = self.folder / f"{self._n_pages}.html"
        run_cli("export", "--to", "html", "-o", str(page), text=text, env=env)
        self.driver.get(page.as_uri())
        self.wait_for(lambda: not self.find_all("#unsupported"), "the art")
        return page

    def list_problems(self) -> list[str]:
        """Errors, and what the content security policy refused, since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def evaluate(self, expression: str, *arguments: object) -> Any:
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.02).until(lambda _: condition(), what)

    def find_all(self, selector: str) -> list[Any]:
        return list(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def find(self, selector: str) -> Any:
        (element,) = self.find_all(selector)
        return element

    def read(self, selector: str) -> str:
        return str(self.find(selector).text)

    @property
    def status(self) -> str:
        return self.read("[role=status]")

    def find_square(self, row: int, column: int) -> Any:
        return self.find(f'[data-row="{row}"][data-column="{column}"]')

    def click_squares(self, *squares: tuple[int, int]) -> None:
        for square in squares:
            self.find_square(*square).click()

    def tap(self, element: Any) -> None:
        box = self.evaluate("arguments[0].getBoundingClientRect().toJSON()", element)
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                        {"type": kind, "touchPoints": points})

    def click(self, label: str) -> None:
        """The visible button or link whose text begins so."""
        next(it for it in self.find_all("button, a") if it.text.startswith(label)).click()

    def press(self, *keys: str, holding: str | None = None) -> None:
        actions = ActionChains(self.driver)
        if holding is None:
            actions.send_keys(*keys).perform()
        else:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()

    def play_route(self, route: list[Any]) -> None:
        """One that solve() gave."""
        for step in route[1:]:
            aim = step.get("aim", step)
            rows, columns = DIRECTIONS.get(step.get("direction"), (0, 0))
            self.click_squares((aim["row"] + rows, aim["column"] + columns))
