"""The loaders that bring numpy's results into the warehouse: each word's vector, and its nearest words."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordworks.kinds.proxle.model import Model, SentenceModel
from wordworks.kinds.proxle.settings import ProxleSettings
from wordworks.warehouse import Scope, loader

if TYPE_CHECKING:
    from wordworks.kinds.proxle.space import Space, Vectors

VectorRow = tuple[str, list[int], float]
VECTOR_COLUMNS = "word text, vector tinyint[], clarity double"
NEIGHBOURS = 60
ROWS_AT_ONCE = 500


def open_model(scope: Scope) -> Model:
    settings = scope.settings(ProxleSettings)
    # Naming its files here has the vectors made again when one of them changes.
    files = [scope.named_file(name) for name in settings.files]
    return SentenceModel(files[0].parent if files else None, scope.warehouse.progress)


def _base_rows(scope: Scope) -> list[Any]:
    return scope.rows(
        """from stage.meaning_base join stage.meaning_senses using (word)
        select word, list(text order by rank), list(weight order by rank), common group by all order by word"""
    )


def _space(scope: Scope) -> "Space":
    from wordworks.kinds.proxle.space import Entry, Link, Space, fitted_space  # numpy is slow to import

    def fit(path: Path) -> None:
        base, links = _base_rows(scope), scope.rows("from stage.meaning_links order by all")
        entries, common = [Entry(*row[:3]) for row in base], [row[3] for row in base]
        model, progress = open_model(scope), scope.warehouse.progress
        fitted_space(entries, common, [Link(*row) for row in links], model, progress).save(path)

    return Space.load(scope.remembered_file("space", fit))


def _rows(words: Iterable[str], vectors: "Vectors") -> Iterator[VectorRow]:
    return zip(words, vectors.codes.tolist(), vectors.clarity.tolist(), strict=True)


@loader(VECTOR_COLUMNS)
def base_vectors(scope: Scope) -> Iterator[VectorRow]:
    return _rows((row[0] for row in _base_rows(scope)), _space(scope).base)


@loader(VECTOR_COLUMNS)
def extra_vectors(scope: Scope) -> Iterable[VectorRow]:
    from wordworks.kinds.proxle.space import Entry

    extras = scope.rows(
        """from stage.meaning_extras select word,
            coalesce(list(text order by weight desc, text) filter (text is not null), []),
            coalesce(list(weight order by weight desc, text) filter (text is not null), [])
        group by word order by word"""
    )
    if not extras:
        return ()
    placed = _space(scope).place([Entry(*row) for row in extras], open_model(scope), scope.warehouse.progress)
    return _rows((row[0] for row in extras), placed)


@loader("word text, neighbours text[], cosines double[]")
def nearest_words(scope: Scope) -> Iterator[tuple[str, list[str], list[float]]]:
    import numpy as np

    from wordworks.kinds.proxle.algebra import cosines

    rows = scope.rows("from stage.common_vectors order by word")
    words, codes = np.array([word for word, _ in rows]), np.array([vector for _, vector in rows], np.int8)
    count = min(NEIGHBOURS, len(words) - 1)
    for start in range(0, len(words), ROWS_AT_ONCE):
        for row, scores in enumerate(cosines(codes[start : start + ROWS_AT_ONCE], codes), start):
            scores[row] = -np.inf
            near = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
            nearest = near[np.argsort(-scores[near], kind="stable")][:count]
            yield str(words[row]), words[nearest].tolist(), scores[nearest].tolist()
