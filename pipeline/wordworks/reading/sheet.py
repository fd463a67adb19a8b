"""Reads the visible cells of a workbook as text. The work follows its filled cells, not its size."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from wordworks.reading.headings import find_header, role_of
from wordworks.reading.parts import choose_part
from wordworks.reading.rows import Row, tidy_rows
from wordworks.reading.text import MAX_BYTES, composed, read_bytes
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MOST_COLUMNS, MOST_REPEATS = 256, 10_000
ODS = "{urn:oasis:names:tc:opendocument:xmlns:"
TABLE, OFFICE, STYLE, TEXT = (f"{ODS}{name}:1.0}}" for name in ("table", "office", "style", "text"))


class _Sheet(NamedTuple):
    name: str
    is_visible: bool
    rows: dict[int, Any]
    """The values of each row that has any, by the number that a spreadsheet shows."""
    hidden_rows: set[int]
    hidden_columns: set[int]


class ChosenSheet(NamedTuple):
    name: str
    rows: list[Row]
    left_out: list[str]


def read_sheet(path: Path, part: str | None) -> ChosenSheet:
    """With no `part`: the only visible sheet, or the only one that has a heading for words."""
    sheets = {sheet.name: sheet for sheet in _sheets(path) if sheet.rows}
    rows = {name: _visible_rows(sheet) for name, sheet in sheets.items() if sheet.is_visible or name == part}
    if not rows:
        return ChosenSheet("", [], [])
    headers = {name: find_header(its_rows[:10], role_of) for name, its_rows in rows.items()}
    headed = [name for name, header in headers.items() if header and "word" in header.columns]
    chosen = choose_part(
        {name: sheets[name] for name in rows},
        part or (headed[0] if len(headed) == 1 else None),
        "sheet",
        path,
    )
    left_out = [f'the sheet "{name}"' for name in sheets if name != chosen.name and not part]
    columns = {
        at for values in chosen.rows.values() for at, value in enumerate(values) if value not in (None, "")
    }
    for noun, hidden in (
        ("row", chosen.hidden_rows & chosen.rows.keys()),
        ("column", chosen.hidden_columns & columns),
    ):
        left_out += [counted(len(hidden), f"hidden {noun}")] if hidden else []
    return ChosenSheet(chosen.name, rows[chosen.name], left_out)


def _visible_rows(sheet: _Sheet) -> list[Row]:
    rows = (
        Row(number, ["" if at in sheet.hidden_columns else _text(value) for at, value in enumerate(values)])
        for number, values in sheet.rows.items()
        if number not in sheet.hidden_rows
    )
    return [row for row in tidy_rows(rows) if not row.cells[0].startswith("#")]


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    is_whole = isinstance(value, float) and value.is_integer()
    return "" if value is None else f"{value:.0f}" if is_whole else composed(str(value))


def _sheets(path: Path) -> list[_Sheet]:
    """By content, since a workbook is often saved under another's suffix."""
    data = io.BytesIO(read_bytes(path))
    try:
        if not zipfile.is_zipfile(data):
            return list(_xls_sheets(data))
        archive = zipfile.ZipFile(data)
        if sum(each.file_size for each in archive.infolist()) > MAX_BYTES:
            raise UserError(f"unpacked, it is over the limit of {MAX_BYTES // 10**6} MB.", file=path)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return list(_ods_sheets(archive) if "content.xml" in archive.namelist() else _xlsx_sheets(data))
    except UserError:
        raise
    except Exception as error:  # each library has many ways to say that a file is damaged
        remedy = "Open it and save it again as .xlsx or .ods, with no password. A text file must end in .csv or .txt."
        raise UserError(f"it cannot be read as a spreadsheet: {error}.", file=path, remedy=remedy) from None


def _xlsx_sheets(data: io.BytesIO) -> Iterator[_Sheet]:
    from openpyxl import load_workbook  # slow to import

    # Only the whole workbook knows what is hidden, and only the streamed one skips its empty cells.
    streamed = load_workbook(data, read_only=True, data_only=True)
    for sheet in load_workbook(data, data_only=True).worksheets:
        (values := streamed[sheet.title]).reset_dimensions()
        rows = enumerate(values.iter_rows(values_only=True), start=1)
        hidden = (each for each in sheet.column_dimensions.values() if each.hidden)
        yield _Sheet(
            sheet.title,
            sheet.sheet_state == "visible",
            {number: row[:MOST_COLUMNS] for number, row in rows if any(value is not None for value in row)},
            {number for number, each in sheet.row_dimensions.items() if each.hidden},
            {at for each in hidden for at in range(each.min - 1, each.max)},
        )


def _xls_sheets(data: io.BytesIO) -> Iterator[_Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data.getvalue(), formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    for sheet in book.sheets():
        yield _Sheet(
            sheet.name,
            not sheet.visibility,
            {
                at + 1: list(map(value, sheet.row(at)))
                for at in range(sheet.nrows)
                if any(sheet.row_values(at))
            },
            {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden},
            {at for at, column in sheet.colinfo_map.items() if column.hidden},
        )


def _ods_sheets(archive: zipfile.ZipFile) -> Iterator[_Sheet]:
    content = ElementTree.fromstring(archive.read("content.xml"))
    hiding = {style.get(f"{STYLE}name") for style in content.iterfind(f".//*[@{TABLE}display='false']/..")}
    for table in content.iter(f"{TABLE}table"):
        rows, columns = (
            list(_repeated(table.iter(f"{TABLE}table-{part}"), f"{part}s")) for part in ("row", "column")
        )
        cells = {
            at + 1: dict(_repeated(iter(row), "columns", only_filled=True))
            for at, row in rows
            if _is_filled(row)
        }
        yield _Sheet(
            table.get(f"{TABLE}name", ""),
            table.get(f"{TABLE}style-name", "") not in hiding,
            {
                number: [_ods_value(row.get(at)) for at in range(min(max(row) + 1, MOST_COLUMNS))]
                for number, row in cells.items()
            },
            {at + 1 for at, row in rows if row.get(f"{TABLE}visibility", "visible") != "visible"},
            {at for at, column in columns if column.get(f"{TABLE}visibility", "visible") != "visible"},
        )


def _repeated(
    parts: Iterator[ElementTree.Element], noun: str, *, only_filled: bool = False
) -> Iterator[tuple[int, ElementTree.Element]]:
    """Each with its place. One element stands for a run of equal rows or cells, which may be a million empty ones."""
    start = 0
    for part in parts:
        count = int(part.get(f"{TABLE}number-{noun}-repeated", 1))
        if not only_filled or _is_filled(part):
            yield from ((at, part) for at in range(start, start + min(count, MOST_REPEATS)))
        start += count


def _is_filled(part: ElementTree.Element) -> bool:
    return part.find(f".//{TEXT}p") is not None


def _ods_value(cell: ElementTree.Element | None) -> str | None:
    if cell is None:
        return None
    # Only the cell's own paragraphs: a comment on it has some too.
    paragraphs = ("".join(each.itertext()) for each in cell.iterfind(f"{TEXT}p"))
    return cell.get(f"{OFFICE}date-value", "")[:10] or "\n".join(paragraphs)
