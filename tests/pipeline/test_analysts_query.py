"""`wordworks query`, and opening a database."""

import csv
import io
import json
import shutil
import subprocess
import sys

import duckdb
import pytest

from tests.support.analysts import run_query
from tests.support.commands import wordworks
from wordworks.support.errors import UserError

AWKWARD = """select -1 as n, '-1' as text, '=1+1' as "@formula", 'null' as word, null as nothing,
    'é' || chr(13) || '=x' as cr"""


@pytest.fixture
def ask(real_build, capsys):
    def ask(sql, *, db=real_build, output=None, form=None):
        run_query(sql, db, [], output, form)
        return capsys.readouterr().out

    return ask


def test_the_command_finds_the_build_and_prints_a_table(real_build, tmp_path):
    (tmp_path / "build").symlink_to(real_build)
    sql = "-- a comment\nfrom words select word, n_letters, null as x where word in ('null', 'strawberry') order by 1"
    assert wordworks("query", "-", stdin=sql, cwd=tmp_path).stdout.splitlines() == [
        "word        n_letters  x",
        "null                4  NULL",
        "strawberry         10  NULL",
        "",
        "2 rows",
    ]


def test_a_long_table_is_capped_and_says_so(ask):
    assert ask("from range(100)").endswith("99\n\n100 rows\n")
    assert "99\n\nThe first 100 rows. There are more" in ask("from range(101)")
    assert len(ask("from range(101)", form="csv").splitlines()) == 102


@pytest.mark.parametrize("form", [None, "csv", "json"])
def test_text_cannot_drive_a_terminal(ask, monkeypatch, form):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = ask("select chr(27) || '[2J' || chr(155) as \"\x1b[31m\"", form=form)
    assert "[2J" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_csv_defuses_formulas_but_not_numbers(ask):
    assert list(csv.reader(io.StringIO(ask(AWKWARD, form="csv"), newline=""))) == [
        ["n", "text", "'@formula", "word", "nothing", "cr"],
        ["-1", "'-1", "'=1+1", "null", "", "é\r=x"],
    ]


def test_json_is_strict_and_keeps_types(ask):
    sql = "select 'nan'::double as n, 'NaN' as word, [1, 2] as list, date '2026-01-02' as day, '=x' as text"
    expected = {"n": None, "word": "NaN", "list": [1, 2], "day": "2026-01-02", "text": "=x"}
    assert json.loads(ask(sql, form="json")) == [expected]
    assert json.loads(ask("select 1 where false", form="json")) == []


@pytest.mark.parametrize(
    ("name", "form", "reader"),
    [
        ("it's.CSV", None, "csv"),
        ("a.json", None, "json"),
        ("a.parquet", None, "parquet"),
        ("a.csv", "parquet", "parquet"),
    ],
)
def test_a_file_holds_every_row(ask, query, tmp_path, name, form, reader):
    sql = "from words select word, zipf, blocked where n_letters = 3 order by word"
    ask(sql, output=tmp_path / "new" / name, form=form)
    [written] = (tmp_path / "new").iterdir()
    assert duckdb.execute(f"from read_{reader}(?)", [str(written)]).fetchall() == query(sql)


@pytest.mark.parametrize("name", ["kept.csv", "kept.json", "kept.parquet"])
def test_a_query_that_fails_midway_leaves_the_old_file(ask, tmp_path, name):
    (tmp_path / name).write_text("old")
    with pytest.raises(UserError, match="too far"):
        ask("from range(300000) select if(range = 299999, error('too far'), 1)", output=tmp_path / name)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "old"}


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("selec 1", "syntax error"),
        ("from wrds", "This build has: .*wordnik"),
        ("from plays", "--plays FILE"),
        ("delete from words", "never changed"),
        (" -- nothing", "empty"),
    ],
)
def test_bad_sql_is_explained(ask, sql, message):
    with pytest.raises(UserError, match=message):
        ask(sql)


def test_an_output_that_makes_no_sense_is_refused(ask, real_build, tmp_path):
    with pytest.raises(UserError, match="which format"):
        ask("select 1", output=tmp_path / "a.xlsx")
    with pytest.raises(UserError, match="Add --output"):
        ask("select 1", form="parquet")
    copy = shutil.copy(real_build / "words.duckdb", tmp_path)
    with pytest.raises(UserError, match="will not replace"):
        ask("select 1", db=tmp_path, output=tmp_path / copy, form="csv")


def test_files_that_are_not_builds_are_named(ask, real_build, tmp_path):
    (tmp_path / "words.csv").write_text("word\ncat\n")
    duckdb.connect(tmp_path / "other.duckdb").execute("create table words (word text)").close()
    with (real_build / "words.duckdb").open("rb") as whole:
        (tmp_path / "cut.duckdb").write_bytes(whole.read(20_000))
    for name, message in {
        "": "no database here",
        "words.csv": "not a DuckDB database",
        "other.duckdb": "did not build",
        "cut.duckdb": "cannot",
    }.items():
        with pytest.raises(UserError, match=message):
            ask("select 1", db=tmp_path / name)
    assert not (tmp_path / "words.duckdb").exists()


def test_a_narrow_encoding_loses_no_data(real_build):
    def printed(*options):
        narrow = {"PYTHONIOENCODING": "cp1252"}
        return wordworks("query", "select '💩' as a", "--db", real_build, *options, env=narrow).stdout

    assert printed("--format", "csv") == "a\n💩\n"
    assert "💩" in printed()


def test_a_locked_file_gets_a_message(tmp_path):
    script = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    command = [sys.executable, "-c", script, tmp_path / "words.duckdb"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        done = wordworks("explain", "cat", "--db", tmp_path, check=False)
        writer.communicate(b"\n")
    assert "open for writing" in done.stderr
