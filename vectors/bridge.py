"""Places another language's words in the English space. docs/proxle.md has the recipe."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from vectors.space import DIMENSIONS, principal_axes
from wordworks.kinds.proxle.algebra import Codes, Matrix, cosines, quantised, unit
from wordworks.kinds.proxle.calibration import ENGLISH_SCALE

NEAREST, SOFTNESS = 10, 0.1
RIDGE = 3
PREDICTION_IN_SEARCH, PREDICTION_IN_MEANING = 0.7, 0.5
GLOSS_WEIGHT = 3
TEXT_WEIGHT, TEXT_WHITENING, MODEL_WEIGHT = 0.7, 0.5, 0.4
ROWS_AT_ONCE = 1000


class English(NamedTuple):
    vectors: Mapping[str, Matrix]
    """Unit vectors, by word."""
    pivots: list[str]
    """The commonest words, among which a translation is looked for."""
    embedded: Matrix
    """The pivots, by the multilingual model."""


class Words(NamedTuple):
    embedded: Matrix
    text: Matrix
    glosses: Sequence[Sequence[str]]
    """For each word, its English words, the best first. There may be none."""
    common: Sequence[bool]
    """For the first words only. Any after those are placed, but shape nothing."""


def bridged(words: Words, english: English) -> Codes:
    own, common = slice(len(words.common)), np.flatnonzero(words.common)
    model = unit(words.embedded - words.embedded[own].mean(axis=0))
    pivots = unit(english.embedded - english.embedded.mean(axis=0))
    targets = np.array([english.vectors[word] for word in english.pivots])
    glossed = unit(np.array([_gloss(each, english) for each in words.glosses]))

    # The model takes French PAIN for English. What a word goes with in running text tells the two apart.
    first_try = unit(_translated(model, pivots, targets) + GLOSS_WEIGHT * glossed)
    known = words.text[own]
    mapping = np.linalg.solve(known.T @ known + RIDGE * np.eye(known.shape[1]), known.T @ first_try[own])
    predicted = unit(words.text @ mapping)
    found = _translated(
        np.hstack([model, PREDICTION_IN_SEARCH * predicted]), np.hstack([pivots, targets]), targets
    )
    meaning = unit(unit(found + PREDICTION_IN_MEANING * predicted) + GLOSS_WEIGHT * glossed)

    text = principal_axes(known, whitening=TEXT_WHITENING)(words.text) if known.any() else words.text
    joined = unit(np.hstack([meaning, TEXT_WEIGHT * text, MODEL_WEIGHT * model]))
    return quantised(principal_axes(joined[common], DIMENSIONS)(joined))


def matching_scale(common: Codes, english_common: Codes) -> list[float]:
    """The cosines that as large a share of pairs reach as reach each of the English ones."""
    ours, theirs = (cosines(each, each)[np.triu_indices(len(each), 1)] for each in (common, english_common))
    inner = np.quantile(ours, [np.mean(theirs < cosine) for cosine in ENGLISH_SCALE[:-1]])
    # Hardly a pair reaches the last, so no share would be sure.
    return [*(round(float(each), 3) for each in inner), ENGLISH_SCALE[-1]]


def _gloss(words: Sequence[str], english: English) -> Matrix:
    known = [english.vectors[word] for word in words if word in english.vectors]
    return sum((vector / place for place, vector in enumerate(known, start=1)), np.zeros(DIMENSIONS))


def _translated(rows: Matrix, pivots: Matrix, targets: Matrix) -> Matrix:
    """For each row, the mean target of its nearest pivots."""
    means = []
    for start in range(0, len(rows), ROWS_AT_ONCE):
        scores = rows[start : start + ROWS_AT_ONCE] @ pivots.T
        nearest = np.argpartition(-scores, min(NEAREST, len(pivots) - 1), axis=1)[:, :NEAREST]
        weights = np.exp(np.take_along_axis(scores, nearest, axis=1) / SOFTNESS)
        means.append((weights[:, :, None] * targets[nearest]).sum(axis=1))
    return unit(np.vstack(means))
