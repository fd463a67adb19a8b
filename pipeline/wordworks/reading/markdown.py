"""Reads the list items of a Markdown file, each in the set of the heading above it, or else its table."""

from itertools import pairwise

from wordworks.reading.rows import Row


def markdown_rows(text: str) -> list[Row]:
    """Empty if it has neither."""
    from markdown_it import MarkdownIt  # slow to import

    items: list[Row] = []
    cells: dict[int, list[str]] = {}
    heading, is_item, line = "", False, 0
    for before, token in pairwise(MarkdownIt("commonmark").enable("table").parse(text)):
        is_item, line = is_item or before.type == "list_item_open", token.map[0] + 1 if token.map else line
        if token.type == "inline":
            content = "".join(child.content for child in token.children or [])
            if before.type == "heading_open":
                heading = content
            elif before.type in ("th_open", "td_open"):
                cells.setdefault(line, []).append(content)
            elif is_item:
                items.append(Row(line, [content, heading]))
            is_item = False
    return [Row(*row) for row in cells.items()] or (items and [Row(0, ["word", "set"]), *items])
