"""What the data work reads. It can be skipped for as long as none of that changes."""

from collections.abc import Iterable
from pathlib import Path

from wordworks.digest import digest, file_digest, folder_digest
from wordworks.locations import NPM_LOCK, PACKAGE, SQL

DATA_FILES = ("*.toml", "*.txt", "*.csv")


def code_digest() -> str:
    return digest(folder_digest(PACKAGE, "*.py"), folder_digest(SQL))


def fingerprint(folder: Path, own_files: Iterable[str]) -> str:
    """`own_files` are the files that the settings name, wherever they are."""
    own_paths = (folder / Path(name).expanduser() for name in own_files)
    return digest(
        file_digest(NPM_LOCK),
        code_digest(),
        *(folder_digest(folder, pattern) for pattern in DATA_FILES),
        *(file_digest(path) if path.is_file() else "" for path in own_paths),
    )
