"""The preview's review page: the coming weeks of every game, to read and to change. It is never part of a build."""

from collections.abc import Sequence

from wordworks.project.project import Project
from wordworks.project.scheduling.schedules import review_schedules
from wordworks.site.bundle import bundle
from wordworks.site.preview import Outcome
from wordworks.site.templates import template_environment
from wordworks.sources.packages import Packages
from wordworks.support.progress import Progress

USUAL_WEEKS, MOST_WEEKS = 4, 52


def review_page(
    project: Project,
    weeks: int | None,
    token: str | None,
    warnings: Sequence[str],
    outcome: Outcome | None,
) -> str:
    """With no `token`, it has no forms."""
    progress, weeks = Progress(quiet=True), max(1, min(weeks or USUAL_WEEKS, MOST_WEEKS))
    packages = Packages(progress)
    template = template_environment(packages).get_template("pages/review/page.html.j2")
    return template.render(
        reviews=review_schedules(project, project.games, None, 7 * weeks, progress, packages),
        weeks=weeks,
        token=token,
        warnings=warnings,
        outcome=outcome,
        style=bundle(packages)["pages/review/style.css"],
    )
