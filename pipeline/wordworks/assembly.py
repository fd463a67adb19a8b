"""Puts the parts together: the registered games, their settings and every loader."""

from datetime import date
from pathlib import Path

from wordworks.analysis.provenance import build_info
from wordworks.errors import UnavailableError, UserError
from wordworks.games import GAMES, enabled_games
from wordworks.locations import BUNDLED_DATA, data_folder
from wordworks.progress import Progress
from wordworks.project import Project, load_project
from wordworks.schedule.file import schedule_loader
from wordworks.schedule.update import Update, update_schedule
from wordworks.sources import catalogue, lexicons, own_lists, wordnet
from wordworks.sources.packages import Packages
from wordworks.warehouse import Warehouse

LOADERS = (
    catalogue.sources,
    build_info,
    *lexicons.LOADERS,
    *wordnet.LOADERS,
    *own_lists.LOADERS,
    *(loader for game in GAMES for loader in (*game.loaders, schedule_loader(game.name, game.schedule))),
)


def open_project(given: Path | None = None) -> Project:
    return load_project(data_folder(given), {game.name: game.settings for game in GAMES})


def open_editable_project(given: Path | None = None) -> Project:
    """For commands that write to the data folder: never the bundled one, unless it is named or is ./data."""
    project = open_project(given)
    if given is None and project.folder == BUNDLED_DATA:
        remedy = "Name one with --data, or make one with `wordworks init DIR`."
        raise UserError("there is no data folder here to change.", remedy=remedy)
    return project


def open_warehouse(
    project: Project, progress: Progress, packages: Packages | None = None, file: Path | None = None
) -> Warehouse:
    return Warehouse(project, LOADERS, packages or Packages(progress), progress, file)


def update_schedules(
    project: Project,
    progress: Progress,
    start: date | None = None,
    until: date | None = None,
    packages: Packages | None = None,
) -> dict[str, Update]:
    changes = {}
    with open_warehouse(project, progress, packages) as warehouse:
        for game in enabled_games(project.config):
            try:
                with progress.step(f"Plan {game.name}"):
                    changes[game.name] = update_schedule(warehouse, game.name, game.schedule, start, until)
            except UnavailableError as error:
                progress.warn(f"the schedule of {game.name} was left as it is, because {error}")
    return changes
