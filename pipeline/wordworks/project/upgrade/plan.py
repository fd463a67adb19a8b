"""Works out an upgrade on a copy of the site's folder, so that it can be shown before anything changes."""

import os
import shutil
import tempfile
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from wordworks.project.scheduling.schedules import update_schedules
from wordworks.project.settings.format import FORMAT, format_of
from wordworks.project.settings.reader import editable_folder, open_project, settings_file
from wordworks.project.starting.origin import find_origin
from wordworks.project.starting.workflow import INSTALLS_FROM, WORKFLOW, workflow_files
from wordworks.project.upgrade import journal
from wordworks.project.upgrade.conversion import convert
from wordworks.project.upgrade.own_toml import without_model
from wordworks.reading.layers import data_files
from wordworks.schedule.file import schedule_name
from wordworks.schedule.update import Request
from wordworks.sources.packages import Packages
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA, CONFIG_NAME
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
    games = [game for game in project.games if (copy / schedule_name(game.id)).is_file()]
    updates, warnings = update_schedules(project, progress, Request(until=date.min), packages, games)
    plan.warnings += warnings
    for game_id, update in updates.items():
        if update.after != update.before:
            counts = f"future puzzles replaced: {len(update.replaced)}"
            plan.lines.append(f"{schedule_name(game_id)}: {counts}{update.replacements}")


def _plan_workflow(plan: Plan, source: str | None) -> None:
    roots = [root for root in (plan.folder / os.pardir, plan.folder) if (root / WORKFLOW).is_file()]
    text = (roots[0] / WORKFLOW).read_bytes().decode() if roots else ""
    if not (line := INSTALLS_FROM.search(text)):
        plan.warnings.append(
            f"no {WORKFLOW} sets WORDWORKS. Wherever the site is built, install this version there too."
        )
        return
    if line[2].strip("\"'") == "." and source is None:
        return  # a fork of Wordworks, which installs itself
    try:
        origin = find_origin(source)
    except UserError as error:
        if source:
            raise
        plan.warnings.append(f"the workflow was left as it is, because {error}")
        return
    for name, content in workflow_files(
        origin, text.replace("wordworks build --strict", "wordworks build")
    ).items():
        if not (path := roots[0] / name).is_file() or path.read_bytes() != content:
            plan.changes[path.relative_to(plan.folder)] = content
            plan.lines.append(
                f"{name.as_posix()}: " + (f"installs {origin.requirement}" if name == WORKFLOW else "added")
            )
    plan.warnings += filter(None, [origin.warning])
