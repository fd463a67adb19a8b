"""Gathers the senses and links, fits the space, and writes it out as text."""

from vectors.glove import read_glove
from vectors.model import SentenceModel
from vectors.space import Entry, Link, Vectors, fit
from wordworks.kinds.proxle.vectors import SOURCES, ZERO
from wordworks.project.building.scopes import open_language_tables
from wordworks.project.settings.reader import open_language
from wordworks.support.locations import BUNDLED_DATA, SQL
from wordworks.support.progress import Progress
from wordworks.warehouse import Scope

HEADER = """\
# Proxle's word vectors. `make vectors` computes this file, so do not edit it. docs/proxle.md has the recipe.
# A vector has a letter for each value, from a (-7) to o (7). A word that WordNet lacks has no clarity.
# It derives from WordNet 3.1 (Princeton University; WordNet licence), wordfreq (Robyn Speer; CC BY-SA 4.0),
# SCOWL (Kevin Atkinson; SCOWL licence), and:
"""


def make_vectors() -> str:
    progress = Progress()
    with open_language_tables(*open_language(BUNDLED_DATA, "en"), [], progress) as english:
        entries, links = read_entries(english)
    with progress.step("Read GloVe"):
        glove = read_glove([entry.word for entry in entries], progress)
    with progress.step("Embed the senses, and fit the space"):
        return as_text(entries, fit(entries, links, glove, SentenceModel(), progress))


def read_entries(english: Scope) -> tuple[list[Entry], list[Link]]:
    scope = Scope(english.warehouse, "vectors", [SQL / "kinds/proxle", SQL / "vectors"], [], english)
    entries = scope.rows(
        """from stage.meaning_base left join stage.meaning_senses using (word)
        select word, coalesce(list(text order by rank) filter (text is not null), []),
            coalesce(list(weight order by rank) filter (text is not null), []), common
        group by all order by word"""
    )
    return [Entry(*row) for row in entries], [
        Link(*row) for row in scope.rows("from stage.meaning_links order by all")
    ]


def as_text(entries: list[Entry], vectors: Vectors) -> str:
    credits = "".join(f"# {source.credit} ({source.licence})\n" for source in SOURCES)
    rows = (
        f"{entry.word}\t{f'{clarity:.3f}' * bool(entry.texts)}\t{bytes(ZERO + value for value in codes).decode()}\n"
        for entry, codes, clarity in zip(entries, vectors.codes.tolist(), vectors.clarity, strict=True)
    )
    return f"{HEADER}{credits}word\tclarity\tvector\n{''.join(rows)}"
