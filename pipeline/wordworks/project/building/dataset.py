"""The data half of a build: makes and checks every table, and gathers what the site needs from them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, repeat
from typing import Any

from wordworks.analysis.funnel import funnel
from wordworks.kinds.reading import require_read_words
from wordworks.languages.language import Language
from wordworks.languages.scope import LanguageScope
from wordworks.languages.scripts import is_sign
from wordworks.languages.summary import summarise
from wordworks.project.building.provenance import sources_used
from wordworks.project.building.scopes import Scopes
from wordworks.project.project import Game, Project
from wordworks.schedule.calendar import Calendar, read_calendar
from wordworks.schedule.file import schedule_name
from wordworks.schedule.model import AnyGame
from wordworks.site.chart import Chart, Section
from wordworks.site.own_files import read_own_files
from wordworks.site.pages import RESERVED_NAMES, Content, GamePage, Key, Writing
from wordworks.support.clock import last_begun_day
from wordworks.warehouse import Scope
from wordworks.warehouse.checks import run_checks
from wordworks.warehouse.publishing import DatabaseWriter

QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")


@dataclass
class Dataset:
    content: Content
    summary: dict[str, list[str]] = field(default_factory=dict)
    """Lines for the end of the build, under the name of each language and game."""
    warnings: list[str] = field(default_factory=list)


def build_dataset(tables: Scopes, database: DatabaseWriter) -> Dataset:
    project, progress = tables.project, tables.warehouse.progress
    dataset = Dataset(_bare_content(project))
    for language in project.languages:
        with progress.step(language.name):
            database.add(tables.of_language(language), language.schema, language.alphabet.stand_ins)
            _add_language(dataset, language, tables.of_language(language))
    for game in project.games:
        with progress.step(game.settings.title):
            require_read_words(tables.of_game(game))
            # Today's date is used only to validate schedules, so builds are reproducible.
            path, begun = project.layers.site / schedule_name(game.id), last_begun_day(project.site.timezone)
            run_checks(tables.of_game(game), game.section, game.language.alphabet.written)
            dataset.warnings += _calendar(tables.of_game(game)).check(path, begun, game.language.alphabet)
            database.add(tables.of_game(game), game.schema, game.language.alphabet.stand_ins)
    database.add(tables.of_site(), "main", {})
    # After every table, so that the database is written meanwhile.
    with progress.step("Games' files"):
        for game in project.games:
            _add_game(dataset, game, tables.of_game(game))
    content = dataset.content
    for kind in {game.kind.name: game.kind for game in project.games}.values():
        content.tools += kind.tools(
            project.site, [game for game in content.games if game.kind == kind.name], content.language
        )
    content.site = project.site.model_copy(update={"maker": project.site.maker and bool(content.tools)})
    content.sources += sources_used(project, tables.warehouse.packages)
    dataset.warnings[:0] = [*project.warnings, *tables.warehouse.steps.warnings]
    return dataset


def _bare_content(project: Project) -> Content:
    taken = [
        *RESERVED_NAMES,
        *(name for game in project.games for name in (game.id, *game.settings.former_ids)),
    ]
    return Content(
        site=project.site,
        games=[],
        sources=[],
        report=[Section("words", "Words", [])],
        own=read_own_files(project.layers.site, taken),
        logo=project.layers.named(project.site.logo) if project.site.logo else None,
        language_texts=project.language_texts,
    )


def _add_language(dataset: Dataset, language: Language, scope: LanguageScope) -> None:
    run_checks(scope, language.section, language.alphabet.written)
    dataset.summary[language.name] = [scope.cached("summary", partial(summarise, scope))]
    if dataset.content.site.report:
        dataset.content.report[0].charts.extend(_charts(scope, [funnel]))


def _add_game(dataset: Dataset, game: Game, scope: AnyGame) -> None:
    export = scope.cached("export", partial(game.kind.export, scope))
    calendar = _calendar(scope)
    dataset.summary[game.id] = export.summary + calendar.summary
    if dataset.content.site.report and (charts := _charts(scope, game.kind.charts)):
        dataset.content.report.append(Section(f"game-{game.id}", game.settings.title, charts))
    dataset.content.games.append(
        GamePage(
            id=game.id,
            kind=game.kind.name,
            section=game.section,
            settings=game.settings,
            has_theme_switch=game.kind.has_theme_switch,
            high_scores_win=game.kind.high_scores_win,
            writing=_writing(game.language),
            calendar=calendar.for_page(export.tracks, scope.published_until),
            facts=export.facts,
            files=export.files,
            folders=export.folders,
            scripts=export.scripts,
        )
    )


def _calendar(scope: AnyGame) -> Calendar:
    return scope.cached("calendar", partial(read_calendar, scope))


def _charts(scope: Scope, makers: Iterable[Callable[[Any], Chart]]) -> list[Chart]:
    made = (
        scope.cached(f"chart {number}", partial(make, scope)) for number, make in enumerate(makers, start=1)
    )
    return [chart for chart in made if chart.rows]


def _writing(language: Language) -> Writing:
    alphabet, language_file = language.alphabet, language.file
    return Writing(
        code=language.code,
        name=language_file.name,
        texts=language.texts,
        direction=language_file.direction,
        keyboard=[
            list(_keys(language, row, places))
            for row, places in zip(language_file.keyboard_rows, chain(QWERTY, repeat("")), strict=False)
        ],
        wiktionary=language_file.wiktionary,
        code_page=alphabet.for_readers.code_page,
        alphabet=alphabet.for_page,
        tiles=alphabet.tiles,
        fold=alphabet.fold,
    )


def _keys(language: Language, row: list[str], places: str) -> Iterator[Key]:
    for at, letter in enumerate(row):
        label = f"◌{letter}" if is_sign(letter) else language.alphabet.capital(letter)
        code = f"Key{places[at]}" if language.file.by_position and at < len(places) else ""
        yield Key(letter, label, code, language.file.shifted.get(letter, ""))
