"""The sentence model, at its pinned revision."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, Protocol

import numpy as np

from wordworks.kinds.proxle.algebra import Matrix
from wordworks.kinds.proxle.vectors import MODEL_NAME, MODEL_REVISION
from wordworks.support.digest import digest

MAX_TOKENS = 64
BATCH_TOKENS = 1024


class Model(Protocol):
    key: str
    """Changes whenever the embeddings would."""

    def knows(self, words: Sequence[str]) -> list[bool]:
        """Whether each word is a single token. The vector of any other leaks its spelling."""

    def embed(self, texts: Sequence[str]) -> Iterator[tuple[list[str], Matrix]]:
        """Batches of the texts, in any order, each with a row for every text."""


class SentenceModel:
    name, revision = MODEL_NAME, MODEL_REVISION
    key = digest(revision, str(MAX_TOKENS))

    def knows(self, words: Sequence[str]) -> list[bool]:
        return [self._tokenizer.token_to_id(word) is not None for word in words]

    def embed(self, texts: Sequence[str]) -> Iterator[tuple[list[str], Matrix]]:
        tokens = {text: self._tokenizer.encode(text).ids for text in texts}
        # Texts of one length need no padding, which is quicker and keeps each independent of its batch.
        by_length = groupby(
            sorted(tokens, key=lambda text: len(tokens[text])), lambda text: len(tokens[text])
        )
        for length, group in by_length:
            alike, size = list(group), BATCH_TOKENS // length
            for batch in (alike[start : start + size] for start in range(0, len(alike), size)):
                yield batch, self._run([tokens[text] for text in batch])

    def _run(self, tokens: list[list[int]]) -> Matrix:
        ids = np.array(tokens, dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._network.run(None, inputs)[0].mean(axis=1), dtype=np.float64)

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(self._downloaded("tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer

    @cached_property
    def _network(self) -> Any:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it reports to its maker by default
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # Threads that spin while they wait starve each other on a busy machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return onnxruntime.InferenceSession(
            self._downloaded("onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def _downloaded(self, file: str) -> str:
        from huggingface_hub import hf_hub_download

        return str(hf_hub_download(self.name, file, revision=self.revision))
