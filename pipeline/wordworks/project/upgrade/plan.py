"""Works out an upgrade on a copy of the site's folder, so that it can be shown before anything changes."""

import os
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from wordworks.project.scheduling.schedules import update_schedules
from wordworks.project.settings.format import FORMAT, format_of
from wordworks.project.settings.reader import editable_folder, open_project, settings_file
from wordworks.project.starting.origin import Origin, find_origin
from wordworks.project.starting.workflow import INSTALLS_FROM, WORKFLOW, is_as_released, workflow_files
from wordworks.project.upgrade import journal
from wordworks.project.upgrade.conversion import convert
from wordworks.project.upgrade.own_toml import with_report, without_model
from wordworks.reading.layers import data_files
from wordworks.reading.text import read_text
from wordworks.schedule.file import schedule_name
from wordworks.schedule.record import record_name
from wordworks.schedule.update import Request
from wordworks.sources.packages import Packages
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA, CONFIG_NAME, TEMPLATE
from wordworks.support.progress import Progress


@dataclass
class Plan:
    folder: Path
    changes: dict[Path, bytes | None] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def apply(self) -> None:
        journal.apply(self.folder, self.changes)


def plan_upgrade(
    given: Path | None,
    source: str | None,
    progress: Progress,
    packages: Packages | None = None,
    bundled: Path = BUNDLED_DATA,
) -> Plan:
    plan = Plan(folder := editable_folder(given))
    if changes := journal.unfinished(folder):
        return Plan(folder, dict(changes), ["An earlier upgrade was interrupted. This finishes it."])
    _plan_workflow(plan, source)
    settings = settings_file(folder)
    with tempfile.TemporaryDirectory() as scratch:
        copy, before = Path(scratch), _contents(folder)
        for name in before:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / name, copy / name)
        try:
            if format_of(settings) < FORMAT:
                plan.lines += convert(copy, bundled)
            elif (text := without_model(settings.text)) != settings.text:
                atomic.write_text(copy / CONFIG_NAME, text)
                plan.lines.append(f"{CONFIG_NAME}: drops Proxle's model")
            _repair_schedules(plan, copy, bundled, progress, packages)
        except UserError as error:
            raise UserError(f"{str(error).replace(scratch, str(folder))}\nNothing was changed.") from None
        after = _contents(copy)
        plan.warnings = [warning.replace(scratch, str(folder)) for warning in plan.warnings]
    plan.changes |= {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    return plan


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in data_files(folder)}


def _repair_schedules(
    plan: Plan, copy: Path, bundled: Path, progress: Progress, packages: Packages | None
) -> None:
    """Replaces the future puzzles that the bundled curation strikes. It adds no day, and starts no schedule."""
    project = open_project(copy, bundled, home=plan.folder)
    # A folder without records is from a version that always published the report. A list's words stay out of one.
    is_older = not any((copy / record_name(game.id)).exists() for game in project.games)
    if (
        is_older
        and "report" not in project.site.model_fields_set
        and not any(game.settings.files for game in project.games)
    ):
        atomic.write_text(copy / CONFIG_NAME, with_report(read_text(copy / CONFIG_NAME)))
        plan.lines.append(f"{CONFIG_NAME}: report = true, which keeps report/ on the site")
    games = [game for game in project.games if (copy / schedule_name(game.id)).is_file()]
    updates, warnings = update_schedules(project, progress, Request(extends=False), packages, games)
    plan.warnings += warnings
    for game_id, update in updates.items():
        if update.after != update.before:
            plan.lines.append(f"{schedule_name(game_id)}: {update.report}")
        if update.wrote:
            plan.lines.append(f"{record_name(game_id)}: records its days")


def _plan_workflow(plan: Plan, source: str | None) -> None:
    roots = [root for root in (plan.folder / os.pardir, plan.folder) if (root / WORKFLOW).is_file()]
    text = (roots[0] / WORKFLOW).read_bytes().decode() if roots else ""
    if not (line := INSTALLS_FROM.search(text)):
        plan.warnings.append(
            f"no {WORKFLOW} sets WORDWORKS. Wherever the site is built, install this version there too."
        )
        return
    origin = Origin(line[2].strip("\"'"))
    # A fork of Wordworks installs itself.
    if origin.requirement != "." or source:
        try:
            origin = find_origin(source)
        except UserError as error:
            if source:
                raise
            plan.warnings.append(f"the workflow was left as it is, because {error}")
            return
    own = None if is_as_released(text) else text.replace("wordworks build --strict", "wordworks build")
    if own and "schedule update" not in own:
        plan.warnings.append(
            f"{WORKFLOW} has changes of yours, so it keeps its steps. Before `wordworks build`, have it run "
            f"`wordworks schedule update` and commit data/, as {TEMPLATE / 'hosting/pages.yml'} does."
        )
    for name, content in workflow_files(origin, own).items():
        if not (path := roots[0] / name).is_file() or path.read_bytes() != content:
            plan.changes[path.relative_to(plan.folder)] = content
            plan.lines.append(
                f"{name.as_posix()}: " + (f"installs {origin.requirement}" if name == WORKFLOW else "added")
            )
    plan.warnings += filter(None, [origin.warning])
