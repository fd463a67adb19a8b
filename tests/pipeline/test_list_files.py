"""Lists as people have them. `list`, a game and the copy that `init` makes must agree on each."""

import json
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt

from tests.support.commands import ROOT
from wordworks.languages.language import Language, read_language_file
from wordworks.reading.layers import Layers
from wordworks.reading.list_writing import change_row, copy_name, write_copy
from wordworks.reading.own_words import read_own_words
from wordworks.reading.word_list import read_word_list
from wordworks.support.locations import BUNDLED_DATA

SHARED = json.loads((ROOT / "tests/kinds/wordle/list-cases.json").read_text(encoding="utf-8"))
NESTED = [
    {"id": 1, "label": "Week 1", "words": [{"word": "vole", "note": "x"}]},
    {"name": "B", "words": ["mink"]},
]


def read(path, code="en"):
    letters = Language(code, read_language_file(code, Layers(BUNDLED_DATA)), None).alphabet.for_readers
    own = read_own_words(path, letters, range(2, 16))
    listed = read_word_list(path, letters._replace(fold=letters.fold_loosely), shortest=2)
    write_copy(own, copy := path.parent / "copy" / copy_name(path.name))
    assert rows(read_own_words(copy, letters, range(2, 16))) == rows(own)
    assert list(listed.spellings) == [entry.spelling.lower() for entry in own.entries]
    return own


def rows(own):
    entries = (entry._asdict() | {"word": entry.spelling, "spelling": "", "row": 0} for entry in own.entries)
    return [{name: str(value) for name, value in entry.items() if value} for entry in entries]


@pytest.mark.parametrize("case", SHARED, ids=lambda case: case["text"][:20])
def test_the_cases_shared_with_the_maker(tmp_path, case):
    (tmp_path / "a.csv").write_text(case["text"], newline="")
    assert rows(read(tmp_path / "a.csv")) == case["rows"]


@pytest.mark.parametrize(
    ("name", "code", "text", "expected"),
    [
        (
            "a.md",
            "en",
            "# Term\n\n## One\n\nSome prose\n\n1. vole\n\n## Two\n\n- **mink**",
            "vole One; mink Two",
        ),
        ("a.md", "en", "Prose\n\n| Word | Clue |\n|-|-|\n| vole | small |", "vole small"),
        ("a.json", "en", json.dumps(NESTED), "vole Week 1; mink B"),
        ("a.json", "en", '{"vole": "small", "mink": "sleek"}', "vole small; mink sleek"),
        ("a.ts", "en", "const W: Map<string, string> = new Map([['vole', 'small'],])", "vole small"),
        ("a.dic", "en", "a/S\nvole/S a note\nmink", "vole; mink"),
        ("a.csv", "en", "Korean,English\n강,river\n빵,bread", "river 강; bread 빵"),
        ("a.csv", "de", "English,Deutsch\nthe owl,die Eule\nrun,laufen", "die Eule the owl; laufen run"),
        ("a.tsv", "el", "sea\tη θάλασσα\nsmall\tμικρός", "η θάλασσα; μικρός"),
        ("a.csv", "de", "Wort,Tag\nEule,14. März 2027\nMaus,", "Eule 2027-03-14; Maus"),
        (
            "a.csv",
            "es",
            "Palabra,Pista,Semana\npapá,dad,3\npapa,potato,",
            "papá dad Semana 3; papa potato Semana 3",
        ),
        ("a.txt", "en", "were\nwe're\ngo", "were; we're; go"),
    ],
)
def test_each_format_becomes_the_same_table(tmp_path, name, code, text, expected):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert "; ".join(" ".join(row.values()) for row in rows(read(tmp_path / name, code))) == expected


def test_a_first_cell_that_may_be_a_title_is_questioned(tmp_path):
    (tmp_path / "a.csv").write_text("Rodents\nVole\nMouse\n")
    assert "RODENTS may be a title" in read(tmp_path / "a.csv").remarks[0]


CELLS = [["Word", "Notes", "Date", "Clue"], ["vole", "Tom", date(2027, 1, 4), "hidden"], ["secret"], ["mink"]]


def xlsx(path):
    book = openpyxl.Workbook()
    for row in CELLS:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["D"].hidden = True
    book.active["Z1048576"] = " "
    book.create_sheet("Marks").append(["Tom", 3])
    book.save(path)


def xls(path):
    sheet = (book := xlwt.Workbook()).add_sheet("Words")
    for at, row in enumerate(CELLS):
        for column, value in enumerate(row):
            sheet.write(at, column, value, xlwt.easyxf(num_format_str="D/M/YY" if column == 2 else "General"))
    sheet.row(2).hidden = sheet.col(3).hidden = True
    book.add_sheet("Marks").write(0, 0, "Tom")
    book.save(path)


def ods(path):
    def row(cells, attributes=""):
        texts = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        return f"<table:table-row {attributes}>{texts}{rest}</table:table-row>"

    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("table", "text"))
    columns = '<table:table-column table:number-columns-repeated="3"/><table:table-column table:visibility="collapse"/>'
    body = "".join(row(cells, 'table:visibility="filter"' if cells == ["secret"] else "") for cells in CELLS)
    words = columns + body + row([], 'table:number-rows-repeated="1048000"')
    sheets = (
        f'<table:table table:name="{name}">{x}</table:table>'
        for name, x in (("W", words), ("Marks", row(["Tom"])))
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("content.xml", f"<document {spaces}>{''.join(sheets)}</document>")


@pytest.mark.parametrize("make", [xlsx, xls, ods])
def test_only_a_lists_own_visible_cells_are_copied(tmp_path, make):
    make(path := tmp_path / f"a.{make.__name__}")
    own = read(path)
    assert own.left_out == ['"Notes"', 'the sheet "Marks"', "1 hidden row", "1 hidden column"]
    [sheet] = openpyxl.load_workbook(tmp_path / "copy/a.xlsx").worksheets
    assert list(sheet.values) == [("Word", "Date"), ("vole", "2027-01-04"), ("mink", None)]


def test_a_row_of_a_workbook_is_changed_in_place(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Notes", "Word", "Clue"], ["Tom", "vole"]]:
        book.active.append(row)
    book.save(path := tmp_path / "a.xlsx")
    own = read(path)
    change_row(own, path, "utf-8", own.entries[0], {"word": "mink", "clue": "=1+1"})
    assert (rows(read(path)), openpyxl.load_workbook(path).active["A2"].value) == (
        [{"word": "mink", "clue": "=1+1"}],
        "Tom",
    )
