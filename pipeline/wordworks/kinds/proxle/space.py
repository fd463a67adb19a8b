"""Turns the model's embeddings into the small vectors that Proxle ships. docs/proxle.md has the recipe."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from wordworks.kinds.proxle.algebra import Affine, Codes, Matrix, principal_axes, quantised, unit
from wordworks.kinds.proxle.embeddings import embeddings
from wordworks.kinds.proxle.model import Model
from wordworks.support.progress import Progress

DIMENSIONS = 128
WHITENING = 1 / 3
PULL = 0.5
"""How far a well-linked word moves towards the words of each kind of link."""
WEAK_LINKS = {"relation": 0.2, "mention": 0.5}
"""For each kind, the total weight at which a word feels half the pull."""


class Entry(NamedTuple):
    word: str
    texts: list[str]
    """Its senses, the main one first. There may be none."""
    weights: list[float]


class Link(NamedTuple):
    kind: str
    word: str
    other: str
    weight: float


class Vectors(NamedTuple):
    codes: Codes
    clarity: Matrix
    """For each word, the cosine between all that it means and its main sense."""


class _Parts(NamedTuple):
    """A row for each word, of zeros where the word lacks that part."""

    senses: Matrix
    main_sense: Matrix
    bare: Matrix


@dataclass(frozen=True)
class Space:
    """The base words' vectors, and the transforms that place any other word among them."""

    base: Vectors
    whiten_senses: Affine
    whiten_bare: Affine
    project: Affine

    def place(self, entries: Sequence[Entry], model: Model, progress: Progress) -> Vectors:
        parts = _embed(entries, model, progress)
        joined = _joined(parts, self.whiten_senses, self.whiten_bare)
        return _reduced(joined, parts, self.whiten_senses, self.project)

    def save(self, path: Path) -> None:
        with path.open("wb") as stream:
            np.savez(stream, *self.base, *self.whiten_senses, *self.whiten_bare, *self.project)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as file:
            base, *transforms = ((file[f"arr_{at}"], file[f"arr_{at + 1}"]) for at in range(0, 8, 2))
        return cls(Vectors(*base), *(Affine(*pair) for pair in transforms))


def fitted_space(
    entries: Sequence[Entry], common: Sequence[bool], links: Sequence[Link], model: Model, progress: Progress
) -> Space:
    """The axes are those of the `common` entries, which are what players mostly type."""
    with progress.step("Embed the senses (slow only in the first build)"):
        parts = _embed(entries, model, progress)
    whiten_senses = principal_axes(parts.senses, whitening=WHITENING)
    whiten_bare = principal_axes(parts.bare[parts.bare.any(axis=1)], whitening=WHITENING)
    smoothed = _smoothed(_joined(parts, whiten_senses, whiten_bare), entries, links)
    project = principal_axes(smoothed[np.array(common)], DIMENSIONS)
    return Space(_reduced(smoothed, parts, whiten_senses, project), whiten_senses, whiten_bare, project)


def _embed(entries: Sequence[Entry], model: Model, progress: Progress) -> _Parts:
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
    return _Parts(unit(senses), main_sense, bare)


def _whitened(part: Matrix, whiten: Affine) -> Matrix:
    return np.asarray(unit(whiten(part)) * part.any(axis=1, keepdims=True))


def _joined(parts: _Parts, whiten_senses: Affine, whiten_bare: Affine) -> Matrix:
    return unit(np.hstack([_whitened(parts.senses, whiten_senses), _whitened(parts.bare, whiten_bare)]))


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


def _reduced(rows: Matrix, parts: _Parts, whiten_senses: Affine, project: Affine) -> Vectors:
    reduced = project(rows)
    main_sense = _whitened(parts.main_sense, whiten_senses)
    main_alone = project(np.hstack([main_sense, np.zeros_like(main_sense)]))
    return Vectors(quantised(reduced), (unit(reduced) * unit(main_alone)).sum(axis=1))
