"""The recipe of `make vectors`, on the tiny corpus and with a stand-in for the model."""

import numpy as np

from tests.support.corpus import QUIET
from tests.support.tiny_model import TinyModel
from vectors.english import english_text, read_entries
from vectors.space import fit
from wordworks.kinds.proxle.algebra import cosines


def test_the_space_repeats_and_glove_adds_association(tiny, tmp_path, monkeypatch):
    with tiny.scope("proxle") as scope:
        entries, links = read_entries(scope.words)
    monkeypatch.setenv("WORDWORKS_CACHE", str(tmp_path / "cache"))
    entries, model = [entry for entry in entries if entry.texts or entry.word == "which"], TinyModel()
    glove = np.random.default_rng(0).normal(size=(len(entries), 12))
    first = fit(entries, links, glove, model, QUIET)
    model.embedded.clear()
    assert english_text(entries, fit(entries, links, glove, model, QUIET)) == english_text(entries, first)
    assert model.embedded == []
    assert "\nwhich\t\t" in english_text(entries, first)

    one, other, *_ = (row for row, entry in enumerate(entries) if entry.common)
    glove[one] = glove[other]
    before, after = (
        cosines(each.codes, each.codes) for each in (first, fit(entries, links, glove, model, QUIET))
    )
    assert after[one, other] > before[one, other] + 0.1
