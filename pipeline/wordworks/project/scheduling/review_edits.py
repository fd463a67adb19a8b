"""The changes that the review page can make. Each returns a line that says what it did."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import tomlkit

from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Game, Project
from wordworks.project.scheduling.schedules import update_schedules
from wordworks.project.settings.reader import open_project
from wordworks.reading.list_writing import change_row
from wordworks.reading.own_words import TEXTS, objection, read_own_words
from wordworks.reading.text import read_text
from wordworks.schedule.model import AnyGame, Slot
from wordworks.schedule.pin import pin_puzzle, refuse_if_begun, swap_days
from wordworks.schedule.state import read_state
from wordworks.schedule.update import Request
from wordworks.sources.packages import Packages
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import CONFIG_NAME
from wordworks.support.progress import Progress


def apply_edit(project: Project, form: Mapping[str, str], packages: Packages | None = None) -> str:
    game, day, quiet = project.game(form.get("game", "")), _day(form.get("day", "")), Progress(quiet=True)
    with open_tables(project, quiet, packages) as tables:
        scope = tables.of_game(game)
        refuse_if_begun(scope, day)
        match form.get("action"):
            case "swap":
                swapped = swap_days(scope, day, _day(form.get("other", "")))
                return "; ".join(f"{each} is now {' '.join(cells)}" for each, cells in swapped.items())
            case "holiday":
                last = _day(form.get("until") or str(day))
                path, text = _with_holiday(project, game, str(day) if last == day else f"{day}..{last}")
                before = path.read_bytes()
                atomic.write_text(path, text)
            case "word":
                if not (changed := _change_in_list(scope, day, form)):
                    pin_puzzle(scope, day, form.get("word", "").split() or [""])
                    return f"{day} is now {form['word']}"
                path, before = changed
            case _:
                raise UserError("that is not a change that this page makes.")
    with _undone_on_failure(path, before):
        edited = open_project(project.layers.site, project.layers.bundled)
        updates, _ = update_schedules(edited, quiet, Request(extends=False), packages, [edited.game(game.id)])
    return f"{path.name} was changed; {updates[game.id].report}"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UserError("choose a day.") from None


@contextmanager
def _undone_on_failure(path: Path, before: bytes) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        atomic.write_bytes(path, before)
        raise UserError(f"{error}\nNothing was changed.") from None


def _with_holiday(project: Project, game: Game, holiday: str) -> tuple[Path, str]:
    path = project.layers.site / CONFIG_NAME
    settings: Any = tomlkit.parse(read_text(path))
    # A site that declares no game has the default ones, and would lose the others to a lone section.
    settings.setdefault("games", {each.id: {} for each in project.declared})
    settings["games"][game.id].setdefault("holidays", []).append(holiday)
    return path, tomlkit.dumps(settings)


def _change_in_list(scope: AnyGame, day: date, form: Mapping[str, str]) -> tuple[Path, bytes] | None:
    """Rewrites the day's row of the game's list. None if it has none, or another row has the word."""
    state, spelling, letters = (
        read_state(scope),
        " ".join(form.get("word", "").split()),
        scope.alphabet.for_readers,
    )
    recorded = state.record.get(Slot(day))
    listed = {entry.spelling.lower(): entry for entry in state.entries}
    if not (state.follows_list and recorded and recorded.row):
        return None
    if spelling.lower() in listed and spelling.lower() != recorded.spelling.lower():
        return None
    if problem := objection(spelling, letters, scope.settings.lengths):
        raise UserError(problem)
    if scope.rows("from stage.blocked where word = ?", letters.fold_loosely(spelling)):
        raise UserError(f"{spelling} is on a list of offensive words, so nothing was changed.")
    path = scope.named_file(scope.settings.words)
    own = read_own_words(path, letters, scope.settings.lengths, scope.settings.words)
    rows = [
        entry for entry in own.entries if (entry.row, entry.spelling) == (recorded.row, recorded.spelling)
    ]
    if not rows:
        raise UserError("the list has changed since this page was shown.", remedy="Try again.")
    before = path.read_bytes()
    change_row(
        own, path, letters.code_page, rows[0], {"word": spelling} | {x: form[x] for x in TEXTS if x in form}
    )
    return path, before
