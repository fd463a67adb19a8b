"""One build, from a site's folder to the published output."""

from dataclasses import dataclass

from wordworks.project.building.dataset import Dataset, build_dataset
from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Project
from wordworks.schedule.file import schedule_name
from wordworks.site.files import Site
from wordworks.site.output import Output
from wordworks.site.render import render_site
from wordworks.sources.packages import Packages
from wordworks.support.plurals import counted
from wordworks.support.progress import Progress
from wordworks.support.pruning import prune
from wordworks.warehouse.publishing import DatabaseWriter


@dataclass(frozen=True)
class Built:
    site: Site
    summary: dict[str, list[str]]
    warnings: list[str]
    ran: list[str]
    """The tables, checks and exports that were made."""
    reused: list[str]
    """Those that came from the cache."""

    @property
    def work(self) -> list[str]:
        """For --verbose: what was reused, and what ran for each language and game."""
        by_scope: dict[str, list[str]] = {}
        for scope, _, name in (work.partition(": ") for work in self.ran):
            by_scope.setdefault(scope.partition("_")[2] or scope, []).append(name)
        return [
            f"{counted(len(self.reused), 'step')} reused, {len(self.ran):,} run",
            *(f"  {scope}: {', '.join(names)}" for scope, names in by_scope.items()),
        ]


def build(
    project: Project,
    output: Output,
    progress: Progress,
    packages: Packages | None = None,
) -> Built:
    with output.claimed(), open_tables(project, progress, packages) as tables:
        steps, packages = tables.warehouse.steps, tables.warehouse.packages
        with DatabaseWriter(output.draft_database, output.database, output.database_contents()) as database:
            dataset = build_dataset(tables, database)
            with progress.step("Site"):
                site = render_site(dataset.content, packages)
            with progress.step("Database"):
                contents = database.finish()
        output.publish(site.files, contents)
        warnings = dataset.warnings + _changed_days(project, dataset, output) + site.warnings
    prune(needed=packages.folders)
    return Built(site, dataset.summary, warnings, steps.ran, steps.reused)


def _changed_days(project: Project, dataset: Dataset, output: Output) -> list[str]:
    """Compares each schedule with that of the last build of this folder, and records it for the next."""
    puzzles = {game: calendar.plain_puzzles for game, calendar in dataset.calendars.items()}
    earlier = output.exchange_puzzles(project.layers.site, puzzles)
    return [
        warning
        for game, calendar in dataset.calendars.items()
        if earlier.get(game, puzzles[game]) != puzzles[game]
        for warning in calendar.changes_since(earlier[game], project.layers.site / schedule_name(game))
    ]
