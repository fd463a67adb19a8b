"""A day is a record: a class's list through a term of edits."""

import json
import os
import shutil
from datetime import date, timedelta
from random import Random

import pytest

from tests.support.corpus import QUIET
from wordworks.project.scheduling.review_edits import apply_edit
from wordworks.project.upgrade.plan import plan_upgrade
from wordworks.schedule.calendar import read_calendar
from wordworks.schedule.pin import pin_puzzle, swap_days
from wordworks.support.errors import UserError

GAME = '[games.class]\nkind = "wordle"\nlanguage = "en"\nwords = "words.csv"\ndays = "mon-fri"\n'
WORDS = "cat dog pup soup bread apple whale zorbly"


class School:
    """It began on Monday 21 December, in Madrid."""

    def __init__(self, tiny, monkeypatch):
        self.tiny, self.monkeypatch = tiny, monkeypatch
        self.holidays()
        self.list(WORDS)
        tiny.update()

    def at(self, time):
        self.monkeypatch.setenv("WORDWORKS_NOW", f"{time}+01:00")

    def holidays(self, *days):
        settings = f'[site]\ntimezone = "Europe/Madrid"\n{GAME}holidays = {json.dumps(list(map(str, days)))}'
        self.tiny.configure(settings, games=[])

    def list(self, words):
        rows = (f"{word},clue of {word},message of {word}\n" for word in words.split())
        self.tiny.write("words.csv", "Word,Clue,Message\n" + "".join(rows))

    def update(self, **options):
        return self.tiny.update(**options)["class"]

    def swap(self, first, second):
        with self.tiny.scope("class") as scope:
            swap_days(scope, first, second)

    @property
    def record(self):
        days = map(json.loads, self.tiny.read("record/class.jsonl").splitlines()[1:])
        return {date.fromisoformat(day["day"]): day["texts"][""] for day in days}

    @property
    def days(self):
        return " ".join(f"{day.day}:{texts['spelling']}" for day, texts in self.record.items())


@pytest.fixture
def school(tiny, monkeypatch):
    """Today is Friday the 25th."""
    return School(tiny, monkeypatch)


PLAYED = "21:cat 22:dog 23:pup 24:soup 25:bread"


@pytest.mark.parametrize(
    ("words", "coming", "edit"),
    [
        (
            "cat dog pup soop bread apple whale zorbly",
            "28:apple 29:whale 30:zorbly",
            "their days: soup → soop",
        ),
        ("apple whale zorbly", "28:apple 29:whale 30:zorbly", "have had: cat, dog, pup, soup, bread"),
        ("red dog blue", "28:red 29:dog 30:blue", "added: red, dog, blue"),
        ("cat red blue", "28:cat 29:red 30:blue", "removed: apple, whale, zorbly"),
        ("apple whale zorbly red cat", "28:apple 29:whale 30:zorbly 31:red 1:cat", "added: red, cat"),
        (" ".join(sorted(WORDS.split())), "28:apple 29:whale 30:zorbly", "replaced: 0"),
        (f"red {WORDS} cat", "28:red 29:apple 30:whale 31:zorbly 1:cat", "added: red, cat"),
        (
            "cat dog pup soup bread appel whale zorbly",
            "28:appel 29:whale 30:zorbly",
            "respelt: apple → appel",
        ),
    ],
)
def test_played_days_keep_their_words_and_texts(school, words, coming, edit):
    school.list(words)
    assert edit in school.update().report
    assert school.days == f"{PLAYED} {coming}"
    assert school.record[date(2026, 12, 24)]["clue"] == "clue of soup"
    assert [each for each in school.tiny.build().warnings if "played twice" not in each] == []
    assert not school.update().wrote


def test_tonights_edit_reaches_tomorrow(school):
    school.at("2026-12-27T23:59")
    school.list(WORDS.replace("apple", "horse"))
    school.update()
    school.at("2026-12-28T23:00")
    school.holidays("2026-12-28", "2026-12-29")
    school.update()
    assert school.days == f"{PLAYED} 28:horse 30:whale 31:zorbly"


def test_a_pin_goes_with_its_word_or_its_day(school):
    school.swap(date(2026, 12, 28), date(2026, 12, 30))
    school.list(f"{WORDS} horse".replace("zorbly", "zorbley"))
    school.update()
    assert school.days.endswith("28:zorbley 29:whale 30:apple 31:horse")
    school.list("whale apple horse")
    school.holidays("2026-12-30")
    school.update()
    assert school.days.endswith("25:bread 28:whale 29:apple 31:horse")


def test_a_word_typed_into_the_schedule_is_pinned(school):
    school.tiny.write("schedule/class.csv", school.tiny.read("schedule/class.csv").replace("apple", "horse"))
    school.update()
    assert school.days.endswith("28:horse 29:apple 30:whale 31:zorbly")


def test_a_stale_schedule_is_never_built(school):
    school.list(WORDS.replace("whale", "horse"))
    with pytest.raises(
        UserError, match=r"(?s)from 2026-12-29 on.*added: horse.*removed: whale.*schedule update"
    ):
        school.tiny.build()


@pytest.mark.parametrize("game", ["class", "cacaple"])
@pytest.mark.parametrize(
    "edit", [lambda rows: rows.pop(1), lambda rows: rows.insert(1, rows.pop(1)[:-3] + "ate")]
)
def test_a_fresh_clone_refuses_a_changed_past_and_update_puts_it_back(tiny, game, edit):
    tiny.configure(GAME, games=["cacaple"])
    tiny.write("words.csv", WORDS)
    tiny.update()
    rows = (before := tiny.read(f"schedule/{game}.csv")).split("\n")
    first_day = rows[1][:10]
    edit(rows)
    tiny.write(f"schedule/{game}.csv", "\n".join(rows))
    with pytest.raises(
        UserError, match=rf"(?s)changed or removed:\n  {first_day}: .*schedule update.*--unpublished"
    ):
        tiny.build()
    tiny.update()
    assert tiny.read(f"schedule/{game}.csv") == before


def test_a_restart_needs_to_know_that_nobody_has_played(school):
    school.list("red blue")
    with pytest.raises(UserError, match="--unpublished"):
        school.update(restart=True)
    assert len(school.update(restart=True, unpublished=True).replaced) == 8
    assert school.days == "21:red 22:blue"


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2025-12-28", "row 3 .* dog the day 2025-12-28, which is before"), ("2026-12-30", "holiday")],
)
def test_a_date_that_cannot_be_names_its_row(school, day, cause):
    school.holidays("2026-12-30")
    school.tiny.write("words.csv", f"Word,Date\ncat,\ndog,{day}")
    with pytest.raises(UserError, match=cause):
        school.update(restart=True, unpublished=True)


def test_notes_a_link_and_a_mode_outlast_a_holiday_a_pin_and_a_swap(school, tmp_path):
    notes = ['"""To be or not"""', "IMPORTANT", '"two\n# lines"']
    path, elsewhere = school.tiny.data / "schedule/class.csv", tmp_path / "elsewhere.csv"
    rows = path.read_text().splitlines()
    elsewhere.write_text(
        "\n".join(["day,word,note", *rows[1:6], *map(",".join, zip(rows[6:], notes, strict=True))])
    )
    elsewhere.chmod(0o640)
    path.unlink()
    path.symlink_to(elsewhere)
    school.holidays("2026-12-29")
    school.update()
    school.swap(date(2026, 12, 28), date(2026, 12, 31))
    with school.tiny.scope("class") as scope:
        pin_puzzle(scope, date(2026, 12, 30), ["horse"])
    assert elsewhere.read_text().partition("bread,,\n")[2] == (
        f"2026-12-28,zorbly,{notes[0]},yes\n2026-12-29,(no puzzle),{notes[1]},\n"
        f"2026-12-30,horse,{notes[2]},yes\n2026-12-31,apple,,yes\n2027-01-01,whale,,\n"
    )
    assert (path.is_symlink(), os.stat(elsewhere).st_mode & 0o777) == (True, 0o640)  # noqa: PTH116
    assert school.tiny.build().warnings == []


def test_a_folder_without_a_record_gets_one_from_upgrade(school):
    before = school.record
    shutil.rmtree(school.tiny.data / "record")
    assert "Run `wordworks upgrade`" in school.tiny.build().warnings[0]
    plan_upgrade(school.tiny.data, None, QUIET, school.tiny.packages, school.tiny.bundled).apply()
    assert school.record == before


def test_a_damaged_record_is_named(school):
    school.tiny.write("record/class.jsonl", school.tiny.read("record/class.jsonl") + "<<<<<<< HEAD\n")
    with pytest.raises(UserError, match="line 10: this record is damaged"):
        school.tiny.build()


def test_the_review_pages_changes(school):
    def edit(action, day, **form):
        form |= {"game": "class", "action": action, "day": f"2026-12-{day}"}
        return apply_edit(school.tiny.project(), form, school.tiny.packages)

    edit("word", 29, word="ice cream", clue="=cold, sweet")
    edit("holiday", 28)
    edit("word", 29, word="zorbly")
    assert school.days == f"{PLAYED} 29:zorbly 30:apple 31:ice cream"
    assert school.record[date(2026, 12, 31)]["clue"] == "=cold, sweet"
    for day, word, cause in (
        (25, "cow", "has already begun"),
        (30, "r2d2", "alphabet lacks"),
        (30, "damn", "offensive"),
    ):
        with pytest.raises(UserError, match=cause):
            edit("word", day, word=word)


@pytest.mark.parametrize("seed", range(3))
def test_twelve_weeks_of_random_edits(school, seed):
    random, today = Random(seed), date(2026, 12, 25)
    words, holidays, past, pins = WORDS.split(), [], {}, {}
    first_spelling = {word: word for word in words}

    def fresh():
        word = "".join(random.sample("bcdfghjklmnpqrstvwxz", 7))
        first_spelling[word] = word
        return word

    for _ in range(12):
        past |= {day: texts for day, texts in school.record.items() if day <= today and day not in past}
        played = {first_spelling[texts["spelling"]] for texts in past.values()}
        at = random.randrange(len(words))
        match random.choice(["respell", "replace", "delete", "clear out", "shuffle"]):
            case "respell" if len(words[at]) > 5:
                first_spelling[words[at] + "e"] = first_spelling[words[at]]
                words[at] += "e"
            case "replace":
                words[at] = fresh()
            case "delete":
                words.pop(at)
            case "clear out":
                words = [word for word in words if first_spelling[word] not in played]
            case _:
                random.shuffle(words)
        words += [fresh() for _ in range(6)]
        holidays.append(today + timedelta(days=random.randint(1, 14)))
        school.list(" ".join(words))
        school.holidays(*holidays)
        school.update()
        coming = {day: texts["spelling"] for day, texts in school.record.items() if day > today}
        listed = {first_spelling[word] for word in words}
        pins = {
            day: word for day, word in pins.items() if day > today and day not in holidays and word in listed
        }

        assert sorted(coming.values()) == sorted(word for word in words if first_spelling[word] not in played)
        assert not any(day in holidays or day.weekday() > 4 for day in coming)
        assert {day: first_spelling[coming[day]] for day in pins} == pins
        flowing = [word for day, word in coming.items() if day not in pins]
        assert flowing == [word for word in words if word in flowing]

        first, second = random.sample(sorted(coming), 2)
        school.swap(first, second)
        pins |= {first: first_spelling[coming[second]], second: first_spelling[coming[first]]}
        today += timedelta(days=7)
        school.at(f"{today}T17:00")
        for day, texts in past.items():
            assert all(school.record[day][name] == texts[name] for name in ("spelling", "clue", "message"))
        with school.tiny.scope("class") as scope:
            assert read_calendar(scope).check(school.tiny.data, today, scope.alphabet) == []
