"""The recipe of `make vectors`, on the tiny corpus and with a stand-in for the model."""

import numpy as np

from tests.support.corpus import QUIET
from tests.support.tiny_model import TinyModel
from vectors.making import as_text, read_entries
from vectors.space import fit
from wordworks.kinds.proxle.algebra import cosines


def test_the_space_repeats_and_glove_adds_association(tiny, tmp_path, monkeypatch):
    with tiny.scope("proxle") as scope:
        entries, links = read_entries(scope.parent)
    monkeypatch.setenv("WORDWORKS_CACHE", str(tmp_path / "cache"))
    entries, model = [entry for entry in entries if entry.texts or entry.word == "which"], TinyModel()
    at = {entry.word: row for row, entry in enumerate(entries)}
    glove = np.random.default_rng(0).normal(size=(len(entries), 12))
    first = fit(entries, links, glove, model, QUIET)
    model.embedded.clear()
    assert as_text(entries, fit(entries, links, glove, model, QUIET)) == as_text(entries, first)
    assert model.embedded == []
    assert "\nwhich\t\t" in as_text(entries, first)

    glove[at["soup"]] = glove[at["whale"]]
    before, after = (
        cosines(each.codes, each.codes) for each in (first, fit(entries, links, glove, model, QUIET))
    )
    assert after[at["soup"], at["whale"]] > before[at["soup"], at["whale"]] + 0.1
