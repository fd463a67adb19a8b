"""What a site's folder adds to its pages: pages/, static/, custom.css and templates/."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from markupsafe import Markup

from wordworks.reading.text import read_text
from wordworks.site.settings import HAS_SCHEME
from wordworks.support.errors import UserError

STYLE = "custom.css"
LARGEST_FILE = 25_000_000
"""Cloudflare Pages takes no larger."""
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class OwnPage(NamedTuple):
    url: str
    title: str
    html: Markup


@dataclass
class OwnFiles:
    pages: list[OwnPage] = field(default_factory=list)
    static: dict[str, Path] = field(default_factory=dict)
    """By their paths in the site."""
    style: str = ""
    templates: Path | None = None
    warnings: list[str] = field(default_factory=list)
    links: list[tuple[Path, str]] = field(default_factory=list)
    """Each page's links and pictures within the site, as they were written."""


def read_own_files(folder: Path, taken: Collection[str]) -> OwnFiles:
    """`taken` are the names at the top of the site that are not free."""
    own = OwnFiles(
        style=read_text(folder / STYLE) if (folder / STYLE).is_file() else "",
        templates=folder / "templates" if (folder / "templates").is_dir() else None,
    )
    sources: dict[str, Path] = {}
    for path in sorted(folder.glob("pages/[!.]*")):
        if path.suffix.lower() != ".md":
            own.warnings.append(
                f"{path} is not published: pages/ takes .md files, and anything else goes in static/."
            )
        elif (name := _slug(path.stem)) in (*taken, *sources, ""):
            raise UserError(
                f'the site already has something at "{name}/".', file=path, remedy="Rename the page."
            )
        else:
            sources[name] = path
    for path in (
        path for path in sorted(folder.glob("static/**/*")) if path.is_file() and path.name not in LITTER
    ):
        name = path.relative_to(folder / "static").as_posix()
        if re.search(r"(^|/)\.(?!well-known/)", name):
            own.warnings.append(f"{path} is not published, because it is hidden.")
        elif path.stat().st_size > LARGEST_FILE:
            raise UserError(f"a static file can have {LARGEST_FILE // 10**6} MB at most.", file=path)
        else:
            own.static[name] = path
    own.pages = [_page(name, path, own) for name, path in sources.items()]
    return own


def from_root(target: str) -> str:
    """A link to a page or static file, as it would be written from the top of the site."""
    target = re.sub(r"^(\.{0,2}/)*(static/|pages/)?", "", target)
    return re.sub(r"^([^/#?]+)\.md(?=$|#)", lambda match: f"{_slug(match[1].replace('%20', ' '))}/", target)


def broken_links(own: OwnFiles, files: Collection[str]) -> Iterator[str]:
    for page, target in own.links:
        name = unquote(urlsplit(from_root(target)).path)
        if name not in files and f"{name.rstrip('/')}/index.html".lstrip("/") not in files:
            yield f"{page}: the site has no {unquote(target)[:80]}. A picture goes in static/, and a page in pages/."


def _slug(name: str) -> str:
    return quote(re.sub(r"[\W_]+", "-", name.lower()).strip("-"))


def _page(name: str, path: Path, own: OwnFiles) -> OwnPage:
    from markdown_it import MarkdownIt  # slow to import

    # HTML stays text, like everything else that a maintainer writes.
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = markdown.parse(read_text(path))
    for token in (each for block in tokens for each in (block, *(block.children or []))):
        if alignment := token.attrs.pop(
            "style", None
        ):  # the Content-Security-Policy allows no style attribute
            token.attrs["class"] = str(alignment).partition(":")[2]
        for attribute in token.attrs.keys() & {"href", "src"}:
            if not HAS_SCHEME.match(target := str(token.attrs[attribute])) and not target.startswith("#"):
                own.links.append((path, target))
                token.attrs[attribute] = f"../{from_root(target)}"
            elif attribute == "src":
                own.warnings.append(f"{path}: {target[:80]} will not show. Put the picture in static/.")
    title = path.stem[0].upper() + path.stem[1:].replace("-", " ")
    if tokens and tokens[0].tag == "h1":
        title, tokens = "".join(child.content for child in tokens[1].children or []), tokens[3:]
    html = markdown.renderer.render(tokens, markdown.options, {})
    # A wide table scrolls, so that its words stay whole.
    html = html.replace("<table>", '<div class="table" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    return OwnPage(f"{name}/", title, Markup(html))
