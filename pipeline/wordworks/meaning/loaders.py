"""Where numpy's results enter the warehouse. It is imported only when one of these runs."""

from collections.abc import Iterator

from wordworks.meaning.model import Model
from wordworks.warehouse import Warehouse

NEIGHBOURS = 60
ROWS_AT_ONCE = 500


def vector_rows(warehouse: Warehouse, model: Model) -> Iterator[tuple[str, list[int], float]]:
    from wordworks.meaning.space import Entry, Link, fitted_space

    base = warehouse.rows(
        """from stage.meaning_base join stage.meaning_senses using (word)
        select word, list(text order by rank), list(weight order by rank), common group by all order by word"""
    )
    links = warehouse.rows("from stage.meaning_links order by all")
    extras = warehouse.rows(
        """from stage.meaning_extras select word,
            coalesce(list(text order by weight desc, text) filter (text is not null), []),
            coalesce(list(weight order by weight desc, text) filter (text is not null), [])
        group by word order by word"""
    )
    entries, common = [Entry(*row[:3]) for row in base], [row[3] for row in base]
    space = fitted_space(entries, common, [Link(*row) for row in links], model, warehouse.progress)
    placed = [(base, space.base)]
    if extras:
        placed.append((extras, space.place([Entry(*row) for row in extras], model, warehouse.progress)))
    for rows, vectors in placed:
        yield from zip(
            (row[0] for row in rows), vectors.codes.tolist(), vectors.clarity.tolist(), strict=True
        )


def neighbour_rows(warehouse: Warehouse) -> Iterator[tuple[str, list[str], list[float]]]:
    import numpy as np

    from wordworks.meaning.algebra import cosines

    rows = warehouse.rows(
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
