"""The pages that are no game: the hub, the credits, the report, a kind's tools and a maintainer's own."""

from typing import Any
from urllib.parse import unquote

from wordworks.site.files import Site, compact_json
from wordworks.site.licences import licences_text, source_code
from wordworks.site.page_maker import PageMaker
from wordworks.site.texts import FALLBACK, load_texts, name_of
from wordworks.site.weights import weight_section
from wordworks.sources.catalogue import LICENCE_LINKS
from wordworks.sources.packages import Packages

LANGUAGES_TO_GROUP = 3


def hub_html(maker: PageMaker) -> str:
    cards: list[dict[str, Any]] = [
        {
            "game": game,
            "text": maker.texts(maker.language, game),
            "own_text": maker.texts(game.writing.texts, game),
            "language": name_of(game.writing.code, maker.language) or game.writing.name,
        }
        for game in maker.content.games
    ]
    groups: dict[str, list[Any]] = {}
    for card in cards:
        groups.setdefault(card["game"].writing.code, []).append(card)
    shown = [[card["own_text"]["card"], card["game"].letters_shown, card["language"]] for card in cards]
    grouped = list(groups.values()) if len(groups) >= LANGUAGES_TO_GROUP else [cards]
    return maker.html("pages/hub", "", groups=grouped, shown=compact_json(shown))


def add_other_pages(site: Site, maker: PageMaker, packages: Packages) -> None:
    content = maker.content
    carried = {
        "notices": site.add_asset("licences.txt", licences_text(content.sources, packages), offline=False),
        "source_code": site.add_asset("source.zip", source_code(), offline=False),
    }
    for language in dict.fromkeys([maker.language, *(game.writing.texts for game in content.games)]):
        site.add_page(maker.credits_path(language), _credits_html(maker, language, carried))
    for tool in content.tools:
        html = maker.html(f"kinds/{tool.kind}/{tool.name}", f"{tool.name}/", tool=tool)
        site.add_page(f"{tool.name}/", html, offline=False)
    if content.site.report:
        # After the other pages, because it weighs them.
        sections = [*content.report, weight_section(site.files)]
        site.add_page(
            "report/", maker.html("pages/report", "report/", FALLBACK, sections=sections), offline=False
        )
    for page in content.own.pages:
        site.add_page(
            unquote(page.url), maker.html("pages/own", page.url, shown=page.title + page.html, page=page)
        )


def _credits_html(maker: PageMaker, language: str, carried: dict[str, str]) -> str:
    sources, kinds = maker.content.sources, (game.kind for game in maker.content.games)
    values: dict[str, Any] = {
        **carried,
        "phrases": {
            english: own for kind in kinds for english, own in load_texts(language, kind)["phrases"].items()
        },
        "licence_links": LICENCE_LINKS,
    }
    return maker.html("pages/credits", maker.credits_path(language), language, sources=sources, **values)
