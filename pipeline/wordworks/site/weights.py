"""What each page weighs. Measured when the rest of the site has been rendered."""

from collections.abc import Iterable, Mapping
from math import ceil

from wordworks.site.chart import Chart, Section, rows_of
from wordworks.site.files import gzip_size

PAGE = "index.html"


def weight_section(files: Mapping[str, bytes]) -> Section:
    def kilobytes(paths: Iterable[str]) -> int:
        return ceil(sum(gzip_size(files[path]) for path in paths) / 1000)

    pages = {path: path.removesuffix(PAGE) or "Home" for path in files if path.endswith(PAGE)}
    data = [path for path in files if path.rpartition("/")[0] == "assets" and path.endswith((".json", ".js"))]
    named = {page: [path for path in data if path.encode() in files[page]] for page in pages}
    charts = [
        Chart(
            title="Page weights",
            sentence="Each page after gzip, with its style. The keyboard works as soon as this has loaded.",
            axis="Page",
            series=["Weight"],
            unit=" KB",
            rows=rows_of((name, kilobytes([page])) for page, name in pages.items()),
        ),
        Chart(
            title="Data weights",
            sentence="The script, word lists and puzzles that each game can fetch, after gzip. A visit waits only for "
            f"those that it needs, and games share files, so together they come to {kilobytes(data):,} KB.",
            axis="Page",
            series=["Weight"],
            unit=" KB",
            rows=rows_of((name, kilobytes(named[page])) for page, name in pages.items() if named[page]),
        ),
    ]
    return Section("weight", "Weight", [chart for chart in charts if chart.rows])
