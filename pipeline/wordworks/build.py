"""One build, from the data folder to the published output."""

from dataclasses import dataclass

from pydantic import ValidationError

from wordworks.dataset import Dataset, build_dataset
from wordworks.inputs import fingerprint
from wordworks.output import Output
from wordworks.progress import Progress
from wordworks.project import Project
from wordworks.schedule.file import schedule_path
from wordworks.site.files import Site
from wordworks.site.render import render_site
from wordworks.sources.packages import Packages


@dataclass(frozen=True)
class Built:
    dataset: Dataset
    site: Site
    warnings: list[str]


def build(
    project: Project,
    output: Output,
    progress: Progress,
    packages: Packages | None = None,
    *,
    strict: bool = False,
) -> Built:
    packages = packages or Packages(progress)
    with output.claimed():
        dataset = _unchanged_dataset(output, fingerprint(project.folder, project.config.files))
        if dataset:
            progress.note("The data has not changed since the last build.")
        else:
            dataset = build_dataset(project, packages, progress, output.draft_database, strict=strict)
        # The clock decides whether a build passes, never what it writes.
        warnings = list(dataset.remarks)
        for name, game in dataset.games.items():
            warnings += game.calendar.check(schedule_path(project, name))
        for title, reason in dataset.left_out.items():
            warnings.append(f"{title.upper()} IS NOT IN THIS SITE, because {reason}")
        with progress.step("Site"):
            site = render_site(project.config, dataset, packages)
            output.publish(site.files, dataset.model_dump_json())
    return Built(dataset, site, warnings + site.warnings)


def _unchanged_dataset(output: Output, inputs: str) -> Dataset | None:
    try:
        dataset = Dataset.model_validate_json(output.last_record() or "")
    except ValidationError:
        return None
    return dataset if dataset.fingerprint == inputs and not dataset.left_out else None
