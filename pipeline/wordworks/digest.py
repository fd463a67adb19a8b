"""Content hashes: freshness never rests on modification times."""

import hashlib
from collections.abc import Iterator
from pathlib import Path


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def files_under(folder: Path, pattern: str = "*") -> Iterator[Path]:
    """Every file that is not hidden, in a fixed order."""
    for path in sorted(folder.rglob(pattern)):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            yield path


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def folder_digest(folder: Path, pattern: str = "*") -> str:
    return digest(*(f"{p.relative_to(folder)} {file_digest(p)}" for p in files_under(folder, pattern)))
