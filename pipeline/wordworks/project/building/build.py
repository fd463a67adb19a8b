"""One build, from a site's folder to the published output."""

from dataclasses import dataclass

from wordworks.project.building.dataset import build_dataset
from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Project
from wordworks.project.settings.possible import require_possible, require_schedules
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
    require_possible(project, project.games)
    require_schedules(project)
    with output.claimed(), open_tables(project, progress, packages) as tables:
        steps, packages = tables.warehouse.steps, tables.warehouse.packages
        with DatabaseWriter(output.draft_database, output.database, output.database_contents()) as database:
            dataset = build_dataset(tables, database)
            with progress.step("Site"):
                site = render_site(dataset.content, packages)
            with progress.step("Database"):
                contents = database.finish()
        output.publish(site.files, contents)
        warnings = dataset.warnings + site.warnings
    prune(needed=packages.folders)
    return Built(site, dataset.summary, warnings, steps.ran, steps.reused)
