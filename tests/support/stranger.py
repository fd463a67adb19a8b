"""A stranger who does anything at a game, and a model of what must then be true of it."""

import re
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import duckdb
from playwright.sync_api import Error, expect

from tests.support.alphabets import ALPHABETS
from tests.support.player import TODAY
from wordworks.site.own_texts import flattened
from wordworks.site.texts import load_texts

LOOK = Path(__file__).with_name("stranger.js").read_text(encoding="utf-8")
NO_LETTERS = [
    *"0123456789¿!?.,/@€™😀\ue001",
    "F2",
    "Shift",
    "CapsLock",
    "PageDown",
    "Unidentified",
    "Process",
]
OTHER_SCRIPTS = [*"wßщλאあ한ก"]
EDITING = [
    "Enter",
    "Backspace",
    "Backspace",
    "Delete",
    "ArrowLeft",
    "ArrowRight",
    "Home",
    "End",
    "_",
    "-",
    " ",
]
ALT, CONTROL, META = 1, 2, 4
BUTTONS = "button:enabled:not([data-key], #export, #import, #install), summary, .modes label"
SLIP = r"\bundefined\b|\bnull\b|\bNaN\b|Infinity|\[object|\{\w+(:\w+)?\}|\*\*|[\ue000-\uf8ff]"
WORDS = """from lexicon select spelling where language = ? and n_letters = ? and recognisable
    order by hash(word) limit 50"""


PATIENCE_SECONDS = 15


class Stranger:
    def __init__(self, player, build, game, seed, fragment=""):
        self.fragment = fragment
        self.player, self.game, self.random = player, game, Random(f"{game} {seed}")
        self.database = duckdb.connect(build / "words.duckdb", read_only=True)
        [(self.kind, self.language)] = self.rows("from games select kind, language where id = ?", game)
        keys = {key[-1] for key, _ in flattened(load_texts("en", self.kind)) if not key[-1].islower()}
        self.slip = re.compile("|".join([SLIP, *(rf"\b{key}\b" for key in keys)]))
        self.time = datetime.fromisoformat(f"{TODAY}T12:00")
        self.finished = {}
        """The result of each game that this device has finished or imported."""
        self.backups, self.steps = [], []
        player.context.add_init_script(f"window.seed = {self.random.randrange(1, 2**31)};{LOOK}")
        player.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.tabs = [player.visit(f"{game}/?mode=daily{self.fragment}").page]
        self.keys = dict(player.page.evaluate("letterKeys()"))
        self.signs = "".join(key for key, label in self.keys.items() if label.startswith("◌"))
        """They join the tile before them."""
        self.keys = {key: label for key, label in self.keys.items() if key not in set(self.signs)}
        self.seen = self.look()

    def rows(self, sql, *parameters):
        return self.database.execute(sql, parameters).fetchall()

    def wait_until(self, condition, argument):
        """Playwright's own waiting needs eval, which the pages forbid."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.player.page.evaluate(condition, argument):
            assert time.monotonic() < deadline, f"It never came true: {condition}"

    def play(self, count):
        actions = {
            self.press_no_letter: 5, self.press_letter: 4, self.press_other_script: 2, self.press_editing_key: 5,
            self.press_shortcut: 1, self.press_dead_key: 1, self.compose: 1, self.paste: 1, self.tap_key: 2,
            self.tap_button: 6, self.choose_option: 1, self.close_dialog: 3, self.guess: 6, self.win: 3,
            self.start_another: 2, self.reload: 1, self.go_back: 1, self.switch_tab: 1, self.pass_midnight: 1,
            self.export: 1, self.import_backup: 1, self.change_device: 0.5,
        }  # fmt: skip
        try:
            for action in self.random.choices(list(actions), list(actions.values()), k=count):
                self.steps.append(action.__name__)
                action()
                self.check()
        except (AssertionError, Error) as error:
            error.add_note(f"{self.game}, step {len(self.steps)}, after: {', '.join(self.steps[-12:])}")
            raise
        finally:
            self.database.close()

    def look(self):
        return self.player.page.evaluate("look()")

    def check(self):
        self.seen = seen = self.look()
        assert self.player.problems == []
        letters = {tile[:1] + tile[1:].rstrip(self.signs) for tile in seen["tiles"]}
        assert letters <= {"", *self.keys.values(), *"ךםןףץ"}, f"A tile holds what is no letter: {letters}"
        assert not (slip := self.slip.search(seen["text"])), f"The page shows {slip}: {seen['text']}"
        assert not seen["unreadable"], "The page made a save that it cannot read"
        for id_, result in self.finished.items():
            assert seen["results"].get(id_) == result, f"The finished game {id_} was lost or changed"
        self.finished = seen["results"]

    def send(self, key, modifiers=0):
        """A real key press, which Playwright itself has only for an American keyboard."""
        self.steps[-1] += f" {key!r}" * (len(self.steps[-1]) < 40)
        session = self.player.context.new_cdp_session(self.player.page)
        code = {"Enter": 13, "Escape": 27, " ": 32}.get(key, 0)
        event = {"key": key, "modifiers": modifiers, "windowsVirtualKeyCode": code}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r" * (key == "Enter"), **event})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})
        session.detach()

    def expect_row(self, letters):
        assert self.look()["row"] == letters, f"The row was {self.seen['row']}"

    def press_no_letter(self):
        self.send(self.random.choice(NO_LETTERS))
        self.expect_row(self.seen["row"])

    def press_shortcut(self):
        self.send(self.random.choice("bejy"), self.random.choice([CONTROL, META, ALT]))
        self.expect_row(self.seen["row"])

    def press_letter(self):
        letter, capital = self.random.choice([pair for pair in self.keys.items() if len(pair[0]) == 1])
        self.send(self.random.choice([letter, capital]))
        if self.seen["takesLetters"] and not self.seen["row"] and letter not in self.seen["ruledOut"]:
            assert self.look()["row"] == [capital] or any(len(each) > 1 for each in self.keys)

    def press_other_script(self):
        for key in self.random.choices([*OTHER_SCRIPTS, *self.signs[:3]], k=4):
            self.send(key)

    def press_editing_key(self):
        self.send(self.random.choice([*EDITING, "Tab", "Escape"]))

    def press_dead_key(self):
        self.send("Dead")
        self.send(self.random.choice("naeé1 "))

    def compose(self):
        self.send("Process")
        self.player.page.evaluate(
            "(text) => compose(text)", self.random.choice(["かな", "é", "ｂ", "", "한"])
        )

    def paste(self):
        texts = [*self.words(5)[:3], "<img src=x>", "12 345\n", "a" * 5000, "e\u0301\u200d😀", "undefined"]
        self.player.page.evaluate("(text) => paste(text)", self.random.choice(texts))

    def tap(self, selector):
        """With the mouse, so that nothing is tapped that a player could not reach."""
        if place := self.player.page.evaluate("([a, b]) => reach(a, b)", [selector, self.random.random()]):
            self.steps[-1] += f" {place['name']!r}"
            self.player.page.mouse.click(place["x"], place["y"])

    def tap_key(self):
        self.tap("[data-key]")

    def tap_button(self):
        self.tap(BUTTONS)

    def choose_option(self):
        for menu in self.player("select:visible").all()[self.random.randrange(4) :][:1]:
            menu.select_option(self.random.choice(menu.evaluate("(menu) => enabledValues(menu)")))

    def close_dialog(self):
        self.send("Escape")

    def words(self, length):
        return [word for (word,) in self.rows(WORDS, self.language, length)]

    def enter(self, word, slot=0):
        self.player.page.evaluate("clearRow()")
        for key in [*word, "Home", *["ArrowRight"] * slot, "End" * (self.kind == "biggest"), "Enter"]:
            self.player.page.evaluate("(key) => pressKey(key)", key)

    def guess(self):
        state = self.seen["state"] or {}
        if self.kind == "ladder" and state:
            sql = f"from {self.tables}ladder_edges select neighbour where word = ? order by 1"
            words = [word for (word,) in self.rows(sql, state["path"][-1])]
        elif self.kind == "biggest" and state:
            words = self.winning_words(state)[:1]
        else:
            words = self.words(
                len(state["answer"]) if self.kind == "wordle" and state else self.random.randint(3, 5)
            )
        self.enter(self.random.choice(words or ["zzz"]))

    @property
    def tables(self):
        return "" if self.game == "cacaple" else f"game_{self.game}."

    def winning_words(self, state):
        if self.kind == "wordle":
            return [ALPHABETS[self.language].written(state["answer"])]
        if self.kind == "proxle":
            return [state["answer"]["word"]]
        if self.kind == "biggest":
            ids = state["ids"][len(state["words"]) :]
            return [self.rows("from rounds select examples[1] where id = ?", id_)[0][0] for id_ in ids]
        path = state["path"][-1:]
        sql = f"""from {self.tables}ladder_edges as edge join {self.tables}ladder_distances as next
            on next.word = neighbour select neighbour where edge.word = ? and target = ? order by distance, 1"""
        while path[-1] != state["target"]:
            path.append(self.rows(sql, path[-1], state["target"])[0][0])
        return path[1:]

    def win(self):
        self.player.page.evaluate("clearRow()")
        if not (before := self.look())["takesLetters"]:
            return
        self.seen, state = before, before["state"]
        for word in self.winning_words(state):
            self.enter(word, state["answer"]["slot"] if self.kind == "proxle" else 0)
        self.wait_until("(id) => Boolean(shell.log.get(id)?.result)", before["id"])
        assert self.look()["results"][before["id"]]["won"]

    def start_another(self):
        day = (self.time - timedelta(days=self.random.randrange(3))).date()
        query = self.random.choice(["", "?mode=practice", "?mode=daily", f"?date={day}"])
        self.player.visit(f"{self.game}/{query}{self.fragment}", close_help=False)

    def statistics(self):
        self.player.page.evaluate(
            "clearRow(false); document.querySelector('[data-opens=statistics]').click()"
        )
        self.player("#statistics[open]").wait_for()
        return self.player.page.evaluate("figures()")

    def reload(self):
        before = self.statistics()
        self.player.page.reload()
        self.look()
        assert self.statistics() == before, "A reload changed the statistics"
        assert before["played"] == str(self.seen["counted"]), "The statistics miss a finished game"

    def go_back(self):
        self.player.visit("").page.go_back()

    def switch_tab(self):
        if len(self.tabs) < 2:
            self.tabs.insert(0, self.player.new_tab().visit(f"{self.game}/?mode=daily{self.fragment}").page)
        else:
            self.tabs.reverse()
            self.player.page = self.tabs[0]
            # A tab hears of another's saves a moment later.
            self.player.page.wait_for_timeout(150)

    def pass_midnight(self):
        self.time = self.time.replace(hour=0, minute=2) + timedelta(days=self.random.choice([1, 1, 2, 800]))
        self.player.set_time(self.time.isoformat())
        for tab in self.tabs:
            tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        if self.seen["id"]:
            assert self.look()["id"] == self.seen["id"], "Midnight took the board away"
            self.expect_row(self.seen["row"])

    def export(self):
        self.player("#export").wait_for(state="attached")
        with self.player.page.expect_download() as download:
            self.player("#export").dispatch_event("click")
        self.backups.append((download.value.path(), self.finished))

    def change_device(self):
        self.export()
        for tab in self.tabs[1:]:
            tab.close()
        self.tabs, self.finished = self.tabs[:1], {}
        self.player.visit("").page.evaluate("localStorage.clear()")
        self.player.visit(f"{self.game}/?mode=daily{self.fragment}")

    def import_backup(self):
        if not self.backups:
            return
        path, theirs = self.random.choice(self.backups)
        self.player("#import-file").set_input_files(path)
        expect(self.player("#import-file")).to_have_value("")
        now, best = self.look()["results"], max if self.kind == "biggest" else min
        for id_ in theirs.keys() | self.finished.keys():
            results = [each[id_] for each in (self.finished, theirs) if id_ in each]
            if scores := [result["score"] for result in results if result["won"]]:
                assert now.get(id_) == {"won": True, "score": best(scores)}, f"The import lost a win of {id_}"
            else:
                assert id_ in now or id_ not in self.finished, f"The import lost the game {id_}"
        self.finished = now
