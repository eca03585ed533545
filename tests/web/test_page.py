"""The exported page, as a player uses it."""

import re
import subprocess
import unittest

from selenium.webdriver.common.keys import Keys

from browser import DESKTOP, PHONE, ROOT, Browser, run_cli, solve

KNIGHT = "# title: Two Leaps\n3 5\n.....\n.....\nS...G\n"
KNIGHT_AT_PAR = [(2, 3), (3, 5)]
KNIGHT_OVER_PAR = [(1, 2), (3, 3), (1, 4), (3, 5)]
TANK = "2 5\nYRBBT\nEESSS\n"
VAULT = """\
# rules: Strongroom
#   piece walker: W
#   item key
#   tile .: plain
#   tile S: start
#   tile G: goal
#   tile k Key: gives key
#   tile D Door: spends key
#   tile m Mud: costs 3
1 5
kSDmG
"""


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(Browser())

    def setUp(self):
        self.browser.set_screen(DESKTOP)

    def tearDown(self):
        self.browser.evaluate("localStorage.clear()")
        self.assertEqual(self.browser.list_problems(), [])

    def get_picture(self, row, column):
        return self.browser.find_square(row, column).value_of_css_property("background-image")

    def test_the_ends_of_every_shipped_pack_are_won_by_clicking(self):
        browser, won = self.browser, set()
        for pack in sorted((ROOT / "data/packs").iterdir()):
            answers = solve(pack.read_text())
            browser.open(pack.read_text())
            for index in [0, len(answers) - 1]:
                with self.subTest(pack=pack.name, index=index):
                    browser.find_all("#puzzles a")[index].click()
                    browser.play_route(answers[index]["route"])
                    self.assertRegex(browser.status, f"^Solved in {answers[index]['moves']} move")
                    self.assertEqual(browser.read("#detail"), "Perfect: that is par")
                    browser.click("Puzzles")
                    won.add(answers[index]["rules"].lower())
            self.assertEqual(browser.read("#subtitle"), f"2 of {len(answers)} solved")
        shipped = {file.stem for file in (ROOT / "data/rules").iterdir()}
        self.assertEqual(won, {"knight", "tank", *shipped})

    def test_a_board_opens_ready_and_shows_no_solution(self):
        page = self.browser.open(KNIGHT).read_text()
        self.assertEqual(self.browser.status, "Reach the goal")
        self.assertEqual(self.browser.read("#score"), "0 moves · Par 2")
        self.assertEqual(len(self.browser.find_all("[data-row][data-column]")), 15)
        self.assertEqual(len(self.browser.find_all("#frame svg > g")), 2)
        self.assertEqual(len(self.browser.find_all("#frame .dot")), 2)
        self.assertIn("default-src 'none'", page)
        self.assertEqual(self.browser.evaluate("performance.getEntriesByType('resource')"), [])

    def test_the_policy_refuses_other_scripts(self):
        self.browser.open(KNIGHT)
        self.browser.evaluate("document.body.append(Object.assign("
                              "document.createElement('script'), {text: 'document.title = 1'}))")
        self.assertEqual(self.browser.driver.title, "Two Leaps")
        self.assertRegex(self.browser.list_problems()[0], "Content Security Policy")

    def test_hints_undo_and_restart(self):
        browser = self.browser
        browser.open(KNIGHT)
        browser.click("Hint")
        self.assertEqual(browser.status, "2 moves remain")
        self.assertEqual(browser.find_all("#frame .bold"), [])
        browser.click("Hint")
        self.assertEqual(browser.read("#detail"), "Next: Row 2, column 3")
        self.assertEqual(len(browser.find_all("#frame .bold")), 1)

        browser.click_squares((2, 3))
        browser.click("Restart")
        self.assertEqual(browser.read("#score"), "0 moves · Par 2")
        browser.click("Undo")
        browser.click_squares((3, 5))
        self.assertEqual(browser.read("#detail"), "That is par · Assisted")

    def test_the_review_names_what_each_mistake_cost(self):
        browser = self.browser
        browser.open(KNIGHT)
        browser.click_squares(*KNIGHT_OVER_PAR)
        self.assertEqual(browser.status, "Solved in 4 moves")
        self.assertEqual(browser.read("#mistakes"), "1 mistake")
        browser.click("Optimal Route")
        self.assertEqual(browser.read("#detail"), "The route shown takes 2 moves")
        browser.click("Move 1 wasted 2 moves\nBetter: Row 2, column 3")
        self.assertEqual(browser.read("#detail"),
                         "Move 1 wasted 2 moves · Yours is red, and the better way green")
        browser.click("Retry")
        self.assertEqual(browser.read("#score"), "0 moves · Par 2")

    def test_shots_fly_over_a_river_and_stop_at_the_first_brick(self):
        browser = self.browser
        browser.open(TANK)
        brick = self.get_picture(1, 3)
        browser.click_squares((1, 4))
        self.assertEqual(browser.status, "Another wall is in the line of fire")
        browser.click_squares((1, 3))
        self.assertEqual(browser.read("#score"), "1 move · No route")
        self.assertNotEqual(self.get_picture(1, 3), brick)
        self.assertEqual(browser.status, "This board cannot be solved")
        browser.click("Undo")
        self.assertEqual(self.get_picture(1, 3), brick)

    def test_items_costs_and_refusals(self):
        browser = self.browser
        browser.open(VAULT)
        self.assertIn("Costs 3 moves to enter.", browser.read("#card"))
        door = self.get_picture(1, 3)
        browser.click_squares((1, 3))
        self.assertEqual(browser.status, "The door needs a key")
        browser.click_squares((1, 1))
        self.assertEqual(browser.read("#inventory"), "Key: 1")
        self.assertNotEqual(self.get_picture(1, 3), door)
        browser.click_squares((1, 2), (1, 3), (1, 2))
        self.assertEqual(browser.read("#inventory"), "Key: 0")
        browser.press("u")
        browser.click_squares((1, 4), (1, 5))
        self.assertEqual(browser.status, "Solved in 7 moves")

    def test_a_dead_end_is_said_and_a_skid_is_played_by_its_end(self):
        browser = self.browser
        trap = VAULT.replace("G: goal", "G: goal, needs no key").replace("1 5\nkSDmG", "1 3\nkSG")
        browser.open("# rules: Ice\n1 4\nS~~G\n\n" + trap)
        browser.click("Board 2")
        browser.click_squares((1, 1))
        self.assertEqual(browser.status, "No way to win from here")
        browser.driver.back()
        browser.click("Board 1")
        browser.click_squares((1, 4))
        self.assertEqual(browser.status, "Solved in 1 move")
        browser.click("Next Puzzle")
        self.assertEqual(browser.read("h1"), "Board 2")

    def test_keyboard(self):
        browser = self.browser
        browser.open(KNIGHT)
        browser.press(Keys.UP, Keys.RIGHT, Keys.RIGHT)
        self.assertEqual(browser.find("[aria-selected]").accessible_name,
                         "Row 2, column 3: Plain · Press Enter to move here")
        browser.press(Keys.ENTER, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
        self.assertEqual(browser.status, "Solved in 2 moves")

        browser.open("1 3\nYBT\n")
        browser.press(Keys.RIGHT)
        self.assertEqual(browser.status, "A brick is in the way: shoot it first")
        browser.press(Keys.LEFT, holding=Keys.SHIFT)
        browser.press("z", holding=Keys.CONTROL)
        browser.press(Keys.RIGHT, holding=Keys.SHIFT)
        browser.press(Keys.RIGHT, Keys.RIGHT)
        self.assertEqual(browser.status, "Solved in 3 moves")

    def test_a_phone_in_the_dark(self):
        browser = self.browser
        browser.open(KNIGHT)
        light = self.get_picture(1, 1)
        self.assertRegex(light, "url..data:image/svg")
        browser.set_screen(PHONE, is_dark=True)
        browser.open(KNIGHT)
        self.assertNotEqual(self.get_picture(1, 1), light)
        for moves, square in enumerate(KNIGHT_AT_PAR, 1):
            browser.tap(browser.find_square(*square))
            browser.wait_for(lambda: browser.read("#score").startswith(str(moves)), "the move")
        self.assertEqual(browser.status, "Solved in 2 moves")

    def test_the_board_and_its_buttons_fit_every_screen(self):
        for screen in [DESKTOP, PHONE, PHONE[::-1]]:
            self.browser.set_screen(screen)
            self.browser.open("12 4\nS...\n" + "....\n" * 10 + "...G\n")
            for element in [self.browser.find_square(12, 4), self.browser.find("#hint")]:
                self.assertLessEqual(element.rect["x"] + element.rect["width"], screen[0])
                self.assertLessEqual(element.rect["y"] + element.rect["height"], screen[1])

    def test_the_largest_boards_stay_within_a_phone_and_give_hints(self):
        browser = self.browser
        browser.set_screen(PHONE)
        for rows, columns in [(100, 100), (3, 3000)]:
            squares = "S" + "." * (rows * columns - 2) + "G"
            text = f"{rows} {columns}\n" + re.sub(f"(.{{{columns}}})", "\\1\n", squares)
            browser.open(text)
            self.assertEqual(browser.evaluate("document.documentElement.scrollWidth"), PHONE[0])
            browser.click("Whole Board")
            self.assertLess(browser.find_square(rows, 100).rect["x"], PHONE[0])
            browser.click("Hint")
            remains = f"{solve(text)[0]['moves']} moves remain"
            browser.wait_for(lambda: browser.status == remains, remains)

    def test_the_best_result_is_remembered_by_board(self):
        browser = self.browser
        for squares, best in [(KNIGHT_OVER_PAR, 4), (KNIGHT_AT_PAR, 2), (KNIGHT_OVER_PAR, 2)]:
            browser.open(KNIGHT)
            browser.click_squares(*squares)
            browser.open(KNIGHT.replace("Two Leaps", "Renamed"))
            self.assertEqual(browser.read("#detail"), f"Your best: {best}")

        browser.evaluate("localStorage.setItem(localStorage.key(0), 'null')")
        browser.driver.refresh()
        self.assertEqual(browser.read("#detail"), "Choose a marked square to move")

    def test_a_reload_keeps_the_game(self):
        browser = self.browser
        browser.open("1 4\nYBBT\n")
        browser.click("Hint")
        browser.click_squares((1, 2), (1, 3), (1, 2))
        browser.driver.refresh()
        browser.click_squares((1, 3), (1, 4))
        self.assertEqual(browser.read("#detail"), "That is par · Assisted")

    def test_a_result_that_an_earlier_release_stored(self):
        self.browser.open(KNIGHT)
        self.browser.evaluate("localStorage.setItem(...arguments)",
                              *(ROOT / "tests/stored/web-results-1.txt").read_text().split())
        self.browser.driver.refresh()
        self.assertEqual(self.browser.read("#detail"), "Your best: 4 · Assisted")

    def test_without_storage(self):
        browser = self.enterContext(Browser(refuses_storage=True))
        browser.open(KNIGHT + "\n" + TANK)
        self.assertEqual(
            browser.evaluate("(() => { try { localStorage } catch (e) { return e.name } })()"),
            "SecurityError")
        browser.click("Two Leaps")
        browser.click_squares(*KNIGHT_AT_PAR)
        browser.click("Puzzles")
        self.assertEqual(browser.read("#subtitle"), "1 of 2 solved")
        self.assertEqual(browser.list_problems(), [])

    def test_users_text_stays_text(self):
        browser = self.browser
        text = "</script><!--<script><b>&amp;'\"\\ %d $& {{script}}"
        name = "<b>&amp;%s$&"
        rules = VAULT.replace("Strongroom", name).replace("Door", name).replace("walker", name)
        browser.open(f"# pack: {text}\n\n# title: {text}\n# author: {text}\n# notes: {text}\n"
                     f"{rules}\n{TANK}")
        self.assertEqual((browser.driver.title, browser.read("h1")), (text, text))
        browser.click(text)
        self.assertEqual((browser.read("h1"), browser.read("#notes")), (text, text))
        self.assertEqual(browser.read("#subtitle"), f"1 of 2 · {name} · {text}")
        browser.click_squares((1, 3))
        self.assertEqual(browser.status, f"The {name} needs a key")
        self.assertEqual(browser.read("#card").count(name), 2)
        self.assertEqual((len(browser.find_all("script")), browser.find_all("b")), (2, []))

    def test_the_way_back(self):
        browser = self.browser
        pack = "# pack: a/b\n\n# played: at the club\n# played: 1,2\n" + KNIGHT + "\n1 2\nS.\n"
        browser.open(pack)
        browser.click_squares(*KNIGHT_OVER_PAR)
        browser.click("Copy My Moves")
        browser.wait_for(lambda: browser.read("#copied-note").startswith("Copied"), "the copy")
        browser.driver.execute_cdp_cmd("Browser.grantPermissions",
                                       {"permissions": ["clipboardReadWrite"]})
        board = run_cli("export", "--to", "pack", text="# played: at the club\n" + KNIGHT)
        self.assertEqual(browser.evaluate("navigator.clipboard.readText()"),
                         "# played: 1,2 3,3 1,4 3,5\n" + board)

        browser.click("Download the Pack")
        file = browser.folder / "a-b.kshift"
        browser.wait_for(lambda: file.exists() and file.stat().st_size > 0, "the download")
        self.assertEqual(file.read_text(), run_cli("export", "--to", "pack", text=pack))

    def test_it_speaks_the_language_of_the_export(self):
        browser = self.browser
        locale = "ja_JP.UTF-8"
        subprocess.run(["localedef", "-i", "ja_JP", "-f", "UTF-8", browser.folder / locale],
                       check=True)
        browser.open("3 5\n.....\n.....\nS...G\n",
                     {"LOCPATH": str(browser.folder), "LC_ALL": locale, "LANGUAGE": "ja"})
        browser.click_squares(*KNIGHT_OVER_PAR)
        self.assertEqual(browser.find("html").get_attribute("lang"), "ja")
        self.assertRegex(browser.status, "^4 手")
        self.assertEqual(set(re.findall("[A-Za-z]{2,}", browser.read("body"))) - {"Enter"}, set())
