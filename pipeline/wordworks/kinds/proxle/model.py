"""The sentence model: where its files come from, and running it."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from wordworks.support.digest import digest, file_digest
from wordworks.support.errors import UnavailableError
from wordworks.support.progress import Progress

if TYPE_CHECKING:
    from wordworks.kinds.proxle.algebra import Matrix

MODEL_NAME = "Xenova/all-MiniLM-L6-v2"
MODEL_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER_FILE, NETWORK_FILE = "tokenizer.json", "onnx/model.onnx"
MAX_TOKENS = 64
BATCH_TOKENS = 1024
OR_DO_WITHOUT = "To build without Proxle, take its section out of the settings, or give it enabled = false."


class Model(Protocol):
    @property
    def key(self) -> str:
        """Changes whenever the embeddings would."""

    def knows(self, words: Sequence[str]) -> list[bool]:
        """Whether each word is a single token. The vector of any other leaks its spelling."""

    def embed(self, texts: Sequence[str]) -> Iterator[tuple[list[str], "Matrix"]]:
        """Batches of the texts, in any order, each with a row for every text."""


class SentenceModel:
    """The pinned model, or the one in `folder`. Nothing is fetched or loaded until it is needed."""

    def __init__(self, folder: Path | None, progress: Progress) -> None:
        self._folder = folder
        self._progress = progress

    @cached_property
    def key(self) -> str:
        if self._folder is None:
            return digest(MODEL_REVISION, str(MAX_TOKENS))
        return digest(
            *(file_digest(self._file(name)) for name in (TOKENIZER_FILE, NETWORK_FILE)), str(MAX_TOKENS)
        )

    def knows(self, words: Sequence[str]) -> list[bool]:
        return [self._tokenizer.token_to_id(word) is not None for word in words]

    def embed(self, texts: Sequence[str]) -> Iterator[tuple[list[str], "Matrix"]]:
        tokens = {text: self._tokenizer.encode(text).ids for text in texts}
        # Texts of one length need no padding, which is quicker and keeps each independent of its batch.
        by_length = groupby(
            sorted(tokens, key=lambda text: len(tokens[text])), lambda text: len(tokens[text])
        )
        for length, group in by_length:
            alike, size = list(group), BATCH_TOKENS // length
            for batch in (alike[start : start + size] for start in range(0, len(alike), size)):
                yield batch, self._run([tokens[text] for text in batch])

    def _run(self, tokens: list[list[int]]) -> "Matrix":
        import numpy as np

        ids = np.array(tokens, dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = {given.name for given in self._network.get_inputs()}
        try:
            states = self._network.run(None, {name: inputs[name] for name in wanted})[0]
        except Exception as error:
            raise self._unreadable(NETWORK_FILE, error) from error
        return np.asarray(states.mean(axis=1), dtype=np.float64)

    @cached_property
    def _tokenizer(self) -> Any:
        library, path = _library("tokenizers"), self._file(TOKENIZER_FILE)
        try:
            tokenizer = library.Tokenizer.from_file(str(path))
        except Exception as error:
            raise self._unreadable(TOKENIZER_FILE, error) from error
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer

    @cached_property
    def _network(self) -> Any:
        runtime = _library("onnxruntime")
        path, options = self._file(NETWORK_FILE), runtime.SessionOptions()
        # Threads that spin while they wait starve each other on a busy machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4
        try:
            return runtime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        except Exception as error:
            raise self._unreadable(NETWORK_FILE, error) from error

    def _file(self, name: str) -> Path:
        if self._folder is None:
            return self._downloaded(name)
        if not (path := self._folder / name).is_file():
            raise UnavailableError(
                f"the model's folder, {self._folder}, has no {name}.",
                remedy=f"Copy {TOKENIZER_FILE} and {NETWORK_FILE} of {MODEL_NAME} into it, "
                "or delete the game's model line to have them downloaded.",
            )
        return path

    def _downloaded(self, name: str) -> Path:
        hub = _library("huggingface_hub")
        if isinstance(cached := hub.try_to_load_from_cache(MODEL_NAME, name, revision=MODEL_REVISION), str):
            return Path(cached)
        try:
            with self._progress.step(f"Fetch the model's {name}"):
                return Path(hub.hf_hub_download(MODEL_NAME, name, revision=MODEL_REVISION))
        # The client's errors have no common class but this.
        except Exception as error:
            raise UnavailableError(
                f"the model {MODEL_NAME} could not be downloaded ({_first_line(error)}).",
                remedy=f"Check your connection and build again, or put its {TOKENIZER_FILE} and {NETWORK_FILE} "
                f'in a folder and set model = "that folder" in the game\'s section. {OR_DO_WITHOUT}',
            ) from error

    def _unreadable(self, name: str, error: Exception) -> UnavailableError:
        return UnavailableError(
            f"the model's file {self._file(name).resolve()} cannot be used ({_first_line(error)}).",
            remedy=f"Replace it with {name} of {MODEL_NAME}. If it was downloaded, delete it and build again.",
        )


def _library(name: str) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # onnxruntime reports to its maker by default
    try:
        return import_module(name)
    except ImportError as error:
        raise UnavailableError(
            f"{name} cannot be imported ({_first_line(error)}).",
            remedy=f"Install it with `pip install {name}`, or build on a machine that it supports. {OR_DO_WITHOUT}",
        ) from error


def _first_line(error: Exception) -> str:
    return (str(error).splitlines() or [type(error).__name__])[0][:200].rstrip(".")
