"""The file describes itself, and opens in older DuckDB."""

import hashlib
import json
import re
import sys
from importlib.metadata import version

import pytest

from tests.support.analysts import schema_page
from tests.support.commands import ROOT, run

READ_EVERYTHING = """
import duckdb, json, sys
off = {"autoload_known_extensions": False, "autoinstall_known_extensions": False}
connection = duckdb.connect(sys.argv[1], read_only=True, config=off)
print(json.dumps([duckdb.__version__, [connection.execute(sql).fetchall() for sql in json.load(sys.stdin)]]))
"""


@pytest.mark.parametrize(
    ("catalogue", "name"),
    [
        ("tables", "table_name"),
        ("views", "view_name"),
        ("columns", "table_name || '.' || column_name"),
        ("functions", "function_name"),
    ],
)
def test_everything_has_a_comment(column, catalogue, name):
    assert (
        column(f"from duckdb_{catalogue}() select {name} where not internal and coalesce(comment, '') = ''")
        == []
    )


def test_the_schema_page_is_current(real_build):
    page = (ROOT / "docs/schema.md").read_text(encoding="utf-8")
    assert page == schema_page(real_build), "Run `make schema`."
    assert "| `blocked` | boolean | Offensive" in page


def test_wordnik_says_what_it_holds(column):
    [comment] = column("from duckdb_views() select comment where view_name = 'wordnik'")
    assert re.search(r"Wordworks dictionary.*dictionary = .*\[languages\.en]", comment)


def test_duckdb_1_1_reads_every_table_view_and_macro(real_build, query, column, tmp_path):
    run(
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--python",
        sys.executable,
        "--target",
        tmp_path,
        "duckdb==1.1.3",
    )
    macros = query("from duckdb_functions() select function_name, len(parameters) where not internal")
    queries = [
        *(
            f"from {table} select count(*), max(length(columns(*)::text) > 0)"
            for table in column("show tables")
        ),
        *(f"select round({name}({', '.join([repr('cat')] * count)}), 4)" for name, count in macros),
        "from valid_words select word where id = 1 order by word limit 3",
        "from duckdb_columns() select count(comment) where not internal",
    ]
    done = run(
        *(sys.executable, "-c", READ_EVERYTHING, real_build / "words.duckdb"),
        env={"PYTHONPATH": str(tmp_path)},
        stdin=json.dumps(queries),
    )
    assert json.loads(done.stdout) == ["1.1.3", [[list(row) for row in query(sql)] for sql in queries]]


def test_it_records_what_it_was_built_from(query):
    info = {(kind, name): value for kind, name, value in query("from build_info")}
    assert info["program", "wordworks"] == version("wordworks")
    assert info["setting", "languages.en.max_band"] == "50"
    for name in ("wordworks.toml", "languages/en/block.txt", "schedule/cacaple.csv"):
        assert info["file", name] == hashlib.sha256((ROOT / "data" / name).read_bytes()).hexdigest()


def test_an_own_list_is_recorded_without_its_place(tiny, tmp_path, monkeypatch):
    own = tmp_path / "elsewhere.txt"
    own.write_text("cat\n")
    tiny.configure(f"[languages.en]\ndictionary = '{own}'")
    rows = tiny.rows("from build_info")
    assert ("own list", "elsewhere.txt", hashlib.sha256(b"cat\n").hexdigest()) in rows
    assert tmp_path.name not in str(rows)
    monkeypatch.setenv("WORDWORKS_NOW", "2031-05-05")
    assert tiny.rows("from build_info") == rows


def test_the_database_is_not_published(real_build):
    files = [path for path in (real_build / "site").rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if path.read_bytes()[8:12] == b"DUCK"] == []
