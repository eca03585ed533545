"""The page's script against the C engine, over seeded random rule sets and games."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from browser import BUILD, Browser

N_SEEDS = int(os.environ.get("KS_WEB_SEEDS", "400"))
SEEDS_A_PAGE = 50


class Engine(unittest.TestCase):
    def test_every_aim_mark_and_distance_is_the_same(self):
        replay = Path(__file__).with_name("replay-games.js").read_text()
        browser = self.enterContext(Browser())
        steps = []

        for first in range(1, N_SEEDS, SEEDS_A_PAGE):
            written = json.loads(subprocess.check_output(
                [BUILD / "tests/web/write-games", str(first), str(SEEDS_A_PAGE)]))
            plays = [[turn.get("play") for turn in game["turns"]] for game in written["games"]]
            browser.open(written["pack"])
            games = json.loads(
                browser.driver.execute_script(f"{replay}; return replayGames(arguments[0])", plays))

            self.assertEqual(len(games), SEEDS_A_PAGE)
            for seed, (game, expected) in enumerate(zip(games, written["games"]), first):
                for number, turn in enumerate(expected["turns"]):
                    self.assertEqual(game["turns"][number], turn, f"seed {seed}, turn {number}")
                    steps += [aim for aim in turn["aims"] if isinstance(aim, list)]
                self.assertEqual(game["line"], expected["line"], f"seed {seed}")

        self.assertEqual(browser.list_problems(), [])
        self.assertTrue(any(is_shot and flight > 1 for is_shot, flight, *_ in steps))
        self.assertTrue(any(cost > 1 and collected for _, _, cost, _, _, _, collected, *_ in steps))
