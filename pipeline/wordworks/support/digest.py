"""Content hashes. A file counts as changed when its bytes change, whatever its modification time."""

import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wordworks.support.locations import PACKAGE

GENERATED = "shapes.d.ts"
"""Only a checkout that was linted has these, and they must not make its site differ."""


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def files_under(folder: Path, pattern: str = "*") -> Iterator[Path]:
    """Every file that is not hidden or generated, in a fixed order."""
    for path in sorted(folder.rglob(pattern)):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not is_hidden and path.name != GENERATED:
            yield path


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def folder_digest(folder: Path, pattern: str = "*") -> str:
    return digest(*(f"{p.relative_to(folder)} {file_digest(p)}" for p in files_under(folder, pattern)))


@cache
def code_digest() -> str:
    """Changes with any Python file of Wordworks, and with the version of Python or of any installed library."""
    # Installers name a folder after each library's version. Reading their metadata would be far slower.
    libraries = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    return digest(folder_digest(PACKAGE, "*.py"), sys.version, *sorted(libraries))
