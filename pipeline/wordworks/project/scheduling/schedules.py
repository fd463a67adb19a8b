"""Updates and reviews the schedules of a site's games."""

from collections.abc import Sequence
from datetime import date, timedelta

from wordworks.kinds.reading import require_read_words
from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Game, Project
from wordworks.project.settings.possible import require_possible
from wordworks.schedule.clashes import words_taken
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
    require_possible(project, games := project.games if games is None else games)
    with open_tables(project, progress, packages) as tables:
        for game in games:
            with progress.step(f"Plan {game.id}"):
                require_read_words(tables.of_game(game))
                taken = words_taken(tables.of_game(other) for other in _others(project, game, request, games))
                changes[game.id] = update_schedule(tables.of_game(game), request, taken=taken)
        return changes, warnings + tables.warehouse.steps.warnings


def _others(project: Project, game: Game, request: Request, updated: Sequence[Game]) -> list[Game]:
    """A schedule that is about to be dealt again is no obstacle."""
    waiting = [each.id for each in updated][updated.index(game) :] if request.restart else [game.id]
    return [other for other in project.games if other.id not in waiting]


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
