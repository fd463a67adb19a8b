"""Reads a spreadsheet's cells as text."""

import io
from pathlib import Path

from wordworks.reading.parts import choose_part
from wordworks.reading.rows import Row, tidy_rows
from wordworks.reading.text import composed, read_bytes
from wordworks.support.errors import UserError

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def sheet_rows(path: Path, part: str | None) -> list[Row]:
    """Each row has the number that the spreadsheet shows."""
    import pandas as pd  # slow to import
    from python_calamine import CalamineError

    data = io.BytesIO(read_bytes(path))
    try:
        # As text, or pandas would turn the words NAN and NULL into missing values.
        sheets = pd.read_excel(
            data, sheet_name=None, header=None, dtype=str, na_filter=False, engine="calamine"
        )
    except CalamineError as error:
        remedy = "Open it and save it again as .xlsx or .ods, with no password. A text file must end in .csv or .txt."
        raise UserError(f"it cannot be read as a spreadsheet: {error}.", file=path, remedy=remedy) from None
    filled = {name: sheet for name, sheet in sheets.items() if not sheet.empty}
    if not filled:
        return []
    cells = choose_part(filled, part, "sheet", path).to_numpy().tolist()
    rows = (Row(number, [composed(str(cell)) for cell in row]) for number, row in enumerate(cells, start=1))
    return [row for row in tidy_rows(rows) if not row.cells[0].startswith("# ")]
