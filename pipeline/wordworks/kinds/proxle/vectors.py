"""The loaders that bring numpy's results into the warehouse: each word's vector, and its nearest words."""

from collections.abc import Iterator

from wordworks.kinds.proxle.model import Model, SentenceModel
from wordworks.kinds.proxle.settings import ProxleSettings
from wordworks.warehouse import Scope, loader

NEIGHBOURS = 60
ROWS_AT_ONCE = 500


def open_model(scope: Scope) -> Model:
    settings = scope.settings(ProxleSettings)
    # Naming its files here has the vectors made again when one of them changes.
    files = [scope.named_file(name) for name in settings.files]
    return SentenceModel(files[0].parent if files else None, scope.warehouse.progress)


@loader("word text, vector tinyint[], clarity double")
def word_vectors(scope: Scope) -> Iterator[tuple[str, list[int], float]]:
    from wordworks.kinds.proxle.space import Entry, Link, fitted_space

    model = open_model(scope)
    base = scope.rows(
        """from stage.meaning_base join stage.meaning_senses using (word)
        select word, list(text order by rank), list(weight order by rank), common group by all order by word"""
    )
    links = scope.rows("from stage.meaning_links order by all")
    extras = scope.rows(
        """from stage.meaning_extras select word,
            coalesce(list(text order by weight desc, text) filter (text is not null), []),
            coalesce(list(weight order by weight desc, text) filter (text is not null), [])
        group by word order by word"""
    )
    entries, common = [Entry(*row[:3]) for row in base], [row[3] for row in base]
    space = fitted_space(entries, common, [Link(*row) for row in links], model, scope.warehouse.progress)
    placed = [(base, space.base)]
    if extras:
        placed.append((extras, space.place([Entry(*row) for row in extras], model, scope.warehouse.progress)))
    for rows, vectors in placed:
        yield from zip(
            (row[0] for row in rows), vectors.codes.tolist(), vectors.clarity.tolist(), strict=True
        )


@loader("word text, neighbours text[], cosines double[]")
def nearest_words(scope: Scope) -> Iterator[tuple[str, list[str], list[float]]]:
    import numpy as np

    from wordworks.kinds.proxle.algebra import cosines

    rows = scope.rows(
        "from proxle_vectors semi join proxle_common_words using (word) select word, vector order by word"
    )
    words, codes = np.array([word for word, _ in rows]), np.array([vector for _, vector in rows], np.int8)
    count = min(NEIGHBOURS, len(words) - 1)
    for start in range(0, len(words), ROWS_AT_ONCE):
        for row, scores in enumerate(cosines(codes[start : start + ROWS_AT_ONCE], codes), start):
            scores[row] = -np.inf
            near = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
            nearest = near[np.argsort(-scores[near], kind="stable")][:count]
            yield str(words[row]), words[nearest].tolist(), scores[nearest].tolist()
