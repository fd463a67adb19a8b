"""LaBSE, a sentence model that knows over a hundred languages. It is a plain BERT, which numpy can run."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vectors.model import MAX_TOKENS, SentenceModel
from wordworks.kinds.proxle.algebra import Matrix
from wordworks.kinds.proxle.vectors import MULTILINGUAL_NAME, MULTILINGUAL_REVISION
from wordworks.support.digest import digest

Floats = NDArray[np.float32]


class MultilingualModel(SentenceModel):
    name, revision = MULTILINGUAL_NAME, MULTILINGUAL_REVISION
    key = digest(revision, str(MAX_TOKENS))

    def _run(self, tokens: list[list[int]]) -> Matrix:
        ids, weights, config = np.array(tokens), self._weights, self._config
        word, position, kind = (
            weights[f"embeddings.{x}_embeddings.weight"] for x in ("word", "position", "token_type")
        )
        state = self._normalised("embeddings", word[ids] + position[: ids.shape[1]] + kind[0])
        for layer in (f"encoder.layer.{number}" for number in range(config["num_hidden_layers"])):
            attended = self._dense(f"{layer}.attention.output.dense", self._attention(layer, state))
            state = self._normalised(f"{layer}.attention.output", state + attended)
            wide = self._dense(f"{layer}.intermediate.dense", state)
            wide *= 0.5 + 0.5 * np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide))  # GELU
            state = self._normalised(f"{layer}.output", state + self._dense(f"{layer}.output.dense", wide))
        return np.asarray(np.tanh(self._dense("pooler.dense", state[:, :1]))[:, 0], dtype=np.float64)

    def _attention(self, layer: str, state: Floats) -> Floats:
        shape = (*state.shape[:2], self._config["num_attention_heads"], -1)
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", state).reshape(shape).transpose(0, 2, 1, 3)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 1, 3, 2) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares / shares.sum(axis=-1, keepdims=True) @ value
        return np.asarray(mixed.transpose(0, 2, 1, 3).reshape(state.shape))

    def _dense(self, name: str, state: Floats) -> Floats:
        flat = (
            state.reshape(-1, state.shape[-1]) @ self._weights[f"{name}.weight"].T
            + self._weights[f"{name}.bias"]
        )
        return np.asarray(flat.reshape(*state.shape[:2], -1))

    def _normalised(self, name: str, state: Floats) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        return np.asarray(
            scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        )

    @cached_property
    def _weights(self) -> dict[str, Floats]:
        from safetensors.numpy import load_file

        return dict(load_file(self._downloaded("model.safetensors")))

    @cached_property
    def _config(self) -> Any:
        return json.loads(Path(self._downloaded("config.json")).read_bytes())
