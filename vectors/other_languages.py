"""Gathers another language's words and the English space, and bridges the two."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from wordfreq import zipf_frequency

from vectors.bridge import English, Words, bridged, matching_scale
from vectors.embeddings import embeddings
from vectors.file import Table, as_text, from_text
from vectors.multilingual import MultilingualModel
from vectors.running_text import text_vectors
from wordworks.kinds.proxle.algebra import Codes, unit
from wordworks.kinds.proxle.vectors import VECTORS_FILE, vector_sources
from wordworks.project.building.scopes import open_language_tables
from wordworks.project.settings.reader import open_language
from wordworks.reading.text import read_text
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA, SQL
from wordworks.support.progress import Progress
from wordworks.warehouse import Scope

GLOSSES = "proxle/glosses.tsv"
PIVOTS, FEWEST_COMMON = 12_000, 150
LENGTHS = range(3, 9)
"""The base of a short inflection may be longer."""


def bridge_language(data: Path, code: str, further: Sequence[str] = ()) -> tuple[str, Codes]:
    """The text of its file, and the vectors of any `further` words, which leave the file as it is."""
    progress, (language, layers) = Progress(), open_language(data, code)
    with open_language_tables(language, layers, LENGTHS, progress) as tables:
        scope = Scope(tables.warehouse, "vectors", [SQL / "vectors"], [], tables)
        rows = scope.rows("from stage.bridged_words order by word")
    words, spellings, common = ([row[at] for row in rows] for at in range(3))
    if sum(common) < FEWEST_COMMON:
        raise UserError(
            f"{language.name} has {sum(common)} answers of 3 to 5 letters, and Proxle needs {FEWEST_COMMON}."
        )
    lines = (
        line for path in layers.find(language.kinds_folder + GLOSSES) for line in read_text(path).splitlines()
    )
    fold, cells = language.alphabet.fold, (line.partition("\t") for line in lines if not line.startswith("#"))
    glosses = {fold(word): english.split() for word, _, english in cells}

    model, texts = MultilingualModel(), [*spellings, *further]
    table = from_text((BUNDLED_DATA / VECTORS_FILE).read_text(encoding="utf-8"))
    defined = (word for word, clarity in zip(table.words, table.clarity, strict=True) if clarity)
    pivots = sorted(defined, key=lambda word: -zipf_frequency(word, "en"))[:PIVOTS]
    with progress.step(f"Embed the words of {language.name}, and bridge them"):
        vectors = dict(zip(table.words, unit(table.codes.astype(np.float64)), strict=True))
        english = English(vectors, pivots, embeddings(model, pivots, progress))
        their_glosses = [glosses.get(fold(text) or "", []) for text in texts]
        codes = bridged(
            Words(embeddings(model, texts, progress), text_vectors(code, texts), their_glosses, common),
            english,
        )
    own, extra = codes[: len(words)], codes[len(words) :]
    short = {word for word in pivots if 3 <= len(word) <= 5 and zipf_frequency(word, "en") >= 3}
    scale = matching_scale(own[np.array(common)], table.codes[[word in short for word in table.words]])
    # Without senses there is no clarity to measure.
    written = Table([language.alphabet.written(word) for word in words], ["1"] * len(words), own)
    return as_text(written, scale, vector_sources(language)), extra
