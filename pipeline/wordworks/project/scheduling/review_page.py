"""The preview's review page: the coming weeks of every game. It is never part of a build."""

from wordworks.project.project import Project
from wordworks.project.scheduling.schedules import review_schedules
from wordworks.site.bundle import bundle
from wordworks.site.templates import template_environment
from wordworks.sources.packages import Packages
from wordworks.support.progress import Progress

USUAL_WEEKS, MOST_WEEKS = 4, 52


def review_page(project: Project, weeks: int | None, packages: Packages | None = None) -> str:
    progress, weeks = Progress(quiet=True), max(1, min(weeks or USUAL_WEEKS, MOST_WEEKS))
    packages = packages or Packages(progress)
    return (
        template_environment(packages)
        .get_template("pages/review/page.html.j2")
        .render(
            reviews=review_schedules(project, project.games, None, 7 * weeks, progress, packages),
            weeks=weeks,
            style=bundle(packages)["pages/review/style.css"],
        )
    )
