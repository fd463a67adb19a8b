"""`wordworks diff`, and the commands and the report on builds that lack games."""

import re
import shutil

import duckdb
import pytest

from tests.support.analysts import diff, explain
from tests.support.commands import wordworks
from wordworks.analysis.diff import SAME
from wordworks.kinds.ladder import charts
from wordworks.support.errors import UserError


@pytest.fixture
def edited(real_build, tmp_path):
    def edited(sql):
        copy = shutil.copy(real_build / "words.duckdb", tmp_path)
        with duckdb.connect(copy) as connection:
            connection.execute(sql)
        return tmp_path

    return edited


def test_equal_builds_do_not_differ(real_build, edited):
    assert diff(real_build, real_build / "words.duckdb") == SAME
    assert diff(real_build, edited("select 1")) == SAME


def test_words_answers_rounds_and_days_are_listed(real_build, edited):
    new = edited(
        """insert into language_en.lexicon (word, zipf) values ('zzorb', 1.5);
        update language_en.lexicon set blocked = true where word = 'tiger';
        delete from wordle_answers where word = 'tiger';
        update rounds set prompt = 'in ' || chr(27) || '[31mred' where id = 1;
        update wordle_schedule set word = 'zzorb' where n_letters = 5 and day in ('2026-12-25', '2026-12-26');
        update rounds_schedule set id = 9999 where day = '2027-02-01' and position = 5;
        delete from ladder_schedule where day >= '2027-01-01'"""
    )
    text = wordworks("diff", real_build, new).stdout
    for expected in (
        r"English words: 1 added, 1 changed\n  \+ zzorb  zipf 1.5\n  ~ tiger  blocked no → yes\n",
        r"Wordle answers: 1 removed\n  - tiger\n",
        r"Biggest rounds: 1 changed\n  ~ 1  prompt .* → in \\x1b\[31mred\n",
        r"~ 2026-12-25 length 5  word \w+ → zzorb  \(this day has begun\)\n",
        r"~ 2026-12-26 length 5  word \w+ → zzorb\n",
        r"Biggest days: 1 changed\n  ~ 2027-02-01  rounds \[.*9999]\n",
        r"  - 2027-01-10  word \w+\n    and [\d,]+ more removed",
    ):
        assert re.search(expected, text), text
    assert "French words" not in text
    assert "- 2027-12-31" in diff(real_build, new, everything=True)


def test_a_build_of_another_shape_gets_a_message(real_build, edited):
    with pytest.raises(UserError, match="another version"):
        diff(real_build, edited("alter table language_fr.lexicon drop column spellings"))


def test_a_site_of_one_game_is_still_explained_compared_and_charted(tiny, real_build):
    tiny.configure("[site]\nreport = true", games=["cacaple"])
    report = tiny.build().site.files["report/index.html"].decode()
    assert re.findall("<h2>(.*?)<", report) == ["Words", "Cacaple", "Weight"]
    assert "TIGER is not in this build" in explain(tiny.output.folder, "tiger")
    assert re.search("Cacaple +accepted", explain(tiny.output.folder, "cola"))
    assert "Wordle days: only in the old build" in diff(real_build, tiny.output.folder)
    with pytest.raises(UserError, match="no game in this build compares two words"):
        explain(tiny.output.folder, "cat", "dog")


def test_a_database_from_before_there_were_tables_of_games_gets_a_message(real_build, edited):
    with pytest.raises(UserError, match="this version of Wordworks did not build"):
        diff(edited("drop table games"), real_build)


def test_a_gateway_is_named_unless_it_is_a_start(tiny):
    def bottlenecks(start):
        tiny.write("schedule/cacaple.csv", f"day,target,word\n2027-01-01,caca,{start}\n")
        with tiny.scope("cacaple") as scope:
            reachable = scope.value("from ladder_targets select reachable where target = 'vomi'")
            return {row.label: reachable - row.values[0] for row in charts.bottlenecks(scope).rows}

    # All but VOMI and KOMI pass through KOMI; all but those and KAMI, through KAMI.
    assert bottlenecks("bols").items() >= {"VOMI: KOMI (1)": 2, "VOMI: KAMI (2)": 3}.items()
    assert "KAMI" not in str(bottlenecks("kami"))
