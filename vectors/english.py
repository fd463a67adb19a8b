"""Gathers English senses and links, and fits the space."""

from vectors.file import Table, as_text
from vectors.glove import read_glove
from vectors.model import SentenceModel
from vectors.space import Entry, Link, Vectors, fit
from wordworks.kinds.proxle.calibration import ENGLISH_SCALE
from wordworks.kinds.proxle.vectors import ENGLISH_SOURCES
from wordworks.project.building.scopes import open_language_tables
from wordworks.project.settings.reader import open_language
from wordworks.support.locations import BUNDLED_DATA, SQL
from wordworks.support.progress import Progress
from wordworks.warehouse import Scope


def make_english() -> str:
    progress = Progress()
    with open_language_tables(*open_language(BUNDLED_DATA, "en"), [], progress) as english:
        entries, links = read_entries(english)
    with progress.step("Read GloVe"):
        glove = read_glove([entry.word for entry in entries], progress)
    with progress.step("Embed the senses, and fit the space"):
        return english_text(entries, fit(entries, links, glove, SentenceModel(), progress))


def read_entries(english: Scope) -> tuple[list[Entry], list[Link]]:
    scope = Scope(english.warehouse, "vectors", [SQL / "kinds/proxle/en", SQL / "vectors"], [], english)
    entries = scope.rows(
        """from stage.meaning_base left join stage.meaning_senses using (word)
        select word, coalesce(list(text order by rank) filter (text is not null), []),
            coalesce(list(weight order by rank) filter (text is not null), []), common
        group by all order by word"""
    )
    return [Entry(*row) for row in entries], [
        Link(*row) for row in scope.rows("from stage.meaning_links order by all")
    ]


def english_text(entries: list[Entry], vectors: Vectors) -> str:
    clarity = [
        f"{value:.3f}" if entry.texts else "" for entry, value in zip(entries, vectors.clarity, strict=True)
    ]
    return as_text(
        Table([entry.word for entry in entries], clarity, vectors.codes), ENGLISH_SCALE, ENGLISH_SOURCES
    )
