"""Joins the model's embeddings with GloVe's, and makes them small. docs/proxle.md has the recipe."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vectors.embeddings import embeddings
from vectors.model import Model
from wordworks.kinds.proxle.algebra import TINY, Codes, Matrix, quantised, unit
from wordworks.support.progress import Progress

DIMENSIONS = 128
WHITENING, GLOVE_WHITENING = 1 / 3, 0.7
GLOVE_SHARE = 0.22
"""Of a cosine."""
PULL = 0.5
"""How far a well-linked word moves towards the words of each kind of link."""
WEAK_LINKS = {"relation": 0.2, "mention": 0.5}
"""For each kind, the total weight at which a word feels half the pull."""


class Entry(NamedTuple):
    word: str
    texts: list[str]
    """Its senses, the main one first. There may be none."""
    weights: list[float]
    common: bool
    """The axes are those of the common words, which are what players mostly type."""


class Link(NamedTuple):
    kind: str
    word: str
    other: str
    weight: float


class Vectors(NamedTuple):
    codes: Codes
    clarity: Matrix
    """For each word, the cosine between all that it means and its main sense."""


class Affine(NamedTuple):
    centre: Matrix
    weights: Matrix

    def __call__(self, rows: Matrix) -> Matrix:
        """Unit rows. A row of zeros, for a word that lacks this part, stays one."""
        return np.asarray(unit((rows - self.centre) @ self.weights) * rows.any(axis=1, keepdims=True))


def fit(
    entries: Sequence[Entry], links: Sequence[Link], glove: Matrix, model: Model, progress: Progress
) -> Vectors:
    senses, main_sense, bare = _embed(entries, model, progress)
    common = np.array([entry.common for entry in entries])
    whiten = principal_axes(senses, whitening=WHITENING)
    joined = unit(np.hstack([whiten(senses), principal_axes(bare, whitening=WHITENING)(bare)]))
    smoothed = _smoothed(joined, entries, links)
    project = principal_axes(smoothed[common], DIMENSIONS)
    meaning = project(smoothed)
    main_alone = project(np.hstack([whiten(main_sense), np.zeros_like(main_sense)]))
    association = principal_axes(unit(glove[common]), whitening=GLOVE_WHITENING)(unit(glove))
    both = unit(np.hstack([meaning * (1 - GLOVE_SHARE) ** 0.5, association * GLOVE_SHARE**0.5]))
    return Vectors(
        quantised(principal_axes(both[common], DIMENSIONS)(both)), (meaning * main_alone).sum(axis=1)
    )


def principal_axes(rows: Matrix, count: int | None = None, whitening: float = 0) -> Affine:
    """PCA of the rows that are not zeros. A `whitening` of 0 keeps each axis's spread, and 1 makes them all equal."""
    rows = rows[rows.any(axis=1)]
    centre = rows.mean(axis=0)
    variances, axes = np.linalg.eigh((rows - centre).T @ (rows - centre) / len(rows))
    variances, axes = variances[::-1], axes[:, ::-1]
    # Fixed signs, so that it repeats exactly.
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(len(axes))])
    # The floor keeps whitening from blowing up axes that hold only noise.
    spreads = np.sqrt(np.maximum(variances, variances.mean() / 10 + TINY))
    return Affine(centre, (axes / spreads**whitening)[:, :count])


def _embed(entries: Sequence[Entry], model: Model, progress: Progress) -> tuple[Matrix, Matrix, Matrix]:
    """Each word's senses, its main sense and the bare word. A row is zeros where the word lacks that part."""
    whole = model.knows([entry.word for entry in entries])
    uses_bare = [known or not entry.texts for entry, known in zip(entries, whole, strict=True)]
    texts = [text for entry in entries for text in entry.texts]
    texts += [entry.word for entry, used in zip(entries, uses_bare, strict=True) if used]
    embedded = embeddings(model, texts, progress)
    senses, main_sense, bare = np.zeros((3, len(entries), embedded.shape[1]))
    start = 0
    for row, entry in enumerate(entries):
        if entry.texts:
            senses[row] = entry.weights @ embedded[start : start + len(entry.texts)]
            main_sense[row] = embedded[start]
            start += len(entry.texts)
    bare[np.array(uses_bare)] = embedded[start:]
    return unit(senses), main_sense, bare


def _smoothed(rows: Matrix, entries: Sequence[Entry], links: Sequence[Link]) -> Matrix:
    row_of = {entry.word: row for row, entry in enumerate(entries)}
    smoothed = rows.copy()
    for kind, weak in WEAK_LINKS.items():
        pulls, totals = np.zeros_like(rows), np.zeros((len(rows), 1))
        for link in links:
            if link.kind == kind:
                pulls[row_of[link.word]] += link.weight * rows[row_of[link.other]]
                totals[row_of[link.word]] += link.weight
        smoothed += PULL * pulls / (totals + weak)
    return unit(smoothed)
