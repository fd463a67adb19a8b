"""The pages that come with Wordle's lists: the maker, and the teacher's results."""

from collections.abc import Iterator

from wordworks.kinds.wordle.shapes import ToolData, ToolGame
from wordworks.reading.headings import languages_by_heading, roles_by_heading
from wordworks.site.pages import GamePage, ToolPage
from wordworks.site.settings import SiteSettings
from wordworks.site.texts import weekday_names


def tool_pages(site: SiteSettings, games: list[GamePage], language: str) -> Iterator[ToolPage]:
    if site.maker:
        # A game with the dictionary's answers has more lengths to judge guesses by than one with a list.
        best = sorted(games, key=lambda game: bool(game.facts["hasList"]))
        by_language = {game.writing.code: game for game in reversed(best)}
        makers = [_maker_game(game) for game in games if by_language[game.writing.code] is game]
        yield ToolPage(
            "wordle",
            "make",
            ToolData(games=makers, headings=roles_by_heading(), weekdays=weekday_names(language)),
        )
    if site.maker or any(game.facts["hasList"] for game in games):
        yield ToolPage("wordle", "results", ToolData(games=[], headings={}, weekdays=[]))


def _maker_game(game: GamePage) -> ToolGame:
    writing = game.writing
    names = {
        heading: code
        for heading, code in languages_by_heading().items()
        if code in (writing.code, writing.texts, "en")
    }
    return ToolGame(
        id=game.id,
        language=writing.code,
        name=writing.name,
        direction=writing.direction,
        codePage=writing.code_page,
        alphabet=writing.alphabet,
        headings={heading: "word" if code == writing.code else "clue" for heading, code in names.items()},
    )
