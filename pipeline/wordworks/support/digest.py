"""Content hashes. A file counts as changed when its bytes change, whatever its modification time."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from wordworks.support.locations import PACKAGE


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


@cache
def code_digest() -> str:
    """Changes with any Python file of Wordworks, or the version of a library that shapes the data."""
    libraries = (
        find_spec(name) for name in ("babel", "duckdb", "jinja2", "numpy", "pandas", "unidecode", "wordfreq")
    )
    # Installers name a folder beside each library after its version. Reading its metadata would be far slower.
    versions = (
        path.name
        for spec in libraries
        if spec and spec.origin
        for path in sorted(
            Path(spec.origin).parents[1].glob(f"[{spec.name[0]}{spec.name[0].upper()}]{spec.name[1:]}-*")
        )
    )
    return digest(folder_digest(PACKAGE, "*.py"), *versions)
