"""Updates the schedules of all of a site's games."""

from collections.abc import Sequence
from datetime import date

from wordworks.project.assembly import open_tables
from wordworks.project.project import Game, Project
from wordworks.schedule.update import Update, update_schedule
from wordworks.sources.packages import Packages
from wordworks.support.errors import UnavailableError
from wordworks.support.progress import Progress


def update_schedules(
    project: Project,
    progress: Progress,
    start: date | None = None,
    until: date | None = None,
    packages: Packages | None = None,
    games: Sequence[Game] | None = None,
) -> tuple[dict[str, Update], list[str]]:
    """Returns what changed in each game's, and any warnings."""
    changes, warnings = {}, list(project.warnings)
    with open_tables(project, progress, packages) as tables:
        for game in project.games if games is None else games:
            try:
                with progress.step(f"Plan {game.id}"):
                    changes[game.id] = update_schedule(
                        tables.of_game(game), project.schedule.seed, start, until
                    )
            except UnavailableError as error:
                warnings.append(f"the schedule of {game.id} was left as it is, because {error}")
        return changes, warnings + tables.warehouse.memory.remarks
