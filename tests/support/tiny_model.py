"""A stand-in for the sentence model: texts that share words get similar vectors."""

import re
from pathlib import Path
from zlib import crc32

import numpy as np

from wordworks.support.digest import digest, file_digest

DIMENSIONS = 48


class TinyModel:
    def __init__(self):
        self.key = digest("tiny", file_digest(Path(__file__)))
        self.embedded = []

    def knows(self, words):
        return [len(word) <= 4 for word in words]

    def embed(self, texts):
        self.embedded += texts
        yield list(texts), np.array([sum(map(_vector, re.findall("[a-z]+", text))) for text in texts])


def _vector(word):
    return np.random.default_rng(crc32(word.encode())).normal(size=DIMENSIONS)
