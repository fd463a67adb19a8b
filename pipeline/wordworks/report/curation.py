"""How many words each curation rule leaves."""

from wordworks.report.chart import Chart, Row, share
from wordworks.warehouse import Warehouse

# Reasons as in `exclusions`. A word has only one, so the order here changes no total.
STAGES = {
    "blocked": "Not offensive",
    "unlisted": "On the site’s own list",
    "name": "Not a name",
    "obscure": "Not listed as obscure",
    "variant": "Not a variant spelling",
    "inflection": "Not an inflection",
    "unattested": "Found in Lexique",
    "rare": "Common enough",
    "undefined": "Has a definition",
}


def english_funnel(warehouse: Warehouse) -> Chart:
    rows = _funnel(warehouse, "words", "en")
    total, left = rows[0].values[0], rows[-1].values[0]
    return Chart(
        title="From dictionary to answers",
        sentence=f"Each bar is the English words left after one more rule. All {total:,} can be played, "
        f"but only {left:,} ({share(left, total)}) are fit to be an answer.",
        axis="Rule",
        series=["Words left"],
        rows=rows,
    )


def french_funnel(warehouse: Warehouse) -> Chart:
    rows = _funnel(warehouse, "french_words", "fr")
    total, left = rows[0].values[0], rows[-1].values[0]
    return Chart(
        title="From dictionary to start words",
        sentence=f"Each bar is the four-letter French words left after one more rule. Of {total:,}, "
        f"{left:,} ({share(left, total)}) are known well enough to start a ladder.",
        axis="Rule",
        series=["Words left"],
        rows=rows,
    )


def _funnel(warehouse: Warehouse, table: str, language: str) -> list[Row]:
    left = warehouse.value(f"from {table} select count(*)")
    removed = dict(
        warehouse.rows(
            "from exclusions select reason, count(*) where language = ? group by 1 order by 1", language
        )
    )
    rows = [Row(label="In the dictionary", values=[left])]
    for reason in dict.fromkeys([*STAGES, *removed]):
        if reason in removed:
            left -= removed[reason]
            rows.append(Row(label=STAGES.get(reason, f"Not {reason}"), values=[left]))
    return rows
