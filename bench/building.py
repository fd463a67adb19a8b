"""How long builds take, and how much memory."""

import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from secrets import choice
from statistics import median
from string import ascii_lowercase

import duckdb

from bench.checkout import Checkout, current
from bench.rows import Row, at_most, noted
from tests.support.commands import contents

RUNS = 3
SCALE = 10
ONE_GAME_SITES = (("wordle", "en"), ("cacaple", "fr"), ("biggest", "en"), ("proxle", "en"))


def _new_word(length: int) -> str:
    """Never the same twice, so that no cache has seen the edit."""
    return "z" + "".join(choice(ascii_lowercase) for _ in range(length - 1))


def _retitle(checkout: Checkout) -> None:
    checkout.replace("data/wordworks.toml", 'title = "Wordworks', f'title = "Wordworks {_new_word(3)}')


def _swap_two_days(checkout: Checkout) -> None:
    path = checkout.folder / "data/schedule/wordle.csv"
    rows = [line.split(",") for line in path.read_text(encoding="utf-8").splitlines()]
    one, other = rows[-1], choice(rows[-200:-1])
    one[2], other[2] = other[2], one[2]
    path.write_text("".join(f"{','.join(row)}\n" for row in rows), encoding="utf-8")
    checkout.run("schedule", "update", "wordle")


def _add_word(code: str, length: int) -> Callable[[Checkout], None]:
    return lambda checkout: checkout.append(f"data/languages/{code}/add.txt", _new_word(length))


def _edit_template(checkout: Checkout) -> None:
    checkout.append("site_template/pages/hub/page.html.j2", f"{{# {_new_word(5)} #}}")


def _edit_style(checkout: Checkout) -> None:
    checkout.append("site_template/pages/hub/style.css", f".{_new_word(5)} {{ color: red }}")


EDITS: dict[str, tuple[Callable[[Checkout], None], float]] = {
    "nothing": (lambda _: None, 1.0),
    "the title": (_retitle, 1.1),
    "a schedule row": (_swap_two_days, 1.6),
    "a French list": (_add_word("fr", 4), 2.3),
    "an English list": (_add_word("en", 5), 4),
    "a template": (_edit_template, 1.0),
    "a style": (_edit_style, 1.0),
}
"""Each with the seconds that the rebuild may take."""


def measure(build: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        now = current(Path(folder) / "now")
        first = now.run("build")
        same = contents(now.folder / "build/site") == contents(build / "site")
        yield at_most("First build, downloads aside", first.seconds, 180, "{:.0f} s")
        yield at_most("First build: peak memory", first.gigabytes, 1.5, "{:.2f} GB")
        yield at_most(
            "The database", (now.folder / "build/words.duckdb").stat().st_size / 1e6, 85, "{:.0f} MB"
        )
        yield "First build gives the same site as a cached one", "yes" if same else "no", "yes", same
        yield from _edits(now)
        yield from _commands(now)
        yield _class_site(now, build)


def measure_sites(build: Path) -> Iterator[Row]:
    """First builds of other sites than the default one."""
    with tempfile.TemporaryDirectory() as folder:
        now = current(Path(folder) / "now")
        for game, language in (*ONE_GAME_SITES, ("wordle", "all")):
            now.run("init", name := f"{game}-{language}", "--game", game, "--language", language)
            now.forget()
            cost = now.run("build", inside=name)
            limit = 300 if language == "all" else 20
            yield at_most(f"First build of {name}", cost.seconds, limit, "{:.0f} s")
        yield at_most("Every language: peak memory", cost.gigabytes, 2, "{:.2f} GB")
        now.forget()
        first = now.run("build")
        _enlarge_dictionary(now, build)
        now.run("schedule", "update")
        now.forget()
        large = now.run("build")
        what = f"First build with {SCALE} times the dictionary"
        yield at_most(f"{what}: time", large.seconds / first.seconds, SCALE, "{:.1f} ×", f"({large})")
        yield at_most(f"{what}: peak memory", large.gigabytes, 2.7, "{:.2f} GB")


def _edits(now: Checkout) -> Iterator[Row]:
    def seconds_after(edit: Callable[[Checkout], None]) -> float:
        edit(now)
        return now.run("build").seconds

    for what, (edit, limit) in EDITS.items():
        seconds = median(seconds_after(edit) for _ in range(RUNS))
        yield at_most(f"Rebuild after editing {what}", seconds, limit, "{:.1f} s")


def _commands(now: Checkout) -> Iterator[Row]:
    last_day = re.findall(r"(?m)^[\d-]{10}", (now.folder / "data/schedule/wordle.csv").read_text("utf-8"))[-1]
    pins = (now.run("schedule", "pin", "wordle", last_day, word) for word in ("heart", "tiger", "lemon"))
    yield noted("`schedule pin`", f"{median(cost.seconds for cost in pins):.1f} s")
    now.run("init", "first")
    inits = (now.run("init", f"site-{count}") for count in range(RUNS))
    yield noted("`init`, once the words are cached", f"{median(cost.seconds for cost in inits):.1f} s")


def _class_site(now: Checkout, build: Path) -> Row:
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        words = database.execute("from wordle_answers select word order by md5(word) limit 1000").fetchall()
    now.append(
        "class.csv", "word,clue\n" + "".join(f"{word},Clue {at}\n" for at, (word,) in enumerate(words))
    )
    now.run("init", "class", "--words", "class.csv")
    return at_most(
        "A class site of 1,000 words, after `init`", now.run("build", inside="class").seconds, 10, "{:.1f} s"
    )


def _enlarge_dictionary(now: Checkout, build: Path) -> None:
    """Each word, and nine more made by putting a letter in its middle: rounds then match in proportion."""
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        words = [word for (word,) in database.execute("from words select word").fetchall()]
    letters = ["", *"bcdfghklm"[: SCALE - 1]]
    made = {word[: len(word) // 2] + letter + word[len(word) // 2 :] for word in words for letter in letters}
    now.append("data/large.txt", "\n".join(sorted(made)))
    now.replace("data/wordworks.toml", "[languages.en]\n", '[languages.en]\ndictionary = "large.txt"\n')
