"""One build, from a site's folder to the published output."""

from dataclasses import dataclass

from wordworks.project.assembly import open_tables
from wordworks.project.dataset import build_dataset
from wordworks.project.project import Project
from wordworks.site.files import Site
from wordworks.site.output import Output
from wordworks.site.render import render_site
from wordworks.sources.packages import Packages
from wordworks.support.progress import Progress
from wordworks.warehouse.publishing import write_database


@dataclass(frozen=True)
class Built:
    site: Site
    summary: dict[str, list[str]]
    warnings: list[str]
    ran: list[str]
    """The tables, checks and exports that were made."""
    reused: list[str]
    """Those that came from the cache."""


def build(
    project: Project,
    output: Output,
    progress: Progress,
    packages: Packages | None = None,
    *,
    strict: bool = False,
) -> Built:
    with output.claimed(), open_tables(project, progress, packages) as tables:
        dataset, memory = build_dataset(tables, strict=strict), tables.warehouse.memory
        with progress.step("Database"):
            contents = write_database(
                dataset.publications, output.draft_database, output.database, output.database_contents()
            )
        with progress.step("Site"):
            site = render_site(dataset.content, tables.warehouse.packages)
            output.publish(site.files, contents)
    return Built(site, dataset.summary, dataset.warnings + site.warnings, memory.ran, memory.reused)
