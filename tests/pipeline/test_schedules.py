import re
from datetime import date, timedelta

import pytest

from tests.support.commands import wordworks
from wordworks.schedule.file import schedule_file
from wordworks.schedule.model import Slot
from wordworks.schedule.pin import pin_puzzle
from wordworks.support.errors import UserError

FILE = "schedule/cacaple.csv"
EXPECTED = {Slot(date(2027, 1, 12)): ("caca", "pate"), Slot(date(2027, 1, 13)): ("caca", "bols")}


def read(tiny, text):
    tiny.schedule("cacaple", text)
    with tiny.scope("cacaple") as scope:
        return schedule_file(scope).read()


def schedule_of(*words):
    days = (date(2026, 12, 24) + timedelta(days=n) for n in range(len(words)))
    return "day,target,word\n" + "".join(
        f"{day},caca,{word}\n" for day, word in zip(days, words, strict=True)
    )


@pytest.fixture
def planned(tiny):
    tiny.update()
    tiny.schedule("cacaple", schedule_of("bols", "bois", "mois", "rate"))
    return tiny


@pytest.mark.parametrize(
    "days",
    [
        ("2027-01-12", "2027-01-13"),
        ("12/01/2027", "13/01/2027"),
        ("1/12/27", "1/13/27"),
        ("12.01.2027", "13.01.2027"),
        ("2027-01-12 00:00:00", "2027-01-13T00:00:00Z"),
        ("12-Jan-27", "13 janv. 2027"),
        ("Tuesday, January 12, 2027", "Jan 13th 2027"),
        ("mardi 12 janvier 2027", "mer. 13 janv. 2027"),
        ("46399", "46400"),
        ("20270112", "20270113"),
    ],
)
def test_a_schedule_survives_a_spreadsheet(tiny, days):
    text = "\ufeffMy ladders;;\r\nWord;Date;Target\r\nBOLS;{1};Caca\r\n;;\r\nPâté;{0};caca\r\n".format(*days)
    assert read(tiny, text) == EXPECTED


@pytest.mark.parametrize(
    ("days", "message"),
    [
        (["01/02/2027", "02/02/2027"], "line 2: '01/02/2027' could be 2027-01-02 or 2027-02-01"),
        (["13/01/2027", "01/14/2027"], "line 3: .* another order"),
        (["2027-02-30"], "line 2: '2027-02-30' is not a date"),
        (["2027-01-01", "2027-01-01"], "line 3: 2027-01-01 is on line 2 too"),
        (["2027-01-01", "2027-01-03"], "no row for 2027-01-02"),
        ([], "no days"),
    ],
)
def test_doubtful_dates_are_never_guessed(tiny, days, message):
    with pytest.raises(UserError, match=message):
        read(tiny, "day,target,word\n" + "".join(f"{day},caca,bols\n" for day in days))


def test_blocking_a_future_word_changes_only_its_day(planned):
    planned.write("languages/fr/block.txt", "rate")
    planned.write("languages/fr/add.txt", "mols")
    with pytest.raises(UserError, match="2026-12-27: RATE is blocked\nRun `wordworks schedule update`"):
        planned.build()
    change = planned.update()["cacaple"]
    assert change.replaced == [Slot(date(2026, 12, 27))]
    assert change.days_added == 6
    assert planned.read(FILE).startswith(schedule_of("bols", "bois", "mois"))
    planned.build()


@pytest.mark.parametrize(("now", "frozen"), [("2026-12-26T09:59", False), ("2026-12-26T10:00", True)])
def test_a_day_freezes_when_it_begins_at_utc_plus_14(planned, monkeypatch, now, frozen):
    monkeypatch.setenv("WORDWORKS_NOW", now)
    planned.write("languages/fr/block.txt", "rate")
    assert (planned.update()["cacaple"].replaced == []) == frozen


def test_a_frozen_day_that_breaks_is_withdrawn_and_nothing_is_renumbered(planned):
    planned.write("languages/fr/block.txt", "bois")
    planned.schedule("cacaple", schedule_of("bois", "", "bols"))
    warnings = "\n".join(planned.build().warnings)
    assert "withdrawn:\n  2026-12-24: BOIS is blocked\n  2026-12-25: the row has no puzzle" in warnings
    assert "after 2026-12-26 the puzzles repeat" in warnings
    assert planned.rows("from ladder_schedule select number, word where withdrawn is null") == [(3, "bols")]


def test_days_served_by_wrapping_round_keep_their_puzzles(planned, monkeypatch):
    monkeypatch.setenv("WORDWORKS_NOW", "2026-12-29T00:00")
    planned.update()
    assert planned.read(FILE).startswith(schedule_of("bols", "bois", "mois", "rate", "bols", "bois"))


def test_an_update_keeps_a_maintainers_notes(planned):
    planned.schedule("cacaple", 'note,day,target,word\n"eve,\nat last",2026-12-25,caca,bols\n')
    planned.update()
    assert planned.read(FILE).startswith(
        'day,target,word,note\n2026-12-25,caca,bols,"eve,\nat last"\n2026-12-26,'
    )


def test_a_second_update_changes_nothing(tiny):
    tiny.update()
    assert all(change.before == change.after for change in tiny.update().values())


def test_comments_and_notes_outlast_a_pin(tiny):
    rows = (
        "# Ours\nday,target,word,note\n2027-01-01,caca,bols # easy,see #12\n# Later\n2027-01-02,caca,bois,\n"
    )
    tiny.write("schedule/cacaple.csv", rows)
    with tiny.scope("cacaple") as scope:
        pin_puzzle(scope, date(2027, 1, 2), ["caca", "mois"])
    assert tiny.read("schedule/cacaple.csv") == rows.replace("bois", "mois")


def test_a_note_may_have_a_line_break(tiny):
    tiny.write("schedule/cacaple.csv", 'day,target,word,note\n2026-12-25,caca,bols,"one\ntwo"\n')
    assert tiny.column("from ladder_schedule select word") == ["bols"]


def test_a_repair_does_not_extend_a_schedule_that_has_a_year_left(tiny):
    tiny.configure("", games=["cacaple"])
    tiny.update(until=date(2028, 1, 31))
    tiny.write("languages/fr/block.txt", "bols")
    update = tiny.update(until=None)["cacaple"]
    assert (update.days_added, bool(update.replaced)) == (0, True)


def test_the_limit_on_days_holds_for_a_new_schedule_too(tiny):
    with pytest.raises(UserError, match="10,000 days at most"):
        tiny.update(until=date(2060, 1, 1))


def test_show_explains_each_kinds_puzzles(real_build):
    shown = wordworks("schedule", "show", "--days", "1", cwd=real_build).stdout
    for line in (
        r"[A-Z]{5}, \d\.\d guesses: \w",
        r"\d+: that .* everyday words",
        r"\d steps: .* → ",
        "nearest: ",
    ):
        assert re.search(line, shown), line
