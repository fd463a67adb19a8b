"""Updates and reviews the schedules of a site's games."""

from collections.abc import Sequence
from datetime import date, timedelta

from wordworks.kinds.reading import require_read_words
from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Game, Project
from wordworks.schedule.file import days_of, schedule_file
from wordworks.schedule.review import ReviewedDay, review
from wordworks.schedule.update import Request, Update, update_schedule
from wordworks.sources.packages import Packages
from wordworks.support.clock import today
from wordworks.support.progress import Progress


def update_schedules(
    project: Project,
    progress: Progress,
    request: Request,
    packages: Packages | None = None,
    games: Sequence[Game] | None = None,
) -> tuple[dict[str, Update], list[str]]:
    """Returns what changed in each game's, and any warnings."""
    changes, warnings = {}, list(project.warnings)
    with open_tables(project, progress, packages) as tables:
        for game in project.games if games is None else games:
            with progress.step(f"Plan {game.id}"):
                require_read_words(tables.of_game(game))
                changes[game.id] = update_schedule(tables.of_game(game), request)
        return changes, warnings + tables.warehouse.steps.warnings


def review_schedules(
    project: Project,
    games: Sequence[Game],
    start: date | None,
    count: int,
    progress: Progress,
    packages: Packages | None = None,
) -> list[tuple[Game, list[ReviewedDay]]]:
    """With no `start`, from today, or from a game's first day if that is later."""
    reviews = []
    with open_tables(project, progress, packages) as tables:
        for game in games:
            scope = tables.of_game(game)
            first = start or max(today(project.site.timezone), days_of(schedule_file(scope).read())[0])
            days = [
                first + timedelta(days=offset) for offset in range(min(count, (date.max - first).days - 400))
            ]
            reviews.append((game, list(review(scope, game.kind.describe, days))))
    return reviews
