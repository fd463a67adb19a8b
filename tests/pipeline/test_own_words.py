"""A game with its own list of words: reading the list, and the schedule that follows it."""

from datetime import date

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworks.reading.own_words import read_own_words
from wordworks.reading.text import A_TO_Z
from wordworks.schedule.days import WEEKDAYS, Days, Rhythm, days_between
from wordworks.schedule.pin import pin_puzzle, swap_days
from wordworks.support.errors import UserError

GAME = '[games.class]\nkind = "wordle"\nlanguage = "en"\nwords = "words.csv"\ndays = "mon-fri"\n'
ROWS = [
    ["Couldn't", "could not", "", ""],
    ["NULL", "nothing; #1", "Well done", "2027-01-08"],
    ["Mary-Jane", "", "", ""],
]


def read(path):
    return read_own_words(path, A_TO_Z, range(3, 16))


@pytest.mark.parametrize("suffix", [".xlsx", ".ods", ".csv"])
@pytest.mark.parametrize("headings", ["word definition message day", "Spelling Meaning Mensaje When"])
def test_a_sheet_is_read_under_its_everyday_headings(tmp_path, suffix, headings):
    path, frame = tmp_path / f"words{suffix}", pd.DataFrame(ROWS, columns=headings.split())
    if suffix == ".csv":
        frame.to_csv(path, index=False, sep=";", encoding="cp1252")
    else:
        frame.iloc[:, 3] = pd.Series(["", date(2027, 1, 8), ""], dtype=object).astype(str)
        frame.to_excel(path, index=False)
    own = read(path)
    assert own.remarks == []
    assert own.entries == [
        (2, "couldnt", "Couldn't", "", "could not", "", "", None),
        (3, "null", "NULL", "", "nothing; #1", "Well done", "", date(2027, 1, 8)),
        (4, "maryjane", "Mary-Jane", "", "", "", "", None),
    ]


def test_a_title_real_dates_and_a_word_that_excel_takes_for_a_value_are_read(tmp_path):
    rows = [
        ["Class 4, spring", None, None],
        [None, None, None],
        [None, "Word", "Date"],
        [1, True, pd.Timestamp("2027-03-04")],
        [2, "was", None],
    ]
    pd.DataFrame(rows, dtype=object).to_excel(tmp_path / "w.xlsx", index=False, header=False)
    assert [(each.row, each.word, each.day) for each in read(tmp_path / "w.xlsx").entries] == [
        (4, "true", date(2027, 3, 4)),
        (5, "was", None),
    ]


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("it,", "line 5: 'it' has 2 letters, and this game takes 3 to 15. Replace it"),
        ("r2d2,", "line 5: 'r2d2' has '2', which the game's alphabet lacks"),
        (",a meaning", "line 5: its word is empty"),
        ("CAT,", "CAT is on lines 2 and 5, so it is played twice"),
    ],
)
def test_nothing_is_dropped_silently(tmp_path, row, remark):
    (tmp_path / "w.csv").write_text(f"Word,Definition\ncat,\ndog,\nhen,\n{row}\n")
    assert remark in "".join(read(tmp_path / "w.csv").remarks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Word,Definition\n", "it has no words"),
        ("Word\nit\nan\ncat\n", "most of its words cannot be played"),
        ("Word,Date\ncat,2027-01-04\ndog,4 Jan 2027\n", "line 3: 2027-01-04 is the day of row 2 too"),
        ("Word,Date\ncat,01/02/2027\n", "could be 2027-01-02 or 2027-02-01"),
        ("Word\n" + "cat\n" * 10_001, "the limit for one game is 10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_list_that_cannot_be_used_is_refused(tmp_path, text, cause):
    (tmp_path / "w.csv").write_text(text)
    with pytest.raises(UserError, match=cause):
        read(tmp_path / "w.csv")


@pytest.fixture
def school(tiny):
    """It began on Sunday 20 December, and today is Friday the 25th."""
    tiny.configure(GAME, games=[])
    tiny.write("words.csv", "word\n" + "\n".join("cat dog pup soup bread apple whale zorbly".split()))
    tiny.update()
    return tiny


def days(tiny):
    return " ".join(line[8:].replace(",", ":") for line in tiny.read("schedule/class.csv").splitlines()[1:])


def test_the_schedule_is_a_plain_file_in_the_lists_order(school):
    assert school.read("schedule/class.csv").startswith("day,word\n2026-12-21,cat\n")
    assert days(school) == "21:cat 22:dog 23:pup 24:soup 25:bread 28:apple 29:whale 30:zorbly"
    assert school.build().warnings == []
    with school.open_database(read_only=True) as database:
        assert database.sql("from puzzles select number, n_letters where day = '2026-12-28'").fetchall() == [
            (6, 5)
        ]


def test_one_command_brings_future_days_into_line(school):
    school.write(
        "words.csv",
        "word,date\nhorse,\nzorbly,\nsoup,\nheart,2026-12-26\ncheese,2026-12-22\nrabbit,2026-12-31",
    )
    school.configure(GAME + 'holidays = ["2026-12-29..2026-12-30"]', games=[])
    with pytest.raises(UserError, match="out of date"):
        school.build()
    school.update()
    assert (
        days(school)
        == "21:cat 22:dog 23:pup 24:soup 25:bread 26:heart 28:horse 31:rabbit 01:zorbly 04:cheese"
    )
    assert school.build().warnings == []


def test_pins_and_swaps_outlast_an_update(school):
    with school.scope("class") as scope:
        swap_days(scope, date(2026, 12, 28), date(2026, 12, 30))
    school.write("words.csv", school.read("words.csv") + "\nhorse")
    school.update()
    assert days(school).endswith("25:bread: 28:zorbly:yes 29:whale: 30:apple:yes 31:horse:")
    assert school.build().warnings == []


def test_only_an_unpublished_site_can_change_its_first_days(school):
    with school.scope("class") as scope, pytest.raises(UserError, match="--unpublished"):
        pin_puzzle(scope, date(2026, 12, 21), ["whale"])
    school.build()
    with school.scope("class") as scope:
        pin_puzzle(scope, date(2026, 12, 21), ["whale"], unpublished=True)
    assert days(school).startswith("21:whale:yes 22:cat:")
    assert school.build().warnings == []
    school.update(restart=True, unpublished=True)
    assert days(school).startswith("21:cat: 22:dog:")


def test_a_blocked_word_says_how_to_allow_it(school):
    school.write("words.csv", school.read("words.csv") + "\nDamn")
    assert "line 10: Damn is left out, as it is on a list of offensive words" in school.build().warnings[0]
    school.write("languages/en/allow.txt", "damn")
    school.update()
    assert days(school).endswith("31:Damn")
    assert school.build().warnings == []


def test_any_game_can_have_days_off(tiny):
    tiny.configure("", games=["cacaple"])
    tiny.update()
    tiny.configure('[games.cacaple]\ndays = ["mon", "Wednesday"]', games=[])
    with pytest.raises(UserError, match="2026-12-26: it is a day off"):
        tiny.build()
    tiny.update()
    assert tiny.column("from puzzles select day(day)") == [20, 21, 22, 23, 24, 25, 28, 30]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('days = ["mom"]', '"mom" is not a day'),
        ("days = []", "at least one day"),
        ('holidays = ["15/02/2027"]', "a holiday is a day or a range of days"),
        ("holidays = [[2027-02-19, 2027-02-15]]", "it ends before it begins"),
        ('order = "listed"', "needs the list"),
    ],
)
def test_a_mistake_in_the_days_is_named(tiny, line, cause):
    tiny.configure(f"[games.wordle]\n{line}", games=[])
    with pytest.raises(UserError, match=cause):
        tiny.project()


@given(st.sets(st.integers(0, 30), min_size=1), st.sets(st.sampled_from(WEEKDAYS), min_size=1), st.booleans())
def test_the_rows_come_on_their_days_and_the_rhythm_goes_on_after_them(offsets, weekdays, stops):
    span = days_between(date(2026, 12, 25), date(2027, 4, 1))
    scheduled = [span[5 + offset] for offset in sorted(offsets)]
    rhythm = Rhythm(tuple(weekdays), ((span[45], span[55]),), stops)
    later = [day for day in span if day > scheduled[-1] and rhythm.is_on(day) and not stops]
    calendar = Days.of(scheduled, rhythm)
    rows = {day: row for day in span if (row := calendar.row(day)) is not None}
    assert rows == {day: at % len(scheduled) for at, day in enumerate(scheduled + later)}
    assert [calendar.following(day) for day in span[:70]] == [
        min((each for each in rows if each > day), default=None) for day in span[:70]
    ]
