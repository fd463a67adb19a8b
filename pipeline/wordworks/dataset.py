"""The data half of a build: writes the database, and gathers what the site needs from it."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from wordworks.assembly import open_warehouse
from wordworks.errors import UnavailableError, UserError
from wordworks.games import enabled_games
from wordworks.games.english import own_answer_remarks
from wordworks.games.game import Export, Game
from wordworks.inputs import fingerprint
from wordworks.locations import CONFIG_NAME
from wordworks.progress import Progress
from wordworks.project import Project
from wordworks.report.chart import Sections
from wordworks.report.sections import data_sections
from wordworks.schedule.calendar import Calendar, read_calendar
from wordworks.sources.packages import Packages
from wordworks.warehouse import Warehouse
from wordworks.warehouse.checks import run_checks

SHARED_TABLES = ("sources", "words", "wordnik", "definitions", "exclusions", "build_info")


class GameData(BaseModel):
    export: Export
    calendar: Calendar


class Dataset(BaseModel):
    fingerprint: str
    games: dict[str, GameData]
    left_out: dict[str, str]
    """The games that could not be built, each with the cause and the remedy."""
    sources: list[dict[str, Any]]
    summary: list[str]
    remarks: list[str]
    report: Sections


def build_dataset(
    project: Project, packages: Packages, progress: Progress, database: Path, *, strict: bool
) -> Dataset:
    inputs = fingerprint(project.folder, project.config.files)
    with open_warehouse(project, progress, packages, database) as warehouse:
        with progress.step("Words and definitions"):
            warehouse.build(*SHARED_TABLES)
        games, left_out = _build_games(warehouse, strict=strict)
        with progress.step("Checks"):
            run_checks(warehouse)
        with progress.step("Export"):
            exported = {
                game.name: GameData(
                    export=game.export(warehouse), calendar=read_calendar(warehouse, game.name, game.schedule)
                )
                for game in games
            }
        [counts] = warehouse.rows("from words select count(*), count_if(everyday), count_if(blocked)")
        return Dataset(
            fingerprint=inputs,
            games=exported,
            left_out=left_out,
            sources=warehouse.records("from sources"),
            summary=["{:,} words ({:,} everyday, {:,} blocked)".format(*counts)],
            remarks=[*warehouse.remarks, *own_answer_remarks(warehouse)],
            report=data_sections(warehouse),
        )


def _build_games(warehouse: Warehouse, *, strict: bool) -> tuple[list[Game], dict[str, str]]:
    config = warehouse.project.config
    if not (games := enabled_games(config)):
        raise UserError("every game has enabled = false.", file=warehouse.project.file(CONFIG_NAME))
    built, left_out = [], {}
    for game in games:
        title = config.section(game.settings).title
        try:
            with warehouse.progress.step(title):
                warehouse.build(*game.tables)
            built.append(game)
        except UnavailableError as error:
            if strict or len(games) == 1:
                raise
            left_out[title] = str(error)
    return built, left_out
