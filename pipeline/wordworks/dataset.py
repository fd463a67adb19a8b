"""The data half of a build: writes the database, and gathers what the site needs from it."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from wordworks.assembly import open_warehouse
from wordworks.digest import digest, file_digest, folder_digest
from wordworks.games import GAMES
from wordworks.games.game import Export
from wordworks.locations import PACKAGE, SQL
from wordworks.progress import Progress
from wordworks.project import Project
from wordworks.schedule.calendar import Calendar, read_calendar
from wordworks.sources.packages import Packages
from wordworks.warehouse.checks import run_checks

SHARED_TABLES = ("sources", "words", "wordnik", "definitions", "exclusions")
ROUND_TABLES = ("rounds", "valid_words")


class GameData(BaseModel):
    export: Export
    calendar: Calendar


class Dataset(BaseModel):
    fingerprint: str
    games: dict[str, GameData]
    sources: list[dict[str, Any]]
    summary: list[str]
    remarks: list[str]


def fingerprint(project: Project, packages: Packages) -> str:
    """Covers all that the data work reads, so that it can be skipped while this stays the same."""
    own_files = [project.file(name) for name in project.config.english.files]
    return digest(
        packages.key,
        folder_digest(PACKAGE, "*.py"),
        folder_digest(SQL),
        *(folder_digest(project.folder, pattern) for pattern in ("*.toml", "*.txt", "*.csv")),
        *(file_digest(path) if path.is_file() else "" for path in own_files),
    )


def build_dataset(project: Project, packages: Packages, progress: Progress, database: Path) -> Dataset:
    inputs = fingerprint(project, packages)
    with open_warehouse(project, progress, packages, database) as warehouse:
        with progress.step("Words and definitions"):
            warehouse.build(*SHARED_TABLES)
        with progress.step("Constraint rounds"):
            warehouse.build(*ROUND_TABLES)
        for game in GAMES:
            with progress.step(project.config.section(game.settings).title):
                warehouse.build(*game.tables)
        with progress.step("Checks"):
            run_checks(warehouse)
        with progress.step("Export"):
            games = {
                game.name: GameData(
                    export=game.export(warehouse), calendar=read_calendar(warehouse, game.name, game.schedule)
                )
                for game in GAMES
            }
        [counts] = warehouse.rows(
            "from words select count(*), count_if(everyday), count_if(blocked), (from rounds select count(*))"
        )
        return Dataset(
            fingerprint=inputs,
            games=games,
            sources=warehouse.records("from sources"),
            summary=["{:,} words ({:,} everyday, {:,} blocked), {:,} constraint rounds".format(*counts)],
            remarks=warehouse.remarks,
        )
