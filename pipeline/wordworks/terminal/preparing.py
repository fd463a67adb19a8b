"""Builds only the tables that the terminal game reads: no solver, no language model and no French."""

from pathlib import Path

from wordworks import atomic
from wordworks.assembly import open_project, open_warehouse
from wordworks.errors import UserError
from wordworks.inputs import fingerprint
from wordworks.progress import Progress
from wordworks.sources.packages import Packages
from wordworks.terminal.words import Schedule, Vocabulary, Words, cache_file, cache_text
from wordworks.warehouse import Warehouse
from wordworks.warehouse.checks import run_checks


def prepare_words(folder: Path, packages: Packages | None = None) -> Words:
    project, progress = open_project(folder), Progress()
    own_files = project.config.english.files
    # Taken first, so that a list edited meanwhile is noticed at the next start.
    inputs = fingerprint(folder, own_files)
    progress.note("Preparing the words. Later games will start at once.")
    with open_warehouse(project, progress, packages) as warehouse:
        with progress.step("Dictionary"):
            warehouse.build("wordle_guesses")
        with progress.step("Answers, themes and definitions"):
            warehouse.build("wordle_answers", "wordle_themes", "definitions")
            run_checks(warehouse)
        with progress.step("Daily words"):
            schedule = _schedule(warehouse)
            lengths = warehouse.column("from wordle_answers select distinct n_letters order by 1")
            words = Words({length: _vocabulary(warehouse, length) for length in lengths}, schedule)
        for remark in warehouse.remarks:
            progress.warn(remark)
    try:
        atomic.write_text(cache_file(folder), cache_text(words, inputs, own_files))
    except OSError as error:
        progress.warn(f"the words could not be kept in {cache_file(folder).parent}: {error.strerror}.")
    return words


def _schedule(warehouse: Warehouse) -> Schedule | str:
    try:
        [(first, length)] = warehouse.rows("from wordle_schedule select min(day), count(distinct day)")
    except UserError as error:
        return str(error)
    return Schedule(first, length)


def _vocabulary(warehouse: Warehouse, length: int) -> Vocabulary:
    guesses = "from wordle_guesses select word where n_letters = ? order by word"
    answers = """from wordle_answers join words using (word, n_letters)
        select word where n_letters = ? order by zipf desc, word"""
    themes = """from wordle_themes join words using (word, n_letters)
        select theme, list(word order by zipf desc, word) where n_letters = ? group by 1 order by 1"""
    definitions = """from definitions join wordle_answers using (word)
        select word, string_agg('(' || part_of_speech || ') ' || definition, chr(10) order by rank)
        where n_letters = ? group by 1 order by 1"""
    days = "from wordle_schedule select if(withdrawn is null, word, '') where n_letters = ? order by day"
    return Vocabulary(
        guesses=" ".join(warehouse.column(guesses, length)),
        answers=warehouse.column(answers, length),
        themes=dict(warehouse.rows(themes, length)),
        definitions=dict(warehouse.rows(definitions, length)),
        days=warehouse.column(days, length) if "wordle_schedule" in warehouse.built else [],
    )
